"""What is planted is found, and nothing else."""

import pytest
from raffle import RAFFLE

import cardwright
from cardwright.balance import compare, simulate, sweep

RANDOM = ["random", "random"]


def verdicts(document):
    return {finding["id"]: finding["verdict"] for finding in document["findings"]}


def raffle_with(line):
    return RAFFLE.replace("number 1, score 3", f"number 1, {line}")


def test_planted_orders_are_flagged_in_frontier(tmp_path):
    (tmp_path / "planted.cards").write_text(
        "adjust wood { score 30 per tree in completed areas }\n"
        "adjust cattle { score 1 if lakes >= 99 }\n"
    )
    game = cardwright.load("frontier", [tmp_path / "planted.cards"])
    found = verdicts(simulate(game, 300, players=RANDOM, seed=1))
    assert found["wood"] == "too strong"
    assert found["cattle"] in ("too weak", "never scores")


def test_planted_cards_are_flagged_in_friesematenten(tmp_path):
    (tmp_path / "planted.cards").write_text(
        'status crown "Crown" { set 1, bid 5, score 35 }\n'
        'status pebble "Pebble" { set 1, bid 40 }\n'
    )
    others = [card.id for card in cardwright.load("friesematenten").cards()][:28]
    lines = [f"  {card}: 1\n" for card in ("crown", "pebble", *others)]
    (tmp_path / "deck.yaml").write_text("cards:\n" + "".join(lines))
    game = cardwright.load(
        "friesematenten", [tmp_path / "planted.cards"], deck=tmp_path / "deck.yaml"
    )
    found = verdicts(simulate(game, 80, players=["greedy", "greedy"], seed=1))
    assert (found["crown"], found["pebble"]) == ("too strong", "never taken")


def test_cards_that_are_alike_are_not_flagged(compile_game):
    game = compile_game(RAFFLE)
    flagged = [simulate(game, 200, players=RANDOM, seed=seed)["findings"] for seed in range(20)]
    assert sum(map(bool, flagged)) <= 1


def test_few_games_give_no_finding(compile_game):
    game = compile_game(raffle_with("score 99"))
    assert simulate(game, 29, players=RANDOM, seed=1)["findings"] == []
    assert verdicts(simulate(game, 200, players=RANDOM, seed=1)) == {"t1": "too strong"}


def test_a_head_start_is_found(compile_game):
    document = simulate(
        compile_game(RAFFLE), 300, players=RANDOM, seed=1, options={"head_start": 3}
    )
    assert verdicts(document) == {"turn 0": "advantage"}


def test_a_better_bot_does_not_make_its_seat_unfair(compile_game):
    document = simulate(compile_game(RAFFLE), 300, players=["greedy", "random"], seed=1)
    assert document["seats"][0]["win_rate"] > 0.9
    assert document["findings"] == []


@pytest.mark.parametrize("name", ["frontier", "friesematenten"])
def test_a_game_compared_with_itself_flags_nothing(name):
    game = cardwright.load(name)
    document = compare(game, game, 40, players=RANDOM, seed=1)
    assert document["findings"] == document["card_changes"] == []
    assert {row["change"] for row in document["game_changes"]} == {0}


def test_a_comparison_finds_the_card_that_changed(compile_game):
    base, variant = compile_game(RAFFLE), compile_game(raffle_with("score 7"))
    document = compare(base, variant, 400, players=RANDOM, seed=1)
    changes = {row["measure"]: row for row in document["card_changes"] if row["id"] == "t1"}
    assert (changes["mean_points"]["base"], changes["mean_points"]["change"]) == (3, 4)
    assert changes["win_rate"]["verdict"] == "up"


def test_a_comparison_judges_a_new_card(compile_game):
    variant = compile_game(RAFFLE + 'ticket golden "Golden" { number 1, score 50 }')
    document = compare(compile_game(RAFFLE), variant, 200, players=RANDOM, seed=1)
    assert verdicts(document)["golden"] == "too strong"


