"""A pass over a plan, for the forms that a translator may add to a word."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace

from cardwright.compiler.wording.lexicon import Entry, Lexicon
from cardwright.compiler.wording.plan import Clause, Key, Number, Phrase, Plan, Thing, rewrite

CHANGES = {"verb:value raise": "mehr", "verb:value lower": "weniger"}


def value_verbs(translated: Mapping[Key, Entry]) -> Iterator[tuple[Key, Entry]]:
    """ "{amount} mehr produzieren", for each value that has a verb."""
    for key, entry in translated.items():
        for change, how in CHANGES.items() if "verb" in entry.features else ():
            yield f"{change} {key}", Entry("verb", f"{{amount}} {how} {entry.features['verb']}")


def with_own_forms(plan: Plan, lexicon: Lexicon) -> Plan:
    return rewrite(plan, lambda each: _own(each, lexicon))


def _own(plan: Plan, lexicon: Lexicon) -> Plan:
    match plan:
        case Clause(verb, Thing(details=(), parts=()) as value, ((name, Number() as amount),)):
            if value.owner and (key := f"{verb} {value.noun}") in lexicon.entries:
                unit = amount.unit or lexicon.source[value.noun].features.get("unit", "")
                parts = ((name, replace(amount, unit=unit)),)
                return replace(plan, verb=key, subject=value.owner, parts=parts)
        case Thing("noun:named card", parts=((_, Phrase(key)),)):
            if lexicon[key].many and "gender" in lexicon[key].features:  # "jede deiner Rosen"
                return replace(plan, noun=key, parts=())
    return plan
