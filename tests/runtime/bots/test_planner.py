from itertools import islice, takewhile

import pytest

import cardwright
from cardwright.runtime.bots import chance_for, learning, make_bot

# One lot is sold each round. Its buyer may cash it in, and the advice knows nothing of that.
MARKET = """
game market "Market" { players 2 }
unit coin
kind ware
value price of ware: coin
value payout of ware: coin = 0
ware lot_on_sale "Lot" { price 2, payout PAYOUT, copies 4 }
zone stock
zone stall { in play }
zone spent
zone shelf of player
counter cash of player: coin = 500
term most of ware = ADVISED
verb win item: card for sum: coin "win {item} for {sum}" { lower cash by sum, move item to shelf }
phase idle { require no }
use auction {
  currency coin, purse cash, floor price, stall stall
  interlude idle, award win, limit most
}
phase main {
  move cards in box to stock
  repeat 4 times { selling, cashing }
}
phase selling "Auction" {
  deal 1 from stock to stall
  set lot to first of stall
  auction
  move stall to spent
}
phase cashing "Cashing" {
  make each player {
    may choose wares in shelf as item "Cash it in?" {
      raise cash by payout of item
      move item to spent
    }
  }
}
result { score cash / 10, VALUATION }
"""
# A trumpet adds to its player's points until the round ends. Only the last round's points count.
FANFARE = """
game fanfare "Fanfare" { players 2 }
kind horn
ability blow of horn
horn trumpet "Trumpet" { copies 2, blow { until round ends { raise your points by 5 } } }
zone hand of player
zone spent
counter rounds
counter steps of player
phase main {
  make each player { move first card in box to hand }
  repeat { round }
}
phase round "Round" {
  raise rounds by 1
  make each player {
    may choose horns in hand as one "Blow it?" {
      resolve blow of one
      move one to spent
    }
    choose 0..1 as step "Step?" { raise steps by step }
  }
  end game if rounds is 4
}
result { score steps, valuation points - points of opponents }
"""
# Seed is no points until the harvest, when each is worth 3. A snack is 1 at once.
HARVEST = """
game harvest "Harvest" { players 2 }
counter seeds of player
counter food of player
phase main {
  repeat 40 times { make each player { either { raise food by 1 } or { raise seeds by 1 } } }
  make each player { raise food by 3 * seeds }
}
result { score food }
"""


def played(game, kind, seed=1, players=2, options=None):
    """Yields each state with the move that is then made."""
    state, bot = game.start(players, seed, options), make_bot(kind)
    while not state.is_over:
        action = bot.choose(state.view(state.actor), chance_for(seed, len(state.history)))
        yield state, action
        state.apply(action)


def first_price(game, kind):
    """The last bid for the first lot, or None if there was none."""
    moves = takewhile(lambda move: move[0].phases_begun == 1, played(game, kind))
    return max((action.value for _, action in moves if action.value is not None), default=None)


def market(payout, advised, valuation):
    text = MARKET.replace("PAYOUT", str(payout)).replace("ADVISED", str(advised))
    return text.replace("VALUATION", valuation)


@pytest.mark.parametrize("payout", [30, 100])
def test_it_bids_up_to_what_a_card_pays_and_greedy_only_as_advised(compile_game, payout):
    game = compile_game(market(payout, 6, "valuation cash - cash of opponents"))
    assert first_price(game, "greedy") == 6
    assert payout - 10 <= first_price(game, "planner") <= payout


def test_it_does_not_buy_what_it_sees_to_be_a_loss_whatever_the_advice(compile_game):
    game = compile_game(market(1, 50, "valuation cash - cash of opponents"))
    assert (first_price(game, "greedy"), first_price(game, "planner")) == (50, None)


