"""The plain-text forms of a list of cards."""

import re
from collections.abc import Sequence

from cardwright.printing.cards import PrintedCard
from cardwright.printing.selection import Selection, cell, known_column
from cardwright.printing.text.paragraph import Paragraph
from cardwright.runtime.errors import printable
from cardwright.runtime.files.csv_text import csv_bytes

STARS = {"bold": "**", "italic": "*", "bold_italic": "***"}


def as_csv(cards: list[PrintedCard], every: Sequence[PrintedCard], wanted: Selection) -> bytes:
    fields = dict.fromkeys(field for card in cards for field in card.fields)
    usual = list(dict.fromkeys(["id", "name", "kind", *fields, "copies", "text"]))
    names = [known_column(name, every, "list") for name in wanted.columns] or usual
    return csv_bytes([names, *([_csv_cell(cell(card, name)) for name in names] for card in cards)])


def markdown(text: object) -> str:
    """Plain text, escaped; or paragraphs, with their emphasis, on one line of a table."""
    if not (isinstance(text, list) and all(isinstance(each, Paragraph) for each in text)):
        return escaped(str(text).strip())
    return "<br>".join("".join(starred(x.text, x.font) for x in each.spans) for each in text)


def starred(text: str, font: str) -> str:
    stars, words = STARS.get(font, ""), text.strip()
    before, _, after = text.partition(words) if words else (text, "", "")
    return f"{before}{stars}{escaped(words)}{stars}{after}" if words else before


def escaped(text: str) -> str:
    one_line = printable(" ".join(text.split()))
    return re.sub(r"[\\`*_\[\]<>|&#~$]|(?<=\w):(?=//)|(?<=www)\.", r"\\\g<0>", one_line)


def _csv_cell(value: object) -> object:
    if value is None or isinstance(value, bool):
        return {None: "", True: "yes", False: "no"}[value]
    if isinstance(value, int):
        return value
    text = ", ".join(map(str, value)) if isinstance(value, tuple) else str(value)
    return "\n".join(map(printable, text.split("\n")))
