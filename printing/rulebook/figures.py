"""The pictures of a rulebook."""

from collections.abc import Iterator

from cardwright.printing import things
from cardwright.printing.boards.printer import Symbol
from cardwright.printing.cards import PrintedCard, in_words
from cardwright.printing.drawing import Drawing, Misprint, number, with_own_ids
from cardwright.printing.press import Press
from cardwright.printing.rulebook.blocks import Lines, Picture, line, words_of
from cardwright.printing.sizes import Size
from cardwright.runtime.errors import Place, problem
from cardwright.runtime.state import State

WIDEST, TALLEST, ICON = 88, 100, 8  # mm


def face(press: Press, card: PrintedCard, width: float, caption: Lines = ()) -> Picture:
    sheets = press.design.things["sheets"]
    names = {"title": sheets.title, "card": in_words(card, press.design.marks)}
    drawing = things.piece(sheets.template, sheets, names, press)
    return Picture(drawing, width, card.name, caption, is_piece=True)


def symbol(press: Press, shown: Symbol) -> Picture:
    drawing = press.draw("rules/symbol.svg", {"symbol": shown}, Size(ICON, ICON))
    return Picture(drawing, ICON, shown.label, [line(shown.label)])


def boards(press: Press, state: State) -> Iterator[Picture]:
    """Each board that has something on it."""
    asked = things.asked(press.design.things["sheets"], things.Order(press, state=state))
    for board in press.boards.values():
        for template, names, size, width in board.sketches(asked):
            drawing = press.draw(template, names, size)
            width = min(width, WIDEST, TALLEST * size.width / size.height)
            yield Picture(drawing, width, press.book.tr("The table"))


def own_picture(press: Press, name: str, place: Place, caption: Lines) -> list[Picture]:
    """A file of the `print` folders."""
    artwork = press.artwork
    if ":" in name:
        hint = "Put the file in the game's `print` folder, and give its name."
        raise problem("missing-picture", "A picture is never fetched.", place, hint)
    if (path := press.kit.find(name, place)) is None:
        hint = press.kit.suggest(name, "Put it in the game's `print` folder.")
        press.warnings.add(
            Misprint("missing-picture", f"There is no picture `{name}`.", hint), place
        )
        return []
    try:
        shape, artwork.scale = artwork.shape(path), 1
        size = Size(width := min(WIDEST, TALLEST * shape), width / shape)
        drawing = Drawing(size, artwork.picture(path, 0, 0, *size))
    except Misprint as error:
        raise problem(error.code, error.message, place, error.hint) from None
    return [Picture(drawing, width, " ".join(map(words_of, caption)), caption)]


def placed(picture: Picture, x: float, y: float, width: float, id: str) -> str:
    """As SVG's shapes, whose own ids start with `id`."""
    drawing, height = picture.drawing, width * picture.height / picture.width
    box = f'x="{number(x)}" y="{number(y)}" width="{number(width)}" height="{number(height)}"'
    body = f'<svg {box} viewBox="{drawing.view_box}">{with_own_ids(drawing.body, f"{id}-")}</svg>'
    if not picture.is_piece:
        return body
    edge = f'<rect {box} rx="{number(min(width, height) / 22)}"'
    return (
        f'<clipPath id="{id}">{edge}/></clipPath>{edge} fill="#fff"/>'
        f'<g clip-path="url(#{id})">{body}</g>'
        f'{edge} fill="none" stroke="#000" stroke-opacity=".4" stroke-width=".15"/>'
    )
