"""A state for working out values, which notes what they read. They hold while that is unchanged."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from cardwright.runtime.state import State

Reads = dict[str | int, Any]  # what was there, by an attribute's name or a counter's index


class Traced(State):
    """What it has not been given, it takes from its source when a rule first asks."""

    __slots__ = ("_reads", "_source")

    def __init__(self, source: State, reads: Reads, counter: Callable[[int], list[Any]]) -> None:
        self._source, self._reads = source, reads
        self.game = source.game
        self.counters = _Counters(source, reads, counter)  # type: ignore[assignment]

    def __getattr__(self, name: str) -> Any:
        value = self._reads[name] = getattr(self._source, name)
        setattr(self, name, value)
        return value


class _Counters(dict[int, list[Any]]):
    def __init__(self, source: State, reads: Reads, make: Callable[[int], list[Any]]) -> None:
        self._source, self._reads, self._make = source, reads, make

    def __missing__(self, index: int) -> list[Any]:
        self._reads[index] = self._source.counters[index]
        counts = self[index] = self._make(index)
        return counts


def still_hold(reads: Reads, state: State) -> bool:
    return all(
        (getattr(state, part) if isinstance(part, str) else state.counters[part]) == value
        for part, value in reads.items()
    )
