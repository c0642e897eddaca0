"""`cardwright play`."""

from __future__ import annotations

from contextlib import nullcontext, suppress
from pathlib import Path

import click

from cardwright.cli.engine import engine_flag, tell
from cardwright.cli.language import book_for, lang_flag
from cardwright.cli.output import INTERRUPTED, echo_json, json_flag
from cardwright.cli.paths import FILE
from cardwright.cli.request import Request, loads_game
from cardwright.engines import Engine, TableEngine
from cardwright.loading import build
from cardwright.runtime.errors import CardwrightError, printable, problem
from cardwright.runtime.files.match import MOST_SEED, Match
from cardwright.runtime.files.save import read_save
from cardwright.runtime.files.slot import Slot
from cardwright.runtime.phrasebook import Book
from cardwright.sitting.keeping import Keeper
from cardwright.sitting.outcome import outcome
from cardwright.sitting.seats import HUMAN, Seat, seat_for, usual_seats
from cardwright.sitting.sitting import Sitting
from cardwright.terminal.interrupts import Interrupts
from cardwright.terminal.playing import Quit, play


@click.command("play")
@loads_game(required=False)
@click.option(
    "--players",
    metavar="KIND,KIND",
    help="For each seat: human, random, greedy, planner or mcts. By default you face greedy.",
)
@click.option("--seed", type=click.IntRange(0, MOST_SEED), metavar="N", help="Fix all the luck.")
@click.option("--save", type=FILE, metavar="FILE", help="Keep the game saved in this file.")
@click.option("--resume", type=FILE, metavar="SAVE", help="Go on with a saved game.")
@engine_flag
@lang_flag
@json_flag
def command(
    request: Request,
    players: str | None,
    seed: int | None,
    save: Path | None,
    resume: Path | None,
    engine: Engine,
    lang: str,
    as_json: bool,
) -> None:
    """Play one game, of a GAME or of a match file."""
    kinds = [] if players is None else players.strip(", ").split(",")
    seats = [seat_for(kind.strip(), typed=True) for kind in kinds]
    if resume is None:
        sitting = _start(request, seats, seed, as_json)
        save = save or save_of(request.match)
    elif request != Request(None) or seed is not None:
        raise click.UsageError("A save holds its own game, options and seed: leave those out.")
    else:
        sitting = _resume(resume, seats, as_json)
    for warning in sitting.state.warnings:
        click.echo(str(warning), err=True)
    sitting.engine = TableEngine(engine, tell)
    sitting.engine.check(sitting.state, [seat.bot for seat in sitting.seats if seat.bot])
    near = [] if resume is None else [resume.parent, Path()]
    book = book_for(sitting.state.game, lang, near=near)
    if save:
        sitting.keeper.begin(sitting.state, save)
    status = _play(sitting, book, as_json)
    if as_json:
        echo_json(outcome(sitting.state, sitting.kinds, lang))
    click.get_current_context().exit(status)


def _start(request: Request, seats: list[Seat], seed: int | None, as_json: bool) -> Sitting:
    game, options = request.load()
    match = request.match
    named = match.players if match and not seats else []
    seats = seats or [seat_for(each.text("A player"), each.place) for each in named]
    seats = seats or usual_seats(game)
    if match and seed is None:
        seed = match.seed
    state = request.start(game, len(seats), seed, options, _is_watched(seats, as_json))
    return Sitting(state, seats, Keeper([seat.kind for seat in seats], tell))


def save_of(match: Match | None) -> Path | None:
    if match is None:
        return None
    path, warning = match.place_to_save()
    if warning:
        click.echo(f"{warning}\n", err=True)
    return path


def _resume(path: Path, seats: list[Seat], as_json: bool) -> Sitting:
    slot = Slot(path)
    saved = read_save(path)
    if seats and len(seats) != len(saved.players):
        message = f"This save has {len(saved.players)} players, not {len(seats)}."
        raise problem("player-count", message, saved.players_place, "Name a kind for each seat.")
    seats = seats or [seat_for(kind, saved.players_place) for kind in saved.players]
    state = saved.resume(build(saved.sources), log=_is_watched(seats, as_json))
    keeper = Keeper([seat.kind for seat in seats], tell, None if state.is_over else slot)
    return Sitting(state, seats, keeper, saved.early)


def _is_watched(seats: list[Seat], as_json: bool) -> bool:
    return not as_json or any(seat.kind == HUMAN for seat in seats)


def _play(sitting: Sitting, book: Book, as_json: bool) -> int:
    """Gives the exit status. However the game stops, what a person has played is kept."""
    room, keeper = None, sitting.keeper
    if sitting.state.log is not None:
        from cardwright.terminal.room import Room
        from cardwright.terminal.screen import Screen

        room = Room(sitting, Screen(book, stderr=as_json))
    with Interrupts() as interrupts:
        try:
            with room or nullcontext(), interrupts.let_through():
                play(sitting, room)
        except (Quit, EOFError):
            _keep(sitting, book)
            return 0
        except KeyboardInterrupt:
            _keep(sitting, book)
            sitting.go_back_to(len(sitting.state.history))  # it may have struck in mid-move
            return INTERRUPTED
        except Exception as error:
            is_fault = isinstance(error, CardwrightError)
            if is_fault or keeper.path or (sitting.people and sitting.state.history):
                with suppress(CardwrightError):
                    _keep(sitting, book)
            raise
        keeper.update(sitting.state)
    if room:
        room.show_ending()
    if not keeper.failure:
        return 0
    keeper.secure(sitting.state)
    click.echo(printable(book.tr("The game is saved in {file}.", file=keeper.path)), err=True)
    return 1


def _keep(sitting: Sitting, book: Book) -> None:
    sitting.keeper.secure(sitting.state)
    with suppress(OSError):  # the terminal may be gone
        click.echo(f"\n{sitting.keeper.how_to_resume(book.tr)}", err=True)
