"""Reads the cells of an OpenDocument spreadsheet as its user sees them. No formula is ever run."""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from xml.etree.ElementTree import Element, fromstring

from cardwright.runtime.errors import CardwrightError, Place, problem
from cardwright.spreadsheets.archive import MOST_SHEETS, Budget, checked_archive
from cardwright.spreadsheets.sheet import (
    A_DATE,
    UNCALCULATED,
    Cell,
    Sheet,
    filled_rows,
    in_rows,
    too_large,
)

OFFICE, STYLE, TABLE, TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "style", "table", "text")
)
CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"


def is_ods(data: bytes) -> bool:
    with suppress(Exception):  # a damaged file is reported by whoever reads it
        return (
            b"content.xml" in data and "content.xml" in zipfile.ZipFile(io.BytesIO(data)).namelist()
        )
    return False


def read_ods(data: bytes, file: str) -> list[Sheet]:
    """The sheets that are not hidden."""
    try:
        with zipfile.ZipFile(checked_archive(data, file)) as archive:
            root = fromstring(archive.read("content.xml"))
        [book] = root.findall(f"{OFFICE}body/{OFFICE}spreadsheet")
        hidden = {
            style.get(f"{STYLE}name")
            for style in root.iter(f"{STYLE}style")
            if any(each.get(f"{TABLE}display") == "false" for each in style)
        }
        tables = book.findall(f"{TABLE}table")
        if len(tables) > MOST_SHEETS:
            raise too_large(file, f"{MOST_SHEETS} sheets")
        shown = [table for table in tables if table.get(f"{TABLE}style-name") not in hidden]
        budget, sheets = Budget(file), []
        for table in shown:
            name = table.get(f"{TABLE}name", "")
            blank = Cell("", file, name if shown[1:] else "", 0, 0)
            sheets.append(Sheet(name, list(filled_rows(_rows(table, blank, budget)))))
        return sheets
    except CardwrightError:
        raise
    except Exception:  # a damaged archive fails with any kind of error
        message = f"`{file}` is damaged, is locked with a password, or is not a spreadsheet."
        hint = "Open it in a spreadsheet program, and save it as .xlsx or .csv."
        raise problem("bad-workbook", message, Place(file), hint) from None


def _rows(table: Element, blank: Cell, budget: Budget) -> list[list[Cell]]:
    """A run of equal rows or cells is stored once. Empty runs reach to the sheet's very end."""
    cells: dict[tuple[int, int], Cell] = {}
    top = 1
    for row in table.iter(f"{TABLE}table-row"):
        height, left = _count(row, "rows-repeated"), 1
        for element in row:
            width, cell = _count(element, "columns-repeated"), _cell(element, blank, budget)
            if element.tag == f"{TABLE}table-cell" and (cell.text or cell.fault):
                down = height + _count(element, "rows-spanned") - 1
                budget.spend(cells=down * width, characters=down * width * len(cell.text))
                for y in range(top, top + down):
                    for x in range(left, left + width):
                        cells[y, x] = cell._replace(row=y, column=x)
            left += width
        top += height
    return in_rows(cells)


def _count(element: Element, name: str) -> int:
    return max(1, int(element.get(f"{TABLE}number-{name}", 1)))


def _cell(element: Element, blank: Cell, budget: Budget) -> Cell:
    paragraphs = element.findall(f"{TEXT}p")  # not those of a comment, which lie deeper
    shown = "\n".join("".join(_pieces(each, budget)) for each in paragraphs)
    holds = element.get(f"{OFFICE}value-type")
    if element.get(f"{CALC}value-type") == "error":
        return blank._replace(text=shown, fault=f"holds the error {shown}")
    if element.get(f"{TABLE}formula") and not (holds or paragraphs):
        return blank._replace(fault=UNCALCULATED)
    if holds == "boolean":
        truth = element.get(f"{OFFICE}boolean-value", "").lower() == "true"
        return blank._replace(text="yes" if truth else "no")
    if holds in ("date", "time"):
        return blank._replace(text=shown or element.get(f"{OFFICE}{holds}-value", ""), fault=A_DATE)
    if holds in ("float", "currency", "percentage"):
        value = float(element.get(f"{OFFICE}value", ""))
        text = f"{value * 100:.14g}%" if holds == "percentage" else f"{value:.14g}"
        return blank._replace(text=text, styled="" if re.fullmatch("#+", shown) else shown)
    return blank._replace(text=shown or element.get(f"{OFFICE}string-value", ""))


def _pieces(element: Element, budget: Budget) -> Iterator[str]:
    yield element.text or ""
    for inner in element:
        if inner.tag == f"{TEXT}s":
            spaces = max(1, int(inner.get(f"{TEXT}c", 1)))
            budget.spend(characters=spaces)
            yield " " * spaces
        elif inner.tag in (f"{TEXT}line-break", f"{TEXT}tab"):
            yield "\t" if inner.tag == f"{TEXT}tab" else "\n"
        elif inner.tag.startswith(TEXT):
            yield from _pieces(inner, budget)
        yield inner.tail or ""
