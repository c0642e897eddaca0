"""The tile map as the core sees it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, cast

from cardwright.runtime import boards
from cardwright.runtime.boards import ExampleLine, Feature, Piece, Rate
from cardwright.runtime.card import NO_CARD, Card
from cardwright.runtime.definition import NOBODY
from cardwright.runtime.errors import CardwrightError, Diagnostic, listed, problem
from cardwright.runtime.faults import RuleFault
from cardwright.runtime.log import record
from cardwright.runtime.mechanics.tile_map import tile_sets
from cardwright.runtime.mechanics.tile_map.board import Board
from cardwright.runtime.mechanics.tile_map.foresight import alike
from cardwright.runtime.mechanics.tile_map.placements import Placement, Placements
from cardwright.runtime.mechanics.tile_map.regions import Area, Path
from cardwright.runtime.mechanics.tile_map.spec import MapSpec
from cardwright.runtime.mechanics.tile_map.standing import newest_part, seen_standing, spot_of
from cardwright.runtime.mechanics.tile_map.tile import TileFace, TileSet
from cardwright.runtime.phrasebook import message_of
from cardwright.runtime.phrases import Fixed
from cardwright.runtime.zones import move

if TYPE_CHECKING:
    from cardwright.runtime.errors import Place
    from cardwright.runtime.files.document import Value
    from cardwright.runtime.game import Game
    from cardwright.runtime.phrasebook import Book
    from cardwright.runtime.state import State
    from cardwright.runtime.view import View

MAP = "map"
LAID, PUT = message_of(Fixed.LAYS), message_of(Fixed.PUTS)


@dataclass(frozen=True)
class DeclaredMap(boards.BoardSpec):
    spec: MapSpec
    kind = MAP

    @property
    def position_keys(self) -> tuple[str, ...]:
        return ("tiles", "board", "pieces") if self.spec.pieces else ("tiles", "board")

    @property
    def file(self) -> str:
        return self.spec.tile_file

    @property
    def labels(self) -> tuple[str, ...]:
        values = [value.replace("_", " ") for trait in self.spec.traits for value in trait.values]
        return (*(border.label for border in self.spec.borders), *values)

    def read_file(self, document: Value) -> list[TileFace]:
        from cardwright.runtime.mechanics.tile_map.tile_file import read_tiles

        return read_tiles(document, self.spec)

    def joined(self, own: Any, added: Sequence[tuple[Any, Place]]) -> list[TileFace]:
        return tile_sets.joined(own, added)

    def listed(self, contents: Any) -> dict[str, boards.Listed]:
        return tile_sets.listed(contents)

    def empty(self, game: Game, contents: Any) -> TileMap:
        faces = [TileFace(id, copies, tuple(rows), *rest) for id, copies, rows, *rest in contents]
        return TileMap(TileSet(game, self.spec, faces))


class TileMap(Board, boards.Board):
    __slots__ = ()

    def catch_up(self) -> None:
        self.joined()

    def play(self, state: State, seat: int, placement: Placement) -> None:
        """The deed `lay`."""
        zone = state.game.board_zones[MAP][0].slot
        if state.where[placement.card.index] == zone:
            raise RuleFault("tile-laid-twice", f"The tile {placement.card} is already on the map.")
        self.lay(placement, seat)
        move(state, placement.card, zone)
        if state.log is not None and seat != NOBODY:
            record(state, LAID, NO_CARD, seat, placement)

    def begin(self, state: State, card: Card) -> None:
        """The deed `found`."""
        if card.kind == "tile" and not self.laid:
            self.play(state, NOBODY, self.opening(card))

    def put(self, state: State, seat: int, card: Card, region: Area | Path) -> None:
        """The deed `put`. A piece that belongs to nobody becomes that of whoever puts it."""
        owner = state.game.owners[state.where[card.index]]
        if card is not NO_CARD and (owner := seat if owner == NOBODY else owner) != NOBODY:
            self.stand(state, owner, card, part := newest_part(self, region))
            if state.log is not None:
                teller = owner if seat == NOBODY else seat
                record(state, PUT, NO_CARD, teller, card, spot_of(self, part))

    def stand(self, state: State, owner: int, card: Card, part: int) -> None:
        move(state, card, state.game.board_zones[MAP][1].slot + owner)
        self.standing = {**self.standing, card: part}

    def turn(self, old: Card, new: Card) -> None:
        standing = [(card, at) for card, at in self.standing.items() if card is old or card != new]
        self.standing = {new if card is old else card: at for card, at in standing}

    def pieces_on(self, state: State, places: Sequence[Any]) -> list[Card]:
        """Those on some tiles, areas or paths. A piece leaves by moving to any other zone."""
        joined, slots = self.joined(), state.game.slots
        there = [at for at in self.standing.items() if slots[state.where[at[0].index]].board == MAP]
        if not there:
            return []
        if places and isinstance(places[0], Card):
            return [card for card, at in there if self.laid[joined.located(at)[0]].card in places]
        roots = {joined.root(place.root) for place in places}
        return [card for card, part in there if joined.root(part) in roots]

    def owner(self, state: State, card: Card) -> int:
        """A laid tile belongs to whoever laid it."""
        zone = state.where[card.index]
        return self.layer(card) if state.game.slots[zone].board == MAP else state.game.owners[zone]

    def sought(self, state: State, text: str) -> Placement:
        """For `lay "pond south of inn"`, in an example."""
        from cardwright.runtime.mechanics.tile_map.sketch import sought

        laid = {placement.card for placement in self.laid.values()}
        left = [card for card in state.game.pieces if card.kind == "tile" and card not in laid]
        try:
            return sought(self, left, text)
        except CardwrightError as error:
            found = error.diagnostics[0]
            raise RuleFault(found.code, found.message, found.hint) from None

    def pieces(self) -> Iterable[Piece]:
        return [Piece(tile.id, "tile", tile.count, {"tile": tile}) for tile in self.tiles.tiles]

    def native_table(self, game: Game) -> object:
        from cardwright.runtime.mechanics.tile_map.native import table_of

        return table_of(self.tiles, game, [zone.slot for zone in game.board_zones[MAP]])

    def doubts(self, document: Value) -> Iterable[Diagnostic]:
        from cardwright.runtime.mechanics.tile_map.tile_file import lone_sides

        return lone_sides(document, self.tiles)

    def parse_move(self, state: State, typed: str) -> Placement | Area | Path | None:
        from cardwright.runtime.mechanics.tile_map.sketch import is_sought, sought

        choices = state.choices
        if isinstance(choices, Placements):
            if is_sought(typed):
                return sought(self, choices.cards, typed)
            return choices.parse(typed, state.game.pieces_by_key)
        regions = [each for each in choices[:1] if isinstance(each, Area | Path)] and choices
        named = [each for each in regions if each.key.split()[0] == typed.lower().replace(" ", "_")]
        if named[1:]:
            hint = f"Write {listed([f'`{each.key}`' for each in named], 'or')}."
            raise problem("illegal-action", f"`{typed}` could be one of {len(named)}.", hint=hint)
        return named[0] if named else None

    def why_not(self, state: State, move: Any, book: Book) -> str | None:
        return state.choices.why_not(move, book) if isinstance(state.choices, Placements) else None

    def taken_with(self, move: Any) -> Card | None:
        return move.card if isinstance(move, Placement) else None

    def rated_moves(self, state: State, rate: Rate) -> list[tuple[int, Any]] | None:
        """Tries one of each group of like placements. Rating one shows what makes them differ."""
        placements = state.choices
        if not isinstance(placements, Placements):
            return None
        joined = self.joined()
        asked: set[str] = set()
        ratings: dict[Placement, int] = {}

        def rating(placement: Placement) -> int:
            if placement not in ratings:
                ratings[placement], after = rate(placement)
                asked.update(map_of(after).joined().found)
            return ratings[placement]

        rating(placements[0])
        while True:
            known = frozenset(asked)
            rated = [(rating(group[0]), group) for group in alike(joined, placements, known)]
            if asked == known:
                return [(value, each) for value, group in rated for each in group]

    def spelling(self, move: Any) -> Sequence[Card | int] | None:
        if isinstance(move, Area | Path):
            return (*move.cell, spot_of(self, move.root).part)
        return (move.card, *move.cell, move.turn) if isinstance(move, Placement) else None

    def feature_names(self, view: View, card: Card | None) -> Iterable[Feature]:
        if card is None or card.kind not in ("tile", *self.tiles.spec.pieces):
            return ()
        last = "turn" if card.kind == "tile" else "part"
        return [(what, card.key) for what in ("column", "row", last)]

    def features(self, view: View) -> Iterator[tuple[Feature, int]]:
        for card, cell, turn in self.laid.values():
            yield from zip(self.feature_names(view, card), (*cell, turn), strict=True)
        for card, _, (placement, part) in seen_standing(self, view):
            yield from zip(self.feature_names(view, card), (*placement.cell, part), strict=True)

    def to_dict(self, view: View) -> dict[str, Any]:
        pieces = [
            {"card": card.key, "owner": owner, "at": list(spot.placement.cell), "on": spot.letter}
            for card, owner, spot in seen_standing(self, view)
        ]
        board = {"board": [laid.to_dict() for laid in self.laid.values()]}
        return board | {"pieces": pieces} if self.tiles.spec.pieces else board

    def lay_position(self, state: State, keys: dict[str, Value]) -> None:
        from cardwright.runtime.mechanics.tile_map.board_file import read_board, read_pieces

        for placement, seat in read_board(state, keys["board"]) if "board" in keys else ():
            self.play(state, seat, placement)
        if self.tiles.spec.pieces and "pieces" in keys:
            for piece in read_pieces(state, self, keys["pieces"]):
                self.stand(state, *piece)

    def lay_example(self, state: State, lines: Sequence[ExampleLine]) -> Iterator[None]:
        """The tiles must fit together as a whole, and each is laid when its line comes."""
        from cardwright.runtime.mechanics.tile_map.board_file import read_lines

        count = 0
        for line, placements in zip(lines, read_lines(state, self.tiles, lines), strict=True):
            if len(self.laid) > count:
                message = f"`{line.head}` lines come before any other way of laying a tile."
                raise problem("misplaced", message, line.place, 'Move it up, or write `lay "…"`.')
            for placement in placements:
                self.play(state, NOBODY, placement)
            count = len(self.laid)
            yield


def map_of(holder: Game | State | View) -> TileMap:
    """A game's is the empty one."""
    return cast(TileMap, holder.boards[MAP])
