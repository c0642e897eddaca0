"""Japanese for binding a card, and for what holds while it is bound."""

from __future__ import annotations

from dataclasses import replace

from cardwright.compiler.wording.languages import rephrasing
from cardwright.compiler.wording.lexicon import Lexicon
from cardwright.compiler.wording.plan import (
    WHICH,
    YOU,
    Clause,
    Phrase,
    Plan,
    Series,
    Thing,
    children,
    phrase,
    referent_of,
    rewrite,
    series,
    walk,
)
from cardwright.compiler.wording.voice import HOST, THIS


def binding(deed: Clause) -> Clause:
    """Who binds a card chooses its host. A host that takes long to describe comes first."""
    card, (name, host) = deed.parts
    if deed.subject != YOU or not isinstance(host, Thing):
        return deed
    details = tuple(each for each in host.details if each != phrase("chosen by", chooser=YOU))
    parts = (card, (name, replace(host, details=details)))
    return replace(deed, verb="verb:bind to" if details else deed.verb, parts=parts)


def while_bound(rules: Plan, lexicon: Lexicon) -> Plan:
    """Sentence by sentence, as Japanese has no colon that governs several."""
    match rules:
        case Phrase("phrase:at each", ((_, moment), (_, steps))):
            if (deed := rephrasing.upkeep(steps)) and "から" in lexicon[deed.verb].one:
                deed = replace(deed, parts=(deed.parts[0], (deed.parts[1][0], WHICH)))
                return phrase("if bound", moment=moment, deed=deed)
    is_several = isinstance(rules, Series) and rules.joint == "sentences"
    first, *others = children(rules) if is_several else (rules,)
    is_confusing = _mentions(rules, THIS) and any(map(_is_host_card, walk(rules)))
    if is_confusing and all(map(rephrasing.befalls_host, (first, *others))):
        first, *others = [rewrite(each, _named_host) for each in (first, *others)]
    else:
        first = phrase("while bound", rules=first)
    rest = [
        phrase("besides" if rephrasing.befalls_host(x) else "while bound", rules=x) for x in others
    ]
    return series("sentences", first, *rest)


def _mentions(plan: Plan, referent: int) -> bool:
    return any(referent_of(each) == referent for each in walk(plan))


def _is_host_card(plan: Plan) -> bool:
    return isinstance(plan, Thing) and plan == Thing(
        "noun:card", "that", sort="thing", referent=HOST
    )


def _named_host(plan: Plan) -> Plan:
    return Thing("noun:host card", "the", referent=HOST) if _is_host_card(plan) else plan
