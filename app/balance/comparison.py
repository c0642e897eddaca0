"""What changes between two editions that were played on the same seeds."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardwright.balance.card_rows import PRICE, TAKEN, USED, WIN_RATE, card_findings
from cardwright.balance.intervals import Estimator
from cardwright.balance.overview import (
    BOTS_ARE_NOT_PEOPLE,
    WHOLE_GAME,
    all_clear,
    overview,
    turn_name,
)
from cardwright.balance.report import Column, Finding, Report, Row, Table
from cardwright.runtime.actions import player_name
from cardwright.runtime.simulation.plan import Plan
from cardwright.runtime.simulation.tally import Key, Tally

UP, DOWN = "up", "down"
NOTEWORTHY = 0.02  # a smaller change of a rate, or of a mean against its size, is not flagged
COLUMNS = (Column("change", "Change"), Column("base", "Base"), Column("variant", "Variant"))
CARD_MEASURES = {
    "wins": (WIN_RATE.key, "holder's win rate"),
    "taken": (TAKEN.key, "rate of being taken"),
    "used": (USED.key, "rate of use"),
    "price": (PRICE.key, "price"),
    "points": ("mean_points", "points"),
}
RATES = ("seat_wins", "turn_wins", "wins", "taken", "used")
ABOUT_CHANGES = (
    "Both were played on the same seeds, so luck that they share cancels out. A change is flagged "
    "if its interval leaves out zero; with 95% confidence, all those intervals hold together."
)


class Subject(NamedTuple):
    key: Key
    id: str
    name: str
    measure: str


def comparison(plan: Plan, tallies: Sequence[Tally]) -> Report:
    base, variant = (overview(plan, *each) for each in zip(plan.editions, tallies, strict=True))
    whole, pieces = list(_game_subjects(plan, base)), list(_card_subjects(base, variant))
    estimator = Estimator(len(whole) + len(pieces))
    game_rows = [_row(subject, tallies, estimator) for subject in whole]
    card_rows = [_row(subject, tallies, estimator) for subject in pieces]
    changed = [row for row in card_rows if row.verdict]
    known = {row.id for row in _pieces(base)}
    new = [row for row in _pieces(variant) if row.id not in known]
    cards = variant.table("cards")
    note = f"Of {len(card_rows):,} figures compared, those that changed."
    plain = base.to_dict()
    return Report(
        f"{base.title}: base and variant",
        f"Base: {base.summary} Variant: {variant.summary}",
        card_findings(new) + [_finding(row) for row in game_rows + changed if row.verdict],
        all_clear(min(tally.games for tally in tallies), "No difference is shown."),
        [
            Table("game_changes", "The whole game", COLUMNS, game_rows),
            Table("card_changes", "Cards", COLUMNS, changed, note),
            Table("new_cards", "New cards", cards.columns, new, charted=True),
        ],
        [],
        [BOTS_ARE_NOT_PEOPLE, ABOUT_CHANGES],
        {**base.facts, "seats": plain["seats"], "cards": plain["cards"]}
        | {"variant": variant.to_dict()},
    )


def _pieces(report: Report) -> list[Row]:
    return [*report.table("cards").rows, *report.table("tiles").rows]


def _game_subjects(plan: Plan, base: Report) -> Iterator[Subject]:
    for seat in range(len(plan.players)):
        name = player_name(seat)
        yield Subject(("seat_wins", seat), f"seat {seat}", f"{name}: win rate", "win_rate")
        yield Subject(("score", seat), f"seat {seat}", f"{name}: score", "mean_score")
    for place, row in enumerate(base.table("turn_order").rows):
        yield Subject(("turn_wins", place), row.id, f"{turn_name(place)}: win rate", "win_rate")
    for name, label in WHOLE_GAME.items():
        yield Subject((name, ""), name, label, "mean")


def _card_subjects(base: Report, variant: Report) -> Iterator[Subject]:
    others = {row.id: row for row in _pieces(variant)}
    for row in _pieces(base):
        for what, (measure, label) in CARD_MEASURES.items():
            if row.id in others and row.figures[measure] and others[row.id].figures[measure]:
                name = row.name if row.name == row.id else f"{row.name} ({row.id})"
                yield Subject((what, row.id), row.id, f"{name}: {label}", measure)


def _row(subject: Subject, tallies: Sequence[Tally], estimator: Estimator) -> Row:
    is_rate = subject.key[0] in RATES
    estimate = estimator.rate if is_rate else estimator.mean
    before, after = (estimate(tally, subject.key) for tally in tallies)
    change = estimator.change(tallies[0], tallies[1], subject.key, is_rate)
    verdict = ""
    if before and change and change.lies_outside(0, 0):
        scale = 1 if is_rate else abs(before.value)
        verdict = "" if abs(change.value) < NOTEWORTHY * scale else UP if change.value > 0 else DOWN
    figures = {"change": change, "base": before, "variant": after}
    columns = [each._replace(is_rate=is_rate, signed=each.key == "change") for each in COLUMNS]
    details = {"measure": subject.measure}
    return Row(subject.id, subject.name, figures, details, verdict, columns=columns)


def _finding(row: Row) -> Finding:
    change, before, after = row.figures.values()
    assert change and before and after
    signed, plain, _ = row.columns
    headline = f"{row.name} {row.verdict} from {plain.show(before.value)}"
    evidence = f"The change is {signed.tell(change)}, over {change.games:,} games."
    return Finding(row.verdict, row.id, f"{headline} to {plain.show(after.value)}.", evidence)
