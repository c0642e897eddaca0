"""How much faster `simulate` is on several cores than on one. Run it on a quiet machine.

    python benchmarks/scaling.py

It times the whole command, start-up included, and checks that the output is the same.
"""

import argparse
import subprocess
import sys
from statistics import median
from time import perf_counter

GAMES = {"native": 20_000, "python": 1000}


def simulate(game: str, games: int, jobs: int, engine: str) -> tuple[float, bytes]:
    words = ["simulate", game, "-n", str(games), "--jobs", str(jobs), "--seed", "1", "--json"]
    words += ["--engine", engine, "--players", "greedy,greedy"]
    start = perf_counter()
    output = subprocess.check_output([sys.executable, "-m", "cardwright", *words])
    return perf_counter() - start, output


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", default="friesematenten")
    parser.add_argument("--engine", choices=GAMES, default="native")
    parser.add_argument("--games", type=int)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--rounds", type=int, default=3)
    given = parser.parse_args()
    given.games = given.games or GAMES[given.engine]
    simulate(given.game, 1, 1, given.engine)  # fills the cache of compiled games
    ratios = []
    for _ in range(given.rounds):
        alone, expected = simulate(given.game, given.games, 1, given.engine)
        shared, output = simulate(given.game, given.games, given.jobs, given.engine)
        if output != expected:
            sys.exit("The reports differ.")
        ratios.append(alone / shared)
        print(f"1 job {alone:.1f} s, {given.jobs} jobs {shared:.1f} s: {ratios[-1]:.2f} times")
    print(f"median {median(ratios):.2f} times, for {given.games:,} greedy games of {given.game}")


if __name__ == "__main__":
    main()
