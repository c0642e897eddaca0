"""What English puts in another way than word by word: nouns, and what narrows them."""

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
    children,
    is_phrase,
    noun,
    phrase,
    series,
)
from cardwright.compiler.wording.voice import THIS_CARD

RANDOM = adjective("random")
ONE_WORD = re.compile("[A-Z][a-z]+")


def thing(said: Thing, lexicon: Lexicon) -> Plan:
    said = _on_a_board(said)
    if said == noun("player", "a", adjectives=(RANDOM,), sort="player", referent=said.referent):
        return replace(said, details=(phrase("possibly you"),))
    if isinstance(called := rephrased_nouns.called(said), Thing) or said.noun == "noun:named card":
        return _unquoted(called if isinstance(called, Thing) else said, lexicon)
    shorter = rephrased_nouns.sum_of_the_best(said) or _shared_value(said)
    return shorter or _everywhere(said) or said


def _unquoted(cards: Thing, lexicon: Lexicon) -> Plan:
    """ "each Bean or Squash card next to this one": the capital marks a name of one word."""
    given = cards.parts[0][1]
    quoted = children(given) if isinstance(given, Series) else (given,)
    names = [children(x)[0] if is_phrase(x, "quoted") else x for x in quoted]
    if all(isinstance(x, Phrase) and ONE_WORD.fullmatch(lexicon[x.key].one) for x in names):
        cards = replace(cards, noun="noun:called card", parts=(("names", series("or", *names)),))
    beside, briefly = phrase("beside", what=THIS_CARD), phrase("beside this one")
    cards = replace(cards, details=tuple(briefly if x == beside else x for x in cards.details))
    return _everywhere(cards) or cards


def _shared_value(group: Thing) -> Thing | None:
    """ "each production value shared by 2 or more of your factories"."""
    if not (found := rephrased_nouns.shared_value(group)):
        return None
    value, members = found
    return replace(value, details=(phrase("shared by", members=_yours(members) or members),))


def _yours(things: Thing) -> Plan | None:
    """ "3 of your cards", for "3 cards you own"."""
    match things.details:
        case (Phrase("phrase:owned", ((_, Clause("verb:own", Pronoun("you"))),)),):
            yours = replace(things, count=None, details=(), owner=YOU)
            count = Thing("noun:so many", count=things.count)
            return phrase("so many", count=count, members=yours) if things.count else yours
    return None


def detail(said: Phrase) -> Plan:
    match said.key.removeprefix("phrase:"), [each for _, each in said.parts]:
        case "made of", [Thing() as members] if yours := _yours(members):
            return phrase("made of", members=yours)
        case "with", [Phrase() | Series("or") as what]:
            return (
                rephrased_nouns.same_as(what.items if isinstance(what, Series) else (what,)) or said
            )
        case "every one" | "every full", [Number() as portion, Phrase("phrase:of", ((_, whole),))]:
            return _counted_together(portion, whole) or said
        case "told number", [Phrase("phrase:number of", ((_, Thing() as things),)), answer]:
            return _so_many_of(things, answer) or said
    return said


def _on_a_board(said: Thing) -> Thing:
    """ "each empty space next to this card", "each tile with a tile on all four sides"."""
    match said:
        case Thing("noun:cell", details=(Phrase("phrase:beside"), *_)):
            return replace(said, noun="noun:space")
        case Thing("noun:tile", details=(*others, Phrase("phrase:with", ((_, around),)))):
            if rephrased_nouns.is_surrounded(around):
                return replace(
                    said, details=(*others, phrase("with", what=phrase("all four sides")))
                )
    return said


def _so_many_of(things: Thing, answer: Plan) -> Plan | None:
    """ "you can affect 3 of the secret cards", for the number of those that you can affect."""
    match things.details:
        case Phrase("phrase:among", ((_, group),)), Phrase("phrase:where", ((_, test),)):
            pass
        case _:
            return None
    match test:
        case Clause(parts=((name, one),), negated=False) if rephrasing.is_same(one, things):
            if isinstance(group, Thing) and things.noun == group.noun and not things.adjectives:
                return replace(test, parts=((name, phrase("some of", count=answer, group=group)),))
    return None


def _counted_together(portion: Number, whole: Plan) -> Plan | None:
    """ "every 3 cows and trees, counted together", "each point of your luck"."""
    match whole:
        case Phrase("phrase:sum", ((_, Series(_, terms)),)):
            pass
        case Phrase("phrase:grouped", ((_, Phrase("phrase:plus", ((_, left), (_, right)))),)):
            terms = (left, right)
        case _:
            terms = ()
    tallies = [x.parts[0][1] for x in terms if isinstance(x, Phrase) and is_phrase(x, "number of")]
    match tallies:
        case [Thing() as one, Thing() as other] if portion.value == 1:
            each = [replace(x, article="each", plural=False) for x in (one, other)]
            return Series("and", tuple(each))
        case [Thing() as one, Thing() as other]:
            one = replace(one, count=Number(portion.value))
            return phrase("counted together", one=one, other=other)
    return phrase("each point", whole=whole) if portion == Number(1) else None


def _everywhere(things: Thing) -> Plan | None:
    """ "all players' factories". "Each other" and "every other" have other meanings."""
    match things:
        case Thing(article="all", owner=None, details=(Phrase("phrase:in every"),)) if (
            things.noun != "noun:card" and not things.adjectives
        ):
            return replace(things, article="", owner=noun("player", "all", plural=True), details=())
        case Thing(details=(*others, Phrase("phrase:in every", ((_, Thing() as zone),)))):
            is_other = things.article == "each" and adjective("other") in things.adjectives[:1]
            if is_other or things.article == "all":
                where = phrase("in", place=replace(zone, article="all", plural=True))
                things = replace(things, details=(*others, where))
                return (
                    replace(things, article="the", plural=True, pick="each") if is_other else things
                )
    return None
