"""What commands write: data to standard output, everything else to standard error."""

import json
import shutil
import textwrap
from typing import Any

import click

INTERRUPTED = 130  # the exit status that shells expect after Ctrl-C
json_flag = click.option("--json", "as_json", is_flag=True, help="Write one JSON document.")


def echo_json(document: Any) -> None:
    click.echo(json.dumps(document, indent=2))


def wrapped(text: str, indent: int) -> str:
    width = min(shutil.get_terminal_size().columns, 100)
    margin = " " * indent
    return textwrap.fill(
        text, max(width, indent + 20), initial_indent=margin, subsequent_indent=margin
    )
