"""`count of`, `first of`, `highest … of` and their like."""

from __future__ import annotations

from dataclasses import replace

from cardwright.compiler.check import expressions, having, narrowing, phrases, places
from cardwright.compiler.check.conversions import as_many, as_number, mismatch, opened
from cardwright.compiler.check.scope import Scope
from cardwright.compiler.check.shapes import misshapen
from cardwright.compiler.parse import syntax
from cardwright.compiler.parse.syntax import Name
from cardwright.compiler.typed import expressions as typed
from cardwright.compiler.typed.expressions import Expr
from cardwright.compiler.typed.sets import Joined, Recast, Sets, Slice
from cardwright.compiler.typed.types import NUMBER, is_place
from cardwright.compiler.typed.walking import substitute
from cardwright.runtime.errors import Place

OF_A_COLLECTION = ("count", "first", "last", "top", "bottom", "place", "ranking")
OF_A_MEASURE = ("highest", "lowest", "different", "total")
IS_LAST = {"first": False, "top": False, "last": True, "bottom": True}


def summary(head: syntax.Phrase, rest: phrases.Rest, scope: Scope) -> Expr | None:
    """None if the words don't start a summary."""
    words = head.words
    first, *measured = words[1:] if words[1:] and words[0].text == "the" else words
    how = first.text
    if how in IS_LAST and (few := _few(first, measured, head.noun, rest, scope)):
        return few
    if not rest.names_subject() or scope.has_own(how) or (head.noun and measured):
        return None
    if how not in OF_A_MEASURE and (measured or head.noun or how not in OF_A_COLLECTION):
        return None
    link = rest.links.pop(0)
    if how == "ranking":
        return _ranking(link.operand, rest, scope)
    operand = phrases.take(link.operand, rest, scope)
    if how == "place":
        if not operand.type.is_single("word"):
            raise mismatch("a word of a list", operand, link.operand.place)
        return place_of(operand)
    if is_place(operand.type) and not operand.type.many:
        operand = places.cards_on(operand, scope)
    source = as_many(operand, link.operand.place)
    if how == "count":
        return typed.Count(source, written=True)
    if how in OF_A_COLLECTION:
        return end_of(source, IS_LAST[how], first.place)
    var = narrowing.element_of(source)
    body: Expr = typed.ref(var)
    if measured or head.noun:
        by = syntax.Group(head.noun, head.noun.place) if head.noun else syntax.phrase_of(measured)
        inside = narrowing.looking_at(var, source, scope, first.place)
        body = having.measure_of(var, by, inside)
    if how == "different" and not body.type.many:
        return typed.Aggregate("different", var, source, body, NUMBER)
    is_of_sets = var.type.base == "set"
    if (
        body.type.base == "word"
        and how in ("highest", "lowest")
        and (is_of_sets or not body.type.many)
    ):
        body = comparable(body, how == "highest", first.place)
        words_of_each = typed.Aggregate("gather", var, source, body, body.type.several)
        return comparable(words_of_each, how == "highest", first.place)
    body = as_number(body, link.operand.place)
    if how == "total":
        return typed.Aggregate("sum", var, source, body, body.type)
    return typed.Aggregate(
        "highest" if how == "highest" else "lowest", var, source, body, body.type
    )


def end_of(source: Expr, last: bool, place: Place) -> Expr:
    source = as_many(source, place)
    if source.type.base == "word":
        hint = "Write `lowest of …` or `highest of …`: words compare in the order declared."
        raise mismatch("cards, players or numbers", source, place, hint)
    if source.type.base not in ("card", "player", "number", "set") and not is_place(source.type):
        raise mismatch("cards, players or numbers", source, place, "For areas, use `best of`.")
    return typed.End(source, last, source.type.one)


def place_of(word: Expr) -> Expr:
    return Recast("place", word, NUMBER)


