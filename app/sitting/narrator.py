"""One seat's story of the game: the log, and why values changed."""

from itertools import takewhile
from typing import NamedTuple

from cardwright.runtime.card import Card
from cardwright.runtime.catalogue import later
from cardwright.runtime.phrasebook import Book
from cardwright.runtime.readings import Reading
from cardwright.runtime.view import View

RECAP = 12  # the lines told again to someone who joins a game under way
LONGEST_QUOTE = 70  # of a score line given as a reason


class Line(NamedTuple):
    text: str
    is_note: bool = False  # it explains the line before


Subject = Card | int | None


class Narrator:
    def __init__(self, view: View, recap: int | None = RECAP) -> None:
        self.lines = [Line(text) for text in view.log()]
        self._logged = len(self.lines)
        self._told = 0 if recap is None else max(0, len(self.lines) - recap)
        self._view, self._values = view, _values(view)

    def follow(self, view: View) -> None:
        """Takes in what has happened since the last view."""
        entries = view.log(self._logged)
        self._logged += len(entries)
        notes: dict[int, list[Line]] = {}
        views, before = (self._view, view), self._values
        self._view, self._values = view, _values(view)
        for (about, name), now in () if self._values is before else self._values.items():
            then = before.get((about, name))
            if then and then.value != now.value and (why := _why(about, then, now, views)):
                change = f"{label_of(now, view.book)} {then.text} -> {now.text}"
                note = Line(f"{_name(about, view.book)}: {change} ({why})", is_note=True)
                notes.setdefault(_place(entries, about, then, now, view.book), []).append(note)
        self.lines += notes.get(-1, [])
        for at, entry in enumerate(entries):
            self.lines += [Line(entry), *notes.get(at, [])]

    def jump(self, view: View) -> None:
        """Goes to an earlier or a far later view of the same game. The notes up to there stay."""
        entries = view.log()
        starts = [at for at, line in enumerate(self.lines) if not line.is_note]
        pairs = zip(starts, entries, strict=False)
        kept = sum(1 for _ in takewhile(lambda pair: self.lines[pair[0]].text == pair[1], pairs))
        self.lines[[*starts, len(self.lines)][kept] :] = map(Line, entries[kept:])
        self._logged, self._view, self._values = len(entries), view, _values(view)

    def news(self) -> list[Line]:
        """The lines not yet told."""
        fresh, self._told = self.lines[self._told :], len(self.lines)
        return fresh


def label_of(reading: Reading, book: Book) -> str:
    return book.tr("points") if reading.name == "points" else reading.label


def has_score_to_watch(view: View, card: Card) -> bool:
    return any(
        line.role in ("score", "bonus") and not line.fixed for line in view.listing(card).lines
    )


def _values(view: View) -> dict[tuple[Subject, str], Reading]:
    def read() -> dict[tuple[Subject, str], Reading]:
        cards = [card for zone in view.zones() if zone.spec.in_play for card in zone.cards if card]
        subjects: list[Subject] = [None, *range(view.players), *(c for c in cards if not c.board)]
        return {
            (about, reading.name): reading
            for about in subjects
            for reading in view.values(about)
            if reading.value is not None
        }

    return view.kept("values to tell", read)


def _scores(view: View, about: Card, reading: Reading) -> list[tuple[str, int]]:
    """For a card's points, what each of its lines gives."""
    is_scored = reading.name == "points" and has_score_to_watch(view, about)
    return view.score_lines(about) if is_scored else []


def _why(about: Subject, then: Reading, now: Reading, views: tuple[View, View]) -> str:
    was, is_now = then.changed_by, now.changed_by
    came = [name for name in is_now if name not in was]
    went = [name for name in was if name not in is_now]
    tr = views[1].book.tr
    changes = ((later("by {cards}"), came), (later("no longer by {cards}"), went))
    reasons = [tr(words, cards=tr.listed(names)) for words, names in changes if names]
    if reasons:
        return "; ".join(reasons)
    if isinstance(about, Card):
        pairs = zip(*(_scores(view, about, now) for view in views), strict=False)
        lines = "; ".join(text for (_, old), (text, new) in pairs if old != new)
        if 0 < len(lines) <= LONGEST_QUOTE:
            return lines
        return tr("by {cards}", cards=tr.listed([tr("its own text"), *is_now], "or"))
    # A player's total follows from the cards, whose own changes are told.
    return tr("by {cards}", cards=tr.listed(is_now)) if is_now and now.name != "points" else ""


def _place(entries: list[str], about: Subject, then: Reading, now: Reading, book: Book) -> int:
    """A note follows the last entry that names its cause, or else the last entry of all."""
    causes = set(then.changed_by) ^ set(now.changed_by)
    if not causes and isinstance(about, Card):
        causes = {book.card(about)}
    naming = [at for at, entry in enumerate(entries) if any(name in entry for name in causes)]
    return naming[-1] if naming else len(entries) - 1


def _name(about: Subject, book: Book) -> str:
    if about is None:
        return book.tr("The game")
    return book.card(about) if isinstance(about, Card) else book.player(about)
