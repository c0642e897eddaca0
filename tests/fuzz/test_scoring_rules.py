"""Generated score lines compile, read well and mean what a plain evaluator says."""

import random
from functools import partial
from itertools import product

from fuzz import scoring_rules as rules
from fuzz.quarry import (
    SEEDS,
    assert_reads_and_survives_formatting,
    charms,
    compiled,
    percent,
    texts,
)
from fuzz.scoring_rules import Piece, Table, Writer
from hypothesis import given

from cardwright.runtime import zones
from cardwright.runtime.ledger import score_card


def laid_out(game, luck):
    """A random table without its charms, and the same table as plain values."""
    state = game.table(3)
    counts = {
        spec.name: n for spec, n in zip(game.definition.counters, state.counters, strict=True)
    }
    slots = [
        (slot, zone.name, owner if zone.per_player else None)
        for slot, (zone, owner) in enumerate(zip(game.slots, game.owners, strict=True))
        if slot and (owner >= 0 or not zone.per_player)
    ]
    cards = [card for card in game.pieces if card.kind != "charm"]
    luck.shuffle(cards)
    pieces = []
    for card, (slot, zone, owner) in zip(
        cards, sorted(luck.choices(slots + slots[:3] * 2, k=len(cards))), strict=True
    ):
        zones.move(state, card, slot)
        counts["dust"][card.index] = dust = luck.choice([0, 0, 1, 2, 3])
        fields = card.spec.fields
        pieces.append(Piece(card.kind, fields["size"], fields["colour"], dust, zone, owner))
    counts["cash"][:3] = cash = [luck.randrange(9) for _ in range(3)]
    counts["year"][0] = year = luck.randrange(4)
    you, this = luck.randrange(3), Piece("charm", 1, "red", 0, "yard", None)
    this.owner = you
    pieces.insert(sum(p.zone == "yard" and p.owner <= you for p in pieces), this)
    return state, slots[you][0], Table(pieces, cash, year, this, you, this, you)


def check_scores(written, luck, tables):
    """Each scores as it means, and two that score differently read differently."""
    source = charms([f"score {rule.text}" for rule in written])
    game = compiled(source)
    scores = [[] for _ in written]
    for _ in range(tables):
        state, yard, table = laid_out(game, luck)
        for n, rule in enumerate(written):
            card, held = game.pieces_by_key[f"c{n}"], state.clone()
            zones.move(held, card, yard)
            item = score_card(held, card)
            assert item.points == rule(table), rule
            [line] = item.parts
            assert line.points == item.points, rule
            assert not line.parts or sum(part.points for part in line.parts) == line.points, rule
            scores[n].append(item.points)
    first, confused = {}, []
    for n, text in enumerate(texts(game)):
        if scores[first.setdefault(text, n)] != scores[n]:
            confused.append(f"`{written[first[text]].text}` and `{written[n].text}`: {text}")
    assert not confused, "\n".join(confused)
    return game, source


@percent(6)
@given(SEEDS)
def test_a_generated_rule_scores_as_the_reference_says_and_survives_formatting(seed):
    luck = random.Random(seed)
    written = [Writer(luck).number(depth) for depth in [1, 2, 2, 3, 3] * 3]
    assert_reads_and_survives_formatting(*check_scores(written, luck, tables=4))


def test_numbers_that_differ_only_in_their_brackets_read_differently():
    rich, mines = rules.compared(">", rules.CASH, rules.literal(3)), rules.named_cards("mine")
    pairs = [partial(rules.arithmetic, sign) for sign in "+-*"]
    pairs += [lambda a, b: rules.provided(a, rich, b)]
    singles = [
        rules.negative,
        lambda a: rules.divided(a, 2),
        lambda a: rules.per(a, mines),
        lambda a: rules.provided(a, rich),
        lambda a: rules.best(mines, a),
    ]
    written = []
    for a, b, c in [(rules.CASH, rules.YEAR, rules.SIZE), map(rules.literal, (2, 3, 5))]:
        written += [x for f, g in product(pairs, pairs) for x in (f(g(a, b), c), g(a, f(b, c)))]
        written += [x for f, g in product(singles, pairs) for x in (f(g(a, b)), g(a, f(b)))]
        written += [g(f(a), b) for f, g in product(singles, pairs)]
        written += [f(g(a)) for f, g in product(singles, singles)]
    check_scores(written, random.Random(0), tables=12)


def test_conditions_that_differ_only_in_their_brackets_read_differently():
    a, b, c = (
        rules.compared(">", n, rules.literal(1)) for n in (rules.DUST, rules.YEAR, rules.CASH)
    )
    joins, no, mines = [rules.both, rules.either], rules.untrue, rules.named_cards("mine")

    def some(test):
        return rules.compared(">=", rules.count(rules.cards_where(mines, test)), rules.literal(1))

    tests = [x for f, g in product(joins, joins) for x in (f(g(a, b), c), g(a, f(b, c)))]
    for f, g in product(joins, [no, some, lambda test: no(some(test))]):
        tests += [g(f(a, b)), f(g(a), b), f(a, g(b)), f(g(a), g(b))]
    written = [rules.provided(rules.literal(5), test) for test in tests]
    written += [rules.count(rules.cards_where(mines, test)) for test in tests]
    written += [rules.count(rules.players_where(rules.OPPONENTS, test)) for test in tests]
    check_scores(written, random.Random(0), tables=30)
