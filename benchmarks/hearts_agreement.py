"""Plays OpenSpiel's random games of Hearts again in ours, and compares every step.

Usage: python benchmarks/hearts_agreement.py [DEALS]
"""

import json
import subprocess
import sys
from typing import Any

from speed import HERE, peers_python

import cardwright
from cardwright.runtime.zones import move

SUITS = ("club", "diamond", "heart", "spade")
RANKS = "two three four five six seven eight nine ten jack queen king ace"
CARDS = [f"{suit}_{rank}" for rank in RANKS.split() for suit in SUITS]  # by OpenSpiel's numbers
PASSES = ("none", "left", "across", "right")


def dealt(game: cardwright.Game, theirs: dict[str, Any]) -> cardwright.State:
    """A game whose shuffle happens to give their deal."""
    passing = {"passing": PASSES[theirs["pass"]]}
    state = game.table(4, passing)
    hands = next(zone.slot for zone in game.definition.zones if zone.name == "hand")
    for at, card in enumerate(theirs["deal"]):
        move(state, game.pieces_by_key[CARDS[card]], hands + at % 4)
    state.begin(0, log=False)  # the box is empty, so nothing more is dealt
    return state


def disagreement(game: cardwright.Game, theirs: dict[str, Any]) -> str:
    state = dealt(game, theirs)
    for number, (seat, legal, played) in enumerate(theirs["steps"]):
        ours = sorted(action.key for action in state.legal_actions())
        if (state.actor, ours) != (seat, sorted(CARDS[card] for card in legal)):
            return f"step {number}: seat {state.actor} has {ours}"
        state.apply(CARDS[played])
    agrees = state.is_over and state.scores() == theirs["points"]
    return "" if agrees else f"points {state.scores()}, not {theirs['points']}"


def main(deals: str = "1000") -> int:
    command = [peers_python(), str(HERE / "speed_peers.py"), "hearts-games", deals]
    lines = subprocess.run(command, capture_output=True, check=True).stdout.splitlines()
    games = list(map(json.loads, lines))
    hearts = cardwright.load(HERE.parent / "examples" / "hearts")
    faults = [fault for theirs in games if (fault := disagreement(hearts, theirs))]
    moons = sum(sum(theirs["points"]) == 78 for theirs in games)
    print(*faults[:10], sep="\n", end="\n" * bool(faults))
    print(f"{len(games) - len(faults)} of {len(games)} deals agree; {moons} shoot the moon.")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
