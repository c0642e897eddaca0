"""What all the tables of one server share."""

from collections.abc import Callable
from dataclasses import dataclass, field

from cardwright.table.folder import SavesFolder
from cardwright.table.thinking import Thinkers
from cardwright.table.workshop import Workshop


@dataclass
class Services:
    folder: SavesFolder
    workshop: Workshop
    host_key: str
    origin: str  # as friends reach it
    tell: Callable[[str], None]  # the host, in the terminal
    thinkers: Thinkers = field(default_factory=Thinkers)
    on_change: Callable[[], None] = lambda: None  # of anything that the lobby lists

    def invitation(self, table: str) -> str:
        return f"{self.origin}/t/{table}"
