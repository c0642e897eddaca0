"""A whole checked game."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from cardwright.compiler.typed.effects import Ability, Block, LastingRule, Procedure
from cardwright.compiler.typed.expressions import Expr, Literal
from cardwright.compiler.typed.walking import walk
from cardwright.compiler.typed.words import NOWHERE, PLAYER, Role, UnitWord, Var, Word
from cardwright.runtime.errors import Place
from cardwright.runtime.mechanics.tile_map.spec import MapSpec


@dataclass(frozen=True)
class ScoreLine:
    role: str  # score or bonus
    points: Expr
    label: str
    place: Place


@dataclass(frozen=True)
class Kind:
    noun: Word
    colour: str = ""


@dataclass(eq=False)
class CardRules:
    id: str
    name: str
    kind: str
    this: Var
    you: Var
    place: Place
    last_line: int
    fields: dict[Word, Expr] = field(default_factory=dict)  # fields and values
    scores: list[ScoreLine] = field(default_factory=list)
    abilities: dict[Ability, Block] = field(default_factory=dict)
    rules: list[LastingRule] = field(default_factory=list)
    hosts: tuple[str, ...] = ()
    own_text: str | None = None
    flavour: str = ""
    picture: str = ""
    copies: int = 1

    def trees(self) -> list[Any]:
        """All that the card does, in the order that its text tells it."""
        varying = [value for value in self.fields.values() if not isinstance(value, Literal)]
        scores = [line.points for line in self.scores]
        return [*varying, *scores, *self.abilities.values(), *self.rules]

    def numbers(self) -> list[int]:
        """The numbers that the author wrote in the rules, which an own text may quote."""
        return [
            n.value
            for n in walk(self.trees(), False)
            if isinstance(n, Literal) and n.written and isinstance(n.value, int)
        ]


@dataclass
class ResultRules:
    you: Var = field(default_factory=lambda: Var("you", PLAYER, "you"))
    scores: list[ScoreLine] = field(default_factory=list)
    lowest_wins: bool = False
    tiebreak: Expr | None = None
    titles: list[tuple[Expr, str]] = field(default_factory=list)
    valuation: Expr | None = None
    place: Place = NOWHERE


@dataclass(frozen=True)
class ExampleStep:
    does: str  # do, answer, illegal or expect
    place: Place
    effects: Block = ()
    value: Expr | None = None  # the answer, or the condition that is expected
    text: str = ""  # an answer as a player would type it


@dataclass
class Example:
    """A small table, some moves, and what must then hold."""

    title: str
    place: Place
    card: str  # the id of the card that it stands in, if any
    vars: list[Var] = field(default_factory=list)  # this, asked, ended, then each player
    players: int | None = None
    seed: int = 0
    options: list[tuple[str, str, Place]] = field(default_factory=list)
    tiles: tuple[str, Place] | None = None
    board: list[tuple[str, Place]] = field(default_factory=list)
    steps: list[ExampleStep] = field(default_factory=list)


@dataclass
class GameRules:
    id: str = ""
    name: str = ""
    credit: str = ""
    players: range = range(2, 3)
    place: Place = NOWHERE
    words: list[Word] = field(default_factory=list)
    units: dict[str, UnitWord] = field(default_factory=dict)
    kinds: dict[str, Kind] = field(default_factory=dict)
    abilities: dict[str, Ability] = field(default_factory=dict)
    procedures: dict[str, Procedure] = field(default_factory=dict)
    cards: list[CardRules] = field(default_factory=list)
    result: ResultRules = field(default_factory=ResultRules)
    map: MapSpec | None = None
    endings: list[tuple[Expr, str]] = field(default_factory=list)
    examples: list[Example] = field(default_factory=list)
    reported: dict[str, tuple[str, ...]] = field(default_factory=lambda: {"taken": (), "used": ()})

    def having(self, role: Role) -> list[Word]:
        return [word for word in self.words if word.role == role]

    def unit(self, name: str) -> UnitWord:
        return self.units.get(name) or UnitWord("")
