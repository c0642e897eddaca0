"""What a generated module tells the runtime about its game."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, Literal, NamedTuple

from cardwright.runtime.boards import BoardSpec, ExampleLine
from cardwright.runtime.errors import Place

Function = Callable[..., Any]
Subject = Literal["game", "player", "card"]
Holds = Literal["number", "truth", "word", "card", "player", "text", "board", "branch", "other"]

NOBODY = -1  # a seat with a spare slot in every per-player list, so that reading it is safe
BOX = 0  # the zone where every card starts
UNDERSIDE = -1  # in place of a zone: where the sides of a die are that are not up
VARIES = "*"  # in a card's printed fields, a value that depends on the table
GAME_OVER = "Game over"  # the phase after `end game`
OPTION_MARK = "\x1f"  # in rules text, stands on both sides of an option's index


class Unit(NamedTuple):
    """How an amount is written; `{}` stands for the number."""

    one: str = "{}"
    many: str = "{}"
    name: str = ""

    def show(self, amount: object) -> str:
        return (self.one if amount in (1, -1) else self.many).replace("{}", str(amount))


class OptionSpec(NamedTuple):
    name: str
    help: str
    holds: Holds
    choices: Sequence[Any] | None
    several: bool
    default: Function  # (state), since a default may depend on the number of players


class ZoneSpec(NamedTuple):
    name: str
    label: str
    slot: int  # of seat 0's, for a zone that each player has
    per_player: bool
    in_play: bool  # cards here keep their counters, bindings and timed changes
    active: bool  # the lasting rules of cards here apply
    seen_by: Function | None  # (state, owner) gives seats; None is everyone
    kinds: tuple[str, ...]
    board: str = ""  # the kind of board that says where its cards lie


class CounterSpec(NamedTuple):
    name: str
    label: str
    subject: Subject
    holds: Holds
    unit: Unit
    start: Function  # (state, seat)
    seen_by: Function | None
    shown: bool  # False for the flow's own bookkeeping
    minimum: int | None
    words: tuple[str, ...] = ()
    tracked: bool = False  # the rules note each secret that it holds, and otherwise it is public
    by_place: bool = False  # of a card: it may be changed on one that lies face down
    is_record: bool = False  # of what a card has done, so it outlasts the card's time in play


class ValueSpec(NamedTuple):
    """A number that is worked out from the table whenever it is read."""

    name: str
    label: str
    subject: Subject
    unit: Unit
    kinds: tuple[str, ...]
    read: Function  # (state, subject)
    base: Function  # the same, before any card changes it
    topic: int | None  # where the rules that change it are kept


class Rule(NamedTuple):
    """Something that a card does for as long as it lasts."""

    topic: int
    does: Literal["set", "add", "multiply", "prevent", "replace", "trigger"]
    test: Function  # (state, this, you, kept, *event), or (…, subject, value) for a new value
    run: Function | None = None
    about_itself: bool = False  # it answers events on its own card wherever that lies
    while_bound: bool = False
    telling: bool = False  # whether it answers can rest on a secret, so the log says when it does
    once: bool = False  # it lapses when it has answered


class Line(NamedTuple):
    """A sentence or two of a card's text."""

    role: str  # score, bonus, value, rule, text (the author's own), or an ability's name
    text: str
    fixed: bool = False  # plain points, which a face may show as a symbol


class Wording(NamedTuple):
    """A card's text under some values of the options."""

    when: tuple[tuple[int, Any], ...]
    lines: tuple[Line, ...]
    scores: tuple[str, ...]  # the text of each score line, for the ledger


class Face(NamedTuple):
    die: str  # the same for all the faces of one die
    shows: int | str
    sides: int  # how many of the die's sides have it


class CardSpec(NamedTuple):
    id: str
    name: str
    kind: str
    fields: Mapping[str, Any]  # as printed: a value that varies is "*"
    attributes: Mapping[str, Any]  # as played, under the names that generated code uses
    wordings: tuple[Wording, ...] = ()
    items: Function | None = None  # (state, this, you) gives each score line's points and parts
    rules: tuple[Rule, ...] = ()
    hosts: tuple[str, ...] = ()  # the kinds of card that it binds to, or "player"
    copies: int = 1
    flavour: str = ""
    picture: str = ""
    place: Place = Place("")
    board: str = ""  # the kind of board that brings it, if the game's cards don't
    is_token: bool = False
    face: Face | None = None  # if it is a face of a die

    @property
    def has_varying_points(self) -> bool:
        """Score lines that are plain numbers are bound to a function, and not compiled."""
        return self.items is not None and not isinstance(self.items, partial)


