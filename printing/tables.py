"""A list of cards as a table, with a legend of its marks."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from cardwright.printing.cards import Fact, PrintedCard
from cardwright.printing.design import Design, Mark
from cardwright.printing.selection import ATTRIBUTES, Selection, cell, known_column
from cardwright.printing.text.marking import styled
from cardwright.printing.text.paragraph import Paragraph, Span
from cardwright.printing.toolbox import Toolbox
from cardwright.runtime.catalogue import later
from cardwright.runtime.definition import VARIES
from cardwright.runtime.errors import CardwrightError, capitalised
from cardwright.runtime.files.document import Value
from cardwright.runtime.phrasebook import Book

MOST_FIELD_COLUMNS, LONGEST_CELL = 4, 14
VARYING = later("This value varies. The card's text says how.")
HEADINGS = {
    "name": later("name"),
    "kind": later("kind"),
    "copies": later("copies"),
    "text": later("text"),
    "flavour": later("flavour"),
    "picture": later("picture"),
}


class Column(NamedTuple):
    name: str
    label: str
    numeric: bool


class Brief(NamedTuple):
    """The table for reading: marked up, and with rare or long fields moved into the text's cell."""

    columns: list[Column]
    rows: list[list[list[Paragraph]]]


class Explained(NamedTuple):
    icon: str
    text: str
    meaning: str


class Table(NamedTuple):
    """With a grid, each row is a heading and then a list of cards for each further column."""

    columns: list[Column]
    rows: list[list[str]]
    cards: list[PrintedCard]
    grid: list[tuple[str, list[list[PrintedCard]]]]
    brief: Brief
    legend: list[Explained]

    def shared_reminder(self, cells: list[list[PrintedCard]]) -> str:
        """One that all the cards of a grid's row have, and that the row need only give once."""
        found = {
            next((line.text for line in card.lines if line.role == "reminder"), "")
            for cards in cells
            for card in cards
        }
        return found.pop() if len(found) == 1 else ""

    def text_without(self, card: PrintedCard, reminder: str) -> str:
        return card.text.replace(reminder, "").strip()


