"""Each card's figures, and the verdict that they bear out."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from statistics import median
from typing import Any

from cardwright.balance.intervals import FEWEST_FOR_FINDING, Estimate, Estimator
from cardwright.balance.probing import undealt
from cardwright.balance.report import Column, Row, rounded
from cardwright.balance.seats import starter_varies
from cardwright.runtime.definition import CardSpec
from cardwright.runtime.simulation.plan import Edition
from cardwright.runtime.simulation.tally import ONE, Tally

TOO_STRONG, TOO_WEAK = "too strong", "too weak"
NEVER_TAKEN, SELDOM_TAKEN = "never taken", "seldom taken"
NEVER_USED, NEVER_SCORES = "never used", "never scores"
VERDICTS = (TOO_STRONG, TOO_WEAK, NEVER_TAKEN, SELDOM_TAKEN, NEVER_USED, NEVER_SCORES)
NEVER_DEALT = "never dealt"

TOLERANCE = 0.05  # a smaller lead is not worth a designer's time, however sure it is
SELDOM = 0.1
FEWEST_PEERS = 5
TILE = "tile"

WIN_RATE = Column(
    "win_rate",
    "Holder wins",
    is_rate=True,
    about="Its holders' share of the wins, in the games where it was held.",
)
TAKEN = Column(
    "taken_rate",
    "Taken",
    is_rate=True,
    about="Of the games in which anyone could see it, those in which it was held.",
)
USED = Column(
    "used_rate",
    "Used",
    is_rate=True,
    about="Of the games in which it was held, those in which it was used.",
)
PRICE = Column("mean_price", "Price", about="The mean price at which it was taken.")
POINTS = Column("mean_points", "Points", about="Its mean points, where a final score counted it.")
COLUMNS = (WIN_RATE, TAKEN, USED, PRICE, POINTS)


def card_rows(edition: Edition, tally: Tally, players: Sequence[str], family: int = 0) -> list[Row]:
    """A row for each card and tile of the deck, in the order that they are written.

    `family` is how many rows their table has, if they are not to stand in tables of their own.
    """
    game, options = edition
    definition = game.definition
    texts = {card.id: card.text for card in game.cards(options)}
    specs = {card.id: card.spec for card in game.pieces}
    used = {s.kind for s in specs.values() if tally.sums.get(("used", s.id), [0, 0])[1]}
    taken = {spec.kind for spec in specs.values() if ("wins", spec.id) in tally.sums}
    met = {name for name in specs if ("taken", name) in tally.sums}
    boxed = undealt(edition, len(players), specs.keys() - met) if tally.games else {}
    sizes = Counter(specs[name].kind == TILE for name in met)
    rows = []
    for name, spec in specs.items():
        estimator = Estimator(family or sizes[spec.kind == TILE])
        chosen = spec.kind in taken and (bool(definition.taken_by) or spec.kind == TILE)
        figures = {
            WIN_RATE.key: estimator.rate(tally, ("wins", name)),
            TAKEN.key: estimator.rate(tally, ("taken", name)) if chosen else None,
            USED.key: estimator.rate(tally, ("used", name)) if spec.kind in used else None,
            PRICE.key: estimator.mean(tally, ("price", name)),
            POINTS.key: estimator.mean(tally, ("points", name), unseen_points(spec, tally)),
        }
        seen = tally.sums.get(("taken", name), [0])[0]
        details: dict[str, Any] = {"kind": spec.kind, "text": texts.get(name, "")}
        details["games_seen"] = seen
        details["dealt_with"] = boxed.get(name) or None
        rows.append(Row(name, spec.name, figures, details))
    fair = {row.id: _fair_share(tally, players, row, rows) for row in rows}
    leads = _usual_leads(rows, fair)
    judged = []
    for row in rows:
        share = fair[row.id]
        usual = share + leads[row.details["kind"]]
        details = {**row.details, "fair_share": rounded(share), "usual_win_rate": rounded(usual)}
        row = replace(row, details=details, fair=(min(share, usual), max(share, usual)))
        scoreless = specs[row.id].items is not None and _is_always_zero(tally, row.id)
        judged.append(
            replace(row, verdict=NEVER_DEALT if row.id in boxed else _verdict(row, scoreless))
        )
    return judged


def is_judged(row: Row) -> bool:
    return row.games >= FEWEST_FOR_FINDING


def unseen_points(spec: CardSpec, tally: Tally) -> float:
    """How far a card's points may lie from all that were seen: as far as whole scores range."""
    if not spec.has_varying_points:
        return 0
    ends = [end for (what, _), both in tally.extremes.items() if what == "score" for end in both]
    return (max(0, *ends) - min(0, *ends)) / ONE if ends else 0


