"""Seeded chance that gives the same draws on every Python."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

Item = TypeVar("Item")

MASK = (1 << 64) - 1
# Knuth's 64-bit linear congruential generator. Only its high half is used.
MULTIPLIER, INCREMENT = 6364136223846793005, 1442695040888963407


class Seeded(Protocol):
    """Anything that keeps a generator's position."""

    luck: int


class Chance:
    """A generator of its own, for a bot."""

    __slots__ = ("luck",)

    def __init__(self, seed: int, stream: int = 0) -> None:
        self.luck = scramble(scramble(seed) + stream + 1)


def scramble(seed: int) -> int:
    """SplitMix64's finaliser, so that neighbouring seeds give unrelated games."""
    value = (seed + 0x9E3779B97F4A7C15) & MASK
    value = ((value ^ value >> 30) * 0xBF58476D1CE4E5B9) & MASK
    value = ((value ^ value >> 27) * 0x94D049BB133111EB) & MASK
    return value ^ value >> 31


def below(source: Seeded, count: int) -> int:
    source.luck = luck = (source.luck * MULTIPLIER + INCREMENT) & MASK
    return (luck >> 32) * count >> 32


def pick(source: Seeded, items: Sequence[Item]) -> Item:
    return items[below(source, len(items))]


def shuffle(source: Seeded, items: list[Item]) -> None:
    luck = source.luck
    for last in range(len(items) - 1, 0, -1):
        luck = (luck * MULTIPLIER + INCREMENT) & MASK
        other = (luck >> 32) * (last + 1) >> 32
        items[last], items[other] = items[other], items[last]
    source.luck = luck
