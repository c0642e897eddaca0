import datetime
import io
import zipfile

import pytest
from openpyxl import Workbook
from openpyxl.packaging.custom import IntProperty

SHEET = "xl/worksheets/sheet1.xml"


def workbook(prepare=None, **sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in (sheets or {"Gems": [["name", "price"], ["Opal", 18]]}).items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    if prepare:
        prepare(book)
    output = io.BytesIO()
    book.save(output)
    return output.getvalue()


def altered(data, part, old, new):
    output = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(data)) as given,
        zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as written,
    ):
        assert old in given.read(part)
        for name in given.namelist():
            content = given.read(name)
            written.writestr(name, content.replace(old, new, 1) if name == part else content)
    return output.getvalue()


def test_each_visible_sheet_with_a_header_is_read(shop):
    def hide(book):
        book["Old"].sheet_state = "hidden"

    content = workbook(
        hide,
        Readme=[["How to use this"]],
        Gems=[["My gems"], [], [None, "Name", "Price", "Rare"], [None, "Opal", 0.1 * 30, True]],
        Tools=[["name", "price"], [1984, "18,00 €"]],
        Old=[["name", "price"], ["Gone", 1]],
    )
    assert "Sheet `Readme`" in shop.run(content, name="a.xlsx").stderr
    cards = shop.cards(shop.output).values()
    assert [(c["kind"], c["name"], c["fields"]["price"]) for c in cards] == [
        ("gem", "Opal", 3),
        ("tool", "1984", 18),
    ]


def test_a_cell_merged_downwards_counts_for_each_row(shop):
    rows = [["name", "price", "colour"], ["Opal", 1, "deep blue"], ["Jade", 2]]
    cards = shop.imported(workbook(lambda book: book["Gems"].merge_cells("C2:C3"), Gems=rows))
    assert cards["jade"]["fields"]["colour"] == "deep_blue"


def test_a_formula_gives_its_saved_result(shop):
    content = workbook(Gems=[["name", "price"], ["Opal", "=3*6"]])
    assert "never been calculated" in shop.refusal(content)
    saved = zipfile.ZipFile(io.BytesIO(content)).read(SHEET)
    empty = saved[saved.index(b"</f>") : saved.index(b"</c>", saved.index(b"</f>"))]
    cards = shop.imported(altered(content, SHEET, empty, b"</f><v>18</v>"))
    assert cards["opal"]["fields"]["price"] == 18


@pytest.mark.parametrize(
    ("value", "cause"),
    [("#REF!", "error #REF!"), (datetime.date(2020, 3, 1), "a date"), (2.5, "whole number")],
)
def test_a_spoilt_cell_is_named(shop, value, cause):
    message = shop.refusal(workbook(Gems=[["name", "price"], ["Opal", value]]))
    assert "Row 2, column B" in message
    assert cause in message


def test_a_wrong_stated_size_loses_no_row(shop):
    assert shop.imported(altered(workbook(), SHEET, b'ref="A1:B2"', b'ref="A1:A1"'))


def test_a_later_format_says_so(shop):
    later = IntProperty(name="Cardwright format", value=2)
    assert "later Cardwright" in shop.refusal(workbook(lambda b: b.custom_doc_props.append(later)))


@pytest.mark.parametrize(
    ("part", "old", "new", "times", "cause"),
    [
        (SHEET, b"<sheetData>", b" ", 31_000_000, "30 MB when unpacked"),
        (SHEET, b"<sheetData>", b"<c/>", 800_000, "700,000 XML elements"),
        ("xl/styles.xml", b"</cellXfs>", b"<xf/>", 110_000, "besides its cells"),
        ("xl/workbook.xml", b"</sheets>", b'<sheet name="a"/>', 60, "50 sheets"),
        (SHEET, b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]>', 1, "entities"),
        (SHEET, b"</sheetData>", b'<row r="99999999999"/>', 1, "empty ones"),
        (
            SHEET,
            b"</worksheet>",
            b'<mergeCells><mergeCell ref="A2:A999999"/></mergeCells>',
            1,
            "cells",
        ),
        (SHEET, b"</sheetData>", b"<row", 1, "damaged"),
    ],
)
def test_a_workbook_past_a_limit_is_refused(shop, part, old, new, times, cause):
    assert cause in shop.refusal(altered(workbook(), part, old, new * times + old))


def test_what_is_no_workbook_says_what_to_do(shop):
    assert "save it as .xlsx" in shop.refusal(workbook()[:900])
    assert "old .xls" in shop.refusal(b"\xd0\xcf\x11\xe0" + bytes(100))
