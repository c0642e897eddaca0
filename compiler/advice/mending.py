"""Rewrites one line by a list of habits."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from cardwright.compiler.advice.habits import Habit

LONGEST_LINE = 300
QUOTED = re.compile(r'"(?:\\.|[^"\\])*"|[“„”][^“”"]*[“”"]|#.*')
HIDDEN = "\0"


class Mend(NamedTuple):
    line: str
    message: str  # about the first habit found, which stands at `start`
    start: int
    length: int


def mend(line: str, habits: Sequence[Habit]) -> Mend | None:
    """The line without any habit. Quoted text and comments stay as they are."""
    if len(line) > LONGEST_LINE:
        return None
    quoted = QUOTED.findall(line)
    masked = code = QUOTED.sub(lambda found: HIDDEN * len(found[0]), line)
    first: Mend | None = None
    for habit in habits:
        changed = re.sub(habit.pattern, habit.meant, code)
        if changed != code and first is None:
            first = Mend("", habit.message, *_difference(masked, changed))
        code = changed
    if first is None:
        return None
    for text in quoted:
        code = code.replace(HIDDEN * len(text), text, 1)
    return first._replace(line=code)


def _difference(before: str, after: str) -> tuple[int, int]:
    """The start and length of the whole words that a change touches."""
    old, new = (re.findall(r"\w+|\W", text) for text in (before, after))
    same = [a == b for a, b in zip(old, new, strict=False)]
    head = same.index(False) if False in same else len(same)
    tail = 0
    while tail < min(len(old), len(new)) - head and old[-1 - tail] == new[-1 - tail]:
        tail += 1
    start, touched = len("".join(old[:head])), "".join(old[head : len(old) - tail])
    if not touched.strip():  # something was put in: mark the word after it
        touched = re.findall(r"\s*(?:\w+|\S)?", before[start:])[0]
    return start + len(touched) - len(touched.lstrip()), max(1, len(touched.strip()))
