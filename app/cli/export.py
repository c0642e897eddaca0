"""`cardwright export`."""

from pathlib import Path

import click

from cardwright.cli.paths import FILE, SEPARATORS
from cardwright.cli.request import Request, loads_game
from cardwright.outputs import require_new, write_new
from cardwright.runtime.errors import printable


@click.command("export")
@loads_game()
@click.option(
    "-o",
    "--output",
    type=FILE,
    required=True,
    metavar="FILE",
    help="The spreadsheet to write: .xlsx, .csv or .tsv.",
)
@click.option("--force", is_flag=True, help="Overwrite the file if it exists.")
def command(request: Request, output: Path, force: bool) -> None:
    """Write a game's cards to a spreadsheet."""
    from cardwright.runtime.files.csv_text import csv_bytes
    from cardwright.spreadsheets.exporting import card_rows

    ending = output.suffix.lower()
    if ending not in (".xlsx", *SEPARATORS):
        raise click.BadParameter("end the file's name in .xlsx, .csv or .tsv.", param_hint="-o")
    require_new(output, force)
    game, options = request.load()
    rows = card_rows(game.sources, game.cards(options))
    if ending == ".xlsx":
        from cardwright.spreadsheets.xlsx_writing import write_xlsx

        write_new({output: write_xlsx(rows)}, force)
    else:
        write_new({output: csv_bytes(rows, SEPARATORS[ending])}, force)
    click.echo(printable(f"Wrote {output}, with a row for each card: {len(rows) - 1}."), err=True)
