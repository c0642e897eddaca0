"""A small game to print, and ways to read a PDF back."""

import pypdfium2

MM = 25.4 / 72
GAME = """
game orchard "Orchard" { players 2..2 }
kind fruit { colour "#204080" }
kind tool { colour "#204080" }
field cost of card: 0..99 = 0
field weight of fruit: 0..99 = 0
zone hand of player { active }
phase main { make each player { deal 1 from box to hand } }
result { score points of hand "Cards" }
"""
CARDS = """
fruit apple "Apple" { cost 3, weight 2, score 1 }
fruit quince "Quince" { cost 30, weight 9, copies 3, score 2 per your tool }
tool ladder "Ladder" { cost 7, flavour "Mind the third rung." }
"""
# Paints the whole piece, bleed and all, so that its place on the page can be measured.
SLAB = (
    '<rect x="{{ -bleed }}" y="{{ -bleed }}" width="{{ width + 2 * bleed }}"'
    ' height="{{ height + 2 * bleed }}" fill="#204080"/>'
)


def page_texts(path):
    return [
        " ".join(page.get_textpage().get_text_range().split())
        for page in pypdfium2.PdfDocument(path)
    ]


def page_sizes(path):
    return [tuple(side * MM for side in page.get_size()) for page in pypdfium2.PdfDocument(path)]


def filled_boxes(path, page, colour):
    """Left, top, width and height in mm of each shape of this colour, as the PDF places them."""
    sheet = pypdfium2.PdfDocument(path)[page]
    boxes = []
    for shape in sheet.get_objects(max_depth=1):
        channels = [pypdfium2.raw.c_uint() for _ in range(4)]
        pypdfium2.raw.FPDFPageObj_GetFillColor(shape, *channels)
        is_path = shape.type == pypdfium2.raw.FPDF_PAGEOBJ_PATH
        if is_path and "#" + bytes(each.value for each in channels[:3]).hex() == colour:
            left, bottom, right, top = shape.get_bounds()
            box = (left, sheet.get_height() - top, right - left, top - bottom)
            boxes.append(tuple(each * MM for each in box))
    return boxes


def page_image(path, page=0, dpi=72):
    return pypdfium2.PdfDocument(path)[page].render(dpi / 72).to_pil().convert("RGB")
