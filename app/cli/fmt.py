"""`cardwright fmt`."""

from pathlib import Path

import click

from cardwright.cli.paths import FILE
from cardwright.runtime.errors import CardwrightError, Place, printable, problem
from cardwright.runtime.files.text import decode, read_bytes
from cardwright.runtime.files.writing import write_file


@click.command("fmt")
@click.argument(
    "paths",
    metavar="FILE...",
    nargs=-1,
    required=True,
    type=FILE,
)
@click.option("--check", is_flag=True, help="Change nothing; list the files that would change.")
def command(paths: tuple[Path, ...], check: bool) -> None:
    """Format .cards files, or all of those in a folder."""
    failed = False
    for path in [file for given in paths for file in _files(given)]:
        try:
            if _reformat(path, check):
                click.echo(printable(f"{'Would format' if check else 'Formatted'} {path}"))
                failed |= check
        except CardwrightError as error:
            click.echo(f"{error}\n", err=True)
            failed = True
    raise SystemExit(1 if failed else 0)


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    # A link could lead out of the folder, and a hidden file is an editor's or the system's.
    found = [
        each
        for each in sorted(path.rglob("*.cards"))
        if each.is_file()
        and not each.is_symlink()
        and not any(part.startswith(".") for part in each.relative_to(path).parts)
    ]
    if not found:
        message = f"`{path}` holds no `.cards` file."
        raise problem("missing-file", message, Place(str(path)), "Name a game's folder.")
    return found


def _reformat(path: Path, check: bool) -> bool:
    from cardwright.compiler.formatting import format_text
    from cardwright.compiler.formatting.saved import saved_like

    old = read_bytes(path)
    if path.suffix.lower() != ".cards":
        message = f"`{path}` is not a `.cards` file."
        raise problem("wrong-file", message, Place(str(path)), "Only those can be formatted.")
    new = saved_like(old, format_text(decode(old, str(path)), str(path)))
    if new != old and not check:
        write_file(path, new)
    return new != old
