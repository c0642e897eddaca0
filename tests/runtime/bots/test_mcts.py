import random

import pytest
from conformance.secrecy import check_secrets_are_kept

import cardwright
from cardwright.runtime.bots import chance_for, make_bot

# Each sweet is a point at once. Going without all of them wins 10 in the end.
PATIENCE = """
game patience "Patience" { players 1 }
counter sweets
counter prize
phase main {
  make each player {
    repeat ROUNDS times { choose 0..1 as taken "How many sweets?" { raise sweets by taken } }
    choose 0..1 as farewell "Wave goodbye?"
  }
  set prize to 10 if sweets is 0
}
result { score sweets "Sweets", score prize "Prize" }
"""
# One of the three hidden cards is a bomb, and the other two are worth GAIN.
GAMBLE = """
game gamble "Gamble" { players 1 }
kind lot
lot bomb "Bomb" { score -6 }
lot coin "Coin" { score GAIN, copies 2 }
zone deck { seen by nobody }
zone hand of player
phase main {
  move cards in box to deck
  shuffle deck
  make each player { choose 0..1 as drawn "Draw how many?" { deal drawn from deck to hand } }
}
result { score points of hand "Hand" }
"""
# Giving up loses 1 point. Staying wins 20 with one of the four hidden cards, and else loses 20.
LONG_SHOT = """
game long_shot "Long shot" { players 2 }
kind lot
lot blank "Blank" { score -20, copies 3 }
lot prize "Prize" { score 20 }
zone deck { seen by nobody }
zone hand of player
counter forfeit of player: number
phase main {
  move cards in box to deck
  shuffle deck
  make first of everyone {
    either "Well?" "Stay" { deal 1 from deck to hand } or "Give up" { raise forfeit by 1 }
  }
}
result { score points of hand "Hand", score -forfeit "Forfeit" }
"""


def final_score(game, kind):
    state, bot = game.start(1, 1), make_bot(kind)
    while not state.is_over:
        state.apply(bot.choose(state.view(0), chance_for(1, len(state.history))))
    return state.scores()[0]


def patience(rounds):
    return PATIENCE.replace("ROUNDS", str(rounds))


def test_it_sees_past_the_move_that_tempts_greedy(compile_game):
    game = compile_game(patience(1))
    assert (final_score(game, "greedy"), final_score(game, "mcts")) == (1, 10)


def test_more_iterations_find_a_plan_of_several_moves(compile_game):
    game = compile_game(patience(2))
    assert (final_score(game, "mcts:4"), final_score(game, "mcts:400")) == (2, 10)


@pytest.mark.parametrize(("gain", "draws"), [(1, 0), (9, 1)])
def test_it_weighs_what_a_hidden_card_may_be_and_not_what_it_is(compile_game, gain, draws):
    game, bot = compile_game(GAMBLE.replace("GAIN", str(gain))), make_bot("mcts:400")
    views = [game.start(1, seed).view(0) for seed in range(8)]
    assert {bot.choose(view, chance_for(n, 0)).value for n, view in enumerate(views)} == {draws}


def test_it_takes_a_small_loss_rather_than_risk_a_great_one(compile_game):
    view, bot = compile_game(LONG_SHOT).start(2, 1).view(0), make_bot("mcts:400")
    assert {str(bot.choose(view, chance_for(n, 0))) for n in range(4)} == {"Give up"}


def test_a_fault_in_an_imagined_future_does_not_stop_the_game(compile_game):
    game = compile_game(patience(2).replace("10 if sweets is 0", "10 / sweets"))
    view = game.start(1, 1).view(0)
    assert make_bot("mcts:400").choose(view, chance_for(1, 0)) in view.legal_actions()


@pytest.mark.parametrize("bot", ["random", "greedy", "planner", "mcts:6"])
@pytest.mark.parametrize(
    ("name", "options"), [("frontier", {}), ("friesematenten", {"open_money": False})]
)
def test_with_only_the_secrets_changed_each_bot_makes_the_same_move(bot, name, options):
    game, luck = cardwright.load(name), random.Random(1)
    looks = (check_secrets_are_kept(game, 2, options, seed, luck, 1, bot=bot) for seed in range(4))
    assert sum(looks) >= 2
