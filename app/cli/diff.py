"""`cardwright diff`."""

from dataclasses import replace
from pathlib import Path

import click

from cardwright.cli.request import Request, loads_game
from cardwright.runtime.errors import problem

COLOURS = {"+": "green", "-": "red", "~": "yellow"}


@click.command("diff")
@loads_game()
@click.argument("more", metavar="[VARIANT]...", nargs=-1, type=click.Path(path_type=Path))
def command(request: Request, more: tuple[Path, ...]) -> None:
    """Say in rules text what a variant changes.

    Name a variant that extends its game, or a game and then its variants.
    """
    from cardwright.cli.comparison import changes
    from cardwright.loading import build

    request = replace(request, variants=(*request.variants, *more))
    after, options = request.load()
    sources = replace(request, variants=()).sources()
    if not request.variants:
        sources = replace(sources, files=tuple(f for f in sources.files if not f.variant))
    if sources.files == after.sources.files:
        hint = "Name one after the game: `cardwright diff GAME house-rules.cards`."
        raise problem("no-variant", "There is no variant to compare the game with.", hint=hint)
    found = list(changes(build(replace(sources, tiles=after.sources.tiles)), after, options))
    for change in found:
        click.secho(f"{change.sign} {change.title}", fg=COLOURS[change.sign], bold=True)
        click.echo("".join(f"{line}\n" for line in change.lines))
    signs = [change.sign for change in found]
    counts = zip(map(signs.count, "+~-"), ("added", "changed", "removed"), strict=True)
    click.echo(", ".join(f"{n} {word}" for n, word in counts if n) or "Nothing changes.")
