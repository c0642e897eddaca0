"""The table without what a seat doesn't know, for working out the numbers that it is shown."""

from __future__ import annotations

from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from cardwright.runtime.card import NO_CARD, Card
from cardwright.runtime.definition import BOX, NOBODY, UNDERSIDE
from cardwright.runtime.knowledge.journal import SETTLED, Secret, members, seat_bit
from cardwright.runtime.knowledge.memory import recall_of
from cardwright.runtime.knowledge.recall import Recall
from cardwright.runtime.knowledge.sampling import unseen_counters
from cardwright.runtime.knowledge.tracing import Reads, Traced
from cardwright.runtime.rules import FOR_GOOD

if TYPE_CHECKING:
    from cardwright.runtime.state import State

STAND_INS = 4096  # kept for the next view; they never change
PLAIN = ("number", "truth", "word", "player")  # what a counter may hold, besides a card


class Hidden(Exception):
    """A rule read something that the seat doesn't know."""


class _Screened(list[Any]):
    """None stands for an element that is hidden."""

    def __getitem__(self, at: Any) -> Any:
        element = list.__getitem__(self, at)
        if element is None:
            raise Hidden
        return element


class _Back(Card):
    """A card's back: it lies somewhere, and has nothing else to read."""

    def __init__(self, index: int, kinds: tuple[str, ...]) -> None:
        self.index = index
        if len(kinds) == 1:
            self.kind = kinds[0]

    def __getattr__(self, name: str) -> Any:
        raise Hidden


class _Turned(NamedTuple):
    """The table with a stand-in in the place of each of some pieces, under a new index."""

    pieces: set[int]
    blank: bool
    backs: dict[int, Card]  # by piece
    zones: list[list[Card]]
    where: list[Any]


class Veil:
    """Makes states that share their parts with the real one, which must no longer change."""

    def __init__(self, state: State, seat: int) -> None:
        self.state, self.seat = state, seat
        self.recall, self.reads = recall_of(state, seat), Reads()
        bit = seat_bit(seat)
        self.sight = [bool(seats & bit) for seats in state.sight]
        self.unseen = [(index, owner) for index, _, owner in unseen_counters(state, seat)]

    def basis(self) -> object:
        """All that its states rest on, besides their `reads`. Two seats may have the same."""
        state, recall = self.state, self.recall
        table = state.game, state.sight, state.zones, state.shown, state.hosts, state.rules
        known = [getattr(recall, part) for part in recall.__slots__]
        seen = [sees for sees, cards in zip(self.sight, state.zones, strict=False) if cards]
        return table, state.options, state.sealed, state.secrets, seen, self.unseen, known

    @cached_property
    def known(self) -> State:
        """Whatever reads a secret here raises `Hidden`. Remembered cards count as known."""
        state, recall, game = self.state, self.recall, self.state.game
        unknown = (recall.unsure | ~recall.watched) & (1 << len(game.pieces)) - 1
        turned = _turned_over(state, set(members(unknown)), blank=False)
        twin = self._twin(turned, (*PLAIN, "card"))
        twin.groups, twin.rules = _Screened(twin.groups), _Screened(twin.rules)
        for zone, cards in enumerate(state.zones):
            if game.slots[zone].active and turned.zones[zone] is not cards:
                faces = 0
                for card in cards:
                    faces |= recall.faces(card.index) if card.index in turned.backs else 0
                for face in members(faces):
                    for rule in game.pieces[face].rules:
                        twin.rules[rule.topic] = None
                for start in range(0, len(twin.groups), len(game.slots)):
                    twin.groups[start + zone] = None
        return twin

    @cached_property
    def in_sight(self) -> State:
        """Here the cards out of sight are blank, and unknown counters are as they start."""
        return self._twin(self._blanked, ())

    @cached_property
    def cards_in_sight(self) -> State:
        """Likewise, but reading such a counter raises `Hidden`, unless it holds a card."""
        return self._twin(self._blanked, PLAIN)

    @cached_property
    def out_of_sight(self) -> set[int]:
        state, sight = self.state, self.sight
        pieces = {piece for piece, zone in enumerate(state.where[:-1]) if not sight[zone]}
        return pieces.difference([card.index for card in state.shown]) if state.shown else pieces

    @cached_property
    def remembered(self) -> list[tuple[Card, ...]]:
        """For each zone, the cards that the seat once saw and that can now be in no other."""
        state, recall = self.state, self.recall
        if self.out_of_sight.isdisjoint(members(recall.watched)):
            return [()] * len(state.zones)
        possible, anywhere, in_several = [], 0, 0
        for zone, cards in enumerate(state.zones):
            faces = 0
            for card in () if self.sight[zone] else cards:
                faces |= 0 if card in state.shown else recall.faces(card.index)
            possible.append(faces := faces & state.game.fitting[zone])
            in_several |= anywhere & faces
            anywhere |= faces
        pieces, certain = state.game.pieces, recall.watched & ~in_several
        return [tuple(pieces[at] for at in members(faces & certain)) for faces in possible]

    @cached_property
    def _blanked(self) -> _Turned:
        return _turned_over(self.state, self.out_of_sight, blank=True)

    def _twin(self, turned: _Turned, hidden: tuple[str, ...]) -> State:
        return _Cover(self.state, self.recall, self.unseen, turned, hidden).twin(self.reads)


