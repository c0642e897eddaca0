"""People and bots at a table, through the messages that the page sends."""

import json

import pytest
from raffle import RAFFLE
from serving import Refused
from shed import SHED

from cardwright.runtime.files.save import read_save


def texts(client):
    return [line["text"] for line in client.catch_up().log]


def save_of(server, table):
    saves = server.lobby().latest["lobby"]["saves"]
    return server.saves / next(each["save"] for each in saves if each["table"] == table)


def test_two_people_play_to_the_ledger(server, pair):
    table, ann, bob = pair
    assert [seat["name"] for seat in ann.table["seats"]] == ["Ann", "Bob"]
    assert ann.scene["ask"] and not bob.scene["ask"]
    for _ in range(6):
        ann.move("bell")
    ann.move("11")
    bob.move("12")
    ending = ann.catch_up().scene["ending"]
    assert (ending["scores"], ending["winners"]) == ([2 + 7, 1], [0])
    assert read_save(save_of(server, table)).decisions == (*["bell"] * 6, "11", "12")
    with pytest.raises(Refused, match="no move to take back"):
        ann.say("undo")


def test_bots_play_the_game_that_the_terminal_plays(server, cli, tmp_path):
    table = server.open("goofspiel", ["greedy", "random"], seed=5)
    watcher = server.join(table)
    watcher.until(lambda: watcher.scene["ending"])
    file = tmp_path / "game.yaml"
    cli("play", "goofspiel", "--players", "greedy,random", "--seed", 5, "--save", file, "--json")
    assert save_of(server, table).read_text() == file.read_text()


def test_a_thinking_bot_holds_up_nobody(server, pair):
    slow = server.open("hearts", ["mcts:1000000", "human", "human", "human"])
    _, ann, _ = pair
    ann.move("bell")
    host = server.join(slow, server.key)
    assert host.scene["waiting"][0] == 0
    host.say("seat", seat=0, kind="random")
    host.until(lambda: 0 not in host.scene["waiting"])


def test_a_changed_number_comes_with_its_reason(pair):
    _, ann, bob = pair
    ann.move("magnet")
    notes = [line["text"] for line in bob.catch_up().log if line["note"]]
    assert "Anvil: weight 5 -> 10 (by Magnet)" in notes


def test_undo_needs_the_others_consent(pair):
    _, ann, bob = pair
    ann.move("magnet")
    before, asked = texts(ann), ann.scene["ask"]
    ann.move("bell")
    ann.say("undo")
    assert bob.catch_up().table["undo"] == {"seat": 0, "waiting": [1]}
    ann.say("consent", agree=True)
    bob.say("consent", agree=False)
    assert texts(ann) != before and ann.table["undo"] is None

    ann.say("undo")
    bob.say("consent", agree=True)
    assert texts(ann) == before
    with pytest.raises(Refused, match="stale-move"):
        ann.say("move", ask=asked, action="bell")


def test_against_bots_undo_is_at_once(server):
    ann = server.join(server.open("shed.cards", ["human", "greedy"])).sit(0)
    before = texts(ann)
    ann.move("bell")
    ann.say("undo")
    assert texts(ann) == before and not ann.scene["may_undo"]


def test_who_skips_is_not_asked_again_in_that_phase(server, pair):
    table, ann, _ = pair
    ann.say("skip", ask=ann.scene["ask"])
    assert ann.scene["skipping"] and not ann.scene["ask"]
    ann.until(lambda: ann.scene["ask"])
    assert not ann.scene["skipping"]
    assert read_save(save_of(server, table)).decisions == ("pass",) * 3


def test_a_hint_is_a_legal_move(pair):
    _, ann, bob = pair
    assert ann.say("hint", ask=ann.scene["ask"])["action"] in ("bell", "magnet", "pass")
    with pytest.raises(Refused, match="not-your-turn"):
        bob.say("hint", ask=ann.scene["ask"])


def test_who_answers_ahead_of_their_turn_gets_a_hint_too(server):
    last = server.join(server.open("goofspiel", ["human"] * 3)).sit(2)
    last.move(last.say("hint", ask=last.scene["ask"])["action"])
    assert last.scene["waiting"] == [0, 1]


