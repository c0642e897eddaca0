"""Runs the game's own examples, and those of the cards in `effects.cards`."""

import json
import re
from pathlib import Path

import pytest

EFFECTS = Path(__file__).with_name("effects.cards")


@pytest.fixture(scope="module")
def scenes(cli):
    return json.loads(cli("test", "friesematenten", "--json").stdout)


def failures(scenes):
    assert scenes
    return [(scene["title"], scene["problems"]) for scene in scenes if not scene["passed"]]


def test_every_rule_and_card_plays_as_its_scene_says(scenes):
    assert failures(scenes) == []


def test_effects_keep_their_order_end_on_time_and_leave_nothing_behind(cli):
    result = cli("test", "friesematenten", "--with", EFFECTS, "--json")
    assert failures(json.loads(result.stdout)) == []


def test_every_card_with_an_effect_or_a_varying_value_has_a_scene(friesematenten, scenes):
    cards = [c for c in friesematenten.cards() if not re.fullmatch(r"−?\d+ points?\.", c.text)]
    assert len(cards) > 100
    titles = [scene["title"] for scene in scenes]
    assert [c.name for c in cards if not any(title.startswith(c.name) for title in titles)] == []
