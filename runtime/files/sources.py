"""The text that a game was compiled from. A save holds a copy."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from cardwright.runtime.errors import Place

MECHANIC_PREFIX = "mechanic:"
# Of the language. A later one corrects how some lines are read, which old saves must not feel.
FIRST_EDITION, EDITION = 1, 2


class Source(NamedTuple):
    name: str  # as generated code and saves know it: the same on every machine
    text: str
    variant: bool = False

    @property
    def is_mechanic(self) -> bool:
        return self.name.startswith(MECHANIC_PREFIX)


class TranslationFile(NamedTuple):
    """No part of the sources, so that a save is the same in every language."""

    name: str
    text: str
    is_topmost: bool  # no variant lies over its game, so each word that it gives must exist


@dataclass(frozen=True)
class Sources:
    files: tuple[Source, ...]
    tiles: Source | None = None  # a board's file, by the name that saves and flags give it
    deck: tuple[tuple[str, int], ...] | None = None
    paths: dict[str, Path] = field(default_factory=dict, compare=False, repr=False)
    edition: int = EDITION
    added_tiles: tuple[Source, ...] = ()  # the files of `include tiles`

    @property
    def own_files(self) -> tuple[Source, ...]:
        """Those that their author works on: with a variant, only the variant's."""
        return tuple(file for file in self.files if file.variant) or self.files

    def shown_name(self, name: str) -> str:
        """The file as a message should call it: by its path, if it is on this machine."""
        return str(self.paths.get(name, name))

    def place(self, name: str, line: int) -> Place:
        lines = next((file.text for file in self.files if file.name == name), "").split("\n")
        text = lines[line - 1] if 0 < line <= len(lines) else ""
        indent = len(text) - len(text.lstrip())
        return Place(self.shown_name(name), line, indent + 1, len(text.strip()), text)
