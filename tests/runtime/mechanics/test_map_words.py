"""The map's shape, events and pieces, and the lines with which an example sets them up."""

import json
import pickle
import random
import re

import pytest

import cardwright
from cardwright.runtime.bots.greedy import rated_moves
from cardwright.runtime.bots.judgement import worth

GAME = """
game vale "Vale" { players 2 }
kind order
kind scout
scout pawn "Pawn" { copies 4 }
map vale {
  tiles "tiles.yaml"
  pieces scouts
  terrain grass, terrain water, terrain town
  path road to town { symbol "=" }
  item fish, item tree
}
term finds of (area or tile) = fish + 10 * trees
zone bag { holds tiles }
zone desk of player { holds orders, active }
counter fame of player
"""
AREAS = {"w": {"terrain": "water", "fish": 1}, "t": {"terrain": "town"}}
AREAS |= {"k": {"terrain": "grass", "tree": 2}}
PICTURES = {
    "plain": ".ggg. ggggg ggggg ggggg .ggg.",
    "oak": ".kkk. kkkkk kkkkk kkkkk .kkk.",
    "pond": ".kkk. kkkkk kkwkk kkkkk .kkk.",
    "inn": ".ggg. ggggg ggtgg ggggg .ggg.",
    "cove": ".www. gwwwg ggggg ggggg .ggg.",
    "strait": ".www. gwwwh gwwwh gwwwh .www.",
    "sea": ".www. wwwww wwwww wwwww .www.",
    "gate": ".ggg. ggtgg gg=gg gg=gg .g=g.",
}


@pytest.fixture
def game_file(tmp_path):
    def write(text):
        tiles = [
            {"id": name, "count": 20 if name == "plain" else 3, "picture": picture}
            | {"areas": {k: AREAS.get(k, {"terrain": "grass"}) for k in picture if k.isalpha()}}
            for name, picture in PICTURES.items()
        ]
        (tmp_path / "tiles.yaml").write_text(json.dumps({"tiles": tiles}))
        (tmp_path / "vale.cards").write_text(GAME + text)
        return tmp_path / "vale.cards"

    return write


@pytest.fixture
def scene(cli, game_file):
    """What `test` says of an example."""

    def run(*lines, cards=""):
        result = cli("test", game_file(cards + "\nexample {\n" + "\n".join(lines) + "\n}"))
        return result.stdout + result.stderr

    return run


PASSED = "1 passed, 0 failed\n"
RING = [
    'map "inn    plain  plain  plain  ."',
    'map "plain  oak    pond   plain  ."',
    'map "oak    plain  .      plain  ."',
    'map ".      plain  plain  plain  inn"',
]


def test_the_shape_of_an_island(scene):
    facts = [
        "count of tiles is 15",
        "holes is 1",
        "count of rows is 4 and count of columns is 5",
        "count of lines is 4 + 4",  # the third row is broken, and so is the third column
        "count of (lines of 4) is 3 + 2",
        "count of (blocks of 2) is 3 + 1",
        "best of lines { 2 per tile } is 8",
        "best of rows { 1 per tree } is 4",
        "best of rows { 1 per tile with trees } is 2 and best of rows { 1 per coastal tile } is 4",
        "trees on (rows with fish) is 4",
        "count of (tiles with 4 neighbours) is 1",
        "count of coastal tiles is 12",  # not the oak, the pond or the plain west of the hole
        "finds on tiles with highest row is 0",
        "finds on coastal tiles is 20",
        "finds on (neighbours of first of tiles with fish) is 20",
        "highest column of tiles with trees is 2",
        "distance of towns is 7",
        "distance of water is 0",
        "distance of tiles with trees is 3",
        "count of (areas on (tiles with fish)) is 2",
        "count of (tiles with towns) is 2",
        "not vale is symmetric",
        "row of first of tiles in box is 0 and no neighbours of tiles in box",
        "fish on top of bag is 0 and finds on top of bag is 0",
    ]
    assert scene(*RING, *(f"expect {fact}" for fact in facts)) == PASSED


