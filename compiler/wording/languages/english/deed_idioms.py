"""What English puts in another way than word by word: single clauses."""

from __future__ import annotations

import re
from dataclasses import replace

from cardwright.compiler.wording.languages import rephrased_nouns, rephrasing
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
    adjective,
    clause,
    is_phrase,
    is_plural,
    part,
    phrase,
)

# For a value with a verb of its own: what follows that verb.
CHANGES = {
    "verb:value set": "{amount}",
    "verb:value raise": "{amount} more",
    "verb:value lower": "{amount} less",
    "verb:value double": "twice as much",
    "verb:value divide": "half as much (rounded down)",
}
NEED_NO_STAKE = ("bid {amount} ", "bet {amount} ")
PAYEE = re.compile(r"^(pay|give) (\{\w+\}) to (the \w+)$")


def deed(said: Clause) -> Plan:
    match said:
        case Clause("verb:ally", _, ((_, Pronoun(reflexive=True)), (_, partner))):
            return replace(said, verb="verb:team up", parts=(("partner", partner),))
        case Clause("statement:there is", None, ((_, Thing() as kinds),), "fact", False, ()):
            return _variety(kinds) or said
        case Clause("verb:be", _, ((_, Phrase("phrase:among", ((_, Thing() as group),))),)):
            is_bare = group == Thing(group.noun, plural=True, owner=YOU, sort="player")
            if is_bare and not is_plural(said.subject):  # "is your ally"
                return replace(said, parts=(("what", replace(group, plural=False)),))
        case Clause("verb:have", _, ((name, Series("and", items)),), negated=False):
            if len(some := [x for x in items if _is_at_least_one(x)]) == len(items):
                each = [replace(x, article="a", count=None) for x in some if isinstance(x, Thing)]
                return replace(said, parts=((name, Series("and", tuple(each))),))
        case Clause("verb:lose", _, ((_, Thing("noun:any amount")),)):
            return replace(said, verb="verb:give up")
        case Clause("verb:value lower by" | "verb:value raise by", _, ((_, amount),)):
            return _by_both(said, amount)
        case Clause(mood="order" | "may"):
            return _at_random(_ties_aside(said))
    return said


def worded(said: Clause, lexicon: Lexicon) -> tuple[Clause, str]:
    """With its verb's wording, which can depend on its parts."""
    pattern, value = lexicon[said.verb].one, said.subject
    if said.verb in CHANGES and isinstance(value, Thing) and value.owner:
        return _by_its_verb(said, value, lexicon) or (said, pattern)
    if any(getattr(each, "noun", "") == "noun:any amount" for _, each in said.parts):
        return said, PAYEE.sub(r"\1 \3 \2", pattern)  # "pay the bank any amount from 1 € to 9 €"
    if pattern.startswith(NEED_NO_STAKE):  # "cannot bid for it", not "cannot bid money for it"
        stake = part(said, "amount")
        if isinstance(stake, Thing) and stake == Thing(stake.noun, plural=stake.plural):
            return said, pattern.replace(" {amount}", "", 1)
    return said, pattern


def to_all(said: Clause) -> Clause:
    """ "remove all factories", for "each factory". With an amount, "each" must be said."""
    match said.parts:
        case ((name, Thing(article="each") as things),) if not rephrased_nouns.is_extreme(things):
            return replace(said, parts=((name, replace(things, article="all", plural=True)),))
    return said


def _by_its_verb(said: Clause, value: Thing, lexicon: Lexicon) -> tuple[Clause, str] | None:
    """ "it produces 4 € more", for "its production is 4 € higher"."""
    features, rest = lexicon[value.noun].features, CHANGES[said.verb]
    if "verb" not in features or value.details or value.parts:
        return None
    unit = lexicon[features["unit"]] if features["unit"] else None
    if unit and unit.one != unit.many:  # "1 more marker"
        amount = dict(said.parts).get("amount")
        if not isinstance(amount, Number) or not rest.startswith("{amount}"):
            return None
        counted = unit.one if amount.value == 1 else unit.many
        rest = counted.replace("{}", rest.replace("less", "fewer"))
        said = replace(said, parts=(("amount", replace(amount, unit="")),))
    return replace(said, subject=value.owner), f"{features['verb']} {rest}"


def _is_at_least_one(things: Plan) -> bool:
    return isinstance(things, Thing) and things.count == Number(1, bound="some")


def _by_both(said: Clause, amount: Plan) -> Clause:
    """ "reduced by 1 coin, and by a further 1 coin for each statue" needs no brackets."""
    match amount:
        case Phrase("phrase:grouped", ((_, Phrase("phrase:and plus", terms)),)):
            (_, first), (_, more) = terms
            if isinstance(first, Number) and is_phrase(more, "per"):
                return replace(said, verb=f"{said.verb} both", parts=terms)
    return said


def _variety(kinds: Thing) -> Plan | None:
    """ "your cards have 3 different colours", "there are trees in at least 3 terrains"."""
    match kinds:
        case Thing(adjectives=(how,), details=(Phrase("phrase:among", ((_, things),)),)):
            if how == adjective("different") and isinstance(things, Thing) and things.plural:
                kinds, count = replace(kinds, details=()), kinds.count
                is_bare = things.article == "the" and not (things.owner or things.count)
                if kinds.noun == "noun:terrain" and is_bare and count and count.bound == ">=":
                    kinds = replace(kinds, count=replace(count, bound=""))
                    things = replace(things, article="")
                    if things.details:  # "in 3 terrains" would seem to go with the detail
                        one = replace(things, article="a", plural=False)
                        return clause("have", phrase("at least", amount=kinds), what=one)
                    return clause("there are in", None, things=things, kinds=kinds)
                return clause("have", things, what=kinds)
    return None


def _ties_aside(said: Clause) -> Clause:
    if not (found := rephrasing.untied(said)):
        return said
    deed, one = found
    if one != deed.subject:
        return replace(deed, adverbs=(*deed.adverbs, phrase("ties all")))
    adverbs = (*deed.adverbs, phrase("ties all do"))
    return replace(deed, subject=_among_opponents(one), adverbs=adverbs)


def _among_opponents(leader: Thing) -> Plan:
    """It shows that you are no part of the comparison."""
    match leader:
        case Thing("noun:opponent", adjectives=(), owner=None, details=(Phrase() as had,)):
            return phrase("whichever", what=part(had, "what"))
    return leader


def _at_random(said: Clause) -> Clause:
    """ "discard one of your cards at random", where nothing else could be what is random."""
    match said.parts:
        case ((name, Thing(pick="random", details=()) as one),) if not said.adverbs:
            if isinstance(one.owner, Pronoun) and (said.subject == YOU or said.mood == "order"):
                parts = ((name, replace(one, pick="a")),)
                return replace(said, parts=parts, adverbs=(phrase("at random"),))
    return said