def test_a_shared_screen_shows_a_seat_only_when_asked(server):
    table = server.open("shed.cards", ["human", "human"])
    first = server.join(table)
    keys = [first.sit(0).key, first.sit(1, "Bob").key]
    screen = server.join(table, *keys)
    assert (screen.table["yours"], screen.scene["secrets"]) == ([0, 1], [0, 1])
    assert "ruby" not in "".join(screen.received)
    screen.say("look", seat=0)
    assert "ruby" in screen.received[-2] and "opal" not in "".join(screen.received)
    screen.move("bell")
    screen.say("undo")
    assert not screen.scene["may_undo"]


def test_choices_made_at_once_are_made_in_any_order(server):
    table = server.open("fists.cards", ["human"] * 3)
    ann, bob, cy = (server.join(table).sit(seat) for seat in range(3))
    assert all(each.catch_up().scene["ask"] for each in (ann, bob, cy))
    heard, asked = len(ann.received), ann.scene["ask"]
    cy.move("gold#3")
    cy.say("undo")  # nobody has seen it, so nobody is asked
    cy.move("copper#3")
    assert len(ann.catch_up().received) == heard + 1  # the answer to her own message
    cy.move("silver#3")
    assert cy.scene["ask"] is None and ann.catch_up().scene["waiting"] == [0, 1]
    bob.move("gold#2")
    ann.say("move", ask=asked, action="gold")
    ann.move("silver")
    bob.move("copper#2")
    for each in (ann, bob, cy):
        each.move("1")
    assert cy.scene["ending"]["scores"] == [5, 4, 3]


def test_the_host_frees_a_seat_and_its_key_is_void(server, pair):
    table, ann, _ = pair
    server.join(table, server.key).say("stand", seat=0)
    ann.until(lambda: ann.scene["seat"] is None)
    assert server.join(table, ann.key).table["yours"] == []
    server.join(table).sit(0, "Cy").move("bell")


def test_a_rule_that_fails_is_told_and_the_game_stays(server, game_folder):
    table = server.open(
        game_folder(RAFFLE.replace("deal 2", "deal 12")), ["human"], options={"jinx": True}
    )
    ann = server.join(table).sit(0)
    with pytest.raises(Refused, match="rule-failed"):
        ann.move("3")
    assert "A rule" in ann.catch_up().table["problem"] and ann.scene["ask"]
    assert "game.cards:" in server.errors.read_text()


def test_a_value_that_fails_when_shown_leaves_the_way_back_open(server, game_folder):
    game = game_folder(SHED + "value echo of player = 6 / (1 - rings)")
    table = server.open(game, ["human"])
    host, watcher = server.join(table, server.key).sit(0), server.join(table)
    host.move("bell")
    assert "game.cards:" in host.table["problem"]
    assert "A rule" in watcher.catch_up().table["problem"]
    assert read_save(save_of(server, table)).decisions == ("bell",)
    host.say("undo")
    host.move("magnet")
    assert not host.table["problem"]


def test_one_of_several_is_put_back_and_the_others_stay_chosen(server):
    ann = server.join(server.open("yacht", ["human"], seed=1)).sit(0).catch_up()

    def question():
        return ann.catch_up().scene["scene"]["question"]

    picked = []
    for _ in range(3):
        picked.append(question()["choices"][0]["key"])
        ann.move(picked[-1])
    assert [each["key"] for each in question()["chosen"]] == picked
    ann.say("put_back", ask=ann.scene["ask"], action=picked[1])
    assert [each["key"] for each in question()["chosen"]] == [picked[0], picked[2]]
    with pytest.raises(Refused, match="illegal-action"):
        ann.say("put_back", ask=ann.scene["ask"], action=picked[1])


def test_a_table_keeps_its_language_when_the_server_starts_again(own_server):
    table = own_server.open("friesematenten", ["human", "human"], lang="de", seed=1)
    key = own_server.join(table).sit(0).key
    own_server.kill()
    own_server.start()
    ann = own_server.join(table, key).catch_up()
    assert ann.scene["scene"]["players"][0]["label"] == "Spieler 1"
    assert (
        "Börse"
        in json.loads(own_server.get(f"{ann.table['base']}catalogue.json").body)["zones"][
            "exchange"
        ]["label"]
    )
    with pytest.raises(Refused, match="besetzt"):
        own_server.join(table).sit(0)
