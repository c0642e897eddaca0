"""The kinds, units and fields that a sheet's cards need, as the head of a game."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from cardwright.compiler import english
from cardwright.compiler.check import DECLARATIONS, lasting
from cardwright.compiler.check.cards import ABOUT_THE_CARD
from cardwright.compiler.check.vocabulary import GRAMMAR_WORDS
from cardwright.runtime import limits
from cardwright.runtime.errors import printable
from cardwright.spreadsheets import contents
from cardwright.spreadsheets.columns import AFTER_FIELDS, BEFORE_FIELDS
from cardwright.spreadsheets.layouts import FIELD_ROLES, Layout
from cardwright.spreadsheets.roles import ROLES, column_of, role_of
from cardwright.spreadsheets.rows import NO_KIND
from cardwright.spreadsheets.sheet import Cell
from cardwright.spreadsheets.tables import Table
from cardwright.spreadsheets.values import NOTHING, as_id, one_line, quoted

# Words that would mean something else at the start of a line, or that every game has.
RESERVED = {
    *GRAMMAR_WORDS,
    *("best", "game", "extends", "include", "examples", "example", "use", "edition", "every"),
    *("card", "cards", "point", "points", "score", "bonus", "owner", "host", "bindings", "box"),
}
NO_KIND_NAMES = {
    *RESERVED,
    *DECLARATIONS,
    *("replace", "adjust", "remove", "tile", "starter", "everyone", "custom_deck", "zone"),
    *("player", "players", "opponent", "opponents", "number", "truth", "text"),
}
NO_FIELD_NAMES = {*RESERVED, *ABOUT_THE_CARD, *lasting.WORDS, *BEFORE_FIELDS, *AFTER_FIELDS, *ROLES}
# As long as it prints as it was typed. `+1`, `007` and `2.5` stay text.
AMOUNT = re.compile(
    r"(?:(?P<before>[$€£¥] ?)(?=\d))?(?P<number>0|[-−]?[1-9][0-9]{0,9})(?:[.,]00?)?"
    r"(?P<after> ?(?:[%$€£¥]|[A-Za-z]{1,12}))?"
)


@dataclass
class _Field:
    name: str
    label: str
    is_number: bool = True
    cells: list[tuple[str, Cell]] = field(default_factory=list)  # each after its card's kind


class Head:
    """`layouts` say which of the new game's columns each column of the tables is."""

    def __init__(self, tables: Sequence[Table], roles: Sequence[dict[int, str]]) -> None:
        self._kinds: dict[str, tuple[str, str]] = {}  # names and labels, by folded label
        self._fields: dict[str, _Field] = {}
        self._sizes: dict[str, int] = {}  # the number of rows of each kind
        self.layouts = [self._layout(*each) for each in zip(tables, roles, strict=True)]

    def _layout(self, table: Table, roles: dict[int, str]) -> Layout:
        fields = {
            at: self._field(table, at, role)
            for at, role in sorted(roles.items())
            if role in FIELD_ROLES
        }
        for row in table.rows:
            typed = (cell.shown for cell in row if roles[cell.column] == "kind")
            is_named = row[0].sheet and not re.fullmatch(r"[^\W\d]+ ?\d+", row[0].sheet)
            kind = self._kind(one_line(next(typed, row[0].sheet if is_named else NO_KIND)))
            self._sizes[kind] = self._sizes.get(kind, 0) + 1
            for cell in row:
                if cell.column in fields:
                    fields[cell.column].cells.append((kind, cell))
        names = {at: column_of(role) for at, role in sorted(roles.items())}
        return Layout(table, names | {at: each.name for at, each in fields.items()}, guessed=True)

    def _kind(self, label: str) -> str:
        label = label or NO_KIND
        if label.casefold() not in self._kinds:
            name = "plain" if label.casefold() == NO_KIND else _as_name(label)
            name = f"{name}_card" if name in (*NO_KIND_NAMES, "plain") else name
            taken = {each for each, _ in self._kinds.values()}
            self._kinds[label.casefold()] = _unused(name, taken), label
        return self._kinds[label.casefold()][0]

    def _field(self, table: Table, at: int, role: str) -> _Field:
        key, label = table.keys[at], one_line(table.titles[at].text.replace("_", " "))
        if key.casefold() not in self._fields or key.casefold() in self._within(table, at):
            name = _as_name((label or key).replace("#", " number "))
            name = f"card_{name}" if name in NO_FIELD_NAMES else name
            name = _unused(name, {each.name for each in self._fields.values()})
            self._fields[_unused(key.casefold(), self._fields)] = made = _Field(name, label)
        else:
            made = self._fields[key.casefold()]
        made.is_number &= role == "number"
        return made

    @staticmethod
    def _within(table: Table, at: int) -> set[str]:
        return {key.casefold() for other, key in table.keys.items() if other < at}

    def text(self, id: str, name: str) -> str:
        lines = [
            f"game {id} {quoted(name)} {{",
            "  players 2..4",
            f"  columns {self._columns()}",
            "}",
            "",
        ]
        for kind, label in self._kinds.values():
            lines.append(f"kind {kind} {quoted(printable(label))}")
        lines += [""] if self._fields else []
        for each in self._fields.values():
            lines += self._declared(each)
        return "\n".join(lines) + "\n"

    def _columns(self) -> str:
        said: dict[str, str] = {}
        for layout in self.layouts:
            for at, name in layout.names.items():
                key, role = layout.table.keys[at], role_of(name)
                said[key if said.get(key, role) == role else f"{layout.table.name}!{key}"] = role
        return " ".join(quoted(printable(f"{key}={role}")) for key, role in said.items())

    def _declared(self, field: _Field) -> list[str]:
        label = quoted(printable(field.label))
        start = f"field {field.name} of"
        if contents.are_truths([cell.shown for _, cell in field.cells]):
            return [f"{start} card: truth = no {label}"]
        given = [(kind, cell) for kind, cell in field.cells if cell.text.casefold() not in NOTHING]
        amounts = [found for _, cell in given if (found := AMOUNT.fullmatch(cell.shown))]
        forms = {f"{each['before'] or ''}{{}}{each['after'] or ''}" for each in amounts}
        numbers = [int(each["number"].replace("−", "-")) for each in amounts]
        kinds = dict.fromkeys(kind for kind, _ in given)
        has_blanks = len(given) < sum(self._sizes[kind] for kind in kinds)
        # A default is not printed. So 0 can be one only if no card says 0, and a blank needs one.
        if (
            not field.is_number
            or len(amounts) < len(given)
            or len(forms) != 1
            or max(map(abs, numbers)) > limits.NUMBER
            or (0 in numbers and has_blanks)
            or any(_is_rounded(cell, n) for (_, cell), n in zip(given, numbers, strict=True))
        ):
            return [f"{start} card: text {label}"]
        [form] = forms
        unit = "number" if form == "{}" else _unused(f"{field.name}_unit", self._sizes)
        lines = [] if form == "{}" else [f"unit {unit} {quoted(form)}"]
        label += f" {label}" if english.singular(field.name) != field.name else ""
        if 0 not in numbers:
            return [*lines, f"{start} card: {unit} = 0 {label}"]
        subject = "card" if len(kinds) == len(self._sizes) else " or ".join(kinds)
        subject = f"({subject})" if " " in subject else subject
        return [*lines, f"{start} {subject}: {unit} {label}"]


def _is_rounded(cell: Cell, number: int) -> bool:
    return bool(cell.styled) and cell.text.rstrip("%") != str(number)


def _as_name(label: str) -> str:
    return as_id(label.lower()[:40]).rstrip("_")


def _unused(name: str, taken: Collection[str]) -> str:
    numbered = (f"{name}_{number}" for number in range(2, len(taken) + 3))
    return next(each for each in (name, *numbered) if each not in taken) if name in taken else name
