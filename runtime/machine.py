"""The inside of a game in progress: plain data, and the loop that runs the rules over it.

Generated code and the runtime read and change all of this. Programs use `State`.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Self

from cardwright.runtime.chance import scramble
from cardwright.runtime.definition import BOX, NOBODY, Function, Prompt
from cardwright.runtime.faults import FAULTS, explain_fault
from cardwright.runtime.knowledge.journal import EVERYONE, Event, Sealed, Secret, seat_bit
from cardwright.runtime.seating import Seating, turn_orders

if TYPE_CHECKING:
    from cardwright.runtime.actions import Action
    from cardwright.runtime.card import Card
    from cardwright.runtime.errors import Diagnostic
    from cardwright.runtime.game import Game
    from cardwright.runtime.knowledge.memory import Memory
    from cardwright.runtime.log import Entry
    from cardwright.runtime.rules import Lasting
    from cardwright.runtime.watch import Watch

# A paused function, the step to go on from, and its locals. Frames are never changed.
Frame = tuple[Function, int, tuple[Any, ...]]


class Machine:
    __slots__ = (
        "actor",
        "boards",
        "callers",
        "choices",
        "counters",
        "first_memory",
        "game",
        "given_options",
        "groups",
        "history",
        "hosts",
        "is_over",
        "journal",
        "lap_phase",
        "laps",
        "learnt",
        "log",
        "luck",
        "memory",
        "models",
        "next_rolls",
        "options",
        "phase",
        "phases_begun",
        "players",
        "prompt",
        "rules",
        "sealed",
        "seating",
        "secrets",
        "seed",
        "shown",
        "sight",
        "stack",
        "starter",
        "steps",
        "turn_orders",
        "warnings",
        "watch",
        "where",
        "zones",
    )

    def __init__(self, game: Game, players: int, options: Mapping[str, Any]) -> None:
        definition = game.definition
        self.game = game
        self.players = players
        self.seed: int | None = None  # None where the decisions alone cannot rebuild the state
        self.luck = 0
        self.next_rolls: tuple[str, ...] = ()  # as an example has fixed them
        self.starter = 0
        self.seating = Seating(teams=tuple(range(players)))
        self.turn_orders = turn_orders(players, self.seating.direction)
        self.zones: list[list[Card]] = [[] for _ in game.slots]
        self.zones[BOX] += [card for card in game.pieces if game.boxed[card.index] == BOX]
        # For each of the game's groups in turn, each active zone's cards of that group.
        self.groups: list[tuple[Card, ...]] = [()] * (len(game.slots) * len(definition.groups))
        self.where = [*game.boxed, BOX]
        self.shown: frozenset[Card] = frozenset()  # face up, whatever their zone
        self.hosts: dict[Card, Card | int] = {}  # replaced, never changed
        self.models: dict[Card, Card] = {}  # what each copy is a copy of; likewise replaced
        self.rules: list[tuple[Lasting, ...]] = [()] * definition.topics
        self.boards = {kind: board.clone() for kind, board in game.boards.items()}
        self.stack: list[Frame] = []
        self.callers: list[Frame] = []  # empty between decisions
        self.prompt: Prompt | None = None
        self.choices: Sequence[Any] = ()
        self.actor = NOBODY
        self.is_over = False
        self.phase = ""
        self.phases_begun = 0
        # Only in a future that a bot imagines: the phase where that began, how often the phase has
        # begun again, and what the bot judges tables by.
        self.lap_phase: str | None = None
        self.laps = 0
        self.learnt: Any = None
        self.steps = 0
        self.history: list[Action] = []
        self.log: list[Entry] | None = None
        self.watch: Watch | None = None  # only in an experiment
        self.warnings: tuple[Diagnostic, ...] = ()
        self.given_options = options
        self.options: list[Any] = []
        self.counters: list[list[Any]] = []
        self.sight: list[int] = []  # for each zone, a bit for each seat that sees into it
        self.secrets: list[Secret] = []  # by their numbers
        self.sealed: dict[tuple[int, int], Sealed] = {}  # by counter and seat; never changed
        self.journal: list[Event] = []  # all that bears on who knows what
        self.first_memory: Memory | None = None  # from before the journal, in a sample
        self.memory: list[Memory | None] = [None]  # the latest worked out; views share it
        try:
            self._set_up_table()
        except FAULTS as fault:
            raise explain_fault(self, fault) from None

    def clone(self) -> Self:
        """A copy that plays on apart from this state, with the same luck."""
        twin = object.__new__(self.__class__)
        twin.game = self.game
        twin.players = self.players
        twin.seed = self.seed
        twin.luck = self.luck
        twin.next_rolls = self.next_rolls
        twin.starter = self.starter
        twin.seating = self.seating
        twin.turn_orders = self.turn_orders
        twin.zones = list(map(list.copy, self.zones))
        twin.groups = self.groups.copy()
        twin.where = self.where.copy()
        twin.shown = self.shown
        twin.hosts = self.hosts
        twin.models = self.models
        twin.rules = self.rules.copy()
        twin.boards = boards = self.boards
        if boards:
            twin.boards = boards = boards.copy()
            for kind in boards:
                boards[kind] = boards[kind].clone()
        twin.stack = self.stack.copy()
        twin.callers = []
        twin.prompt = self.prompt
        twin.choices = self.choices
        twin.actor = self.actor
        twin.is_over = self.is_over
        twin.phase = self.phase
        twin.phases_begun = self.phases_begun
        twin.lap_phase = self.lap_phase
        twin.laps = self.laps
        twin.learnt = self.learnt
        twin.steps = self.steps
        twin.history = self.history.copy()
        twin.log = None if self.log is None else self.log.copy()
        twin.watch = None
        twin.warnings = self.warnings
        twin.given_options = self.given_options
        twin.options = self.options
        twin.counters = list(map(list.copy, self.counters))
        twin.sight = self.sight
        twin.secrets = self.secrets.copy()
        twin.sealed = self.sealed
        twin.journal = self.journal.copy()
        twin.first_memory = self.first_memory
        twin.memory = self.memory.copy()
        return twin

    def begin(self, seed: int, log: bool) -> None:
        self.seed = seed
        self.luck = scramble(seed)
        self.log = [] if log else None
        self.perform(self.game.definition.main, NOBODY)

    def perform(self, procedure: Function, *arguments: Any) -> None:
        """Runs a generated procedure up to its first decision."""
        self.stack.append((procedure, 0, arguments))
        self.is_over = False
        try:
            self._run(None)
        except FAULTS as fault:
            raise explain_fault(self, fault) from None

    def evaluate(self, function: Function, *arguments: Any) -> Any:
        """Calls a generated function that changes nothing."""
        self.steps = 0
        try:
            return function(self, *arguments)
        except FAULTS as fault:
            raise explain_fault(self, fault) from None

    def cards_in(self, zone: int) -> Sequence[Card]:
        return self.zones[zone]

    def sees(self, seat: int, card: Card) -> bool:
        """Whether a seat may know which card this is. NOBODY is an onlooker."""
        return bool(self.sight[self.where[card.index]] & seat_bit(seat)) or card in self.shown

    def seers(self, card: Card) -> int:
        """A bit for each seat that sees a card."""
        return EVERYONE if card in self.shown else self.sight[self.where[card.index]]

    def audience(self, seen_by: Function | None, owner: int) -> int:
        """A bit for each seat that sees something. An onlooker sees what all the players see."""
        if seen_by is None:
            return EVERYONE
        seats = set(seen_by(self, owner)) - {NOBODY}
        return EVERYONE if len(seats) == self.players else sum(map(seat_bit, seats))

    def __getstate__(self) -> list[Any]:
        # The game goes first: loading it defines the functions that the frames name.
        values = {name: getattr(self, name) for name in Machine.__slots__}
        return [self.game, *(values | {"memory": [None]}).values()]

    def __setstate__(self, values: list[Any]) -> None:
        for name, value in zip(Machine.__slots__, values[1:], strict=True):
            setattr(self, name, value)

    def _set_up_table(self) -> None:
        game, given = self.game, self.given_options
        for option in game.definition.options:
            self.options.append(
                given[option.name] if option.name in given else option.default(self)
            )
        for counter in game.definition.counters:
            if counter.subject == "card":
                self.counters.append([counter.start(self, NOBODY)] * len(self.where))
            elif counter.subject == "player":
                seats = [*range(self.players), NOBODY]
                self.counters.append([counter.start(self, seat) for seat in seats])
            else:
                self.counters.append([counter.start(self, NOBODY)])
            if counter.subject != "game" and counter.holds in ("number", "truth"):
                self.counters[-1][-1] = 0  # of nobody, or of no card
        for zone, owner in zip(game.slots, game.owners, strict=True):
            self.sight.append(self.audience(zone.seen_by, owner) if owner < self.players else 0)
        self.sight.append(0)  # nobody sees an `UNDERSIDE`

    def _run(self, answer: Any) -> None:
        self.prompt = None
        self.steps = 0
        stack, callers = self.stack, self.callers
        while stack:
            function, step, saved = stack.pop()
            depth = len(stack)
            function(self, step, answer, *saved)
            if callers:  # they left their frames on the way out, the innermost first
                stack[depth:depth] = callers[::-1]
                callers.clear()
            if self.prompt is not None:
                return
        self.actor = NOBODY
        self.choices = ()
        self.is_over = True
