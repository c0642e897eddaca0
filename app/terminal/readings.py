"""Counters and values, in words and in columns."""

from typing import NamedTuple

from rich.cells import cell_len
from rich.table import Table
from rich.text import Text

from cardwright.runtime.phrasebook import Book
from cardwright.runtime.readings import Reading
from cardwright.runtime.view import View
from cardwright.sitting.narrator import label_of
from cardwright.terminal.screen import Screen, styled
from cardwright.terminal.wrapping import has_wide

UNKNOWN = "?"  # the text of a value that depends on a secret


class Row(NamedTuple):
    name: Text
    readings: list[Reading]


def show_grid(screen: Screen, view: View, rows: list[Row], total: str = "") -> None:
    """A column for each reading. A star marks one that a card changes."""
    if not rows:
        return
    columns = {each.name: label_of(each, view.book) for row in rows for each in row.readings}
    columns |= {"points": total} if total and "points" in columns else {}
    definition = view.game.definition
    order = ["points", *(c.name for c in definition.counters), *(v.name for v in definition.values)]
    columns = dict(sorted(columns.items(), key=lambda column: order.index(column[0])))
    # Headings are wrapped here, so that the names keep their room.
    room = screen.prose_width - max(row.name.cell_len for row in rows)
    tight = sum(cell_len(label) + 2 for label in columns.values()) > room
    gap = 1 if tight else 2
    table = Table(box=None, pad_edge=False, padding=(0, 0, 0, gap), header_style="dim")
    table.add_column(overflow="fold")
    for label in columns.values():
        lines = label.rsplit(" ", 1) if tight else [label]
        table.add_column(Text("\n").join(map(styled, lines)), justify="right", overflow="fold")
    for row in rows:
        cells = {each.name: _cell(each) for each in row.readings}
        table.add_row(row.name, *(cells.get(name, Text()) for name in columns))
    screen.render(table)


def in_words(reading: Reading, book: Book) -> str:
    cause = book.tr("changed by {cards}", cards=book.tr.listed(reading.changed_by))
    cause = f" ({cause})" if reading.changed_by else ""
    if reading.name == "points" and reading.value is not None:
        return book.points(reading.value) + cause
    return labelled(label_of(reading, book), reading.value, reading.text) + cause


def labelled(label: str, value: object, text: str) -> str:
    if value is True:
        return label
    if text.lower().removesuffix("s").endswith(label.lower().removesuffix("s")):
        return text
    if has_wide(label) and label in text:  # the number follows the noun
        return text
    return f"{label} {_bare(label, value, text)}"


def is_blank(reading: Reading, book: Book) -> bool:
    """Nothing, nobody, no or zero. The first seat counts from 0, but is somebody."""
    is_something = reading.text in (book.player(0), UNKNOWN) or reading.changed_by
    return not reading.value and not is_something


def _cell(reading: Reading) -> Text:
    text = _bare(reading.label, reading.value, reading.text)
    return styled(f"*{text}" if reading.changed_by else text)


def _bare(label: str, value: object, text: str) -> str:
    """An amount without its unit, if the label already says what is counted."""
    unit = text.partition(" ")[2].lower().removesuffix("s")
    is_said = unit in [word.removesuffix("s") for word in label.lower().split()]
    is_said |= has_wide(label) and label in text
    return str(value) if type(value) is int and is_said else text
