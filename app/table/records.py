"""What a table has that its save has not: its address, who sits there, and their notes."""

from __future__ import annotations

import json
import secrets
from dataclasses import asdict, dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import Any

from cardwright.runtime.errors import Place, problem
from cardwright.runtime.files.text import read_bytes
from cardwright.runtime.files.writing import write_file

FORMAT = 1
FOLDER = "tables"  # within the folder of saves


@dataclass(frozen=True)
class Recipe:
    """How the host named a game, so that it can be loaded again after a change."""

    game: str
    variants: tuple[str, ...] = ()
    tiles: str | None = None
    deck: str | None = None
    settings: tuple[tuple[str, str], ...] = ()


@dataclass
class Chair:
    kind: str
    name: str = ""
    key: str = ""  # a digest, so that the file lets nobody in


@dataclass(frozen=True)
class Note:
    name: str
    seat: int | None  # none for a host who does not play
    text: str
    card: str | None
    save: str
    decision: int
    phase: str
    card_name: str = ""  # as the table showed it; the game may since have lost the card


@dataclass
class Record:
    id: str
    name: str
    save: str  # from the folder of saves
    chairs: list[Chair]
    lang: str
    pace: float
    recipe: Recipe | None = None
    paths: dict[str, str] = field(default_factory=dict)  # of the sources, for the game's pictures
    notes: list[Note] = field(default_factory=list)
    earlier_saves: list[str] = field(default_factory=list)  # of the games before this one
    era: int = 0  # how often the game has been set back; an answer from another era is stale
    is_open: bool = True
    is_over: bool = False

    def write(self, saves: Path) -> None:
        text = json.dumps({"format": FORMAT, **asdict(self)}, indent=1)
        write_file(saves / FOLDER / f"{self.id}.json", text)


def new_key() -> str:
    return secrets.token_hex(16)


def digest(key: str) -> str:
    return sha256(key.encode(errors="replace")).hexdigest()


def read_record(path: Path) -> Record:
    try:
        found = json.loads(read_bytes(path, most=1 << 26))
        if found.pop("format") == FORMAT and found["id"] == path.stem:
            return _record(found)
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        pass
    message = "This table's record is damaged, or from a newer Cardwright, and is left as it is."
    raise problem("damaged-table", message, Place(str(path)), "Its save can still be resumed.")


def _record(found: dict[str, Any]) -> Record:
    found["chairs"] = [Chair(**each) for each in found["chairs"]]
    found["notes"] = [Note(**each) for each in found["notes"]]
    if recipe := found["recipe"]:
        recipe["variants"] = tuple(recipe["variants"])
        recipe["settings"] = tuple(map(tuple, recipe["settings"]))
        found["recipe"] = Recipe(**recipe)
    record = Record(**found)
    texts = [record.name, record.save, record.lang, *record.paths.values()]
    if not all(isinstance(each, str) for each in texts) or min(record.pace, record.era) < 0:
        raise ValueError
    return record
