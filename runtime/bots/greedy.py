"""The bot that takes the best result one move ahead."""

from collections.abc import Sequence

from cardwright.runtime.actions import Action
from cardwright.runtime.bots.judgement import advised, worth
from cardwright.runtime.chance import Chance, below, pick
from cardwright.runtime.picking import so_far
from cardwright.runtime.state import State
from cardwright.runtime.view import View

FOLLOW_UPS = 3  # how many of a card's own questions count as part of the move that played it
NUMBERS_TRIED = 8


class GreedyBot:
    def choose(self, view: View, chance: Chance) -> Action:
        actions = view.legal_actions()
        if len(actions) == 1:
            return actions[0]
        return best_move(view.sample(below(chance, 1 << 32)), chance)


def best_move(state: State, chance: Chance) -> Action:
    """What the rules advise, or else one of the best rated moves."""
    if advice := advised(state):
        return advice
    actions = state.legal_actions()
    return best_rated([(0, actions[0])] if len(actions) == 1 else rated_moves(state), chance)


def best_rated(rated: list[tuple[int, Action]], chance: Chance) -> Action:
    best = max([rating for rating, _ in rated])
    ties = [action for rating, action in rated if rating == best]
    # With nothing to gain, keep the card for later.
    return ties[-1] if ties[-1].value is None else pick(chance, ties)


def rated_moves(state: State) -> list[tuple[int, Action]]:
    """The moves worth trying, each with what the table is then worth to the actor."""
    prompt = state.prompt
    if prompt and prompt.holds == "board" and not prompt.optional:

        def rate(move: object) -> tuple[int, State]:
            return _outcome(state, Action(prompt, move), FOLLOW_UPS)

        for board in state.boards.values():
            if rated := board.rated_moves(state, rate):
                return [(rating, Action(prompt, move)) for rating, move in rated]
    return [(_outcome(state, action, FOLLOW_UPS)[0], action) for action in worth_trying(state)]


def worth_trying(state: State) -> Sequence[Action]:
    actions = state.legal_actions()
    if not isinstance(state.choices, range) or len(actions) <= 2 * NUMBERS_TRIED:
        return actions
    return [*actions[: -2 : len(actions) // NUMBERS_TRIED], *actions[-2:]]


def _outcome(state: State, action: Action, follow_ups: int) -> tuple[int, State]:
    seat, after = state.actor, state.clone()
    after.apply(action)
    while so_far(after):  # a step is rated by the quickest way to end its choice
        after.apply(after.legal_actions()[-1])
    while follow_ups and after.prompt and after.prompt.cause is not None:
        follow_ups -= 1
        if after.actor == seat:
            outcomes = [_outcome(after, each, follow_ups) for each in worth_trying(after)]
            return max(outcomes, key=lambda outcome: outcome[0])
        after.apply(advised(after) or after.legal_actions()[0])
    return worth(after, seat), after
