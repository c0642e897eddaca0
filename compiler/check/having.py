"""What a thing has: `has 3 or more houses`, `with no markers`, `by strength`."""

from __future__ import annotations

from dataclasses import replace

from cardwright.compiler.check import (
    expressions,
    families,
    likeness,
    narrowing,
    on_boards,
    parameters,
    phrases,
    places,
    reading,
)
from cardwright.compiler.check.conversions import (
    as_many,
    as_number,
    describe,
    mismatch,
    opened,
)
from cardwright.compiler.check.scope import Scope
from cardwright.compiler.parse import syntax
from cardwright.compiler.typed import expressions as typed
from cardwright.compiler.typed.expressions import Expr, Select, ref
from cardwright.compiler.typed.types import fits
from cardwright.compiler.typed.words import MemberWord, Var
from cardwright.runtime.errors import problem


def holds(holder: Expr, node: syntax.Expression, scope: Scope) -> Expr:
    """`… has 3 or more houses`, `… with no markers`."""
    if alike := likeness.condition(holder, node, scope):
        return alike
    amount, bound, counted = phrases.split_amount(
        node.inner if isinstance(node, syntax.Group) else node
    )
    if counted is None:
        raise problem("bad-amount", "This number counts nothing.", node.place, "Say of what.")
    head = syntax.head_of(counted)
    if isinstance(head, syntax.Phrase) and syntax.words_of(head)[:1] == ["no"] and head.words[1:]:
        amount, head = 0, replace(head, words=head.words[1:])
        counted = syntax.with_head(counted, head)
    measured = as_number(measure(holder, counted, scope), node.place)
    if amount is None:
        return typed.Compare(">=", measured, typed.number(1))
    return typed.Compare(
        expressions.ORDERS.get(bound, "=="),
        measured,
        replace(typed.number(amount), written=bool(amount)),
    )


def measure(holder: Expr, node: syntax.Expression, scope: Scope) -> Expr:
    """What a thing has of something: one of its numbers, a player's cards, or some of a set."""
    if differing := likeness.how_many_differ(holder, node, scope):
        return differing
    head, links = (node.head, node.links) if isinstance(node, syntax.Chain) else (node, ())
    rest = phrases.Rest(links, node.where if isinstance(node, syntax.Chain) else None)
    if isinstance(head, syntax.Phrase) and head.words and not head.noun:
        written = families.joined(head.words, scope)
        *adjectives, name = [w for w in written if w.text not in ("a", "an", "any")] or written
        words = [
            word for word in scope.vocabulary.find(name.text) if not isinstance(word, MemberWord)
        ]
        said_of = holder if any(fits(w.subject, holder.type) for w in words) else opened(holder)
        if not any(fits(word.subject, said_of.type) for word in words):
            said_of = places.cards_on(said_of, scope)
        word = next((word for word in words if fits(word.subject, said_of.type)), None)
        given = parameters.taken(name, rest, scope)
        if word and (
            opened(found := reading.read(word, said_of, name, given)).type.many
            or not (adjectives or rest.links)
        ):
            return opened(narrowing.narrowed(found, adjectives, rest, scope))
        if word and adjectives and all(each.subject for each in words):
            message = f"`{adjectives[-1].text}` cannot describe `{name.text}` here."
            hint = "Give an amount, as in `3 or more`, or compare with `>`."
            raise problem("wrong-type", message, adjectives[-1].place, hint)
        if words and all(word.subject for word in words):
            raise reading.not_said_of(name, words, holder, name.place)
    found = opened(expressions.check(node, scope))
    holder = places.cards_on(holder, scope) if found.type.base == "card" else holder
    if isinstance(found, Select) and found.within == opened(holder):  # a row's `tiles`
        return found
    there = on_boards.lying_on(found.type, holder, scope.game, node.place)
    if there is not holder and isinstance(found, Select) and not (found.within or found.extreme):
        return replace(found, within=there, determiner="")
    if opened(holder).type.many and opened(holder).type.base == found.type.base:
        if isinstance(found, Select) and not (found.within or found.extreme):
            return replace(found, within=opened(holder), determiner="")
        some = narrowing.selection(opened(holder))
        among = typed.Member(ref(some.var), as_many(found, node.place))
        return replace(some, filters=(*some.filters, among))
    if holder.type.base != "player" or found.type.base != "card":
        raise mismatch(f"something that {describe(holder.type)} has", found, node.place)
    return replace(
        narrowing.owned_by(narrowing.selection(as_many(found, node.place)), holder, node.place),
        determiner="",
    )


def measure_of(each: Var, node: syntax.Expression, inside: Scope) -> Expr:
    """What to go by: a word of each thing, what each has, or any expression in brackets."""
    words = syntax.words_of(node)
    meanings = inside.vocabulary.find(words[-1]) if words else []
    if each.type.base == "set":  # there, `hearts` are some of its cards
        meanings = [word for word in meanings if not isinstance(word, MemberWord)]
    if (
        not isinstance(node, syntax.Phrase)
        or not words
        or any(fits(w.subject, each.type) for w in meanings)
    ):
        return expressions.check(node, inside)
    if families.goes_by(node.words[-1], each, inside):
        return expressions.check(node, inside)
    return measure(ref(each), node, inside)
