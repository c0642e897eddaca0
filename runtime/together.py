"""Choices that several seats make at once.

The seats are still asked one after another, but until the last has answered nothing is done with
an answer but to seal it. So no seat's question or view depends on what another has said.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from cardwright.runtime.actions import Action
    from cardwright.runtime.state import State


class Together(NamedTuple):
    waiting: tuple[int, ...]  # the first is being asked
    sheets: tuple[tuple[Any, ...], ...] = ()  # for each seat that is through: it, and its answers
    answers: tuple[Any, ...] = ()  # of the seat being asked
    is_trial: bool = False  # it is only looked ahead into, and must not be carried out


class _TrialOver(Exception):
    pass


def begin(seats: Sequence[int]) -> Together:
    return Together(tuple(seats))


def note(together: Together, *answers: Any) -> Together:
    return together._replace(answers=together.answers + answers)


def next_seat(together: Together) -> Together:
    waiting, sheets, answers, is_trial = together
    if is_trial and len(waiting) == 1:
        raise _TrialOver
    return Together(waiting[1:], (*sheets, (waiting[0], *answers)), (), is_trial)


def waiting(state: State) -> tuple[int, ...]:
    """The seats yet to answer at once, the actor first. Some may have nothing to choose."""
    together = _under_way(state)
    return tuple(dict.fromkeys(together.waiting)) if together else ()


def ahead(state: State, seat: int, given: Sequence[Action | str] = ()) -> State | None:
    """The state as a waiting seat will find it, once it has given these answers of its own.

    It is None if the seat has no more to answer. An illegal answer raises, as `apply` does.
    Use it for that seat's view alone, since the answers of the seats before it are made up.
    """
    together = _under_way(state)
    if together is None or seat not in together.waiting:
        return None
    trial = state.clone()
    seats = together.waiting[: together.waiting.index(seat) + 1]
    function, step, saved = trial.stack.pop()
    only = together._replace(waiting=seats, is_trial=True)
    trial.stack.append((function, step, tuple(only if x is together else x for x in saved)))
    try:
        _answer_up_to(trial, seat, given)
    except _TrialOver:
        return None
    # The seat still has a question, so this stops there too. A bot can play on from this one.
    return _answer_up_to(state.clone(), seat, given)


def _answer_up_to(state: State, seat: int, given: Sequence[Action | str]) -> State:
    while state.actor != seat:
        state.apply(state.legal_actions()[-1])
    for action in given:
        state.apply(action)
    return state


def _under_way(state: State) -> Together | None:
    held = state.stack[-1][2] if state.prompt else ()
    return next((each for each in held if each.__class__ is Together and each.waiting), None)
