"""Where each part of a tile lies in its printed picture, for whatever points at one."""

from typing import Any

from cardwright.printing.tiles import lines, outlines, printed_tile, spots
from cardwright.runtime.mechanics.geometry import Cell
from cardwright.runtime.mechanics.tile_map.parts import Layout
from cardwright.runtime.mechanics.tile_map.picture import cells_of
from cardwright.runtime.mechanics.tile_map.tile import Tile


def part_shapes(tile: Tile) -> list[dict[str, Any]]:
    """For each part: the outline of its `area`, its `line` if it is a path, and a point on it."""
    layout, printed = Layout(tile.rows, tile.areas, tile.tiles.spec), printed_tile(tile, 0)
    areas = {ground.letter: ground.outline for ground in printed.grounds}
    items = [complex(item.x, item.y) / 100 for item in printed.items]
    shapes = []
    for part in range(len(layout.kinds)):
        cells = tile.cells_of(part, 0) or [c for c, at in layout.ground_at.items() if at == part]
        marks = dict.fromkeys(layout.marks[cell] for cell in cells)
        points = [outlines.on_tile(x + 0.5, y + 0.5, layout.size) for x, y in cells]
        free = spots.pawn_spot(points, items)
        shapes.append(
            {
                "area": "".join(areas.get(mark, "") for mark in marks),
                "line": _line(layout, part, cells),
                "at": [round(100 * free.real), round(100 * free.imag)],
            }
        )
    return shapes


def _line(layout: Layout, part: int, cells: list[Cell]) -> str:
    """A path runs on beneath the bridges over it."""
    kind = next((path.kind for path in layout.paths if path.part == part), None)
    if kind is None:
        return ""
    whole = cells_of(layout.marks, kind.symbol, layout.spec.bridges_over(kind.name))
    own = [cell for cell in whole if cell in cells or layout.marks[cell] != kind.symbol]
    return "".join(outlines.curve(line)[0] for line in lines.path_lines(own, layout.size, set()))
