"""Writes CSV whose text no spreadsheet runs as a formula."""

import csv
import io
import re
from collections.abc import Iterable

# After `;` or a line break too, since a program that expects semicolons starts a cell there.
_FORMULA = r"'*[=+\-@＝＋－＠]"
_UNSAFE = re.compile(rf"^(?=\s*{_FORMULA})|(?<=[;\n\t])(?={_FORMULA})")
_GUARD = re.compile(rf"^'(?=\s*{_FORMULA})|(?<=[;\n\t])'(?={_FORMULA})")


def csv_bytes(rows: Iterable[Iterable[object]], separator: str = ",") -> bytes:
    output = io.StringIO()
    csv.writer(output, delimiter=separator).writerows(
        [guarded(value) if isinstance(value, str) else value for value in row] for row in rows
    )
    return output.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def guarded(text: str) -> str:
    """The text with an apostrophe wherever a formula could start."""
    return _UNSAFE.sub("'", text)


def unguarded(text: str) -> str:
    return _GUARD.sub("", text)
