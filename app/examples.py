"""Compiles a game together with its examples, and runs them."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from cardwright.compiler import pipeline
from cardwright.compiler.cache import HEADERS, cache_key
from cardwright.compiler.typed.game import GameRules
from cardwright.gathering import example_tiles
from cardwright.loading import compiled, with_pieces
from cardwright.runtime.definition import Example
from cardwright.runtime.errors import CardwrightError
from cardwright.runtime.files.document import Faults, Value
from cardwright.runtime.files.sources import Sources
from cardwright.runtime.files.text import file_inside, read_text
from cardwright.runtime.game import Game
from cardwright.runtime.program import link
from cardwright.runtime.rehearsal import Rehearsal


class LeftOut(CardwrightError):
    """The example needs cards that the deck list doesn't have."""


def run_examples(
    sources: Sources, options: dict[str, Any], tiles: Path | None = None, deck: Value | None = None
) -> Iterator[tuple[Example, CardwrightError | None]]:
    """Each example, with the reason if it fails or is left out."""
    program = compiled(sources, examples=True)

    @cache
    def game_with(own_tiles: Path | None, uses_deck: bool) -> Game:
        """An example that names a tile file has those tiles alone."""
        used = replace(sources, added_tiles=()) if own_tiles else sources
        return with_pieces(used, program, own_tiles or tiles, deck if uses_deck else None)

    def fault_in(example: Example, uses_deck: bool) -> CardwrightError | None:
        try:
            game = game_with(example_tiles(example, sources), uses_deck)
            if uses_deck and _needs_absent_card(example, game):
                return LeftOut()
            Rehearsal(game, example, options).run()
        except CardwrightError as error:
            if uses_deck and error.diagnostics[0].code == "refused":
                return fault_in(example, False) or LeftOut()
            return error
        return None

    for example in link(program).examples:
        yield example, fault_in(example, deck is not None)


def analysed_with(sources: Sources, whole: Sources) -> tuple[Sources, pipeline.Analysis]:
    """Checks `whole`, which adds the files of examples, unless they are known to check.

    They can be half of a game's lines, and what a card does has no bearing on them.
    """
    key = cache_key("examples", whole.files[len(sources.files) :], sources.edition)
    if known := HEADERS.fetch(key):
        analysis = pipeline.analyse(sources)
        if analysis.rules and known == _all_but_card_bodies(analysis.rules, sources):
            return sources, analysis
    analysis = pipeline.analyse(whole)
    own = {sources.shown_name(file.name) for file in sources.files}
    doubts = [each for each in analysis.diagnostics if each.severity == "warning" and each.place]
    if analysis.rules and len(doubts) == len(analysis.diagnostics):
        names_files = any(example.board_file for example in analysis.rules.examples)
        if not names_files and all(each.place and each.place.file in own for each in doubts):
            HEADERS.store(key, _all_but_card_bodies(analysis.rules, sources))
    return whole, analysis


def _all_but_card_bodies(rules: GameRules, sources: Sources) -> bytes:
    lines = {
        sources.shown_name(f.name): dict(enumerate(f.text.split("\n"), 1)) for f in sources.files
    }
    for card in rules.cards:
        for number in range(card.place.line + 1, card.last_line):
            lines.get(card.place.file, {}).pop(number, None)
    cards = [(card.id, card.kind, card.copies) for card in rules.cards]
    return cache_key([list(each.values()) for each in lines.values()], cards).encode()


def check_tile_files(rules: GameRules, sources: Sources, game: Game) -> None:
    """Reads each tile file that an example names."""
    paths = {sources.shown_name(name): path for name, path in sources.paths.items()}
    faults, seen = Faults(), set()
    for name, place in (example.board_file for example in rules.examples if example.board_file):
        folder = paths[place.file].parent
        if (folder, name) not in seen:
            seen.add((folder, name))
            with faults.noting():
                path = file_inside(folder, name, place)
                read_text(path, place)  # so that a missing one is told at the example's line
                with_pieces(replace(sources, added_tiles=()), game.program, path)
    faults.stop_if_any()


def _needs_absent_card(example: Example, game: Game) -> bool:
    """Its own card, or one that it names to set its scene."""
    absent = {card.id for card in game.definition.cards} - {card.id for card in game.pieces}
    places = [step.place for step in example.steps if step.does != "expect"]
    scene = " ".join(game.sources.place(place.file, place.line).text for place in places)
    return not absent.isdisjoint([example.card, *re.findall(r"\w+", scene)])
