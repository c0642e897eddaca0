"""What the host, the friends and the notes keep when the rules change under a game."""

import pytest
from shed import SHED


def offered(host, file, text):
    file.write_text(text)
    host.until(lambda: host.table["revision"])
    return host.table["revision"]


@pytest.fixture
def sheds(own_server):
    """The host and Bob, after the host has used the bell and the magnet."""
    table = own_server.open("shed.cards", ["human", "human"], seed=1)
    host = own_server.join(table, own_server.key).sit(0)
    bob = own_server.join(table).sit(1, "Bob")
    for action in ("bell", "magnet"):
        host.say("note", text=f"Before the {action}", card=action)
        host.move(action)
    host.say("note", text="After both")
    return table, host, bob


DEARER = SHED.replace("score 7", "score 70")
ONLY_BELLS = SHED.replace("is not an anvil", "is a bell")


@pytest.mark.parametrize(
    ("text", "keep", "moves"),
    [(DEARER, True, "kept"), (ONLY_BELLS, True, "cut"), (DEARER, False, "afresh")],
    ids=["kept", "cut", "afresh"],
)
def test_friends_hear_of_new_rules_until_they_move(own_server, sheds, tmp_path, text, keep, moves):
    table, host, bob = sheds
    offered(host, tmp_path / "shed.cards", text)
    assert bob.catch_up().table["new_rules"] is None
    host.say("again", keep=keep)
    for friend in (bob.catch_up(), own_server.join(table, bob.key), own_server.join(table)):
        assert friend.table["new_rules"]["moves"] == moves
    assert host.table["new_rules"] is None

    while host.scene["ask"]:
        host.move("pass" if host.scene["scene"]["question"]["pass"] else "10")
    assert bob.catch_up().table["new_rules"]
    bob.move("10")
    assert bob.table["new_rules"] is None
    host.say("again", keep=False)
    assert bob.catch_up().table["new_rules"] is None


def test_the_offer_does_not_tell_what_another_seat_chose(own_server, tmp_path):
    table = own_server.open("shed.cards", ["human", "human"], seed=1)
    ann, host = own_server.join(table).sit(0), own_server.join(table, own_server.key).sit(1)
    for action in [*["pass"] * 6, "77"]:
        ann.move(action)
    edit = SHED.replace("10..99", "10..50") + 'tool gem "Gem" { score 9 }\n'
    offer = offered(host, tmp_path / "shed.cards", edit)
    assert (offer["kept"], offer["lost"]) == (6, {"seat": 0, "label": "", "other_cards": True})


def test_a_replay_has_the_notes_from_before_the_rules_changed(own_server, sheds, tmp_path):
    _, host, _ = sheds
    (first,) = own_server.saves.glob("*.yaml")
    offered(host, tmp_path / "shed.cards", ONLY_BELLS)
    host.say("again", keep=True)
    (second,) = set(own_server.saves.glob("*.yaml")) - {first}
    host.say("again", keep=False)
    (third,) = set(own_server.saves.glob("*.yaml")) - {first, second}

    def elsewhere(save):
        replay = own_server.lobby().say("replay", save=save.name)["table"]
        notes = own_server.join(replay, own_server.key).say("notes")["notes"]
        assert [note["card_name"] for note in notes] == ["Bell", "Magnet", ""]
        return [note["elsewhere"] and note["save"] for note in notes]

    assert elsewhere(first) == [False] * 3
    assert elsewhere(second) == [False, False, first.name]
    assert elsewhere(third) == [first.name] * 3
