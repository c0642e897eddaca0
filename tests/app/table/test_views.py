"""A view that takes over from another shows just what a new one would."""

import random

import pytest
from conformance.games import files_starting, tables

import cardwright
from cardwright.sitting.keeping import Keeper
from cardwright.sitting.seats import seat_for
from cardwright.sitting.sitting import Sitting
from cardwright.table.scene import scene
from cardwright.table.views import Views

GAMES = files_starting("game")
# No card ever moves, so only what the values read can tell that they have changed.
STILL = """
game still "Still" { players 2 }
counter stake
counter noise
counter bluff of player { seen by you }
value doubled = 2 * stake
value lead of player = 1 if you is starter else 0
value nerve of player = bluff + 1
phase main {
  make each player {
    choose 1..9 as number "Noise" { set noise to number }
    choose 1..9 as number "Stake" { set stake to number }
    choose 1..9 as number "Bluff" { set bluff to number }
    choose 1..9 as number "Turn" { set starter to left of starter }
  }
}
result { score stake "Stake" }
"""


def seated(game, players, options=None):
    kinds = ["human"] * players
    state = game.start(players, 1, options, log=True)
    sitting = Sitting(state, [seat_for(kind) for kind in kinds], Keeper(kinds, print))
    return sitting, Views(sitting, "en")


@pytest.mark.parametrize("path", GAMES, ids=[path.stem for path in GAMES])
def test_every_game_looks_the_same_as_through_new_views(path):
    game, luck = cardwright.load(path), random.Random(1)
    for players, options in (tables(game)[0], tables(game)[-1]):
        sitting, views = seated(game, players, options)
        for _ in range(50):
            for seat in (*range(players), None):
                assert scene(views.of(seat)) == scene(sitting.view(seat))
            if sitting.state.is_over:
                break
            seat = luck.choice(sitting.waiting())
            sitting.answer(seat, luck.choice(sitting.view(seat).legal_actions()))
            views.move_on()


def test_a_value_is_worked_out_again_when_what_it_read_has_changed(game_folder):
    sitting, views = seated(cardwright.load(game_folder(STILL)), 2)
    first = sitting.state.actor

    def values(seat):
        view = views.of(seat)
        return [each.value for about in (None, first) for each in view.values(about)]

    def after(answer):
        sitting.answer(first, answer)
        views.move_on()
        return values(first), values(1 - first)[-1]

    assert values(first) == [0, 0, 1, 1]  # doubled, points, lead and nerve
    mark = views.of(first).kept("mark", object)
    assert after("5") == ([0, 0, 1, 1], None)
    assert views.of(first).kept("mark", object) is mark
    assert after("3") == ([6, 3, 1, 1], None)
    assert after("7") == ([6, 3, 1, 8], None)
    assert after("1") == ([6, 3, 0, 8], None)
