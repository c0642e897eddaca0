"""Any text gives diagnostics or a game, and such a game plays or says why not."""

import random
import re
from contextlib import contextmanager
from dataclasses import replace
from unittest.mock import patch

import pytest
from conformance.games import CHECKOUT, files_starting
from conformance.invariants import check_invariants
from fuzz.generator import generated_text
from fuzz.quarry import QUARRY, SEEDS, charms, compiled, percent
from hypothesis import given
from hypothesis import strategies as st

import cardwright
from cardwright import CardwrightError
from cardwright.compiler.pipeline import analyse
from cardwright.loading import build
from cardwright.runtime import limits
from cardwright.runtime.files.document import parse_document
from cardwright.runtime.mechanics.tile_map.tile_file import read_tiles

TOKEN = re.compile(r'"[^"\n]*"|\w+|\s+|.')
GRAMMAR = (CHECKOUT / "grammar/cards.lark").read_text("utf-8")
BUILT_IN = """it this that them their nobody nothing everyone game host owner starter yes no
    a each all other chosen random first highest different count points known"""
ODD = ["0", "-1", "1000000000", "[]", "[1, 2]", "1..3", '"{it}"', '"{"', "best of", "2 or more"]
WORDS = sorted(
    {*TOKEN.findall(QUARRY), *re.findall(r'"([^"\s]+)"', GRAMMAR), *BUILT_IN.split(), *ODD}
)


def mutated(text, luck, words):
    """The text with a slip or two, of the kinds that hands make."""
    tokens = TOKEN.findall(text)
    for _ in range(luck.choice([1, 1, 1, 2, 4])):
        at = luck.choice([at for at, token in enumerate(tokens) if token.strip(" ")])
        token, other = tokens[at], luck.choice(luck.choice([words, tokens]))
        tokens[at] = luck.choice(["", other, other, f"{token} {other}", f"{other} {token}"])
    return "".join(tokens)


@contextmanager
def diagnostics_only(located=True):
    try:
        yield
    except CardwrightError as error:
        assert error.diagnostics
        for diagnostic in error.diagnostics:
            assert diagnostic.message.strip()
            assert all(
                line.isprintable() or not line.isascii() for line in str(diagnostic).split("\n")
            )
            assert not located or (diagnostic.place.line >= 1 and diagnostic.place.column >= 1)


def try_out(text, compile=compiled):
    with diagnostics_only():
        game, luck = compile(text), random.Random(0)
        assert all(each.message for each in analyse(game.sources).diagnostics)
        with diagnostics_only(located=False), patch.object(limits, "STEPS", 300):
            game.cards()
            state = game.start(seed=0, log=True)
            while not state.is_over and len(state.history) < 30:
                state.view(state.actor).to_dict()
                state.apply(luck.choice(state.legal_actions()))
                check_invariants(state)
            state.ledger()


@percent(40)
@given(st.text() | st.lists(st.sampled_from(WORDS)).map(" ".join))
def test_any_characters_or_words(text):
    try_out(text)


@percent(30)
@given(SEEDS)
def test_a_game_with_slips_in_its_declarations(seed):
    try_out(mutated(QUARRY, random.Random(seed), WORDS))


@percent(25)
@given(SEEDS)
def test_a_card_with_slips_in_its_rules(seed):
    game, relic, cards = generated_text(seed).partition("\nrelic ")
    try_out(game + relic + mutated(cards, random.Random(seed), WORDS))


@percent(10)
@given(SEEDS)
def test_a_real_game_with_slips(seed):
    luck = random.Random(seed)
    sources = cardwright.load(luck.choice(files_starting("game"))).sources
    slipped = luck.choice(sources.files)

    def compile(text):
        files = [file._replace(text=text) if file is slipped else file for file in sources.files]
        return build(replace(sources, files=tuple(files)))

    try_out(mutated(re.sub(r"(?m)^#.*", "", slipped.text), luck, WORDS), compile)


@percent(25)
@given(SEEDS)
def test_a_tile_file_with_slips(seed):
    frontier = cardwright.load("frontier")
    luck, entries = random.Random(seed), frontier.sources.tiles.text.split("  - id:")[1:]
    text = "format: 1\ntiles:\n  - id:" + "  - id:".join(luck.sample(entries, 2))
    signs = [*"-:[]{},&*!|>?#='\".\t", "null", "<<", "---", "-1", "1e9", "&a", "*a", "!!set"]
    with diagnostics_only():
        faces = read_tiles(
            parse_document(mutated(text, luck, signs), "t"), frontier.boards["map"].tiles.spec
        )
        state = cardwright.Game(frontier.sources, frontier.program, faces).start(seed=0)
        while not state.is_over:
            state.apply(luck.choice(state.legal_actions()))
        state.ledger()


@pytest.mark.parametrize("start", ["score 3 per", "score 3 if", "when you", "use { smash chosen"])
@pytest.mark.parametrize("words", ["x" * 200, "red mine " * 25, "a of " * 40 + "mine"])
def test_a_slip_in_a_long_line_is_reported(start, words):
    """The patterns that look for a likely fix once took for ever on such lines."""
    with pytest.raises(CardwrightError):
        compiled(charms([f"{start} {words} oops"]))
