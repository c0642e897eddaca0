"""Narrowed nouns to loops, each looking in the smallest place that it can."""

from __future__ import annotations

from collections.abc import Callable

from cardwright.compiler.boards import KINDS, owning
from cardwright.compiler.ir import expressions as ir
from cardwright.compiler.ir import operations as ops
from cardwright.compiler.ir.expressions import Expr, Gathering, ListOf, Loop, Slot, Symbol
from cardwright.compiler.lower import expressions, turns, words
from cardwright.compiler.lower.builder import FREE_LOOPS, Builder
from cardwright.compiler.lower.groups import group_for, kinds_tested
from cardwright.compiler.secrets.zones import active_zones
from cardwright.compiler.typed import expressions as typed
from cardwright.compiler.typed.expressions import Select
from cardwright.compiler.typed.types import of_board
from cardwright.compiler.typed.words import Var, Zone


def loop(
    how: Gathering, var: Var, source: typed.Expr, builder: Builder, body: Callable[[], Expr]
) -> Loop:
    things = expressions.value(source, builder)
    if not isinstance(source, Select):
        things = _metered(things, builder)
    slot = builder.declare(var, plain=True)
    with builder.looping():
        each = body()
    if how == "list":
        return Loop(how, slot, things, (), each, ListOf(each.type))
    return Loop(how, slot, things, (), each, each.type if how == "concat" else ir.NUMBER)


def listing(select: Select, builder: Builder) -> Expr:
    source, conditions = _source(select, builder)
    must_test = select.within or owning(select, builder.module.game)
    source, slot = _metered(source, builder), builder.declare(select.var, plain=True)
    with builder.looping():
        tests = _owner_test(slot, select, builder) if must_test else []
        tests += _still_in(slot, select, builder)
        tests += expressions.values(conditions, builder)
        found = Loop("list", slot, source, tuple(tests), slot, source.type)
        if select.extreme is None:
            return found
        slot, key = builder.declare(select.var, plain=True), select.extreme.key
        ranked = expressions.ranked(key, key.type, builder)
    return Loop("most" if select.extreme.highest else "least", slot, found, (), ranked, source.type)


def membership(item: Expr, collection: typed.Expr, builder: Builder) -> Expr:
    """A card is `a factory` wherever it lies, so no list is made."""
    match collection:
        case typed.Contents(zone):
            there = ops.EQUAL(ops.ZONE_OF(item), expressions.value(zone, builder))
            match zone:
                case typed.Read(Zone(is_box=True)):  # where no card is kept, too
                    return ops.AND(there, expressions.present(item, builder))
            return there
        case typed.Span(low, high):
            least, most = expressions.values((low, high), builder)
            return ops.BETWEEN(least, item, most)
        case Select(extreme=None):
            tests = [membership(item, collection.within, builder)] if collection.within else []
            builder.bind(collection.var, item)
            tests += _owner_test(item, collection, builder) + _still_in(item, collection, builder)
            tests += expressions.values(collection.implied + collection.filters, builder)
            if item.type == ir.PLAYER or (
                item.type == ir.CARD and _may_be_none(collection, builder)
            ):
                tests.append(expressions.present(item, builder))
            return ops.AND(*tests)
    return ops.AMONG(item, expressions.value(collection, builder))


def _may_be_none(cards: Select, builder: Builder) -> bool:
    """Whether no card at all could pass its tests."""
    if cards.within or cards.owner or any(kinds_tested(each, cards.var) for each in cards.implied):
        return False
    return not (builder.module.game.loose and (cards.implied or cards.filters))


def _source(select: Select, builder: Builder) -> tuple[Expr, list[typed.Expr]]:
    """Where to look, and the conditions that looking there doesn't settle."""
    conditions, module = list(select.implied + select.filters), builder.module
    if select.within:
        if select.type.base == "card":
            held = set(select.within.type.among)
            conditions = [c for c in conditions if not held <= kinds_tested(c, select.var)]
        return expressions.value(select.within, builder), conditions
    if thing := of_board(select.type):
        return KINDS[thing.board].all_there_are(select, conditions)
    if select.type.base == "card" and (not select.owner or owning(select, module.game)):
        boards = {module.game.kinds[kind].board for kind in select.type.among}
        laid = [zone for zone in module.zones if zone.board and {zone.board} == boards]
        if laid:  # a board's own pieces are looked for on it
            return ops.CARDS_IN(module.symbol(laid[0])), conditions
    if select.type.base == "card":
        group, conditions = group_for(select, conditions, module)
        return _active_cards(select, group, builder), conditions
    return ops.TURN_ORDER(), conditions


def _metered(things: Expr, builder: Builder) -> Expr:
    return ops.METERED(things, type=things.type) if builder.loops >= FREE_LOOPS else things


def _still_in(thing: Expr, select: Select, builder: Builder) -> list[Expr]:
    return turns.still_in(thing, builder) if thing.type == ir.PLAYER and not select.within else []


def _owner_test(card: Expr, select: Select, builder: Builder) -> list[Expr]:
    if select.owner is None:
        return []
    its = words.owner_of(card, select.type, builder.module)
    if select.owner.type.many:
        return [membership(its, select.owner, builder)]
    owner = expressions.value(select.owner, builder)
    return [ops.EQUAL(its, owner), expressions.present(owner, builder)]


def _active_cards(select: Select, group: Symbol | None, builder: Builder) -> Expr:
    module, owner = builder.module, select.owner

    def cards_in(zone: Zone, seat: Expr | None = None) -> Expr:
        where: Expr = module.symbol(zone)
        where = where if group is None else ops.ADD(group, where)
        where = where if seat is None else ops.ADD(where, seat)
        return ops.CARDS_IN(where) if group is None else ops.GROUP_IN(where)

    def together(lists: list[Expr]) -> Expr:
        return lists[0] if len(lists) == 1 else ops.CONCAT(*lists, type=ops.CARDS)

    active = active_zones(select.type.among, module.game)
    own = [zone for zone in active if zone.subject]
    seats = expressions.value(owner, builder) if owner else ops.TURN_ORDER()
    if owner and not owner.type.many:
        return together([cards_in(zone, seats) for zone in own])
    lists = [cards_in(zone) for zone in active if not zone.subject and not owner]
    if own:
        seat: Slot = builder.slot("seat", ir.PLAYER)
        theirs = together([cards_in(zone, seat) for zone in own])
        lists.append(Loop("concat", seat, seats, (), theirs, ops.CARDS))
    return together(lists)
