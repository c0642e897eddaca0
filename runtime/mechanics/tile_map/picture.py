"""Geometry on a tile's picture."""

from collections.abc import Iterable, Sequence

Cell = tuple[int, int]

STEPS: tuple[Cell, ...] = ((0, -1), (1, 0), (0, 1), (-1, 0))
# Each neighbour's offset, and the side of it that faces us.
FACING = tuple((dx, dy, (side + 2) % 4) for side, (dx, dy) in enumerate(STEPS))
SIDE_NAMES = ("north", "east", "south", "west")
CORNER = "."


def marks_of(rows: Sequence[str]) -> dict[Cell, str]:
    return {(x, y): m for y, row in enumerate(rows) for x, m in enumerate(row) if m != CORNER}


def turned(rows: Sequence[str]) -> tuple[str, ...]:
    """The picture a quarter turn clockwise."""
    return tuple("".join(row[x] for row in reversed(rows)) for x in range(len(rows)))


def neighbours(cell: Cell) -> list[Cell]:
    return [(cell[0] + dx, cell[1] + dy) for dx, dy in STEPS]


def patches(cells: Iterable[Cell]) -> list[list[Cell]]:
    """The connected groups among some cells, in the order given."""
    unvisited = dict.fromkeys(cells)
    found = []
    for start in list(unvisited):
        if start in unvisited:
            del unvisited[start]
            patch = [start]
            for cell in patch:
                for near in neighbours(cell):
                    if near in unvisited:
                        del unvisited[near]
                        patch.append(near)
            found.append(patch)
    return found


def side_cells(size: int, side: int) -> list[Cell]:
    """A side's cells without the corners, clockwise."""
    last = size - 1
    return [((i, 0), (last, i), (last - i, last), (0, last - i))[side] for i in range(1, last)]


def cells_ahead(path: Sequence[Cell]) -> list[Cell]:
    """The cell straight ahead of each end of a line."""
    ahead = []
    for x, y in path:
        behind = [cell for cell in neighbours((x, y)) if cell in path]
        if len(behind) == 1:
            ahead.append((2 * x - behind[0][0], 2 * y - behind[0][1]))
    return ahead
