"""How commands write files: never over an input, and never silently over someone's work.

`write_outputs` is for what a command can make again, such as a print or a report. `write_new` is
for what people go on to edit, such as a game or a workbook. Both write all their files or none.
"""

import filecmp
import os
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from hashlib import file_digest, sha256
from pathlib import Path

import click

from cardwright.runtime.errors import CardwrightError, Diagnostic, Place, problem
from cardwright.runtime.files.text import files_read
from cardwright.runtime.files.writing import (
    Contents,
    as_bytes,
    blaming,
    duplicate,
    remove_quietly,
    unused_name,
    write_file,
    write_files,
)

BACKUPS = "cardwright-backups"  # a folder, so that a script's `cards-*.png` matches no backup
MOST_RECEIPTS = 50_000


def write_outputs(contents: Contents, make_folders: bool = False) -> None:
    """Replaces our own untouched outputs. Any other file in the way is kept, with a warning."""
    require_unread(contents)
    digests = {path: sha256(as_bytes(content)).hexdigest() for path, content in contents.items()}
    receipts = _receipts()
    ours = {*receipts, *digests.values()}
    with ExitStack() as undoing:
        for path in contents if make_folders else ():
            _make_folder(path.parent, undoing)
        kept = {path: _keep(path, undoing) for path in contents if _may_be_work(path, ours)}
        write_files(contents)
        undoing.pop_all()
    _add_receipts(receipts, digests.values())
    if kept:
        click.echo(f"{_kept_warning(kept)}\n", err=True)


def write_new(contents: Contents, force: bool = False, make_folders: bool = False) -> None:
    """Refuses a file that exists, unless the user has said `--force`."""
    require_unread(contents)
    with ExitStack() as undoing:
        for path in contents:
            require_new(path, force)
            if make_folders:
                _make_folder(path.parent, undoing)
        write_files(contents)
        undoing.pop_all()


def back_up(path: Path) -> Path:
    """Keeps a file that is about to be replaced, and says where. Once is enough for equal ones."""
    with suppress(OSError):
        for backup in (path.parent / BACKUPS).iterdir():
            if filecmp.cmp(path, backup, shallow=False):
                return backup
    with ExitStack() as undoing:
        backup = _keep(path, undoing)
        undoing.pop_all()
    return backup


def require_new(path: Path, force: bool) -> None:
    if os.path.lexists(path) and not force:
        hint = "Choose another name, or add --force to overwrite it."
        raise problem("file-exists", f"`{path}` exists already.", Place(str(path)), hint)


def require_unread(paths: Iterable[Path]) -> None:
    """Refuses what this command has read, under any of its names. Ask before a long run too."""
    inputs = {_identity(path): path for path in files_read if os.path.isfile(path)}
    for path in filter(os.path.isfile, paths):
        if read := inputs.get(_identity(path)):
            alias = "" if read == Path(os.path.abspath(path)) else f", as `{read}`"
            message = f"This command reads `{path}`{alias}, so it will not write over it."
            hint = "Choose another name, or another folder, for the output."
            raise problem("output-is-input", message, Place(str(path)), hint)


def _identity(path: Path) -> object:
    """The same for links to a file, and for its name in any case. Some shares number no files."""
    status = path.stat()
    return (status.st_dev, status.st_ino or os.path.realpath(path).casefold())


def _may_be_work(path: Path, ours: set[str]) -> bool:
    if not os.path.isfile(path) or not os.path.getsize(path):
        return False
    try:
        with path.open("rb") as file:
            return file_digest(file, "sha256").hexdigest() not in ours
    except OSError:
        return True


def _keep(path: Path, undoing: ExitStack) -> Path:
    _make_folder(path.parent / BACKUPS, undoing)
    backup = unused_name(path.parent / BACKUPS / path.name)
    with blaming(backup):
        undoing.callback(remove_quietly, backup)
        duplicate(path, backup)
    return backup


def _make_folder(folder: Path, undoing: ExitStack) -> None:
    for each in [*reversed(folder.parents), folder]:
        if not os.path.isdir(each):
            with blaming(each):
                each.mkdir(exist_ok=True)
            undoing.callback(_remove_if_empty, each)


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def _kept_warning(kept: dict[Path, Path]) -> Diagnostic:
    (path, backup), *others = kept.items()
    message = f"`{path}` may have held someone's work, so the old file is now `{backup}`."
    if others:
        message = (
            f"`{path}` and {len(others)} more may have held someone's work, "
            f"so the old files are now in `{backup.parent}`."
        )
    return Diagnostic("file-kept", message, None, "Delete what you don't need.", "warning")


def state_folder() -> Path:
    """For what Cardwright notes of its own and, unlike its cache, cannot make again."""
    if chosen := os.environ.get("CARDWRIGHT_CACHE"):
        return Path(chosen)
    from platformdirs import user_state_path

    return user_state_path("cardwright")


def _receipts_file() -> Path:
    """A line with the digest of each output. Losing it costs only a needless backup."""
    return state_folder() / "outputs-1"


def _receipts() -> list[str]:
    try:
        return _receipts_file().read_text("ascii", errors="replace").split()
    except OSError:
        return []


def _add_receipts(receipts: list[str], digests: Iterable[str]) -> None:
    path, new = _receipts_file(), sorted(set(digests) - set(receipts))
    with suppress(OSError, CardwrightError):
        path.parent.mkdir(parents=True, exist_ok=True)
        if len(receipts) > MOST_RECEIPTS:
            write_file(path, "\n".join(receipts[-MOST_RECEIPTS // 2 :]))
        with path.open("a", encoding="ascii") as file:  # appended, as commands may run at once
            file.write("".join(f"\n{digest}" for digest in new))
