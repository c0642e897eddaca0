"""Plays our `mcts` against OpenSpiel's information-set MCTS, at equal iterations.

Usage: python benchmarks/agreement/ismcts.py [GAME …] [-n DEALS] [--iterations N]

It needs `pip install open_spiel`, and the native engine. The sides take alternate seats, and each
deal is played again with the seats swapped. Their bot first tries several settings on other deals,
and keeps its best. Results are OpenSpiel's returns for a seat, so more is better. They vary a
little from run to run, since a seed does not repeat their bot's search.
"""

import argparse
import sys
from importlib import import_module
from importlib.util import find_spec
from itertools import product
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

from adapter import Adapter
from euchre import Euchre
from hearts import Hearts
from leduc_poker import LeducPoker

import cardwright
from cardwright.balance.intervals import student
from cardwright.loading import add_native
from cardwright.runtime.bots import chance_for
from cardwright.runtime.bots.mcts import ITERATIONS, MctsBot
from cardwright.runtime.native.bots import native_move


class Match(NamedTuple):
    adapter: type[Adapter]  # each of their moves must be one step of ours
    deals: int
    explorations: tuple[int, ...]  # about a tenth, a third and all of the range of returns
    seed_step: int = 1


GAMES = {
    # Every fourth seed has no passing. Their bot crashes while passing (OpenSpiel 2.0.2).
    "hearts": Match(Hearts, 200, (3, 9, 26), seed_step=4),
    "euchre": Match(Euchre, 400, (1, 3, 8)),
    "leduc_poker": Match(LeducPoker, 2000, (3, 9, 26)),
}
FINAL_CHOICES = ("MAX_VISIT_COUNT", "MAX_VALUE")
TRIAL_PART = 8  # a setting is tried on one deal for so many that count


class Setting(NamedTuple):
    exploration: int
    final_choice: str

    def __str__(self) -> str:
        return f"uct_c {self.exploration}, {self.final_choice}"


def play(deal: Adapter, our_side: int, iterations: int, setting: Setting) -> tuple[float, float]:
    """The mean return of our seats, and of theirs."""
    spiel, seed = import_module("pyspiel"), 2 * deal.seed + our_side
    rollouts = spiel.RandomRolloutEvaluator(1, seed)
    final = getattr(spiel.ISMCTSFinalPolicyType, setting.final_choice)
    rival = spiel.ISMCTSBot(seed, rollouts, setting.exploration, iterations, -1, final)

    def pick(moves: list[int]) -> int:
        if len(moves) == 1:
            return moves[0]
        if deal.their_seat() % 2 != our_side:
            return int(rival.step(deal.theirs))
        action = native_move(MctsBot(iterations), deal.ours, chance_for(deal.seed, deal.moves))
        return next(move for move in moves if list(deal.steps(move)) == [action.key])

    deal.play(pick=pick)
    returns = deal.theirs.returns()
    return fmean(returns[our_side::2]), fmean(returns[1 - our_side :: 2])


def duel(id: str, seeds: range, iterations: int, setting: Setting) -> dict[str, list[float]]:
    """One figure for each deal, since its two games are not independent."""
    game, adapter = cardwright.load(id), GAMES[id].adapter
    add_native(game)
    results: dict[str, list[float]] = {"ours": [], "theirs": [], "our lead": []}
    for seed in seeds:
        games = [play(adapter(game, seed), side, iterations, setting) for side in (0, 1)]
        ours, theirs = map(fmean, zip(*games, strict=True))
        for figures, figure in zip(results.values(), (ours, theirs, ours - theirs), strict=True):
            figures.append(figure)
    return results


def interval(figures: list[float]) -> str:
    quantile = student(NormalDist().inv_cdf(0.975), len(figures) - 1)
    return f"{fmean(figures):+.2f} ± {quantile * stdev(figures) / len(figures) ** 0.5:.2f}"


def report(id: str, deals: int, iterations: int) -> None:
    seeds = range(0, sys.maxsize, GAMES[id].seed_step)
    trial = seeds[deals:][: deals // TRIAL_PART]
    print(f"{id}, {iterations} iterations, with 95% intervals")
    leads = {}
    for setting in map(Setting._make, product(GAMES[id].explorations, FINAL_CHOICES)):
        leads[setting] = duel(id, trial, iterations, setting)["our lead"]
        print(f"  trial of {len(trial)} deals, {setting}: our lead {interval(leads[setting])}")
    best = min(leads, key=lambda setting: fmean(leads[setting]))
    print(f"  {deals} other deals, {best}:")
    for name, figures in duel(id, seeds[:deals], iterations, best).items():
        print(f"    {name}: {interval(figures)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", metavar="GAME", help=f"of {', '.join(GAMES)}")
    parser.add_argument("-n", type=int, metavar="DEALS")
    parser.add_argument("--iterations", type=int, default=ITERATIONS, metavar="N")
    given = parser.parse_args()
    if unknown := set(given.games) - set(GAMES):
        parser.error(f"{min(unknown)} is not one of {', '.join(GAMES)}")
    if given.n is not None and given.n < 2 * TRIAL_PART:
        parser.error(f"the intervals need at least {2 * TRIAL_PART} deals")
    if given.iterations < 2:
        parser.error("a search needs at least 2 iterations")
    if not find_spec("pyspiel"):
        parser.error("this needs OpenSpiel: pip install open_spiel")
    for id in given.games or GAMES:
        report(id, given.n or GAMES[id].deals, given.iterations)


if __name__ == "__main__":
    main()
