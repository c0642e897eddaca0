"""What a told value says about single cards. Unlike its formula, that outlasts a shuffle."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from cardwright.runtime.card import Card
from cardwright.runtime.faults import FAULTS
from cardwright.runtime.knowledge.journal import (
    OWNER,
    SIFTS,
    TIMELESS,
    Sealed,
    Secret,
    members,
)
from cardwright.runtime.knowledge.recall import Recall

if TYPE_CHECKING:
    from cardwright.runtime.machine import Machine


class _Equation(NamedTuple):
    """A formula whose only unknown is a card, or a list of cards, that the seat follows."""

    pieces: tuple[int, ...]
    is_list: bool
    given: Callable[[Any], Any]


def learn(state: Machine, where: Sequence[int], recall: Recall, number: int) -> None:
    """Gives a seat a secret's value."""
    secret, cards = state.secrets[number], state.game.pieces
    if recall.knows(number, state.secrets):
        recall.told |= 1 << number
        return
    recall.told |= 1 << number
    for spot in recall.spots.pop(number, ()):
        if isinstance(spot, int):
            recall.see(spot)
    if secret.how == OWNER and isinstance(card := secret.inputs[0], Card):
        owners = state.game.owners
        if owners[where[card.index]] == secret.value:  # unless it has changed hands since
            others = [piece for piece, zone in enumerate(where) if owners[zone] != secret.value]
            recall.narrow(others, ~(1 << card.index))
    elif equation := _equation(state, recall, secret):
        if not equation.is_list:
            (piece,) = equation.pieces
            faces = members(recall.faces(piece))
            fitting = [at for at in faces if equation.given(cards[at]) == secret.value]
            recall.narrow([piece], sum(1 << at for at in fitting))
        elif secret.traits & SIFTS and equation.given(()) == secret.value:
            recall.narrow(equation.pieces, ~_passing(state, equation))
        elif secret.traits & SIFTS and secret.value.__class__ is tuple:
            found = sum(1 << card.index for card in set(secret.value))
            recall.narrow(equation.pieces, found | ~_passing(state, equation))


def hint(
    state: Machine, where: Sequence[int], recalls: Iterable[Recall], card: int, number: int
) -> None:
    """Gives seats a secret that is about one secret card, which they may well see."""
    secrets, faces = state.secrets, 0
    secret, piece = secrets[number], secrets[card].value.index
    others = set(secret.sealed_inputs()) - {card}
    for recall in recalls:
        is_placed = recall.follows(card) or (
            recall.knows(card, secrets) and not recall.maybe[piece]
        )
        if secret.traits & TIMELESS and is_placed and all(recall.knows(n, secrets) for n in others):
            given = _given(state, secret, card)
            faces = faces or sum(
                1 << c.index for c in state.game.pieces if given(c) == secret.value
            )
            recall.narrow([piece], faces)
            recall.note(piece, faces)
        else:
            learn(state, where, recall, number)


def sifted(
    state: Machine, where: Sequence[int], recall: Recall, number: int
) -> tuple[int, Sequence[int]] | None:
    """For cards that a rule looked for: all that would do, and the pieces that are so if taken."""
    secret = state.secrets[number]
    equation = _equation(state, recall, secret) if secret.traits & SIFTS else None
    if equation is None or not equation.is_list:
        return None
    zones = {where[piece] for piece in equation.pieces}
    whole = len(equation.pieces) == sum(map(where.count, zones))
    takes_all = secret.value.__class__ is tuple
    return _passing(state, equation), equation.pieces if whole and takes_all else ()


def _passing(state: Machine, equation: _Equation) -> int:
    none = equation.given(())
    return sum(1 << card.index for card in state.game.pieces if equation.given((card,)) != none)


def _equation(state: Machine, recall: Recall, secret: Secret) -> _Equation | None:
    secrets = state.secrets
    if not secret.traits & TIMELESS:
        return None
    unknown = {each for each in secret.sealed_inputs() if not recall.knows(each, secrets)}
    if len(unknown) != 1 or not recall.follows(number := unknown.pop()):
        return None
    pieces = cast("tuple[int, ...]", recall.spots[number])
    is_list = secrets[number].value.__class__ is tuple
    return _Equation(pieces, is_list, _given(state, secret, number))


def _given(state: Machine, secret: Secret, number: int) -> Callable[[Any], Any]:
    """A secret's formula, as a function of just one of its inputs."""

    def given(value: Any) -> Any:
        inputs = list(secret.inputs)
        for at, each in enumerate(inputs):
            if each.__class__ is Sealed:
                inputs[at] = value if each.number == number else state.secrets[each.number].value
        return work_out(state, secret, inputs)

    return given


def work_out(state: Machine, secret: Secret, inputs: Sequence[Any]) -> Any:
    """A secret's formula, for inputs that may never have been possible."""
    assert secret.formula is not None
    steps, state.steps = state.steps, 0
    try:
        value = secret.formula(state, *inputs)
    except (*FAULTS, AttributeError):  # a board's piece has no card's fields
        value = () if secret.value.__class__ is tuple else secret.blank
    state.steps = steps
    return tuple(value) if value.__class__ is list else value
