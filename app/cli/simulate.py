"""`cardwright simulate`."""

from __future__ import annotations

import os
import re
import shutil
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cardwright.cli.engine import engine_flag, tell
from cardwright.cli.output import INTERRUPTED, echo_json, json_flag
from cardwright.cli.paths import FILE
from cardwright.cli.request import Request, loads_game
from cardwright.compiler.header import cached_header
from cardwright.gathering import means_bundled
from cardwright.outputs import require_unread
from cardwright.runtime.errors import CardwrightError, problem
from cardwright.runtime.files.text import read_text
from cardwright.runtime.game import Game

if TYPE_CHECKING:
    from cardwright.balance.studies import Progress, Study
    from cardwright.engines import Engine
    from cardwright.runtime.simulation.plan import Player
    from cardwright.runtime.simulation.running import Run

USUAL_GAMES = 1000
NUMBER = r"\s*(-?[0-9]{1,9})\s*"


@click.command("simulate")
@loads_game()
@click.option(
    "-n", "--games", type=int, metavar="N", help="Games to play.  [default: 1000; 2000 for --worth]"
)
@click.option("--players", metavar="KIND,…", help="A bot per seat.  [default: planner,planner]")
@click.option("--seed", type=int, metavar="N", help="The same seed gives the same report.")
@click.option("-j", "--jobs", type=int, metavar="J", help="Processes.  [default: one per core]")
@click.option("--cluster", metavar="ADDRESS", help="Play on the Dask cluster of this scheduler.")
@click.option(
    "--report",
    "reports",
    type=FILE,
    multiple=True,
    metavar="FILE",
    help="Also write the report as .html, .csv or .json, or its advice as a .cards variant.",
)
@click.option("--compare", metavar="OTHER", help="Also play this variant, match file or game.")
@click.option("--sweep", metavar="CARD.WORD=1..5", help="Find the value that makes a card fair.")
@click.option("--worth", is_flag=True, help="Measure what each card does for its holder.")
@click.option("--only", metavar="ID,…", help="With --worth: just these cards.")
@click.option(
    "--saves",
    type=click.Path(path_type=Path, file_okay=False),
    metavar="FOLDER",
    help="With --worth: for games that show its findings.  [default: GAME-findings]",
)
@engine_flag
@json_flag
def command(
    request: Request,
    games: int | None,
    players: str | None,
    seed: int | None,
    jobs: int | None,
    cluster: str | None,
    reports: tuple[Path, ...],
    compare: str | None,
    sweep: str | None,
    worth: bool,
    only: str | None,
    saves: Path | None,
    engine: Engine,
    as_json: bool,
) -> None:
    """Let bots play many games, and report on the balance."""
    from cardwright.balance import saving, studies
    from cardwright.balance.text import as_text
    from cardwright.runtime.simulation.plan import Edition

    if (compare is not None) + (sweep is not None) + worth > 1:
        raise click.UsageError("Give only one of --compare, --sweep and --worth.")
    if not worth and (only is not None or saves is not None):
        raise click.UsageError("--only and --saves go with --worth.")
    if games is None:
        games = studies.WORTH_GAMES if worth else USUAL_GAMES
    for path in reports:
        saving.check_report_path(path)
    requests = [request] if compare is None else [request, _other(request, compare)]
    editions = [Edition(*each.load()) for each in requests]
    if seed is None and request.match:
        seed = request.match.seed
    seats = _players(request, editions[0].game, players)
    for each, (game, options) in zip(requests, editions, strict=True):
        _check_table(each, game, len(seats), dict(options))
    plan = studies.make_plan(editions, games, seats, seed)
    require_unread(reports)
    if sweep is not None:
        study = studies.tuning(plan, *_read_sweep(sweep))
    elif worth:
        named = [] if only is None else [each.strip() for each in only.strip(", ").split(",")]
        study = studies.appraisal(plan, named, saves or Path(f"{editions[0].game.id}-findings"))
    else:
        study = studies.survey(plan) if compare is None else studies.contrast(plan)
    with _progress_bar() as progress:
        run = study.play(jobs, cluster, progress, engine, tell)
    report = study.report(run.tallies)
    if as_json:
        echo_json(report.to_dict())
    else:
        width = shutil.get_terminal_size().columns if sys.stdout.isatty() else 200
        click.echo(as_text(report, width), color=False if os.environ.get("NO_COLOR") else None)
    status = _tell_mishaps(study, run)
    for path in reports:
        saving.write_report(path, report)
    saving.write_saves(report)
    sys.exit(status)


