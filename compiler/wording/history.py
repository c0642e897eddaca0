"""Plans for what has happened: "you won no cards last round"."""

from __future__ import annotations

from dataclasses import replace

from cardwright.compiler.typed.expressions import Expr, Read
from cardwright.compiler.typed.words import Counter, Recalled
from cardwright.compiler.wording import amounts, comparisons, deeds, nouns
from cardwright.compiler.wording.plan import (
    WHICH,
    Bound,
    Clause,
    Number,
    Plan,
    Thing,
    clause,
    narrowed,
    noun,
    phrase,
)
from cardwright.compiler.wording.voice import Voice


def recalled(expr: Expr) -> Recalled | None:
    is_counter = isinstance(expr, Read) and isinstance(expr.word, Counter)
    return getattr(expr.word, "recalls", None) if isinstance(expr, Read) and is_counter else None


def tally(read: Read, voice: Voice) -> Thing:
    """ "cards that you won this round", "times this card was stolen this game"."""
    what = _counted(read, voice)
    if what is None:
        return noun(
            "time", plural=True, details=(phrase("times that", event=_done(read, None, voice)),)
        )
    return narrowed(what, _done(read, WHICH, voice))


def compared(read: Read, bound: Bound, limit: Number, voice: Voice) -> Clause:
    what, times = _counted(read, voice), noun("time", plural=True)
    how_many = comparisons.counted(what or times, bound, limit)
    is_none, is_some = how_many.article == "no", how_many.count == Number(1, bound="some")
    if what and (what.plural or is_none):
        return _done(read, how_many, voice)
    if what:
        return _done(read, what if is_some else replace(limit, bound=bound), voice)
    said = replace(_done(read, None, voice), negated=is_none)
    often = () if is_none or is_some else (phrase("so often", times=how_many),)
    return replace(said, adverbs=(*often, *said.adverbs))


def _counted(read: Read, voice: Voice) -> Thing | None:
    about = recalled(read)
    assert about is not None
    if about.pattern:
        with voice.matching():
            things = nouns.kind_of(about.pattern, voice)
        if about.passive and read.subject:  # it is counted for whoever owned the card
            owned = replace(clause("own", nouns.thing(read.subject, voice)), mood="past")
            return narrowed(things, phrase("owned", owning=owned))
        return things
    if about.part:
        return amounts.stuff_of(about.part.type.unit, voice) or noun("amount")
    return None


def _done(read: Read, what: Plan | None, voice: Voice) -> Clause:
    about = recalled(read)
    assert about is not None and read.subject is not None
    verb, who = about.verb, nouns.thing(read.subject, voice)
    variables = [var for _, var in verb.parameters]
    parts = {var.name: deeds.anything(var, voice) for var in variables}
    if about.part and what:
        parts[about.part.name] = what
    span = Thing(voice.words.phase(about.phase) if about.phase else "noun:game")
    when = (phrase(f"{about.when} time", phase=span),)
    if about.passive:
        if about.part is None:
            parts[next(var.name for var in variables if var.type.base != "number")] = who
        key = voice.words.passive(verb)
        said = [each for each in parts.items() if f"{{{each[0]}}}" in verb.passive]
        return Clause(key, None, deeds.in_order(key, said, None, voice), "past", adverbs=when)
    key = voice.words.verb(verb, tuple(var for var in variables if var.type.base == "number"))
    return Clause(key, who, deeds.in_order(key, parts.items(), who, voice), "past", adverbs=when)
