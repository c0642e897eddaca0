"""What the commands that take a file's name share."""

from pathlib import Path

import click

# Unchecked, since whoever reads the file says better than click does why it cannot be read.
FILE = click.Path(path_type=Path, readable=False)
SEPARATORS = {".csv": ",", ".tsv": "\t"}  # by a sheet's ending
