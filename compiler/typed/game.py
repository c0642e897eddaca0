"""A whole checked game."""

from __future__ import annotations

import re
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar
from typing import Literal as OneOf

from cardwright.compiler.typed.effects import Ability, Block, LastingRule, Let, Procedure
from cardwright.compiler.typed.expressions import Expr, Literal
from cardwright.compiler.typed.types import PLAYER, Base, CardType, Type, fits, member_of
from cardwright.compiler.typed.walking import find
from cardwright.compiler.typed.words import (
    NOWHERE,
    Counter,
    Noun,
    Printed,
    UnitWord,
    Value,
    Var,
    Word,
)
from cardwright.runtime.boards import BoardSpec, ExampleLine
from cardwright.runtime.definition import Face
from cardwright.runtime.errors import Place

SomeWord = TypeVar("SomeWord", bound=Word)
TEXT_GAP = re.compile(r"\\[{}]|(?<!\{)\{(\w+)\}")  # or a brace that is meant as one


@dataclass(frozen=True)
class ScoreLine:
    role: OneOf["score", "bonus"]
    points: Expr
    label: str
    place: Place


@dataclass(frozen=True)
class Kind:
    noun: Noun
    colour: str = ""
    board: str = ""  # the kind of board whose pieces these are


@dataclass(frozen=True)
class OwnText:
    """As it was typed, so that a translation has the same gaps."""

    text: str
    quotes: Mapping[str, Expr] = field(default_factory=dict)  # by gap: a literal, or an option
    is_exact: bool = False  # its braces are no gaps


@dataclass(eq=False)
class CardRules:
    id: str
    name: str
    kind: str
    this: Var
    you: Var
    place: Place
    last_line: int
    fields: dict[Printed, Expr] = field(default_factory=dict)
    scores: list[ScoreLine] = field(default_factory=list)
    abilities: dict[Ability, Block] = field(default_factory=dict)
    rules: list[LastingRule] = field(default_factory=list)
    hosts: tuple[str, ...] = ()
    own_text: OwnText | None = None
    named: dict[str, Literal] = field(default_factory=dict)  # by its own `let` lines
    reminder: str = ""
    flavour: str = ""
    picture: str = ""
    copies: int = 1
    is_token: bool = False
    face: Face | None = None  # if it is a face of a die

    def effects(self) -> list[Block | LastingRule]:
        """Its abilities and its lasting rules."""
        return [*self.abilities.values(), *self.rules]

    def trees(self) -> list[Any]:
        """All that the card does, in the order that its text tells it."""
        varying = [value for value in self.fields.values() if not isinstance(value, Literal)]
        scores = [line.points for line in self.scores]
        return [*varying, *scores, *self.effects()]

    def literals(self) -> list[Literal]:
        """The numbers that the author wrote in the rules, which an own text may quote."""
        found = find(Literal, self.trees(), into_terms=False)
        return [each for each in found if each.written and isinstance(each.value, int)]

    def lets(self) -> list[Let]:
        return list(find(Let, self.trees(), into_terms=False))


@dataclass(frozen=True)
class Tiebreak:
    number: Expr
    label: str
    fewest: bool  # the lowest number wins it


@dataclass
class ResultRules:
    you: Var = field(default_factory=lambda: Var("you", PLAYER, "you"))
    scores: list[ScoreLine] = field(default_factory=list)
    lowest_wins: bool = False
    tiebreaks: list[Tiebreak] = field(default_factory=list)  # in order
    all_lose: Expr | None = None
    titles: list[tuple[Expr, str]] = field(default_factory=list)
    valuation: Expr | None = None
    place: Place = NOWHERE


@dataclass(frozen=True)
class ExampleStep:
    does: OneOf["do", "board", "rolls", "answer", "illegal", "expect"]  # `board`: its next line
    place: Place
    effects: Block = ()
    value: Expr | None = None  # the answer, or the condition that is expected
    text: str = ""  # an answer as a player would type it


