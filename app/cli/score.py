"""`cardwright score`."""

from pathlib import Path

import click

from cardwright.cli.output import echo_json, json_flag
from cardwright.cli.request import Request, loads_game
from cardwright.runtime.actions import zone_name
from cardwright.runtime.definition import BOX
from cardwright.runtime.errors import printable
from cardwright.runtime.files.document import read_document
from cardwright.runtime.files.position import read_position, scored_cards
from cardwright.runtime.ledger import Item
from cardwright.runtime.state import State


@click.command("score")
@loads_game()
@click.argument("position", type=click.Path(path_type=Path, readable=False))
@json_flag
def command(request: Request, position: Path, as_json: bool) -> None:
    """Score the table in a POSITION file, itemised."""
    document = read_document(position)
    own_tiles = {key.lower(): value for key, value in document.mapping("A position").items()}.get(
        "tiles"
    )
    if own_tiles and isinstance(own_tiles.content, str):
        tiles = own_tiles.path("The tile file", position)
        if not tiles.exists() and not request.tiles:
            raise own_tiles.error(
                f"There is no file `{tiles}`.",
                "Give its path from this file's folder.",
                "missing-file",
            )
        request = request.with_tiles(tiles)
    elif own_tiles and own_tiles.content:
        request = request.with_tiles(position)
    game, options = request.load()
    state = read_position(document, game, options)
    scored = scored_cards(state)
    if as_json:
        echo_json([_entry(item, state) for item in scored])
    else:
        _show(scored, state)


def _entry(item: Item, state: State) -> dict[str, object]:
    assert item.card is not None
    owner = state.game.owners[state.where[item.card.index]]
    return {
        "id": item.card.id,
        "name": item.card.name,
        "fields": dict(item.card.spec.fields),
        "seat": owner if owner >= 0 else None,
        "points": item.points,
        "items": [part.to_dict() for part in item.parts],
    }


def _show(scored: list[Item], state: State) -> None:
    zone = BOX
    for item in scored:
        assert item.card is not None
        if state.where[item.card.index] != zone:
            zone = state.where[item.card.index]
            click.echo(zone_name(state, zone))
        click.echo(f"{item.points:>4}  {item.text} ({item.card.id})")
        for line in (
            item.parts
            if item.card.spec.fields.get("points") != item.points or item.parts[1:]
            else ()
        ):
            click.echo(f"{line.points:>10}  {line.text}")
            for part in line.parts:
                click.echo(printable(f"{part.points:>16}  {part.text}"))
    if zone != BOX:
        totals = ", ".join(
            f"Player {seat}: {points}" for seat, points in enumerate(state.scores(), 1)
        )
        click.echo(f"Totals. {totals}")
    elif not scored:
        click.echo("No card here scores.")
