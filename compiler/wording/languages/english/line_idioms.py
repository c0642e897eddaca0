"""What English puts in another way than word by word: a card's line, with its heading."""

from __future__ import annotations

import re
from dataclasses import replace

from cardwright.compiler.wording.joining import leading, with_leading
from cardwright.compiler.wording.languages import rephrasing
from cardwright.compiler.wording.lexicon import Lexicon
from cardwright.compiler.wording.plan import (
    YOU,
    Clause,
    Number,
    Phrase,
    Plan,
    Pronoun,
    Series,
    Thing,
    children,
    is_phrase,
    part,
    phrase,
    referent_of,
    series,
)
from cardwright.compiler.wording.voice import THIS

TIME = r"it is ((?:the|your) (?:\w+ phase|turn))"


def line(said: Phrase, lexicon: Lexicon) -> Plan | None:
    match said.key.removeprefix("phrase:"), [each for _, each in said.parts]:
        case "labelled", [Thing() as label, Phrase("phrase:amount if") as text]:
            return _value_if(label, text, lexicon)
        case "headed", [Phrase("phrase:usable") as heading, Clause(mood="order") as deed]:
            return _once_during(heading, deed, lexicon)
        case "all while bound", [Phrase("phrase:at each", ((_, moment), (_, steps)))]:
            return _upkeep(moment, steps)
        case "all while bound", [Phrase("phrase:when") as answer]:
            return _whenever(answer)
        case "scored", [Phrase("phrase:amount if", ((_, Thing() as amount), (_, condition)))]:
            return phrase("if", condition=condition, then=phrase("scored", amount=amount))
    return None


def alone(said: Plan) -> Plan:
    """For a whole text, with nothing before or after it."""
    match said:
        case Series("choice"):
            match rephrasing.with_choice_first(said):
                case Series("sentences", (choice, demand)) if deed := leading(demand):
                    they = Pronoun("they", referent=referent_of(deed.subject))
                    demand = with_leading(demand, replace(deed, subject=they))
                    return series("sentences", choice, demand)
        case Clause() if steps := rephrasing.owner_first(said):
            return series("then", *steps)
        case Clause(mood="order") if (found := rephrasing.untied(said)) and not said.adverbs:
            deed, leader = found
            if leader == deed.subject:
                name, some = rephrasing.one_of_those(deed), phrase("one of them")
                parts = tuple((x, some if x == name else each) for x, each in deed.parts)
                return phrase("ties all do so", deed=replace(deed, parts=parts))
    return said


def _value_if(label: Thing, text: Phrase, lexicon: Lexicon) -> Plan | None:
    """The condition comes first, as the amount may refer to it: "the sum of those four"."""
    amount, condition = part(text, "amount"), part(text, "condition")
    if not isinstance(amount, Thing):
        return None
    name = "worth if" if lexicon[label.noun].one == "worth" else "value if"
    return phrase(name, condition=condition, label=label, amount=amount)


def _once_during(heading: Phrase, deed: Clause, lexicon: Lexicon) -> Plan | None:
    """ "Once per game, during your turn, you may …", if the heading would only say "use"."""
    match part(heading, "ability"), part(heading, "limits"):
        case Phrase(ability), Series("and", (Phrase() as once, Phrase(_, ((_, Clause() as now),)))):
            is_time = re.fullmatch(TIME, lexicon[now.verb].one) and not now.negated
            is_plain = lexicon[ability].one == "use" and deed.subject == YOU and not deed.adverbs
            if is_time and is_plain and is_phrase(once, "only once"):
                offer = replace(deed, mood="may")
                return phrase("once during", phase=part(once, "phase"), condition=now, deed=offer)
    return None


def _upkeep(moment: Plan, steps: Plan) -> Plan | None:
    """ "At the end of each round, if this card is bound, remove 1 marker from it"."""
    first, *rest = children(steps) if getattr(steps, "joint", "") == "sentences" else (steps,)
    if not isinstance(first, Clause):
        return None
    said = phrase("if bound", moment=moment, deed=rephrasing.upkeep(first) or first)
    match rest:
        case []:
            return said
        case [Phrase("phrase:and then", ((_, Phrase("phrase:if", ((_, test), (_, then)))),))]:
            if isinstance(test, Clause) and rephrasing.befalls_host(then):
                if referent_of(test.subject) == THIS and rephrasing.upkeep(first):
                    test = replace(test, subject=Pronoun("it"))
                after = phrase("and then", steps=phrase("if", condition=test, then=then))
                return series("sentences", said, after)
    return None


def _whenever(answer: Phrase) -> Plan | None:
    """ "While it is bound, take 4 € from an opponent whenever they win a factory"."""
    event, deed = part(answer, "event"), part(answer, "steps")
    if not isinstance(event, Clause) or event.mood != "fact":
        return None
    if rephrasing.befalls_host(answer):
        return replace(answer, key="phrase:whenever")
    at_length = replace(answer, key="phrase:whenever while bound")
    if not isinstance(deed, Clause) or (deed.subject, deed.mood, deed.adverbs) != (
        YOU,
        "order",
        (),
    ):
        return at_length
    match [each for _, each in deed.parts if not isinstance(each, Number)]:
        case []:
            return phrase("whenever bound", deed=deed, event=event)
        case [Pronoun("they") as they] if event.subject and rephrasing.is_same(they, event.subject):
            parts = tuple((x, event.subject if each == they else each) for x, each in deed.parts)
            deed, event = replace(deed, parts=parts), replace(event, subject=they)
            return phrase("whenever bound", deed=deed, event=event)
    return at_length
