"""How two games differ: cards in their rules text, tiles as pictures, and the rest as source."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

from rich.cells import cell_len

from cardwright.compiler.excerpts import Excerpt, excerpts
from cardwright.compiler.parse.lexer import BREAKS, lexemes
from cardwright.compiler.pipeline import analyse
from cardwright.compiler.typed.effects import Call
from cardwright.compiler.typed.game import CardRules
from cardwright.compiler.typed.walking import find, words_in
from cardwright.runtime.boards import Listed, pieces_of
from cardwright.runtime.catalogue import Catalogue, catalogue
from cardwright.runtime.game import Game
from cardwright.runtime.listing import CardListing, fields_line
from cardwright.terminal.wrapping import filled, indented

MOST_NAMED = 8


class Prose(NamedTuple):
    """Unlike source and pictures, it is wrapped to fit."""

    text: str
    label: str = ""

    def shown(self, width: int) -> str:
        if not self.label:
            return filled(self.text, 4, width)
        text = filled(self.text, cell_len(self.label) + 6, width).lstrip()
        return f"    {self.label}: {text}".rstrip()


class Change(NamedTuple):
    sign: str  # + added, ~ changed, - removed
    title: str
    lines: Sequence[str | Prose]
    id: str = ""  # of the card or the tile, if it is one

    def shown(self, width: int) -> list[str]:
        return [line.shown(width) if isinstance(line, Prose) else line for line in self.lines]


def changes(
    before: Game, after: Game, options: Mapping[str, Any], lang: str = "en"
) -> Iterator[Change]:
    tr = catalogue(lang)
    was, now = _declarations(before), _declarations(after)
    earlier = [each for key, each in now.items() if key in was]
    edits = [each for key, each in now.items() if key not in was and not _repeats(key, now)]
    dropped = [each for key, each in was.items() if key not in now]
    known = {spec.name for spec in before.definition.options}
    old = {c.id: c for c in before.cards({k: v for k, v in options.items() if k in known}, lang)}
    new = {card.id: card for card in after.cards(options, lang)}
    for id, card in new.items():
        title = f"{card.name} ({id})"
        if id not in old:
            yield Change("+", title, _face(card, after, lang), id)
            continue
        lines: list[str | Prose] = [*_differences(old[id], before, card, after, lang)]
        if lines := lines + [*_behind_text(card, edits, tr)]:
            yield Change("~", title, lines, id)
    for id, card in old.items():
        if id not in new:
            yield Change("-", f"{card.name} ({id})", _face(card, before, lang), id)
    yield from _piece_changes(pieces_of(before), pieces_of(after), tr)
    for edit in edits:
        if edit.subject[0] != "card":
            rewritten = [each for each in dropped if each.subject == edit.subject][:1]
            dropped = [each for each in dropped if each not in rewritten]
            yield _rule_change(edit, [*earlier, *rewritten], after, bool(rewritten), tr)
        earlier.append(edit)
    for gone in (each for each in dropped if each.subject[0] != "card"):
        yield Change("-", " ".join(gone.subject).strip(), [indented(gone.text)])


def _declarations(game: Game) -> dict[tuple[str, ...], Excerpt]:
    """By their words, so that a declaration is the same in another file or another layout."""
    sources = game.sources
    mechanics = {sources.shown_name(file.name) for file in sources.files if file.is_mechanic}
    return {
        tuple(word.text for word in lexemes(each.text) if word.kind not in BREAKS): each
        for each in excerpts(sources)
        if each.statement.place.file not in mechanics
    }


def _repeats(words: tuple[str, ...], declared: Mapping[tuple[str, ...], Excerpt]) -> bool:
    """An imported sheet replaces every card, most with the only thing that it ever was."""
    if words[0] != "replace":
        return False
    subject = declared[words].subject
    return [key for key, each in declared.items() if each.subject == subject] == [words[1:], words]


def _piece_changes(
    old: dict[str, Listed], new: dict[str, Listed], tr: Catalogue
) -> Iterator[Change]:
    for id in new | old:
        title = tr("tile {id}", id=id)
        if id not in old:
            yield Change("+", title, _drawn(new[id], tr), id)
        elif id not in new:
            yield Change("-", title, _drawn(old[id], tr), id)
        elif old[id] != new[id]:
            lines: list[str | Prose] = [
                Prose("", tr("was")),
                *_drawn(old[id], tr),
                Prose("", tr("now")),
                *_drawn(new[id], tr),
            ]
            if old[id][1:] == new[id][1:]:
                lines = [Prose(f"{old[id].copies} → {new[id].copies}", tr("copies"))]
            yield Change("~", title, lines, id)


def _drawn(piece: Listed, tr: Catalogue) -> list[str]:
    notes = [*piece.legend, *([_copies(piece.copies, tr)] if piece.copies > 1 else [])]
    rows = zip_longest(piece.picture, notes, fillvalue="")
    return [f"    {row:{len(piece.picture[0])}}  {note}".rstrip() for row, note in rows]


def _copies(number: int, tr: Catalogue) -> str:
    return tr.count(number, "{n} copy", "{n} copies")


def _face(card: CardListing, game: Game, lang: str) -> list[Prose]:
    kind = next(kind for kind in game.definition.kinds if kind.name == card.kind)
    copies = "" if card.copies == 1 else f", {_copies(card.copies, catalogue(lang))}"
    return [
        Prose(line)
        for line in (fields_line(card, kind, game.book(lang)) + copies, card.text)
        if line
    ]


def _facts(card: CardListing, game: Game, lang: str) -> dict[str, str]:
    book, tr = game.book(lang), catalogue(lang)
    kind = next(kind for kind in game.definition.kinds if kind.name == card.kind)
    facts = {tr("name"): card.name, tr("kind"): book.kind(kind), tr("copies"): str(card.copies)}
    for field in kind.fields:
        facts[book.text(field.label)] = book.show(card.fields[field.name], field.holds, field.unit)
    return facts | {tr("flavour"): card.flavour, tr("picture"): card.picture}


def _differences(
    old: CardListing, before: Game, new: CardListing, after: Game, lang: str
) -> Iterator[Prose]:
    tr = catalogue(lang)
    were, are, none = _facts(old, before, lang), _facts(new, after, lang), tr("none")
    for label in were | are:
        if were.get(label) != are.get(label):
            yield Prose(f"{label}: {were.get(label) or none} → {are.get(label) or none}")
    if old.text != new.text:
        yield Prose(old.text or tr("No text."), tr("was"))
        yield Prose(new.text or tr("No text."), tr("now"))


def _behind_text(card: CardListing, edits: list[Excerpt], tr: Catalogue) -> Iterator[str]:
    """An author's own text can stay the same while the rule under it changes."""
    if any(line.role == "text" for line in card.lines):
        for edit in edits:
            if edit.subject == ("card", card.id):
                yield "    " + tr("Its text is its author's own. The change is:")
                yield indented(edit.text)


