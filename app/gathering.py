"""Finds a game's files and reads them, without parsing."""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from importlib.resources import files
from pathlib import Path

from cardwright.cards import FOLDERS, RESERVED
from cardwright.compiler.header import (
    MORE_TILES,
    NO_OWN_TILES,
    Header,
    Mention,
    cached_header,
    read_header,
)
from cardwright.runtime import limits
from cardwright.runtime.definition import Example
from cardwright.runtime.errors import Place, did_you_mean, problem
from cardwright.runtime.files.sources import MECHANIC_PREFIX, Source, Sources
from cardwright.runtime.files.text import file_inside, read_text


def bundled_games() -> dict[str, Path]:
    folders = sorted(Path(str(files("cardwright.cards"))).iterdir())
    return {folder.name: folder for folder in folders if any(folder.glob("*.cards"))}


def means_bundled(name: str, beside: Path = Path()) -> bool:
    """The user's own game of that name comes first, unless the name is reserved."""
    own = beside / name
    return FOLDERS.get(name, name) in bundled_games() and (
        name in RESERVED or not (os.path.isfile(own) or any(own.glob("*.cards")))
    )


def gather(
    game: str | os.PathLike[str],
    variants: Sequence[str | os.PathLike[str]] = (),
    unsaved: Mapping[Path, str] | None = None,
) -> Sources:
    """`unsaved` holds an editor's text for some files, by their real paths.

    A file of examples is read only if it is the one named.
    """
    gathering = _Gathering(unsaved or {})
    gathering.add_game(locate(game))
    for variant in variants:
        gathering.add_variant(Path(variant))
    own, added = None, list(gathering.tiles)
    if gathering.no_own_tiles:
        if not added:
            hint = 'Add some: `include tiles "my-tiles.yaml"`.'
            raise problem("missing-key", "This leaves no tiles.", gathering.no_own_tiles, hint)
        own = added.pop(0)._replace(variant=False)
    return Sources(tuple(gathering.files), own, paths=gathering.paths, added_tiles=tuple(added))


def with_examples(sources: Sources) -> Sources:
    """With the files of examples that the variants name, or else those that the game does."""
    gathering = _Gathering({})
    gathering.files, gathering.paths = list(sources.files), dict(sources.paths)
    gathering.added = set(map(os.path.realpath, sources.paths.values()))
    for file in sources.own_files:
        path = sources.paths[file.name]
        lines = file.text.split("\n")
        for found in cached_header(file.text).all("examples"):
            place = _place(path, lines, found)
            gathering.add_file(
                file_inside(path.parent, found.name, place), path.parent, file.variant, place
            )
    return replace(sources, files=tuple(gathering.files), paths=gathering.paths)


def variant_names(sources: Sources) -> list[str]:
    """Each variant goes by its file, and not by those that it includes."""
    files = [file for file in sources.files if file.variant]
    parts = {
        Path(each.name).name
        for file in files
        for word in ("include", "examples")
        for each in cached_header(file.text).all(word)
    }
    return [Path(file.name).stem for file in files if Path(file.name).name not in parts]


def with_variants(name: str, sources: Sources) -> str:
    """A game's name, so that it can be told from the game as it comes."""
    return " + ".join([name, *variant_names(sources)])


def example_tiles(example: Example, sources: Sources) -> Path | None:
    if example.board_file is None:
        return None
    name, place = example.board_file
    return file_inside(
        sources.paths[place.file].parent, name, sources.place(place.file, place.line)
    )


def extended(line: Mention, beside: Path, named_at: Place | None = None) -> Path:
    """What an `extends` line names. In quotes, that is a path and never a bundled game."""
    return locate(Path(line.name) if line.quoted else line.name, beside, named_at)


def quoted_path(path: Path, beside: Path) -> str:
    """As an `extends` line in that folder names it."""
    real = os.path.realpath(path)
    with suppress(ValueError):  # it lies on another drive
        real = os.path.relpath(real, os.path.realpath(beside))
    return '"{}"'.format(Path(real).as_posix().replace('"', '\\"'))


def locate(
    game: str | os.PathLike[str], beside: Path = Path(), named_at: Place | None = None
) -> Path:
    """A bundled game's folder, or else the path."""
    bundled = bundled_games()
    if isinstance(game, str) and means_bundled(game, beside):
        return bundled[FOLDERS.get(game, game)]
    path = beside / game
    if os.path.exists(path):
        return path
    if str(game).lower() in bundled:
        return bundled[str(game).lower()]
    otherwise = "Name one that `cardwright games` lists, or the path of a game."
    raise problem(
        "unknown-game",
        f"There is no game `{game}`.",
        named_at,
        did_you_mean(str(game), bundled, otherwise),
    )


