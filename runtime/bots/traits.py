"""What can be counted of a seat in any game, and a valuation that is a weighted sum of that."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from enum import IntEnum
from typing import Any, NamedTuple

from cardwright.runtime.definition import Definition
from cardwright.runtime.state import State

# Whole numbers throughout, so that both engines agree. These bounds keep the C's from overflowing.
MOST_AMOUNT, MOST_WEIGHT = 1 << 20, 1 << 24
ONE = 1 << 16  # a weight of 1
WHOLE_GAME = 64  # on the clock, which says how much is left


class What(IntEnum):
    """As in `traits.c`."""

    CONSTANT = 0
    POINTS = 1
    TABLE_COUNTER = 2
    SHARED_CARDS = 3
    COUNTER = 4
    VALUE = 5
    CARDS = 6
    CARD_COUNTER = 7
    CARD_VALUE = 8
    COPIES = 9


# What it is, which counter, value or card id, and in which of seat 0's zones.
Trait = tuple[int, Any, int]
Amounts = dict[Trait, int]


class Weights(NamedTuple):
    flat: int
    timed: int  # counts for as much as is left of the game
    clock: int  # what the trait says of how much that is


Learnt = Mapping[Trait, Weights]


def standings(state: State, learnt: Learnt, points: Sequence[int]) -> list[int]:
    """How well each seat is likely to end up."""
    counted = [trait for trait in learnt if trait[0] != What.COPIES]
    weighed = [
        [(amount, learnt[trait]) for trait, amount in amounts.items() if trait in learnt]
        for amounts in amounts_of(state, counted, points)
    ]
    clock = sum(amount * weights.clock for seat in weighed for amount, weights in seat)
    left = min(max(clock // ONE, 0), WHOLE_GAME)
    return [
        sum(amount * (flat * WHOLE_GAME + timed * left) for amount, (flat, timed, _) in seat)
        // (ONE * WHOLE_GAME)
        for seat in weighed
    ]


def traits_of(definition: Definition) -> Iterator[Trait]:
    """All but the copies of each card."""
    own = [zone.slot for zone in definition.zones if zone.per_player]
    yield from [(What.CONSTANT, 0, 0), (What.POINTS, 0, 0)]
    for zone in definition.zones:
        yield What.CARDS if zone.per_player else What.SHARED_CARDS, 0, zone.slot
    for at, counter in enumerate(definition.counters):
        if counter.holds == "number" and counter.subject == "card":
            yield from ((What.CARD_COUNTER, at, slot) for slot in own)
        elif counter.holds == "number":
            yield What.COUNTER if counter.subject == "player" else What.TABLE_COUNTER, at, 0
    for at, value in enumerate(definition.values):
        if value.subject == "card":
            yield from ((What.CARD_VALUE, at, slot) for slot in own)
        elif value.subject == "player" and value.name != "points":
            yield What.VALUE, at, 0


def amounts_of(state: State, traits: Sequence[Trait], points: Sequence[int]) -> list[Amounts]:
    """For each seat: those traits, and its copies of each card. What all share, each has."""
    own = [zone.slot for zone in state.game.definition.zones if zone.per_player]
    found = []
    for seat, its_points in enumerate(points):
        amounts: Amounts = Counter(
            (What.COPIES, card.id, slot) for slot in own for card in state.zones[slot + seat]
        )
        for trait in traits:
            amount = its_points if trait[0] == What.POINTS else _amount(state, trait, seat)
            amounts[trait] = min(max(amount, -MOST_AMOUNT), MOST_AMOUNT)
        found.append(amounts)
    return found


def _amount(state: State, trait: Trait, seat: int) -> int:
    what, which, zone = trait
    match what:
        case What.TABLE_COUNTER | What.COUNTER:
            return int(state.counters[which][seat if what == What.COUNTER else 0])
        case What.SHARED_CARDS | What.CARDS:
            return len(state.zones[zone + (seat if what == What.CARDS else 0)])
        case What.VALUE:
            return int(state.evaluate(state.game.definition.values[which].read, seat))
        case What.CARD_COUNTER:
            return sum(state.counters[which][card.index] for card in state.zones[zone + seat])
        case What.CARD_VALUE:
            value, cards = state.game.definition.values[which], state.zones[zone + seat]
            return sum(state.evaluate(value.read, x) for x in cards if x.kind in value.kinds)
    return 1
