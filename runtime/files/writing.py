"""Writes files whole or not at all.

This replaces whatever is there. Commands write through `cardwright.outputs`, which looks first.
"""

import errno
import itertools
import os
import re
import shutil
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path

from cardwright.runtime.errors import Place, problem
from cardwright.runtime.files.text import reason

Contents = Mapping[Path, str | bytes]

DRAFT_NAME = re.compile(r"\.(.+)\.[0-9a-f]{8}\.cardwright-tmp", re.DOTALL)
NAME_IN_DRAFT = 50  # letters, so that the draft's name is never too long
ABANDONED_AFTER = 3600  # seconds; a younger draft may be another running command's


def write_file(path: Path, content: str | bytes) -> None:
    write_files({path: content})


def rewrite_file(path: Path, target: Path, data: bytes) -> None:
    """The short way for a plain file that has been written before. `target` is its real path."""
    draft = _beside(target)
    with blaming(path):
        _require_leave(target)
        try:
            _write_draft(draft, data, target)
            os.replace(draft, target)
        except BaseException:
            remove_quietly(draft)
            raise


def write_files(contents: Contents) -> None:
    """All or none: each is drafted beside its place, and only then are the drafts renamed."""
    with ExitStack() as tidying:
        moves = []
        for path, content in contents.items():
            with blaming(path):
                if os.path.exists(path) and not (path.is_file() or path.is_dir()):
                    path.write_bytes(as_bytes(content))  # a device or a pipe cannot be replaced
                    continue
                target = _writable(path)
                draft, old = _draft_name(target, tidying), None
                if len(contents) > 1 and target.exists():
                    duplicate(target, old := _draft_name(target, tidying))
                moves.append((path, draft, target, old))
                _write_draft(draft, as_bytes(content), target)
        with ExitStack() as undoing:
            for path, draft, target, old in moves:
                with blaming(path):
                    os.replace(draft, target)
                if len(moves) > 1:
                    undoing.callback(_put_back, old, target)
            undoing.pop_all()


def as_bytes(content: str | bytes) -> bytes:
    return content.encode() if isinstance(content, str) else content


def duplicate(path: Path, twin: Path) -> None:
    """For a file that is about to be replaced: a second name if the disk allows, else a copy."""
    try:
        os.link(os.path.realpath(path), twin)
    except FileExistsError:
        raise
    except OSError:
        shutil.copy2(path, twin)


def unused_name(path: Path) -> Path:
    """The path itself if it is free, or else `cards-2.csv`, `cards-3.csv` and so on."""
    stem, dot, ending = path.name.partition(".")
    numbered = (path.with_name(f"{stem}-{number}{dot}{ending}") for number in itertools.count(2))
    return next(each for each in itertools.chain([path], numbered) if not os.path.lexists(each))


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Turns the system's refusal into an error that names this file."""
    try:
        yield
    except BrokenPipeError:
        raise
    except (OSError, ValueError) as error:
        hint = "Check that its folder exists, has room and may be written to."
        message = f"`{path}` cannot be written: {reason(error)}."
        raise problem("unwritable-file", message, Place(str(path)), hint) from None


def remove_drafts(path: Path) -> None:
    """Those of this file, which a killed writer left. Nobody else may be writing it now."""
    target = Path(os.path.realpath(path))
    for draft, name in _drafts(target.parent):
        if name == target.name[:NAME_IN_DRAFT]:
            remove_quietly(draft)


def remove_quietly(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def _writable(path: Path) -> Path:
    if path.is_dir():
        raise IsADirectoryError(errno.EISDIR, "it is a folder")
    if path.is_file():
        _require_leave(path)
    target = Path(os.path.realpath(path))
    _sweep(target.parent)
    return target


def _require_leave(path: Path) -> None:
    if not os.access(path, os.W_OK):
        raise PermissionError("it is read-only")


def _draft_name(target: Path, tidying: ExitStack) -> Path:
    tidying.callback(remove_quietly, draft := _beside(target))
    return draft


def _beside(target: Path) -> Path:
    return target.with_name(f".{target.name[:NAME_IN_DRAFT]}.{os.urandom(4).hex()}.cardwright-tmp")


def _write_draft(draft: Path, data: bytes, target: Path) -> None:
    try:
        _write_then_name(draft, data, target)
    except (OSError, AttributeError):  # other systems, and some disks, need the name first
        with draft.open("xb") as file:
            _fill(file.fileno(), data, target)


def _write_then_name(draft: Path, data: bytes, target: Path) -> None:
    """Linux drops a file without a name when its writer is killed."""
    handle = os.open(os.path.dirname(draft), os.O_TMPFILE | os.O_WRONLY, 0o666)
    try:
        _fill(handle, data, target)
        # Python follows the link only if it is given a folder's handle, which this path ignores.
        os.link(f"/proc/self/fd/{handle}", draft, src_dir_fd=handle)
    finally:
        os.close(handle)


def _fill(handle: int, data: bytes, target: Path) -> None:
    with suppress(OSError, AttributeError):  # Windows has no such modes
        os.fchmod(handle, os.stat(target).st_mode)
    rest = memoryview(data)
    while rest:
        rest = rest[os.write(handle, rest) :]
    os.fsync(handle)


def _put_back(old: Path | None, target: Path) -> None:
    with suppress(OSError):
        if old:
            os.replace(old, target)
        else:
            target.unlink()


@cache
def _sweep(folder: Path) -> None:
    """Removes the drafts that a killed command left. Once a run is enough."""
    for draft, _ in _drafts(folder):
        with suppress(OSError):
            if time.time() - draft.lstat().st_ctime > ABANDONED_AFTER:
                draft.unlink()


def _drafts(folder: Path) -> list[tuple[Path, str]]:
    """Each with the name of the file that it is a draft of."""
    try:
        names = map(DRAFT_NAME.fullmatch, os.listdir(folder))
    except OSError:
        return []
    return [(folder / found[0], found[1]) for found in names if found]
