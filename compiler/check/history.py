"""Looking back: `you won no cards last round`, `money you gained this turn`.

Each such question gets two counters, for this time and the last. The verb raises the first, and
the phase shifts them when it begins.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from cardwright.compiler import english
from cardwright.compiler.check import expressions, narrowing
from cardwright.compiler.check.bookkeeping import record_keeper
from cardwright.compiler.check.conversions import as_many, describe, mismatch, opened
from cardwright.compiler.check.scope import Scope
from cardwright.compiler.parse import syntax
from cardwright.compiler.parse.syntax import Name
from cardwright.compiler.typed import expressions as typed
from cardwright.compiler.typed.effects import Change, Each, Effect, If, Procedure
from cardwright.compiler.typed.expressions import Expr, Read, number, ref
from cardwright.compiler.typed.types import ANY_CARD, NUMBER, PLAYER, NumberType
from cardwright.compiler.typed.words import Counter, Recalled, Var, is_fact
from cardwright.runtime.errors import problem

Words = Sequence[Name]


class Question(NamedTuple):
    verb: Procedure
    subject: Words
    counted: Words  # none, for how many times
    passive: bool = False
    is_number: bool = False
    part: Var | None = None  # the card that is counted; in the passive, for its owner


def looked_back(words: Words, scope: Scope) -> Expr | None:
    """None unless the words have a verb in the past, and end as `last round` does."""
    if len(words) < 4 or words[-2].text not in ("this", "last"):
        return None
    phase = scope.game.procedures.get(words[-1].text)
    is_phase = phase is not None and phase.is_phase
    is_span = is_phase or [word.text for word in words[-2:]] == ["this", "game"]
    if not is_span or not (question := _question(words[:-2], scope)):
        return None
    question = _of_any_such(question, scope)
    negated = [word for word in (*question.subject[:1], *question.counted[:1]) if word.text == "no"]
    subject, counted = (_undetermined(each) for each in (question.subject, question.counted))
    now, last = _counters(question._replace(counted=counted), phase if is_phase else None, scope)
    counter = now if words[-2].text == "this" else last
    who = opened(expressions.check(syntax.phrase_of(subject), replace(scope, picks=None)))
    assert counter.subject is not None
    if who.type.base == "card" and counter.subject == PLAYER:
        hint = f"Say who did it: `cards you {english.past(question.verb.name)} this game`."
        raise problem("wrong-form", "This doesn't say whose deeds count.", subject[0].place, hint)
    if who.type.base != counter.subject.base:
        raise mismatch(describe(counter.subject), who, subject[0].place)
    if question.is_number:
        return Read(counter, who, counter.type)
    if not who.type.many:
        return _has_done(Read(counter, who, counter.type), not negated)
    among = narrowing.selection(who)
    lacks = any(word in question.counted for word in negated)
    did = _has_done(Read(counter, ref(among.var), counter.type), not lacks)
    is_each = among.determiner in ("each", "all")
    test = typed.Not(did) if is_each else did
    some = typed.exists(replace(among, determiner="", filters=(*among.filters, test)))
    return typed.Not(some) if is_each or question.subject[0] in negated else some


def _of_any_such(question: Question, scope: Scope) -> Question:
    """`a gem was smashed` is counted when it happens, as the card may lie anywhere by now."""
    first, *rest = question.subject
    if not question.passive or _target(question.verb).type.base != "card":
        return question
    is_yours = first.text == "your"
    noun = _undetermined(rest if is_yours else question.subject)
    if not expressions.check(syntax.phrase_of(noun), replace(scope, picks=None)).type.many:
        return question
    who = ["you"] if is_yours else ["no" if first.text == "no" else "a", "player"]
    subject = [Name(word, first.place) for word in who]
    return Question(question.verb, subject, noun, is_yours, part=_target(question.verb))


def _target(verb: Procedure) -> Var:
    """What the verb's passive speaks of."""
    return next(var for _, var in verb.parameters if var.type.base != "number")


def _has_done(times: Expr, holds: bool) -> Expr:
    return typed.Compare(">=", times, number(1)) if holds else typed.Compare("==", times, number(0))


