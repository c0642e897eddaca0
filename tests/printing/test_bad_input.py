import io

import pypdfium2
import pytest
from PIL import Image
from printed import CARDS, page_image, page_texts

SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}</svg>'
RED = '<rect width="9" height="9" fill="#f00"/>'


def has_colour(pdf, wanted):
    image = page_image(pdf)
    colours = image.getcolors(image.width * image.height)
    near = [n for n, c in colours if all(abs(a - b) < 9 for a, b in zip(c, wanted, strict=True))]
    return sum(near) > 20


def wordy(words):
    return f'tool saga "Saga" {{ text "{"word " * words}end" }}'


def test_long_text_shrinks_and_stays_on_its_card(orchard, printed):
    pdf = printed(orchard(wordy(170)), "cards.pdf")
    assert page_texts(pdf)[0].count("word") == 170
    letters = pypdfium2.PdfDocument(pdf)[0].get_textpage()
    boxes = [letters.get_charbox(at) for at in range(letters.count_chars())]
    assert min(box[0] for box in boxes) * 25.4 / 72 > 10.5 + 3
    assert max(box[2] for box in boxes) * 25.4 / 72 < 10.5 + 60
    assert min(box[1] for box in boxes) * 25.4 / 72 > 297 - 16.5 - 85


def test_text_past_the_floor_is_an_error_for_each_such_card(orchard, refused):
    error = refused(orchard(f'{wordy(300)}\ntool title_card "{"Long " * 90}" {{ cost 1 }}'))
    assert error.count("[text-too-long]") == 2
    assert "game.cards:10:1: error: The card `saga`" in error and "The card `title_card`" in error


@pytest.mark.parametrize(
    "name",
    [
        "Größe 5 €",
        "Ωμέγα",
        "Жёлтый дом",
        pytest.param("羊の牧場を作る", marks=pytest.mark.needs("cjk-font")),
    ],
)
def test_other_scripts_print(orchard, printed, name):
    pdf = printed(orchard(f'tool gadget "{name}" {{ flavour "{name}" }}'), "cards.pdf")
    assert page_texts(pdf)[0].replace(" ", "").count(name.replace(" ", "")) == 2
    assert pdf.stat().st_size < 200_000


@pytest.mark.needs("cjk-font")
def test_japanese_breaks_into_lines_in_the_font_named(orchard, printed):
    game = orchard(f'tool gadget "Sheep" {{ text "{"羊の牧場を作る。" * 8}" }}')
    pdf = printed(game, "cards.pdf", "--font", "Noto Serif CJK JP")
    assert "羊の牧場を作る。" * 8 in page_texts(pdf)[0].replace(" ", "")
    assert " 。" not in page_texts(pdf)[0]
    assert b"NotoSerifCJK" in pdf.read_bytes()


def test_a_missing_glyph_is_named(orchard, refused):
    error = refused(orchard('tool odd "Odd \U0010fffd" { cost 1 }'))
    assert "`odd`" in error and "U+10FFFD" in error and "--font" in error


def test_a_game_may_bring_its_own_font(orchard, printed, refused, checkout):
    game = orchard(files={"print/print.yaml": "fonts: {title: own.ttf}", "print/own.ttf": "no"})
    assert "print.yaml:1:16: error: `own.ttf` is not a font" in refused(game)
    italic = checkout / "printing/templates/fonts/italic.ttf"
    (game / "print/own.ttf").write_bytes(italic.read_bytes())
    content = printed(game, "cards.pdf", "--only", "apple").read_bytes()
    assert b"AlegreyaSans-Italic" in content and b"Alegreya-ExtraBold" not in content


@pytest.mark.parametrize("kind", ["png", "jpeg", "webp", "gif"])
def test_a_card_shows_its_picture(orchard, printed, kind):
    game = orchard(f'tool gadget "It" {{ picture "art/my picture.{kind}" }}', {"art/a.txt": ""})
    Image.new("RGB", (30, 20), "#f00").save(game / f"art/my picture.{kind}")
    assert has_colour(printed(game, "cards.pdf"), (255, 0, 0))


def test_a_photograph_stands_upright(orchard, printed):
    game = orchard('tool gadget "It" { picture "photo.jpg" }')
    photo, notes = Image.new("RGB", (80, 80), "#0f0"), Image.Exif()
    photo.paste("#f00", (0, 0, 40, 80))
    notes[0x112] = 6  # the left side is the top
    photo.save(game / "photo.jpg", exif=notes)
    image = page_image(printed(game, "cards.pdf"), dpi=25.4)
    assert [image.getpixel((x, 40))[0] > 200 for x in (22, 62)] == [True, True]
    assert image.getpixel((22, 88))[1] > 200


