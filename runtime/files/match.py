"""A match file: all that the flags of `play` can say."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from cardwright.runtime.files.document import Faults, Value, read_document

MOST_SEED = (1 << 64) - 1


@dataclass
class Match:
    """What names a file is kept as a value, so that an error can point to its line."""

    path: Path
    game: Value
    players: list[Value] = field(default_factory=list)
    seed: int | None = None
    options: Value | None = None
    variants: list[Value] = field(default_factory=list)
    tiles: Value | None = None
    deck: Value | None = None  # a path, or the list itself
    save: Path | None = None


def read_match(path: Path) -> Match:
    optional = ["players", "seed", "options", "with", "tiles", "deck", "save"]
    document = read_document(path)
    if isinstance(document.content, dict) and "decisions" in document.content:
        hint = f"Go on with it by `cardwright play --resume {path}`."
        raise document.error("This is a saved game, not a match file.", hint, "not-a-match")
    keys = document.record("A match file", ["game"], optional)
    match = Match(path, keys["game"], tiles=keys.get("tiles"), deck=keys.get("deck"))
    match.options = keys.get("options")
    faults = Faults()
    with faults.noting():
        for entry in keys["players"].one_or_more() if "players" in keys else ():
            kinds = re.split(r"\s*,\s*", entry.text("A player"))
            match.players += [Value(kind, entry.place) for kind in kinds]
    with faults.noting():
        match.seed = keys["seed"].whole("The seed", 0, MOST_SEED) if "seed" in keys else None
    with faults.noting():
        match.save = keys["save"].path("The save", path) if "save" in keys else None
    match.variants = keys["with"].one_or_more() if "with" in keys else []
    faults.stop_if_any()
    return match
