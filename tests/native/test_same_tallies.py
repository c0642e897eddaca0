"""Bots play the same games in both engines, so all that a report adds up is the same."""

from functools import partial

import pytest
from native.tallies import EXPANSIONS, compare_tallies, expanded, plan_for

import cardwright
from cardwright.gathering import bundled_games
from cardwright.loading import add_native
from cardwright.runtime.bots import learning
from cardwright.runtime.native import bots

SEARCHED = (
    "euchre",
    "four_in_a_row",
    "hearts",
    "leduc_poker",
    "liars_dice",
)  # Python is quick here


def among_random_bots(kind, game):
    return [kind, *["random"] * (game.usual_players - 1)]


@pytest.mark.parametrize("name", bundled_games())
def test_a_greedy_bot_plays_an_installed_game_alike(name):
    game = cardwright.load(name)
    assert compare_tallies(plan_for([game], among_random_bots("greedy", game), 1)) == 0


@pytest.mark.parametrize("name", SEARCHED)
def test_a_searching_bot_plays_alike(name):
    game = cardwright.load(name)
    assert compare_tallies(plan_for([game], among_random_bots("mcts:16", game), 1)) == 0


def test_a_rule_that_fails_only_in_a_search_does_not_end_it(compile_game):
    game = compile_game("""game risky "Risky" { players 1 }
        counter cash of player
        phase main { make each player {
          choose 1..3 as n
          set cash to n
          choose 1..2 as m
          raise cash by m / (n - 1)
        } }
        result { score cash }""")
    assert compare_tallies(plan_for([game], ["mcts:24"], 2)) == 0


@pytest.mark.parametrize("name", EXPANSIONS)
def test_a_game_and_its_expansion_are_paired_alike(name):
    games = [cardwright.load(name), expanded(name)]
    assert compare_tallies(plan_for(games, ["greedy", "random", "random"], 3)) == 0


def test_both_engines_learn_the_same_valuation(monkeypatch):
    monkeypatch.setattr(learning, "GAMES", 4)
    game = cardwright.load("deckbuilder")
    add_native(game)
    natively = learning._learn(game, 2, {}, partial(bots._practise, game, 2, {}))
    assert natively == learning._learn(game, 2, {}, None) and len(natively) > 10
