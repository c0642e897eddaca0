"""Compiles a game together with its examples, and runs them."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from cardwright.compiler import pipeline
from cardwright.loading import with_pieces
from cardwright.runtime.definition import Example
from cardwright.runtime.errors import CardwrightError
from cardwright.runtime.files.sources import Sources
from cardwright.runtime.files.text import file_inside
from cardwright.runtime.game import Game, load_module
from cardwright.runtime.rehearsal import Rehearsal


def run_examples(
    sources: Sources, options: dict[str, Any], tiles: Path | None = None
) -> Iterator[tuple[Example, CardwrightError | None]]:
    """Each example, with the reason if it fails."""
    python = pipeline.to_python(pipeline.analyse(sources).checked(), sources, examples=True)
    games: dict[Path | None, Game] = {}
    for example in load_module(python).main.__globals__["EXAMPLES"]:
        try:
            own = _tile_file(example, sources) or tiles
            games[own] = games.get(own) or with_pieces(sources, python, own)
            Rehearsal(games[own], example, options).run()
        except CardwrightError as error:
            yield example, error
        else:
            yield example, None


def _tile_file(example: Example, sources: Sources) -> Path | None:
    if example.tiles is None:
        return None
    name, place = example.tiles
    return file_inside(
        sources.paths[place.file].parent, name, sources.place(place.file, place.line)
    )