class _Cover(NamedTuple):
    state: State
    recall: Recall
    unseen: list[tuple[int, int]]  # counters, each with its owner
    turned: _Turned
    hidden: tuple[str, ...]  # which counters raise if they are unknown, by what they hold

    def twin(self, reads: Reads) -> State:
        state, pieces, backs = self.state, self.turned.pieces, self.turned.backs
        twin = Traced(state, reads, self._counter)
        twin.zones, twin.where = self.turned.zones, self.turned.where
        twin.groups = [
            each and tuple([card for card in each if card.index not in pieces])
            for each in state.groups
        ]
        adrift = state.hosts and {state.game.pieces[at] for at in members(self.recall.adrift)}
        twin.hosts = {
            backs.get(card.index, card): backs.get(on.index, on) if isinstance(on, Card) else on
            for card, on in state.hosts.items()
            if card not in adrift and on not in adrift
        }
        # Only a lasting rule reads these here, through what it has kept.
        twin.secrets = _Screened([None] * len(state.secrets))
        twin.rules = [entries and self._rules(entries, twin) for entries in state.rules]
        return twin

    def _rules(self, entries: Any, twin: State) -> Any:
        """A topic's. If nothing is to raise, those that kept an unknown secret are left out."""
        readable = []
        for entry in entries:
            if entry.until == FOR_GOOD and entry.card.index in self.turned.pieces:
                continue
            values = {number: self._value(number) for number in entry.sealed()}
            for number, value in values.items():
                if value is not None:
                    twin.secrets[number] = Secret(SETTLED, value)
            if self.hidden or None not in values.values():
                readable.append(entry)
        return tuple(readable)

    def _counter(self, index: int) -> list[Any]:
        state, turned = self.state, self.turned
        spec, counts = state.game.definition.counters[index], state.counters[index].copy()
        if spec.subject == "card":
            unknown = spec.start(state, NOBODY) if turned.blank else None
            counts[-1:-1] = [unknown] * len(turned.backs)
            for piece in turned.pieces if spec.by_place else ():
                counts[piece] = unknown
        cells: dict[int, Any] = {
            at: None
            for each, owner in self.unseen
            if each == index
            for at in (range(len(counts) - 1) if spec.subject == "card" else [owner])
        }
        for (each, at), sealed in state.sealed.items():
            if each == index:
                cells[at] = self._value(sealed.number)
        for at, value in cells.items():
            if value is None and spec.holds not in self.hidden:
                value = spec.start(state, at if spec.subject == "player" else NOBODY)
            counts[at] = value
        return _Screened(counts) if cells or spec.subject == "card" else counts

    def _value(self, number: int) -> Any:
        """A secret's, or None."""
        value = self.state.secrets[number].value
        if self.recall.knows(number, self.state.secrets):
            return value
        if isinstance(value, Card) and self.recall.follows(number):
            return self.turned.backs.get(value.index, value)
        return None


def _turned_over(state: State, pieces: set[int], blank: bool) -> _Turned:
    zones, backs = state.zones.copy(), dict[int, Card]()
    where: list[Any] = state.where[:-1]  # the last is that of no card
    for zone, cards in enumerate(state.zones):
        if hidden := [card.index for card in cards if card.index in pieces]:
            look = len(vars(NO_CARD)) if blank else state.game.slots[zone].kinds
            stand_ins = _stand_ins(len(where), len(hidden), look)
            backs.update(zip(hidden, stand_ins, strict=True))
            is_all = len(hidden) == len(cards)
            zones[zone] = stand_ins if is_all else [backs.get(card.index, card) for card in cards]
            where += [zone] * len(hidden)
    for piece in backs:
        where[piece] = BOX if blank else None
    for piece in backs if blank and state.game.has_dice else ():
        where[piece] = UNDERSIDE if state.game.pieces[piece].sides else BOX
    where.append(state.where[-1])
    return _Turned(pieces, blank, backs, zones, where if blank else _Screened(where))


@lru_cache(STAND_INS)
def _stand_ins(first: int, count: int, look: int | tuple[str, ...]) -> list[Card]:
    indexes = range(first, first + count)
    return [_blank(at, look) if isinstance(look, int) else _back(at, look) for at in indexes]


_back = lru_cache(STAND_INS)(_Back)


@lru_cache(STAND_INS)
def _blank(index: int, known_words: int) -> Card:
    """Each game that is loaded gives no card more words, which an older blank would lack."""
    card = object.__new__(Card)
    vars(card).update(vars(NO_CARD), index=index, name="a hidden card")
    return card
