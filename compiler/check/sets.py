"""`groups of rank in hand`, `sets of 3 in hand`, `longest run …`, `best 5 of … by …`."""

from __future__ import annotations

from dataclasses import replace

from cardwright.compiler.check import expressions, having, likeness, narrowing, phrases, summaries
from cardwright.compiler.check.conversions import as_many, as_number, flattened, mismatch, unify
from cardwright.compiler.check.scope import Scope
from cardwright.compiler.check.shapes import misshapen
from cardwright.compiler.parse import syntax
from cardwright.compiler.parse.syntax import Name
from cardwright.compiler.typed import expressions as typed
from cardwright.compiler.typed.expressions import Expr, Select, is_var, ref
from cardwright.compiler.typed.sets import Joined, Sets, Slice, Sorting, Split
from cardwright.compiler.typed.types import NUMBER, SetType, member_of
from cardwright.compiler.typed.words import Var
from cardwright.runtime.errors import Place

FORMS = {
    "group": "groups of rank in hand",
    "run": "runs of rank in hand",
    "set": "sets of 3..4 in hand",
}
SIZES = {"largest": True, "longest": True, "smallest": False, "shortest": False}


def noun(name: Name, rest: phrases.Rest, scope: Scope) -> Expr | None:
    """None if the word doesn't start some sets."""
    kind = name.text.removesuffix("s")
    if kind not in FORMS or not rest.names_subject():
        return None
    first = rest.links[0]
    is_sized = kind == "set" and _is_size(first.operand) and bool(rest.links[1:])
    if scope.has_own(name.text) and not is_sized:
        return None
    links = rest.places()
    says_how = first.word.text == "of" and [link.word.text for link in links[1:2]] == ["in"]
    how = links.pop(0).operand if says_how else None
    if how is None and _is_size(first.operand):
        raise misshapen("This doesn't say where to look.", first.operand.place, FORMS[kind])
    place = links[0].operand.place
    source = as_many(expressions.check(syntax.chain_of(links), scope), place)
    if kind == "set":
        return _subsets(source, how, rest, scope, place)
    if how and _is_size(how):
        form = f"{FORMS[kind]} with 3 or more cards"
        raise misshapen(f"`{name.text} of` is followed by what to go by.", how.place, form)
    return sorted_out("groups" if kind == "group" else "runs", source, how, scope, place)


def sorted_out(
    how: Sorting, source: Expr, by: syntax.Expression | None, scope: Scope, place: Place
) -> Sets:
    var, key = likeness.keyed(source, by, how != "groups", scope, place)
    alike = _shared(source)
    if how == "groups" and isinstance(key, typed.Read) and is_var(key.subject, var):
        alike += (key.word,)
    type = SetType(var.type, "group" if how == "groups" else "run", alike)
    return Sets(how, var, source, key, type.several)


def by_size(head: syntax.Phrase, rest: phrases.Rest, scope: Scope, narrow: bool) -> Expr | None:
    """`longest run …`. Of groups or runs that tie, the highest."""
    size, *words = head.words[1:] if head.words[0].text == "the" and head.words[1:] else head.words
    if size.text not in SIZES or not (words or head.noun) or scope.has_own(size.text):
        return None
    inner = replace(head, words=tuple(words)) if words else head.noun
    assert inner is not None
    found = phrases.take(inner, rest, scope, narrow=narrow)
    if not found.type.many or found.type.base != "set":
        hint = f"For anything else, write `with most …` in place of `{size.text}`."
        raise mismatch("some groups, runs or sets", found, inner.place, hint)
    if isinstance(found, Sets) and found.how == "runs":
        found = replace(found, how="first runs")  # the other ways are no longer
    select = narrowing.selection(found)
    extreme = typed.Extreme(as_number(ref(select.var), size.place), SIZES[size.text])
    return typed.End(replace(select, extreme=extreme), select.var.noun == "run", found.type.one)


