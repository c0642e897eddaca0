"""Draws a thing that a game declares: as pieces to cut out, or as whole pages."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any

from markupsafe import Markup

from cardwright.printing.boards import PIECES, PRINTER_OF
from cardwright.printing.boards.printer import Asked, Subject
from cardwright.printing.cards import PrintedCard, in_words
from cardwright.printing.design import Thing
from cardwright.printing.drawing import Drawing, Page, Piece, number
from cardwright.printing.imposition import impose
from cardwright.printing.press import Press
from cardwright.printing.selection import Selection, select, select_pieces
from cardwright.printing.sizes import Size
from cardwright.printing.tables import Table, Tabulator
from cardwright.runtime.errors import CardwrightError, Diagnostic, problem
from cardwright.runtime.state import State

CARD_UNITS = 63  # along a card's shorter side, so that one template serves every size
PAGE_MARGIN = 12
MOST_FAULTS = 20


@dataclass
class Order:
    """What the user asked for, besides the thing."""

    press: Press
    selection: Selection = Selection()
    state: State | None = None

    @cached_property
    def cards(self) -> list[PrintedCard]:
        press = self.press
        chosen = select(press.cards, self.selection, press.game, press.options)
        return [in_words(card, press.design.marks) for card in chosen]

    @cached_property
    def counts(self) -> dict[str, int]:
        """Of a board's pieces."""
        return select_pieces(self.press.game, self.selection)

    @cached_property
    def table(self) -> Table:
        press = self.press
        return Tabulator(self.cards, press.design, press.toolbox, press.book).table(
            press.cards, self.selection
        )


def pages(thing: Thing, order: Order) -> list[Page]:
    """Ready for a printer. For two-sided printing, a blank page follows a one-sided one."""
    settings = order.press.settings
    if thing.size:
        return impose(pieces(thing, order), settings.paper, settings.marks, settings.backs)
    drawn = [
        Page.of(drawing, settings.paper, thing.title)
        for _, _, names, _ in _subjects(thing, order)
        for drawing in _flow(thing, names, order.press) * thing.copies
    ]
    if settings.backs:
        return [page for front in drawn for page in (front, Page(settings.paper))]
    return drawn


def pieces(thing: Thing, order: Order) -> list[Piece]:
    """Reports every card that cannot be printed, not only the first."""
    press = order.press
    drawn: list[Piece] = []
    faults: dict[Diagnostic, None] = {}
    for id, name, names, copies in _subjects(thing, order):
        try:
            front = piece(thing.template, thing, names, press)
            has_back = thing.back and press.settings.backs
            back = piece(thing.back, thing, names, press) if has_back else None
        except CardwrightError as error:
            faults |= dict.fromkeys(error.diagnostics)
            if len(faults) >= MOST_FAULTS or "template" in error.diagnostics[0].code:
                break
        else:
            text = names["card"].text if "card" in names else ""
            drawn.append(Piece(id, name, front, back, copies * thing.copies, text))
    if faults:
        raise CardwrightError(*faults)
    return drawn


def piece(template: str, thing: Thing, names: dict[str, Any], press: Press) -> Drawing:
    assert thing.size
    size = press.settings.size or thing.size
    scale = min(size) / (CARD_UNITS if thing.subject == "cards" else min(thing.size))
    return press.draw(template, names, size, scale, press.settings.bleed, thing.place)


def _subjects(thing: Thing, order: Order) -> Iterator[Subject]:
    shared: dict[str, Any] = {"title": thing.title}
    match thing.subject:
        case "cards":
            for card in order.cards:
                yield card.id, card.name, shared | {"card": card}, card.copies
        case "list":
            yield thing.name, thing.title, shared | {"table": order.table}, 1
        case subject if subject in PRINTER_OF:
            board = order.press.boards[PRINTER_OF[subject].kind]
            counts = order.counts if subject in PIECES else {}
            for id, name, names, copies in board.subjects(asked(thing, order)):
                if id in counts or not counts:
                    yield id, name, shared | names, counts.get(id, copies)
        case _:
            for each in thing.each:
                yield each or thing.name, thing.title, shared | {"each": each}, 1


def asked(thing: Thing, order: Order) -> Asked:
    press = order.press
    sheets = press.design.things["sheets"]
    size = press.settings.size or sheets.size
    assert size

    @cache
    def draw_card(id: str | None) -> Markup:
        """A back is that of any card, so that it tells nothing."""
        card = next((card for card in order.cards if id in (None, card.id)), None)
        template = sheets.template if id else sheets.back
        if card is None or not template:
            return Markup()
        names = {"title": sheets.title, "card": card}
        drawn = press.draw(template, names, size, min(size) / CARD_UNITS, 0, sheets.place)
        width, height = map(number, size)
        frame = f'<svg width="{width}" height="{height}" viewBox="{drawn.view_box}">'
        return Markup(f"{frame}{drawn.body}</svg>")

    page = press.settings.paper.grown(-PAGE_MARGIN)
    return Asked(thing.subject, thing.name, thing.title, order.state, page, size, draw_card)


def _flow(thing: Thing, names: dict[str, Any], press: Press) -> list[Drawing]:
    """Stacks the template's strips down as many pages as they need. The rest is on every page."""
    size = press.settings.paper.grown(-PAGE_MARGIN)
    strips: list[tuple[float, bool, str]] = []

    def strip(height: float, repeat: bool = False, *, caller: Callable[[], str]) -> str:
        strips.append((float(height), repeat, Markup(caller())))
        return ""

    background = press.draw(thing.template, names | {"strip": strip}, size, 1, 0, thing.place)
    bodies = _stacked(strips, size, thing)
    return [replace(background, body=background.body + press.checked(b), bleed=1) for b in bodies]


def _stacked(strips: Sequence[tuple[float, bool, str]], page: Size, thing: Thing) -> list[str]:
    filled: list[list[tuple[float, str]]] = [[]]
    headings: list[tuple[float, str]] = []
    for height, repeat, body in strips:
        if sum(each for each, _ in filled[-1]) + height > page.height + 1e-6:
            if sum(each for each, _ in headings) + height > page.height + 1e-6:
                message = f"A part of `{thing.name}` is {height:.0f} mm high, more than a page."
                hint = "Choose a larger --paper, or shorten its text."
                raise problem("too-large-for-page", message, thing.place, hint)
            filled.append(list(headings))
        filled[-1].append((height, body))
        if repeat:
            headings.append((height, body))
    bodies = []
    for parts in filled:
        top, groups = 0.0, []
        for height, body in parts:
            groups.append(f'<g transform="translate(0 {number(top)})">\n{body}</g>')
            top += height
        bodies.append("".join(groups))
    return bodies
