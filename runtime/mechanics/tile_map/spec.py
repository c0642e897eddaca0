"""What a game declares about its map."""

from typing import NamedTuple


class Look(NamedTuple):
    """A terrain, path, border or ground: its name, and how it is drawn."""

    name: str
    label: str
    colour: str = ""
    symbol: str = ""  # in a terminal; for a path or border, also its mark in a tile's picture


class ItemSpec(NamedTuple):
    key: str  # in a tile file
    label: str
    plural: str
    symbol: str


class TraitSpec(NamedTuple):
    """A word that each area of one terrain carries."""

    name: str
    terrain: str
    values: tuple[str, ...]


class MapSpec(NamedTuple):
    name: str
    label: str
    tile_file: str
    terrains: tuple[Look, ...]
    items: tuple[ItemSpec, ...]
    traits: tuple[TraitSpec, ...]
    path: Look | None = None
    path_leads_to: str = ""
    border: Look | None = None
    border_matches: str = ""
    ground: Look | None = None
    ground_excludes: tuple[str, ...] = ()
