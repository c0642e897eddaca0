"""Types, and the words that a game's rules are written in."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Literal

from cardwright.runtime.errors import Place

if TYPE_CHECKING:
    from cardwright.compiler.typed.expressions import Expr

Base = Literal[
    "number",
    "truth",
    "word",
    "text",
    "card",
    "player",
    "zone",
    "area",
    "path",
    "ground",
    "network",
    "placement",
    "nothing",
]
Role = Literal[
    "option", "field", "counter", "value", "zone", "term", "builtin", "noun", "member", "card"
]
NOWHERE = Place("")


@dataclass(frozen=True, slots=True)
class Type:
    base: Base
    many: bool = False
    among: tuple[str, ...] = ()  # the kinds that a card may be, or the words that a word may be
    unit: str = ""

    @property
    def one(self) -> Type:
        return replace(self, many=False) if self.many else self

    @property
    def several(self) -> Type:
        return replace(self, many=True)

    def is_single(self, base: Base) -> bool:
        return self.base == base and not self.many


NUMBER = Type("number")
POINTS = Type("number", unit="point")
TRUTH = Type("truth")
PLAYER = Type("player")


@dataclass(eq=False)
class Word:
    """A name with a meaning. With a `subject`, it is said of something: `bid of this`."""

    name: str
    role: Role
    type: Type
    subject: Type | None = None
    label: str = ""  # for one; a countable word has a `plural` too
    plural: str = ""
    place: Place = NOWHERE
    python: str = ""  # for a built-in: `{0}` is the subject, `{you}` whoever asks
    about: str = ""
    start: Expr | None = None  # a default, a starting value, or a term's meaning
    its: Var | None = None  # the subject, within `start` and `seen_by`
    you: Var | None = None
    seen_by: Expr | None = None
    flags: set[str] = field(default_factory=set)
    minimum: int | None = None
    numbers: range | tuple[int, ...] | None = None  # those that an option or a field may be
    owner: Word | None = None  # for a member: the word that it is a value of

    def __repr__(self) -> str:
        return f"<{self.role} {self.name}>"

    @property
    def name_in_text(self) -> str:
        """What the word is called when it is not being counted one by one."""
        return self.plural if self.type.base == "number" and self.plural else self.label


@dataclass(eq=False)
class Var:
    name: str
    type: Type
    role: Literal["this", "you", "local", "element", "parameter"] = "local"
    noun: str = ""  # to call it "that factory"

    def __repr__(self) -> str:
        return f"<{self.name}>"


@dataclass(frozen=True)
class UnitWord:
    name: str
    one: str = "{}"
    many: str = "{}"
    stuff: str = ""  # "money", as in "gain money equal to …"
