"""Plays many random games, and checks the conformance invariants at every decision.

Usage: python benchmarks/soak.py [GAME] [GAMES]

It goes round the numbers of players and the options. A game that fails is printed with its seed.
"""

import random
import sys
import time
from importlib import import_module
from pathlib import Path
from typing import Any

import cardwright

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
check_invariants = import_module("conformance.invariants").check_invariants
tables = import_module("conformance.games").tables


def play(game: cardwright.Game, players: int, options: dict[str, Any], seed: int) -> int:
    """The number of decisions. The runtime's own limits turn a hang into an error."""
    state, luck = game.start(players, seed, options), random.Random(seed)
    while not state.is_over:
        check_invariants(state)
        state.apply(luck.choice(state.legal_actions()))
    check_invariants(state)
    state.ledger()
    return len(state.history)


def main(name: str = "friesematenten", games: str = "10000") -> int:
    game, started = cardwright.load(name), time.process_time()
    settings, lengths, failures = tables(game), [], 0
    for seed in range(int(games)):
        players, options = settings[seed % len(settings)]
        try:
            lengths.append(play(game, players, options, seed))
        except Exception as error:
            failures += 1
            print(f"seed {seed}, {players} players, {options}: {error!r}", flush=True)
    print(
        f"{game.name}: {int(games):,} games, {failures:,} failed; {sum(lengths):,} decisions, "
        f"at most {max(lengths, default=0):,} in a game; {time.process_time() - started:.0f} s"
    )
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
