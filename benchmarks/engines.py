"""Plays random games in the native engine and in Python, and compares them after each decision.

    python benchmarks/engines.py installed 100000 --only hearts euchre
    python benchmarks/engines.py generated 1000 --first 500 --sanitize --bots mcts:16,greedy

`installed` takes a number of games, shared among the installed games and the expansions.
`generated` takes a number of programs, each of which plays several games.
With `--bots`, those bots play as many games again, and all that a report adds up is compared.
Then in as many more, each of them is asked for its move in both engines.
`planner` and `mcts` first learn a game that has no valuation, which can take minutes.

A game has `failed` if its rules had an error in both engines. The C `gave up` if it left a sound
game to Python: the result is still right, but nothing was compared, so that should be rare.
"""

import argparse
import os
import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

import cardwright
from cardwright.gathering import bundled_games
from cardwright.runtime import limits

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
compare = import_module("native.comparing").compare
compare_bots = import_module("native.tallies").compare_bots
moves = import_module("native.moves")

GAMES = 4  # of a generated program, at each of its two tables
STEPS = 3_000  # so that a program that never ends is soon stopped
MOST_DECISIONS = {"installed": limits.DECISIONS, "generated": 1_000}  # compared in each game
SANITIZING = "gcc -O0 -g -Wall -Wextra -Werror -fsanitize=address,undefined -fno-sanitize-recover"

Trial = tuple[str, cardwright.Game, dict[str, Any]]


def installed(games: int, first: int, only: list[str] | None) -> Iterator[Trial]:
    loaded = {name: cardwright.load(name) for name in only or bundled_games()}
    for name, folder in import_module("native.tallies").EXPANSIONS.items():
        if name in loaded:
            loaded[folder] = import_module("native.tallies").expanded(name)
    for name, game in loaded.items():
        tables = import_module("conformance.games").tables(game)
        count = -(-games // len(loaded) // len(tables))
        for at, (players, options) in enumerate(tables):
            seeds = range(first + at * count, first + (at + 1) * count)
            yield name, game, {"players": players, "options": options, "seeds": seeds}


def generated(programs: int, first: int) -> Iterator[Trial]:
    limits.STEPS = STEPS
    for seed in range(first, first + programs):
        game = import_module("fuzz.generator").generated_game(seed)
        for players, log in (game.players[0], False), (game.players[-1], True):
            seeds = range(log * GAMES, (log + 1) * GAMES)
            yield f"program {seed}", game, {"players": players, "seeds": seeds, "log": log}


def under_sanitizers() -> int:
    """AddressSanitizer must be loaded before all else, so this starts again."""
    asking = ["gcc", "-print-file-name=libasan.so"]
    library = subprocess.run(asking, capture_output=True, text=True, check=True).stdout.strip()
    added = {"LD_PRELOAD": library, "ASAN_OPTIONS": "detect_leaks=0", "CARDWRIGHT_CC": SANITIZING}
    words = [word for word in sys.argv if word != "--sanitize"]
    return subprocess.run([sys.executable, *words], env=os.environ | added).returncode


def main() -> int:
    parser = argparse.ArgumentParser(description="Compares the engines.", allow_abbrev=False)
    parser.add_argument("which", choices=["installed", "generated"])
    parser.add_argument("count", type=int)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--only", nargs="+", metavar="GAME", help="just these installed games")
    parser.add_argument("--bots", help="kinds that sit in turn, such as greedy,random; or all")
    parser.add_argument("--every", type=int, default=5, help="ask the bots at every nth choice")
    parser.add_argument("--sanitize", action="store_true", help="under ASan and UBSan, with gcc")
    given = parser.parse_args()
    if given.sanitize:
        return under_sanitizers()
    os.environ.pop("LD_PRELOAD", None)  # or it would slow the compiler
    ways: dict[str, Callable[..., Counter[str]]] = {}
    ways["random games"] = partial(compare, most=MOST_DECISIONS[given.which])
    if given.bots:
        kinds = moves.KINDS if given.bots == "all" else given.bots.split(",")
        ways["bots' games"] = lambda game, log=None, **table: compare_bots(game, kinds, **table)
        ways["bots' moves"] = lambda game, log=None, **table: moves.compare_moves(
            game, kinds, every=given.every, **table
        )
    endings = {way: Counter[str]() for way in ways}
    trials = partial(installed, only=given.only) if given.which == "installed" else generated
    for name, game, table in trials(given.count, given.first):
        for way, comparing in ways.items():
            try:
                endings[way] += (ended := comparing(game, **table))
                if ended["gave up"]:
                    print(f"{name}, {way}, {table}: {ended['gave up']} gave up", flush=True)
            except AssertionError as difference:
                endings[way]["DIFFERED"] += 1
                print(f"{name}, {way}, {table}: {difference}", flush=True)
    for way, counts in endings.items():
        print(f"{way}:", ", ".join(f"{count:,} {what}" for what, count in counts.most_common()))
    return 1 if any(counts["DIFFERED"] for counts in endings.values()) else 0


if __name__ == "__main__":
    sys.exit(main())
