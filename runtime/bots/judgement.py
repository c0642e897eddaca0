"""What a game tells its bots: how good a table is, and what to answer."""

from cardwright.runtime.actions import Action
from cardwright.runtime.state import State


def worth(state: State, seat: int) -> int:
    """The game's valuation of the table for a seat, or else its lead in points."""
    result = state.game.definition.result
    if result.valuation:
        return int(state.evaluate(result.valuation, seat))
    scores = [-score if result.lowest_wins else score for score in state.scores()]
    return scores.pop(seat) - max(scores, default=0)


def advised(state: State) -> Action | None:
    """The answer that the rules advise here. Advice that is not legal means passing."""
    prompt = state.prompt
    if prompt is None or prompt.advice is None:
        return None
    answer = state.evaluate(prompt.advice, *state.stack[-1][2])
    if answer in state.choices:
        return Action(prompt, answer)
    return Action(prompt, None) if prompt.optional else None
