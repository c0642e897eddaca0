"""A tile as a template gets it: shapes worked out from its picture, 100 units wide."""

from collections.abc import Iterator, Mapping
from statistics import fmean
from typing import Any, NamedTuple

from cardwright.printing.colours import PALETTE, tint
from cardwright.printing.tiles import lines, outlines, spots
from cardwright.printing.tiles.borders import RAILS, inner_lines, rim_lines
from cardwright.printing.tiles.patches import BARE, Quarter, patches_of
from cardwright.printing.tiles.spots import Spot
from cardwright.runtime.mechanics.geometry import Cell
from cardwright.runtime.mechanics.tile_map.interface import map_of
from cardwright.runtime.mechanics.tile_map.parts import Layout
from cardwright.runtime.mechanics.tile_map.picture import cells_of
from cardwright.runtime.mechanics.tile_map.spec import LineSpec, MapSpec
from cardwright.runtime.mechanics.tile_map.standing import seen_standing
from cardwright.runtime.mechanics.tile_map.tile import Tile
from cardwright.runtime.state import State

POST_GAP = 0.1
PATH_HALF_WIDTH = 0.05
BARE_COLOUR = "#b8a888"


class Ground(NamedTuple):
    terrain: str
    trait: str  # such as a field's crop
    colour: str
    outline: str
    shore: str  # the outline without its stretches on the rim
    texture: list[tuple[float, float]]  # places with room for a small mark
    letter: str = ""  # in the tile's picture


class Drawn(NamedTuple):
    """A tile's paths, or its borders, of one kind."""

    name: str
    colour: str
    lines: list[str]
    bridges: list[str]  # the stretches of a path that cross something
    posts: list[tuple[float, float]]


class PrintedTile(NamedTuple):
    id: str
    copies: int
    grounds: list[Ground]
    path_kinds: list[Drawn]  # from the lowest
    border_kinds: list[Drawn]
    items: list[Spot]

    # People's own copies of `terrain.svg` may draw all kinds alike, from these three.
    @property
    def paths(self) -> list[str]:
        return [line for kind in self.path_kinds for line in kind.lines]

    @property
    def borders(self) -> list[str]:
        return [line for kind in self.border_kinds for line in kind.lines]

    @property
    def posts(self) -> list[tuple[float, float]]:
        return [post for kind in self.border_kinds for post in kind.posts]


class Laid(NamedTuple):
    x: int
    y: int
    tile: PrintedTile


class Pawn(NamedTuple):
    """A piece on the map. Its place is in tiles, from the map's corner."""

    x: float
    y: float
    player: int  # from 1
    colour: str


class PrintedBoard(NamedTuple):
    columns: int
    rows: int
    laid: list[Laid]
    pieces: list[Pawn]


def printed_board(state: State) -> PrintedBoard:
    placements = map_of(state).laid
    xs, ys = zip(*placements, strict=True)
    laid = [
        Laid(x - min(xs), y - min(ys), printed_tile(placement.card.tile, placement.turn))
        for (x, y), placement in placements.items()
    ]
    drawn, pawns = dict(zip(placements, laid, strict=True)), list[Pawn]()
    for _, owner, spot in seen_standing(map_of(state), state.view(None)):
        left, top, tile = drawn[spot.placement.cell]
        size, corner = len(spot.placement.card.tile.rows), complex(left, top)
        taken = [corner + complex(item.x, item.y) / 100 for item in tile.items]
        taken += [complex(pawn.x, pawn.y) for pawn in pawns]
        points = [corner + outlines.on_tile(x + 0.5, y + 0.5, size) for x, y in spot.cells()]
        at = spots.pawn_spot(points, taken)
        pawns.append(Pawn(at.real, at.imag, owner + 1, PALETTE[owner % len(PALETTE)]))
    return PrintedBoard(max(xs) - min(xs) + 1, max(ys) - min(ys) + 1, laid, pawns)


