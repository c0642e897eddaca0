"""From a game's C to a loaded library. The kernel is compiled once, and linked with each game."""

import ctypes
import os
import platform
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from functools import cache
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from cardwright.runtime.native.program import NoCompiler, NotNative
from cardwright.runtime.shelf import KEY_LENGTH, Shelf

KERNEL = Path(__file__).with_name("kernel")
LIBRARIES = Shelf("native", 60)
KERNELS = Shelf("kernels", 10)
# Floats must round as Python's do, so no multiplication is fused with an addition.
FLAGS = ("-std=c11", "-O2", "-g0", "-fPIC", "-fvisibility=hidden", "-ffp-contract=off")
LONGEST_BUILD = 600  # seconds

Command = Sequence[str]


def compilers() -> Iterator[Command]:
    """Those that are installed, the best first. `CARDWRIGHT_CC` names one, perhaps with flags."""
    try:
        chosen = shlex.split(os.environ.get("CARDWRIGHT_CC", ""), posix=os.name == "posix")
    except ValueError:
        raise NotNative("CARDWRIGHT_CC has a quote that is never closed") from None
    if chosen:
        if found := shutil.which(chosen[0]):
            yield [os.path.abspath(found), *chosen[1:]]
        return
    if found := next(filter(None, map(shutil.which, ("cc", "gcc", "clang"))), None):
        yield [found]
    if find_spec("ziglang"):
        yield [sys.executable, "-m", "ziglang", "cc"]


def is_cached(source: str) -> bool:
    return LIBRARIES.fetch(_key(source)) is not None


def has_kernel() -> bool:
    return any(KERNELS.fetch(_key(*compiler)) for compiler in compilers())


def library_of(source: str) -> ctypes.CDLL:
    """It is loaded from a copy of its own, which nothing can change or remove meanwhile."""
    key = _key(source)
    try:
        with TemporaryDirectory(prefix="cardwright-", ignore_cleanup_errors=True) as name:
            if (built := LIBRARIES.fetch(key)) is None:
                LIBRARIES.store(key, built := _built(source, Path(name)))
            (path := Path(name, f"{key}.so")).write_bytes(built)
            return ctypes.CDLL(str(path))
    except OSError as error:
        raise NotNative(f"its library could not be made ({error})") from None


def kernel_source() -> str:
    """As one unit, so that the compiler can inline across its files."""
    names = sorted(path.relative_to(KERNEL).as_posix() for path in KERNEL.rglob("*.c"))
    return "".join(f'#include "{name}"\n' for name in names)


def _built(source: str, folder: Path) -> bytes:
    failure: NotNative = NoCompiler("there is no C compiler")
    for compiler in compilers():
        try:
            return _built_by(compiler, source, folder)
        except NotNative as error:
            failure = error
    raise failure


def _built_by(compiler: Command, source: str, folder: Path) -> bytes:
    # Flags that come with the compiler's name go last, where they win.
    count = next((at for at, word in enumerate(compiler) if word[:2] in ("-O", "-f", "-g")), None)
    command = [*compiler[:count], *FLAGS, *(compiler[count:] if count else ()), f"-I{KERNEL}"]
    kernel, key = folder / "kernel.o", _key(*compiler)
    if stored := KERNELS.fetch(key):
        kernel.write_bytes(stored)
    else:
        (folder / "kernel.c").write_text(kernel_source(), "ascii")
        _run([*command, "-c", "kernel.c", "-o", kernel.name], folder)
        KERNELS.store(key, kernel.read_bytes())
    (folder / "game.c").write_text(source, "ascii")
    _run([*command, "-shared", "game.c", kernel.name, "-lm", "-o", "game.so"], folder)
    return (folder / "game.so").read_bytes()


def _run(command: Command, folder: Path) -> None:
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=LONGEST_BUILD,
        )
    except subprocess.TimeoutExpired:
        raise NotNative("the C compiler took too long") from None
    if done.returncode:
        lines = done.stderr.decode(errors="replace").splitlines() or [f"status {done.returncode}"]
        cause = next((line for line in lines if "error" in line), lines[-1])
        raise NotNative(f"the C compiler failed ({cause.strip()[:300]})")


def _key(*parts: str) -> str:
    machine = sys.platform, platform.machine(), os.environ.get("CARDWRIGHT_CC"), FLAGS
    return sha256(repr((_kernel_digest(), machine, parts)).encode()).hexdigest()[:KEY_LENGTH]


@cache
def _kernel_digest() -> bytes:
    return sha256(b"".join(path.read_bytes() for path in sorted(KERNEL.rglob("*.[ch]")))).digest()
