"""Generated effects compile, read well, and play without breaking the runtime's promises."""

import random
from itertools import product
from unittest.mock import patch

from conformance.harness import play_checked
from fuzz.effects import EffectWriter
from fuzz.quarry import (
    SEEDS,
    assert_reads_and_survives_formatting,
    charms,
    compiled,
    percent,
    texts,
)
from hypothesis import given

from cardwright import CardwrightError
from cardwright.runtime import limits

# Triggers picked at random may well feed each other, and that is theirs to be told.
RUNAWAYS = {
    "endless-chain",
    "endless-loop",
    "number-too-large",
    "too-many-effects",
    "range-too-long",
}


@percent(5)
@given(SEEDS)
def test_generated_cards_play_to_the_end_or_to_a_clear_error(seed):
    writer = EffectWriter(random.Random(seed))
    source = charms([writer.card() for _ in range(8)])
    if seed % 2:  # lasting rules on cards that others cannot see
        source = source.replace("{ seen by you }", "{ active, seen by you }")
    game = compiled(source)
    assert_reads_and_survives_formatting(game, source)
    for deal in range(4):
        try:
            with patch.object(limits, "STEPS", 300), patch.object(limits, "DECISIONS", 300):
                play_checked(game, 3, {}, deal, close_looks=2, bot="random")
        except CardwrightError as error:
            assert error.diagnostics[0].code in {*RUNAWAYS, "endless-game"}


def test_effects_that_differ_only_in_their_braces_read_differently():
    openings = [
        "if year > 1",
        "may",
        "repeat 2 times",
        "for each mine",
        "make each opponent",
        "if cash > 3 { shuffle heap } else",
        "either { shuffle market } or",
    ]
    shapes = ["{0} {{ {1} {{ {2}, {3} }} }}", "{0} {{ {1} {{ {2} }}, {3} }}"]
    shapes += ["{0} {{ {1} {{ {2} }} }}, {3}"]
    bodies = [
        shape.format(outer, inner, "earn 2", "raise dust of this by 1")
        for outer, inner, shape in product(openings, openings, shapes)
    ]
    first, confused = {}, []
    game = compiled(charms([f"use {{ {body} }}" for body in bodies]))
    for body, text in zip(bodies, texts(game), strict=True):
        if first.setdefault(text, body) != body:
            confused.append(f"`{first[text]}` and `{body}`: {text}")
    assert not confused, "\n".join(confused)
