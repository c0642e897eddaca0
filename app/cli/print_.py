"""`cardwright print`."""

import re
from pathlib import Path

import click

from cardwright.cli.request import Request, loads_game
from cardwright.runtime.files.text import write_file


@click.command("print")
@loads_game()
@click.option("--what", type=click.Choice(["list"]), required=True)
@click.option("-o", "--output", type=click.Path(path_type=Path), required=True, metavar="FILE")
def command(request: Request, what: str, output: Path) -> None:
    """Print a list of the cards, as HTML or Markdown."""
    from jinja2 import PackageLoader
    from jinja2.sandbox import ImmutableSandboxedEnvironment

    if output.suffix not in (".html", ".md"):
        raise click.BadParameter("end the file's name in .html or .md.", param_hint="-o")
    game, options = request.load()
    markdown = output.suffix == ".md"
    templates = ImmutableSandboxedEnvironment(
        loader=PackageLoader("cardwright.compiler.printing"),
        autoescape=not markdown,
        trim_blocks=True,
        finalize=(lambda text: re.sub(r"[\\`*_\[\]<>|&#]", r"\\\g<0>", text)) if markdown else None,
    )
    template = templates.get_template(what + output.suffix)
    write_file(output, template.render(game=game, cards=game.cards(options)))
