"""A cold `cardwright check` of 120 cards and of 1,200: a new process with an empty cache.

The large game is Friesematenten with each card written out ten times under other names. The peer
is `cardwright --version`, which is Python's and Click's own start. A first run writes Python's
bytecode, as an install would.
"""

import os
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from cardwright.compiler.excerpts import excerpts
from cardwright.gathering import bundled_games, gather

GAME = "friesematenten"
TIMES = 10
RUNS = 7


def write_large_game(folder: Path) -> None:
    shutil.copytree(bundled_games()[GAME], folder)
    cards = [each for each in excerpts(gather(GAME)) if each.subject[0] == "card"]
    with (folder / f"{GAME}.cards").open("a", encoding="utf-8") as file:
        for copy in range(2, TIMES + 1):
            for card in cards:
                id = card.subject[1]
                text = card.text.replace(f' {id} "', f' {id}_{copy} "No. {copy} ', 1)
                file.write(f"\n{text}\n")


def seconds(arguments: list[str], expected: str, bytecode: str) -> tuple[float, float]:
    """Of the processor, and of the clock."""
    with tempfile.TemporaryDirectory() as cache:
        settings = {
            "CARDWRIGHT_CACHE": cache,
            "PYTHONPYCACHEPREFIX": bytecode,
            "PYTHONDONTWRITEBYTECODE": "",
        }
        before, start = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
        done = subprocess.run(
            [sys.executable, "-m", "cardwright", *arguments],
            env={**os.environ, **settings},
            capture_output=True,
            text=True,
        )
        after, end = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    if expected not in done.stdout:
        raise SystemExit(done.stdout + done.stderr)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, end - start


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        large = Path(folder, "large")
        write_large_game(large)
        cases = {
            "start alone": (["--version"], "version"),
            "120 cards": (["check", GAME], "120 cards, no problems"),
            "1,200 cards": (["check", str(large)], "1200 cards, no problems"),
        }
        seconds(*cases["120 cards"], folder)
        runs = [{name: seconds(*case, folder) for name, case in cases.items()} for _ in range(RUNS)]
    cpu = {name: statistics.median(run[name][0] for run in runs) for name in cases}
    print(f"{f'median of {RUNS}':<14}{'CPU':>8}{'clock':>9}{'x start':>9}")
    for name in cases:
        clock = statistics.median(run[name][1] for run in runs)
        print(f"{name:<14}{cpu[name]:>6.2f} s{clock:>7.2f} s{cpu[name] / cpu['start alone']:>9.1f}")
    print(f"1,200 cards take {cpu['1,200 cards'] / cpu['120 cards']:.1f} times the CPU of 120.")


if __name__ == "__main__":
    main()
