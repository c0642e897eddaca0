"""The tile map on the page. A place on it is `[x, y, part]`, or `[x, y]` for a whole tile."""

from typing import Any

from cardwright.printing.tiles.shapes import part_shapes
from cardwright.runtime.card import Card
from cardwright.runtime.game import Game
from cardwright.runtime.mechanics.tile_map.interface import MAP, map_of
from cardwright.runtime.mechanics.tile_map.placements import Placement
from cardwright.runtime.mechanics.tile_map.regions import Area, Ground, Hole, Network, Path
from cardwright.runtime.mechanics.tile_map.standing import newest_part, seen_standing, spot_of
from cardwright.runtime.mechanics.tile_map.tile import Tile
from cardwright.runtime.phrasebook import Book
from cardwright.runtime.phrases import Fixed
from cardwright.runtime.view import View
from cardwright.table.scene.boards.scenery import Scenery


class MapScenery(Scenery):
    def boards(self, view: View) -> list[dict[str, Any]]:
        board = map_of(view)
        drawn = {
            "kind": MAP,
            "name": next(z.name for z in view.game.definition.zones if z.board == MAP),
            "tiles": [[card.key, *cell, turn] for card, cell, turn in board.laid.values()],
            "pieces": [
                {"card": card.key, "owner": owner, "at": [*spot.placement.cell, spot.part]}
                for card, owner, spot in seen_standing(board, view)
            ],
        }
        return [drawn]

    def pieces(self, game: Game, book: Book) -> dict[str, dict[str, Any]]:
        return {
            tile.id: {"text": _in_words(tile, book), "parts": part_shapes(tile)}
            for tile in map_of(game).tiles.tiles
        }

    def bearings(self, book: Book) -> list[str]:
        phrases = Fixed.TURNED_PLACEMENT, Fixed.PLACEMENT, Fixed.REGION
        return [book.say(phrase, "", "{}", "{}", "{}") for phrase in phrases]

    def pointing(self, view: View, answer: object) -> dict[str, Any]:
        if isinstance(answer, Placement):
            # Some hundred of these come at once, and the page words them itself.
            return {"label": "", "tile": answer.card.key, "lay": [*answer.cell, answer.turn]}
        if isinstance(answer, Area | Path):
            spot = spot_of(map_of(view), newest_part(map_of(view), answer))
            return {"at": [*spot.placement.cell, spot.part], "lit": self.places(view, answer)}
        return {}

    def places(self, view: View, counted: object) -> list[Any]:
        board = map_of(view)
        match counted:
            case Area() | Path() | Ground():
                joined = board.joined()
                roots = joined.roots()
                return [
                    [*cell, part]
                    for cell, laid in board.laid.items()
                    for part in range(len(laid.card.tile.parts.kinds))
                    if roots[joined.placed[cell][0] + part] == roots[counted.root]
                ]
            case Network():
                return self.places(view, counted.stops)
            case Hole():
                return [list(counted.cell)]
            case Card():
                return [list(cell) for cell, laid in board.laid.items() if laid.card is counted]
            case tuple() if type(counted) is tuple:
                return [place for each in counted for place in self.places(view, each)]
        return []


def _in_words(tile: Tile, book: Book) -> str:
    """For those who cannot see it."""
    spec = tile.tiles.spec
    labels = {look.name: book.noun(look.label) for look in spec.terrains}
    told = []
    for area in tile.areas.values():
        words = [area[trait.name] for trait in spec.traits if trait.name in area]
        held = [book.word(f"word {word}", word.replace("_", " ")) for word in words]
        counts = [(area.get(item.key, 0), item) for item in spec.items]
        held += [book.counted(n, item.label, item.plural) for n, item in counts if n]
        told.append(labels[area["terrain"]] + (f" ({', '.join(held)})" if held else ""))
    return ", ".join([*told, *(book.noun(path.kind.label) for path in tile.parts.paths)])
