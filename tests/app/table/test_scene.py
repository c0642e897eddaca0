"""What the page is given. That it holds no secret is tested for every game, in conformance/."""

import json
import random
import re

import pytest

import cardwright
from cardwright.gathering import bundled_games
from cardwright.runtime.files.document import read_document
from cardwright.runtime.files.position import read_position
from cardwright.table.scene import asset, inquire, scene

MASKS = """
game masks "Masks" { players 2 }
kind hero "hero" "heroes"
kind villain
hero knight "Knight" { score 2 }
villain thief "Thief" { score 5 }
zone heroes_pile { holds hero, seen by nobody }
zone hand of player { seen by you }
phase main {
  make first player { move cards in box to hand }
  make each player { choose 1..1000000 as number "Say a number" }
}
result { score points of hand "Hand" }
"""


def catalogue_of(game):
    return json.loads(asset(game, {}, "en", "catalogue.json")[0])


@pytest.mark.slow
@pytest.mark.parametrize("name", bundled_games())
def test_every_answer_is_offered_and_every_card_has_a_picture(name):
    game, luck = cardwright.load(name), random.Random(1)
    catalogue = catalogue_of(game)
    assert catalogue["faults"] == []
    assert all(card["face"] or "die" in card for card in catalogue["cards"].values())
    state = game.start(seed=1)
    while not state.is_over and len(state.history) < 60:
        question = scene(state.view(state.actor))["question"]
        assert isinstance(question["wants"], str)
        keys = [choice["key"] for choice in question["choices"]]
        if amounts := question["amounts"]:
            keys += map(str, range(amounts["least"], amounts["most"] + 1))
        keys += [question["pass"]["key"]] if question["pass"] else []
        assert keys == [action.key for action in state.legal_actions()]
        state.apply(luck.choice(keys))


def test_a_hidden_card_is_not_named_and_cannot_be_asked_about(compile_game):
    state = compile_game(MASKS).start(seed=1)
    own, other = state.view(0), state.view(1)
    assert inquire(own, {"card": "thief"})["score"]["points"] == 5
    assert inquire(other, {"card": "thief"}) == inquire(other, {"card": "nothing"})
    assert inquire(own, {"points": 0})["points"] == 7
    assert inquire(other, {"points": 0})["items"] == []
    (hand,) = [zone for zone in scene(other)["zones"] if zone["key"] == "hand/0"]
    assert (hand["size"], "cards" in hand) == (2, False)


def test_a_long_run_of_numbers_is_sent_as_its_ends(compile_game):
    state = compile_game(MASKS).start(seed=1)
    question = scene(state.view(state.actor))["question"]
    assert (question["amounts"]["least"], question["amounts"]["most"]) == (1, 1_000_000)
    assert question["choices"] == []


@pytest.mark.parametrize("about", [{}, {"points": 2}, {"points": -1}, {"card": 3}, {"move": "1"}])
def test_a_senseless_inquiry_is_refused(compile_game, about):
    with pytest.raises(cardwright.CardwrightError):
        inquire(compile_game(MASKS).start(seed=1).view(None), about)


def test_backs_that_differ_are_shown_only_where_they_tell_nothing(compile_game):
    back = '<rect width="9" height="9" fill="{{ card.colour }}"/>'
    zones = catalogue_of(compile_game(MASKS, {"print/back.svg": back}))["zones"]
    assert zones["heroes_pile"]["back"]
    assert not zones["hand"]["back"]


def test_square_cards_without_a_common_back_are_not_taken_for_dice(compile_game):
    back = '<rect width="9" height="9" fill="{{ card.colour }}"/>'
    square = "format: 1\nthings: {sheets: {size: square}}"
    files = {"print/back.svg": back, "print/print.yaml": square}
    hand = catalogue_of(compile_game(MASKS, files))["zones"]["hand"]
    assert (hand["shape"], hand["back"], hand["dice"]) == (1, "", False)
    assert catalogue_of(cardwright.load("liars_dice"))["zones"]["cup"]["dice"]


def test_a_card_that_cannot_be_printed_leaves_the_others_their_faces(compile_game):
    face = '<text>{{ card.name }} {{ card.lost if card.id == "thief" else "" }}</text>'
    game = compile_game(MASKS, {"print/face.svg": face})
    catalogue = catalogue_of(game)
    assert catalogue["cards"]["thief"]["face"] == ""
    assert "lost" in catalogue["faults"][0]
    assert b"Knight" in asset(game, {}, "en", catalogue["cards"]["knight"]["face"])[0]
    assert asset(game, {}, "en", "../game.cards") is None


def test_the_manuals_hints_are_followed(compile_game, checkout):
    manual = (checkout / "docs" / "table.md").read_text("utf-8")
    hints = re.search(r"(?s)```yaml\n(# print/table.yaml.*?)```", manual)[1]
    source = MASKS.replace("zone hand", "zone stock\nzone tricks\nzone hand")
    catalogue = catalogue_of(compile_game(source, {"print/table.yaml": hints}))
    layouts = [catalogue["zones"][name]["layout"] for name in ("stock", "tricks", "hand")]
    assert layouts == ["hidden", "pile", "auto"]
    assert (catalogue["cloth"], catalogue["round"]) == ("#4a3f5c", True)


@pytest.mark.parametrize(
    ("hints", "told"),
    [("zones: {hnad: row}", "`hnad`"), ("zones: {hand: rwo}", "`rwo`"), ("cloth: red", "colour")],
)
def test_a_bad_hint_is_told_and_the_table_is_laid_without_it(compile_game, hints, told):
    catalogue = catalogue_of(compile_game(MASKS, {"print/table.yaml": hints}))
    assert told in catalogue["faults"][0]
    assert "table.yaml:1" in catalogue["faults"][0]
    assert catalogue["zones"]["hand"]["layout"] == "auto"


def test_a_score_points_at_the_areas_that_it_counted(checkout, tmp_path):
    """Two ponds of two tiles each, of which only the western has fish."""
    laid = [("fish", 0, 0, 0), ("water", 0, 1, 180), ("water", 1, 0, 0), ("water", 1, 1, 180)]
    board = [{"tile": tile, "at": [x, y], "rotate": turn} for tile, x, y, turn in laid]
    file = tmp_path / "ponds.yaml"
    file.write_text(json.dumps({"board": board, "players": [{"own_orders": ["fishing"]}]}))
    game = cardwright.load("frontier", tiles=checkout / "cards/frontier/example-tiles.yaml")
    view = read_position(read_document(file), game, {}).view(0)
    (line,) = inquire(view, {"card": "fishing"})["score"]["parts"]
    assert [(part["points"], part["lit"]) for part in line["parts"]] == [
        (6, [[0, 0, 0], [0, 1, 0]])
    ]
