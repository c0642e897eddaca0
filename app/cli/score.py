"""`cardwright score`."""

from pathlib import Path

import click

from cardwright.cli.output import echo_json, json_flag
from cardwright.cli.paths import FILE
from cardwright.cli.request import Request, loads_game
from cardwright.runtime.files.document import read_document
from cardwright.runtime.files.position import read_position, scored_cards
from cardwright.runtime.ledger import Item
from cardwright.runtime.state import State


@click.command("score")
@loads_game()
@click.argument("position", type=FILE)
@json_flag
def command(request: Request, position: Path, as_json: bool) -> None:
    """Score the table in a POSITION file, itemised."""
    document = read_document(position)
    game, options = request.for_position(document, position).load()
    state = read_position(document, game, options)
    if as_json:
        echo_json([_entry(item, state) for item in scored_cards(state)])
    else:
        from cardwright.terminal.ledger import show_position
        from cardwright.terminal.screen import Screen

        show_position(Screen(), state)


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
