"""`cardwright import`."""

import os
import re
from pathlib import Path

import click

from cardwright.cli.paths import FILE
from cardwright.cli.request import Request, loads_game
from cardwright.cli.sheets import Pairs, sheet_flags
from cardwright.compiler.header import read_header
from cardwright.gathering import bundled_games, quoted_path
from cardwright.outputs import require_new, write_new
from cardwright.runtime.errors import Place, printable, problem
from cardwright.runtime.files.sources import Sources
from cardwright.runtime.files.text import decode, read_bytes, tidy
from cardwright.runtime.files.writing import write_files


@click.command("import")
@loads_game()
@click.argument("sheet", type=FILE)
@click.option("-o", "--output", type=FILE, metavar="FILE", help="Write a variant of the game.")
@click.option("--update", is_flag=True, help="Change the cards in the game's own files instead.")
@click.option("--kind", metavar="KIND", help="The kind of the cards whose row doesn't say.")
@click.option("--force", is_flag=True, help="Overwrite the variant if it exists.")
@sheet_flags
def command(
    request: Request,
    sheet: Path,
    output: Path | None,
    update: bool,
    kind: str | None,
    force: bool,
    column: Pairs,
    encoding: str | None,
) -> None:
    """Read cards for a game from a spreadsheet: .csv, .tsv, .xlsx or .ods."""
    from cardwright.spreadsheets.importing import Import
    from cardwright.spreadsheets.opening import Reading
    from cardwright.spreadsheets.pictures import copies_in

    if update == (output is not None):
        raise click.UsageError("Give either -o FILE.cards, for a variant, or --update.")
    if output and output.suffix.lower() != ".cards":
        raise click.BadParameter("end the file's name in .cards.", param_hint="-o")
    sources = request.sources()
    if output:
        _require_outside(output, sources)
        require_new(output, force)
    last = next((each for each in reversed(sources.files) if each.variant), sources.files[0])
    home = (output or sources.paths[last.name]).parent
    read = Import(sources, Reading(sheet, column, encoding), kind, home)
    if read.account:
        click.echo(f"The columns were taken so:\n{read.account}\n", err=True)
    if output:
        imported = read.as_variant(output, _extended(sources, output))
        contents = {path: text.encode() for path, text in imported.texts.items()}
    else:
        imported = read.in_place()
        contents = {path: _updated(path, text) for path, text in imported.texts.items()}
    for warning in imported.warnings:
        click.echo(f"{warning}\n", err=True)
    if pictures := copies_in(home, read.reader.pictures):
        write_new(pictures, make_folders=True)
        click.echo(printable(f"Copied pictures to {home}: {len(pictures)}."), err=True)
    if output:
        write_new(contents, force)
    else:
        write_files(contents)
    for path in contents:
        click.echo(printable(f"Wrote {path}."), err=True)
    counts = f"{imported.new} new, {imported.changed} changed, {imported.unchanged} unchanged"
    click.echo(f"Cards: {counts}.", err=True)


def _require_outside(output: Path, sources: Sources) -> None:
    if os.path.realpath(output) in map(os.path.realpath, sources.paths.values()):
        hint = "To change the cards in it and keep all else, use --update in place of -o."
        raise problem("file-exists", f"`{output}` is part of the game.", Place(str(output)), hint)


def _extended(sources: Sources, output: Path) -> str:
    """How the variant names its game: by the last file that starts a game or extends one."""
    extending = (file for file in reversed(sources.files) if read_header(file.text).extends)
    path = sources.paths[next(extending, sources.files[0]).name]
    return _bundled_name(path) or quoted_path(path, output.resolve().parent)


def _bundled_name(path: Path) -> str | None:
    homes = bundled_games().items()
    return next((name for name, home in homes if home.resolve() in path.resolve().parents), None)


def _updated(path: Path, text: str) -> bytes:
    """The new text, saved as the old was. Lines that stay keep even their kinds of space."""
    from cardwright.compiler.formatting.saved import saved_like

    if name := _bundled_name(path):
        hint = "Write a variant of it, with -o FILE.cards."
        raise problem(
            "bundled-game", f"`{name}` comes with Cardwright, so it stays as it is.", None, hint
        )
    old = read_bytes(path)
    typed = {tidy(line): line for line in re.split(r"\r\n?|\n", decode(old, str(path)))}
    return saved_like(old, "\n".join(typed.get(line, line) for line in text.split("\n")))