def printed_tile(tile: Tile, turn: int) -> PrintedTile:
    spec, rows = tile.tiles.spec, tile.pictures[turn]
    layout = Layout(rows, tile.areas, spec)
    marks, size = layout.marks, layout.size
    kinds = {letter: _kind(area, spec) for letter, area in tile.areas.items()}
    letters = {cell: marks[cell] for cell in marks if cell in layout.area_at}
    path_cells = [cell for cell in marks if cell in layout.part_at and cell not in letters]
    border_cells = [cell for cell in marks if cell not in layout.part_at]
    patches = patches_of(letters, border_cells, path_cells, size)
    terrains = {at: kinds[letter][0] for at, letter in patches.items() if letter != BARE}
    shapes = outlines.Outlines(patches, size, {marks[c]: a for c, a in layout.area_at.items()})
    paths = [way for kind in spec.paths for way in _paths(layout, kind)]
    paths.sort(key=lambda way: bool(way[0].bridges))
    borders = [
        way for kind in spec.borders for way in _borders(layout, kind, path_cells, terrains, shapes)
    ]
    obstacles = shapes.border_points + [point for _, along in borders for point in along]
    on_paths = [point for _, along in paths for point in along]

    def clearance(point: complex) -> float:
        beside_path = min((abs(point - each) for each in on_paths), default=1) - PATH_HALF_WIDTH
        return min(spots.clearance(point, obstacles), beside_path)

    centres = {cell: outlines.on_tile(cell[0] + 0.5, cell[1] + 0.5, size) for cell in marks}
    polygons = shapes.shapes()
    items: list[Spot] = []
    for letter, area in tile.areas.items():
        if counts := {item.key: area[item.key] for item in spec.items if area.get(item.key)}:
            own = [centres[cell] for cell in marks if marks[cell] == letter]
            room = {
                point: clearance(point)
                for point in spots.lattice()
                if min(abs(point - each) for each in own) < 0.85 / size
                and outlines.encloses(polygons[letter].polygons, point)
            }
            items += spots.item_spots(counts, room or dict.fromkeys(own, 0))
    free = [
        point
        for point in spots.texture_lattice()
        if clearance(point) >= spots.TEXTURE_CLEARANCE and spots.is_free(point, items)
    ]
    order = {look.name: at for at, look in enumerate(spec.terrains)}
    grounds = []
    if BARE in polygons:
        grounds.append(Ground("", "", BARE_COLOUR, polygons[BARE].outline, "", []))
    for letter, kind in sorted(kinds.items(), key=lambda each: (order[each[1][0]], each[1][1])):
        outline, shore, around = polygons[letter]
        at = order[kind[0]]
        colour = spec.terrains[at].colour or tint(PALETTE[at % len(PALETTE)], 0.5)
        texture = [_hundredths(point) for point in free if outlines.encloses(around, point)]
        grounds.append(Ground(*kind, colour, outline, shore, texture, letter))
    symbols = {item.key: item.symbol or item.key[0] for item in spec.items}
    items = [spot._replace(symbol=symbols[spot.name]) for spot in sorted(items, key=lambda s: s.y)]
    path_kinds, border_kinds = ([way for way, _ in ways] for ways in (paths, borders))
    return PrintedTile(tile.id, tile.count, grounds, path_kinds, border_kinds, items)


def _paths(layout: Layout, kind: LineSpec) -> Iterator[tuple[Drawn, list[complex]]]:
    """If the tile has any: how they are drawn, and points along them."""
    marks, size, spec = layout.marks, layout.size, layout.spec
    if cells := cells_of(marks, kind.symbol, spec.bridges_over(kind.name)):
        goals = {cell for cell in layout.area_at if kind.terrain in ("", layout.name_at[cell])}
        curves = [outlines.curve(line) for line in lines.path_lines(cells, size, goals)]
        below = sorted({marks[cell] for cell in marks if layout.name_at[cell] in kind.bridges})
        spans = [c for mark in below for c in cells_of(marks, mark, [kind.symbol]) if c in cells]
        spans = [cell for cell in spans if marks[cell] == kind.symbol]
        decks = lines.decks([line for _, line in curves], spans, size)
        bridges = ["M" + "L".join(map(outlines.xy, deck)) for deck in decks]
        along = [point for _, line in curves for point in outlines.spaced(line, 0.03)]
        yield Drawn(kind.name, kind.colour, [data for data, _ in curves], bridges, []), along


def _borders(
    layout: Layout,
    kind: LineSpec,
    paths: list[Cell],
    terrains: Mapping[Quarter, str],
    shapes: outlines.Outlines,
) -> Iterator[tuple[Drawn, list[complex]]]:
    size = layout.size
    if cells := [cell for cell in cells_of(layout.marks, kind.symbol) if cell not in paths]:
        inner = [outlines.curve(line) for line in inner_lines(cells, terrains, shapes, size)]
        rails = [outlines.curve(line) for at in RAILS for line in rim_lines(cells, paths, size, at)]
        posted = [*(line for _, line in inner), *rim_lines(cells, paths, size, fmean(RAILS))]
        posts = [_hundredths(post) for line in posted for post in outlines.spaced(line, POST_GAP)]
        along = [point for line in posted for point in outlines.spaced(line, 0.03)]
        yield Drawn(kind.name, kind.colour, [data for data, _ in inner + rails], [], posts), along


def _kind(area: Mapping[str, Any], spec: MapSpec) -> tuple[str, str]:
    traits = [area[trait.name] for trait in spec.traits if trait.name in area]
    return area["terrain"], traits[0] if traits else ""


def _hundredths(point: complex) -> tuple[float, float]:
    return round(point.real * 100, 1), round(point.imag * 100, 1)
