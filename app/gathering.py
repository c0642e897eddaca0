"""Finds a game's files and reads them, without parsing."""

import os
import re
from collections.abc import Mapping, Sequence
from importlib.resources import files
from pathlib import Path

from cardwright.runtime import limits
from cardwright.runtime.errors import Place, did_you_mean, listed, problem
from cardwright.runtime.files.sources import MECHANIC_PREFIX, Source, Sources
from cardwright.runtime.files.text import file_inside, read_text

QUOTED = r'["“„”]([^"“”\n]*)["“”]'
GAME_LINE = re.compile(r"(?m)^[ \t]*game[ \t:]+(\w+)[ \t]+[\"“„”]")
EXTENDS = re.compile(rf"(?m)^[ \t]*extends[ \t:]+(?:{QUOTED}|(\w+))")
INCLUDE = re.compile(rf"(?m)^[ \t]*include[ \t:]*{QUOTED}")
EXAMPLES = re.compile(rf"(?m)^[ \t]*examples[ \t:]*{QUOTED}")
USE = re.compile(r"(?m)^use[ \t:]+(\w+)")


def bundled_games() -> dict[str, Path]:
    folders = sorted(Path(str(files("cardwright.cards"))).iterdir())
    return {folder.name: folder for folder in folders if any(folder.glob("*.cards"))}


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
    return Sources(tuple(gathering.files), paths=gathering.paths)


def with_examples(sources: Sources) -> Sources:
    """With the files of examples that the variants name, or else those that the game does."""
    gathering = _Gathering({})
    gathering.files, gathering.paths = list(sources.files), dict(sources.paths)
    for file in [file for file in sources.files if file.variant] or sources.files:
        path = sources.paths[file.name]
        for found in EXAMPLES.finditer(file.text):
            place = _place(path, file.text, found)
            gathering.add_file(
                file_inside(path.parent, found[1], place), path.parent, file.variant, place
            )
    return Sources(tuple(gathering.files), paths=gathering.paths)


def locate(
    game: str | os.PathLike[str], beside: Path = Path(), named_at: Place | None = None
) -> Path:
    """A bundled name wins over a folder of that name, which `./name` reaches."""
    bundled = bundled_games()
    if isinstance(game, str) and game in bundled:
        return bundled[game]
    path = beside / game
    if os.path.exists(path):
        return path
    if str(game).lower() in bundled:
        return bundled[str(game).lower()]
    otherwise = f"Name {listed([f'`{name}`' for name in bundled], 'or')}, or the path of a game."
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
        self.paths: dict[str, Path] = {}

    def add_game(self, path: Path, trail: tuple[str, ...] = ()) -> None:
        path = self._entry(path)
        text = self._read(path, None)
        if found := EXTENDS.search(text):
            place, trail = _place(path, text, found), (*trail, os.path.realpath(path))
            if trail.count(trail[-1]) > 1:
                hint = "Name the game instead."
                raise problem("extends-itself", "This variant extends itself.", place, hint)
            base = locate(found[2] or Path(found[1]), path.parent, place)
            if not base.is_dir() and not os.path.realpath(base).lower().endswith(".cards"):
                hint = "Name a game's folder or its `.cards` file."
                raise problem("unknown-game", f"`{base}` is not a game.", place, hint)
            self.add_game(base, trail)
        elif self.files:
            if GAME_LINE.findall(text)[:1] != GAME_LINE.findall(self.files[0].text)[:1]:
                hint = "Name the variant alone: it says which game it extends."
                place = Place(trail[0] if trail else str(path))
                raise problem("other-game", "This variant is for another game.", place, hint)
            return
        self.add_file(path, path.parent, variant=bool(found))

    def add_variant(self, path: Path) -> None:
        path = self._entry(path) if path.is_dir() else path
        if EXTENDS.search(self._read(path, None)):
            self.add_game(path)
        else:
            self.add_file(path, path.parent, variant=True)

    def _entry(self, path: Path) -> Path:
        """The file to start from: for a folder or an included file, the one that names the game."""
        if not path.is_dir() and any(
            line.search(self._read(path, None)) for line in (GAME_LINE, EXTENDS)
        ):
            return path
        folder = path if path.is_dir() else path.parent
        names = [
            each.name for each in sorted(folder.glob("*.cards")) if not each.name.startswith(".")
        ]
        if not path.is_dir():
            return self._includer(path, names)
        texts = {name: self._read(file_inside(folder, name, None), None) for name in names}
        mains = [name for name in names if GAME_LINE.search(texts[name])]
        mains = mains or [name for name in names if EXTENDS.search(texts[name])] or names
        if len(mains) != 1:
            message = f"`{path}` holds {'several games' if mains else 'no `.cards` file'}."
            raise problem(
                "unknown-game", message, Place(str(path)), "Name the game's `.cards` file."
            )
        return folder / mains[0]

    def _includer(self, path: Path, siblings: list[str]) -> Path:
        for name in siblings:
            if name != path.name and not (path.parent / name).is_symlink():
                text = self._read(path.parent / name, None)
                as_examples = path.name in EXAMPLES.findall(text)
                is_main = GAME_LINE.search(text) or EXTENDS.search(text)
                if is_main and (as_examples or path.name in INCLUDE.findall(text)):
                    self.examples |= as_examples
                    return path.parent / name
        return path

    def _read(self, path: Path, named_at: Place | None) -> str:
        text = self.unsaved.get(Path(os.path.realpath(path)))
        return read_text(path, named_at) if text is None else text

    def add_file(
        self, path: Path, folder: Path, variant: bool, named_at: Place | None = None
    ) -> None:
        if os.path.realpath(path) in map(os.path.realpath, self.paths.values()):
            return
        if len(self.files) >= limits.FILES:
            raise problem(
                "too-large", f"A game has at most {limits.FILES} files.", named_at, "Join some."
            )
        text = self._read(path, named_at)
        name = Path(os.path.relpath(path, folder)).as_posix().replace(MECHANIC_PREFIX, "")
        while name in self.paths:
            name = f"variant/{name}"
        self.paths[name] = path
        self.files.append(Source(name, text, variant))
        for found in [*INCLUDE.finditer(text), *(EXAMPLES.finditer(text) if self.examples else ())]:
            place = _place(path, text, found)
            within = os.path.join(os.path.relpath(path.parent, folder), found[1])
            self.add_file(
                file_inside(folder, os.path.normpath(within), place), folder, variant, place
            )
        for found in USE.finditer(text):
            self._add_mechanic(found[1], _place(path, text, found))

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


def _place(path: Path, text: str, found: re.Match[str]) -> Place:
    number = text.count("\n", 0, found.start())
    line = text.split("\n")[number]
    return Place(str(path), number + 1, len(line) - len(line.lstrip()) + 1, len(line.strip()), line)
