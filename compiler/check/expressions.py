"""Gives operators their types."""

from __future__ import annotations

from dataclasses import replace
from typing import assert_never

from cardwright.compiler.check import (
    doubts,
    having,
    likeness,
    narrowing,
    phrases,
    qualities,
    quantifiers,
    sets,
    summaries,
)
from cardwright.compiler.check.conversions import (
    as_many,
    as_number,
    as_truth,
    as_type,
    flattened,
    mismatch,
    opened,
    unify,
)
from cardwright.compiler.check.scope import Scope
from cardwright.compiler.parse import syntax
from cardwright.compiler.typed import expressions as typed
from cardwright.compiler.typed.expressions import Comparison, Expr, Operator
from cardwright.compiler.typed.sets import Recast
from cardwright.compiler.typed.types import NOTHING, NUMBER, TRUTH, NumberType, Type, widened
from cardwright.compiler.typed.walking import find
from cardwright.compiler.typed.words import Noun, Var
from cardwright.runtime.errors import Place, problem

OPERATORS: dict[str, Operator] = {"+": "+", "-": "-", "*": "*", "/": "/"}
ORDERS: dict[str, Comparison] = {"<": "<", "<=": "<=", ">": ">", ">=": ">="}


def check(node: syntax.Expression, scope: Scope, expect: Type | None = None) -> Expr:
    """`expect` only settles words that could mean two things; it is not enforced."""
    match node:
        case syntax.Phrase():
            return phrases.check_chain(node, (), None, scope, expect)
        case syntax.Chain():
            return phrases.check_chain(node.head, node.links, node.where, scope, expect)
        case syntax.Group():
            return check(node.inner, scope, expect)
        case syntax.Items():
            return _items(node, scope, expect)
        case syntax.Best():
            source = as_many(check(node.source, scope), node.source.place)
            var = narrowing.element_of(source)
            inside = narrowing.looking_at(var, source, scope, node.place)
            return typed.Best(var, source, tuple(check_as(c, inside, NUMBER) for c in node.clauses))
        case syntax.BestBy():
            return sets.best(node, scope)
        case syntax.Unary(operator="not"):
            return typed.Not(check_as(node.operand, _pure(scope), TRUTH))
        case syntax.Unary():
            return _negated(check_as(node.operand, scope, NUMBER))
        case syntax.Binary():
            return _binary(node, scope, expect)
        case syntax.Conditional():
            return _conditional(node, scope, expect)
        case _:
            assert_never(node)


def check_as(node: syntax.Expression, scope: Scope, wanted: Type) -> Expr:
    found = check(node, scope, wanted)
    return _holds(node, found, scope) if wanted == TRUTH else as_type(found, wanted, node.place)


def _holds(node: syntax.Expression, found: Expr, scope: Scope) -> Expr:
    doubts.doubt_all(node, found, scope)
    return as_truth(qualities.described(node, found, scope), node.place)


def _pure(scope: Scope) -> Scope:
    return replace(scope, picks=None) if scope.picks is not None else scope


def _negated(expr: Expr) -> Expr:
    if isinstance(expr, typed.Literal) and isinstance(expr.value, int):
        return replace(expr, value=-expr.value)
    return typed.Arithmetic("-", typed.number(0), expr, expr.type)


def _items(node: syntax.Items, scope: Scope, expect: Type | None) -> Expr:
    if not node.items:
        return typed.Items((), NOTHING.several)
    items = [opened(check(item, scope, expect and expect.one)) for item in node.items]
    if any(item.type.many for item in items):
        return sets.joined(items, node.place)
    type = items[0].type
    for item, written in zip(items, node.items, strict=True):
        type = unify(typed.Literal(None, type), item, written.place)[2]
    return typed.Items(tuple(items), type.several)


def _conditional(node: syntax.Conditional, scope: Scope, expect: Type | None) -> Expr:
    then = check(node.then, _pure(scope), expect)
    doubts.doubt_last_part(node, scope)
    doubts.doubt_condition(node.condition, "if", scope)
    asking = _pure(scope)
    match then:
        case typed.Per(measure=typed.Count(typed.Select(var))):  # `2 per factory if markers`
            asking = replace(asking, rivals=(*asking.rivals, var))
    condition = check_as(node.condition, asking, TRUTH)
    if node.otherwise is None:
        if not then.type.is_single("number"):
            raise problem(
                "missing-else", "This needs an `else`.", node.place, "Say what it is otherwise."
            )
        return typed.Conditional(then, condition, None, then.type)
    otherwise = check(node.otherwise, _pure(scope), expect or then.type)
    then, otherwise, type = unify(then, otherwise, node.otherwise.place)
    return typed.Conditional(then, condition, otherwise, type)


