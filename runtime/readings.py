"""The counters and values that one seat can read, worked out without its secrets."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from cardwright.runtime.actions import (
    zone_name,
)
from cardwright.runtime.card import NO_CARD, Card
from cardwright.runtime.definition import (
    NOBODY,
    CounterSpec,
    Subject,
    Unit,
    ValueSpec,
)
from cardwright.runtime.dice import turned_up
from cardwright.runtime.knowledge.journal import Sealed, seat_bit
from cardwright.runtime.knowledge.memory import recall_of
from cardwright.runtime.knowledge.veil import Hidden, in_sight, veiled
from cardwright.runtime.ledger import changes_to
from cardwright.runtime.phrasebook import ENGLISH, Book
from cardwright.runtime.phrases import Fixed
from cardwright.runtime.state import State

UNKNOWN = "?"  # the text of a value that rests on a secret


@dataclass(frozen=True)
class Reading:
    """A counter or a value, as it stands."""

    name: str
    label: str
    value: Any
    text: str
    changed_by: tuple[str, ...] = ()


class Readings:
    def __init__(self, state: State, seat: int, book: Book) -> None:
        self._state, self._seat, self.book = state, seat, book
        self._found: dict[Card | int | None, list[Reading]] = {}

    def of(self, about: Card | int | None) -> list[Reading]:
        """Of a card that the seat sees, of a seat, or of the game."""
        subject: Subject = "card" if isinstance(about, Card) else "player"
        if about is None:
            subject = "game"
        if about not in self._found:
            self._found[about] = self._counters(subject, about) + self._values(subject, about)
        return list(self._found[about])

    @cached_property
    def _veiled(self) -> State:
        return veiled(self._state, self._seat)

    @cached_property
    def _cards_in_sight(self) -> State:
        return in_sight(self._state, self._seat, screened=True)

    def _counters(self, subject: Subject, about: Any) -> list[Reading]:
        state, found = self._state, []
        for index, spec in enumerate(state.game.definition.counters):
            if spec.subject != subject or not spec.shown:
                continue
            owner = about if subject == "player" else NOBODY
            at = about.index if subject == "card" else about if subject == "player" else 0
            sealed = state.sealed.get((index, at))
            if state.audience(spec.seen_by, owner) & seat_bit(self._seat):
                found.append(self._counter_reading(spec, state.counters[index][at], sealed))
        return found

    def _counter_reading(self, spec: CounterSpec, value: Any, sealed: Sealed | None) -> Reading:
        book, label = self.book, self.book.text(spec.label)
        if not isinstance(value, Card):
            plain = None if spec.holds == "player" and value == NOBODY else value
            return Reading(spec.name, label, plain, book.show(value, spec.holds, spec.unit))
        state, recall = self._state, recall_of(self._state, self._seat)
        value = turned_up(state, value)
        if sealed is None or recall.knows(sealed.number, state.secrets):
            if value.sides and recall.maybe[value.index]:
                return Reading(spec.name, label, None, UNKNOWN)
            if value is NO_CARD:
                return Reading(spec.name, label, None, book.say(Fixed.NONE))
            return Reading(spec.name, label, value.key, book.card(value))
        if not recall.follows(sealed.number):
            return Reading(spec.name, label, None, UNKNOWN)
        zone = state.where[value.index]
        where = state.zones[zone].index(value) + 1, zone_name(state, zone)
        plain_text, text = [each.say(Fixed.FACE_DOWN, *where) for each in (ENGLISH, book)]
        return Reading(spec.name, label, plain_text, text)

    def _values(self, subject: Subject, about: Any) -> list[Reading]:
        return [
            self._value_reading(spec, about)
            for spec in self._state.game.definition.values
            if spec.subject == subject and (subject != "card" or about.kind in spec.kinds)
        ]

    def _value_reading(self, spec: ValueSpec, about: Any) -> Reading:
        label = self.book.text(spec.label)
        is_total = (spec.subject, spec.name) == ("player", "points")
        state = self._cards_in_sight if is_total else self._veiled
        try:
            value = state.evaluate(spec.read, about)
            causes = [card for card, _ in changes_to(state, spec, about)]
        except Hidden:
            return Reading(spec.name, label, None, UNKNOWN)
        names = tuple(self.book.card(card) for card in causes if self._state.sees(self._seat, card))
        unit = Unit() if spec.name == "points" else self.book.unit(spec.unit)
        return Reading(spec.name, label, value, unit.show(value), names)
