"""A game in progress, as plain data."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from cardwright.runtime import limits
from cardwright.runtime.actions import Action, FaceDown, answer_to, parse_action
from cardwright.runtime.chance import scramble
from cardwright.runtime.definition import BOX, NOBODY, Function, Prompt
from cardwright.runtime.errors import Diagnostic, problem
from cardwright.runtime.faults import FAULTS, explain_fault
from cardwright.runtime.mechanics.tile_map.board import Board

if TYPE_CHECKING:
    from cardwright.runtime.card import Card
    from cardwright.runtime.game import Game
    from cardwright.runtime.ledger import Account
    from cardwright.runtime.log import Entry
    from cardwright.runtime.rules import Lasting
    from cardwright.runtime.view import View

# A paused function, the step to go on from, and its locals. Frames are never changed.
Frame = tuple[Function, int, tuple[Any, ...]]


class State:
    """One game. Until it is over, it has one `actor`, who has at least one legal action."""

    __slots__ = (
        "actor",
        "board",
        "callers",
        "choices",
        "counters",
        "game",
        "given_options",
        "groups",
        "history",
        "hosts",
        "is_over",
        "log",
        "luck",
        "options",
        "phase",
        "phases_begun",
        "players",
        "prompt",
        "rules",
        "seed",
        "shown",
        "sight",
        "stack",
        "starter",
        "steps",
        "turn_orders",
        "warnings",
        "where",
        "zones",
    )

    def __init__(self, game: Game, players: int, options: Mapping[str, Any]) -> None:
        definition = game.definition
        self.game = game
        self.players = players
        self.seed: int | None = None  # None where the decisions alone cannot rebuild the state
        self.luck = 0
        self.starter = 0
        self.turn_orders = tuple(
            tuple((first + step) % players for step in range(players)) for first in range(players)
        )
        self.zones: list[list[Card]] = [[] for _ in game.slots]
        self.zones[BOX] += game.pieces
        # For each of the game's groups in turn, each active zone's cards of that group.
        self.groups: list[tuple[Card, ...]] = [()] * (len(game.slots) * len(definition.groups))
        self.where = [BOX] * (len(game.pieces) + 1)
        self.shown: frozenset[Card] = frozenset()  # face up, whatever their zone
        self.hosts: dict[Card, Card | int] = {}  # replaced, never changed
        self.rules: list[tuple[Lasting, ...]] = [()] * definition.topics
        self.board = Board(game.tiles) if game.tiles else None
        self.stack: list[Frame] = []
        self.callers: list[Frame] = []  # empty between decisions
        self.prompt: Prompt | None = None
        self.choices: Sequence[Any] = ()
        self.actor = NOBODY
        self.is_over = False
        self.phase = ""
        self.phases_begun = 0
        self.steps = 0
        self.history: list[Action] = []
        self.log: list[Entry] | None = None
        self.warnings: tuple[Diagnostic, ...] = ()
        self.given_options = options
        self.options: list[Any] = []
        self.counters: list[list[Any]] = []
        self.sight: list[int] = []  # for each zone, a bit for each seat that sees into it
        try:
            self._set_up_table()
        except FAULTS as fault:
            raise explain_fault(self, fault) from None

    def legal_actions(self) -> Sequence[Action]:
        """What the actor may do, in a stable order. It is empty once the game is over."""
        prompt = self.prompt
        return () if prompt is None else self.game.menus[prompt.number].offering(self.choices)

    def apply(self, action: Action | str) -> None:
        """Plays on to the next decision. An action that fails changes nothing.

        Text is read as a person would type it, or as `Action.key` gives it.
        """
        if not isinstance(action, Action):
            action = parse_action(self, action)
        prompt, answer = action
        if (
            prompt is not self.prompt
            or answer.__class__ is FaceDown
            or not (prompt.optional if answer is None else answer in self.choices)
        ):
            answer = answer_to(self, action)
        history = self.history
        if len(history) >= limits.DECISIONS:
            message = f"The game has not ended after {limits.DECISIONS:,} decisions."
            raise problem("endless-game", message, hint="Check that its end can be reached.")
        try:
            self._run(answer)
        except FAULTS as fault:
            error = explain_fault(self, fault)
            self._rebuild()
            raise error from None
        history.append(action)

    def view(self, seat: int | None) -> View:
        """All that a seat may know now. None is an onlooker."""
        from cardwright.runtime.view import View

        return View(self, seat)

    def scores(self) -> list[int]:
        """Each seat's points as the table stands."""
        points = self.game.definition.result.points
        return [self.evaluate(points, seat) for seat in range(self.players)]

    def winners(self) -> list[int]:
        """The seats that won, or none while the game goes on."""
        if not self.is_over:
            return []
        result = self.game.definition.result
        sign = -1 if result.lowest_wins else 1
        ranks = [
            (sign * points, self.evaluate(result.tiebreak, seat) if result.tiebreak else 0)
            for seat, points in enumerate(self.scores())
        ]
        return [seat for seat, rank in enumerate(ranks) if rank == max(ranks)]

    def ledger(self) -> list[Account]:
        """Each seat's points, itemised."""
        from cardwright.runtime.ledger import account_of

        return [account_of(self, seat) for seat in range(self.players)]

    def clone(self) -> State:
        """A copy that plays on apart from this state, with the same luck."""
        twin = State.__new__(State)
        twin.game = self.game
        twin.players = self.players
        twin.seed = self.seed
        twin.luck = self.luck
        twin.starter = self.starter
        twin.turn_orders = self.turn_orders
        twin.zones = list(map(list.copy, self.zones))
        twin.groups = self.groups.copy()
        twin.where = self.where.copy()
        twin.shown = self.shown
        twin.hosts = self.hosts
        twin.rules = self.rules.copy()
        twin.board = None if self.board is None else self.board.clone()
        twin.stack = self.stack.copy()
        twin.callers = self.callers
        twin.prompt = self.prompt
        twin.choices = self.choices
        twin.actor = self.actor
        twin.is_over = self.is_over
        twin.phase = self.phase
        twin.phases_begun = self.phases_begun
        twin.steps = self.steps
        twin.history = self.history.copy()
        twin.log = None if self.log is None else self.log.copy()
        twin.warnings = self.warnings
        twin.given_options = self.given_options
        twin.options = self.options
        twin.counters = list(map(list.copy, self.counters))
        twin.sight = self.sight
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

    def sees(self, seat: int, card: Card) -> bool:
        """Whether a seat may know which card this is. NOBODY is an onlooker."""
        return bool(self.sight[self.where[card.index]] & seat_bit(seat)) or card in self.shown

    def audience(self, seen_by: Function | None, owner: int) -> int:
        """A bit for each seat that sees something. An onlooker sees what all the players see."""
        if seen_by is None:
            return -1
        seats = set(seen_by(self, owner)) - {NOBODY}
        return -1 if len(seats) == self.players else sum(map(seat_bit, seats))

    def __getstate__(self) -> list[Any]:
        # The game goes first: loading it defines the functions that the frames name.
        return [self.game, *(getattr(self, name) for name in self.__slots__)]

    def __setstate__(self, values: list[Any]) -> None:
        for name, value in zip(self.__slots__, values[1:], strict=True):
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

    def _run(self, answer: Any) -> None:
        self.prompt = None
        self.steps = 0
        stack = self.stack
        self.callers = []
        callers = self.callers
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

    def _rebuild(self) -> None:
        """Goes back to the last decision by playing the game again, which costs nothing before."""
        if self.seed is not None:
            log = self.log is not None
            again = self.game.start(self.players, self.seed, self.given_options, log=log)
            for action in self.history:
                again.apply(action)
            self.__setstate__(again.__getstate__())


def seat_bit(seat: int) -> int:
    return 2 << seat if seat >= 0 else 1