def _binary(node: syntax.Binary, scope: Scope, expect: Type | None) -> Expr:
    operator = node.operator
    if operator in ("and", "or"):
        return _logic(node, scope, expect if expect == TRUTH else None)
    if operator == "or else":
        first = as_many(check(node.left, _pure(scope)), node.left.place)
        first, second, type = unify(first, check(node.right, _pure(scope)), node.right.place)
        return typed.Conditional(first, typed.exists(first), second, type)
    if operator == "is":
        return _is(node, scope)
    if operator == "in":
        item = check(node.left, scope)
        return member(item, check(node.right, scope, item.type), node.place)
    if operator == "has":
        return _has(node, scope)
    if operator == "being":
        hint = "Write `is`. `being` belongs after `prevent` or `instead of`."
        raise problem("misplaced", "`being` cannot stand here.", node.place, hint)
    if operator == "per":
        return _per(node, scope, expect)
    if operator == ":":
        raise problem("wrong-form", "A second `:` cannot stand here.", node.place, "Remove it.")
    left = check(node.left, scope, expect if operator in OPERATORS else None)
    if left.type.is_single("word") and operator in ("+", "-"):
        return _stepped(left, node, scope)
    if left.type.is_single("word") and operator in ORDERS:
        return typed.Compare(ORDERS[operator], left, check_as(node.right, scope, left.type))
    left = as_number(left, node.left.place)
    right = check_as(node.right, scope, NUMBER if operator in ("*", "/") else left.type)
    if operator == "..":
        return typed.Span(left, right, NumberType(left.type.unit or right.type.unit).several)
    if operator in ORDERS:
        return quantifiers.compared(ORDERS[operator], left, right, scope)
    if operator == "+":
        doubts.doubt_sum(node, right, scope)
    if operator == "/" and right == typed.number(0):
        raise problem(
            "divide-by-zero", "This divides by 0.", node.right.place, "Use another number."
        )
    return typed.Arithmetic(
        OPERATORS[operator], left, right, left.type if left.type.unit else right.type
    )


def _stepped(word: Expr, node: syntax.Binary, scope: Scope) -> Expr:
    """`rank + 1` is the next word of its list, and `rank - ace` how far apart the two are."""
    is_word = node.operator == "-" and " ".join(syntax.words_of(node.right)) in word.type.among
    other = check(node.right, scope, word.type if is_word else NUMBER)
    is_distance = node.operator == "-" and other.type.is_single("word")
    if is_distance:
        other = summaries.place_of(as_type(other, word.type, node.right.place))
    other = as_number(other, node.right.place)
    place = typed.Arithmetic(OPERATORS[node.operator], summaries.place_of(word), other, NUMBER)
    return place if is_distance else Recast("word", place, word.type)


def _logic(node: syntax.Binary, scope: Scope, expect: Type | None) -> Expr:
    left, right = check(node.left, _pure(scope), expect), check(node.right, _pure(scope), expect)
    if expect == TRUTH:  # before `mill or jewel` can be taken for one noun
        left = qualities.described(node.left, left, scope)
        right = qualities.described(node.right, right, scope)
    if node.operator == "or" and (union := _either_noun(left, right)):
        return union
    are_sets = all(side.type.many and side.type.base == "set" for side in (left, right))
    if node.operator == "or" and are_sets and expect != TRUTH:
        return sets.joined([left, right], node.place)
    parts = [_holds(node.left, left, scope), _holds(node.right, right, scope)]
    # A noun that now describes the thing looked at has no need of the first half's words.
    doubts.doubt_second_half(node, qualities.described(node.right, right, scope), scope)
    if isinstance(parts[0], typed.Logic) and parts[0].operator == node.operator:
        parts[:1] = parts[0].parts
    return typed.Logic("and" if node.operator == "and" else "or", tuple(parts))


