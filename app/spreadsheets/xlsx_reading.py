"""Reads the cells of a workbook as its user sees them. No formula is ever run."""

import re
import warnings
from collections.abc import Iterator
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils import range_boundaries

from cardwright.runtime.errors import CardwrightError, Place, problem
from cardwright.spreadsheets.archive import MOST_UNPACKED, checked_archive
from cardwright.spreadsheets.sheet import MOST_CELLS, Cell, Sheet, filled_rows, too_large
from cardwright.spreadsheets.xlsx_writing import FORMAT, FORMAT_PROPERTY

MOST_VISITS = 5_000_000  # empty cells count too, up to the last one of each row
MERGED = re.compile(rb"mergeCell\s+ref=[\"']([A-Z]+\d+:[A-Z]+\d+)")
# A formula with no result after it, as a script leaves it. An empty text is a result.
UNCALCULATED = re.compile(
    rb'<c r="([A-Z]+\d+)"(?![^<>]*t="str")[^<>]*><f[^<]*(?:</f>)?(?:<v\s*/>|<v></v>)?</c>'
)


def read_xlsx(data: bytes, file: str) -> list[Sheet]:
    """The sheets that are not hidden."""
    try:
        with warnings.catch_warnings(action="ignore"):  # about features that openpyxl skips
            archive = checked_archive(data, file)
            book = load_workbook(archive, read_only=True, data_only=True, keep_links=False)
            _require_known_format(book, file)
            shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            reader = _Reader(file, several=len(shown) > 1)
            return [Sheet(sheet.title, list(filled_rows(reader.rows(sheet)))) for sheet in shown]
    except CardwrightError:
        raise
    except Exception:  # openpyxl meets a damaged file with any kind of error
        message = f"`{file}` is damaged, or is not an XLSX workbook."
        hint = "Open it in a spreadsheet program, and save it as .xlsx or .csv."
        raise problem("bad-workbook", message, Place(file), hint) from None


def _require_known_format(book: Any, file: str) -> None:
    for each in book.custom_doc_props:
        if each.name == FORMAT_PROPERTY and float(each.value) > FORMAT:
            message = f"`{file}` was exported by a later Cardwright, in format {each.value}."
            raise problem("later-format", message, Place(file), "Update Cardwright.")


class _Reader:
    def __init__(self, file: str, several: bool) -> None:
        self.file, self.several = file, several
        self.visits = self.cells = self.characters = 0

    def rows(self, sheet: Any) -> list[list[Cell]]:
        blank = Cell("", self.file, sheet.title if self.several else "", 0, 0)
        cells = {(cell.row, cell.column): cell for cell in self._cells(sheet, blank)}
        # In the mode that streams, openpyxl tells of neither merged cells nor missing results.
        with sheet._get_source() as source:
            xml = source.read()
        self._spend(characters=len(xml) // 2)
        for found in UNCALCULATED.finditer(xml):
            column, row, _, _ = _corners(found[1])
            fault = "holds a formula that has never been calculated"
            cells[row, column] = blank._replace(row=row, column=column, fault=fault)
        for found in MERGED.finditer(xml):
            left, top, _, bottom = _corners(found[1])
            if first := cells.get((top, left)):
                for row in range(top + 1, bottom + 1):
                    self._spend(cells=1, characters=len(first.text))
                    cells[row, left] = first._replace(row=row)
        rows: dict[int, list[Cell]] = {}
        for (row, _), cell in sorted(cells.items()):
            rows.setdefault(row, []).append(cell)
        return list(rows.values())

    def _cells(self, sheet: Any, blank: Cell) -> Iterator[Cell]:
        sheet.reset_dimensions()  # some programs state a wrong size
        for row in sheet.iter_rows():
            self._spend(visits=len(row) + 1)
            for cell in row:
                if cell.value is not None:
                    text, fault = _shown(cell)
                    self._spend(cells=1, characters=len(text))
                    yield blank._replace(text=text, row=cell.row, column=cell.column, fault=fault)

    def _spend(self, visits: int = 0, cells: int = 0, characters: int = 0) -> None:
        self.visits += visits
        self.cells += cells
        self.characters += characters
        if self.cells > MOST_CELLS or self.visits > MOST_VISITS:
            raise too_large(self.file, f"{MOST_CELLS:,} cells, or {MOST_VISITS:,} empty ones")
        if self.characters > MOST_UNPACKED:
            raise too_large(self.file, f"{MOST_UNPACKED // 1_000_000} MB when unpacked")


def _corners(reference: bytes) -> list[int]:
    return [number or 1 for number in range_boundaries(reference.decode())]


def _shown(cell: Any) -> tuple[str, str]:
    """The cell's text, and what is wrong with it."""
    value = cell.value
    if cell.data_type == "e":
        return value, f"holds the error {value}"
    if isinstance(value, str):
        return value.replace("_x000D_", ""), ""
    if isinstance(value, bool):
        return "yes" if value else "no", ""
    if not isinstance(value, int | float):
        return str(value).removesuffix(" 00:00:00"), "has been turned into a date or a time"
    if "%" in cell.number_format:
        return f"{value * 100:g}%", ""
    return f"{value:.14g}", ""  # 0.1 * 30 shows as 3
