"""The map in characters."""

import re
from pathlib import Path

import pytest

AREAS = "{g: {terrain: grassland, sheep: 2}, h: {terrain: grassland}}"


def road(size):
    """Grassland, with a road straight across from west to east."""
    half = size // 2
    rows = ["g" * size] * half + ["=" * size] + ["h" * size] * half
    for y in (0, -1):
        rows[y] = f".{rows[y][1:-1]}."
    return rows


def drawn(cli, rows, across, areas=AREAS):
    board = "".join(f"  - {{tile: t, at: [{x}, 0]}}\n" for x in range(across))
    tile = f"{{id: t, count: 99, picture: {rows}, areas: {areas}}}"
    Path("position.yaml").write_text(f"tiles: [{tile}]\nboard:\n{board}")
    result = cli("score", "frontier", "position.yaml")
    assert result.exit_code == 0, result.stderr
    return result.stdout.partition(". grassland")[0].splitlines()


def test_corners_are_filled_and_items_lie_in_their_area(cli):
    rows = [".www.", "wwwww", "wwwww", "ggggg", ".ggg."]
    ruler, *lines = drawn(cli, rows, 1, "{w: {terrain: water, fish: 3}, g: {terrain: grassland}}")
    assert ruler.split() == ["y\\x", "0"] and lines[2].startswith("  0  ")
    assert sorted("".join(line[5:] for line in lines[:3])) == sorted("fff" + "~" * 27)
    assert [line[5:] for line in lines[3:]] == ["." * 10] * 2


@pytest.mark.parametrize(("size", "across"), [(5, 3), (5, 13), (5, 40), (9, 9), (15, 3), (15, 20)])
def test_any_map_fits_80_columns_with_every_tile_road_and_item(cli, size, across):
    lines = drawn(cli, road(size), across)
    assert max(map(len, lines)) <= 80
    rulers = [line.split()[1:] for line in lines if "y\\x" in line]
    assert {int(x) for ruler in rulers for x in ruler} == set(range(across))
    picture = [line for line in lines if "y\\x" not in line and "goes on" not in line]
    assert "".join(picture).count("s") == 2 * across
    assert all(re.fullmatch("  0  =+", line) for line in picture if "=" in line)


def test_a_crowded_area_shows_each_kind_of_item(cli):
    areas = "{g: {terrain: grassland, sheep: 500, yurt: 1}, h: {terrain: grassland}}"
    assert "Y" in "".join(drawn(cli, road(5), 1, areas))