@pytest.mark.parametrize(
    "icon",
    [
        SQUARE.format(RED),
        SQUARE.format('<style>.a{fill:#f00}</style><rect class="a" width="9" height="9"/>'),
        '<?xml version="1.0"?><!-- drawn by hand --><svg xmlns="http://www.w3.org/2000/svg"'
        ' xmlns:e="urn:editor" xmlns:xlink="http://www.w3.org/1999/xlink" width="7pt" height="7pt"'
        f' e:zoom="2"><e:view/><title>A</title><defs><g id="a">{RED}</g></defs>'
        '<use xlink:href="#a"/></svg>',
    ],
)
def test_an_icon_as_editors_save_it_stands_within_text(orchard, printed, icon):
    game = orchard('tool gadget "It" { text "Take :gem: now." }', {"print/icons/gem.svg": icon})
    pdf = printed(game, "cards.pdf")
    assert has_colour(pdf, (255, 0, 0)) and "Takenow." in page_texts(pdf)[0].replace(" ", "")


def cut_short():
    file = io.BytesIO()
    Image.effect_noise((60, 60), 50).save(file, "png")
    return file.getvalue()[:500]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ('picture "pears.png"', "damaged, or not a picture"),
        ('picture "../outside.png"', "[outside-folder]"),
        ('picture "link.png"', "[outside-folder]"),
        ('picture "linking.svg"', "refers to something outside itself"),
    ],
)
def test_a_bad_picture_is_named_at_its_card(orchard, refused, line, expected):
    linking = SQUARE.format('<image href="../outside.png" width="9" height="9"/>')
    game = orchard(f'tool gadget "It" {{ {line} }}', {"linking.svg": linking})
    (game / "pears.png").write_bytes(cut_short())
    Image.new("RGB", (9, 9)).save(game.parent / "outside.png")
    (game / "link.png").symlink_to(game.parent / "outside.png")
    error = refused(game)
    assert expected in error and "game.cards:10:" in error


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        (["--only", "aple"], "Did you mean `apple`?"),
        (["--where", "cost > 99"], "No card meets `cost > 99`"),
        (["--where", "cots > 9"], "--where:1:1: error"),
        (["--where", "cost >"], "--where:1:"),
        (["--where", "9 / (cost - 7) > 1"], "--where:1:1: error: This rule divides by 0."),
        (["--where", ""], "[bad-condition]"),
        (["--sort", "wieght"], "Did you mean `weight`?"),
        (["--size", "300x400"], "Apple is 300 × 400 mm, too large for a page of 210 × 297 mm"),
        (["--size", "pokr"], "Did you mean `poker`?"),
        (["--size", "2.5x3.5"], "in millimetres"),
        (["--paper", "huge"], "[bad-size]"),
        (["--what", "atlas"], "Orchard has no `atlas`"),
        (["--what", "list", "--size", "mini"], "--size does not apply"),
        (["--font", "No Such Family"], "[missing-font]"),
        (["--templates", "nowhere"], "There is no folder `nowhere`"),
        (["--changed-since", "nowhere"], "There is no game `nowhere`"),
    ],
)
def test_a_bad_flag_is_explained(orchard, refused, flags, expected):
    assert expected in refused(orchard(), *flags)


def test_an_unknown_ending_lists_the_known(orchard, refused):
    assert ".pdf, .html, .png, .svg or .json" in refused(orchard(), name="cards.docx")


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("{% if card %}{% endfor %}", "[template-syntax]"),
        ("{{ card.nmae }}", "nmae"),
        ("{{ 1 / 0 }}", "division by zero"),
        ("{{ text(card.name, 0, 0, 9, 9, font='big') }}", "`font` can be"),
        ("{{ icon('gem', 1, 1, 1) }}", "There is no icon `gem`"),
        ("{% include 'none.svg' %}", "There is no template `none.svg`"),
        ("{% include 'face/title.svg' %}", "recursion"),
        ("<rect width=3/>", "[bad-svg]"),
        ("{% include '../game.cards' %}", "[outside-folder]"),
        ("{{ picture('../../outside.png', 0, 0, 9, 9) }}", "[outside-folder]"),
        ("{{ card._picture.parent }}", "unsafe"),
        ("{{ text.__globals__.keys() }}", "unsafe"),
        ('<image href="outside.png"/>', "[not-drawable]"),
        ('<rect style="fill: url(outside.svg)"/>', "[not-drawable]"),
        ('<rect onclick="go()"/>', "[not-drawable]"),
        ("<script>go()</script>", "[not-drawable]"),
    ],
)
def test_a_template_error_gives_its_line(orchard, refused, line, expected):
    error = refused(orchard(files={"print/face/title.svg": f"<g/>\n\n{line}\n"}))
    assert expected in error and "title.svg:3:1: error" in error and error.count("error:") == 1


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("format: 2", "[later-format]"),
        ("thigns: {}", "Did you mean `things`?"),
        ("things: {aid: {title: Aid}}", "lacks `template`"),
        ("things: {sheets: {size: huge}}", "[bad-size]"),
        ("things: {sheets: {template: none.svg}}", "[missing-template]"),
        ("things: {aid: {template: a.svg, for: board}}", "has no tiles"),
        ("colours: {ink: #000000}", "print.yaml"),
        ("words: {tool: spanner}", "There is no icon `spanner`"),
        ("box: [shets]", "Did you mean `sheets`?"),
    ],
)
def test_a_slip_in_the_print_file_gives_its_line(orchard, refused, text, expected):
    error = refused(orchard(CARDS, {"print/print.yaml": text}))
    assert expected in error and "print.yaml:1:" in error
