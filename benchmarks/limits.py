"""How soon too much is refused, and how the cost grows below the limits.

Usage: python benchmarks/limits.py

Each figure is the CPU time and peak memory of a new process with an empty cache, which loads a
game and plays it to the end, always taking the first legal action.
"""

import os
import resource
import sys
import time
from collections.abc import Callable
from importlib import import_module
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

import cardwright

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
oversized = import_module("reference.oversized")

Files = dict[str, str]


def cards(count: int) -> Files:
    card = 'gem gTHIS "G" { score 1 per 10 cash, when main ends { raise cash by 1 } }'
    files: Files = oversized.game(oversized.chain(card, count), "move gems in box to hand")
    return files


def tiles(count: int) -> Files:
    faces = oversized.chain(f"- {{id: tTHIS, {oversized.TILE}}}", count)
    main = """move tiles in box to deck, found top of deck
        repeat until no deck { choose placements of top of deck as way { lay way } }"""
    lines = 'map land { tiles "tiles.yaml", terrain grass }\nzone deck { holds tiles }'
    return {**oversized.game(lines, main, "result { score areas }\n"), "tiles.yaml": faces}


def decisions(count: int) -> Files:
    files: Files = oversized.game(main=f"repeat {count} {{ choose 1..9 as n, raise cash by n }}")
    return files


GROWING: list[tuple[Callable[[int], Files], list[int]]] = [
    (cards, [100, 1_000, 10_000]),
    (tiles, [50, 500, 5_000]),
    (decisions, [1_000, 10_000, 100_000]),
]


def attempt(folder: str) -> tuple[str, float, int]:
    os.environ["CARDWRIGHT_CACHE"] = os.path.join(folder, "cache")
    cardwright.load(Path(folder, "warm-up"))  # imports the compiler and builds the parser
    started, outcome = time.process_time(), "played"
    try:
        oversized.play_out(cardwright.load(Path(folder, "game.cards")))
    except cardwright.CardwrightError as error:
        outcome = error.diagnostics[0].code
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    per_megabyte = 1 << (20 if sys.platform == "darwin" else 10)
    return outcome, time.process_time() - started, peak // per_megabyte


def measure(title: str, files: Files) -> None:
    with TemporaryDirectory() as folder, get_context("spawn").Pool(1) as pool:
        Path(folder, "warm-up").mkdir()
        for name, text in {**files, "warm-up/game.cards": oversized.game()["game.cards"]}.items():
            Path(folder, name).write_text(text, encoding="utf-8")
        outcome, seconds, megabytes = pool.apply(attempt, (folder,))
    print(f"{title:<28}{outcome:<20}{seconds:7.2f} s{megabytes:6} MB", flush=True)


if __name__ == "__main__":
    for title, (_, make) in oversized.OVERSIZED.items():
        measure(title, make())
    for make, sizes in GROWING:
        for size in sizes:
            measure(f"{size:,} {make.__name__}", make(size))