def _fair_share(tally: Tally, players: Sequence[str], row: Row, rows: Sequence[Row]) -> float:
    """What its holders win anyway, from their seats and their places in the order of play."""
    even = 1 / len(players)
    seat = _usual_wins(tally, "seat_wins", "held by", len(players), row.id)
    if _could_tip_games(tally, row, rows):
        return even if len(set(players)) == 1 else seat
    if not starter_varies(tally, len(players)):
        return seat
    turn = _usual_wins(tally, "turn_wins", "held in turn", len(players), row.id)
    return min(max(seat + turn - even, 0), 1)


def _usual_wins(tally: Tally, wins: str, held: str, players: int, name: str) -> float:
    holdings = [tally.counts[f"{held} {at}", name] for at in range(players)]
    if not any(holdings):
        return 1 / players
    total = sum(count * tally.sums[wins, at][1] for at, count in enumerate(holdings))
    return total / (sum(holdings) * tally.games * ONE)


def _could_tip_games(tally: Tally, row: Row, rows: Sequence[Row]) -> bool:
    """A card that scores this much may be why a seat wins, so the seat is no excuse for it."""
    if (own := row.figures[POINTS.key]) is None:
        return False
    gap = tally.sums["spread", ""][1] / tally.games / ONE
    if abs(own.value) <= gap / 2:
        return False
    usual = median(points.value for each in rows if (points := each.figures[POINTS.key]))
    return abs(own.value - usual) > gap / 2


def _usual_leads(rows: Sequence[Row], fair: dict[str, float]) -> dict[str, float]:
    """How far the middle card of each kind lies from its fair share.

    Where winners end up with more cards than losers, every card's holder wins more than is fair.
    """
    leads: dict[str, list[float]] = {row.details["kind"]: [] for row in rows}
    for row in filter(is_judged, rows):
        wins = row.figures[WIN_RATE.key]
        assert wins is not None
        leads[row.details["kind"]].append(wins.value - fair[row.id])
    every = [lead for kind, own in leads.items() if kind != TILE for lead in own]
    fallback = median(every) if len(every) >= FEWEST_PEERS else 0
    return {k: median(own) if len(own) >= FEWEST_PEERS else fallback for k, own in leads.items()}


def _is_always_zero(tally: Tally, name: str) -> bool:
    games, _, squares = tally.sums.get(("points", name), [0, 0, 0])
    return games >= FEWEST_FOR_FINDING and not squares


def _verdict(row: Row, scoreless: bool) -> str:
    wins, taken, used = (row.figures[column.key] for column in (WIN_RATE, TAKEN, USED))
    assert row.fair is not None
    low, high = row.fair
    if wins and wins.lies_outside(low, high):
        if wins.value >= high + TOLERANCE:
            return TOO_STRONG
        if wins.value <= low - TOLERANCE:
            return TOO_WEAK
    if _is_never(taken):
        return NEVER_TAKEN
    if taken and taken.lies_outside(SELDOM, 1):
        return SELDOM_TAKEN
    if _is_never(used):
        return NEVER_USED
    return NEVER_SCORES if scoreless else ""


def _is_never(rate: Estimate | None) -> bool:
    return rate is not None and rate.games >= FEWEST_FOR_FINDING and rate.value == 0
