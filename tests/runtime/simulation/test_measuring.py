"""Figures of games that are short enough to work out by hand."""

from cardwright.balance import simulate

GREEDY = ["greedy", "greedy"]
STALL = """
game stall "Stall" { players 2 }
unit coin
kind ware
field cost of ware: coin
zone stall
zone bag of player
zone bin

ware gold "Gold" { cost 9, score 5 }
ware silver "Silver" { cost 4, score 3 }
ware snack "Snack" { cost 1, score 1 }
ware pebble "Pebble" { cost 2, score -1 }

verb buy item: ware for price: coin "buy {item} for {price}" { move item to bag }
verb eat item: ware "eat {item}" { move item to bin }

phase main {
  move cards in box to stall
  repeat 2 times {
    make each player {
      may choose wares in stall as item "Buy?" { buy item for cost of item }
    }
  }
  make each player { eat each snack in bag }
}

result { score points of bag "Bag" }
report { taken by buy, used by eat, ending "With wares left" if stall }
"""


def by_id(document):
    return {card["id"]: card for card in document["cards"]}


def test_takers_prices_uses_and_points(compile_game):
    # Player 1 buys the gold and the snack, which is eaten; player 2 the silver.
    document = simulate(compile_game(STALL), 40, players=GREEDY, seed=1)
    cards = by_id(document)
    figures = ("win_rate", "taken_rate", "used_rate", "mean_price", "mean_points")
    assert [cards["gold"][name] for name in figures] == [1, 1, 0, 9, 5]
    assert [cards["silver"][name] for name in figures] == [0, 1, 0, 4, 3]
    assert [cards["snack"][name] for name in figures] == [1, 1, 1, 1, None]
    assert [cards["pebble"][name] for name in figures] == [None, 0, None, None, None]
    assert [(s["win_rate"], s["mean_score"]) for s in document["seats"]] == [(1, 5), (0, 3)]
    assert [row["mean"] for row in document["whole_game"]] == [4, 5, 2]
    endings = {row["name"]: row["rate"] for row in document["endings"]}
    assert endings == {"With wares left": 1, "Won outright": 1}
    assert document["histograms"]["scores"] == [[3, 40], [5, 40]]
    assert cards["pebble"]["verdict"] == "never taken"


def test_a_shared_win_is_split_and_an_unused_card_is_found(compile_game):
    document = simulate(
        compile_game(STALL.replace("score 5", "score 3")), 40, players=GREEDY, seed=1
    )
    assert [seat["win_rate"] for seat in document["seats"]] == [0.5, 0.5]
    assert "Shared" in [row["name"] for row in document["endings"]]
    assert by_id(document)["gold"]["verdict"] == "never used"


def test_without_verbs_a_holder_is_whoever_has_the_card_at_the_end(compile_game):
    cards = by_id(simulate(compile_game(STALL.partition("report")[0]), 5, seed=1))
    assert (cards["gold"]["win_rate"], cards["silver"]["win_rate"]) == (1, 0)
    assert cards["snack"]["win_rate"] is None
    assert cards["gold"]["taken_rate"] is cards["gold"]["mean_price"] is None


def test_a_tiebreak_is_told_from_an_outright_win(compile_game):
    text = STALL.replace("score 5", "score 3").replace('"Bag" }', '"Bag", tiebreak count of bag }')
    text = text.replace("eat each snack in bag", "require yes").replace("score 1", "score 0")
    document = simulate(compile_game(text), 60, players=["random"] * 2, seed=1)
    assert "Won on the tiebreak" in [row["name"] for row in document["endings"]]


def test_nobodys_cards_that_count_against_a_player_are_not_held(compile_game):
    text = STALL.replace('"Bag" }', '"Bag", score -1 per points of stall where points > 0 "Left" }')
    text = text.replace("repeat 2 times", "repeat 1 times")
    cards = by_id(simulate(compile_game(text), 5, seed=1))
    assert (cards["gold"]["mean_points"], cards["snack"]["mean_points"]) == (5, None)
