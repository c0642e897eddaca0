"""A game or a save from a stranger runs no Python and reads nothing outside its folder."""

import ast
import keyword
import re
from types import SimpleNamespace

import pytest

import cardwright
from cardwright import CardwrightError
from cardwright.compiler.check.vocabulary import GRAMMAR_WORDS
from cardwright.loading import build
from cardwright.runtime.files.save import read_save, write_save
from cardwright.runtime.files.sources import Source, Sources

SMALL = """game small "Small" { players 1 }
kind gem
zone hand of player { active }
counter cash of player
phase main { make each player { move gems in box to hand, choose 1..3 as n, raise cash by n } }
result { score cash + points of hand }
"""
MAP = 'map land { tiles "FILE", terrain grass }\n'
SECRET = "a private line"

PYTHONS_OWN = [*keyword.kwlist, "__class__", "__import__", "__builtins__", "__dict__", "ﬁ", "µ"]
GENERATED = ["s", "rt", "step", "answer", "options", "depth", "len", "index", "rules", "GAME"]
NAMES = [name for name in PYTHONS_OWN + GENERATED if name not in {*GRAMMAR_WORDS, "else"}]
# Each gives 2 points, with NAME in one of the places that a user's word can stand.
USES = {
    "field": 'field NAME of gem = 2\ngem g# "G" { score NAME of this }',
    "counter": 'counter NAME of player = 2\ngem g# "G" { score NAME }',
    "value": 'value NAME of player = 2\ngem g# "G" { score NAME }',
    "option": 'option NAME = 2\ngem g# "G" { score option NAME }',
    "zone": 'zone NAME\ngem g# "G" { score 2 + count of NAME }',
    "card": 'gem NAME "G" { score 2 per NAME }',
    "local": 'gem g# "G" { when main ends { choose 2..2 as NAME, raise cash by NAME } }',
    "part": 'verb v# NAME: number { raise cash by NAME }\ngem g# "G" { when main ends { v# 2 } }',
}


def played(game):
    state = game.start(seed=1, log=True)
    while not state.is_over:
        state.apply(state.legal_actions()[0])
    return state


def refused(action, *arguments):
    with pytest.raises(CardwrightError) as caught:
        action(*arguments)
    assert SECRET not in str(caught.value)
    return caught.value.diagnostics[0].code


def shape(game):
    """The generated module without its texts."""
    return [type(node) for node in ast.walk(ast.parse(game.python))]


@pytest.mark.parametrize("use", USES)
def test_pythons_names_are_ordinary_words(compile_game, use):
    lines = [USES[use].replace("NAME", name).replace("#", str(n)) for n, name in enumerate(NAMES)]
    assert played(compile_game(SMALL + "\n".join(lines))).scores() == [1 + 2 * len(NAMES)]


@pytest.mark.parametrize(
    "text", ['"; raise SystemExit #', "''' + str(1) + '''", '"""', "ends in \\", "\\n %s \\x41"]
)
def test_quotes_and_backslashes_in_a_text_stay_text(compile_game, text):
    def game_saying(words):
        quoted = '"' + re.sub(r'["\\]', r"\\\g<0>", words) + '"'
        lines = f"option o = 1 {quoted}\nzone z {quoted}\nverb tell {quoted} {{ say {quoted} }}\n"
        lines += f"gem g {quoted} {{ flavour {quoted}, when main ends {{ tell }} }}"
        return compile_game(SMALL.replace('"Small"', quoted) + lines)

    game = game_saying(text)
    assert (game.name, game.cards()[0].name, game.cards()[0].flavour) == (text, text, text)
    assert any(text in line.lower() or text in line for line in played(game).view(0).log())
    assert shape(game) == shape(game_saying("plain"))


@pytest.mark.parametrize("line_end", ["\r", "\f", "\n"])
def test_a_line_end_in_a_comment_or_a_file_name_starts_no_python(line_end):
    """A save holds its sources as they are, so these have not been tidied."""
    plain = build(Sources((Source("small.cards", SMALL),)))
    comment = f"# {line_end}raise SystemExit".replace("\n", "")
    text = SMALL.replace("}\nresult", f"}} {comment}\nresult")
    game = build(Sources((Source(f"small{line_end}raise SystemExit #", text),)))
    assert shape(game) == shape(plain)


@pytest.mark.parametrize("escape", ["\x1b[2J", "\x1b]0;title\x07", "\x9b2J", "\u202e"])
@pytest.mark.parametrize("line", ['gem g "A{}" {{ }}', 'gem g{} "A" {{ }}', "oops # {}"])
def test_a_terminal_escape_never_reaches_the_terminal(cli, game_folder, escape, line):
    result = cli("cards", game_folder(SMALL + line.format(escape)), color=True)
    assert result.exit_code == 1
    assert escape[0] not in result.output


@pytest.fixture
def outside(tmp_path):
    (tmp_path / "private.cards").write_text(SECRET)
    (tmp_path / "private.txt").write_text(SECRET)
    return tmp_path / "private.cards"


@pytest.mark.parametrize("line", ['include "FILE"\n', MAP])
@pytest.mark.parametrize(
    "way", ["up", "down and up", "backslash", "absolute", "link", "folder link"]
)
def test_a_game_cannot_name_a_file_outside_its_folder(game_folder, outside, line, way):
    name = {
        "up": "../private.cards",
        "down and up": "inner/../../private.cards",
        "backslash": "..\\\\private.cards",
        "absolute": str(outside),
        "link": "inner/link.cards",
        "folder link": "inner/parent/private.cards",
    }[way]
    folder = game_folder(SMALL + line.replace("FILE", name), {"inner/empty.cards": ""})
    (folder / "inner/link.cards").symlink_to(outside)
    (folder / "inner/parent").symlink_to(outside.parent)
    assert refused(cardwright.load, folder) == "outside-folder"


