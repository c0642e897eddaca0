"""Moves that are refused, and cards that cannot be played out."""

import json
import re

import pytest

import cardwright
from cardwright import CardwrightError

TABLE = """
status ping "Ping" { set 1, bid 1, when this is marked { add 1 marker to each pong } }
status pong "Pong" { set 1, bid 1, when this is marked { add 1 marker to each ping } }
status envy "Envy" { set 1, bid 1, score highest points of statuses of an opponent }
status spite "Spite" { set 1, bid 1, score 1 + points of statuses of an opponent }

replace phase set_up {
  set starter to first player
  make starter {
    move (warm_demolition or subsidy or graffiti) in box to empire
    move (brickyard or ping or pong or envy) in box to empire
  }
  make left of starter {
    move (shipyard or fortress_foundry or yacht) in box to empire
  }
  move spite in box to exchange
}
"""


@pytest.fixture(scope="module")
def variant(tmp_path_factory):
    path = tmp_path_factory.mktemp("refusals") / "table.cards"
    path.write_text(TABLE, encoding="utf-8")
    return path


@pytest.fixture(scope="module")
def game(variant):
    return cardwright.load("friesematenten", variants=[variant])


def after(game, *moves):
    state = game.start(2, seed=1, log=True)
    for move in moves:
        state.apply(move)
    return state


def everything(state):
    views = [state.view(seat).to_dict() for seat in range(2)]
    return views, [action.key for action in [*state.history, *state.legal_actions()]], state.luck


def refusal(state, move):
    """Why the move is refused, having checked that it changed nothing."""
    before = everything(state)
    with pytest.raises(CardwrightError) as caught:
        state.apply(move)
    assert everything(state) == before
    return caught.value.diagnostics[0]


@pytest.mark.parametrize(
    ("earlier", "move", "reason"),
    [
        (["pass"], "61", "61 € is too much: the most is 60 €"),
        (["pass"], "0", "0 € is too little: the least is 1 €"),
        (["pass", "20"], "20", "20 € is too little: the least is 21 €"),
        (["pass"], "1.5", "not a whole number"),
        ([], "subsidy", "Subsidy cannot be chosen now.*timed"),
        (["warm_demolition"], "brickyard", "Brickyard cannot be chosen now.*opponent"),
        (["warm_demolition"], "yacht", "Yacht cannot be chosen now.*factor"),
        (["warm_demolition"], "fortress_foundry", "Fortress Foundry .*a card prevents it"),
        (["warm_demolition"], "pass", "cannot pass"),
    ],
)
def test_a_bad_move_is_refused_with_the_reason_and_changes_nothing(game, earlier, move, reason):
    error = refusal(after(game, *earlier), move)
    assert error.code == "illegal-action"
    assert re.search(reason, error.message)


def test_two_triggers_that_feed_each_other_are_named_and_the_move_is_taken_back(game):
    state = after(game, "graffiti", "choice 1")
    error = refusal(state, "ping")
    assert error.code == "endless-chain"
    assert "Ping and Pong" in error.message
    state.apply("yacht")


def test_an_endless_chain_leaves_a_save_that_opens(cli, variant, tmp_path):
    save = tmp_path / "game.save"
    table = ("--with", variant, "--players", "human,human", "--seed", 1, "--save", save)
    result = cli("play", "friesematenten", *table, input="graffiti\nchoice 1\nping\n")
    assert "Ping and Pong never end" in result.stdout + result.stderr
    replayed = json.loads(cli("replay", save, "--json").stdout)
    assert (replayed["decisions"], replayed["over"]) == (2, False)


def test_values_that_come_to_depend_on_each_other_in_play_name_their_cards(game):
    error = refusal(after(game, "pass", "pass"), "1")
    assert error.code == "value-cycle"
    assert "Envy and Spite" in error.message


@pytest.mark.parametrize(
    "lines",
    [
        "bid 1, score 1 + points of this",
        "bid 1, production 2 * points, score 1 per 5 production",
        "bid 1, raise your income by your income / 2",
    ],
)
def test_a_value_that_plainly_depends_on_itself_does_not_compile(written, lines):
    variant = written("cycle.cards", f'\nfactory mirror "Hall of Mirrors" {{ set 1, {lines} }}\n')
    with pytest.raises(CardwrightError) as caught:
        cardwright.load("friesematenten", variants=[variant])
    (error,) = caught.value.diagnostics
    assert (error.code, error.place.line) == ("value-cycle", 2)
    assert "Hall of Mirrors" in error.message
