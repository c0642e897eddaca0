"""Reads the cells of a workbook as its user sees them. No formula is ever run."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils import range_boundaries

from cardwright.runtime.errors import CardwrightError, Place, problem
from cardwright.spreadsheets.archive import Budget, checked_archive
from cardwright.spreadsheets.number_formats import formatted
from cardwright.spreadsheets.sheet import A_DATE, UNCALCULATED, Cell, Sheet, filled_rows, in_rows
from cardwright.spreadsheets.xlsx_writing import FORMAT, FORMAT_PROPERTY

ESCAPED = re.compile("_x(00[01][0-9A-Fa-f])_")  # how a workbook holds a control character
MERGED = re.compile(rb"mergeCell\s+ref=[\"']([A-Z]+\d+:[A-Z]+\d+)")
# A formula with no result after it, as a script leaves it. An empty text is a result.
NO_RESULT = re.compile(
    rb'<c r="([A-Z]+\d+)"(?![^<>]*t="str")[^<>]*><f[^<]*(?:</f>)?(?:<v\s*/>|<v></v>)?</c>'
)
RESULT = re.compile(rb'<c r="([A-Z]+\d+)"[^<>]*><f[^<]*(?:</f>)?<v>([^<]*)</v>')


def read_xlsx(data: bytes, file: str) -> list[Sheet]:
    """The sheets that are not hidden."""
    try:
        with warnings.catch_warnings(action="ignore"):  # about features that openpyxl skips
            archive = checked_archive(data, file)
            book = load_workbook(archive, read_only=True, data_only=True, keep_links=False)
            _require_known_format(book, file)
            shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            reader = _Reader(file, several=len(shown) > 1, stale=_awaits_calculation(archive))
            return [Sheet(sheet.title, list(filled_rows(reader.rows(sheet)))) for sheet in shown]
    except CardwrightError:
        raise
    except Exception:  # openpyxl meets a damaged file with any kind of error
        message = f"`{file}` is damaged, or is not an XLSX workbook."
        hint = "Open it in a spreadsheet program, and save it as .xlsx or .csv."
        raise problem("bad-workbook", message, Place(file), hint) from None


def _awaits_calculation(archive: io.BytesIO) -> bool:
    """Asked of the XML, since openpyxl takes silence for yes."""
    with zipfile.ZipFile(archive) as parts:
        books = (parts.read(name) for name in parts.namelist() if name.endswith("workbook.xml"))
        return any(re.search(rb'fullCalcOnLoad="(1|true)"', xml) for xml in books)


def _require_known_format(book: Any, file: str) -> None:
    for each in book.custom_doc_props:
        if each.name == FORMAT_PROPERTY and float(each.value) > FORMAT:
            message = f"`{file}` was exported by a later Cardwright, in format {each.value}."
            raise problem("later-format", message, Place(file), "Update Cardwright.")


class _Reader:
    def __init__(self, file: str, several: bool, stale: bool) -> None:
        self.file, self.several, self.stale = file, several, stale
        self.budget = Budget(file)

    def rows(self, sheet: Any) -> list[list[Cell]]:
        blank = Cell("", self.file, sheet.title if self.several else "", 0, 0)
        cells = {(cell.row, cell.column): cell for cell in self._cells(sheet, blank)}
        # In the mode that streams, openpyxl tells of neither merged cells nor missing results.
        with sheet._get_source() as source:
            xml = source.read()
        self.budget.spend(characters=len(xml) // 2)
        for reference in [*NO_RESULT.findall(xml), *self._placeholders(xml)]:
            column, row, _, _ = _corners(reference)
            cells[row, column] = blank._replace(row=row, column=column, fault=UNCALCULATED)
        for found in MERGED.finditer(xml):
            left, top, _, bottom = _corners(found[1])
            if first := cells.get((top, left)):
                for row in range(top + 1, bottom + 1):
                    self.budget.spend(cells=1, characters=len(first.text))
                    cells[row, left] = first._replace(row=row)
        return in_rows(cells)

    def _placeholders(self, xml: bytes) -> list[bytes]:
        """Some scripts save 0 for every formula, and ask whoever opens the file to calculate."""
        results = RESULT.findall(xml) if self.stale else []
        return [at for at, _ in results] if all(value == b"0" for _, value in results) else []

    def _cells(self, sheet: Any, blank: Cell) -> Iterator[Cell]:
        sheet.reset_dimensions()  # some programs state a wrong size
        for row in sheet.iter_rows():
            self.budget.spend(visits=len(row) + 1)
            for cell in row:
                if cell.value is not None:
                    read = _read(cell, blank)
                    self.budget.spend(cells=1, characters=len(read.text))
                    yield read


def _corners(reference: bytes) -> list[int]:
    return [number or 1 for number in range_boundaries(reference.decode())]


def _read(cell: Any, blank: Cell) -> Cell:
    value, blank = cell.value, blank._replace(row=cell.row, column=cell.column)
    if cell.data_type == "e":
        return blank._replace(text=value, fault=f"holds the error {value}")
    if isinstance(value, str):
        return blank._replace(text=ESCAPED.sub(lambda found: chr(int(found[1], 16)), value))
    if isinstance(value, bool):
        return blank._replace(text="yes" if value else "no")
    if not isinstance(value, int | float):
        return blank._replace(text=str(value).removesuffix(" 00:00:00"), fault=A_DATE)
    text, styled = formatted(value, cell.number_format)
    return blank._replace(text=text, styled=styled)