def test_a_tile_belongs_to_whoever_laid_it(scene):
    assert (
        scene(
            'map "plain"',
            'lay "oak", lay "pond"',
            'make player_2 { lay "oak" }',
            "expect your tiles is 2 and your tiles in vale is 2 and tiles of an opponent is 1",
            "expect you have (1 tile with fish)",
            "expect owner of first of vale is nobody and owner of last of vale is player_2",
            "expect you is in players with most tiles",
        )
        == PASSED
    )


def test_the_tiles_under_an_area_have_owners_too(scene):
    assert (
        scene(
            'lay "cove", lay "strait north of cove", lay "pond south of cove"',
            'make player_2 { lay "cove north of strait", lay "inn south of pond" }',
            "expect your tiles in water is 3 and tiles of player_2 in water is 1",
            "expect your tiles on towns is 0 and tiles of player_2 on towns is 1",
            "expect count of (water where your tiles on it > tiles of each opponent on it) is 2",
            "expect count of (water where your tiles on it is 2) is 1",
            "expect best of lines { 1 per your tile } is 3",
            'lay "plain east of inn"',
            "expect best of rows { 1 per your tile } is 1",
        )
        == PASSED
    )


def test_cards_hear_of_a_tile_and_then_of_what_it_completed(scene):
    card = """order herald "Herald" {
      when a tile is laid if 2 or more tiles { set fame to 10 * fame + 1 }
      when an opponent completes water { set fame to 10 * fame + 1 + tiles of it }
      when a road is completed { set fame to 10 * fame + 9 }
    }"""
    assert (
        scene(
            "move herald to desk",
            'lay "cove"',
            'make player_2 { lay "cove north of cove" }',
            "expect fame is 13",
            'lay "pond east of cove", lay "gate:0 east of pond"',
            "expect fame is 1311",
            'lay "gate south of gate"',
            "expect fame is 131119",
            cards=card,
        )
        == PASSED
    )


def test_pieces_stay_with_their_areas_as_these_join(scene):
    assert (
        scene(
            'map "cove:180  plain"',
            'map ".         plain"',
            'map "cove:0    plain"',
            "put first of scouts in box onto chosen water",
            'illegal "grass"',
            'answer "water 0,0 w"',
            "make player_2 { put first of scouts in box onto chosen water without scouts }",
            'answer "water"',
            "expect count of (water with 1 scout) is 2",
            'lay "strait north of cove"',
            "expect count of (completed water with 2 scouts) is 1 and no scouts on grass",
            "expect your scouts on water is 1 and scouts on first of vale is 1",
            "move each scout of player_2 to box",
            "expect scouts on water is 1",
        )
        == PASSED
    )


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (['map "sea oak"'], "cannot be turned to match"),
        (['map "cove:0"', 'map "cove:0"'], "`cove:0` in column 1"),
        (['map "oak . oak"'], "lies apart"),
        (['map "oak oak oak oak"'], "more often than its count"),
        (['map "oak plian"'], "Did you mean `plain`?"),
        (['map ". ."'], "has no tiles"),
        (['map "' + "* " * 42 + '"'], "Name more of its tiles"),
        (['lay "oak"', 'map "oak"'], "come before any other way"),
        (['tile "oak"'], 'or write `lay "pond"`'),
        (['lay "oak"', 'lay "sea"'], "no place where `sea` fits"),
        (['lay "oak"', 'lay "oak north of inn"'], "No `inn` has been laid"),
        (['repeat 4 times { lay "oak" }'], "No `oak` is left"),
        (['lay "strait"', "choose grass as spot { }", 'answer "grass"'], "could be one of 2"),
        (["expect water where your tiles > 1"], "`your tiles on it`"),
        (["put first of tiles onto chosen area"], "`pieces tile`"),
    ],
)
def test_a_scene_that_cannot_be_says_why(scene, lines, cause):
    assert cause in scene(*lines, "expect yes")


def test_an_answer_can_leave_the_place_to_be_found(scene):
    assert (
        scene(
            'map "cove"',
            "move tiles in box to bag",
            "choose placements of bag as way { lay way }",
            'illegal "sea south of cove"',
            'answer "sea anywhere"',
            "expect row of last of vale is -1",
        )
        == PASSED
    )


