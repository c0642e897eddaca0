"""Works out what each column of a table is for, from its title and then from its contents."""

from collections.abc import Callable, Collection, Mapping, Sequence

from cardwright.runtime.errors import Place, did_you_mean, listed, problem
from cardwright.spreadsheets import contents
from cardwright.spreadsheets.columns import WORDING
from cardwright.spreadsheets.tables import Table
from cardwright.spreadsheets.titles import LIKELY, PERHAPS, SURE, claims, stem
from cardwright.spreadsheets.values import as_id

ROLES = ("name", "count", "text", "flavour", "kind", "picture", "id", "number", "other", "comment")
SINGLE = ("name", "count", "kind", "picture", "id")
MOST_AMOUNT = 60  # an `Amount` of 500 is money
SPELLINGS = {"ignore": "comment", "skip": "comment", "field": "other"}


def role_called(typed: str) -> str | None:
    """`Flavor` and `rules text` name roles too."""
    if (key := stem(typed)) in (*ROLES, *SPELLINGS):
        return SPELLINGS.get(key, key)
    return next((role for role, sure in claims(typed).items() if sure == SURE), None)


def role_of(column: str) -> str:
    """Roles and a game's columns have the same names, but for this one."""
    return "count" if column == "copies" else column


def column_of(role: str) -> str:
    return "copies" if role == "count" else role


def chosen_roles(
    tables: Sequence[Table],
    columns: Sequence[tuple[str, str]],
    called: Callable[[str], str | None],
    known: Collection[str],
) -> list[dict[int, str]]:
    """For each table, the columns that `--column` names by their titles or letters."""
    chosen: list[dict[int, str]] = [{} for _ in tables]
    place = Place(tables[0].rows[0][0].file)
    for title, typed in columns:
        if not (role := called(typed)):
            roles = f"The roles are {listed([f'`{each}`' for each in known])}."
            hint = did_you_mean(typed, known, roles)
            raise problem("unknown-column", f"A column cannot be `{typed}`.", place, hint)
        found = _columns_called(title, tables)
        if not found:
            keys = list(dict.fromkeys(key for table in tables for key in table.keys.values()))
            hint = did_you_mean(title, keys, f"It has {listed([f'`{key}`' for key in keys])}.")
            raise problem("unknown-column", f"The sheet has no column `{title}`.", place, hint)
        for number, at in found:
            chosen[number][at] = role
    for table, roles_of in zip(tables, chosen, strict=True):
        for role in SINGLE:
            if len(same := [at for at in roles_of if roles_of[at] == role]) > 1:
                message = f"Column {table.titles[same[0]].letters} is the {role} too."
                raise table.titles[same[1]].error(message, "Choose one of them.", "duplicate")
    return chosen


def _columns_called(title: str, tables: Sequence[Table]) -> list[tuple[int, int]]:
    names = [
        (number, at, (table.keys[at], cell.text.casefold(), cell.letters.casefold()))
        for number, table in enumerate(tables)
        for at, cell in table.titles.items()
    ]
    for way, typed in enumerate((title, title.casefold(), title.casefold())):
        if found := [(number, at) for number, at, ways in names if ways[way] == typed]:
            return found
    return []