def _rule_change(
    edit: Excerpt, earlier: list[Excerpt], after: Game, rewritten: bool, tr: Catalogue
) -> Change:
    what, name = edit.subject
    title, head = f"{what} {name}".strip(), edit.statement.head
    if not rewritten and head not in ("replace", "adjust", "remove", "add"):
        return Change("+", title, [indented(edit.text)])
    was = [e.text for e in earlier if e.subject[0] == what and name in ("", e.subject[1])][-1:]
    if head == "remove":
        return Change("-", title, [*map(indented, was)])
    lines: list[str | Prose] = [
        _quoted(tr("was"), text.removeprefix("replace").lstrip()) for text in was
    ]
    lines.append(_quoted(tr("now"), edit.text.removeprefix("replace").lstrip()))
    if head == "adjust" and not rewritten:  # The rest stays, which "was" and "now" would deny.
        lines = [indented(edit.text)]
    if users := _cards_using(name, after, tr.language):
        more = (
            [tr("{number} more", number=len(users) - MOST_NAMED)] if len(users) > MOST_NAMED else []
        )
        lines.append(Prose(tr("Used by {cards}.", cards=tr.listed([*users[:MOST_NAMED], *more]))))
    return Change("~", title, lines)


def _cards_using(name: str, game: Game, lang: str) -> list[str]:
    def uses(card: CardRules) -> bool:
        verbs = [call.procedure.name for call in find(Call, card.trees())]
        return name in verbs or any(word.name == name for word in words_in(card.trees()))

    users = filter(uses, analyse(game.sources).checked().cards)
    return list(dict.fromkeys(game.book(lang).word(f"card {x.id}", x.name) for x in users))


def _quoted(label: str, source: str) -> str:
    return f"    {label}: {indented(source, ' ' * (cell_len(label) + 6)).lstrip()}"
