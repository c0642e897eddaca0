"""Fits a valuation to finished games, by ridge regression."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cardwright.runtime.bots.traits import MOST_WEIGHT, ONE, WHOLE_GAME, Trait, Weights, What

SPREAD = 200  # of final standings, as a standard deviation: well short of a decided game's
CAUTION = 100  # a trait must show in about this many rows to get half its weight
MOST_TRAITS = 400  # the commonest
POINTS: Trait = (What.POINTS, 0, 0)
OF_THE_CLOCK = (What.CONSTANT, What.POINTS, What.TABLE_COUNTER, What.SHARED_CARDS, What.CARDS)

Array = NDArray[np.float64]


class Moment(NamedTuple):
    """A table in mid-game, and how that game went on. Each list is by seat."""

    traits: list[dict[Trait, int]]
    left: float  # the part of the game's decisions that were yet to come
    points: list[int]  # at the end; more is better
    wins: list[bool]


def fit(moments: Sequence[Moment], has_rivals: bool) -> dict[Trait, Weights]:
    """It predicts what a seat will add to its points, so with nothing learnt, points decide."""
    seen = Counter(t for each in moments for seat in each.traits for t, x in seat.items() if x)
    traits = list(dict.fromkeys([POINTS, *(trait for trait, _ in seen.most_common(MOST_TRAITS))]))
    amounts = _amounts(moments, traits)
    on_clock = np.array([trait[0] in OF_THE_CLOCK for trait in traits])
    totals = amounts.sum(axis=1) * on_clock
    clock = _ridge(totals, np.array([each.left for each in moments]), caution=0.01)
    left = np.clip(totals @ clock, 0, 1)[:, None, None]

    def beside_rivals(by_seat: Array) -> Array:
        return by_seat - by_seat.mean(axis=1, keepdims=True) if has_rivals else by_seat

    points = beside_rivals(np.array([each.points for each in moments], dtype=float))
    wins = beside_rivals(np.array([each.wins for each in moments], dtype=float))
    ends = points + wins * (points.std() or 1)
    amounts = beside_rivals(amounts)
    rows = np.concatenate([amounts, amounts * left], axis=2).reshape(-1, 2 * len(traits))
    flat, timed = np.split(_ridge(rows, (ends - amounts[:, :, 0]).ravel(), CAUTION), 2)
    flat[0] += 1
    unit = SPREAD / (ends.std() or 1)
    table = np.stack([flat * unit, timed * unit, clock * WHOLE_GAME], axis=1)
    whole = np.clip(np.rint(table * ONE), -MOST_WEIGHT, MOST_WEIGHT).astype(int).tolist()
    return {trait: Weights(*each) for trait, each in zip(traits, whole, strict=True) if any(each)}


def _amounts(moments: Sequence[Moment], traits: Sequence[Trait]) -> Array:
    """By moment, seat and trait."""
    columns = {trait: at for at, trait in enumerate(traits)}
    amounts = np.zeros((len(moments), len(moments[0].traits), len(traits)))
    for table, moment in zip(amounts, moments, strict=True):
        for row, found in zip(table, moment.traits, strict=True):
            kept = [trait for trait in found if trait in columns]
            row[[columns[trait] for trait in kept]] = [found[trait] for trait in kept]
    return amounts


def _ridge(rows: Array, targets: Array, caution: float) -> Array:
    """Each column is held back by its usual size, so that units do not matter."""
    products = rows.T @ rows
    usual = products.diagonal() / np.maximum(np.count_nonzero(rows, axis=0), 1)
    weights: Array = np.linalg.solve(products + np.diag(caution * usual + 1e-6), rows.T @ targets)
    return weights
