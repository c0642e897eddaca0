"""Small games whose cards' worth follows from their rules."""

import json

import pytest
from raffle import RAFFLE

import cardwright
from cardwright.balance import sweep, worth

RANDOM = {"players": ["random", "random"], "seed": 1, "engine": "python"}
FLAGS = ("--worth", "--players", "random,random", "--seed", 1, "-j", 1, "--engine", "python")
GEMS = """
game gems "Gems" { players 2 }
kind gem
gem ruby "Ruby" { copies 4, score 3 }
gem opal "Opal" { copies 4, score 1 }
zone deck { seen by nobody }
zone hoard of player { active }
counter luck of player
verb collect amount: number "collect {amount}" { raise luck by amount }
phase main {
  move cards in box to deck
  shuffle deck
  make each player { deal 3 from deck to hoard }
  make each player {
    choose 0..19 as pips
    collect pips
  }
}
result { score points of hoard, score luck }
"""


@pytest.fixture
def stall(checkout):
    return (checkout / "benchmarks" / "planted" / "stall.cards").read_text(encoding="utf-8")


def cards_of(document):
    return {row["id"]: row for row in document["cards"]}


def verdicts(document):
    return {finding["id"]: finding["verdict"] for finding in document["findings"]}


def holds(row, key, truth):
    low, high = row[f"{key}_interval"]
    return low <= truth <= high


def test_worth_is_what_the_card_adds_to_a_chance_of_winning(compile_game):
    # Each has two tickets of 3 points and a die from 0 to 9. Without one ticket, a player wins 21
    # of the 100 throws and shares 7.
    rows = cards_of(worth(compile_game(RAFFLE), only=["t1"], **RANDOM))
    assert holds(rows["t1"], "worth", 0.5 - 0.245)
    assert rows["t1"]["worth_interval"][1] - rows["t1"]["worth_interval"][0] <= 2 * 0.033
    assert rows["t1"]["verdict"] is rows["t2"]["worth"] is None
    assert "fair_price" not in rows["t1"]


def test_games_go_to_the_cards_that_are_unsure(compile_game):
    game = compile_game(GEMS + 'gem dust "Dust"\ngem star "Star" { score 12 }')
    rows = cards_of(worth(game, **RANDOM))
    assert rows["dust"]["worth"] == 0
    assert rows["dust"]["worth_games"] < 200 < 500 < rows["star"]["worth_games"] < 2000
    assert rows["star"]["verdict"] == "too strong"


def test_a_fair_price_is_the_money_that_does_as_much(compile_game, stall):
    document = worth(compile_game(stall), 700, **RANDOM)
    rows = cards_of(document)
    # The Tip does its work as it is bought, before it reaches a shelf.
    for card, price in {"gem": 12, "tin": 2, "tip": 10, "jug": 6}.items():
        assert rows[card]["fair_price"] == pytest.approx(price, abs=1)
    assert verdicts(document) == {"gem": "too strong", "tip": "too strong", "tin": "too weak"}
    assert "adjust gem { cost 12 }" in [finding["variant"] for finding in document["findings"]]


def test_a_card_that_nobody_takes_is_given_to_them(compile_game, stall):
    text = stall.replace("choose window as", "choose window where cost < 50 as")
    game = compile_game(text + 'ware crown "Crown" { cost 90, score 9 }')
    row = cards_of(worth(game, 500, only=["crown"], **RANDOM))["crown"]
    assert (row["games"], row["verdict"]) == (0, "too weak")
    assert row["fair_price"] == pytest.approx(9, abs=1.5)


def test_a_sweep_makes_a_strong_card_dearer(compile_game, stall):
    document = sweep(compile_game(stall), "gem.cost", [8, 12, 16], 400, **RANDOM)
    assert document["fair_value"] == 12
    assert document["findings"][0]["variant"] == "adjust gem { cost 12 }"


def test_a_card_that_the_game_cannot_do_without_is_not_measured(cli, game_folder):
    text = GEMS.replace("collect pips", "collect pips / (count of hoard - 2)")
    result = cli("simulate", game_folder(text), "-n", 50, *FLAGS)
    assert result.exit_code == 0
    assert "The game fails, or never ends, without: Ruby and Opal." in result.stdout


@pytest.fixture
def findings(cli, game_folder, tmp_path, monkeypatch):
    """Each by its id, with the last state of its save."""
    monkeypatch.chdir(tmp_path)

    def found(cards, games):
        result = cli("simulate", game_folder(GEMS + cards), "-n", games, *FLAGS, "--json")
        saved = [each for each in json.loads(result.stdout)["findings"] if each["save"]]
        return {each["id"]: (each, cli("replay", each["save"])) for each in saved}

    return found


def test_a_pair_that_is_stronger_together_is_found_with_a_game_to_replay(findings):
    found = findings(
        """
        field charged of gem: truth = no
        gem rod "Rod" { score 20 per your gem where charged }
        gem spark "Spark" { charged, score 1 }
        """,
        400,
    )
    assert [*found] == ["rod+spark"]
    finding, replay = found["rod+spark"]
    assert (finding["verdict"], replay.exit_code) == ("strong together", 0)
    assert "Rod" in replay.stdout and "Spark" in replay.stdout


def test_only_rules_that_never_fire_are_named(findings):
    found = findings(
        """
        gem owl "Owl" {
          when you collect if amount > 15 { raise luck by 1 }
          when you collect if amount > 50 { raise luck by 1 }
        }
        gem hen "Hen" { score 1 if you have ruby, bonus 2 if luck > 90 }
        gem elk "Elk" { raise points of your other gems by 1 }
        gem ant "Ant" { raise points of your other gems where name is name of this by 1 }
        """,
        150,
    )
    silent = {id: each["evidence"] for id, (each, _) in found.items() if "+" not in id}
    assert silent.keys() == {"owl", "hen", "ant"}
    assert "amount > 50" in silent["owl"] and "amount > 15" not in silent["owl"]
    assert "90" in silent["hen"] and "Ruby" not in silent["hen"]
    assert "Owl" in found["owl"][1].stdout


def test_an_endless_combination_is_named_with_a_save(findings, monkeypatch):
    monkeypatch.setattr("cardwright.runtime.limits.STEPS", 300)
    found = findings(
        """
        verb ring "ring" { raise luck by 1 }
        gem bell "Bell" { when you collect { ring } }
        gem echo "Echo" { when you ring { collect 1 } }
        """,
        20,
    )
    finding, replay = found["bell+echo"]
    assert (finding["verdict"], replay.exit_code) == ("endless", 0)


def test_any_number_of_jobs_gives_the_same_report(compile_game, stall):
    game = compile_game(stall)
    assert worth(game, 60, jobs=1, **RANDOM) == worth(game, 60, jobs=2, **RANDOM)


@pytest.mark.parametrize(
    ("keywords", "said"),
    [
        ({"only": ["fihsing"]}, "Did you mean `fishing`?"),
        ({"players": ["random"]}, "A lone player always wins"),
    ],
)
def test_what_cannot_be_measured_is_refused(keywords, said):
    with pytest.raises(cardwright.CardwrightError, match=said):
        worth(cardwright.load("frontier"), **keywords)
