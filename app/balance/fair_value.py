"""The report on a sweep: which value of one number makes its card fair."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from cardwright.balance.card_rows import COLUMNS, TOLERANCE, WIN_RATE, is_judged
from cardwright.balance.intervals import FEWEST_FOR_FINDING
from cardwright.balance.overview import overview
from cardwright.balance.report import Finding, Report, Row, Table
from cardwright.runtime.errors import listed
from cardwright.runtime.simulation.plan import Plan
from cardwright.runtime.simulation.tally import Tally

if TYPE_CHECKING:
    from cardwright.balance.card_numbers import CardNumber

FAIREST = "fairest"


def fair_value(
    plan: Plan, tallies: Sequence[Tally], number: CardNumber, values: Sequence[int]
) -> Report:
    """There is an edition for each value, and the first is the card as written."""
    editions = zip(plan.editions, tallies, strict=True)
    reports = [overview(plan, edition, tally, len(values)) for edition, tally in editions]
    rows = {}
    for value, report in sorted(zip(values, reports, strict=True), key=lambda pair: pair[0]):
        row = next(row for row in report.table("cards").rows if row.id == number.card)
        name = f"{value} (as written)" if value == number.value else str(value)
        rows[value] = replace(row, name=name, details={"value": value, **row.details})
    fair = [value for value, row in rows.items() if _may_be_fair(row)]
    best = min(fair, key=lambda value: _distance(rows[value]), default=None)
    if best is not None:
        rows[best] = replace(rows[best], verdict=FAIREST)
    written, address = reports[0], f"{number.card}.{number.name}"
    plain = written.to_dict()
    return Report(
        f"{written.title}: {address}",
        f"For each of {len(values)} values: {written.summary}",
        [_finding(number, rows, fair, best)],
        "",
        [Table("values", f"Values of {address}", COLUMNS, list(rows.values()), charted=True)],
        [],
        written.notes,
        {**written.facts, "seats": plain["seats"], "cards": plain["cards"]}
        | {
            "sweep": address,
            "written_value": number.value,
            "fair_value": best,
            "may_be_fair": fair,
        },
    )


def _offset(row: Row) -> float:
    """How far the holder's win rate lies above the middle of what is fair."""
    wins = row.figures[WIN_RATE.key]
    assert wins is not None and row.fair is not None
    return wins.value - sum(row.fair) / 2


def _distance(row: Row) -> float:
    return abs(_offset(row))


def _may_be_fair(row: Row) -> bool:
    wins = row.figures[WIN_RATE.key]
    if row.verdict or not wins or not row.fair or not is_judged(row):
        return False
    low, high = row.fair
    return low - TOLERANCE < wins.value < high + TOLERANCE


def _finding(
    number: CardNumber, rows: dict[int, Row], fair: list[int], best: int | None
) -> Finding:
    address = f"{number.card}.{number.name}"
    if best is None:
        headline = f"No value of {address} that was tried is shown to be fair."
        return Finding("no fair value", number.card, headline, _what_next(rows))
    wins = rows[best].figures[WIN_RATE.key]
    assert wins is not None
    evidence = (
        f"Its holder then wins {WIN_RATE.tell(wins)} of {wins.games:,} games; "
        f"a fair share is {rows[best].details['fair_share']:.0%}."
    )
    if others := [str(value) for value in fair if value != best]:
        evidence += f" Also near it: {listed(others)}."
    if best != number.value:
        evidence += f" The number is on line {number.place.line} of {_file_name(number)}."
    headline = f"{address} is fairest at {best}; it is written as {number.value}."
    return Finding(FAIREST, number.card, headline, evidence)


def _file_name(number: CardNumber) -> str:
    """Without its folder, so that the report is the same on every machine."""
    return number.place.file.replace("\\", "/").rpartition("/")[2]


def _what_next(rows: dict[int, Row]) -> str:
    judged = {value: _offset(row) for value, row in rows.items() if is_judged(row)}
    if not judged:
        return f"At no value was the card held in {FEWEST_FOR_FINDING} games. Play more games."
    values = list(judged)
    for low, high in zip(values, values[1:], strict=False):
        if judged[low] * judged[high] < 0:
            between = "Try the values between" if high - low > 1 else "Try another of its numbers"
            return f"Its holder's win rate crosses fair from {low} to {high}. {between}."
    nearest = min(judged, key=lambda value: abs(judged[value]))
    side = "more" if judged[nearest] > 0 else "less"
    return f"Its holder wins {side} than is fair at each. {nearest} comes nearest: sweep around it."