def _players(request: Request, game: Game, typed: str | None) -> list[Player]:
    from cardwright.balance.studies import player_of, usual_players

    if typed is not None:
        return [player_of(kind.strip()) for kind in typed.split(",") if kind.strip()]
    named = request.match.players if request.match else []
    players = [player_of(kind.text("A player"), kind.place, typed=False) for kind in named]
    return players or usual_players(game)


def _check_table(request: Request, game: Game, players: int, options: dict[str, Any]) -> None:
    """Blames the user's own file for a table that is refused. Other faults may be one seed's."""
    try:
        request.start(game, players, 0, options)
    except CardwrightError as error:
        if error.diagnostics[0].code in ("player-count", "refused"):
            raise


def _other(request: Request, name: str) -> Request:
    """A variant goes on top of the game. Anything else takes its place, under the same flags."""
    path = Path(name)
    files = sorted(path.glob("*.cards")) if os.path.isdir(path) else [path]
    stands_alone = (
        means_bundled(name)
        or path.suffix.lower() in (".yaml", ".yml")
        or any(
            cached_header(read_text(file)).game for file in files if not file.name.startswith(".")
        )
    )
    if stands_alone:
        return replace(request, game=name)
    return replace(request, variants=(*request.variants, path))


def _read_sweep(text: str) -> tuple[str, Sequence[int]]:
    address, _, values = text.partition("=")
    if span := re.fullmatch(rf"{NUMBER}\.\.{NUMBER}(?::\s*([1-9][0-9]{{0,8}})\s*)?", values):
        low, high = sorted([int(span[1]), int(span[2])])
        return address, range(low, high + 1, int(span[3] or 1))
    if re.fullmatch(rf"{NUMBER}(,{NUMBER})*", values):
        return address, [int(value) for value in values.split(",")]
    address = address or "CARD.WORD"
    hint = f"Write `{address}=1..5`, `{address}=10..90:20` for steps of 20, or `{address}=2,4,8`."
    raise problem("bad-sweep", f"`{text}` does not say which values to try.", hint=hint)


@contextmanager
def _progress_bar() -> Iterator[Progress]:
    if not sys.stderr.isatty():
        yield lambda name, done, total: None
        return
    from rich import progress
    from rich.console import Console

    columns = (progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn())
    # No thread to refresh it, since workers may be forked.
    with progress.Progress(
        "{task.description}",
        *columns,
        console=Console(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    ) as bar:
        task = bar.add_task("Playing", total=None)
        yield lambda name, done, total: bar.update(
            task, description=name, completed=done, total=total, refresh=True
        )


def _tell_mishaps(study: Study, run: Run) -> int:
    """Gives the exit status."""
    from cardwright.balance.saving import save_failures

    for message in save_failures(study.plan, run.tallies, Path()):
        click.echo(f"\n{message}", err=True)
    failed = sum(tally.failed for tally in run.tallies)
    if others := failed - sum(len(tally.failures) for tally in run.tallies):
        click.echo(f"\nGames that also failed, and are not saved: {others:,}.", err=True)
    if run.stopped is None:
        return 1 if failed else 0
    finished = f"The report is of the {run.tallies[0].games:,} games that had finished."
    click.echo(replace(run.stopped, message=f"{run.stopped.message} {finished}"), err=True)
    return INTERRUPTED if run.stopped.code == "interrupted" else 1