def two_lots(second_purse):
    """A small prize is sold, and then a great one. A player has 60 coins in each purse."""
    return f"""
    game lots "Lots" {{ players 2 }}
    counter cash of player = 60
    counter credit of player = 60
    phase main {{ repeat 2 times {{ selling, resting }} }}
    phase selling "Sale" {{
      make each player {{
        may choose 40..cash as sum "For 50?" {{ raise credit by 50, lower cash by sum }}
        may choose 40..{second_purse} as sum "For 100?" {{
          lower {second_purse} by sum
          raise credit by 100
        }}
      }}
    }}
    phase resting "Rest" {{
      make each player {{ either {{ raise cash by 0 }} or {{ raise credit by 0 }} }}
    }}
    result {{ score cash + credit, valuation points - points of opponents }}
    """


@pytest.mark.parametrize(("purse", "bids"), [("cash", [False, True]), ("credit", [True, True])])
def test_it_saves_for_a_better_lot_only_if_both_are_paid_from_one_purse(compile_game, purse, bids):
    moves = played(compile_game(two_lots(purse)), "planner")
    assert [action.value is not None for _, action in islice(moves, 2)] == bids


def test_it_holds_a_card_until_it_does_something(compile_game):
    game = compile_game(FANFARE)

    def rounds(kind):
        moves = [(action, len(state.history)) for state, action in played(game, kind)]
        steps = [at for action, at in moves if action.prompt.holds == "number"]
        blown = [at for action, at in moves if action.prompt.holds == "card" and action.value]
        return [1 + sum(step < at for step in steps) // 2 for at in blown]

    assert (rounds("greedy"), rounds("planner")) == ([1, 1], [4, 4])


@pytest.fixture
def quick_learning(monkeypatch, tmp_path):
    monkeypatch.setattr(learning, "GAMES", 30)
    monkeypatch.setenv("CARDWRIGHT_CACHE", str(tmp_path / "cache"))


def test_with_no_valuation_it_learns_what_pays_later(compile_game, quick_learning):
    game = compile_game(HARVEST)

    def seeds(kind):
        return sum(action.value for _, action in played(game, kind))

    assert seeds("greedy") <= 1 and seeds("planner") >= 70  # of 80


def test_what_was_learnt_is_kept_and_a_damaged_copy_is_learnt_again_alike(
    compile_game, quick_learning, tmp_path, monkeypatch
):
    game = compile_game(HARVEST.replace("40 times", "5 times"))
    first = learning.learnt_for(game, 2, {})
    game.learnt.clear()
    assert not learning.is_to_be_learnt(game, 2, {}) and learning.learnt_for(game, 2, {}) == first
    game.learnt.clear()
    (kept,) = (tmp_path / "cache" / learning.VALUATIONS.name).iterdir()
    kept.write_bytes(kept.read_bytes()[:-9])
    assert learning.is_to_be_learnt(game, 2, {}) and learning.learnt_for(game, 2, {}) == first


def test_options_that_come_to_the_same_are_learnt_once(compile_game, quick_learning):
    game = compile_game(HARVEST.replace("40 times", "turns times") + "option turns: 1..9 = 5")
    learning.learnt_for(game, 2, {"turns": "5"})
    unlearnt = [
        learning.is_to_be_learnt(game, 2, each) for each in ({}, {"turns": 5}, {"turns": 6})
    ]
    assert unlearnt == [False, False, True]


@pytest.mark.parametrize("players", [2, 4])
def test_it_never_guesses_an_order_that_it_can_see(players):
    game, bot, guesses = cardwright.load("frontier"), make_bot("planner"), 0
    for seed in range(4):
        for state, _ in played(game, "random", seed, players, {"investment": True}):
            if state.prompt.holds == "number":
                orders = [card for card in game.pieces if card.kind == "order"]
                seen = [card for card in orders if state.sees(state.actor, card)]
                dealt = [card for card in seen if game.slots[state.where[card.index]].active]
                guess = bot.choose(state.view(state.actor), chance_for(seed, guesses)).value
                assert guess not in [int(card.spec.fields["number"]) for card in dealt]
                guesses += 1
    assert guesses == 4 * 2 * players
