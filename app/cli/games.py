"""`cardwright games`."""

import click

from cardwright.cli.output import echo_json, json_flag, wrapped
from cardwright.gathering import bundled_games
from cardwright.loading import load
from cardwright.runtime.options import describe_choices


@click.command("games")
@json_flag
def command(as_json: bool) -> None:
    """List the bundled games and their options."""
    games = [load(name) for name in bundled_games()]
    if as_json:
        echo_json(
            [
                {
                    "id": game.id,
                    "name": game.name,
                    "players": list(game.players),
                    "options": game.table().view(None).to_dict()["options"],
                }
                for game in games
            ]
        )
        return
    for game in games:
        click.echo(f"{game.id}: {game.name}, for {game.players[0]} to {game.players[-1]} players")
        for option in game.definition.options:
            click.echo(f"  --set {option.name}=…")
            click.echo(wrapped(f"{option.help}: {describe_choices(option)}.", 6))
