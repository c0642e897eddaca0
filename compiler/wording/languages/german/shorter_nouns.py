"""Noun phrases that German says with a compound or an adjective: "jede „Moor“-Karte"."""

from __future__ import annotations

from dataclasses import replace

from cardwright.compiler.wording.languages import rephrased_nouns
from cardwright.compiler.wording.plan import (
    WHICH,
    YOU,
    Clause,
    Phrase,
    Plan,
    Series,
    Thing,
    adjective,
    clause,
    noun,
    part,
    phrase,
    series,
)
from cardwright.compiler.wording.voice import THIS_CARD

BESIDE_THIS = phrase("beside", what=THIS_CARD)


def shorter(thing: Thing) -> Thing:
    called = rephrased_nouns.called(thing)
    thing = called if isinstance(called, Thing) else _best_of_their_kind(thing) or thing
    if thing.noun in ("noun:opponent", "noun:player") and not thing.plural:
        return replace(thing, details=tuple(map(_unallied, thing.details)))
    if thing.article != "each" and not thing.plural:
        return thing
    if BESIDE_THIS in thing.details and thing.noun.endswith(" card"):
        details = tuple(each for each in thing.details if each != BESIDE_THIS)
        thing = replace(
            thing, adjectives=(*thing.adjectives, adjective("adjacent")), details=details
        )
    return _compound(thing)


def _compound(cards: Thing) -> Thing:
    match cards.noun, cards.parts:
        case "noun:named card", ((_, name),):
            names: tuple[Plan, ...] = (phrase("quoted", text=name),)
        case "noun:called card", ((_, called),):
            names = called.items if isinstance(called, Series) else (called,)
        case _:
            return cards
    start = series("or", *(phrase("hyphened", name=each) for each in names))
    return replace(cards, noun="noun:compound card", parts=(("names", start),))


def _unallied(detail: Plan) -> Plan:
    match detail:
        case Clause("verb:be", _, ((_, Thing("noun:ally") as ally),), "fact", True, ()):
            if ally == noun("ally", owner=YOU, sort="player"):
                return phrase("unallied")
    return detail


def shared_value(group: Thing) -> Thing | None:
    """ "jeder Produktionswert, den mindestens 2 Fabriken gemeinsam haben": one for each group."""
    found = rephrased_nouns.shared_value(group)
    return found and replace(found[0], details=(clause("share", found[1], what=WHICH),))


def in_terrains(kinds: Thing, things: Thing) -> Plan:
    """ "es gibt Herzen in 3 Geländearten", "Bäume kommen in Gebieten von … vor"."""
    things, kinds = replace(things, article=""), replace(kinds, details=())
    match things:
        case Thing("noun:area", details=(Phrase("phrase:with") as having,)):
            had = part(having, "what")
            if isinstance(had, Thing) and had == Thing(had.noun, plural=True):
                areas = replace(things, details=(phrase("measuring", amount=kinds),))
                return clause("occur", had, where=phrase("in", place=areas))
    across = replace(things, details=(*things.details, phrase("across", kinds=kinds)))
    return clause("there is", None, what=across)


def _best_of_their_kind(few: Thing) -> Thing | None:
    """ "die 2 gegnerischen Fabriken mit …", for "die 2 Fabriken mit … unter den gegnerischen"."""
    match few.details if few.count and few.article == "the" and not few.owner else ():
        case Phrase("phrase:with", ((_, rank),)) as best, Phrase("phrase:among", ((_, among),)):
            owner = among.owner if isinstance(among, Thing) else None
            is_theirs = isinstance(owner, Thing) and owner == noun(
                "opponent", plural=True, owner=YOU, sort=owner.sort
            )
            whole = Thing(few.noun, plural=True, owner=owner, sort=getattr(among, "sort", ""))
            if rephrased_nouns.rank_of(rank) and is_theirs and among == whole:
                adjectives = (*few.adjectives, adjective("opposing"))
                return replace(few, adjectives=adjectives, details=(best,))
    return None
