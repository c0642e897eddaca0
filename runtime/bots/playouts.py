"""How a search imagines that a game goes on, and what it makes of the result."""

from collections.abc import Sequence

from cardwright.runtime.actions import Action
from cardwright.runtime.bots.judgement import advised, worth
from cardwright.runtime.chance import Chance, pick, shuffle
from cardwright.runtime.state import State

TRIED_IN_PLAYOUT = 12
HORIZON = 4


def promising_moves(state: State, count: int, chance: Chance) -> list[Action]:
    """The moves that look best at once, the best first."""
    actions = list(state.legal_actions())
    shuffle(chance, actions)
    ranked = _ranked(state, actions[:400])
    advice = advised(state)
    return list(dict.fromkeys([advice, *ranked] if advice else ranked))[:count]


def likely_move(state: State, chance: Chance) -> Action:
    actions = state.legal_actions()
    if len(actions) > TRIED_IN_PLAYOUT:
        actions = [pick(chance, actions) for _ in range(TRIED_IN_PLAYOUT)]
    return advised(state) or _ranked(state, actions)[0]


def standings(state: State, chance: Chance, played: int) -> list[float]:
    """Plays on, and says how well each seat stands."""
    while played < HORIZON and not state.is_over:
        state.apply(likely_move(state, chance))
        played += 1
    return [worth(state, seat) for seat in range(state.players)]


def _ranked(state: State, actions: Sequence[Action]) -> list[Action]:
    def rating(action: Action) -> int:
        after = state.clone()
        after.apply(action)
        return worth(after, state.actor)

    return sorted(actions, key=rating, reverse=True)
