"""A table outlives its connections, its server and the files that it was made from."""

import json
import signal
import time

import psutil
import pytest
from serving import Refused, served
from shed import SHED

from cardwright.runtime.files.save import read_save


def only_save(server):
    (save,) = server.saves.glob("*.yaml")
    return save


def test_after_a_kill_the_game_goes_on_in_the_browser_or_the_terminal(own_server, cli):
    server = own_server
    table = server.open("shed.cards", ["human", "greedy"])
    ann, address = server.join(table).sit(0), server.address
    ann.move("magnet")
    ann.say("note", text="Too strong?", card="magnet")
    scene = ann.scene["scene"]
    server.kill()
    server.start()
    assert server.address == address
    ann = server.join(table, ann.key)
    assert (ann.table["seats"][0]["name"], ann.scene["scene"]) == ("Ann", scene)
    ann.move("bell")
    server.kill()

    assert cli("play", "--resume", only_save(server), input="pass\nquit\n").exit_code == 0
    server.start()
    ann = server.join(table, ann.key)
    ann.move("bell")
    assert read_save(only_save(server)).decisions == ("magnet", "bell", "pass", "bell")
    (note,) = server.lobby().say("notes", table=table)["notes"]
    assert note == {
        **{"name": "Ann", "seat": 0, "text": "Too strong?", "card": "magnet"},
        **{"save": only_save(server).name, "decision": 1, "phase": "Work"},
        **{"card_name": "Magnet", "elsewhere": False},
    }


def test_a_note_that_was_kept_without_its_cards_name_is_given_it(own_server):
    server = own_server
    table = server.open("shed.cards", ["human", "greedy"], seed=1)
    server.join(table).sit(0).say("note", text="Too strong?", card="magnet")
    server.kill()
    path = server.saves / "tables" / f"{table}.json"
    record = json.loads(path.read_text())
    del record["notes"][0]["card_name"]
    record["notes"].append(record["notes"][0] | {"card": "since_removed"})
    path.write_text(json.dumps(record))
    server.start()
    notes = server.join(table, server.key).say("notes")["notes"]
    assert [note["card_name"] for note in notes] == ["Magnet", ""]


def test_an_answer_given_ahead_of_its_turn_is_saved_too(own_server, cli):
    server = own_server
    table = server.open("fists.cards", ["human", "human"])
    bob = server.join(table).sit(1)
    bob.move("gold#2")
    bob.move("silver#2")
    server.kill()
    typed = "Copper, Silver\n9\n9\n"
    result = cli("play", "--resume", only_save(server), "--json", input=typed)
    assert json.loads(result.stdout)["scores"] == [3, 5]


def test_changed_cards_are_offered_with_the_moves_that_still_hold(own_server, tmp_path):
    server, file = own_server, tmp_path / "shed.cards"
    table = server.open("shed.cards", ["human", "human"])
    host, bob = server.join(table, server.key).sit(0), server.join(table).sit(1)
    for action in ("bell", "bell", "magnet", "bell"):
        host.move(action)
    played, pictures = only_save(server), host.table["base"]

    file.write_text(SHED.replace("score 7", "scroe 7"))
    host.until(lambda: "`scroe`" in (host.table["revision"] or {}).get("problem", ""))
    with pytest.raises(Refused, match="scroe"):
        host.say("again", keep=True)
    file.write_text(SHED)
    host.until(lambda: host.table["revision"] is None)

    file.write_text(SHED.replace("is not an anvil", "is a bell").replace("score 7", "score 70"))
    host.until(lambda: host.table["revision"])
    offer = host.table["revision"]
    assert (offer["problem"], offer["kept"], offer["of"]) == ("", 2, 4)
    assert offer["lost"] == {"seat": 0, "label": "Magnet", "other_cards": False}
    assert "scroe" not in "".join(bob.catch_up().received)
    host.say("again", keep=True)
    assert host.table["revision"] is None and host.table["base"] != pictures
    for action in [*["pass"] * 4, "10"]:
        host.move(action)
    bob.catch_up().move("10")
    assert bob.scene["ending"]["scores"] == [2 + 70, 1]
    assert len(read_save(played).decisions) == 4

    host.say("again", keep=False)
    assert host.scene["ending"] is None and not host.scene["may_undo"]
    assert len(list(server.saves.glob("*.yaml"))) == 3