class FieldSpec(NamedTuple):
    name: str
    label: str
    holds: Holds
    unit: Unit
    default: Any


class KindSpec(NamedTuple):
    name: str
    label: str
    plural: str
    colour: str
    fields: tuple[FieldSpec, ...]


class Message(NamedTuple):
    """English text with gaps. An int in `parts` is the index of an argument."""

    parts: tuple[str | int, ...]
    holds: tuple[Holds, ...] = ()
    units: tuple[Unit, ...] = ()
    verb: str = ""  # if it tells of one: then the first argument is who did it
    key: str = ""  # in a phrase book


class Prompt(NamedTuple):
    """A place in the rules where a player decides."""

    number: int
    question: Message
    holds: Holds
    optional: bool
    wants: Message | None = None  # what may be chosen, to explain a refusal
    unit: Unit = Unit()
    branches: tuple[str, ...] = ()
    details: Function | None = None  # (state, *locals) gives the question's arguments
    advice: Function | None = None  # (state, *locals) gives what a bot should answer
    cause: int | None = None  # which of the frame's locals is the card that asks
    passing: str = "Pass"  # what a pass is called here
    labels: tuple[Message, ...] = ()  # the branches, with the question's arguments named in them
    in_steps: bool = False  # it asks for one of several things; see `picking.py`


class Result(NamedTuple):
    """How the players are ranked."""

    points: Function  # (state, seat)
    items: Function
    labels: tuple[str, ...]
    lowest_wins: bool
    tiebreaks: tuple[tuple[str, Function, bool], ...]  # a label, a number, and whether fewest wins
    all_lose: Function | None
    title: Function | None
    valuation: Function | None


class Step(NamedTuple):
    """A line of an example. Its functions take the state, then the example's own names."""

    does: Literal["do", "board", "rolls", "answer", "illegal", "expect"]  # `board`: its next line
    place: Place
    run: Function | None  # the effects, the answer, or whether the expectation holds
    text: str = ""
    actual: Message | None = None  # tells what was found instead
    details: Function | None = None  # the arguments of `actual`
    scored: Function | None = None  # the card or seat whose points are expected


class Example(NamedTuple):
    title: str
    place: Place
    card: str
    players: int | None
    seed: int
    options: tuple[tuple[str, str, Place], ...]
    board_file: tuple[str, Place] | None
    board: tuple[ExampleLine, ...]
    steps: tuple[Step, ...]


class Meaning(NamedTuple):
    """What a word on the cards means: its reminder, or else its rule in words."""

    names: tuple[str, ...]  # as it is printed, in the plural, and as it is declared
    text: str


class Definition(NamedTuple):
    id: str
    name: str
    credit: str
    players: range
    options: tuple[OptionSpec, ...]
    kinds: tuple[KindSpec, ...]
    zones: tuple[ZoneSpec, ...]
    counters: tuple[CounterSpec, ...]
    values: tuple[ValueSpec, ...]
    cards: tuple[CardSpec, ...]
    prompts: tuple[Prompt, ...]
    topics: int
    main: Function
    result: Result
    boards: Mapping[str, BoardSpec]  # by kind
    blank_attributes: Mapping[str, Any]  # what generated code may read of a board's piece
    spent_zone: int  # where a card goes when what it is bound to leaves
    taken_by: tuple[str, ...]  # the verbs that a report counts as taking a card
    used_by: tuple[str, ...]
    ending: Function | None  # (state) names the way that a finished game ended
    attributes: tuple[str, ...]  # all that generated code reads of cards
    reseats: bool  # whether a rule can change the order of play, who is in, or the teams
    timed_topics: tuple[int, ...]  # those that can have rules for a stated time
    groups: tuple[
        tuple[str, ...], ...
    ]  # the ids in each set of cards that rules look for in active zones
    examples: tuple[Example, ...]  # only where it was compiled to run them
    has_clues: bool = False  # some rule shows or tells
    supply: int | None = None  # the zone where tokens wait
    blank_topic: int | None = None  # where the rules that blank cards are kept
    has_copies: bool = False  # whether a card can become a copy of another
    meanings: tuple[Meaning, ...] = ()
