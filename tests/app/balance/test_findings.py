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
    found = verdicts(simulate(game, 80, seed=1))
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
