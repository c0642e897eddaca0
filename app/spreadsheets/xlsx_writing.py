"""Writes a workbook that is pleasant to edit, and in which text is never a formula."""

import io
from collections.abc import Sequence

from openpyxl import Workbook
from openpyxl.packaging.custom import IntProperty
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter

from cardwright.runtime.errors import CONTROL_CHARACTERS, problem
from cardwright.runtime.files.csv_text import guarded
from cardwright.spreadsheets.sheet import Value

FORMAT = 1
FORMAT_PROPERTY = "Cardwright format"
LONGEST_CELL = 32_767
WIDEST_COLUMN = 70


def write_xlsx(rows: Sequence[Sequence[Value]], title: str = "Cards", frozen: str = "D2") -> bytes:
    book = Workbook()
    book.custom_doc_props.append(IntProperty(name=FORMAT_PROPERTY, value=FORMAT))  # type: ignore[attr-defined, unused-ignore]
    sheet = book.worksheets[0]
    sheet.title = title
    alignment = Alignment(vertical="top", wrap_text=True)
    for number, row in enumerate(rows, 1):
        for column, value in enumerate(row, 1):
            if value == "":
                continue
            cell = sheet.cell(number, column, _stored(value, row))
            cell.alignment = alignment
            if isinstance(value, str):
                cell.data_type = "s"
                cell.quotePrefix = True  # so that it stays text when someone edits it
            if number == 1:
                cell.font = Font(bold=True)
    for column, values in enumerate(zip(*rows, strict=True), 1):
        widest = max(len(line) for value in values for line in str(value).split("\n"))
        sheet.column_dimensions[get_column_letter(column)].width = min(widest + 4, WIDEST_COLUMN)
    sheet.freeze_panes = frozen
    sheet.auto_filter.ref = sheet.dimensions
    output = io.BytesIO()
    book.save(output)
    return output.getvalue()


def _stored(value: Value, row: Sequence[Value]) -> Value:
    if isinstance(value, int):
        return value
    card = f"{row[0]} {row[1]}"
    if len(guarded(value)) > LONGEST_CELL:
        message = f"`{card}` is too long for a workbook's cell, which takes {LONGEST_CELL:,} signs."
        raise problem("too-large", message, None, "Export it as .csv.")
    if found := CONTROL_CHARACTERS.search(value.replace("\n", "")):
        message = f"`{card}` holds the unprintable character U+{ord(found[0]):04X}."
        raise problem("bad-text", message, None, "Remove it from the card's comments.")
    # The cell's type is the guard. An author's own apostrophe must outlast the next import.
    return guarded(value) if "'" in value else value
