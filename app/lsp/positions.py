"""Between the compiler's places, in tidied text, and the editor's, in its own text and units."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from lsprotocol import types

from cardwright.runtime.errors import Place
from cardwright.runtime.files.text import tidy


@dataclass(frozen=True)
class Cursor:
    line: int  # from 1
    above: str  # the lines before its own
    left: str
    right: str


class Positions:
    def __init__(self, text: str | None, units: Callable[[str], int]) -> None:
        """`text` is None for a file that isn't open. `units` measures text as the editor does."""
        self.lines = [] if text is None else re.split(r"\r\n?|\n", text)
        self.units = units

    def range(self, place: Place) -> types.Range:
        row = place.line - 1
        line = self.lines[row] if row < len(self.lines) else place.text
        start = place.column - 1
        return types.Range(
            types.Position(row, self._character(line, start)),
            types.Position(row, self._character(line, start + place.length)),
        )

    def whole_lines(self, first: int, last: int) -> types.Range:
        end = self.units(self.lines[last - 1])
        return types.Range(types.Position(first - 1, 0), types.Position(last - 1, end))

    def cursor(self, position: types.Position) -> Cursor:
        line = self.lines[position.line] if position.line < len(self.lines) else ""
        at = counted = 0
        while at < len(line) and counted < position.character:
            counted += self.units(line[at])
            at += 1
        above = "".join(f"{each}\n" for each in self.lines[: position.line])
        return Cursor(position.line + 1, tidy(above), tidy(line[:at]), tidy(line[at:]))

    def _character(self, line: str, column: int) -> int:
        # Tidying joins an accent to its letter and drops what has no width.
        end = column
        while end < len(line) and len(tidy(line[: end + 1])) <= column:
            end += 1
        return self.units(line[:end])
