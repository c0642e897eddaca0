"""Turns an error that comes of writing plain English into the line that was meant.

A mended line is offered only after the compiler has tried it.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardwright.compiler.advice.game_habits import GameWords, habits_of
from cardwright.compiler.advice.habits import IN_ANY_GAME
from cardwright.compiler.advice.mending import Mend, mend
from cardwright.runtime.errors import Diagnostic
from cardwright.runtime.files.sources import Sources

# These are about one word, so they can be left in a line whose shape is now right.
ABOUT_A_WORD = ("unknown-name", "missing-subject", "unknown-verb")
MOST_MENDS = 100


class FileLine(NamedTuple):
    file: str
    line: int


def advise(
    errors: Sequence[Diagnostic],
    sources: Sources,
    errors_of: Callable[[Sources], Sequence[Diagnostic]],
) -> list[Diagnostic]:
    words = GameWords("\n".join(file.text for file in sources.files))
    habits = (*IN_ANY_GAME, *habits_of(words))
    mends = {
        _line_of(error): found
        for error in errors[:MOST_MENDS]
        if error.place and (found := mend(error.place.text, habits))
    }
    left = errors_of(_mended(sources, mends)) if mends else errors
    # A line that still doesn't parse would keep the others from being checked.
    if spoilt := {_line_of(each) for each in left if each.code == "syntax"} & set(mends):
        mends = {line: found for line, found in mends.items() if line not in spoilt}
        left = errors_of(_mended(sources, mends)) if mends else errors
    advised = []
    for error in errors:
        line = _line_of(error)
        remaining = [each for each in left if _line_of(each) == line]
        helps = line in mends and error.code != "unclosed" and _is_progress(error, remaining)
        if helps:
            advised.append(_explained(error, mends[line]))
        elif error in left or any(_line_of(each) in mends for each in left):
            advised.append(error)  # or else it only followed from a line that is now mended
    return advised or list(errors)


def _line_of(error: Diagnostic) -> FileLine:
    return FileLine(error.place.file, error.place.line) if error.place else FileLine("", 0)


def _mended(sources: Sources, mends: dict[FileLine, Mend]) -> Sources:
    files = []
    for file in sources.files:
        lines, name = file.text.split("\n"), sources.shown_name(file.name)
        for where, found in mends.items():
            if where.file == name:
                lines[where.line - 1] = found.line
        files.append(file._replace(text="\n".join(lines)))
    return replace(sources, files=tuple(files))


def _is_progress(error: Diagnostic, remaining: list[Diagnostic]) -> bool:
    return all(each.code in ABOUT_A_WORD and each.message != error.message for each in remaining)


def _explained(error: Diagnostic, found: Mend) -> Diagnostic:
    assert error.place is not None
    place = error.place._replace(column=found.start + 1, length=found.length)
    code = "syntax" if error.code == "syntax" else "phrasing"
    return Diagnostic(code, found.message, place, f"Write: {found.line.strip()}")
