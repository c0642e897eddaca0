"""Prints a digest of each game's generated Python, and of some seeded games.

It needs no pytest, so any Python can run it: PYTHONPATH=tests python -m conformance.playthroughs
"""

import json
from hashlib import sha256

from conformance.games import files_starting, tables

import cardwright
from cardwright.runtime.chance import Chance, pick


def digest(value):
    return sha256(json.dumps(value).encode()).hexdigest()[:16]


def playthrough(game, players, options, seed):
    state, chance = game.start(players, seed, options, log=True), Chance(seed)
    while not state.is_over:
        state.apply(pick(chance, state.legal_actions()))
    return state


def digests(game):
    states = [playthrough(game, *table, seed) for seed, table in enumerate(tables(game))]
    return {
        "python": digest(game.python),
        "play": digest([([a.key for a in state.history], state.scores()) for state in states]),
        "views": digest([state.view(0).to_dict() for state in states]),
    }


if __name__ == "__main__":
    games = map(cardwright.load, files_starting("game"))
    print(json.dumps({game.id: digests(game) for game in games}, indent=2))
