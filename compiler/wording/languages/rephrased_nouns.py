"""Shorter noun phrases that several languages prefer; see `rephrasing.py`."""

from __future__ import annotations

from dataclasses import replace

from cardwright.compiler.wording.plan import (
    Clause,
    Number,
    Phrase,
    Plan,
    Series,
    Thing,
    adjective,
    is_phrase,
    noun,
    part,
    phrase,
)

RANKS = (adjective("highest"), adjective("lowest"))
LINES = ("noun:row", "noun:column")  # one lies in these, rather than has them
EXTREMES = ("most", "fewest", "least", "highest value", "lowest value")


def same_as(likenesses: tuple[Plan, ...]) -> Plan | None:
    """ "with the same colour or rank as this card", "in the same row as this card"."""
    keys, others = [], set()
    for each in likenesses:
        match each:
            case Phrase("phrase:same as", ((_, Thing(details=(), parts=()) as x), (_, other))):
                keys.append(x)
                others.add(other)
            case _:
                return None
    if len(others) > 1:
        return None
    measure = replace(keys[0], or_nouns=tuple(each.noun for each in keys[1:]))
    same = phrase("same as", measure=measure, other=others.pop())
    is_line = all(each.noun in LINES for each in keys)
    return phrase("in", place=same) if is_line else phrase("with", what=same)


def rank_of(measure: Plan) -> Phrase | None:
    is_ranked = isinstance(measure, Thing) and measure.adjectives[:1] in [(x,) for x in RANKS]
    return measure.adjectives[0] if isinstance(measure, Thing) and is_ranked else None


def sum_of_the_best(total: Thing) -> Plan | None:
    """ "the sum of the 2 highest production values among …"."""
    match total:
        case Thing(details=(Phrase("phrase:of", ((_, Thing(article="the") as few),)),)):
            pass
        case _:
            return None
    match few.details:
        case Phrase("phrase:with", ((_, Thing() as measure),)), Phrase("phrase:among") as among:
            summed = replace(measure, adjectives=(adjective("total"),), details=total.details)
            rank = rank_of(measure)
            if rank and few.count and summed == total and not (few.adjectives or total.plural):
                name = (("name", Thing(total.noun)),)
                values = noun("named value", plural=True, adjectives=(rank,), parts=name)
                return phrase("sum of best", values=replace(values, count=few.count), among=among)
    return None


def called(cards: Thing) -> Plan | None:
    """ "each “Beans” or “Squash” card", for "each card that is “Beans” or “Squash”"."""
    match cards:
        case Thing("noun:card", details=(*others, Clause("verb:be", negated=False) as last)):
            names = part(last, "what")
            each = names.items if isinstance(names, Series) and names.joint == "or" else (names,)
            is_relative = getattr(last.subject, "person", "") == "which" and last.mood == "fact"
            if is_relative and not cards.or_nouns and all(is_phrase(x, "quoted") for x in each):
                parts = (("names", names),)
                return replace(cards, noun="noun:called card", parts=parts, details=(*others,))
    return None


def is_extreme(things: Thing) -> bool:
    """Whether they are those with the most, or the least, of something."""
    had = [x.parts[0][1] for x in things.details if isinstance(x, Phrase) and is_phrase(x, "with")]
    return any(is_phrase(each, *EXTREMES) or rank_of(each) for each in had)


def is_surrounded(had: Plan) -> bool:
    """Whether a tile that has this has a tile on all four sides."""
    return had in [
        Thing("noun:neighbouring tile", plural=True, count=Number(4, bound=bound), sort="thing")
        for bound in ("==", ">=")
    ]


def shared_value(group: Thing) -> tuple[Thing, Thing] | None:
    """For each group of like things: "each production value", and those that share one."""
    match group.details if (group.noun, group.article) == ("noun:group", "each") else ():
        case (
            Phrase("phrase:made of", ((_, Thing(count=count) as members),)),
            Phrase("phrase:with", ((_, Thing(details=(), parts=(), or_nouns=()) as same),)),
        ) if count and same.adjectives == (adjective("same"),) and not group.adjectives:
            if same.noun.startswith("value "):
                return noun("named value", "each", parts=(("name", Thing(same.noun)),)), members
            if same.noun in ("noun:point", "noun:point value"):
                return noun("point value", "each"), members
            if same.noun.startswith("field "):
                return Thing(same.noun, "each"), members
    return None
