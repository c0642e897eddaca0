"""The plain report, with all that an inquiry found."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from cardwright.balance.card_findings import headline, never_dealt
from cardwright.balance.card_rows import NEVER_DEALT, TOO_STRONG, TOO_WEAK
from cardwright.balance.overview import ABOUT_HOLDERS, overview
from cardwright.balance.report import Column, Finding, Report, Row, Table, rounded
from cardwright.balance.trials.endless import endless_games
from cardwright.balance.trials.inquiry import NEAR_ENOUGH, PRECISION, Inquiry
from cardwright.balance.trials.judging import Judgement, is_broken
from cardwright.balance.trials.pairs import pair_finding, pair_table
from cardwright.balance.trials.silent_rules import silent_rules
from cardwright.runtime.errors import listed
from cardwright.runtime.files.save import save_text
from cardwright.runtime.simulation.branches import replayed
from cardwright.runtime.simulation.experimenting import TRIED, WON_WITH
from cardwright.runtime.simulation.playing import state_before
from cardwright.runtime.simulation.tally import Example, Failure, Tally

WORTH = Column(
    "worth",
    "Worth",
    is_rate=True,
    signed=True,
    about="Its holder's chance of winning with it, less that in the same game without it.",
)
FAIR_PRICE = Column(
    "fair_price", "Fair price", about="The money that does as much for its holder as the card does."
)
ABOUT_WORTH = (
    "Worth is measured on pairs of games that are the same until a player gets the card. In one "
    "of the two it then goes back to the box, and any price stays paid. A card that is seldom "
    "taken is given to a player instead. Each interval of worth or of a fair price holds with 95% "
    "confidence by itself; a finding allows for the number of cards."
)
MOST_NAMED = 5

Shown = Example | Failure | None  # a game that shows a finding


def worth_report(inquiry: Inquiry, folder: Path | None, tallies: Sequence[Tally]) -> Report:
    """Findings have saves, if there is a `folder` for them."""
    plan, edition = inquiry.plan, inquiry.edition
    plain, judge = overview(plan, edition, tallies[0]), inquiry.judge()
    judgements = {card: each for card in inquiry.asked if (each := judge.judgement(card))}
    cards = plain.table("cards")
    rows = [_card_row(inquiry, row, judgements.get(row.id)) for row in cards.rows]
    shown = [_worth_row(inquiry, row, judgements[row.id]) for row in rows if row.id in judgements]
    pairs = pair_table(edition, inquiry.tally, inquiry.pairs)
    found: list[tuple[Finding, Shown]] = [*endless_games(edition.game, tallies[0].failures)]
    ranked = sorted((row for row in shown if row.verdict), key=_gravity)
    found += [(_finding(inquiry, row, judgements[row.id]), None) for row in ranked]
    for row in (row for row in pairs.shown_rows if row.verdict):
        one, other = row.id.split("+")
        found.append((pair_finding(row), inquiry.tally.examples.get((WON_WITH + one, other))))
    found += [(each, None) for each in _plain_findings(inquiry, plain, rows, shown)]
    found += silent_rules(edition, inquiry.tally, inquiry.asked)
    findings, saves = _with_saves(inquiry, found, folder)
    trials = sum(count for (what, _), count in inquiry.tally.counts.items() if what == TRIED)
    note, games = _unsure(inquiry, rows, judgements), "How many pairs of games it was tried in."
    worth = Table("", "Worth", (WORTH, FAIR_PRICE), shown, note, True, games, ranked=True)
    others = [replace(cards, rows=rows) if each is cards else each for each in plain.tables]
    if inquiry.only:
        others = [
            replace(each, focus=inquiry.only, note="") if each.ranked else each for each in others
        ]
    return replace(
        plain,
        summary=f"{plain.summary} Then {trials:,} trials, on {inquiry.tally.games:,} more.",
        findings=findings,
        tables=[worth, pairs, *others],
        notes=[ABOUT_WORTH if note == ABOUT_HOLDERS else note for note in plain.notes],
        facts={**plain.facts, "trials": trials},
        saves=saves,
    )


def _card_row(inquiry: Inquiry, row: Row, judgement: Judgement | None) -> Row:
    """What was measured overrules what only went with winning."""
    figures = {**row.figures, WORTH.key: judgement and judgement.worth}
    if inquiry.prices.of:
        figures[FAIR_PRICE.key] = judgement and judgement.fair_price
    details = {**row.details, "worth_games": judgement.worth.games if judgement else 0}
    is_overruled = judgement and (judgement.verdict or row.verdict in (TOO_STRONG, TOO_WEAK))
    verdict = judgement.verdict if judgement and is_overruled else row.verdict
    return replace(row, figures=figures, details=details, verdict=verdict)


def _worth_row(inquiry: Inquiry, row: Row, judgement: Judgement) -> Row:
    text, field = row.details["text"], inquiry.prices.field
    if field and row.id in inquiry.prices.of and field.label not in text.lower():
        price = field.unit.show(round(inquiry.prices.of[row.id]))
        text = f"{field.label.capitalize()} {price}. {text}"
    figures = {WORTH.key: judgement.worth, FAIR_PRICE.key: judgement.fair_price}
    usual = rounded(judgement.usual or 0)
    details = {"kind": row.details["kind"], "text": text}
    return Row(row.id, row.name, figures, details, judgement.verdict, (usual, usual))


def _gravity(row: Row) -> tuple[bool, float]:
    worth = row.figures[WORTH.key]
    assert worth is not None
    return row.verdict == TOO_WEAK, worth.value if row.verdict == TOO_WEAK else -worth.value


def _finding(inquiry: Inquiry, row: Row, judgement: Judgement) -> Finding:
    from cardwright.balance.advice import rebalance, reprice  # they need the parser

    game, prices, (worth, fair, usual, verdict, _) = inquiry.edition.game, inquiry.prices, judgement
    evidence = (
        f"It changes its holder's chance of winning by {WORTH.tell(worth)}, "
        f"over {worth.games:,} pairs of games."
    )
    if fair:
        evidence += f" A fair price is {FAIR_PRICE.tell(fair)}."
        is_free = fair.value < 0 < prices.of[row.id] and not fair.lies_outside(0, 0)
        advice = reprice(game, prices, row.id, 0 if is_free else fair.value)
    else:
        assert usual is not None
        evidence += f" For its kind, {WORTH.show(usual)} is usual."
        factor = (
            usual / worth.value if worth.lies_outside(0, 0) and usual * worth.value > 0 else None
        )
        advice = rebalance(game, prices, row.id, verdict == TOO_STRONG, factor)
    return Finding(verdict, row.id, headline(row), evidence, *advice)


def _plain_findings(
    inquiry: Inquiry, plain: Report, rows: Sequence[Row], shown: Sequence[Row]
) -> Iterator[Finding]:
    """Those that still stand. Under `--only`, other cards are left out."""
    verdicts = {row.id: row.verdict for row in rows}
    judged = {row.id for row in shown if row.verdict}
    pieces = {card.id for card in inquiry.edition.game.pieces}
    for each in plain.findings:
        is_wanted = each.id not in pieces or not inquiry.only or each.id in inquiry.only
        if (
            is_wanted
            and each.id not in judged
            and verdicts.get(each.id, each.verdict) == each.verdict
        ):
            yield each
    unmet = [row for row in plain.table("cards").rows if row.verdict == NEVER_DEALT]
    yield from (never_dealt(row) for row in unmet if row.id in inquiry.only)


def _with_saves(
    inquiry: Inquiry, found: Sequence[tuple[Finding, Shown]], folder: Path | None
) -> tuple[list[Finding], dict[str, str]]:
    plan, edition = inquiry.plan, inquiry.edition
    names = [player.name for player in plan.players]
    findings, saves = [], {}
    for finding, game in found:
        if folder is not None and game is not None:
            if isinstance(game, Failure):
                state = state_before(game, edition, len(names))
            else:
                *_, state = replayed(edition, len(names), plan.seed_of(game.number), game.moves)
            stem = f"{finding.verdict} {finding.id[:120]}".replace(" ", "-")
            finding = finding._replace(save=(folder / f"{stem}.yaml").as_posix())
            saves[finding.save] = save_text(state, names)
        findings.append(finding)
    return findings, saves


def _unsure(inquiry: Inquiry, rows: Sequence[Row], judgements: dict[str, Judgement]) -> str:
    unmeasured = [row for row in rows if row.id in inquiry.asked and row.id not in judgements]
    broken = [row.name for row in unmeasured if is_broken(inquiry.tally, row.id)]
    unheld = [row.name for row in unmeasured if not is_broken(inquiry.tally, row.id)]
    wide = sum(each.worth.reach > NEAR_ENOUGH * PRECISION for each in judgements.values())
    parts = []
    if wide:
        parts.append(f"Less sure than {100 * PRECISION:.0f} points, for want of games: {wide}.")
    if broken:
        parts.append(f"The game fails, or never ends, without: {_some(broken)}.")
    if unheld and inquiry.goes_on:
        parts.append(f"Not tried, as they never come to a player's zone: {_some(unheld)}.")
    return " ".join(parts)


def _some(names: Sequence[str]) -> str:
    return listed(names) if len(names) <= MOST_NAMED else f"{len(names)} cards"
