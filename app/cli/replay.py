"""`cardwright replay`."""

from pathlib import Path

import click

from cardwright.cli.output import echo_json, json_flag
from cardwright.loading import build
from cardwright.runtime.files.save import read_save
from cardwright.terminal.outcome import outcome


@click.command("replay")
@click.argument("save", type=click.Path(path_type=Path, readable=False))
@json_flag
def command(save: Path, as_json: bool) -> None:
    """Play a SAVE back."""
    saved = read_save(save)
    state = saved.resume(build(saved.sources), log=True)
    if as_json:
        echo_json(outcome(state, saved.players))
    else:
        click.echo("\n".join(state.view(None).log()))
