"""A game's texts in one language, with gaps for players, cards and numbers.

The compiled tables hold the English, so the English book is empty, and so is any that is missing.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any, NamedTuple, cast

from cardwright.runtime.card import NO_CARD, Card
from cardwright.runtime.catalogue import Catalogue, catalogue
from cardwright.runtime.definition import NOBODY, Holds, KindSpec, Message, Unit, Wording
from cardwright.runtime.phrases import Fixed


class Gap(NamedTuple):
    at: int
    form: str  # the language's own name for a case


Pieces = tuple[str | int | Gap, ...]


class Said(NamedTuple):
    """A part of a line, kept in its own parts until it is read."""

    phrase: Fixed
    arguments: tuple[Any, ...] = ()


class ZoneName(NamedTuple):
    name: str
    label: str
    owner: int

    def __str__(self) -> str:
        return ENGLISH.zone(self)


@cache
def message_of(phrase: Fixed) -> Message:
    pieces = re.split(r"\{(\w+)\}", phrase)
    holds = tuple([cast("Holds", name.rpartition("_")[2]) for name in pieces[1::2]])
    parts = [at // 2 if at % 2 else piece for at, piece in enumerate(pieces) if piece]
    return Message(tuple(parts), holds, (Unit(),) * len(holds), key=phrase.name)


@dataclass(frozen=True)
class Book:
    language: str = "en"
    # By a message's key, or a word's ("zone hand"). One in a special form has ":form" added.
    entries: Mapping[str, Pieces] = field(default_factory=dict)
    cards: Mapping[str, tuple[Wording, ...]] = field(default_factory=dict)  # by id
    texts: Mapping[str, str] = field(default_factory=dict)  # labels and titles, by their English
    nouns: Mapping[str, tuple[str, str]] = field(default_factory=dict)  # one and many, likewise
    missing: tuple[str, ...] = ()  # the keys of the words that stay in English
    outdated: tuple[str, ...] = ()  # and of a translator's texts whose rules have changed

    @property
    def tr(self) -> Catalogue:
        """The product's own phrases in this language."""
        return catalogue(self.language)

    def say(self, phrase: Fixed, *arguments: Any, form: str = "") -> str:
        return self.render(message_of(phrase), arguments, form=form)

    def render(
        self,
        message: Message,
        arguments: Sequence[Any],
        hidden: Collection[Card] = (),
        form: str = "",
    ) -> str:
        texts = []
        for piece in self._pieces(message.key, form) or message.parts:
            if isinstance(piece, str):
                texts.append(piece)
            else:
                at, wanted = piece if isinstance(piece, Gap) else (piece, "")
                holds, unit = message.holds[at], message.units[at]
                texts.append(self.show(arguments[at], holds, unit, hidden, wanted))
        return "".join(texts)

    def show(
        self, value: Any, holds: Holds, unit: Unit, hidden: Collection[Card] = (), form: str = ""
    ) -> str:
        if type(value) in (tuple, list, range):
            shown = [self.show(item, holds, unit, hidden, form) for item in value]
            return self.listed(shown) if shown else self.say(Fixed.NOTHING, form=form)
        match value:
            case Card():
                return (
                    self.say(Fixed.HIDDEN_CARD, form=form)
                    if value in hidden
                    else self.card(value, form)
                )
            case Said(phrase, arguments):
                return self.render(message_of(phrase), arguments, hidden, form)
            case ZoneName():
                return self.zone(value, form)
        if holds == "player" and isinstance(value, int):
            return self.player(value, form)
        if holds == "truth":
            return self.say(Fixed.YES if value else Fixed.NO)
        if holds == "word" and not value:
            return self.say(Fixed.NOTHING, form=form)
        if holds == "word":
            return self.word(f"word {value}", str(value).replace("_", " "), form)
        if self.entries and hasattr(value, "in_words"):  # a board's thing
            return str(value.in_words(self))
        return self.unit(unit, form).show(value)

    def text(self, english: str) -> str:
        return self.texts.get(english) or self.noun(english)

    def noun(self, english: str, plural: bool = False) -> str:
        """By its English singular."""
        return self.nouns[english][plural] if english in self.nouns else english

    def counted(self, number: int, one: str, many: str) -> str:
        """By a noun's English: "2 cows"."""
        noun = self.noun(one, number != 1) if one in self.nouns else (one, many)[number != 1]
        return self.tr("{number} {things}", number=number, things=noun)

    def word(self, key: str, english: str, form: str = "") -> str:
        return "".join(map(str, self._pieces(key, form))) or english

    def card(self, card: Card, form: str = "") -> str:
        if card is NO_CARD:
            return self.say(Fixed.NO_CARD, form=form)
        return self.word(f"card {card.id}", card.name, form)

    def kind(self, kind: KindSpec) -> str:
        return self.word(f"kind {kind.name}", kind.label)

    def player(self, seat: int, form: str = "") -> str:
        if seat == NOBODY:
            return self.say(Fixed.NOBODY, form=form)
        if (seat, form) not in self._names:
            self._names[seat, form] = self.say(Fixed.PLAYER, seat + 1, form=form)
        return self._names[seat, form]

    def zone(self, zone: ZoneName, form: str = "") -> str:
        if (zone, form) not in self._names:
            self._names[zone, form] = self._zone(zone, form)
        return self._names[zone, form]

    def _zone(self, zone: ZoneName, form: str) -> str:
        english = (zone.label,) if zone.owner == NOBODY else (0, "'s ", zone.label)
        key = f"zone {zone.name}" if zone.owner == NOBODY else f"zone {zone.name} of player"
        return self.render(
            Message(english, ("player",), (Unit(),), key=key), [zone.owner], (), form
        )

    def own_zone(self, name: str, label: str) -> str:
        return self.word(f"zone {name} of you", f"your {label}")

    def points(self, amount: int) -> str:
        return self.unit(Unit("{} point", "{} points", "point")).show(amount)

    def unit(self, unit: Unit, form: str = "") -> Unit:
        if not (self.entries and unit.name):
            return unit
        key = f"unit {unit.name}"
        return Unit(self.word(key, unit.one, form), self.word(f"{key} many", unit.many, form))

    def listed(self, texts: Iterable[str], last_joint: Fixed = Fixed.AND) -> str:
        text, *others = list(texts) or [""]
        for at, other in enumerate(others, 1):
            text = self.say(last_joint if at == len(others) else Fixed.COMMA, text, other)
        return text

    @cached_property
    def _names(self) -> dict[tuple[int | ZoneName, str], str]:
        """Those of players and zones, which every view asks for."""
        return {}

    def _pieces(self, key: str, form: str) -> Pieces:
        return (form and self.entries.get(f"{key}:{form}")) or self.entries.get(key, ())


ENGLISH = Book()
