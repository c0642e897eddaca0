"""What the host can choose from: games, their variants and their options."""

import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

from cardwright.compiler.header import cached_header
from cardwright.gathering import extended, means_bundled, with_variants
from cardwright.runtime.definition import OptionSpec
from cardwright.runtime.errors import CardwrightError
from cardwright.runtime.files.text import read_text
from cardwright.runtime.game import Game
from cardwright.runtime.phrasebook import Book
from cardwright.table.guest import Json
from cardwright.table.records import Recipe
from cardwright.table.workshop import Workshop

# The search for variants stays near the current folder, which may be someone's home.
DEPTH, MOST_FOLDERS, MOST_FILES = 2, 200, 200


def offer(workshop: Workshop, recipe: Recipe, variants: dict[Path, Path]) -> Json:
    """`file` tells it from another of the same name."""
    file = "" if means_bundled(recipe.game) else Path(recipe.game).name
    try:
        game, _ = workshop.load(recipe)
    except CardwrightError as error:
        named = {"game": recipe.game, "name": Path(recipe.game).name, "file": ""}
        return {**named, "players": [], "variants": [], "problem": str(error)}
    own = [Path(os.path.realpath(path)) for path in game.sources.paths.values()]
    fitting = [
        str(path)
        for path, base in variants.items()
        if base in (own[0], own[0].parent) and path not in own
    ]
    return {
        "game": recipe.game,
        "name": game.name,
        "file": file,
        "players": list(game.players),
        "variants": [{"path": p, "name": Path(p).stem} for p in (*recipe.variants, *fitting)],
        "problem": "",
    }


def variants_nearby() -> dict[Path, Path]:
    """Each with the folder or the file that it extends."""
    found = {}
    for path in islice(_cards_files(), MOST_FILES):
        with suppress(CardwrightError):
            if line := cached_header(read_text(path)).extends:
                base = extended(line, path.parent)
                found[Path(os.path.realpath(path))] = Path(os.path.realpath(base))
    return found


def described(game: Game, players: int | None, options: dict[str, Any], book: Book) -> Json:
    seats = players if players in game.players else None
    values = game.table(seats, options).options
    return {
        "type": "game",
        "name": with_variants(book.text(game.name), game.sources),
        "untranslated": bool(book.missing),
        "players": list(game.players),
        "options": [
            _option(*each, book) for each in zip(game.definition.options, values, strict=True)
        ],
    }


def _option(spec: OptionSpec, value: Any, book: Book) -> Json:
    choices = spec.choices
    is_span = isinstance(choices, range) and not spec.several
    return {
        "name": spec.name,
        "help": book.text(spec.help),
        "holds": spec.holds,
        "choices": None if choices is None or is_span else list(choices),
        "range": [choices[0], choices[-1]] if choices and is_span else None,
        "several": spec.several,
        "value": list(value) if isinstance(value, tuple | range) else value,
    }


def _cards_files() -> Iterator[Path]:
    for folder, inner, names in islice(os.walk(os.curdir), MOST_FOLDERS):
        is_deepest = len(Path(folder).parts) >= DEPTH
        inner[:] = [] if is_deepest else sorted(n for n in inner if not n.startswith((".", "__")))
        yield from (Path(folder, name) for name in sorted(names) if name.endswith(".cards"))
