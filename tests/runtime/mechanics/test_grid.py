"""Grids, from the rules' words to the screen and the page. Answers are read off the drawings."""

from pathlib import Path

import pytest

import cardwright

YARD = """game yard "Yard" { players 2 }
kind stone
field hue of stone: [red, blue]
stone r "Ruby" { hue red, copies 9 }
stone b "Beryl" { hue blue, copies 9 }
grid plot of player { columns 4, rows 3, active }
grid maze { columns 2, rows 1, seen by nobody }
result { score largest connected group of hue in plot "Patch" }
phase main {
  shuffle box, deal 2 from box to maze
  make starter { move chosen card in maze to b2 of plot }
}
"""
DRAWN = 'arrange plot { row "r r . b", row "r r b .", row "b . r r" }'
TRUE = [
    "count of empty cells in plot is 3",
    "count of empty cells is 3 + 12 + 2",
    "hue of d1 of plot is blue and row of d1 of plot is 1 and column of d1 of plot is 4",
    "east of d1 of plot is not empty and east of d1 of plot is not occupied",
    "count of neighbours of a1 of plot is 2 and count of neighbours of top of c2 of plot is 2",
    "distance of [a3 of plot, d1 of plot] is 5",
    "count of (rows in plot where count of it is 3) is 3",
    "count of columns in your b is 3",
    "count of lines of 2 in your r is 5 and no lines of 3 in your r",
    "count of diagonals of 3 in your r is 1 and no diagonals of 3 in your b",
    "top of c3 of plot is in diagonals of 3 in your r",
    "top of d3 of plot is not in diagonals of 3 in your r",
    "count of blocks of 2 in plot is 1",
    "count of connected groups in plot is 2 and count of connected groups of hue in plot is 5",
    "your points is 4 and points of player_2 is 0",
]


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")


def test_the_words_of_a_grid(cli, game_folder):
    examples = [f"example {{ {DRAWN}, expect {each} }}" for each in TRUE]
    result = cli("test", game_folder(YARD + "\n".join(examples)))
    assert f"{len(TRUE)} passed, 0 failed" in result.stdout, result.output


def test_cards_pile_up_and_fill_the_first_empty_cell(cli, game_folder):
    example = f"""example {{
      {DRAWN}
      move top of (b in box) onto a1 of plot, move top of (r in box) to d1 of plot
      expect hue of top of a1 of plot is blue and hue of top of d1 of plot is blue
      move top of (r in box) to plot
      expect c1 of plot is occupied and d2 of plot is empty
      move a1 of plot to b3 of plot
      expect a1 of plot is empty and count of cards on b3 of plot is 2
    }}"""
    result = cli("test", game_folder(YARD + example))
    assert "1 passed, 0 failed" in result.stdout, result.output


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("grid g { columns 3 }", "how many rows"),
        ("grid g { columns 27, rows 1 }", "1 to 26 columns"),
        ("grid g { columns 2, rows 1, shows hues }", "`hue`"),
        ("example { expect e1 of plot is empty }", "from a1 to d3"),
        ("example { expect a1 is empty }", "which grid"),
        ('example { arrange maze { row "r r r" } }', "doesn't fit"),
        ('example { arrange maze { row "x" } }', "no card `x`"),
        ("example { deal 3 from box to maze, expect maze }", "no empty cell"),
    ],
)
def test_mistakes_are_named(line, said, cli, game_folder):
    result = cli("test", game_folder(YARD + line))
    assert result.exit_code and said in result.output, result.output


def test_a_position_lays_a_grid_by_rows_or_by_cells(cli, game_folder):
    text = 'players:\n- plot: ["r r . b", "r"]\n- plot: {d3: [b, r], d2: b}\n'
    Path("position.yaml").write_text(text, "utf-8")
    result = cli("score", game_folder(YARD), "position.yaml")
    assert "Player 1: 3 points" in result.stdout and "Player 2: 2 points" in result.stdout
    assert "d3 of Player 2's plot has 2 cards" in result.stdout


def test_a_face_down_card_is_chosen_by_its_cell_and_stays_hidden(compile_game):
    state = compile_game(YARD).start(2, 1)
    grids = {each["name"]: each["cells"] for each in state.view(0).to_dict()["grids"]}
    assert grids["maze"] == {"a1": [None], "b1": [None]}
    state.apply("b1")
    cells = [list(each["cells"]) for each in state.view(0).to_dict()["grids"]]
    assert cells == [["b2"], [], ["a1"]]


def test_a_game_is_played_in_the_terminal_saved_and_drawn(cli):
    shown = cli("play", "four_in_a_row", "--players", "human,human", "--seed", 1, input="d\n4\nz\n")
    assert " 5   .    .    .    O    .    .    .\n   6 [ . ][ . ][ . ]  X  [ . ]" in shown.stdout
    assert "`z` cannot be chosen now" in shown.output
    position = ["--what", "position", "--from", "four_in_a_row-1.save.yaml"]
    assert cli("print", "four_in_a_row", *position, "-o", "now.html").exit_code == 0
    assert cli("print", "four_in_a_row", "--what", "board", "-o", "board.html").exit_code == 0
    page = Path("board.html").read_text("utf-8")
    assert "a1" in page and "g6" in page


def test_the_letter_of_a_column_is_not_short_for_a_command(cli):
    shown = cli("play", "four_in_a_row", "--players", "human,human", "--seed", 1, input="b\nh\n")
    assert " 6 [ . ]  X  [ . ]" in shown.stdout
    assert "show this list" in shown.stdout  # the frame has no column h


def test_four_in_a_column_win():
    state = cardwright.load("four_in_a_row").start(2, 1)
    for cell in ["a6", "b6", "a5", "b5", "a4", "b4", "a3"]:
        state.apply(cell)
    assert state.is_over and state.winners() == [0]
