"""`cardwright check`."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from cardwright.cli.output import echo_json, json_flag
from cardwright.cli.request import Request, loads_game
from cardwright.gathering import with_examples
from cardwright.runtime.errors import Diagnostic, listed, printable
from cardwright.runtime.files.decoding import showing_guesses
from cardwright.runtime.files.document import Faults, parse_document
from cardwright.runtime.files.sources import Sources
from cardwright.runtime.files.text import decode, read_bytes
from cardwright.runtime.files.writing import write_file
from cardwright.runtime.game import Game

if TYPE_CHECKING:
    from cardwright.compiler.stamps import Tie


@click.command("check")
@loads_game()
@json_flag
@click.option(
    "--accept-texts",
    is_flag=True,
    help="Note in the files that each card's own text fits its rule as it now stands.",
)
def command(request: Request, as_json: bool, accept_texts: bool) -> None:
    """Report every error and warning."""
    from cardwright.examples import analysed_with, check_tile_files

    faults = Faults()
    found = faults.found
    with faults.noting(), showing_guesses(found.append):
        if accept_texts:
            _accept_texts(request.sources())
        sources = whole = request.sources()
        with faults.noting():
            whole = with_examples(sources)
        sources, analysis = analysed_with(sources, whole)
        found += analysis.diagnostics
        if not any(each.severity == "error" for each in found):
            game, options = request.load(sources)
            seats = len(request.match.players) if request.match else 0
            if not analysis.checked().only_prints:
                found += request.start(game, seats or game.usual_players, 0, options).warnings
            found += _doubts_about_boards(game, request)
            check_tile_files(analysis.checked(), sources, game)
    errors = sum(each.severity == "error" for each in found)
    if as_json:
        echo_json([each.to_dict() for each in found])
    elif found:
        click.echo("\n\n".join(map(str, found)), err=True)
        counts = [(errors, "error"), (len(found) - errors, "warning")]
        told = [_counted(n, word) for n, word in counts if n]
        click.echo(f"\n{', '.join(told)}", err=True)
    else:
        click.echo(f"{game.name}: {_counted(len(game.definition.cards), 'card')}, no problems.")
        if loose := [tie.card.name for tie in _stale_ties(sources) if not tie.given]:
            whose = listed([*loose[:3], f"{len(loose) - 3} more"] if loose[4:] else loose)
            note = f"To be warned when a rule changes under the own text of {whose}"
            click.echo(printable(f"{note}, add --accept-texts once."), err=True)
    raise SystemExit(1 if errors else 0)


def _stale_ties(sources: Sources) -> list["Tie"]:
    from cardwright.compiler import pipeline, stamps
    from cardwright.compiler.assembly import assemble

    rules = pipeline.analyse(sources).checked()
    if not any(card.own_text and card.trees() for card in rules.cards):
        return []
    names = [sources.shown_name(file.name) for file in sources.own_files]
    return [
        tie
        for tie in stamps.ties(rules, assemble(sources)[0])
        if (tie.given or tie.text).place.file in names
        and not (tie.given and tie.given.text == tie.stamp)
    ]


def _accept_texts(sources: Sources) -> None:
    from cardwright.compiler import stamps
    from cardwright.compiler.formatting.saved import saved_like

    stale = _stale_ties(sources)
    for file in sources.own_files:
        name = sources.shown_name(file.name)
        if own := [tie for tie in stale if (tie.given or tie.text).place.file == name]:
            old = read_bytes(path := sources.paths[file.name])
            text = re.sub(r"\r\n?", "\n", decode(old, name))
            write_file(path, saved_like(old, stamps.stamped(text, own)))
            names = listed([tie.card.name for tie in own])
            click.echo(printable(f"Accepted in {name}: {names}."), err=True)


def _doubts_about_boards(game: Game, request: Request) -> Iterator[Diagnostic]:
    sources = game.sources
    for source in filter(None, (sources.tiles, *sources.added_tiles)):
        given = request.tile_path() if source is sources.tiles else None
        document = parse_document(source.text, str(given or sources.shown_name(source.name)))
        for board in game.boards.values():
            yield from board.doubts(document)


def _counted(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number} {noun}s"
