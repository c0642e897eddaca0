"""How often `mcts` beats `greedy` in two-player games, and how long it thinks.

    python benchmarks/bot_strength.py frontier --deals 50

Each deal is played twice, with the seats swapped, so that neither bot has the better cards.
"""

import argparse
import sys
from statistics import fmean, stdev
from time import process_time

import cardwright
from cardwright.balance.intervals import Estimator, student
from cardwright.runtime.bots import chance_for, make_bot


def play(
    game: cardwright.Game, seed: int, kinds: list[str], seat: int, thoughts: list[float]
) -> tuple[float, int]:
    """The seat's share of the win and its lead. Its times for real choices go in `thoughts`."""
    state, bots = game.start(2, seed), [make_bot(kind, typed=True) for kind in kinds]
    while not state.is_over:
        actor, start = state.actor, process_time()
        action = bots[actor].choose(state.view(actor), chance_for(seed, len(state.history)))
        if actor == seat and len(state.legal_actions()) > 1:
            thoughts.append(process_time() - start)
        state.apply(action)
    scores, winners = state.scores(), state.winners()
    return (seat in winners) / len(winners), scores[seat] - scores[1 - seat]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--bot", default="mcts")
    parser.add_argument("--rival", default="greedy")
    parser.add_argument("--deals", type=int, default=50)
    parser.add_argument("--first-seed", type=int, default=1)
    given = parser.parse_args()
    game, estimator = cardwright.load(given.game), Estimator(1)
    wins, leads, thoughts = 0.0, [], list[float]()
    for seed in range(given.first_seed, given.first_seed + given.deals):
        first = play(game, seed, [given.bot, given.rival], 0, thoughts)
        second = play(game, seed, [given.rival, given.bot], 1, thoughts)
        wins += first[0] + second[0]
        leads.append((first[1] + second[1]) / 2)
        print(f"seed {seed}: leads of {first[1]:+} and {second[1]:+}", file=sys.stderr)
    games = 2 * given.deals
    low, high = estimator.share(wins, games).interval or (0, 1)
    print(f"{given.bot} against {given.rival} in {game.id}, with 95% intervals")
    print(f"  wins {wins:g} of {games}: {wins / games:.0%} ({low:.0%} to {high:.0%})")
    if len(leads) > 1:
        reach = student(estimator.z, len(leads) - 1) * stdev(leads) / len(leads) ** 0.5
        print(f"  lead in points: {fmean(leads):+.1f} ± {reach:.1f}")
    print(f"  CPU seconds a move: {fmean(thoughts):.2f} on average, {max(thoughts):.2f} at most")


if __name__ == "__main__":
    main()
