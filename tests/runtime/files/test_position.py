"""Positions of cards, through `score`."""

import json

import pytest


@pytest.fixture
def score(cli, tmp_path):
    def run(game, text, *flags):
        (tmp_path / "p.yaml").write_text(text, encoding="utf-8")
        return cli("score", game, tmp_path / "p.yaml", *flags)

    return run


def test_points_are_itemised_by_card_with_markers_and_bindings(cli, checkout):
    position = checkout / "examples/positions/friesematenten-empires.yaml"
    cards = json.loads(cli("score", "friesematenten", position, "--json").stdout)
    found = {c["id"]: (c["seat"], [item["points"] for item in c["items"]]) for c in cards}
    assert all(c["points"] == sum(item["points"] for item in c["items"]) for c in cards)
    assert found["yacht"] == (0, [13, -7])  # halved, and rounded down
    assert found["marina"] == (0, [6, 6])
    assert found["cheese_cellar"] == (0, [1 + 3])
    assert found["money_bin"] == (1, [4, 52 // 10])
    assert "racehorse" not in found
    shown = cli("score", "friesematenten", position).stdout
    assert "Player 1: 24 points" in shown and "-7  changed by Smear Campaign" in shown


def test_names_amounts_and_keys_may_be_typed_loosely(score):
    text = "Players:\n  - {Money: 40 €, Empire: Walk-In Safe}"
    assert json.loads(score("friesematenten", text, "--json").stdout)[0]["points"] == 8


def test_a_binding_can_name_one_of_two_copies(score, tmp_path):
    (tmp_path / "deck").write_text("2 yacht\nsmear_campaign")
    text = (
        "players:\n- empire: [yacht, yacht]\n- empire: [{card: smear_campaign, bound_to: yacht#2}]"
    )
    cards = json.loads(score("friesematenten", text, "--deck", tmp_path / "deck", "--json").stdout)
    assert [card["points"] for card in cards] == [13, 6]


def test_a_right_guess_scores_since_a_position_lies_face_up(score):
    text = "players:\n- {first_mark: wood, first_guess: 4}\n- own_orders: [wood]"
    assert "Player 1: 3 points" in score("frontier", text).stdout


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("empire: [yaht]", "no card `yaht`"),
        ("empire: [yacht, yacht]", "more often than the game has it"),
        ("empire: [{card: yacht, markers: -1}]", "`markers` should be from 0"),
        ("empire: [{card: yacht, marker: 1}]", "Did you mean `markers`?"),
        ("empire: [yacht, {card: strike, bound_to: yacht}]", "Strike cannot be bound to yacht"),
        ("empire: [{card: strike, bound_to: shipyard}]", "Shipyard is not on the table"),
        ("empire: [{card: mole, bound_to: player 3}]", "should be from 1 to 2"),
        ("empire: [{card: yacht, bound_to: player 1}]", "It never binds"),
        ("money: lots", "should be a whole number"),
        ("hand: [yacht]", "no setting `hand`"),
    ],
)
def test_an_impossible_position_is_refused_at_its_line(score, entry, cause):
    result = score("friesematenten", f"players:\n  - money: 1\n  - {entry}")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "p.yaml:3:" in result.stderr and cause in result.stderr


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "This position is empty"),
        ("game: frontier", "This position is for `frontier`"),
        ("players: 5", "at most 4 players"),
        ("tiles: lost.yaml", "There is no file"),
    ],
)
def test_a_position_for_another_table_is_refused(score, text, cause):
    result = score("friesematenten", text)
    assert result.exit_code == 1 and cause in result.stderr
