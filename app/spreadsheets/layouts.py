"""Which of a game's columns each column of a sheet is."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from difflib import get_close_matches

from cardwright.compiler.typed.game import GameRules
from cardwright.runtime.errors import Diagnostic, Place, did_you_mean, listed, printable, problem
from cardwright.spreadsheets.columns import WORDING, Columns, plain
from cardwright.spreadsheets.csv_file import OPENING_LINES
from cardwright.spreadsheets.opening import SheetFile
from cardwright.spreadsheets.pictures import Pictures
from cardwright.spreadsheets.roles import (
    ROLES,
    Guess,
    chosen_roles,
    column_of,
    role_called,
    role_of,
)
from cardwright.spreadsheets.sheet import Cell
from cardwright.spreadsheets.tables import Table, find_tables, require_within_limits, table_under

COMMENT = "comment"
FIELD_ROLES = ("number", "other")
ONLY_A_NOTE = "If it is only a note, start its title with `#`."


@dataclass(frozen=True)
class Layout:
    table: Table
    names: dict[int, str]  # by column. One that is not here has no title, and must be empty
    guessed: bool = False  # its titles are a designer's own, so it is read as people type


class LayoutFinder:
    def __init__(self, file: SheetFile, game: GameRules, columns: Columns) -> None:
        self.file, self.game, self.columns = file, game, columns
        self.warnings: list[Diagnostic] = []
        self._flags = file.reading.columns

    def find(self) -> list[Layout]:
        if self.game.columns:
            return self._as_remembered()
        if tables := list(self._titled_tables()):
            require_within_limits(tables, self.file.name)
            pairs = zip(tables, self._chosen(tables), strict=True)
            return [Layout(table, self._completed(table, names)) for table, names in pairs]
        self.warnings.clear()
        return self._guessed()

    def _titled_tables(self) -> Iterator[Table]:
        """Those whose titles the game knows."""
        said = {title.casefold(): self._called(role) for title, role in self._flags}

        def fit(titles: list[str]) -> int:
            names = {said.get(t.strip().casefold()) or self.columns.named(t) for t in titles}
            return len(names - {None}) if names & {"id", "name"} else 0

        for sheet in self.file.sheets(fit):
            fits = [fit([cell.text for cell in row]) for row in sheet.rows[:OPENING_LINES]]
            if any(fits):
                header, *rows = sheet.rows[fits.index(max(fits)) :]
                if (table := table_under(sheet.name, header, rows)).rows:
                    yield table
            elif sheet.rows and sheet.rows[0][0].sheet:
                message = "No column of this sheet is called `name` or `id`, so it is left out."
                self._warn(sheet.rows[0][0], "no-header", message, "Hide a sheet without cards.")

    def _as_remembered(self) -> list[Layout]:
        """The game was made from a sheet, and says what that sheet's columns were."""
        said, layouts = self.game.columns, []
        titles = [key for key in said if not re.fullmatch("column [A-Z]+", key)]
        tables = find_tables(self.file, [*titles, *dict(self._flags)], self.warnings)
        for table, chosen in zip(tables, self._chosen(tables), strict=True):
            is_export = WORDING in table.keys.values() and WORDING not in said
            names = dict(chosen)
            for at, key in {} if is_export else table.keys.items():
                role = said.get(f"{table.name}!{key}") or said.get(key)
                if role and at not in chosen and (name := self._known(role)) not in chosen.values():
                    names[at] = name
            names = self._completed(table, names)
            was_named = [key for key, role in said.items() if role == "name"]
            if not {"name", "id"} & {*names.values()} and len(tables) == 1 and was_named:
                message = f"`{self.file.name}` has no column `{was_named[0]}`, for the names."
                hint = 'Say which holds them now, with --column "TITLE=name".'
                raise problem("no-header", message, Place(self.file.name), hint)
            layouts.append(Layout(table, names, guessed=True))
        return layouts

    def _guessed(self) -> list[Layout]:
        pictures, layouts = Pictures([self.file.reading.path.parent]), []
        tables = find_tables(self.file, dict(self._flags), self.warnings)
        for table, chosen in zip(tables, self._chosen(tables), strict=True):
            names = self._by_title(table, chosen)
            given = {at: role_of(name) for at, name in names.items()}
            roles = Guess(table, given, lambda typed: bool(pictures.find(typed))).roles
            names |= {
                at: self._known(role)
                for at, role in roles.items()
                if at not in names and role not in FIELD_ROLES
            }
            if not (table.has_titles or chosen) or not {"name", "id", "text"} & {*names.values()}:
                message = f"`{self.file.name}` has no cards under a column called `name` or `id`."
                hint = 'Put a row of titles above the cards, or add --column "TITLE=name".'
                raise problem("no-header", message, Place(self.file.name), hint)
            layouts.append(Layout(table, self._completed(table, names), guessed=True))
        return layouts

    def _called(self, typed: str) -> str | None:
        if typed in self.columns.names:
            return typed
        role = typed if typed in ROLES else self.columns.named(typed) or role_called(typed)
        return role and column_of(role)

    def _known(self, role: str) -> str:
        if (name := self._called(role)) is None or name in FIELD_ROLES and name != role:
            message = f"`columns` names `{role}`, which is no role and no field of the game."
            hint = did_you_mean(role, self.columns.names, "Change it, or declare the field.")
            raise problem("unknown-column", message, self.game.place, hint)
        return name

    def _chosen(self, tables: list[Table]) -> list[dict[int, str]]:
        known = [*self.columns.names[:-1], COMMENT]
        chosen = chosen_roles(tables, self._flags, self._called, known)
        for table, names in zip(tables, chosen, strict=True):
            for at in [at for at, name in names.items() if name not in known]:
                title = table.titles[at]
                if not (field := self.columns.titled_field(title.text)):
                    hint = f"Name one of {listed(known, 'or')}."
                    raise title.error(
                        f"The game has no field `{title.text}`.", hint, "unknown-column"
                    )
                names[at] = field
        return chosen

    def _by_title(self, table: Table, given: Mapping[int, str]) -> dict[int, str]:
        names, exact = dict(given), set(map(plain, self.columns.names))
        # Beside a `text` column, a `description` is only a note.
        for at, cell in sorted(
            table.titles.items(), key=lambda each: plain(each[1].text) not in exact
        ):
            name = None if at in given else self.columns.named(cell.text)
            first = next((other for other in names if names[other] == name), None)
            if first is None:
                names |= {at: name} if name else {}
            elif first not in given and plain(table.titles[first].text) == plain(cell.text):
                message = f"Column {table.titles[first].letters} is called `{name}` too."
                raise cell.error(message, "Rename or remove one of them.", "duplicate")
        return names

    def _completed(self, table: Table, given: Mapping[int, str]) -> dict[int, str]:
        """With the columns that their titles name. The others become comments."""
        names = self._by_title(table, given)
        lacking = {plain(name): name for name in self.columns.names if name not in names.values()}
        for at, cell in table.titles.items():
            if at in names or not cell.text:
                continue
            names[at] = COMMENT
            if cell.text.startswith("#"):
                continue
            if near := get_close_matches(plain(cell.text), lacking, n=1, cutoff=0.8):
                hint = f"Did you mean `{lacking[near[0]]}`? {ONLY_A_NOTE}"
                raise cell.error(f"The game has no field `{cell.text}`.", hint, "unknown-column")
            message = f"The game has no field `{cell.text}`, so this column becomes comments."
            hint = (
                f"The columns are {listed(self.columns.names[:-1])}. "
                f'To take it for one, add --column "{cell.text}=ROLE". {ONLY_A_NOTE}'
            )
            self._warn(cell, "unknown-column", message, hint)
        return dict(sorted(names.items()))

    def _warn(self, cell: Cell, code: str, message: str, hint: str) -> None:
        self.warnings.append(cell.diagnostic(code, message, hint, "warning"))


def account(layouts: list[Layout], headings: Mapping[tuple[int, int], str] | None = None) -> str:
    """What was taken for what. `headings` are other words for some, by layout and column."""
    lines = []
    for number, layout in enumerate(layouts):
        taken: dict[str, list[str]] = {}
        for at, name in layout.names.items():
            heading = (headings or {}).get((number, at), role_of(name))
            taken.setdefault(heading, []).append(layout.table.keys[at])
        if COMMENT in taken:
            taken[COMMENT] = [", ".join(taken.pop(COMMENT)) + " (not printed)"]
        if "id" in taken:
            taken["id"][-1] += " (not printed)"
        if not {"name", "id"} & taken.keys():
            taken = {"name": ["no column, so the cards are numbered"], **taken}
        width = max(map(len, taken))
        lines += [f"Sheet `{layout.table.name}`:"] if layouts[1:] else []
        lines += [f"  {role:{width}}  {', '.join(keys)}" for role, keys in taken.items()]
    return "\n".join([*map(printable, lines), 'To change that, add --column "TITLE=ROLE".'])
