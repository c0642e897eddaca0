"""Finds the translators' files of a game: `NAME.de.yaml`, beside any of its `NAME.cards`."""

import os
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path

from cardwright.compiler.header import cached_header
from cardwright.gathering import bundled_games
from cardwright.runtime.files.sources import MECHANIC_PREFIX, Source, Sources, TranslationFile
from cardwright.runtime.files.text import file_inside, read_text


def translation_files(
    sources: Sources, language: str, near: Sequence[Path] = ()
) -> list[TranslationFile]:
    """A save knows only its files' names. They are looked for in the bundled games, and `near`."""
    found = []
    topmost = own_translation(sources, language) if sources.paths else None
    for source in sorted(sources.files, key=lambda each: not each.is_mechanic):
        for path in (_beside(each, language) for each in _homes(source, sources, near)):
            if os.path.lexists(path):
                text = read_text(file_inside(path.parent, path.name, None))
                found.append(TranslationFile(str(path), text, path == topmost))
                break
    return found


def own_translation(sources: Sources, language: str) -> Path:
    """The file of the last variant, or else the game's. It need not exist."""
    included = {
        Path(found.name).name
        for file in sources.files
        for found in cached_header(file.text).all("include")
    }
    variants = [
        file
        for file in sources.files
        if file.variant
        and (cached_header(file.text).extends or sources.paths[file.name].name not in included)
    ]
    return _beside(sources.paths[(variants or sources.files[:1])[-1].name], language)


def _beside(source: Path, language: str) -> Path:
    return source.with_name(f"{source.stem}.{language}.yaml")


def _homes(source: Source, sources: Sources, near: Sequence[Path]) -> list[Path]:
    if source.name in sources.paths:
        return [sources.paths[source.name]]
    name = Path(source.name.removeprefix(MECHANIC_PREFIX).replace("\\", "/")).name
    if source.is_mechanic:
        return [Path(str(files("cardwright.runtime.mechanics"))) / name]
    stem = Path(name).stem
    folders = [each for folder in near for each in (folder, folder / stem)]
    if stem in bundled_games() and not source.variant:
        folders.append(bundled_games()[stem])
    return [folder / name for folder in folders if stem and os.path.isfile(folder / name)]
