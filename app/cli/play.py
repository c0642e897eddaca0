"""`cardwright play`."""

from pathlib import Path

import click

from cardwright.cli.output import echo_json, json_flag
from cardwright.cli.request import Request, loads_game
from cardwright.loading import build
from cardwright.runtime.bots import chance_for
from cardwright.runtime.files.save import read_save, write_save
from cardwright.terminal.outcome import outcome
from cardwright.terminal.seats import stored_seat, typed_seats, usual_kinds


@click.command("play")
@loads_game(required=False)
@click.option("--players", metavar="KIND,KIND")
@click.option("--seed", type=int)
@click.option("--save", type=click.Path(path_type=Path, readable=False))
@click.option("--resume", type=click.Path(path_type=Path, readable=False))
@json_flag
def command(
    request: Request,
    players: str | None,
    seed: int | None,
    save: Path | None,
    resume: Path | None,
    as_json: bool,
) -> None:
    """Play one game."""
    seats = typed_seats(players.split(",")) if players else []
    if resume:
        saved = read_save(resume)
        state = saved.resume(build(saved.sources))
        seats = seats or [stored_seat(kind, saved.places[0]) for kind in saved.players]
    else:
        game, options = request.load()
        if match := request.match:
            seats = seats or [stored_seat(v.text("A player"), v.place) for v in match.players]
            seed = match.seed if seed is None else seed
        seats = seats or typed_seats(usual_kinds(game))
        state = game.start(len(seats), seed, options)
    kinds = [seat.kind for seat in seats]
    while not state.is_over and (bot := seats[state.actor].bot):
        luck = chance_for(state.seed or 0, len(state.history))
        state.apply(bot.choose(state.view(state.actor), luck))
    if path := save or resume:
        write_save(path, state, kinds)
    if as_json:
        echo_json(outcome(state, kinds))
    else:
        click.echo(f"Seed {state.seed}. Scores: {state.scores()}")
