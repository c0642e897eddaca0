"""Points with the reasons for them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from cardwright.runtime.card import Card
from cardwright.runtime.definition import Unit, ValueSpec
from cardwright.runtime.listing import fill, wording_of
from cardwright.runtime.phrasebook import ENGLISH, Book
from cardwright.runtime.phrases import Fixed
from cardwright.runtime.texts import is_blank
from cardwright.runtime.winning import verdict

if TYPE_CHECKING:
    from cardwright.runtime.state import State


@dataclass(frozen=True)
class Item:
    """Some points, and the parts that they are made of, where those are known."""

    text: str
    points: int
    parts: tuple[Item, ...] = ()
    card: Card | None = None
    counted: Any = field(default=None, compare=False)  # the area, set or other thing itself

    def to_dict(self) -> dict[str, Any]:
        parts = {"parts": [part.to_dict() for part in self.parts]} if self.parts else {}
        return {"text": self.text, "points": self.points, **parts}


@dataclass(frozen=True)
class Account:
    """One player's page of the ledger."""

    seat: int
    points: int
    items: tuple[Item, ...]
    title: str
    tiebreaks: tuple[Item, ...] = ()  # those that it took to part the leaders, if this is one

    def to_dict(self) -> dict[str, Any]:
        items = [item.to_dict() for item in self.items]
        page = {"seat": self.seat, "points": self.points, "title": self.title, "items": items}
        tiebreaks = [{"text": each.text, "number": each.points} for each in self.tiebreaks]
        return page | {"tiebreaks": tiebreaks} if tiebreaks else page


def account_of(state: State, seat: int, book: Book = ENGLISH) -> Account:
    result = state.game.definition.result
    labels = [fill(book.text(label), state.options) for label in result.labels]
    items = _items(labels, state.evaluate(result.items, seat), book)
    points = state.evaluate(result.points, seat)
    items += _changes(state, "player", seat, book)
    title = state.evaluate(result.title, seat) if result.title else ""
    return Account(seat, points, tuple(items), book.text(title), _tiebreaks(state, seat, book))


def _tiebreaks(state: State, seat: int, book: Book) -> tuple[Item, ...]:
    used = verdict(state).tiebreaks if state.is_over else []
    return tuple(
        Item(fill(book.text(label), state.options), numbers[seat])
        for label, numbers in used
        if seat in numbers
    )


def score_card(state: State, card: Card, book: Book = ENGLISH) -> Item:
    """A card's points, with a part for each of its score lines and each change to them."""
    items = _items(*_lines(state, card, book), book)
    points = state.evaluate(_points(state, "card").read, card)
    items += _changes(state, "card", card, book)
    return Item(book.card(card), points, tuple(items), card)


def score_lines(state: State, card: Card, book: Book = ENGLISH) -> list[tuple[str, int]]:
    """The texts and points of those parts, without the cost of naming all that they count."""
    texts, lines = _lines(state, card, book)
    changes = [(each.text, each.points) for each in _changes(state, "card", card, book)]
    return [(text, line[0]) for text, line in zip(texts, lines, strict=True)] + changes


def _lines(state: State, card: Card, book: Book) -> tuple[Sequence[str], Sequence[Any]]:
    spec, owner = state.models.get(card, card).spec, state.game.owners[state.where[card.index]]
    if not spec.items or state.evaluate(is_blank, card):
        return (), ()
    return wording_of(spec, state.options, book).scores, state.evaluate(spec.items, card, owner)


def changes_to(state: State, value: ValueSpec, subject: Any) -> list[tuple[Card, int]]:
    """Each card that changes a value now, and by how much, in the order that they apply."""
    if value.topic is None or not state.rules[value.topic]:
        return []
    current = state.evaluate(value.base, subject)
    changes = []
    for rule, card, owner, kept, _ in state.rules[value.topic]:
        changed = state.evaluate(rule.test, card, owner, kept, subject, current)
        if changed != current:
            changes.append((card, changed - current))
        current = changed
    return changes


def _points(state: State, subject: str) -> ValueSpec:
    values = state.game.definition.values
    return next(value for value in values if (value.name, value.subject) == ("points", subject))


def _changes(state: State, kind: str, subject: Any, book: Book) -> list[Item]:
    changes = changes_to(state, _points(state, kind), subject)
    return [Item(book.say(Fixed.CHANGED_BY, card), amount) for card, amount in changes]


def _items(labels: Sequence[str], lines: Sequence[Any], book: Book) -> list[Item]:
    return [
        Item(
            label, points, tuple(_part(part[0], part[1], book) for part in parts if _counts(*part))
        )
        for label, (points, parts) in zip(labels, lines, strict=True)
    ]


def _counts(thing: Any, points: int) -> bool:
    return bool(points) or (isinstance(thing, Card) and thing.spec.items is not None)


def _part(thing: Any, points: int, book: Book) -> Item:
    if type(thing) is tuple:  # a set
        text = book.listed(_part(each, 0, book).text for each in thing)
        return Item(text, points, counted=thing)
    if isinstance(thing, Card):
        card = thing if thing.game else None  # or a stand-in
        return Item(book.card(thing), points, card=card, counted=card)
    return Item(book.show(thing, "player", Unit()), points, counted=thing)
