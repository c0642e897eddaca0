"""From a game's name or path to a `Game`."""

import gc
import json
import marshal
import os
import pickle
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from cardwright.compiler.cache import COMPILED, cache_key
from cardwright.gathering import gather
from cardwright.runtime.boards import BoardSpec
from cardwright.runtime.catalogue import LANGUAGES
from cardwright.runtime.errors import Place, listed, problem
from cardwright.runtime.files.deck import read_deck
from cardwright.runtime.files.document import Value, parse_document, read_document
from cardwright.runtime.files.sources import Source, Sources
from cardwright.runtime.files.text import file_inside, read_text
from cardwright.runtime.game import Game
from cardwright.runtime.native.program import CProgram
from cardwright.runtime.program import Program, link
from cardwright.translations import translation_files

AnyPath = str | os.PathLike[str]


def load(
    game: AnyPath,
    variants: Sequence[AnyPath] = (),
    tiles: AnyPath | None = None,
    deck: AnyPath | None = None,
) -> Game:
    """A bundled game by name, or a game's folder or `.cards` file by path.

    `variants` are `.cards` files that change it, `tiles` is a tile file, and `deck` a deck list.
    """
    sources = gather(
        game, [variants] if isinstance(variants, str | os.PathLike) else variants or ()
    )
    listed = None if deck is None else read_document(Path(deck))
    return build(sources, None if tiles is None else Path(tiles), listed)


def build(sources: Sources, tiles: Path | None = None, deck: Value | None = None) -> Game:
    """Compiles the sources, or takes them from the cache. A save's hold their own tiles."""
    with _collector_paused():
        return with_pieces(sources, compiled(sources), tiles, deck)


def add_language(game: Game, language: str, near: Sequence[Path] = ()) -> None:
    """After this, the game can be read in that language too, by `lang=` wherever it gives text.

    A game from a save has no files of its own, so its translations are looked for `near`.
    """
    if language in game.books:
        return
    if language not in LANGUAGES:
        hint = f"Use {listed(LANGUAGES, 'or')}."
        raise problem("bad-option", f"There is no language `{language}`.", hint=hint)
    sources = game.sources
    files = translation_files(sources, language, near)
    key = cache_key("book", sources.files, sources.edition, language, files)
    if not (stored := COMPILED.fetch(key)):
        from cardwright.compiler import pipeline
        from cardwright.compiler.translation.layers import translated
        from cardwright.compiler.translation.vocabulary import vocabulary

        with _collector_paused():
            entries = translated(files, vocabulary(sources), language)
            stored = pickle.dumps(pipeline.phrase_book(sources, language, entries)[0])
        COMPILED.store(key, stored)
    game.books[language] = pickle.loads(stored)


def add_native(game: Game, only_if_cached: bool = False) -> None:
    """After this, the game has its C, from which an engine can be built. Raises `NotNative`."""
    if game.c_program:
        return
    key = cache_key("c", game.sources.files, game.sources.edition)
    if not (stored := COMPILED.fetch(key)):
        if only_if_cached:
            return
        from cardwright.compiler import pipeline

        with _collector_paused():
            stored = marshal.dumps((*pipeline.to_c_program(game.sources),))
        COMPILED.store(key, stored)
    game.c_program = CProgram(*marshal.loads(stored))


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Nearly all that is made here lasts, so each collection would walk it again for nothing."""
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()


def with_pieces(
    sources: Sources, program: Program, tiles: Path | None, deck: Value | None = None
) -> Game:
    """The game of some generated code, with its deck and its tiles."""
    definition = link(program)
    if deck is not None:
        sources = replace(sources, deck=read_deck(deck, definition.cards))
    elif unknown := set(dict(sources.deck or ())) - {card.id for card in definition.cards}:
        raise problem(
            "unknown-card", f"The deck list names `{min(unknown)}`, which the game lacks."
        )
    board = next((spec for spec in definition.boards.values() if spec.file), None)
    if board is None:
        named = tiles or next((sources.shown_name(each.name) for each in sources.added_tiles), None)
        if named:
            raise problem(
                "no-map",
                f"{definition.name} has no tiles.",
                Place(str(named)),
                "Leave the tile file out.",
            )
        return Game(sources, program)
    if tiles or sources.tiles is None:
        tiles = tiles or _own_file(sources, board)
        sources = replace(sources, tiles=Source(tiles.name, read_text(tiles)))
    assert sources.tiles is not None
    contents = _contents(
        sources.tiles.text, str(tiles or sources.shown_name(sources.tiles.name)), board
    )
    if names := {sources.shown_name(each.name): each.text for each in sources.added_tiles}:
        added = [(_contents(text, name, board), Place(name)) for name, text in names.items()]
        contents = board.joined(contents, added)
    return Game(sources, program, contents)


def compiled(sources: Sources, examples: bool = False) -> Program:
    key = cache_key(sources.files, sources.edition, examples)
    if stored := COMPILED.fetch(key):
        return Program(*marshal.loads(stored))
    from cardwright.compiler import pipeline

    # After an edit, or with other variants, most of the functions are as they were the last time.
    last_time = cache_key("functions", sources.files[0].name, examples)
    memory = marshal.loads(stored) if (stored := COMPILED.fetch(last_time)) else {}
    known = set(memory)
    program = pipeline.to_program(pipeline.analyse(sources).checked(), sources, examples, memory)
    COMPILED.store(key, marshal.dumps((*program,)))
    if memory.keys() != known:
        COMPILED.store(last_time, marshal.dumps(memory))
    return program


def _own_file(sources: Sources, board: BoardSpec) -> Path:
    first = sources.files[0].name
    if first not in sources.paths:
        raise problem("damaged-save", "This save lacks its tiles.")
    return file_inside(sources.paths[first].parent, board.file, sources.place(first, 1))


def _contents(text: str, name: str, board: BoardSpec) -> Any:
    key = cache_key(text, board)
    if not (stored := COMPILED.fetch(key)):
        stored = json.dumps(board.read_file(parse_document(text, name))).encode()
        COMPILED.store(key, stored)
    return json.loads(stored)
