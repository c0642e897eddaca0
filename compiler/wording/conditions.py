"""Plans for conditions: "it is bound, and you can play it"."""

from __future__ import annotations

from dataclasses import replace
from typing import assert_never

from cardwright.compiler.typed import expressions as typed
from cardwright.compiler.typed.expressions import Expr, Select
from cardwright.compiler.typed.sets import Alike, Joined, Recast, Sets, Slice, Split
from cardwright.compiler.typed.walking import mentions
from cardwright.compiler.typed.words import Noun, Term, is_fact
from cardwright.compiler.wording import (
    comparisons,
    deeds,
    nouns,
    sets,
)
from cardwright.compiler.wording.plan import (
    Bound,
    Clause,
    Phrase,
    Plan,
    Series,
    Thing,
    adjective,
    clause,
    grouped,
    phrase,
    series,
)
from cardwright.compiler.wording.voice import Voice, not_a

OPPOSITES: dict[str, Bound] = {"==": "!=", "<": ">=", "<=": ">", ">": "<=", ">=": "<"}


def condition(expr: Expr, voice: Voice, negated: bool = False) -> Plan:
    """A clause that can follow "if"."""
    match expr := voice.settled(expr):
        case typed.Not(operand):
            return condition(operand, voice, not negated)
        case typed.Logic():
            return _logic(expr, voice, negated)
        case typed.Compare():
            if negated and (for_each := _for_each(expr, voice)):
                return for_each
            bound = OPPOSITES[expr.operator] if negated else expr.operator
            return comparisons.comparison(bound, expr, voice)
        case typed.Member(item, collection):
            subject = nouns.thing(item, voice)
            if holders := sets.holders(collection):
                return be(subject, phrase("in", place=nouns.thing(holders, voice, "a")), negated)
            with voice.matching():
                is_noun = isinstance(collection, Select | typed.Items)
                what = nouns.thing(collection, voice, "a") if is_noun else None
            return be(subject, what or nouns.place(collection, voice), negated)
        case typed.Read():
            return _read(expr, voice, negated)
        case typed.Literal(holds):
            return clause("always" if bool(holds) != negated else "never", None)
        case typed.Conditional(then, test, otherwise):
            assert otherwise is not None  # only a number can do without
            first, second = (condition(each, voice, negated) for each in (then, otherwise))
            asked = condition(test, voice)
            return grouped(
                phrase("amount if else", amount=first, condition=asked, otherwise=second)
            )
        case typed.Variable(var):
            return be(voice.mention(var), adjective("true"), negated)
        case typed.Named(card, "kind", name):
            kind = Thing(voice.words.noun(voice.game.kinds[name].noun), "a")
            return be(nouns.thing(card, voice), kind, negated)
        case typed.Named(card, _, id):
            name = next((each.name for each in voice.game.cards if each.id == id), id)
            called = phrase("quoted", text=voice.words.card(id, name))
            return be(nouns.thing(card, voice), called, negated)
        case typed.Allowed(call):
            return replace(deeds.called(call, voice), mood="can", negated=negated)
        case Alike():
            things = nouns.definite(expr.source, voice)
            if isinstance(expr.source, Recast):
                things = nouns.thing(expr.source.operand, voice)
            return replace(clause("have", things, what=sets.likeness(expr, voice)), negated=negated)
        case typed.End(source, last):
            end = phrase("last of" if last else "first of", things=nouns.thing(source, voice))
            return be(end, adjective("true"), negated)
        case typed.Items() | typed.Span() | typed.Contents() | Select():
            raise not_a("condition", expr)
        case typed.Aggregate() | typed.Best() | typed.Count() | typed.Per() | typed.Arithmetic():
            raise not_a("condition", expr)
        case Slice() | Joined() | Recast() | Sets() | Split():
            raise not_a("condition", expr)
    assert_never(expr)


def be(subject: Plan, what: Plan, negated: bool = False) -> Clause:
    return replace(clause("be", subject, what=what), negated=negated)


def quality(read: typed.Read, voice: Voice) -> Phrase:
    """A yes-or-no word, as an adjective."""
    return Phrase(voice.words.adjective(nouns.use(read.word, voice)), nouns.gaps(read, voice))


def nested(said: Plan) -> Plan:
    """An "or" to stand within an "and", or the other way round."""
    if not isinstance(said, Series):
        return said
    if any(isinstance(inner, Series) for inner in said.items):
        return grouped(said)
    return Series("either" if said.joint == "or" else "both", said.items)


def _logic(logic: typed.Logic, voice: Voice, negated: bool) -> Plan:
    is_and = (logic.operator == "and") != negated
    items: list[Plan] = []
    for each in logic.parts:
        said = condition(each, voice, negated)
        if not isinstance(said, Series):
            items.append(said)
        elif (said.joint == "and") == is_and:
            items += said.items
        else:
            items.append(nested(said))
    return series("and" if is_and else "or", *items or [clause("always", None)])


def _read(read: typed.Read, voice: Voice, negated: bool) -> Plan:
    word, subject = read.word, read.subject
    if isinstance(word, Term) and read.meaning and word.unlabelled and not (subject or read.index):
        return condition(read.meaning, voice, negated)
    if isinstance(word, Term) and not read.index and (subject is None or nouns.holds_subject(word)):
        key = voice.words.statement(word)
        nouns.use(word, voice)
        said = Clause(key, None, nouns.gaps(read, voice), negated=negated)
        return replace(said, adverbs=nouns.named(read, voice).details) if read.arguments else said
    if subject is None:
        return be(flag(read, voice), adjective("off" if negated else "on"))
    holder = nouns.thing(subject, voice)
    if is_fact(word, "known"):
        seer = nouns.thing(read.you, voice) if read.you else voice.doer
        return replace(clause("see", seer, what=holder), mood="can", negated=negated)
    if isinstance(word, Noun):
        return be(holder, Thing(voice.words.noun(word), "a"), negated)
    said = be(holder, quality(read, voice), negated)
    if read.index or read.arguments:
        return replace(said, adverbs=nouns.named(read, voice).details)
    return said


def flag(read: typed.Read, voice: Voice) -> Plan:
    """One of the table's yes-or-no words, by name."""
    return phrase("quoted", text=nouns.named(read, voice))


def _for_each(exception: typed.Compare, voice: Voice) -> Plan | None:
    """There is no opponent with as many: "you have more factories than each opponent"."""
    match exception:
        case typed.Compare(">=", typed.Count(Select(extreme=None) as things), typed.Literal(1)):
            var = things.var
        case _:
            return None
    match things.filters:
        case (typed.Not(typed.Compare() as holds),) if not mentions(holds.left, var):
            said = condition(holds, voice)
            if voice.mentions(said, var) == 1:
                each = nouns.thing(replace(things, filters=()), voice, "each")
                return voice.inlined(said, var, each)
    return None
