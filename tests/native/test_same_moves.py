"""Each kind of bot makes the same move in both engines, from early in a game to late."""

import pytest
from native.moves import KINDS, compare_moves

import cardwright
from cardwright.gathering import bundled_games
from cardwright.loading import add_native
from cardwright.runtime import together
from cardwright.runtime.bots import chance_for, learning, make_bot
from cardwright.runtime.bots.greedy import GreedyBot
from cardwright.runtime.chance import below, pick
from cardwright.runtime.native.bots import native_move
from cardwright.runtime.shelf import Shelf

MOMENTS = 2  # in each game


@pytest.fixture(autouse=True)
def brief_learning(monkeypatch):
    """On a shelf of its own, so that no other test gets such a poor valuation."""
    monkeypatch.setattr(learning, "GAMES", 2)
    monkeypatch.setattr(learning, "VALUATIONS", Shelf("brief-valuations", 200))


def choices_in(game):
    state, choices = game.start(seed=0), 0
    while not state.is_over:
        choices += len(actions := state.legal_actions()) > 1
        state.apply(pick(chance_for(0, len(state.history)), actions))
    return choices


@pytest.mark.parametrize("name", bundled_games())
def test_every_kind_of_bot_moves_alike(name):
    game = cardwright.load(name)
    every = max(1, choices_in(game) // MOMENTS)
    endings = compare_moves(game, KINDS, game.usual_players, every=every)
    assert set(endings) == {"agreed"} and endings["agreed"] >= len(KINDS)


def test_the_comparison_sees_another_move_and_another_draw(monkeypatch):
    game, choose = cardwright.load("hearts"), GreedyBot.choose
    monkeypatch.setattr(GreedyBot, "choose", lambda _, view, luck: view.legal_actions()[0])
    with pytest.raises(AssertionError, match=r"greedy, seed 0, decision 0: .* but in Python"):
        compare_moves(game, ["greedy"], 4)
    monkeypatch.setattr(GreedyBot, "choose", lambda *given: (choose(*given), below(given[2], 2))[0])
    with pytest.raises(AssertionError, match="drew on their luck"):
        compare_moves(game, ["greedy"], 4)


@pytest.mark.parametrize("seat", [1, 3])
def test_a_seat_that_answers_ahead_of_its_turn_gets_the_same_hint(seat):
    game, bot = cardwright.load("goofspiel"), make_bot("mcts:16")
    add_native(game)
    ahead = together.ahead(game.start(4, 1), seat)
    hint = bot.choose(ahead.view(seat), chance_for(0, 0))
    assert native_move(bot, ahead, chance_for(0, 0)) == hint
