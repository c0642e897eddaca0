"""A sheet's cells, whichever kind of file they came from."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from cardwright.runtime import limits
from cardwright.runtime.errors import CardwrightError, Diagnostic, Place, problem
from cardwright.runtime.files.csv_text import unguarded
from cardwright.runtime.files.text import tidy

MOST_CELLS = 300_000
MOST_ROWS = 2 * limits.CARDS
MOST_COLUMNS = 1_000
A_DATE = "has been turned into a date or a time"
UNCALCULATED = "holds a formula that has never been calculated"
# Word and Excel have line breaks of their own, and put unseen marks around right-to-left text.
UNSEEN = dict.fromkeys(map(ord, "\v\f\x85\u2028\u2029"), "\n") | dict.fromkeys(
    [*range(0x202A, 0x202F), *range(0x2066, 0x206A)], ""
)
Value = int | str


class Cell(NamedTuple):
    text: str
    file: str
    sheet: str  # empty in a file of one sheet
    row: int
    column: int
    fault: str = ""  # why its text cannot be trusted
    styled: str = ""  # a number in its cell's format

    @property
    def shown(self) -> str:
        return self.styled or self.text

    @property
    def letters(self) -> str:
        letters, number = "", self.column
        while number:
            number, letter = divmod(number - 1, 26)
            letters = chr(ord("A") + letter) + letters
        return letters

    def diagnostic(
        self, code: str, message: str, hint: str, severity: Literal["error", "warning"] = "error"
    ) -> Diagnostic:
        row = f"Sheet `{self.sheet}`, row" if self.sheet else "Row"
        message = f"{row} {self.row}, column {self.letters}: {message}"
        return Diagnostic(code, message, Place(self.file, self.row, self.column), hint, severity)

    def error(self, message: str, hint: str, code: str = "bad-cell") -> CardwrightError:
        return CardwrightError(self.diagnostic(code, message, hint))


@dataclass(frozen=True)
class Sheet:
    name: str
    rows: list[list[Cell]]  # without empty rows and cells


def in_rows(cells: Mapping[tuple[int, int], Cell]) -> list[list[Cell]]:
    """Cells by their rows and columns, in reading order."""
    rows: dict[int, list[Cell]] = {}
    for (row, _), cell in sorted(cells.items()):
        rows.setdefault(row, []).append(cell)
    return list(rows.values())


def filled_rows(rows: Iterable[Iterable[Cell]]) -> Iterator[list[Cell]]:
    """Leaves out what is empty, and undoes `guarded`."""
    cells = count = 0
    for row in rows:
        filled = []
        for cell in row:
            text = unguarded(tidy(cell.text).translate(UNSEEN)).strip()
            if text or cell.fault:
                filled.append(cell._replace(text=text, styled=tidy(cell.styled).strip()))
                cells += 1
                if cell.column > MOST_COLUMNS:
                    raise too_large(cell.file, f"{MOST_COLUMNS:,} columns")
                if cells > MOST_CELLS or count >= MOST_ROWS:
                    raise too_large(cell.file, f"{MOST_ROWS:,} rows or {MOST_CELLS:,} cells")
        if filled:
            count += 1
            yield filled


def too_large(file: str, limit: str) -> CardwrightError:
    hint = "Copy the cards alone into a new file."
    return problem("file-too-large", f"`{file}` holds more than {limit}.", Place(file), hint)
