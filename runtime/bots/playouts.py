"""How a search imagines that a game goes on, and what it makes of the result."""

from collections.abc import Hashable
from typing import NamedTuple

from cardwright.runtime.actions import Action
from cardwright.runtime.bots.greedy import best_move, best_rated, rated_moves
from cardwright.runtime.bots.judgement import advised, final_worth, lead, signed_points
from cardwright.runtime.bots.traits import Learnt
from cardwright.runtime.chance import Chance, shuffle
from cardwright.runtime.state import State
from cardwright.runtime.view import View

SPARE_MOVES = 220  # by which one playout may be longer than another
CLOSE = 4  # a short search errs too often to overrule more than this part of the ratings' range
NUMBER_STEPS = (0, 0.25, 0.5, 0.1, 1, 0.75)  # parts of a range that are worth a try, in order
WIN = 0.5  # what a win adds to a lead, which is scaled to about 1


class Imagination(NamedTuple):
    view: View
    learnt: Learnt | None

    def world(self, seed: int) -> State:
        """A whole state that fits the view, with the secrets made up."""
        state = self.view.sample(seed)
        state.learnt, state.lap_phase, state.laps = self.learnt, state.phase, 0
        return state


class Habits:
    """Plays as `greedy` would."""

    def __init__(self) -> None:
        self._answers: dict[Hashable, Action] = {}

    def move(self, state: State, chance: Chance) -> Action:
        """Whether to play a card is asked over and over, so it is thought through just once."""
        prompt = state.prompt
        if not prompt or not is_window(state) or prompt.advice:
            return best_move(state, chance)
        question = (prompt.number, state.actor, state.phase, *state.choices)
        if question not in self._answers:
            self._answers[question] = best_move(state, Chance(0))
        return self._answers[question]


class Playouts:
    """Everyone plays on by habit, and equally far after each move that is weighed."""

    def __init__(
        self, world: State, most_effort: int, chance: Chance, is_even: bool = False
    ) -> None:
        """Plays on once, to see whether the game ends or this phase returns within the effort.

        If `is_even`, each point of a final lead counts alike, so that a great loss is worse than a
        small one in proportion. Otherwise the first few count most.
        """
        state, self._habits = world.clone(), Habits()
        effort = decisions = turns = nearby = 0
        while state.prompt and effort <= most_effort:
            effort += 1 if state.prompt.advice or is_window(state) else len(state.legal_actions())
            ends_turn = take_step(state, self._habits.move(state, chance))
            decisions += 1
            turns += ends_turn
            nearby += ends_turn and 2 * effort <= most_effort
        self.reach_end = state.is_over
        self._scale = _scale_of(state.scores()) if is_even and state.is_over else 0
        # A phase that begins with every turn returns too soon to show much.
        self._by_lap = not state.is_over and 0 < 2 * state.players * state.laps < turns
        # Where turns go round, a short playout ends on the seat that began it.
        short = max(1, nearby // state.players) * state.players + 1
        self.longest = 4 * decisions + SPARE_MOVES
        self.turns = self.longest if state.is_over or self._by_lap else short

    def play(self, state: State, turns: int, chance: Chance) -> list[float]:
        """How well each seat stands in the end. So many `turns` are already over."""
        for _ in range(self.longest):
            if turns >= self.turns or not state.prompt or (self._by_lap and has_lapped(state)):
                break
            turns += take_step(state, self._habits.move(state, chance))
        return _results(state, self._scale) if self.reach_end else _prospects(state)


def take_step(state: State, move: Action) -> bool:
    """Makes a move, and says whether it ended its player's turn."""
    actor = state.actor
    state.apply(move)
    return state.actor != actor or state.players == 1


def is_window(state: State) -> bool:
    """A chance to pick a card, which may be let go by."""
    return state.prompt is not None and state.prompt.optional and state.prompt.holds == "card"


def is_bid(state: State) -> bool:
    return state.prompt is not None and state.prompt.optional and state.prompt.holds == "number"


def has_lapped(state: State) -> bool:
    """Only some futures have a window, so it waits for a question that all have, or another lap."""
    return state.laps > is_window(state)


def promising_moves(
    state: State, count: int, chance: Chance, only_close: bool = False
) -> list[Action]:
    """What `greedy` would do, then the moves that look next best."""
    actions = state.legal_actions()
    if isinstance(state.choices, range) and state.prompt and state.prompt.advice:
        last = max(0, len(state.choices) - 1)
        others = [actions[-1], *(actions[int(part * last)] for part in NUMBER_STEPS)]
        first = best_move(state, chance)
    else:
        rated = rated_moves(state)
        mixed = rated.copy()
        shuffle(chance, mixed)
        mixed.sort(key=lambda pair: -pair[0])
        best = mixed[0][0]
        reach = (best - mixed[-1][0]) // (CLOSE if only_close else 1)
        others = [action for rating, action in mixed if best - rating <= reach]
        first = advised(state) or best_rated(rated, chance)
    return list(dict.fromkeys([first, *others]))[:count]


def _prospects(state: State) -> list[float]:
    """Each seat's lead by its points and its own valuation, so that others' secrets count too."""
    points = signed_points(state)
    return _leads([each + final_worth(state, seat) for seat, each in enumerate(points)], state)


def _scale_of(points: list[int]) -> float:
    return 1 + max(map(abs, points)) / 2


def _results(state: State, even_scale: float) -> list[float]:
    """The lead counts beside the win, since it tells more about a move than a win alone does."""
    points, winners = signed_points(state), state.winners()
    if state.players == 1:
        return _leads(points, state)
    sides = {state.seating.teams[seat] for seat in winners}
    scale = _scale_of(points)
    return [
        ahead / (even_scale or abs(ahead) + scale) + (WIN / len(sides) if seat in winners else 0)
        for seat, ahead in enumerate(_leads(points, state))
    ]


def _leads(values: list[int], state: State) -> list[float]:
    return [lead(values, seat, state.seating.teams) for seat in range(state.players)]
