"""Finds the header of each sheet, and reads every row below it as a card."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from cardwright.compiler import english
from cardwright.compiler.check.vocabulary import GRAMMAR_WORDS
from cardwright.compiler.typed.game import GameRules
from cardwright.runtime import limits
from cardwright.runtime.errors import (
    CardwrightError,
    Diagnostic,
    Place,
    capitalised,
    did_you_mean,
    listed,
    problem,
)
from cardwright.runtime.files.text import read_bytes
from cardwright.spreadsheets import archive, values
from cardwright.spreadsheets.columns import ONLY_A_NOTE, TEXTS, WORDING, Columns, Header, plain
from cardwright.spreadsheets.csv_file import OPENING_LINES, read_csv
from cardwright.spreadsheets.sheet import Cell, Sheet, Value, too_large
from cardwright.spreadsheets.written import WrittenCard

MOST_ERRORS = 50
LETTERS = re.compile(r"[\w\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0900-\u0eff]+")
OLD_OR_LOCKED_WORKBOOK = b"\xd0\xcf\x11\xe0"


@dataclass
class CardRow:
    values: dict[str, Value]
    cells: dict[str, Cell]  # for every column of its sheet, even where the row is empty

    @property
    def id(self) -> str:
        return str(self.values["id"])

    def cell(self, name: str) -> Cell:
        """Where to report a fault in this column."""
        return self.cells.get(name) or self.cells.get("name") or self.cells["id"]


class RowReader:
    def __init__(self, game: GameRules, known: Mapping[str, WrittenCard], kind: str | None) -> None:
        self.game, self.known, self.columns = game, known, Columns(game)
        self.warnings: list[Diagnostic] = []
        self._kinds = {
            plain(spelling): name
            for name, each in game.kinds.items()
            for spelling in (each.noun.label, each.noun.plural, english.plural(name), name)
            if name != "tile"
        }
        self._usual_kind = kind
        if kind and plain(kind) not in self._kinds:
            hint = did_you_mean(kind, self._kinds.values())
            raise problem("unknown-kind", f"This game has no kind of card `{kind}`.", None, hint)
        self._namesakes: dict[str, list[str]] = {}
        for id, card in known.items():
            self._namesakes.setdefault(str(card.row.get("name")).casefold(), []).append(id)
        self._given: set[str] = set()  # the ids that rows state
        self._taken: dict[str, Cell] = {}
        self._repeats: Counter[str] = Counter()

    def read(self, path: Path) -> list[CardRow]:
        found = [(sheet, *each) for sheet in self._sheets(path) for each in self._rows(sheet)]
        if not found:
            hint = "Above the cards, put a row of titles such as `name`, `kind` and `rules`."
            message = f"`{path}` has no cards under a column called `name` or `id`."
            raise problem("no-header", message, Place(str(path)), hint)
        if len(found) > limits.CARDS:
            raise too_large(str(path), f"{limits.CARDS:,} cards")
        if sum(len(cell.text) for _, _, row in found for cell in row) > limits.FILE_BYTES:
            raise too_large(str(path), f"{limits.FILE_BYTES // 1_000_000} MB of text")
        for _, header, row in found:
            column = header.columns["id"].column if "id" in header.columns else 0
            self._given |= {_as_id(cell.text) for cell in row if cell.column == column}
        cards: list[CardRow] = []
        errors: list[Diagnostic] = []
        for sheet, header, row in found:
            try:
                cards.append(self._card(sheet, header, row))
            except CardwrightError as error:
                errors += error.diagnostics
                if len(errors) >= MOST_ERRORS:
                    break
        if errors:
            raise CardwrightError(*self.warnings, *errors)
        return cards

    def _sheets(self, path: Path) -> list[Sheet]:
        data = read_bytes(path, most=archive.MOST_BYTES)
        if data.startswith(OLD_OR_LOCKED_WORKBOOK):
            message = f"`{path}` is an old .xls workbook, or is locked with a password."
            hint = "Save it as .xlsx or .csv, without a password."
            raise problem("bad-workbook", message, Place(str(path)), hint)
        if not data.startswith(b"PK\x03\x04"):
            return [read_csv(data, str(path), self.columns.fit)]
        from cardwright.spreadsheets.xlsx_reading import read_xlsx

        return read_xlsx(data, str(path))

    def _rows(self, sheet: Sheet) -> Iterator[tuple[Header, list[Cell]]]:
        fits = [self.columns.fit(cell.text for cell in row) for row in sheet.rows[:OPENING_LINES]]
        if not any(fits):
            if sheet.rows and sheet.rows[0][0].sheet:
                message = "No column of this sheet is called `name` or `id`, so it is left out."
                hint = "Hide a sheet that holds no cards."
                self._warn(sheet.rows[0][0], "no-header", message, hint)
            return
        titles, *rows = sheet.rows[fits.index(max(fits)) :]
        header = self.columns.header(titles)
        for cell in header.extras.values():
            if not cell.text.startswith("#"):
                message = f"The game has no field `{cell.text}`, so this column becomes comments."
                hint = f"The columns are {listed(self.columns.names[:-1])}. {ONLY_A_NOTE}"
                self._warn(cell, "unknown-column", message, hint)
        for row in rows:
            if [cell.text for cell in row] != [cell.text for cell in titles]:
                yield header, row

    def _warn(self, cell: Cell, code: str, message: str, hint: str) -> None:
        self.warnings.append(cell.diagnostic(code, message, hint, "warning"))

    def _card(self, sheet: Sheet, header: Header, row: list[Cell]) -> CardRow:
        filled = {cell.column: cell for cell in row}
        cells = {
            name: filled.pop(title.column, title._replace(text="", row=row[0].row))
            for name, title in header.columns.items()
        }
        cells.pop(WORDING, None)
        _require_readable(cells, [c for c in filled.values() if c.column not in header.extras])
        card = CardRow({}, cells)
        id = self._id(card)
        # A column that the sheet lacks leaves a card of the game as it is.
        before = self.known[id].row if id in self.known else {}
        card.values = {name: value for name, value in before.items() if name not in cells}
        kind = self._kind(card, str(before.get("kind", "")), sheet)
        card.values |= {n: self._value(n, cell, kind) for n, cell in cells.items() if cell.text}
        card.values |= {"id": id, "kind": kind}
        if "name" not in card.values:
            raise card.cell("name").error("This card has no name.", "Give it one under `name`.")
        if filled:
            extras = {header.extras[column].text: cell.text for column, cell in filled.items()}
            card.values["notes"] = _with_extras(str(card.values.get("notes", "")), extras)
        return card

    def _id(self, card: CardRow) -> str:
        cell = card.cell("id")
        if "id" in card.cells and cell.text:
            id = _as_id(cell.text)
        else:
            cell = card.cell("name")
            id = self._id_by_name(cell)
        if id in self._taken:
            message = f"Row {self._taken[id].row} has the id `{id}` too."
            raise cell.error(message, "Change or remove one of them.", "duplicate")
        self._taken[id] = cell
        return id

    def _id_by_name(self, cell: Cell) -> str:
        """A card of the game with that name, or else a new id."""
        if not cell.text:
            raise cell.error("This row has no name.", "Name the card, or remove the row.")
        namesakes = self._namesakes.get(values.one_line(cell.text).casefold(), [])
        free = [id for id in namesakes if id not in self._given and id not in self._taken]
        if free[1:]:
            message = f"Several cards of the game are called `{cell.text}`."
            hint = f"Say which in a column `id`: `{free[0]}`, `{free[1]}` or a new one."
            raise cell.error(message, hint)
        id = stem = free[0] if free else _as_id(cell.text.lower())
        while not free and (id in self._given or id in self._taken or id in self.known):
            self._repeats[stem] += 1
            id = f"{stem}_{self._repeats[stem] + 1}"
        return id

    def _kind(self, card: CardRow, before: str, sheet: Sheet) -> str:
        cell, kinds = card.cell("kind"), list(dict.fromkeys(self._kinds.values()))
        if "kind" in card.cells and cell.text:
            if cell.text not in kinds and plain(cell.text) not in self._kinds:
                message = f"This game has no kind of card `{cell.text}`."
                raise cell.error(message, did_you_mean(cell.text, kinds), "unknown-kind")
            return cell.text if cell.text in kinds else self._kinds[plain(cell.text)]
        if kind := before or self._kinds.get(plain(self._usual_kind or sheet.name)):
            return kind
        if len(kinds) != 1:
            hint = "Say it in a column `kind`, or for the whole sheet with --kind."
            raise cell.error("Nothing says which kind of card this is.", hint, "unknown-kind")
        return kinds[0]

    def _value(self, name: str, cell: Cell, kind: str) -> Value:
        if name in ("kind", "id", "rules", "notes", "examples"):
            return cell.text
        if name in ("name", *TEXTS):
            return values.one_line(cell.text)
        if name == "like":
            return _as_id(cell.text)
        if name == "copies":
            return values.whole_number(cell, name)
        if word := self.columns.field(name, kind):
            return values.field_value(cell, word, self.game)
        message = f"{capitalised(english.with_article(kind))} has no `{name}`."
        raise cell.error(message, "Leave this cell empty.", "unknown-key")


def _with_extras(notes: str, extras: dict[str, str]) -> str:
    """A line for each other column, in place of the one that an earlier import left."""
    labelled = {values.one_line(title).lstrip("# ") or "#": text for title, text in extras.items()}
    lines = [line for line in notes.splitlines() if line.partition(": ")[0] not in labelled]
    lines += [f"{label}: {values.one_line(text)}" for label, text in labelled.items()]
    return "\n".join(lines)


def _require_readable(cells: dict[str, Cell], untitled: list[Cell]) -> None:
    for name, cell in cells.items():
        if cell.fault and name != "notes":
            hint = "Type its value again; start text with an apostrophe."
            raise cell.error(f"This cell {cell.fault}.", hint)
    if untitled:
        hint = "Give the column a title. In a CSV file, a cell with a comma in it needs quotes."
        raise untitled[0].error(f"`{untitled[0].text}` stands in a column with no title.", hint)


def _as_id(text: str) -> str:
    """`Fata Morgana` as `Fata_Morgana`, and `007` as `card_007`."""
    id = "_".join(LETTERS.findall(re.sub("['’]", "", text)))
    return id if id and not id[0].isdigit() and id not in GRAMMAR_WORDS else f"card_{id}"
