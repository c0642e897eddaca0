"""Saves."""

import pytest
from shed import SHED

import cardwright
from cardwright.loading import build
from cardwright.runtime.files.save import read_save, write_save

AWKWARD = '# "quotes", \\ back\tslash: é 李 🂡 #\n'


@pytest.fixture
def saved(game_folder, tmp_path):
    folder = game_folder(AWKWARD + SHED, {"more.cards": "adjust ruby { score 70 }"})
    (folder / "deck").write_text("anvil\nmagnet\n2 bell\nruby")
    game = cardwright.load(folder / "game.cards", [folder / "more.cards"], deck=folder / "deck")
    state = game.start(2, 2**64 - 1, {"echoes": False})
    state.apply("bell")
    state.apply("pass")
    write_save(tmp_path / "save.yaml", state, ["human", "greedy"])
    for path in folder.iterdir():
        path.unlink()
    return tmp_path / "save.yaml", state


def reopened(path):
    save = read_save(path)
    return save.resume(build(save.sources))


def test_a_save_opens_after_the_games_files_are_gone(saved):
    path, state = saved
    again = reopened(path)
    assert again.game.sources == state.game.sources
    assert again.view(0).to_dict() == state.view(0).to_dict()
    assert again.scores() == [72, 0]


def test_a_save_survives_windows_and_a_change_of_players(saved):
    path, _ = saved
    text = path.read_text().replace('"greedy"', "mcts").replace("\n", "\r\n")
    path.write_bytes(text.encode("utf-16"))
    assert read_save(path).players == ("human", "mcts")
    assert len(reopened(path).history) == 2


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('- "bell"', '- "magnet"', "changed or damaged"),
        ("score 70", "score 99", "changed or damaged"),
        ("seed: 1", "seed: ", "changed or damaged"),
        ('"greedy"', "greedy, human", "changed or damaged"),
        ("format: 1", "format: 2", "from a later Cardwright"),
        ("decisions:", "moves:", "not a saved game"),
    ],
)
def test_an_altered_save_is_refused(saved, old, new, cause):
    path, _ = saved
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(cardwright.CardwrightError, match=cause) as caught:
        reopened(path)
    assert caught.value.diagnostics[0].place.file == str(path)


def test_a_save_cut_short_anywhere_is_refused(saved):
    path, _ = saved
    whole = path.read_bytes()
    for length in range(0, len(whole) - 1, 53):
        path.write_bytes(whole[:length])
        with pytest.raises(cardwright.CardwrightError):
            reopened(path)