def comparable(key: Expr, highest: bool, place: Place) -> Expr:
    """A number or a word to go by. Of several words, the highest or the lowest."""
    if key.type.base != "word":
        return as_number(key, place)
    return _extreme_word(highest, key) if key.type.many else key


def _ranking(node: syntax.Expression, rest: phrases.Rest, scope: Scope) -> Expr:
    """In it, a word stands for its place, and groups for what each shares."""

    def numbers(item: Expr, place: Place) -> Expr:
        if not item.type.many:
            number = place_of(item) if item.type.base == "word" else as_number(item, place)
            return typed.Items((number,), NUMBER.several)
        var = narrowing.element_of(item)
        each: Expr = typed.ref(var)
        if isinstance(item, Sets) and item.how == "groups" and item.key:
            each = substitute(item.key, {item.var: typed.End(opened(each), False, item.var.type)})
        if each.type.base not in ("number", "word"):
            raise mismatch(
                "numbers, words or groups", item, place, "To count them, write `count of`."
            )
        each = place_of(each) if each.type.base == "word" else each
        return typed.Aggregate("gather", var, item, each, NUMBER.several)

    if isinstance(node, syntax.Items):
        parts = [numbers(expressions.check(item, scope), item.place) for item in node.items]
    else:
        parts = [numbers(phrases.take(node, rest, scope), node.place)]
    return Recast("ranking", Joined(tuple(parts), NUMBER.several), NUMBER)


def _extreme_word(highest: bool, words: Expr) -> Expr:
    var = narrowing.element_of(words)
    source: Expr = words
    word: Expr = typed.ref(var)
    if isinstance(words, typed.Aggregate) and not words.body.type.many:
        var, source, word = words.var, words.source, words.body
    place = typed.Aggregate("highest" if highest else "lowest", var, source, place_of(word), NUMBER)
    return Recast("word", place, word.type)


def _few(
    end: Name,
    after: list[Name],
    bracket: syntax.Expression | None,
    rest: phrases.Rest,
    scope: Scope,
) -> Expr | None:
    """`top 3 of deck`, `first 2 factories in exchange`, `top n of deck`, `top (n + 1) of deck`."""
    noun: syntax.Expression | None = None
    if isinstance(bracket, syntax.Phrase) and bracket.amount is not None and not after:
        count: Expr = typed.Literal(bracket.amount, NUMBER, written=True)
        noun = replace(bracket, amount=None) if bracket.words else None
    elif rest.names_subject() and end.text not in scope.names and bool(bracket) != bool(after):
        if not bracket and not _is_number(after[0], scope):
            return None
        picked = len(scope.picks or ())
        count = expressions.check(bracket or syntax.phrase_of(after[:1]), scope)
        if not count.type.is_single("number"):  # `first (factory or status) of yours`
            del (scope.picks or [])[picked:]
            return None
        noun = syntax.phrase_of(after[1:]) if after[1:] else None
    else:
        return None
    if noun is None and not rest.names_subject():
        raise misshapen("This doesn't say of what.", end.place, f"{end.text} 3 of deck")
    if noun is None or (syntax.words_of(noun) in (["card"], ["cards"]) and _is_of(rest)):
        noun = rest.links.pop(0).operand
    source = phrases.take(noun, rest, scope)
    if source.type.is_single("player") and noun is not bracket:
        raise mismatch("several things", source, noun.place, "Name a zone: `hand of …`.")
    source = as_many(source, noun.place)
    return Slice(source, count, IS_LAST[end.text], source.type)


def _is_of(rest: phrases.Rest) -> bool:
    return bool(rest.links) and rest.links[0].word.text == "of"


def _is_number(name: Name, scope: Scope) -> bool:
    if name.text in scope.names:
        return scope.names[name.text].type.is_single("number")
    words = scope.vocabulary.find(name.text)
    for word in words:
        scope.context.terms.settle(word, name.place)
    return bool(words) and all(word.type.is_single("number") for word in words)
