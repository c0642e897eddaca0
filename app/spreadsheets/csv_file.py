"""CSV, with whichever separator and encoding it was saved with."""

import csv
import io
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import PurePath

from cardwright.runtime import limits
from cardwright.runtime.errors import Place, problem
from cardwright.runtime.files.text import decode, tidy
from cardwright.spreadsheets.sheet import Cell, Sheet, filled_rows, too_large

SEPARATORS = ",;\t|"
OPENING_LINES = 200


def read_csv(data: bytes, file: str, fit: Callable[[list[str]], int]) -> Sheet:
    """`fit` says how much a row looks like a header. The separator that gives the best wins."""
    if len(data) > limits.FILE_BYTES:
        raise too_large(file, f"{limits.FILE_BYTES // 1_000_000} MB")
    text = tidy(decode(data, file))
    opening = [line[:5000] for line in islice(filter(str.strip, text.split("\n")), OPENING_LINES)]

    def best_fit(separator: str) -> int:
        rows = (csv.reader([line], delimiter=separator, skipinitialspace=True) for line in opening)
        return max((fit(next(row)) for row in rows), default=0)

    rows = _rows(text, file, max(SEPARATORS, key=best_fit))
    return Sheet(PurePath(file).stem, list(filled_rows(rows)))


def _rows(text: str, file: str, separator: str) -> Iterator[Iterator[Cell]]:
    number = 0
    lines = (line.rstrip(" \n") + "\n" for line in io.StringIO(text))
    try:
        reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
        for number, row in enumerate(reader, 1):
            yield (Cell(text, file, "", number, at) for at, text in enumerate(row, 1) if text)
    except csv.Error:
        message = f"Row {number + 1}: A cell that starts with a quote doesn't end with one."
        hint = 'Put the whole cell in quotes, and write each quote inside it twice: "a ""b"" c".'
        raise problem("bad-cell", message, Place(file, number + 1), hint) from None
