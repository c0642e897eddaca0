"""The words that a game's rules are written in, with a class for each role."""

from __future__ import annotations

from dataclasses import KW_ONLY, dataclass, field
from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple

from cardwright.compiler.typed.types import Type
from cardwright.runtime.errors import Place

if TYPE_CHECKING:
    from cardwright.compiler.typed.effects import Ability, Procedure
    from cardwright.compiler.typed.expressions import Expr

NOWHERE = Place("")
Numbers = range | tuple[int, ...] | None  # those that a word may be; None for any

# What a built-in word asks of the table.
Fact = Literal[
    "everyone",  # the players in turn order, from the starter
    "game",  # every card, wherever it is
    "custom_deck",
    "bindings",  # the cards bound to a card or a player
    "owner",
    "name",  # as printed
    "host",  # the card that a card is bound to
    "player_host",  # the player that a card is bound to
    "bound",
    "revealed",
    "plain",
    "known",  # whether `Read.you` can see the card
    "ready",  # whether `Read.you` can do the card's `ability` now
    "next",  # the player after this one who is still in
    "out",
    "team",
    "allies",
    "rivals",
    "under_way",  # whether the card's `ability` is being resolved
    "left",
    "right",
    "board",  # see `BoardWord`
]


class Recalled(NamedTuple):
    """Which doings of a verb a counter counts."""

    verb: Procedure
    passive: bool
    part: Var | None  # what is counted or added up, if not the times
    pattern: Expr | None  # what that part must be
    when: str  # "this" or "last"
    phase: Procedure | None  # None is the game


@dataclass(eq=False)
class Var:
    name: str
    type: Type
    role: Literal["this", "you", "local", "element", "parameter"] = "local"
    noun: str = ""  # to call it "that factory"
    is_packet: bool = False  # it holds cards that were cut from a zone, or chosen, as one

    def __repr__(self) -> str:
        return f"<{self.name}>"


@dataclass(eq=False, repr=False)
class _Word:
    role: ClassVar[str]  # what messages call it
    name: str
    type: Type
    _: KW_ONLY
    label: str = ""  # for one; a countable word has a `plural` too
    plural: str = ""
    place: Place = NOWHERE
    about: str = ""
    reminder: str = ""  # printed on each card that uses the word

    def __repr__(self) -> str:
        return f"<{self.role} {self.name}>"

    @property
    def is_declared(self) -> bool:
        """Whether the game's files gave it, and not the language."""
        return self.place != NOWHERE

    @property
    def name_in_text(self) -> str:
        """What the word is called when it is not being counted one by one."""
        return self.plural if self.type.base == "number" and self.plural else self.label


@dataclass(eq=False, repr=False)
class _Standalone(_Word):
    subject: ClassVar[None] = None


@dataclass(eq=False, repr=False)
class _Attribute(_Word):
    """With a `subject`, it is said of something: `bid of this`. Without, it is the table's."""

    subject: Type | None = None


@dataclass(eq=False, repr=False, kw_only=True)
class Option(_Standalone):
    role = "option"
    default: Expr | None = None
    numbers: Numbers = None


@dataclass(eq=False, repr=False, kw_only=True)
class Field(_Attribute):
    """Printed on a card."""

    role = "field"
    default: Expr | None = None
    numbers: Numbers = None
    optional: bool = False  # a card may leave it out


@dataclass(eq=False, repr=False, kw_only=True)
class Counter(_Attribute):
    """Stored, and changed by effects."""

    role = "counter"
    start: Expr | None = None
    seen_by: Expr | None = None
    you: Var | None = None  # its player, within `start` and `seen_by`
    numbers: Numbers = None
    minimum: int | None = None
    internal: bool = False  # it stays off the screen
    is_starter: bool = False  # the built-in one, which the turn order follows
    is_record: bool = False  # the language keeps it, and a card's outlasts its time in play
    recalls: Recalled | None = None  # if it counts a verb's doings


@dataclass(eq=False, repr=False, kw_only=True)
class Value(_Attribute):
    """Worked out at each read, and changed by lasting rules."""

    role = "value"
    default: Expr | None = None  # its rule, unless a card gives its own
    its: Var | None = None  # the subject, within `default`
    you: Var | None = None  # that player, or that card's owner
    numbers: Numbers = None
    minimum: int | None = None
    optional: bool = False  # a card may leave it out
    verb: str = ""  # by which English tells of a change to it: "produce"
    is_points: bool = False  # a built-in one, whose rule is a card's or the result's score lines


@dataclass(eq=False, repr=False, kw_only=True)
class Zone(_Attribute):
    role = "zone"
    seen_by: Expr | None = None
    you: Var | None = None  # its owner, within `seen_by`
    in_play: bool = False
    active: bool = False
    takes_bindings: bool = False
    is_box: bool = False  # the built-in one where cards start, which nobody sees
    is_supply: bool = False  # the built-in one where tokens wait
    board: str = ""  # the kind of board that says where its cards lie


@dataclass(eq=False, repr=False, kw_only=True)
class Term(_Attribute):
    """A name for an expression, which is written out wherever the name is used."""

    role = "term"
    meaning: Expr | None = None  # None until it has been checked
    its: Var | None = None  # the subject, within `meaning`
    you: Var | None = None  # whoever uses it
    parameters: tuple[Var, ...] = ()  # each is given after a `with`
    unlabelled: bool = False  # it was given no wording
    is_list: bool = False  # it lists words, and so is their type too


@dataclass(eq=False, repr=False, kw_only=True)
class Family(Term):
    """Stands for the zones, counters, fields or values that a list's words each have one of."""

    per: Term
    members: dict[str, Word] = field(default_factory=dict)


@dataclass(eq=False, repr=False, kw_only=True)
class Builtin(_Attribute):
    role = "builtin"
    fact: Fact
    ability: Ability | None = None

    @property
    def depends_on_asker(self) -> bool:
        return self.fact in ("known", "ready")


@dataclass(eq=False, repr=False, kw_only=True)
class BoardWord(Builtin):
    """A word that a board brings. Its kind in `compiler/boards/` knows what it `asks`."""

    fact: Fact = "board"
    board: str
    asks: str
    indices: range = range(0)  # into a list of the board's own
    is_own: bool = False  # the game's files gave its name, though not as a declaration
    is_place: bool = False  # it gives what lies on its subject, and reads "on …"
    by_place: bool = False  # it goes by where cards lie, and never by their faces
    is_signed: bool = False  # its number may be below 0


@dataclass(eq=False, repr=False, kw_only=True)
class Noun(_Standalone):
    """Stands for all the things of its type."""

    role = "noun"
    is_kind: bool = False
    either: tuple[Word, ...] = ()  # the nouns that it joins with `or`


@dataclass(eq=False, repr=False, kw_only=True)
class MemberWord(_Attribute):
    """One of a list of words: `hearts` stands for the things whose `owner`, suit, is hearts."""

    role = "member"
    owner: Word


@dataclass(eq=False, repr=False, kw_only=True)
class CardId(_Standalone):
    role = "card"
    has_twins: bool = False  # the box holds several copies


Word = Option | Field | Counter | Value | Zone | Term | Builtin | Noun | MemberWord | CardId
Printed = Field | Value  # what a line of a card may set


@dataclass(frozen=True)
class UnitWord:
    name: str
    one: str = "{}"
    many: str = "{}"
    stuff: str = ""  # "money", as in "gain money equal to …"


def is_fact(word: Word, fact: Fact) -> bool:
    return isinstance(word, Builtin) and word.fact == fact


def is_points(word: Word) -> bool:
    return isinstance(word, Value) and word.is_points
