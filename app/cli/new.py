"""`cardwright new`."""

from pathlib import Path

import click

from cardwright.cli.paths import FILE
from cardwright.cli.sheets import Pairs, require_no_sheet_flags, sheet_flags, told
from cardwright.runtime.files.shell import command_line


@click.command("new")
@click.argument("name", type=click.Path(path_type=Path))
@click.option("--extends", "game", metavar="GAME", help="Start a variant of this game.")
@click.option(
    "--from",
    "sheet",
    type=FILE,
    metavar="SHEET",
    help="Make the game of this spreadsheet's cards.",
)
@sheet_flags
def command(
    name: Path, game: str | None, sheet: Path | None, column: Pairs, encoding: str | None
) -> None:
    """Start a whole game, or a variant of one.

    A game is a new folder called NAME. A variant is a new file, NAME.cards. Either already
    checks, tests, plays and prints. A game from a sheet prints, and waits for its rules.
    """
    from cardwright.starters import start_game, start_variant

    steps = ["check {}", "test {}", "play {}", "print {} -o cards.pdf"]
    if sheet is None:
        require_no_sheet_flags(column, encoding)
        path = start_game(name) if game is None else start_variant(name, game)
    elif game is None:
        path = _start_from(name, sheet, column, encoding)
        again = command_line(sheet.as_posix()) + (f" --encoding {encoding}" if encoding else "")
        steps = [steps[-1], steps[0], f"import {{}} {again} --update"]
    else:
        raise click.UsageError(
            "For a variant with a sheet's cards, use `import GAME SHEET -o FILE`."
        )
    typed = command_line(path.as_posix())
    click.echo(f"Wrote {path}. Open it in a text editor, and try:\n")
    for step in steps:
        click.echo(f"  cardwright {step.replace('{}', typed, 1)}")


def _start_from(name: Path, sheet: Path, columns: Pairs, encoding: str | None) -> Path:
    from cardwright.compiler.pipeline import analyse
    from cardwright.outputs import write_new
    from cardwright.runtime.errors import CardwrightError
    from cardwright.runtime.files.sources import Source, Sources
    from cardwright.spreadsheets.opening import Reading
    from cardwright.spreadsheets.pictures import copies_in
    from cardwright.spreadsheets.sheet_game import SheetGame
    from cardwright.starters import game_file, names_from

    path = game_file(name)
    made = SheetGame(Reading(sheet, columns, encoding), *names_from(path))
    click.echo(told(made), err=True)
    try:
        analyse(Sources((Source(str(sheet), made.text),))).checked()
    except CardwrightError as error:
        raise made.blame(error) from None
    write_new({path: made.text, **copies_in(path.parent, made.pictures)}, make_folders=True)
    return path
