"""A report as CSV: a line for each row of each table."""

import csv
import io
from typing import Any

from cardwright.balance.report import Report
from cardwright.runtime.errors import printable

FORMULA_STARTS = ("=", "+", "-", "@")
FIRST = ("table", "id", "name", "kind", "verdict", "games")


def as_csv(report: Report) -> bytes:
    lines = [
        _flattened({"table": table.key, **row.to_dict()})
        for table in report.tables
        for row in table.rows
    ]
    headings = dict.fromkeys([*FIRST, *(key for line in lines for key in line)])
    text = io.StringIO()
    writer = csv.DictWriter(text, list(headings))
    writer.writeheader()
    writer.writerows(lines)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel misreads accents


def _flattened(row: dict[str, Any]) -> dict[str, Any]:
    line = {}
    for key, value in row.items():
        if key.endswith("_interval"):
            measure = key.removesuffix("_interval")
            line[f"{measure}_low"], line[f"{measure}_high"] = value or (None, None)
        else:
            line[key] = _as_text(value) if isinstance(value, str) else value
    return line


def _as_text(text: str) -> str:
    """A spreadsheet would run a name that starts like a formula."""
    text = printable(text.replace("\t", " "))
    return f"'{text}" if text.lstrip().startswith(FORMULA_STARTS) else text
