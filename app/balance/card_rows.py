"""Each card's figures, and the verdict that they bear out."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import median
from typing import Any

from cardwright.balance.intervals import FEWEST_FOR_FINDING, Estimate, Estimator
from cardwright.balance.report import Column, Finding, Row, rounded
from cardwright.runtime.simulation.plan import Edition
from cardwright.runtime.simulation.tally import ONE, Tally

TOO_STRONG, TOO_WEAK = "too strong", "too weak"
NEVER_TAKEN, SELDOM_TAKEN = "never taken", "seldom taken"
NEVER_USED, NEVER_SCORES = "never used", "never scores"
VERDICTS = (TOO_STRONG, TOO_WEAK, NEVER_TAKEN, SELDOM_TAKEN, NEVER_USED, NEVER_SCORES)

TOLERANCE = 0.05  # a smaller lead is not worth a designer's time, however sure it is
SELDOM = 0.1
FEWEST_PEERS = 5
TILE = "tile"

WIN_RATE = Column("win_rate", "Holder wins", is_rate=True)
TAKEN = Column("taken_rate", "Taken", is_rate=True)
USED = Column("used_rate", "Used", is_rate=True)
PRICE = Column("mean_price", "Price")
POINTS = Column("mean_points", "Points")
COLUMNS = (WIN_RATE, TAKEN, USED, PRICE, POINTS)


def card_rows(
    edition: Edition, tally: Tally, players: Sequence[str], estimator: Estimator
) -> list[Row]:
    """A row for each card and tile of the deck, in the order that they are written."""
    game, options = edition
    definition = game.definition
    texts = {card.id: card.text for card in game.cards(options)}
    specs = {card.id: card.spec for card in game.pieces}
    used = {s.kind for s in specs.values() if tally.sums.get(("used", s.id), [0, 0])[1]}
    taken = {spec.kind for spec in specs.values() if ("wins", spec.id) in tally.sums}
    rows = []
    for name, spec in specs.items():
        chosen = spec.kind in taken and (bool(definition.taken_by) or spec.kind == TILE)
        figures = {
            WIN_RATE.key: estimator.rate(tally, ("wins", name)),
            TAKEN.key: estimator.rate(tally, ("taken", name)) if chosen else None,
            USED.key: estimator.rate(tally, ("used", name)) if spec.kind in used else None,
            PRICE.key: estimator.mean(tally, ("price", name)),
            POINTS.key: estimator.mean(tally, ("points", name)),
        }
        seen = tally.sums.get(("taken", name), [0])[0]
        details: dict[str, Any] = {"kind": spec.kind, "text": texts.get(name, "")}
        details["games_seen"] = seen
        rows.append(Row(name, spec.name, figures, details))
    fair = {row.id: _fair_share(tally, players, row.id) for row in rows}
    leads = _usual_leads(rows, fair)
    judged = []
    for row in rows:
        share = fair[row.id]
        usual = share + leads[row.details["kind"]]
        details = {**row.details, "fair_share": rounded(share), "usual_win_rate": rounded(usual)}
        row = replace(row, details=details, fair=(min(share, usual), max(share, usual)))
        scoreless = specs[row.id].items is not None and _is_always_zero(tally, row.id)
        judged.append(replace(row, verdict=_verdict(row, scoreless)))
    return judged


def card_findings(rows: Sequence[Row]) -> list[Finding]:
    """The gravest first."""

    def gravity(row: Row) -> tuple[int, float]:
        wins = row.figures[WIN_RATE.key]
        distance = abs(wins.value - row.details["fair_share"]) if wins else 0
        return VERDICTS.index(row.verdict), -distance

    flagged = sorted((row for row in rows if row.verdict), key=gravity)
    return [Finding(row.verdict, row.id, _headline(row), _evidence(row)) for row in flagged]


def is_judged(row: Row) -> bool:
    return row.games >= FEWEST_FOR_FINDING


def _fair_share(tally: Tally, players: Sequence[str], name: str) -> float:
    """Among unlike bots, what the seats that held the card win anyway."""
    holdings = [tally.counts[f"held by {seat}", name] for seat in range(len(players))]
    if len(set(players)) == 1 or not any(holdings):
        return 1 / len(players)
    wins = sum(count * tally.sums["seat_wins", seat][1] for seat, count in enumerate(holdings))
    return wins / (sum(holdings) * tally.games * ONE)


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


def _headline(row: Row) -> str:
    name = f"The tile {row.name}" if row.details["kind"] == TILE else f"{row.name} ({row.id})"
    return f"{name} {row.verdict}." if row.verdict == NEVER_SCORES else f"{name} is {row.verdict}."


def _evidence(row: Row) -> str:
    column = {NEVER_TAKEN: TAKEN, SELDOM_TAKEN: TAKEN, NEVER_USED: USED, NEVER_SCORES: POINTS}
    figure = row.figures[column.get(row.verdict, WIN_RATE).key]
    assert figure is not None
    games = f"{figure.games:,} games"
    if row.verdict == NEVER_TAKEN:
        return f"It came up in {games}, and nobody took it."
    if row.verdict == SELDOM_TAKEN:
        return f"It came up in {games}, and was taken in {TAKEN.tell(figure)}."
    if row.verdict == NEVER_USED:
        return f"It was held in {games}, and nobody used it."
    if row.verdict == NEVER_SCORES:
        return f"It was counted in {games}, and gave no point in any."
    fair, usual = row.details["fair_share"], row.details["usual_win_rate"]
    who = "Whoever lays it" if row.details["kind"] == TILE else "Its holder"
    text = f"{who} wins {WIN_RATE.tell(figure)} of {games}; a fair share is {fair:.0%}"
    return (
        f"{text}, and {usual:.0%} is usual for its kind."
        if abs(usual - fair) > 0.01
        else f"{text}."
    )
