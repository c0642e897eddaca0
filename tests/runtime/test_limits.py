"""Past each limit there is a clear refusal. `benchmarks/limits.py` measures how soon."""

import re

import pytest
from reference.oversized import OVERSIZED, play_out

import cardwright
from cardwright import CardwrightError
from cardwright.runtime import limits

# Reaching these at their real size takes seconds each, and proves no more.
LOWERED = {"STEPS": 2_000, "DECISIONS": 500, "LASTING_RULES": 100, "YAML_VALUES": 2_000}


@pytest.mark.parametrize("name", OVERSIZED)
def test_too_much_is_refused(game_folder, monkeypatch, name):
    for limit, value in LOWERED.items():
        monkeypatch.setattr(limits, limit, value)
    codes, files = OVERSIZED[name]
    folder = game_folder("", files())
    with pytest.raises(CardwrightError) as caught:
        play_out(cardwright.load(folder / "game.cards"))
    assert caught.value.diagnostics[0].code in codes.split()


def test_a_move_that_runs_away_is_undone_and_another_can_be_made(compile_game, monkeypatch):
    monkeypatch.setattr(limits, "STEPS", 2_000)
    state = compile_game("""game g "G" { players 1 }
        counter cash of player
        phase main { make each player {
          choose 1..2 as n
          repeat until cash is 3 { raise cash by n }
        } }
        result { score cash }""").start(seed=1)
    with pytest.raises(CardwrightError, match=r"game.cards:5:.*never ends"):
        state.apply("2")
    assert (state.scores(), state.history, state.actor) == ([0], [], 0)
    state.apply("1")
    assert state.scores() == [3]


def test_looking_at_a_state_again_and_again_uses_up_no_steps(compile_game, monkeypatch):
    monkeypatch.setattr(limits, "STEPS", 200)
    state = compile_game("""game g "G" { players 1 }
        phase main { }
        result { score count of (1..100) where it > 40 }""").start(seed=1)
    for _ in range(200):
        assert state.scores() == [state.ledger()[0].points] == [60]


def test_the_docs_state_every_limit(checkout):
    page = (checkout / "docs/limits.md").read_text("utf-8")
    stated = re.findall(r"(?m)^\| `(\w+)` \| ([\d,]+) \|", page)
    actual = {name: value for name, value in vars(limits).items() if name.isupper()}
    assert {name: int(value.replace(",", "")) for name, value in stated} == actual