def test_any_save_is_replayed_and_only_a_finished_one_shows_its_secrets(server, cli, tmp_path):
    game, ended, begun = server.cwd / "shed.cards", tmp_path / "ended.yaml", tmp_path / "begun.yaml"
    cli("play", game, "--save", ended, input="bell\n" * 6 + "42\n")
    cli("play", game, "--save", begun, input="bell\nquit\n")
    lobby = server.lobby()

    host = server.join(lobby.say("replay", save=str(ended))["table"], server.key)
    assert host.table["replay"] == {"decisions": 8}
    logs = []
    for to in (1, 2, 8, 1):
        host.say("step", to=to)
        logs.append(list(host.log))
        assert (host.scene["at"], bool(host.scene["ending"])) == (to, to == 8)
    assert logs[0] == logs[3] == logs[1][: len(logs[0])] != logs[1]
    host.say("look", seat=1)
    assert "opal" in json.dumps(host.scene)

    host = server.join(lobby.say("replay", save=str(begun))["table"], server.key)
    with pytest.raises(Refused, match="not-allowed"):
        host.say("look", seat=1)

    table = lobby.say("resume", save=str(begun))["table"]
    assert lobby.say("resume", save=str(begun))["table"] == table
    ann = server.join(table).sit(0)
    lobby.say("close", table=table)
    assert server.get(f"/t/{table}/qr.svg").status == 404
    server.join(lobby.say("resume", save=str(begun))["table"], ann.key).move("magnet")
    assert read_save(begun).decisions == ("bell", "magnet")


def test_the_host_picks_options_and_variants(server):
    (server.cwd / "rich.cards").write_text('extends "shed.cards"\ntool gem "Gem" { score 9 }\n')
    lobby = server.lobby()
    first = lobby.latest["lobby"]["games"][0]
    assert (first["name"], [each["name"] for each in first["variants"]]) == ("Shed", ["rich"])
    (echoes,) = lobby.say("describe", game=first["game"], players=2)["options"]
    assert (echoes["name"], echoes["holds"], echoes["value"]) == ("echoes", "truth", False)
    variants = [first["variants"][0]["path"]]
    table = server.open(first["game"], ["human"], variants=variants, options={"echoes": True})
    lobby.until(lambda: table in [each["table"] for each in lobby.latest["lobby"]["saves"]])
    name = next(s["save"] for s in lobby.latest["lobby"]["saves"] if s["table"] == table)
    save = read_save(server.saves / name)
    assert name.startswith("shed-rich-")
    listed = {each["table"]: each["name"] for each in lobby.latest["lobby"]["tables"]}
    assert listed[table] == "Shed + rich"
    assert (save.options, save.sources.files[-1].name) == ({"echoes": "true"}, "rich.cards")
    with pytest.raises(Refused, match="is for 1 to 2 players"):
        server.open("shed.cards", ["human"] * 3)
    with pytest.raises(Refused, match="There is no game"):
        server.open("nowhere", ["human"])


def test_a_match_is_opened_once_and_a_stop_leaves_no_process(tmp_path, cli):
    (tmp_path / "shed.cards").write_text(SHED)
    (tmp_path / "duel.yaml").write_text("game: shed.cards\nplayers: [greedy, human]\nseed: 3\n")
    with served(tmp_path, "duel.yaml") as server:
        for stop in (signal.SIGKILL, signal.SIGINT):
            (listed,) = server.lobby().latest["lobby"]["tables"]
            bob = server.join(listed["table"], server.key)
            bob.say("stand", seat=1)
            bob.sit(1).until(lambda bob=bob: bob.scene["ask"])
            bob.say("hint", ask=bob.scene["ask"])
            children = psutil.Process(server.process.pid).children()
            server.process.send_signal(stop)
            assert server.process.wait(60) == (0 if stop == signal.SIGINT else -9)
            assert children
            deadline = time.monotonic() + 60
            while any(map(is_alive, children)):
                assert time.monotonic() < deadline
                time.sleep(0.1)
            server.kill()
            (server.saves / "tables" / "torn.json").write_text('{"format": 1, "id"')
            server.start()
        assert "damaged-table" in server.errors.read_text()
        assert "Another server" in cli("serve", "--saves", server.saves, "--port", 0).stderr
    assert read_save(only_save(server)).seed == 3


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