class Guess:
    """`roles` has a role for every column. `exists` says whether there is such a picture."""

    def __init__(self, table: Table, given: Mapping[int, str], exists: Callable[[str], bool]):
        self.table, self.roles, self._exists = table, dict(given), exists
        self._texts = {at: [cell.shown for cell in cells] for at, cells in table.cells.items()}
        self._different = len({tuple((c.column, c.text) for c in row) for row in table.rows})
        self._settle_export()
        for sureness in (SURE, LIKELY, PERHAPS):
            for role in ("comment", "picture", "id", "name", "count", "kind", "flavour", "text"):
                self._by_title(role, sureness)
        self._by_contents()
        for at in self._free():
            texts = self._texts[at]
            # A second picture has no place on the card, and its file's name would be no use.
            is_file = contents.mostly(lambda t: contents.is_picture(t) or "://" in t, texts)
            is_number = contents.are_numbers(texts)
            self.roles[at] = "comment" if is_file else "number" if is_number else "other"

    def _free(self) -> list[int]:
        return [at for at in self.table.titles if at not in self.roles]

    def _lacks(self, role: str) -> bool:
        return role not in self.roles.values()

    def _take(self, role: str, columns: Sequence[int]) -> None:
        if self._lacks(role) and columns:
            self.roles[columns[0]] = role

    def _settle_export(self) -> None:
        """Without their game, exported rules mean nothing. Their wording does."""
        titles = {cell.text: at for at, cell in self.table.titles.items()}
        if WORDING in titles:
            self.roles.setdefault(titles[WORDING], "text")
            for title in {"rules", "text", "examples", "like"} & titles.keys():
                self.roles.setdefault(titles[title], "comment")

    def _by_title(self, role: str, sureness: int) -> None:
        titles = {at: self.table.titles[at].text for at in self._free()}
        found = [
            at
            for at, title in titles.items()
            if claims(title).get(role) == sureness and self._could_be(role, at, sureness)
        ]
        found = [at for at in found if self._texts[at]] or (found if sureness == SURE else [])
        if role == "comment":
            self.roles |= dict.fromkeys(found, role)
        elif role != "text":
            self._take(role, found)
        elif not self._lacks("text"):
            described = ("description", "desc", "beschreibung")
            self._take("flavour", [at for at in found if stem(titles[at]) in described])
        elif len({stem(titles[at]) for at in found}) == 1 and not self._are_versions(found):
            self.roles |= dict.fromkeys(found, role)  # `Ability 1` and `Ability 2`
        elif sureness > PERHAPS:
            self._take(role, found)
        else:  # `Day effect` and `Night effect` need their titles
            self.roles |= dict.fromkeys(found, "other")

    def _are_versions(self, columns: list[int]) -> bool:
        """As `Text (old)` and `Text (new)` are."""
        return len(columns) > 1 and any("(" in self.table.titles[at].text for at in columns)

    def _could_be(self, role: str, at: int, sureness: int) -> bool:
        texts = self._texts[at]
        match role:
            case "count" if sureness == SURE:  # a slip in one cell is an error, not another role
                return contents.are_counts(texts, 0) or any(map(str.isdigit, "".join(texts)))
            case "count":
                return contents.are_counts(texts, MOST_AMOUNT)
            case "picture" if sureness == SURE:
                return self._are_pictures(at) or not contents.mostly(_is_no_file_name, texts)
            case "picture":
                return self._are_pictures(at)
            case "id":
                rows = {tuple((c.column, c.text) for c in row) for row in self.table.rows}
                ids = [as_id(text) for row in rows for column, text in row if column == at]
                return len(set(ids)) == len(ids)
            case "kind":
                return not contents.are_numbers(texts) and not contents.mostly(_is_no_word, texts)
            case "name" if sureness == PERHAPS:
                return self._tells_apart(at)
            case "name":
                return sureness == SURE or not contents.mostly(contents.is_sentence, texts)
            case "text" | "flavour":
                return not contents.are_numbers(texts) and not contents.are_truths(texts)
        return True

    def _are_pictures(self, at: int) -> bool:
        texts = self._texts[at][:20]
        return contents.mostly(contents.is_picture, texts) or any(map(self._exists, texts))

    def _tells_apart(self, at: int) -> bool:
        return len(set(self._texts[at])) > 0.6 * self._different

    def _by_contents(self) -> None:
        texts, rows = self._texts, len(self.table.rows)
        self._take(
            "picture", [a for a in self._free() if contents.mostly(contents.is_picture, texts[a])]
        )
        prose = [at for at in self._free() if contents.mostly(contents.is_sentence, texts[at])]
        if len(prose) == 1 or not self.table.has_titles:  # several keep their titles
            self._take("text", prose)
        # What follows the text, as an answer follows its question, is no name.
        text_at = min((at for at, role in self.roles.items() if role == "text"), default=None)
        short = [at for at in self._free() if at not in prose and 2 * len(texts[at]) > rows]
        words = [
            at
            for at in short
            if not contents.mostly(contents.is_number, texts[at])
            and not contents.are_truths(texts[at])
        ]
        before = [at for at in words if text_at is None or at < text_at]
        self._take("name", [at for at in before if self._tells_apart(at)])
        few = [
            at
            for at in words
            if at not in self.roles
            and len(texts[at]) == rows
            and 2 <= len(set(texts[at])) <= min(12, self._different / 2)
            and not any(map(_is_no_word, texts[at]))
        ]
        if text_at is None and not prose:  # playing cards are named by their ranks
            self._take("name", [at for at in short if at not in (*self.roles, *few[:1])] or few)
        self._take("kind", [at for at in few if at not in self.roles])
        named = [at for at in words if at not in self.roles]
        self._take("picture", [at for at in named if contents.mostly(self._exists, texts[at][:20])])


def _is_no_word(text: str) -> bool:
    return not text[:1].isalpha() or contents.is_sentence(text) and len(text) > 40


def _is_no_file_name(text: str) -> bool:
    """An emoji is printed as it is, and so is a description."""
    return not any(map(str.isalnum, text)) or (contents.is_sentence(text) and " " in text)
