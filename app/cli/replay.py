"""`cardwright replay`."""

from pathlib import Path

import click

from cardwright.cli.language import book_for, lang_flag
from cardwright.cli.output import echo_json, json_flag
from cardwright.cli.paths import FILE
from cardwright.loading import build
from cardwright.runtime.files.save import read_save
from cardwright.sitting.outcome import outcome


@click.command("replay")
@click.argument("save", type=FILE)
@click.option("--step", is_flag=True, help="Show the table after each move, and wait for Enter.")
@lang_flag
@json_flag
def command(save: Path, step: bool, lang: str, as_json: bool) -> None:
    """Play a SAVE back, as an onlooker saw it."""
    saved = read_save(save)
    game = build(saved.sources)
    book = book_for(game, lang, near=[save.parent, Path()])
    if as_json:
        echo_json(outcome(saved.resume(game), saved.players, lang))
    else:
        from cardwright.terminal.playback import play_back

        play_back(saved, game, step, book)
