"""Whether balance reports tell the truth.

    python benchmarks/balance.py planted alike coverage time

`planted` judges ten planted cards in each of two games. `alike` compares a game with itself.
`coverage` counts the intervals that hold a known value. `time` runs a full `--worth`.
"""

import argparse
import os
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import combinations_with_replacement
from math import comb, prod
from pathlib import Path
from statistics import median
from typing import Any

import cardwright
from cardwright.balance import compare, simulate, sweep, worth
from cardwright.balance.comparison import comparison
from cardwright.balance.studies import make_plan, player_of, survey
from cardwright.runtime.simulation.plan import Edition

PLANTED = Path(__file__).parent / "planted"
SEED_GAMES = ("frontier", "friesematenten")
RANDOM = ["random", "random"]
DECK = Counter(ruby=14, opal=14, relic=1, ticket=1, jade=1)  # of jackpot.cards
FAIR_PRICES = {"cup": 4, "jug": 6, "pot": 5, "pan": 3, "urn": 7, "gem": 12, "tin": 2, "tip": 10}

Settings = dict[str, Any]


def planted(settings: Settings, runs: int) -> None:
    for name in SEED_GAMES:
        game = cardwright.load(PLANTED / f"{name}.cards")
        ids = [c.id for c in game.cards() if c.id.startswith(("strong_", "weak_", "blank_"))]
        rows = [
            row for row in worth(game, only=ids, seed=1, **settings)["cards"] if row["id"] in ids
        ]
        for row in rows:
            price = (
                ""
                if row.get("fair_price") is None
                else "fair at {:.0f} to {:.0f}".format(*row["fair_price_interval"])
            )
            mark = "right" if _is_judged_rightly(row) else "WRONG"
            print(f"  {row['id']:16} {row['worth']:+.1%} {price:20} {row['verdict']!s:12} {mark}")
        print(f"{name}: {sum(map(_is_judged_rightly, rows))} of {len(rows)} judged rightly")


def _is_judged_rightly(row: dict[str, Any]) -> bool:
    sort = row["id"].partition("_")[0]
    if sort != "blank":
        return bool(row["verdict"] == f"too {sort}")
    low, high = row["worth_interval"]
    return bool(low <= 0 <= high and row["verdict"] == "too weak")


def alike(settings: Settings, runs: int) -> None:
    """On the same seeds the two sides play the same games, so other seeds are the real test."""
    for name in SEED_GAMES:
        game, same, apart = cardwright.load(name), 0, 0
        edition, bots = Edition(game, {}), [player_of("random")] * 2
        for seed in range(runs):
            same += bool(
                compare(game, game, 100, players=RANDOM, seed=seed, **settings)["findings"]
            )
            plans = [make_plan([edition], 1000, bots, 2 * seed + side) for side in (0, 1)]
            played = [survey(plan).play(1, None, engine=settings["engine"]) for plan in plans]
            both = replace(plans[0], editions=(edition, edition))
            apart += bool(comparison(both, [run.tallies[0] for run in played]).findings)
        print(
            f"{name}: of {runs} runs, {same} raise a finding on the same seeds, {apart} on others"
        )


def coverage(settings: Settings, runs: int) -> None:
    jackpot, stall = (cardwright.load(PLANTED / f"{name}.cards") for name in ("jackpot", "stall"))
    truths = {card: _exactly(card) for card in ("relic", "ticket", "jade")}
    held: dict[str, list[bool]] = {}

    def note(name: str, *pairs: tuple[Any, float]) -> None:
        found = [interval[0] <= truth <= interval[1] for interval, truth in pairs if interval]
        held.setdefault(name, []).extend([all(found)] if found else [])

    for seed in range(runs):
        given = {"players": RANDOM, "seed": seed, **settings}
        for games in (100, 1000):
            rows = _by_id(simulate(jackpot, games, **given))
            for key in ("win_rate", "mean_points"):
                pairs = [(rows[card][f"{key}_interval"], truths[card][key]) for card in truths]
                note(f"{key}, a whole column, {games} games", *pairs)
        rows = _by_id(worth(jackpot, only=[*truths], **given))
        for card, truth in truths.items():
            note("worth", (rows[card]["worth_interval"], truth["worth"]))
        rows = _by_id(worth(stall, **given))
        for card, price in FAIR_PRICES.items():
            note("fair_price", (rows[card]["fair_price_interval"], price))
        swept = sweep(stall, "gem.cost", [6, 10, 14, 18], 1000, **given)
        note("a sweep's range", (swept["fair_estimate_interval"], FAIR_PRICES["gem"]))
    for name, found in held.items():
        print(f"{name:42} {sum(found) / len(found):6.1%} of {len(found)}")


def _by_id(report: dict[str, Any]) -> dict[str, Any]:
    return {row["id"]: row for row in report["cards"]}


def _exactly(card: str) -> dict[str, float]:
    """Over every deal in which someone has the card."""
    wins = points = without = 0.0
    rest = DECK - Counter([card])
    for others, chance in _hands(rest, 3):
        hand = others + Counter([card])
        points += chance * (20 * hand["relic"] if card == "ticket" else _score(Counter([card])))
        for rival, its_chance in _hands(rest - others, 4):
            wins += chance * its_chance * _share(hand, rival)
            without += chance * its_chance * _share(others, rival)
    return {"win_rate": wins, "mean_points": round(points, 6), "worth": wins - without}


def _hands(deck: Counter[str], size: int) -> Iterator[tuple[Counter[str], float]]:
    for hand in map(Counter, combinations_with_replacement(deck, size)):
        yield hand, prod(comb(deck[card], n) for card, n in hand.items()) / comb(deck.total(), size)


def _score(hand: Counter[str]) -> int:
    plain = 3 * hand["ruby"] + hand["opal"] + hand["relic"] + 2 * hand["jade"]
    return plain + 20 * hand["ticket"] * hand["relic"]


def _share(hand: Counter[str], rival: Counter[str]) -> float:
    return 0.5 if _score(hand) == _score(rival) else float(_score(hand) > _score(rival))


def time(settings: Settings, runs: int) -> None:
    game, before = cardwright.load("friesematenten"), os.times()
    report = worth(game, seed=1, **settings)
    used = [now - then for now, then in zip(os.times(), before, strict=True)]
    reaches = [(high - low) / 2 for low, high in (row["worth_interval"] for row in report["cards"])]
    print(f"{len(reaches)} cards, {report['trials']:,} trials")
    print(f"each to {100 * median(reaches):.1f} points, and at worst {100 * max(reaches):.1f}")
    print(f"{sum(used[:4]):.0f} CPU seconds, {used[4]:.0f} on the clock")
    for finding in report["findings"]:
        print(" ", finding["headline"], finding["advice"])


def main() -> None:
    parts: dict[str, Callable[[Settings, int], None]] = {
        each.__name__: each for each in (planted, alike, coverage, time)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="+", choices=parts)
    parser.add_argument("--runs", type=int, default=100)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--engine", default="native")
    given = parser.parse_args()
    for name in given.parts:
        parts[name]({"jobs": given.jobs, "engine": given.engine}, given.runs)


if __name__ == "__main__":
    main()
