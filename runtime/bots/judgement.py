"""What a game tells its bots: how good a table is, and what to answer."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from cardwright.runtime.actions import Action, offer
from cardwright.runtime.bots.traits import standings
from cardwright.runtime.card import NO_CARD, Card
from cardwright.runtime.picking import so_far
from cardwright.runtime.seating import team
from cardwright.runtime.state import State

DECIDED = 1000  # what winning or losing outright counts for


def worth(state: State, seat: int) -> int:
    """The game's valuation for a seat, or else its team's lead: as learnt, or in points."""
    result, seating = state.game.definition.result, state.seating
    if seating.declared is not None or seating.out or (result.all_lose and state.is_over):
        if state.is_over:  # points alone would not tell
            return _on_points(state, seat) + (DECIDED if seat in state.winners() else -DECIDED)
        if seating.out.issuperset(team(state, seat)):
            return _on_points(state, seat) - DECIDED
    return _on_points(state, seat)


def final_worth(state: State, seat: int) -> int:
    """The same, but once a game against rivals is over, only the result counts."""
    if not state.is_over or not has_rivals(state):
        return worth(state, seat)
    ahead = lead(signed_points(state), seat, state.seating.teams)
    return ahead + (DECIDED if seat in state.winners() else -DECIDED)


def has_rivals(state: State) -> bool:
    return len(set(state.seating.teams)) > 1


def signed_points(state: State) -> list[int]:
    """So that more is better."""
    return [-x if state.game.definition.result.lowest_wins else x for x in state.scores()]


def _on_points(state: State, seat: int) -> int:
    result = state.game.definition.result
    if result.valuation:
        return int(state.evaluate(result.valuation, seat))
    scores = signed_points(state)
    if state.learnt:
        scores = standings(state, state.learnt, scores)
    return lead(scores, seat, state.seating.teams)


def lead(values: Sequence[int], seat: int, teams: Sequence[int]) -> int:
    """How far the best of a seat's team is ahead of the best of the others."""
    own = [value for value, each in zip(values, teams, strict=True) if each == teams[seat]]
    others = [value for value, each in zip(values, teams, strict=True) if each != teams[seat]]
    return max(own) - max(others, default=0)


def advised(state: State) -> Action | None:
    """The answer that the rules advise here. Advice that is not legal means passing."""
    prompt = state.prompt
    if prompt is None or prompt.advice is None:
        return None
    answer = state.evaluate(prompt.advice, *state.stack[-1][2])
    if prompt.in_steps:
        answer = _next_of(answer, state)
    elif isinstance(answer, Card) and answer is not NO_CARD:
        (answer,) = offer(state, state.actor, [answer])  # by its place, if it lies face down
    if answer in state.choices:
        return Action(prompt, answer)
    return Action(prompt, None) if prompt.optional else None


def _next_of(advice: Iterable[Any], state: State) -> Any:
    """The first advised thing that is yet to be chosen. Any twin will do for a card."""

    def alike(thing: Any) -> Any:
        return thing.id if isinstance(thing, Card) else thing

    wanted = Counter(map(alike, advice)) - Counter(alike(each.value) for each in so_far(state))
    offered = {alike(each): each for each in reversed(state.choices)}
    return next((offered[each] for each in wanted if each in offered), None)
