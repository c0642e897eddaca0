"""The counters and values that one seat can read, worked out without its secrets."""

from __future__ import annotations

from typing import Any, NamedTuple

from cardwright.runtime.actions import zone_name
from cardwright.runtime.card import NO_CARD, Card
from cardwright.runtime.definition import NOBODY, CounterSpec, Subject, Unit, ValueSpec
from cardwright.runtime.dice import turned_up
from cardwright.runtime.knowledge.journal import Sealed
from cardwright.runtime.knowledge.veil import Hidden, Veil
from cardwright.runtime.ledger import changes_to
from cardwright.runtime.phrasebook import ENGLISH, Book
from cardwright.runtime.phrases import Fixed

UNKNOWN = "?"  # the text of a value that rests on a secret
POINTS = Unit()  # they are shown bare


class Reading(NamedTuple):
    """A counter or a value, as it stands."""

    name: str
    label: str
    value: Any
    text: str
    changed_by: tuple[str, ...] = ()


def subject_of(about: Card | int | None) -> Subject:
    return "card" if isinstance(about, Card) else "game" if about is None else "player"


def counters_of(veil: Veil, about: Any, book: Book) -> list[Reading]:
    state, subject, found = veil.state, subject_of(about), []
    if subject == "card" and not veil.state.sees(veil.seat, about):
        return []
    for index, spec in veil.state.game.shown_counters[subject]:
        owner = about if subject == "player" else NOBODY
        at = about.index if subject == "card" else about if subject == "player" else 0
        sealed = state.sealed.get((index, at))
        if not spec.seen_by or (index, owner) not in veil.unseen:
            found.append(_counter(veil, spec, state.counters[index][at], sealed, book))
    return found


def _counter(
    veil: Veil, spec: CounterSpec, value: Any, sealed: Sealed | None, book: Book
) -> Reading:
    label = book.text(spec.label)
    if spec.holds == "number":
        return Reading(spec.name, label, value, book.unit(spec.unit).show(value))
    if not isinstance(value, Card):
        plain = None if spec.holds == "player" and value == NOBODY else value
        return Reading(spec.name, label, plain, book.show(value, spec.holds, spec.unit))
    state, recall = veil.state, veil.recall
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


def values_of(veil: Veil, about: Any, book: Book) -> list[Reading]:
    subject = subject_of(about)
    if subject == "card" and not veil.state.sees(veil.seat, about):
        return []
    return [
        _value(veil, spec, about, book)
        for spec in veil.state.game.definition.values
        if spec.subject == subject and (subject != "card" or about.kind in spec.kinds)
    ]


def _value(veil: Veil, spec: ValueSpec, about: Any, book: Book) -> Reading:
    label = book.text(spec.label)
    is_total = (spec.subject, spec.name) == ("player", "points")
    state = veil.cards_in_sight if is_total else veil.known
    try:
        value = state.evaluate(spec.read, about)
        changes = changes_to(state, spec, about)
    except Hidden:
        return Reading(spec.name, label, None, UNKNOWN)
    names = tuple([book.card(card) for card, _ in changes if veil.state.sees(veil.seat, card)])
    unit = POINTS if spec.name == "points" else book.unit(spec.unit)
    return Reading(spec.name, label, value, unit.show(value), names)