@pytest.mark.parametrize(
    "line",
    ['examples "../private.cards"', 'example { tiles "../private.cards", expect cash is 0 }'],
)
def test_its_examples_cannot_either(cli, game_folder, outside, line):
    tiles = "tiles: [{id: t, picture: .ggg. ggggg ggggg ggggg .ggg., areas: {g: {terrain: grass}}}]"
    result = cli("test", game_folder(SMALL + MAP + line, {"FILE": tiles}))
    assert result.exit_code == 1
    assert "outside" in result.output and SECRET not in result.output


def test_a_folder_whose_cards_file_is_a_link_to_the_outside_is_refused(game_folder, outside):
    folder = game_folder(SMALL)
    (folder / "link.cards").symlink_to(outside)
    assert refused(cardwright.load, folder) == "outside-folder"


@pytest.mark.parametrize("name", ["../private.txt", "inner/link.cards"])
def test_a_variant_extends_nothing_but_a_game(game_folder, outside, name):
    folder = game_folder(f'extends "{name}"\n', {"inner/empty.cards": ""})
    (folder / "inner/link.cards").symlink_to(outside.with_suffix(".txt"))
    refused(cardwright.load, folder)


def test_python_in_a_games_folder_is_never_run(game_folder, monkeypatch):
    files = dict.fromkeys(("game.py", "small.py", "__init__.py"), "raise SystemExit")
    monkeypatch.chdir(game_folder(SMALL, files))
    assert played(cardwright.load(".")).scores() == [1]


@pytest.mark.parametrize(
    "tagged", ["!!python/object/apply:os.mkdir [MADE]", "!!python/name:os.mkdir", "!include MADE"]
)
def test_a_yaml_tag_is_refused(game_folder, tmp_path, tagged):
    made = tmp_path / "made"
    folder = game_folder(SMALL + MAP, {"FILE": f"tiles: {tagged}".replace("MADE", str(made))})
    assert refused(cardwright.load, folder) == "yaml-tag"
    assert not made.exists()


@pytest.fixture
def save_file(compile_game, tmp_path):
    path = tmp_path / "save.yaml"
    write_save(path, played(compile_game(SMALL)), ["random"])
    return path


@pytest.mark.parametrize(
    ("old", "new"), [("seed: 1", "seed: 2"), ('- "1"', '- "3"'), ("by n", "by 9")]
)
def test_an_altered_save_is_noticed(save_file, old, new):
    assert old in save_file.read_text()
    save_file.write_text(save_file.read_text().replace(old, new))
    assert refused(read_save, save_file) == "damaged-save"


@pytest.mark.parametrize(
    "changes",
    [
        {"decisions": ("4",)},
        {"decisions": ("1", "1")},
        {"decisions": ("__import__('os')",)},
        {"options": {"__class__": "1"}},
        {"players": ("random",) * 9},
        {"sources": Sources(())},
        {"sources": Sources((Source("a", "import os"),))},
        {"sources": Sources((Source("a", SMALL), Source("a", SMALL)))},
        {"sources": Sources((Source("mechanic:a", SMALL),))},
        {"sources": Sources((Source("a", SMALL + "use auction { }"),))},
        {
            "sources": Sources(
                (Source("a", SMALL + "use x { }"), Source("mechanic:x.cards", "needs"))
            )
        },
        {"sources": Sources((Source("a", SMALL + MAP.replace("FILE", "private.txt")),))},
        {"sources": Sources((Source("a", SMALL),), deck=(("nothing", 1),))},
        {"sources": Sources((Source("a", SMALL + 'gem g "G"'),), deck=(("g", 20_000),))},
    ],
    ids=lambda changes: next(iter(changes)),
)
def test_a_forged_save_is_checked_like_any_input(cli, outside, monkeypatch, changes):
    """Anyone can work out a checksum, so nothing may rest on it."""
    monkeypatch.chdir(outside.parent)

    def replayed(sources=None, decisions=("1",), options=(), players=("random",)):
        state = SimpleNamespace(
            game=SimpleNamespace(id="small", sources=sources or Sources((Source("a", SMALL),))),
            history=[SimpleNamespace(key=key) for key in decisions],
            given_options=dict(options),
            seed=1,
            is_over=True,
        )
        write_save(outside.with_name("save.yaml"), state, players)
        return cli("replay", "save.yaml", "--json")

    assert replayed().exit_code == 0
    result = replayed(**changes)
    assert result.exit_code == 1
    assert SECRET not in result.output


def test_a_save_cannot_name_a_bot_to_import(cli, compile_game, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "intruder.py").write_text("open('ran', 'w').close()")
    write_save(tmp_path / "save.yaml", compile_game(SMALL).start(seed=1), ["random"])
    text = (tmp_path / "save.yaml").read_text()
    for kind in ("intruder:Bot", "intruder.py:Bot", "intruder.py"):
        (tmp_path / "save.yaml").write_text(text.replace("random", kind))
        assert cli("play", "--resume", "save.yaml").exit_code == 1
    assert not (tmp_path / "ran").exists()
