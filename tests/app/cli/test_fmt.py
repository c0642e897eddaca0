import pytest

MESSY, TIDY = 'order a  "Café"{\negg\n}', 'order a "Café" {\n  egg\n}\n'


def test_check_names_the_file_and_changes_nothing(cli, tmp_path):
    path = tmp_path / "a.cards"
    path.write_text(MESSY, encoding="utf-8")
    result = cli("fmt", "--check", path)
    assert (result.exit_code, result.stdout) == (1, f"Would format {path}\n")
    assert path.read_text(encoding="utf-8") == MESSY
    assert cli("fmt", path).exit_code == 0
    assert cli("fmt", "--check", path).exit_code == 0


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_file_keeps_its_encoding_and_line_ends(cli, tmp_path, encoding, line_end):
    path = tmp_path / "a.cards"
    path.write_bytes(MESSY.replace("\n", line_end).encode(encoding))
    assert cli("fmt", path).exit_code == 0
    assert path.read_bytes() == TIDY.replace("\n", line_end).encode(encoding)


def test_a_broken_file_is_left_alone_and_the_others_are_formatted(cli, tmp_path):
    (tmp_path / "a.cards").write_text("order  a {")
    (tmp_path / "b.cards").write_text(MESSY, encoding="utf-8")
    result = cli("fmt", tmp_path)
    assert result.exit_code == 1
    assert "a.cards:1:" in result.stderr
    assert (tmp_path / "a.cards").read_text() == "order  a {"
    assert (tmp_path / "b.cards").read_text(encoding="utf-8") == TIDY


def test_another_kind_of_file_is_left_alone(cli, tmp_path):
    path = tmp_path / "match.yaml"
    path.write_text("game:   frontier")
    assert "not a `.cards` file" in cli("fmt", path).stderr
    assert path.read_text() == "game:   frontier"


def test_a_folder_s_links_are_not_followed(cli, tmp_path):
    (tmp_path / "game").mkdir()
    (tmp_path / "game" / "a.cards").write_text("a\n")
    (tmp_path / "outside.cards").write_text("a   b")
    (tmp_path / "game" / "link.cards").symlink_to(tmp_path / "outside.cards")
    assert cli("fmt", tmp_path / "game").exit_code == 0
    assert (tmp_path / "outside.cards").read_text() == "a   b"


def test_the_bundled_games_are_formatted(cli, checkout):
    result = cli("fmt", "--check", checkout / "cards")
    assert (result.exit_code, result.stdout) == (0, "")