class Tabulator:
    def __init__(
        self, cards: list[PrintedCard], design: Design, toolbox: Toolbox, book: Book
    ) -> None:
        self._book = book
        self._cards, self._design, self._toolbox = cards, design, toolbox

    def table(self, every: Sequence[PrintedCard], wanted: Selection) -> Table:
        """The game's grid holds unless the user asks for columns or an order of their own."""
        cards = self._cards
        if self._design.grid and not (wanted.columns or wanted.sort):
            return self._grid(every)
        names = [known_column(name, every, "list") for name in wanted.columns] or _usual(cards)
        noted = [] if wanted.columns else self._noted(names)
        kept = [name for name in names if name not in noted]
        kept += ["text"] if noted and "text" not in kept else []
        rows = [[self._cell(card, name, noted) for name in kept] for card in cards]
        facts = [fact for card in cards for fact in card.facts if fact.name in names]
        return Table(
            [_column(name, cards, self._book) for name in names],
            [[_shown(card, name) for name in names] for card in cards],
            cards,
            [],
            Brief([_column(name, cards, self._book) for name in kept], rows),
            self._legend(facts, "text" in names),
        )

    def _noted(self, names: Sequence[str]) -> list[str]:
        """The fields that would take a column's width from the text, and give little for it."""
        given: dict[str, list[Fact]] = {}
        for fact in (fact for card in self._cards for fact in card.facts if not fact.usual):
            given.setdefault(fact.name, []).append(fact)
        if not any(card.text for card in self._cards) and len(given) <= 2 * MOST_FIELD_COLUMNS:
            return []
        worthy = [
            name
            for name, facts in given.items()
            if 4 * len(facts) > len(self._cards)
            and all(len(fact.text) <= LONGEST_CELL and not self._icon(fact) for fact in facts)
        ]
        worthy.sort(key=lambda name: -len(given[name]))
        return [name for name in names if name in given and name not in worthy[:MOST_FIELD_COLUMNS]]

    def _cell(self, card: PrintedCard, name: str, noted: Sequence[str]) -> list[Paragraph]:
        if fact := next((fact for fact in card.facts if fact.name == name), None):
            return self._worded(fact) if _shown(card, name) else []
        if name == "flavour":
            return styled(card.flavour, italic=True)
        if name != "text":
            return [Paragraph((Span(text),))] if (text := _shown(card, name)) else []
        spans: list[Span] = []
        for fact in card.facts:
            if fact.name in noted and not fact.usual:
                spans += [Span(" · ")] if spans else []
                spans += self._note(fact)
        return ([Paragraph(tuple(spans))] if spans else []) + self._toolbox.rules(card.text)

    def _note(self, fact: Fact) -> Iterator[Span]:
        label = capitalised(fact.label)
        if fact.value is True:
            yield from self._pictured(fact)
            yield Span(label, "italic")
            return
        yield Span(f"{label}:", "italic")
        for paragraph in self._worded(fact):
            yield from (Span(" "), *paragraph.spans)

    def _worded(self, fact: Fact) -> list[Paragraph]:
        paragraphs = (
            styled(fact.text) if type(fact.value) is int else self._toolbox.icons(fact.text)
        )
        first, *others = paragraphs or [Paragraph(())]
        return [Paragraph((*self._pictured(fact), *first.spans)), *others]

    def _pictured(self, fact: Fact) -> list[Span]:
        return [Span(icon, icon=True)] if (icon := self._icon(fact)) else []

    def _icon(self, fact: Fact) -> str:
        key = fact.key
        return key if key.isidentifier() and self._toolbox.has_icon(key) else ""

    def _legend(self, facts: Sequence[Fact], with_text: bool) -> list[Explained]:
        """What the design explains, and each icon that has no word beside it."""
        marks, found = self._design.marks, {}
        for fact in facts:
            if fact.value is True and self._icon(fact) or fact.key in marks:
                text = capitalised(fact.label) if fact.value is True else fact.text
                meaning = marks.get(fact.key, Mark()).meaning
                found[fact.key] = Explained(self._icon(fact), text, meaning)
        for card in self._cards if with_text else ():
            alone = _icons(self._toolbox.icons(card.text))
            for icon in _icons(self._toolbox.rules(card.text)):
                if icon not in found and (icon in marks or icon in alone):
                    text, meaning = marks.get(icon, Mark())
                    found[icon] = Explained(
                        icon, text or capitalised(self._book.noun(icon.replace("_", " "))), meaning
                    )
        legend = [found[key] for key in dict.fromkeys([*marks, *found]) if key in found]
        if any(fact.value == VARIES for fact in facts):
            legend.append(Explained("", VARIES, self._book.tr(VARYING)))
        return legend

    def _grid(self, every: Sequence[PrintedCard]) -> Table:
        cards = self._cards
        down, across = (_grid_field(self._design.grid, key, every) for key in ("down", "across"))
        named = {_shown(card, across): _key(card, across) for card in cards}
        headings = list(named)
        rows: dict[str, list[list[PrintedCard]]] = {}
        for card in cards:
            cells = rows.setdefault(_shown(card, down), [[] for _ in headings])
            cells[headings.index(_shown(card, across))].append(card)
        columns = [_column(down, cards, self._book)]
        columns += [Column(named[each] or each, capitalised(each), False) for each in headings]
        flags = [fact for card in cards for fact in card.facts if fact.value is True]
        legend = self._legend([fact for fact in flags if self._icon(fact)], True)
        return Table(columns, [], cards, list(rows.items()), Brief(columns, []), legend)


def _icons(paragraphs: Sequence[Paragraph]) -> list[str]:
    return [span.text for paragraph in paragraphs for span in paragraph.spans if span.icon]


def _usual(cards: Sequence[PrintedCard]) -> list[str]:
    """The columns that tell these cards apart."""
    fields = dict.fromkeys(fact.name for card in cards for fact in card.facts if not fact.usual)
    kind = ["kind"] if len({card.kind for card in cards}) > 1 else []
    copies = ["copies"] if any(card.copies > 1 for card in cards) else []
    text = ["text"] if any(card.text for card in cards) else []
    return list(dict.fromkeys(["name", *kind, *fields, *copies, *text]))


def _column(name: str, cards: Sequence[PrintedCard], book: Book) -> Column:
    labels = (fact.label for card in cards for fact in card.facts if fact.name == name)
    label = next(labels, book.tr(HEADINGS.get(name) or name.replace("_", " ")))
    numeric = any(type(cell(card, name)) is int for card in cards)
    return Column(name, capitalised(label), numeric)


def _key(card: PrintedCard, name: str) -> str:
    """What names the icon of a card's field or kind, in any language."""
    return next((x.key for x in card.facts if x.name == name), card.kind if name == "kind" else "")


def _shown(card: PrintedCard, name: str) -> str:
    for fact in card.facts:
        if fact.name == name:
            return "" if fact.usual and not fact.value else fact.text
    if name == "kind":
        return card.kind_label
    return str(cell(card, name)) if name in ATTRIBUTES else ""


def _grid_field(grid: Mapping[str, Value], key: str, cards: Sequence[PrintedCard]) -> str:
    try:
        return known_column(grid[key].text("A field"), cards, "list")
    except CardwrightError as error:
        found = error.diagnostics[0]
        raise grid[key].error(found.message, found.hint, found.code) from None
