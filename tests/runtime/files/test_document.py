"""YAML as people really save it."""

import pytest

from cardwright import CardwrightError
from cardwright.runtime.files.document import parse_document, read_document

PLAIN = "format: 1\nname: Café\noptions:\n  size: 3\n  list: [a, b]\n"


def plain(value):
    if isinstance(value.content, dict):
        return {key: plain(each) for key, each in value.content.items()}
    if isinstance(value.content, list):
        return [plain(each) for each in value.content]
    return value.text("It")


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(PLAIN.encode("utf-8-sig"), id="byte-order mark"),
        pytest.param(PLAIN.encode("utf-16"), id="utf-16"),
        pytest.param(PLAIN.encode("cp1252"), id="windows"),
        pytest.param(PLAIN.replace("\n", "\r\n").encode(), id="crlf"),
        pytest.param(PLAIN.replace("  ", "\t").encode(), id="tabs"),
        pytest.param(PLAIN.replace("  size", "\tsize").encode(), id="a tab among spaces"),
        pytest.param(PLAIN.replace(": ", ":\u00a0").encode(), id="no-break spaces"),
        pytest.param(PLAIN.replace("Café", "“Cafe\u0301”").encode(), id="word processor"),
        pytest.param(f"```yaml\n{PLAIN}```\n".encode(), id="code fence"),
        pytest.param(f"---\n{PLAIN}---\n".encode(), id="document marks"),
        pytest.param(PLAIN.removeprefix("format: 1\n").encode(), id="no format"),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, data):
    (tmp_path / "f.yaml").write_bytes(data)
    found = plain(read_document(tmp_path / "f.yaml"))
    assert found == {"name": "Café", "options": {"size": "3", "list": ["a", "b"]}}


def test_words_that_yaml_would_convert_stay_as_typed():
    assert plain(parse_document("[no, 010, 1e3, 12:30]", "f")) == ["no", "010", "1e3", "12:30"]


def test_anchors_and_merges_work():
    found = plain(parse_document("a: &x {p: 1, q: 2}\nb: {<<: *x, q: 3}\nc: *x", "f"))
    assert (found["b"], found["c"]) == ({"p": "1", "q": "3"}, {"p": "1", "q": "2"})


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 30))


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("a: 1\nb: [1, 2\nc: 3", "f:2:4: error: This is not valid YAML: this list is never closed"),
        ('a: "one\nb: 2', "f:1:4: error: This is not valid YAML: this quote is never closed"),
        ("a:\n    b: 1\n  c: 2", "f:3:3: error: This is not valid YAML: this line is out of step"),
        ("a: 1\na: 2", "f:2:1: error: `a` is given twice"),
        ("a: 1\n---\nb: 2", "f:3:1: error: A second document"),
        ("a: !!python/object:os.system x", "f:1:4: error: The tag"),
        ("format: 2\nnew: thing", "f:1:9: error: This file has format 2, from a later Cardwright"),
        pytest.param("a: &a [*a]", "f:1:4: error: This file is nested too deeply", id="a loop"),
        pytest.param("[" * 5000, "f:1:1: error: This file is nested too deeply", id="brackets"),
        pytest.param(BOMB, "f:1", id="aliases"),
        pytest.param(f"[{'1,' * 10**6}]", "f:1:1: error: This file holds more", id="values"),
    ],
)
def test_a_bad_file_is_refused_at_its_line(text, start):
    with pytest.raises(CardwrightError) as caught:
        parse_document(text, "f")
    assert str(caught.value).startswith(start)


def test_an_empty_value_is_reported_on_its_own_line():
    keys = parse_document("game:\n\nseed: 3", "f").record("It", ["game", "seed"])
    with pytest.raises(CardwrightError, match="f:1:1: error: The game is left empty"):
        keys["game"].text("The game")


def test_every_unknown_key_is_reported_with_the_nearest_known():
    with pytest.raises(CardwrightError) as caught:
        parse_document("Seed: 1\nplayrs: 2\ngmae: 3", "f").record("It", ["game", "players", "seed"])
    hints = [(each.place.line, each.hint) for each in caught.value.diagnostics]
    assert hints == [(2, "Did you mean `players`?"), (3, "Did you mean `game`?")]


def test_a_missing_or_binary_file_says_so(tmp_path):
    (tmp_path / "tiles.yaml").write_bytes(b"PK\3\4\0\0")
    with pytest.raises(CardwrightError, match="not a text file"):
        read_document(tmp_path / "tiles.yaml")
    with pytest.raises(CardwrightError, match="Did you mean `tiles.yaml`"):
        read_document(tmp_path / "tile.yaml")
