"""How often one bot beats another, natively.

    python benchmarks/bot_strength.py frontier friesematenten --bot planner --rival greedy
    python benchmarks/bot_strength.py frontier friesematenten --released

Each deal is played twice, with the seats swapped, so that neither bot has the better cards.
`--released` plays the first release's files, so that `greedy` has that release's valuation.
"""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time
from zipfile import ZipFile

import cardwright
from cardwright.balance import simulate
from cardwright.balance.intervals import Estimator

RELEASED = Path(__file__).parent.parent / "tests" / "released" / "games.zip"


def released(name: str) -> cardwright.Game:
    with TemporaryDirectory() as folder, ZipFile(RELEASED) as archive:
        archive.extractall(folder)
        return cardwright.load(Path(folder, "cards", name))


def duel(game: cardwright.Game, bot: str, rival: str, deals: int, seed: int) -> str:
    """With more than two players, the bots take every other seat."""
    seatings = [
        [(bot, rival)[(x + side) % 2] for x in range(game.usual_players)] for side in (0, 1)
    ]
    simulate(game, 1, players=seatings[0], engine="native")  # builds it, and learns it
    wins, started = 0.0, process_time()
    for side, players in enumerate(seatings):
        report = simulate(game, deals, players=players, seed=seed, engine="native")
        wins += deals * sum(seat["win_rate"] for seat in report["seats"][side::2])
    games = 2 * deals
    low, high = Estimator(1).share(wins, games).interval or (0, 1)
    each = 1000 * (process_time() - started) / games
    return f"{wins / games:.1%} of {games} ({low:.1%} to {high:.1%}), {each:.0f} CPU ms a game"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+")
    parser.add_argument("--bot", default="planner")
    parser.add_argument("--rival", default="greedy")
    parser.add_argument("--deals", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--released", action="store_true")
    given = parser.parse_args()
    for name in given.games:
        game = released(name) if given.released else cardwright.load(name)
        result = duel(game, given.bot, given.rival, given.deals, given.seed)
        print(f"{name}: {given.bot} beats {given.rival} in {result}", flush=True)


if __name__ == "__main__":
    main()