@pytest.mark.parametrize("written", ["9", "-4"])
def test_a_sweep_finds_the_value_that_the_other_cards_have(compile_game, written):
    game = compile_game(raffle_with(f"score {written}"))
    document = sweep(game, "t1.score", [-3, 0, 3, 6], 400, players=RANDOM, seed=1)
    assert (document["written_value"], document["fair_value"]) == (int(written), 3)
    assert all(row["mean_points"] == row["value"] for row in document["values"])


def test_a_sweep_that_misses_says_where_to_look(compile_game):
    game = compile_game(raffle_with("score 9"))
    document = sweep(game, "t1.score", [-3], 200, players=RANDOM, seed=1)
    assert document["fair_value"] is None
    assert "crosses fair from -3 to 9" in document["findings"][0]["evidence"]


def test_a_sweep_reaches_a_later_number_of_a_line(compile_game):
    game = compile_game(raffle_with("score 10 + 2"))
    document = sweep(game, "t1.score.2", [5], 30, players=RANDOM, seed=1)
    assert [row["mean_points"] for row in document["values"]] == [12, 15]


def test_a_sweep_will_not_change_a_second_card(compile_game):
    game = compile_game(RAFFLE + 'ticket copy like t1 "Copy" { number 2 }')
    with pytest.raises(cardwright.CardwrightError, match="takes this number from `t1`"):
        sweep(game, "copy.score", [1], 1)


BADGE = """
game g "G" { players 2 }
kind gem
kind token
gem ruby "Ruby" { copies 10, score 3 }
gem opal "Opal" { copies 10, score 1 }
token badge "Badge"
zone deck { seen by nobody }
zone hoard of player { active }
phase main {
  move gems in box to deck
  shuffle deck
  make each player { deal 4 from deck to hoard }
  make first of players { move badge in box to hoard, deal 1 from deck to hoard }
}
result { score points of hoard "Hoard" }
"""


@pytest.mark.parametrize(
    ("start", "blamed"), [("", "seat 0"), ("set starter to random player", "turn 0")]
)
def test_a_card_is_not_blamed_for_the_place_that_it_marks(compile_game, start, blamed):
    game = compile_game(BADGE.replace("phase main {", f"phase main {{ {start}"))
    found = verdicts(simulate(game, 600, players=RANDOM, seed=1))
    assert found[blamed] == "advantage" and "badge" not in found


def test_a_place_is_no_excuse_for_a_card_that_scores_enough_to_win(compile_game):
    game = compile_game(BADGE.replace('"Badge"', '"Badge" { score 30 }'))
    assert verdicts(simulate(game, 100, players=RANDOM, seed=1))["badge"] == "too strong"


def test_seats_are_not_widened_for_the_number_of_cards(compile_game):
    more = "".join(f'ticket u{n} "U{n}" {{ number 2, score 3 }}\n' for n in range(100))
    document = simulate(compile_game(RAFFLE + more), 400, players=RANDOM, seed=1)
    low, high = document["seats"][0]["win_rate_interval"]
    # Two rows share the 5%, so it reaches 2.24 standard errors of 0.025.
    assert (high - low) / 2 == pytest.approx(0.056, abs=0.002)


def test_points_that_were_never_seen_are_still_in_the_interval(checkout):
    game = cardwright.load(checkout / "benchmarks" / "planted" / "jackpot.cards")
    reports = [simulate(game, 70, players=RANDOM, seed=seed) for seed in range(40)]
    tickets = [
        row
        for each in reports
        for row in each["cards"]
        if row["id"] == "ticket" and row["games"] >= 10
    ]
    assert any(row["mean_points"] == 0 for row in tickets)
    # The Relic is among its holder's other three cards 3 times in 30.
    assert all(
        low <= 20 * 3 / 30 <= high for low, high in (x["mean_points_interval"] for x in tickets)
    )
