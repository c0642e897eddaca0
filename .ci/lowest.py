"""Installs the lowest versions that pyproject.toml allows, in build/lowest, and uses them.

It runs the README's commands and program, then the tests that reach each library. Arguments name
other tests to run in their place.
"""

import os
import re
import shlex
import subprocess
import sys
import tempfile
import tomllib
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
HOME = ROOT / "build" / "lowest"
PYTHON = HOME / "bin" / "python"
TEST_TOOLS = ["hypothesis", "playwright", "psutil", "pypdfium2", "pytest-lsp", "pytest-xdist"]
TESTS = [
    "tests/released",
    "tests/app/lsp",
    "tests/app/preview/test_preview.py",
    "tests/runtime/simulation/test_cluster.py",
]


def lowest_versions() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = project["optional-dependencies"]
    wanted = [*project["dependencies"]]
    wanted += [each for name in extras if name != "dev" for each in extras[name]]
    if unbounded := [each for each in wanted if not re.match("[^;]*[>=~]=", each)]:
        sys.exit(f"pyproject.toml gives no lowest version of {', '.join(unbounded)}.")
    return [re.sub("^([^;]*?)[>~]=", r"\1==", each) for each in wanted]


def run(*words: str | Path, folder: str | Path = ROOT, typed: str = "", quiet: bool = True) -> None:
    print(shlex.join(map(str, words)), flush=True)
    output = subprocess.DEVNULL if quiet else None
    if subprocess.run(words, cwd=folder, input=typed, text=True, stdout=output).returncode:
        sys.exit("That failed with the lowest versions. Raise the bound that is too low.")


def install(pins: list[str]) -> None:
    stamp, settings = HOME / "installed", (ROOT / "pyproject.toml").read_text("utf-8")
    if not stamp.exists() or stamp.read_text("utf-8") != settings:
        venv.create(HOME, clear=True, with_pip=True, symlinks=True)
        run(PYTHON, "-m", "pip", "install", "--quiet", "--editable", ".", *pins, *TEST_TOOLS)
        stamp.write_text(settings, "utf-8")


def follow_readme(folder: str) -> None:
    readme = (ROOT / "README.md").read_text("utf-8")
    commands = re.findall(r"(?m)^\$ cardwright (.+)", readme)
    programs = re.findall(r"(?ms)^```python\n(import .*?)^```", readme)
    if not commands or not programs:
        sys.exit("The README no longer has the commands and the program that this runs.")
    for line in commands:
        words = shlex.split(line, comments=True)
        if words[0] not in ("serve", "preview"):  # these run until they are stopped
            run(HOME / "bin" / "cardwright", *words, folder=folder, typed="1\n" * 200)
    for program in programs:
        run(PYTHON, "-", folder=folder, typed=program)


if __name__ == "__main__":
    install(lowest_versions())
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["CARDWRIGHT_CACHE"] = os.path.join(scratch, "cache")
        follow_readme(scratch)
    run(PYTHON, "-m", "pytest", "-q", "-n", "auto", *(sys.argv[1:] or TESTS), quiet=False)