class _Gathering:
    def __init__(self, unsaved: Mapping[Path, str]) -> None:
        self.examples = False
        self.unsaved = unsaved
        self.files: list[Source] = []
        self.tiles: list[Source] = []
        self.no_own_tiles: Place | None = None
        self.paths: dict[str, Path] = {}
        self.added: set[str] = set()  # real paths
        self._headers: dict[str, Header] = {}

    def add_game(
        self, path: Path, trail: tuple[str, ...] = (), named_at: Place | None = None
    ) -> None:
        path = self._entry(path, named_at)
        text = self._read(path, None)
        if found := self._header(text).extends:
            place, trail = _place(path, text.split("\n"), found), (*trail, os.path.realpath(path))
            if trail.count(trail[-1]) > 1:
                hint = "Name the game instead."
                raise problem("extends-itself", "This variant extends itself.", place, hint)
            base = extended(found, path.parent, place)
            if not base.is_dir() and not os.path.realpath(base).lower().endswith(".cards"):
                hint = "Name a game's folder or its `.cards` file."
                raise problem("unknown-game", f"`{base}` is not a game.", place, hint)
            self.add_game(base, trail, place)
        elif self.files:
            if self._header(text).game != self._header(self.files[0].text).game:
                hint = "Name the variant alone: it says which game it extends."
                place = Place(trail[0] if trail else str(path))
                raise problem("other-game", "This variant is for another game.", place, hint)
            return
        self.add_file(path, path.parent, variant=bool(found))

    def add_variant(self, path: Path) -> None:
        path = self._entry(path) if path.is_dir() else path
        if self._header(self._read(path, None)).extends:
            self.add_game(path)
        else:
            self.add_file(path, path.parent, variant=True)

    def _entry(self, path: Path, named_at: Place | None = None) -> Path:
        """The file to start from: for a folder or an included file, the one that names the game."""
        if not path.is_dir() and self._header(self._read(path, named_at)).names_its_game:
            return path
        folder = path if path.is_dir() else path.parent
        names = [
            each.name for each in sorted(folder.glob("*.cards")) if not each.name.startswith(".")
        ]
        if not path.is_dir():
            return self._includer(path, names)
        texts = {name: self._read(file_inside(folder, name, named_at), named_at) for name in names}
        mains = [name for name in names if self._header(texts[name]).game]
        mains = mains or [name for name in names if self._header(texts[name]).extends] or names
        if len(mains) != 1:
            message = f"`{path}` holds {'several games' if mains else 'no `.cards` file'}."
            hint = "Name the game's `.cards` file."
            raise problem("unknown-game", message, named_at or Place(str(path)), hint)
        return folder / mains[0]

    def _includer(self, path: Path, siblings: list[str]) -> Path:
        for name in siblings:
            if name != path.name and not (path.parent / name).is_symlink():
                header = self._header(self._read(path.parent / name, None))
                ways = {each.word for each in header.mentions if each.name == path.name}
                if header.names_its_game and ways & {"include", "examples"}:
                    self.examples |= "examples" in ways
                    return path.parent / name
        return path

    def _read(self, path: Path, named_at: Place | None) -> str:
        text = self.unsaved.get(Path(os.path.realpath(path)))
        return read_text(path, named_at) if text is None else text

    def _header(self, text: str) -> Header:
        if text not in self._headers:
            # What is being typed changes with each key, and is not worth a place on disk.
            read = read_header if text in self.unsaved.values() else cached_header
            self._headers[text] = read(text)
        return self._headers[text]

    def add_file(
        self, path: Path, folder: Path, variant: bool, named_at: Place | None = None
    ) -> None:
        if os.path.realpath(path) in self.added:
            return
        source = self._source(path, folder, variant, named_at)
        self.files.append(source)
        header, lines = self._header(source.text), source.text.split("\n")

        def named(found: Mention) -> tuple[Path, Place]:
            place = _place(path, lines, found)
            within = os.path.join(os.path.relpath(path.parent, folder), found.name)
            return file_inside(folder, os.path.normpath(within), place), place

        for found in header.all(NO_OWN_TILES):
            self.no_own_tiles = _place(path, lines, found)
        for file, place in map(named, header.all(MORE_TILES)):
            if os.path.realpath(file) not in self.added:
                self.tiles.append(self._source(file, folder, variant, place, "added/"))
        included = header.all("include") + (header.all("examples") if self.examples else [])
        for file, place in map(named, included):
            if file.suffix.lower() in (".yaml", ".yml") and _lists_tiles(self._read(file, place)):
                hint = f'To add its tiles, write `include tiles "{file.name}"`.'
                raise problem("wrong-form", "This is a tile file, not one of cards.", place, hint)
            self.add_file(file, folder, variant, place)
        for found in header.all("use"):
            self._add_mechanic(found.name, _place(path, lines, found))

    def _source(
        self, path: Path, folder: Path, variant: bool, named_at: Place | None, prefix: str = ""
    ) -> Source:
        if len(self.files) + len(self.tiles) >= limits.FILES:
            raise problem(
                "too-large", f"A game has at most {limits.FILES} files.", named_at, "Join some."
            )
        text = self._read(path, named_at)
        name = prefix + Path(os.path.relpath(path, folder)).as_posix().replace(MECHANIC_PREFIX, "")
        while name in self.paths:  # a variant's file may be called like one of the game's
            name = f"variant/{name}"
        self.paths[name] = path
        self.added.add(os.path.realpath(path))
        return Source(name, text, variant)

    def _add_mechanic(self, name: str, named_at: Place) -> None:
        known = {
            path.stem: path
            for path in sorted(Path(str(files("cardwright.runtime.mechanics"))).glob("*.cards"))
        }
        if name not in known:
            raise problem(
                "unknown-name",
                f"There is no mechanic `{name}`.",
                named_at,
                did_you_mean(name, known),
            )
        source = Source(f"{MECHANIC_PREFIX}{name}.cards", read_text(known[name]))
        if source not in self.files:
            self.files.append(source)
            self.paths[source.name] = known[name]
            self.added.add(os.path.realpath(known[name]))


def _lists_tiles(text: str) -> bool:
    return "picture:" in text and "areas:" in text


def _place(path: Path, lines: list[str], mention: Mention) -> Place:
    line = lines[mention.line - 1]
    return Place(
        str(path), mention.line, len(line) - len(line.lstrip()) + 1, len(line.strip()), line
    )
