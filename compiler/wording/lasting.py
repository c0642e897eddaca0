"""Plans for lasting rules and for the events that they answer."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from cardwright.compiler.typed import effects as typed
from cardwright.compiler.typed.effects import LastingRule
from cardwright.compiler.typed.expressions import Read, ref
from cardwright.compiler.typed.words import is_fact
from cardwright.compiler.wording import conditions, deeds, effects, events, nouns, rates, sequences
from cardwright.compiler.wording.plan import (
    Clause,
    Mood,
    Number,
    Phrase,
    Plan,
    Series,
    Thing,
    adjective,
    clause,
    grouped,
    is_phrase,
    part,
    phrase,
    series,
)
from cardwright.compiler.wording.voice import THIS_CARD, Voice

MOODS: dict[str, Mood] = {"prevent": "can", "replace": "would", "trigger": "fact"}


def sentences(rules: Sequence[LastingRule], voice: Voice, alone: bool = False) -> list[Plan]:
    """One for each rule, but those that go together share one.

    Rules that stand `alone`, and not within a sentence, may take several sentences.
    """
    found: list[Plan] = []
    for each in rules:
        for said in _rule(each, voice, alone, each is rules[-1]):
            before = found[-1] if found else None
            if before and _is_about(said) and _is_about(said) == _is_about(before):
                items = before.items if isinstance(before, Series) else (before,)
                found[-1] = Series("nor", (*items, said))
            else:
                found.append(said)
    return found


def joined(rules: Sequence[LastingRule], voice: Voice) -> Plan:
    *others, last = sentences(rules, voice) or [clause("nothing changes", None)]
    # A rule that starts with "while" would seem to govern those after it.
    return series("rules", *[grouped(x) if is_phrase(x, "while") else x for x in others], last)


def _is_about(said: Plan) -> Plan | None:
    """What a plain ban is about."""
    said = said.items[0] if isinstance(said, Series) and said.joint == "nor" else said
    if isinstance(said, Clause) and said.mood == "can" and not said.adverbs:
        about = said.subject or (said.parts[0][1] if said.parts else None)
        return replace(about, referent=0) if isinstance(about, Thing) else about
    return None


def _rule(rule: LastingRule, voice: Voice, alone: bool, is_last: bool) -> list[Plan]:
    match rule:
        case typed.While():
            return _while(rule, voice, alone, is_last)
        case typed.Modify():
            return [_modify(rule, voice)]
        case typed.Reaction():
            return [_reaction(rule, voice, alone)]
    assert_never(rule)


def _while(rule: typed.While, voice: Voice, alone: bool, is_last: bool) -> list[Plan]:
    """Plain rules share a sentence. Each of the others has its own."""
    condition = conditions.condition(rule.condition, voice) if rule.condition else None
    has_heading = alone and is_last and condition is None
    if has_heading and rule.rules[1:] and _is_hosts_own(first := rule.rules[0]):
        rest = replace(rule, rules=rule.rules[1:])
        return [*_rule(first, voice, alone, False), *_while(rest, voice, alone, is_last)]
    inner = sentences(rule.rules, voice, has_heading) or [clause("nothing changes", None)]
    if not any(isinstance(each, Phrase) for each in inner):
        inner = [series("rules", *inner)]
    elif has_heading:
        return [phrase("all while bound", rules=series("sentences", *inner))]
    return [_as_long_as(condition, each, alone) for each in inner]


def _is_hosts_own(rule: LastingRule) -> bool:
    """A ban on the host with a "while" of its own needs no second: only a bound card has a host."""
    match rule:
        case typed.While(condition=test, rules=(typed.Reaction(does="prevent") as ban,)) if test:
            named = [each.word for each in ban.event.patterns if isinstance(each, Read)]
            return any(is_fact(each, "host") or is_fact(each, "player_host") for each in named)
    return False


def _as_long_as(condition: Plan | None, said: Plan, alone: bool) -> Plan:
    if isinstance(said, Phrase) and is_phrase(said, "while"):
        outer = condition or conditions.be(THIS_CARD, adjective("bound"))
        both = [outer, part(said, "condition")]
        both = [conditions.nested(each) for each in both]
        return phrase("while", condition=series("and", *both), rules=part(said, "rules"))
    if condition is None:
        return phrase("while bound", rules=said)
    if alone and isinstance(said, Clause) and said.mood == "can":
        return phrase("event while", event=said, condition=condition)
    if isinstance(said, Phrase) and is_phrase(said, "when", "instead", "all instead"):
        (name, event), steps = said.parts
        if isinstance(event, Clause):
            event = phrase("event while", event=event, condition=condition)
            return replace(said, parts=((name, event), steps))
    return phrase("while", condition=condition, rules=said)


def _modify(rule: typed.Modify, voice: Voice) -> Plan:
    word, subject, operation = rule.value, rule.subject, rule.operation
    holder = nouns.thing(subject, voice, "each") if subject else None
    if holder and subject and not subject.type.many:
        voice.called[rule.var] = holder
    if word is typed.BLANK and holder:
        return clause("be blank", holder)
    unit = word.type.unit
    if operation in ("multiply", "divide") or unit in word.label.split() and not word.is_points:
        unit = ""
    amount = deeds.measure(rule.amount, unit, voice)
    how: str = operation
    if (operation, amount) == ("multiply", Number(2)):
        how = "double"
    elif operation in ("raise", "lower") and not _starts_with_digits(amount):
        how, amount = f"{operation} by", rates.closed_rate(amount)
    if word.is_points and holder and subject:
        whose = "player" if subject.type.base == "player" else "card"
        return clause(f"{whose} {how}", voice.introducing(rule.var, holder), amount=amount)
    named = nouns.belonging(Read(word, subject and ref(rule.var), word.type), voice)
    said = clause(f"value {how}", named, amount=amount)
    return (
        voice.inlined(said, rule.var, holder) if holder and rule.var not in voice.called else said
    )


def _starts_with_digits(amount: Plan) -> bool:
    if isinstance(amount, Phrase) and is_phrase(
        amount, "per", "amount if", "capped", "capped in all"
    ):
        return _starts_with_digits(part(amount, "amount"))
    return isinstance(amount, Number)


def _reaction(rule: typed.Reaction, voice: Voice, alone: bool) -> Plan:
    happening = rule.event
    mood = "soon" if happening.moment == "before" and rule.does == "trigger" else MOODS[rule.does]
    event, condition = events.told(happening, mood, voice)
    if rule.does == "prevent":
        return phrase("forbidden if", ban=event, condition=condition) if condition else event
    said = phrase("event and", event=event, condition=condition) if condition else event
    if rule.does == "replace":
        body = effects.joined(rule.body, voice)
        is_one_deed = isinstance(body, Clause) and not sequences.is_open(body)
        return phrase("instead" if is_one_deed else "all instead", event=said, steps=body)
    steps = effects.steps(rule.body, voice)
    body = sequences.told_on(steps, voice) if alone else sequences.run_on(steps, voice)
    if alone and isinstance(body, Phrase) and is_phrase(body, "once per"):
        when = phrase("when", event=said, steps=part(body, "steps"))
        return phrase("once per", phase=part(body, "phase"), steps=when)
    if not happening.procedure.is_phase:
        return phrase("when", event=said, steps=body)
    moment = events.moment(happening, condition is None, voice)
    if condition:
        return phrase("if at", condition=condition, moment=moment, steps=body)
    return phrase("at each", moment=moment, steps=body)