def _either_noun(left: Expr, right: Expr) -> Expr | None:
    """`factories or influences` is one noun for both."""
    nouns = []
    for side in (left, right):
        if not isinstance(side, typed.Select) or side.noun is None or side.type.base != "card":
            return None
        if side.within or side.owner or side.filters or side.extreme:
            return None
        nouns.append(side.noun)
    type = widened(left.type, right.type)
    label, plural = (
        f"{nouns[0].label} or {nouns[1].label}",
        f"{nouns[0].plural} or {nouns[1].plural}",
    )
    var = Var("card", type.one, "element", "card")
    either = typed.Logic("or", tuple(typed.Member(typed.ref(var), side) for side in (left, right)))
    noun = Noun("card", type.one, label=label, plural=plural, either=tuple(nouns))
    return typed.Select(var, noun, type, implied=(either,))


def _is(node: syntax.Binary, scope: Scope) -> Expr:
    left = check(node.left, scope)
    if isinstance(written := node.right, syntax.Phrase):
        if written.bound:
            left = as_number(left, node.left.place)
            limit = check_as(replace(written, bound=""), scope, left.type)
            return quantifiers.compared(ORDERS[written.bound], left, limit, scope)
        words = syntax.words_of(written)
        is_quality = len(words) == 1 and words[0] not in scope.names
        if is_quality and (quality := narrowing.adjective(written.words[0], left, scope)):
            return quality
    right = check(node.right, scope, left.type)
    one, other = opened(left).type, opened(right).type
    if other.many and not one.many and one.base == other.base:
        return member(left, right, node.place)
    left, right, type = unify(opened(left), opened(right), node.right.place)
    if type.many:
        hint = "Compare their `count of`, or ask whether one thing `is in` them."
        raise problem("wrong-type", "Two collections cannot be compared.", node.place, hint)
    if type.base == "word" and set(left.type.among).isdisjoint(right.type.among):
        raise mismatch(f"one of {', '.join(left.type.among)}", right, node.right.place)
    return quantifiers.compared("==", left, right, scope)


def member(item: Expr, collection: Expr, place: Place) -> Expr:
    collection = as_many(collection if item.type.base == "set" else flattened(collection), place)
    if item.type.many or collection.type.base not in (item.type.base, "nothing"):
        raise mismatch("one of those things", item, place, "Put a single thing before `in`.")
    return typed.Member(item, collection)


def _has(node: syntax.Binary, scope: Scope) -> Expr:
    holder = check(node.left, scope)
    match holder:
        case typed.Not(typed.Compare(">=", typed.Count(typed.Select() as things))):
            how = "no"
        case typed.Select(determiner="a" | "each" | "all" as determiner):
            how, things = "any" if determiner == "a" else "each", holder
        case _ if holder.type.many and holder.type.base in ("player", "set"):
            hint = "Write `an opponent has …`, or `no opponent has …`."
            raise mismatch("a single thing", holder, node.left.place, hint)
        case typed.Select() if not likeness.written(node.right, scope)[0]:
            hint = "Put `any`, `each` or `no` before it."
            raise mismatch("a single thing", holder, node.left.place, hint)
        case _:
            return having.holds(holder, node.right, _pure(scope))
    things = narrowing.selection(things)  # those with the most are found first, and then asked
    inside = narrowing.looking_at(things.var, things, scope, node.place)
    condition = having.holds(typed.ref(things.var), node.right, inside)
    if how == "each":
        condition, things = typed.Not(condition), replace(things, determiner="")
    some = typed.exists(replace(things, filters=(*things.filters, condition)))
    return some if how == "any" else typed.Not(some)


def _per(node: syntax.Binary, scope: Scope, expect: Type | None) -> Expr:
    amount = as_number(check(node.left, scope, expect), node.left.place)
    step, bound, counted = phrases.split_amount(node.right)
    if bound or step == 0 or counted is None:
        hint = "Write `1 per card`, or `1 per 3 cards`."
        raise problem("bad-amount", "`per` needs something to count.", node.right.place, hint)
    measure = as_number(check(counted, scope), node.right.place)
    things = measure.source if isinstance(measure, typed.Count) else None
    if any(each.extreme and each is not things for each in find(typed.Select, measure, False)):
        doubts.doubt_ties(counted, scope)
    return quantifiers.rated(typed.Per(amount, measure, step or 1, amount.type), scope)
