"""Idioms that are only safe for a whole text, as nothing stands before or after them."""

from __future__ import annotations

from dataclasses import replace

from cardwright.compiler.wording.languages.japanese.idioms import demand
from cardwright.compiler.wording.languages.rephrasing import is_same, with_choice_first
from cardwright.compiler.wording.plan import (
    Clause,
    Phrase,
    Plan,
    Pronoun,
    Series,
    Thing,
    clause,
    part,
    referent_of,
    series,
    walk,
)


def recast(plan: Plan) -> Plan:
    match plan := with_choice_first(plan):
        case Clause("verb:affect {target}", Thing() as who, ((_, target),), "can", True, ()):
            return replace(clause("be affected", target, by=who), negated=True)
        case Series("sentences", (*before, last)):
            return series("sentences", *before, _numbered(last) or last)
    return _numbered(plan) or plan


def _numbered(choice: Plan) -> Plan | None:
    """Another's choice, where one option has a condition: 次のどちらかを選ぶ。①〜。②〜."""
    match choice:
        case Series("choice", (Phrase("phrase:only if") as first, second)):
            deed, condition = part(first, "deed"), part(first, "condition")
        case _:
            return None
    said = demand(deed, second)
    if not said or any(getattr(x, "sort", "") == "thing" and referent_of(x) for x in walk(deed)):
        return None  # the condition may speak of that thing
    if isinstance(condition, Clause) and isinstance(condition.subject, Pronoun):
        is_theirs = condition.verb == "verb:have" and is_same(condition.subject, part(said, "who"))
        condition = replace(condition, shares_subject=is_theirs)
    return Phrase("phrase:picks numbered", (*said.parts, ("condition", condition)))