def _question(words: Words, scope: Scope) -> Question | None:
    verbs = [each for each in scope.game.procedures.values() if not each.is_phase]
    for at, word in enumerate(words[1:], 1):
        before, after = words[:at], words[at + 1 :]
        if word.text in ("was", "were"):
            said = "_".join(each.text for each in after)
            done = next((each for each in verbs if said and each.participle == said), None)
            return Question(done, before, (), passive=True) if done else None
        for verb in verbs:
            if word.text in (english.past(verb.name), *english.suffixed(verb.name, "ed")):
                if not after and at > 1 and before[-1].text in ("you", "they", *scope.names):
                    counted = () if before[0].text in ("time", "times") else before[:-1]
                    return Question(verb, before[-1:], counted, is_number=True)
                return Question(verb, before, after)
        if any(word.text == english.past(event.name) for event in scope.game.events):
            hint = "Give the game a `counter`, and raise it in a `when …` of the card."
            raise problem("wrong-form", "A board's events are not remembered.", word.place, hint)
    return None


def _undetermined(words: Words) -> Words:
    return words[1:] if words[1:] and words[0].text in ("no", "a", "an", "any") else words


def _counters(question: Question, phase: Procedure | None, scope: Scope) -> list[Counter]:
    """Those of this time and of the last, with the lines that keep them."""
    game, verb = scope.game, question.verb
    counted = tuple(word.text for word in question.counted)
    key = verb, question.passive, question.part, counted, phase
    if (key, "this") in game.records:
        return [game.records[key, when] for when in ("this", "last")]
    whose: Expr = ref(_target(verb) if question.passive else verb.you)
    if question.passive and question.part:
        owner = next(word for word in game.words if is_fact(word, "owner"))
        whose = Read(owner, whose, PLAYER)
    part, pattern = _counted(question, scope)
    subject = PLAYER if whose.type.base == "player" else ANY_CARD
    now, last = counters = [
        record_keeper(game, (key, when), f"{verb.name}_{when}", subject)
        for when in ("this", "last")
    ]
    is_sum = part is not None and pattern is None
    for counter, when in zip(counters, ("this", "last"), strict=True):
        counter.type = NumberType(part.type.unit) if part and is_sum else NUMBER
        counter.recalls = Recalled(verb, question.passive, part, pattern, when, phase)
        counter.label = f"{verb.name} {when} {phase.name if phase else 'game'}"
    place = verb.place
    note: Effect = Change("raise", now, whose, ref(part) if part and is_sum else number(1), place)
    if part and pattern:
        note = If(typed.Member(ref(part), pattern), (note,), (), place)
    verb.opening += (note,)
    if phase:
        each = Var(subject.base, subject)
        everything = scope.vocabulary.builtin("everyone" if subject == PLAYER else "game")
        shift = (
            Change("set", last, ref(each), Read(now, ref(each), now.type), place),
            Change("set", now, ref(each), number(0), place),
        )
        phase.opening += (Each(each, Read(everything, None, everything.type), shift, place),)
    return counters


def _counted(question: Question, scope: Scope) -> tuple[Var | None, Expr | None]:
    """The verb's part that the sentence names, and what it must be unless it is an amount."""
    if not question.counted:
        return None, None
    verb, written = question.verb, syntax.phrase_of(question.counted)
    part = question.part or next((var for before, var in verb.parameters if not before), None)
    if part is None:
        message = f"`{verb.name}` acts on nothing."
        raise problem("wrong-form", message, written.place, "Leave it out.")
    if part.type.base == "number":
        unit = scope.game.unit(part.type.unit)
        if syntax.words_of(written) not in ([unit.name], [f"{unit.name}s"], [unit.stuff]):
            hint = f"Write `{unit.stuff or unit.name}`, or leave it out."
            raise problem("wrong-form", f"`{verb.name}` is of an amount.", written.place, hint)
        return part, None
    if any(word.text in ("this", "it", "that", *scope.names) for word in question.counted):
        hint = f"Put it first: `this was {verb.participle} this round`."
        raise problem("wrong-form", "Only a kind of thing is counted here.", written.place, hint)
    pattern = expressions.check(written, Scope(scope.context, verb.you, verb.you))
    if pattern.type.base != part.type.base and pattern.type.base != "zone":
        raise mismatch(describe(part.type), pattern, written.place)
    return part, as_many(pattern, written.place)
