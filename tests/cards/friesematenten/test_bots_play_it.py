"""The game's valuation makes `greedy` a sensible player."""

import json

import pytest


@pytest.fixture(scope="module")
def report(cli):
    def simulate(players, games):
        flags = ("--players", ",".join(players), "-n", games, "--seed", 1, "--jobs", 1, "--json")
        return json.loads(cli("simulate", "friesematenten", *flags).stdout)

    return simulate


@pytest.fixture(scope="module")
def four_greedy(report):
    return report(["greedy"] * 4, 80)


def test_greedy_wins_four_in_five_against_random(report):
    assert report(["greedy", "random"], 40)["seats"][0]["win_rate"] >= 0.8


def test_most_games_between_greedy_bots_end_on_the_target(four_greedy):
    rates = {ending["name"]: ending["rate"] for ending in four_greedy["endings"]}
    assert rates["On the victory target"] > 0.5


def test_every_card_is_bought_and_every_playable_one_is_played(four_greedy):
    cards = four_greedy["cards"]
    assert len(cards) == 120
    assert [card["id"] for card in cards if not card["taken_rate"]] == []
    playable = [card for card in cards if card["kind"] in ("action", "influence")]
    assert [card["id"] for card in playable if not card["used_rate"]] == []