@pytest.mark.parametrize("line", ["prevent you laying tiles", "instead of a tile being laid { }"])
def test_laying_cannot_be_stopped(game_file, line):
    with pytest.raises(cardwright.CardwrightError, match="only once it has happened"):
        cardwright.load(game_file(f'order ban "Ban" {{ {line} }}'))


@pytest.mark.parametrize(
    "rule",
    [
        "score 1 per tile with 2 neighbours",
        "score 1 per your tile with trees",
        "score 1 per your tile in completed areas",
        "when you lay a tile if row of it > 0 { raise fame by 1 }",
        "when a road is completed { raise fame by 1 }",
        "when you complete an area { raise fame by 1 }",
    ],
)
def test_a_bot_rates_each_placement_as_trying_it_would(game_file, rule):
    game = cardwright.load(
        game_file(f"""
          order aim "Aim" {{ copies 2, {rule} }}
          phase main {{
            make each player {{ move first of orders in box to desk }}
            move tiles in box where fish or no trees to bag, shuffle bag, found top of bag
            take turns until vale > 9 {{ choose placements of bag as way {{ lay way }} }}
          }}
          result {{ score fame + points of desk }}
        """)
    )
    state, luck = game.start(seed=1), random.Random(1)
    while not state.is_over:
        tried = {}
        for action in state.legal_actions():
            (after := state.clone()).apply(action)
            tried[action.key] = worth(after, state.actor)
        assert {action.key: rating for rating, action in rated_moves(state)} == tried
        state.apply(max(tried, key=lambda key: (tried[key], luck.random())))


def test_a_choice_of_area_pickles_and_goes_by_its_key():
    state, luck = cardwright.load("fells").start(seed=2), random.Random(2)
    state.apply(luck.choice(state.legal_actions()))
    twin = pickle.loads(pickle.dumps(state))
    twin.apply(state.legal_actions()[0].key)
    laid = twin.view(None).to_dict()
    assert [(each["owner"], each["at"]) for each in laid["pieces"]] == [(0, laid["board"][1]["at"])]


@pytest.mark.parametrize(
    ("language", "place"),
    [("en", r"on the \w+ in the [\w-]+ of \["), ("de", r" von \["), ("ja", r"\]の\w+にある")],
)
def test_the_log_says_where_a_piece_is_put_in_the_readers_language(cli, language, place):
    played = cli("play", "fells", "--players", "random,random", "--seed", 1, "--lang", language)
    assert re.search(f"Warden.*{place}", played.stdout)
    assert (" in the " in played.stdout) == (language == "en")


POSITION = """
players: 2
board:
  - {tile: copse, at: [0, 0], player: 1}
  - {tile: glen, at: [0, -1]}
pieces:
  - {card: warden, player: 2, at: [0, 0], on: w}
"""


def test_a_position_has_pieces_that_score_and_print(cli, tmp_path):
    (path := tmp_path / "p.yaml").write_text(POSITION)
    told = cli("score", "fells", path).stdout
    assert "2 Player 2's Warden" in told
    assert re.search(r"Unfinished areas, at half\D+4\b", told)  # of 2 tiles and 3 mushrooms
    cli("print", "fells", "--what", "fells", "--from", path, "-o", tmp_path / "p.svg")
    assert (tmp_path / "p.svg").read_text("utf-8").count('stroke="#fff" stroke-width="0.9"') == 1


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("on: w", "on: t", "Write w or g"),
        ("at: [0, 0], on", "at: [5, 0], on", "No tile lies at [5, 0]"),
        ("warden", "wardn", "Did you mean `warden`?"),
        ("player: 2", "player: 3", "from 1 to 2"),
    ],
)
def test_a_piece_that_cannot_stand_there_is_refused(cli, tmp_path, old, new, cause):
    (path := tmp_path / "p.yaml").write_text(POSITION.replace(old, new))
    assert cause in cli("score", "fells", path).stderr