def best(node: syntax.BestBy, scope: Scope) -> Expr:
    source = as_many(expressions.check(node.source, scope), node.source.place)
    if node.size is None:
        if source.type.base != "set" or member_of(source.type).base in ("number", "word"):
            hint = "Name sets of cards: `best split of (sets of 3 in hand with same rank) by …`."
            raise mismatch("several sets of cards", source, node.source.place, hint)
        var, worth = _worth(source, node.by, scope)
        return Split(var, source, as_number(worth, node.by.place), source.type)
    size = typed.Literal(node.size, NUMBER, written=True)
    if source.type.base == "set" or _is_said_of_each(node.by, scope):
        return Slice(source, size, False, source.type, *_worth(source, node.by, scope))
    each, both = Var("size", NUMBER, "element"), (size, typed.Count(source))
    at_most_all = typed.Aggregate(
        "lowest", each, typed.Items(both, NUMBER.several), ref(each), NUMBER
    )
    ways = _every_subset(source, at_most_all, at_most_all)
    var, worth = _worth(ways, node.by, scope)
    select = Select(var, None, ways.type, within=ways, extreme=typed.Extreme(worth, True))
    return typed.End(select, False, ways.type.one)


def _worth(things: Expr, by: syntax.Expression, scope: Scope) -> tuple[Var, Expr]:
    var = narrowing.element_of(things)
    inside = narrowing.looking_at(var, things, scope, by.place)
    return var, summaries.comparable(having.measure_of(var, by, inside), True, by.place)


def _is_said_of_each(by: syntax.Expression, scope: Scope) -> bool:
    """Then the best few are the highest, and no sets need be tried."""
    words = syntax.words_of(by)
    meanings = scope.vocabulary.find(words[-1]) if words else []
    return bool(words) and not any(word.subject and word.subject.many for word in meanings)


def joined(items: list[Expr], place: Place) -> Expr:
    """`[hand, table]`, or `[top of deck, hand]`."""
    parts = [item if item.type.many else typed.Items((item,), item.type.several) for item in items]
    if len({part.type.base for part in parts} - {"nothing"}) > 1:
        parts = list(map(flattened, parts))
    type = parts[0].type
    for part in parts:
        type = unify(typed.Items((), type), part, place)[2]
    return Joined(tuple(parts), type)


def _subsets(
    source: Expr, size: syntax.Expression | None, rest: phrases.Rest, scope: Scope, place: Place
) -> Expr:
    """What must be the same or consecutive is sorted out first, so that no other set is made."""
    least, most = _sizes(size, scope)
    in_a_row = None
    for link in list(rest.links):
        how, by = likeness.written(link.operand, scope) if link.word.text == "with" else ("", None)
        if how == "same":
            source = sorted_out("groups", source, by, scope, place)
        elif how == "consecutive" and in_a_row is None:
            in_a_row = by
        else:
            continue
        rest.links.remove(link)
    if in_a_row:
        return replace(
            sorted_out("stretches", source, in_a_row, scope, place), least=least, most=most
        )
    return _every_subset(source, least, most)


def _every_subset(source: Expr, least: Expr | None, most: Expr | None) -> Sets:
    var = likeness.member_var(source)
    type = SetType(var.type, "set", _shared(source))
    return Sets("subsets", var, source, None, type.several, least, most)


def _sizes(node: syntax.Expression | None, scope: Scope) -> tuple[Expr | None, Expr | None]:
    while isinstance(node, syntax.Group):
        node = node.inner
    if node is None:
        return None, None
    if isinstance(node, syntax.Binary) and node.operator == "..":
        return _sizes(node.left, scope)[0], _sizes(node.right, scope)[1]
    bound = node.bound if isinstance(node, syntax.Phrase) else ""
    node = replace(node, bound="") if isinstance(node, syntax.Phrase) else node
    size = expressions.check(node, scope)
    if not size.type.is_single("number"):
        raise mismatch("a size", size, node.place, f"Write it as: {FORMS['set']}")
    size = replace(size, type=NUMBER) if isinstance(size, typed.Literal) else size
    return None if bound == "<=" else size, None if bound == ">=" else size


def _is_size(node: syntax.Expression) -> bool:
    if isinstance(node, syntax.Binary):
        return node.operator == ".."
    return isinstance(node, syntax.Phrase) and node.amount is not None


def _shared(source: Expr) -> tuple[object, ...]:
    return source.type.one.alike if isinstance(source.type.one, SetType) else ()
