"""`cardwright translate`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from cardwright.cli.paths import FILE, SEPARATORS
from cardwright.cli.request import Request
from cardwright.cli.sheets import loads_game_or_sheet
from cardwright.gathering import bundled_games, means_bundled
from cardwright.outputs import back_up, require_new, write_new
from cardwright.runtime.catalogue import LANGUAGES
from cardwright.runtime.errors import CardwrightError, printable, problem
from cardwright.runtime.files.csv_text import csv_bytes
from cardwright.runtime.files.writing import write_file

if TYPE_CHECKING:
    from cardwright.translating.desk import Desk


@click.command("translate")
@loads_game_or_sheet
@click.option(
    "--lang",
    type=click.Choice([code for code in LANGUAGES if code != "en"], case_sensitive=False),
    required=True,
    help="The language to translate into.",
)
@click.option(
    "-o", "--output", type=FILE, metavar="FILE", help="Write it out as .xlsx, .csv, .tsv or .po."
)
@click.option("--from", "returned", type=FILE, metavar="FILE", help="Take such a file back in.")
@click.option("--force", is_flag=True, help="Overwrite the output if it exists.")
def command(
    request: Request, lang: str, output: Path | None, returned: Path | None, force: bool
) -> None:
    """Start a game's or a variant's translation, or bring it up to date.

    It is the file NAME.de.yaml, or NAME.ja.yaml, beside NAME.cards.
    """
    from cardwright.printing.wording import own_texts
    from cardwright.translating.desk import Desk
    from cardwright.translating.layout import file_text

    if output:
        if output.suffix.lower() not in (".xlsx", ".po", *SEPARATORS):
            raise click.BadParameter("end its name in .xlsx, .csv, .tsv or .po.", param_hint="-o")
        require_new(output, force)
    game, _ = request.load()
    printed = own_texts(game.sources)
    desk = Desk(game, lang, printed)
    replaced = _take(returned, desk) if returned else 0
    if (returned or not output) and (text := file_text(desk)) != desk.text:
        _require_own(request, desk)
        if replaced:
            backup = back_up(desk.path)
            click.echo(
                printable(f"Translations replaced: {replaced}. The old file is kept as {backup}."),
                err=True,
            )
        write_file(desk.path, text)
        for warning in desk.set_aside:
            click.echo(f"{warning}\n", err=True)
        desk = Desk(game, lang, printed)
    if output:
        write_new({output: _exported(desk, output.suffix.lower())}, force)
    click.echo(printable(f"{output or desk.path}: {_progress(desk)}."))
    if not output and (faults := desk.faults()):
        raise CardwrightError(*faults)


def _take(path: Path, desk: Desk) -> int:
    from cardwright.translating.po import read_po_file
    from cardwright.translating.sheets import read_sheet

    read = read_po_file if path.suffix.lower() in (".po", ".pot") else read_sheet
    return desk.take(list(read(path, desk)))


def _exported(desk: Desk, ending: str) -> bytes:
    from cardwright.translating.po import po_bytes
    from cardwright.translating.sheets import rows_of

    if ending == ".xlsx":
        from cardwright.spreadsheets.xlsx_writing import write_xlsx

        return write_xlsx(rows_of(desk), "Words", "C2")
    return po_bytes(desk) if ending == ".po" else csv_bytes(rows_of(desk), SEPARATORS[ending])


def _require_own(request: Request, desk: Desk) -> None:
    """Naming its folder instead is for those who work on Cardwright's own games."""
    name = request.game or ""
    if means_bundled(name) and desk.path.parent in bundled_games().values():
        hint = f"Start a variant with `cardwright new mine --extends {name}`, and translate that."
        message = f"`{name}` comes with Cardwright, so it stays as it is."
        raise problem("bundled-game", message, hint=hint)


def _progress(desk: Desk) -> str:
    words = desk.new.words
    changed = sum(bool(record.was) for record in words.values())
    told = [f"{sum(map(desk.is_done, words))} of {len(words)} words translated"]
    told += [f"{changed} to check again (see `was`)"] if changed else []
    told += [f"{len(desk.new.unused)} no longer used"] if desk.new.unused else []
    return ", ".join(told)
