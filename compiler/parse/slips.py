"""Says in plain words why a text doesn't parse."""

import re
from collections.abc import Callable

from lark import UnexpectedInput

from cardwright.runtime.errors import Diagnostic, Place

PAIRS = {"{": "}", "(": ")", "[": "]"}
# What stands at the slip, what is wrong with it, and the fix.
HABITS = (
    (r'["“„”][^"“”]*$', "This text has no closing quote.", 'End it with " on the same line.'),
    (r"['‘’]s\b", "`'s` is not part of the language.", "Write `production of host`."),
    (r"['‘’‚«»`]", "Text goes between double quotes.", 'Write it as "like this".'),
    (r"\.[0-9]", "Numbers are whole.", "For half of something, write `/ 2`."),
    (r"\.[^\W\d]", "A dot doesn't join words here.", "Write `production of host`."),
    (r"\.", "A line doesn't end with a full stop.", "Remove it."),
    (r"==?", "`=` cannot stand here.", "To compare, write `is`. To change, write `set … to …`."),
    (r"!=|≠", "`!=` is not part of the language.", "Write `is not`."),
    (r"&", "`&` is not part of the language.", "Write `and`."),
    (r"\|", "`|` is not part of the language.", "Write `or`."),
    (r"/", "`/` cannot stand here.", "A comment starts with `#`."),
    (r"%", "There are no percentages.", "Write `1 per 10 money`, or divide with `/`."),
    (r"[0-9]", "A number cannot stand here.", "Put a comma or a new line between two settings."),
)


def describe_slip(
    error: UnexpectedInput, text: str, place_at: Callable[[int, int, int], Place]
) -> Diagnostic:
    token = getattr(error, "token", None)
    at_end = token is not None and token.type == "$END"
    position = len(text) if at_end else error.pos_in_stream or 0
    found = "" if at_end else str(token or text[position])

    def place(index: int, length: int = 1) -> Place:
        line_start = text.rfind("\n", 0, index) + 1
        return place_at(text.count("\n", 0, index) + 1, index - line_start + 1, length)

    still_open = _open_brackets(text[:position])
    if still_open and found in ("", "}", ")", "]", "\n"):
        bracket = text[still_open[-1]]
        if found != PAIRS[bracket] and (found, bracket) != ("\n", "{"):
            hint = f"Add `{PAIRS[bracket]}` where it should end."
            return Diagnostic(
                "unclosed", f"This `{bracket}` is never closed.", place(still_open[-1]), hint
            )
    if found in PAIRS.values() and not still_open:
        return Diagnostic(
            "syntax", f"This `{found}` closes nothing.", place(position), "Remove it."
        )
    before = text[:position].rstrip()
    last = re.search(r"(\w+|\S)?$", before[-80:])
    previous = last[0] if last else ""
    if found in ("", "\n", ",", ";", "}", ")", "]", "{"):
        message = f"Something is missing after `{previous}`."
        where = place(len(before) - len(previous), len(previous))
        return Diagnostic(
            "syntax", message, where, "Add the number or the words that belong there."
        )
    rest = text[position:].split("\n", 1)[0]
    for pattern, message, hint in HABITS:
        if re.match(pattern, rest):
            return Diagnostic("syntax", message, place(position, len(found)), hint)
    if not text[:position].rsplit("\n", 1)[-1].strip():
        message, hint = f"A line cannot start with `{found}`.", "Start it with a word."
    else:
        message = f"`{found}` cannot follow `{previous}`."
        hint = "Put a comma or a new line between two settings, and names in double quotes."
    return Diagnostic("syntax", message, place(position, len(found)), hint)


def _open_brackets(text: str) -> list[int]:
    still_open: list[int] = []
    for found in re.finditer(r'"(?:\\.|[^"\\\n])*"|#.*|[{}()\[\]]', text):
        if found[0] in PAIRS:
            still_open.append(found.start())
        elif found[0] in PAIRS.values() and still_open:
            still_open.pop()
    return still_open
