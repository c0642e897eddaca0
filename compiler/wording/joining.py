"""A pass: like clauses and phrases that stand side by side are said as one."""

from dataclasses import replace
from itertools import pairwise

from cardwright.compiler.wording.plan import (
    YOU,
    Clause,
    Phrase,
    Plan,
    Series,
    Thing,
    adjective,
    is_phrase,
    part,
    phrase,
    referent_of,
    rewrite,
    series,
)

SHARED_VERBS = ("verb:have", "verb:be")


def with_likes_joined(plan: Plan) -> Plan:
    return rewrite(plan, _joined)


def leading(plan: Plan) -> Clause | None:
    """The clause that some steps start with."""
    if isinstance(plan, Series) and plan.joint in ("then", "choice"):
        return leading(plan.items[0])
    if isinstance(plan, Phrase) and plan.parts and plan.parts[0][0] == "deed":
        return leading(plan.parts[0][1])
    return plan if isinstance(plan, Clause) else None


def _joined(plan: Plan) -> Plan:
    if not isinstance(plan, Series):
        return plan
    match plan.joint:
        case "and" | "or":
            return _one_verb(plan) or _one_preposition(plan)
        case "rules":
            return _mutual(plan) or plan
        case "then" | "choice" | "nor":
            return _put_back(_one_subject(plan))
        case "sentences":
            return _put_back(plan)
    return plan


def _put_back(steps: Series) -> Plan:
    """ "Look at the top 3 cards of the deck, then put them back in any order"."""
    for at, pair in enumerate(pairwise(steps.items)):
        match pair:
            case (
                Clause("verb:look at", who, ((_, Thing() as seen),), "order") as looking,
                Clause("verb:stack", doer, ((_, cards), (_, pile)), "order") as putting,
            ) if who == doer == YOU and referent_of(cards) == seen.referent != 0:
                is_top = seen.adjectives == (adjective("top"),)
                if is_top and seen.details == (phrase("of", owner=pile),):
                    back = replace(putting, verb="verb:put back", parts=(("things", cards),))
                    both = [looking, replace(back, shares_subject=True)]
                    joined = both if steps.joint == "then" else [series("then", *both)]
                    return series(steps.joint, *steps.items[:at], *joined, *steps.items[at + 2 :])
    return steps


def _mutual(plan: Series) -> Plan | None:
    """ "you and they cannot take money from each other"."""
    match plan.items:
        case Clause(mood="can") as one, Clause() as other if one.subject and other.subject:
            pair = one.subject, other.subject
            mirrored = tuple((name, pair[0] if x == pair[1] else x) for name, x in one.parts)
            is_mirror = other == replace(one, subject=pair[1], parts=mirrored)
            if is_mirror and mirrored != one.parts and YOU in pair:
                parts = [(name, phrase("each other") if x in pair else x) for name, x in one.parts]
                partner = pair[pair[0] == YOU]
                if isinstance(partner, Thing):  # no pronoun for it: not "you and they"
                    partner = replace(partner, referent=0, sort="")
                both = series("and", YOU, partner)
                return replace(one, subject=both, parts=tuple(parts))
    return None


def _one_verb(plan: Series) -> Plan | None:
    """ "you have a factory and an action card"."""
    first = plan.items[0]
    if not isinstance(first, Clause) or first.verb not in SHARED_VERBS or first.negated:
        return None
    objects = []
    for each in plan.items:
        if not isinstance(each, Clause) or replace(each, parts=first.parts) != first:
            return None
        objects.append(part(each, "what"))
    if any(isinstance(each, Series) for each in objects):
        return None
    return replace(first, parts=(("what", Series(plan.joint, tuple(objects))),))


def _one_preposition(plan: Series) -> Plan:
    """ "with trees and 4 or more houses"."""
    had = [part(x, "what") for x in plan.items if isinstance(x, Phrase) and is_phrase(x, "with")]
    if len(had) < len(plan.items) or any(isinstance(each, Series) for each in had):
        return plan
    return phrase("with", what=series(plan.joint, *had))


def _one_subject(plan: Series) -> Series:
    items = list(plan.items)
    for at in range(1, len(items)):
        before = leading(items[0]) if plan.joint == "choice" else plan.items[at - 1]
        clause = leading(items[at])
        if isinstance(before, Clause) and clause and _same_doer(before, clause):
            items[at] = with_leading(items[at], replace(clause, shares_subject=True))
    return Series(plan.joint, tuple(items))


def _same_doer(one: Clause, other: Clause) -> bool:
    referent = referent_of(one.subject)
    is_same = referent == referent_of(other.subject) if referent else one.subject == other.subject
    return is_same and one.subject is not None and one.mood == other.mood != "may"


def with_leading(plan: Plan, clause: Clause) -> Plan:
    match plan:
        case Series(joint, (first, *rest)):
            return Series(joint, (with_leading(first, clause), *rest))
        case Phrase(key, ((name, first), *others)):
            return Phrase(key, ((name, with_leading(first, clause)), *others))
    return clause