@dataclass
class ExampleRules:
    """A small table, some moves, and what must then hold."""

    title: str
    place: Place
    card: str  # the id of the card that it stands in, if any
    vars: list[Var] = field(default_factory=list)  # this, asked, ended, then each player
    players: int | None = None
    seed: int = 0
    options: list[tuple[str, str, Place]] = field(default_factory=list)
    board_file: tuple[str, Place] | None = None
    board: list[ExampleLine] = field(default_factory=list)
    steps: list[ExampleStep] = field(default_factory=list)


@dataclass(eq=False)
class GameRules:
    id: str = ""
    name: str = ""
    credit: str = ""
    players: range = range(2, 3)
    only_prints: bool = False  # it has no phase and no result yet
    columns: dict[str, str] = field(default_factory=dict)  # its sheet's titles, with their roles
    place: Place = NOWHERE
    words: list[Word] = field(default_factory=list)
    units: dict[str, UnitWord] = field(default_factory=dict)
    kinds: dict[str, Kind] = field(default_factory=dict)
    abilities: dict[str, Ability] = field(default_factory=dict)
    procedures: dict[str, Procedure] = field(default_factory=dict)
    cards: list[CardRules] = field(default_factory=list)
    result: ResultRules = field(default_factory=ResultRules)
    boards: dict[str, BoardSpec] = field(default_factory=dict)  # by kind
    # What cards hear of after a board's deed. Each has one part, and does nothing.
    events: dict[Procedure, str] = field(default_factory=dict)
    # As in the first edition, `nothing` may be listed, fit a description or have a value, and
    # named cards may stand for their description. Its saves replay only so.
    loose: bool = False
    deeds: set[str] = field(default_factory=set)  # the built-in ones that any rule does
    zones_given: dict[Var, list[Expr]] = field(default_factory=dict)  # for each such part of a verb
    endings: list[tuple[Expr, str]] = field(default_factory=list)
    examples: list[ExampleRules] = field(default_factory=list)
    reported: dict[str, tuple[str, ...]] = field(default_factory=lambda: {"taken": (), "used": ()})
    records: dict[Hashable, Counter] = field(default_factory=dict)  # by what they are kept for
    affecting: dict[Base, Procedure] = field(default_factory=dict)  # what protections prevent
    # What a card's line asks of the things that it reaches besides what is written, by variable.
    limits: dict[Var, tuple[Expr, ...]] = field(default_factory=dict)
    # Each card is a word too, so going through `words` for each card would be quadratic.
    _by_role: dict[type, list[Any]] = field(default_factory=dict)
    _printed: list[Printed] = field(default_factory=list)

    def add(self, word: Word) -> None:
        self.words.append(word)
        self._by_role.setdefault(type(word), []).append(word)
        if isinstance(word, Printed) and word.is_declared:
            self._printed.append(word)

    def having(self, role: type[SomeWord]) -> Sequence[SomeWord]:
        """The words of one role, as declared."""
        return tuple(self._by_role.get(role, ()))

    def can_be_out(self) -> bool:
        """Whether any rule takes a player out of `players`."""
        return not self.deeds.isdisjoint(("drop out", "eliminate"))

    def may_be_dice(self, type: Type) -> bool:
        cards = member_of(type)
        return cards.base == "card" and any(
            card.face and card.kind in (cards.among or self.kinds) for card in self.cards
        )

    def printed_on(self, kind: str) -> list[Printed]:
        """The fields and values that cards of a kind may set, as declared."""
        card = CardType((kind,))
        return [word for word in self._printed if fits(word.subject, card)]

    def card_kinds(self) -> dict[str, Kind]:
        """Those that cards can be written for: all but a board's pieces."""
        return {name: kind for name, kind in self.kinds.items() if not kind.board}

    def card_type(self) -> CardType:
        return CardType(tuple(self.card_kinds()))

    def points_of(self, base: Base) -> Value:
        """The built-in `points` of a card, or of a player."""
        values = self.having(Value)
        return next(w for w in values if w.is_points and w.subject and w.subject.base == base)

    def unit(self, name: str) -> UnitWord:
        return self.units.get(name) or UnitWord("")
