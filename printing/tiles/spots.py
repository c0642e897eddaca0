"""Where on an area its items stand, and where there is room left for its texture."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

SIZES = (0.23, 0.21, 0.19, 0.17, 0.15, 0.13)
LATTICE = 25
PAWN_ROOM = 0.18
TEXTURE_CLEARANCE, LEAST_CLEARANCE = 0.05, 0.02


class Spot(NamedTuple):
    """In hundredths of a tile. With an amount above 1, one icon stands for them all."""

    name: str
    x: float
    y: float
    size: float
    amount: int = 1
    symbol: str = ""  # for an item that has no icon


def lattice() -> list[complex]:
    steps = [(at + 0.5) / LATTICE for at in range(LATTICE)]
    return [complex(x, y) for y in steps for x in steps]


def texture_lattice() -> list[complex]:
    """Staggered rows."""
    return [
        complex((column + 0.5 + row % 2 / 2) / 7, (row + 0.5) / 8)
        for row in range(8)
        for column in range(7 - row % 2)
    ]


def clearance(point: complex, obstacles: Sequence[complex]) -> float:
    to_rim = min(point.real, point.imag, 1 - point.real, 1 - point.imag)
    return min(to_rim * 0.8, min((abs(point - each) for each in obstacles), default=1))


def item_spots(counts: Mapping[str, int], room: Mapping[complex, float]) -> list[Spot]:
    """As large as they fit. `room` has the clearance around each point of the area."""
    if sum(counts.values()) <= 12:
        each = [(name, 1) for name, count in counts.items() for _ in range(count)]
        for size in SIZES:
            for spread in (True, False):
                points = _pack(len(each), room, size, size * 0.38, spread)
                if len(points) == len(each):
                    return _spots(each, points, size)
    size, margin = SIZES[-1], min(LEAST_CLEARANCE, max(room.values()))
    while len(points := _pack(len(counts), room, size, margin, True)) < len(counts) and size > 0.04:
        size *= 0.85
    points += points[-1:] * (len(counts) - len(points))
    return _spots(list(counts.items()), points, size)


def pawn_spot(points: Sequence[complex], taken: Sequence[complex]) -> complex:
    """The first with room for a piece, or else the roomiest."""
    return max(points, key=lambda point: min([PAWN_ROOM, *(abs(point - each) for each in taken)]))


def is_free(point: complex, items: Sequence[Spot]) -> bool:
    return all(abs(point * 100 - complex(s.x, s.y)) > s.size * 0.5 + 4.5 for s in items)


def _pack(
    count: int, room: Mapping[complex, float], size: float, margin: float, spread: bool
) -> list[complex]:
    """Spread out from the roomiest point, or else packed from one end."""
    free = {point: clear for point, clear in room.items() if clear >= margin}
    points: list[complex] = []
    while free and len(points) < count:
        best = max(free, key=free.__getitem__) if spread else next(iter(free))
        points.append(best)
        apart = size * (1.05 if spread else 0.92)
        free = {point: clear for point, clear in free.items() if abs(point - best) >= apart}
    return points


def _spots(names: Sequence[tuple[str, int]], points: Sequence[complex], size: float) -> list[Spot]:
    return [
        Spot(name, round(point.real * 100, 1), round(point.imag * 100, 1), size * 100, amount)
        for (name, amount), point in zip(names, points, strict=True)
    ]
