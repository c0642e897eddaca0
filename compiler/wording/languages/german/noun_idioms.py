"""The idioms of noun phrases: "eine gegnerische Fabrik", "in allen Imperien"."""

from __future__ import annotations

from dataclasses import replace

from cardwright.compiler.wording.plan import (
    WHICH,
    YOU,
    Clause,
    Number,
    Phrase,
    Pick,
    Plan,
    Pronoun,
    Thing,
    adjective,
    children,
    clause,
    is_phrase,
    part,
    phrase,
    referent_of,
)

PLACES = ("in", "on", "among", "in any", "in every")
TIES = ("own choice if tied", "ties chosen", "ties in order", "ties to")
# These speak of all such things, so a plural gets its article.
OF_ALL = ("number of", "among", "of", "total of", "first of", "last of")
PICKS: dict[str, Pick] = {"one of": "a", "each of": "each", "random of": "random"}
SUPERLATIVES = {"most": "most", "fewest": "least", "least": "least"}


def described(thing: Thing) -> Thing:
    match thing:
        case Thing("noun:tile", details=(Phrase("phrase:on" | "phrase:of", ((_, path),)),)):
            if isinstance(path, Pronoun) and thing.article == "each":
                return replace(thing, article="", pick="each", plural=True, owner=path, details=())
            return replace(thing, details=(phrase("of", owner=path),))
        case Thing(
            article="the", owner=None, details=(Phrase("phrase:of", ((_, Pronoun() as who),)),)
        ):
            return replace(thing, owner=who, details=())
        case Thing("noun:amount", "a", details=(Phrase("phrase:of"),)):
            return replace(thing, noun="noun:share", adjectives=(adjective("any"),))
        case Thing("noun:number", details=(Phrase("phrase:counting"), *_)):
            return replace(thing, noun="noun:count")
    details = [_relative(each, thing) for each in sorted(thing.details, key=_lateness)]
    if thing.article in ("each", "all") or thing.plural or any(map(_is_extreme, details)):
        details = list(map(_in_every, details))
    return _with_owner(replace(thing, details=(*details,)))


def within(said: Phrase, thing: Thing | Pronoun) -> Plan:
    """A pattern that has one gap, with a noun in it."""
    name, gap = said.key.removeprefix("phrase:"), said.parts[0][0]
    if isinstance(thing, Pronoun):
        is_picked = name in PICKS and thing.plural
        return Thing(thing.noun, "that", True, PICKS[name]) if is_picked else said
    if name in PICKS and thing.plural and thing.article and not thing.pick:
        return replace(thing, pick=PICKS[name])
    if name in SUPERLATIVES:
        adjectives = (adjective(SUPERLATIVES[name]), *thing.adjectives)
        return replace(thing, article="the", adjectives=adjectives)
    match name:
        case "with" if thing.article == "no":
            return phrase("without", what=replace(thing, article=""))
        case "so often" if thing.count:
            return phrase("so many times", number=thing.count)
        case "in every":
            thing = replace(thing, article="each", plural=True)
        case "in any":
            thing = replace(thing, article="a", adjectives=(adjective("any"),))
        case "this time":
            thing = replace(thing, article="this")
        case "last time":
            thing = replace(thing, article="the", adjectives=(adjective("previous"),))
        case "in own":
            thing = replace(thing, article=thing.article or "the")
    return Phrase(said.key, ((gap, _definite(thing) if name in OF_ALL else thing),))


def _lateness(detail: Plan) -> int:
    """Qualities first, or they would seem to be the place's: "Karte mit Markern in der Börse"."""
    return 2 if is_phrase(detail, *TIES) else int(is_zone(detail) or is_phrase(detail, "among"))


def _with_owner(thing: Thing) -> Thing:
    match thing.details if thing.plural and not (thing.article or thing.owner) else ():
        case (*others, Phrase("phrase:owned", ((_, Clause("verb:own", who, mood="fact")),))):
            if isinstance(who, Pronoun):  # "deine Fabriken", for "Fabriken, die du besitzt"
                return replace(thing, owner=who, details=(*others,))
    owner, is_owned = thing.owner, thing.sort == "thing" and thing.article != "the"
    if is_owned and isinstance(owner, Thing) and _is_any_opponent(owner):
        adjectives = (*thing.adjectives, adjective("opposing"))
        article = thing.article or ("the" if thing.plural else "a")
        return _picked(replace(thing, owner=None, adjectives=adjectives, article=article))
    if owner and not isinstance(owner, Pronoun):
        return _picked(replace(thing, owner=_definite(owner)))
    return thing


def is_zone(where: Plan) -> bool:
    places = children(where) if is_phrase(where, *PLACES) else ()
    return any(isinstance(each, Thing) and each.noun.startswith("zone ") for each in places)


def _relative(detail: Plan, thing: Thing) -> Plan:
    match detail:
        case Phrase("phrase:with", ((_, Number() as amount),)) if is_player(thing):
            return clause("have", WHICH, what=amount)  # or a verb's amount might follow at once
        case Phrase("phrase:host of", parts) if is_player(thing):
            return Phrase("phrase:player host of", parts)
        case Phrase("phrase:where", ((_, Clause() as said),)) if thing.referent:
            for at, (name, each) in enumerate(said.parts):
                if referent_of(each) == thing.referent:  # "Karten, die du sehen kannst"
                    parts = (*said.parts[:at], (name, WHICH), *said.parts[at + 1 :])
                    return replace(said, parts=parts)
    return detail


def is_player(plan: Plan) -> bool:
    if isinstance(plan, Pronoun):
        return plan.person in ("you", "they")
    return isinstance(plan, Thing) and plan.sort == "player"


def _definite(plan: Plan) -> Plan:
    """ "der Karten im Markt", for "von Karten im Markt"."""
    is_bare = isinstance(plan, Thing) and not (plan.article or plan.owner or plan.count)
    return (
        replace(plan, article="the")
        if isinstance(plan, Thing) and is_bare and plan.plural
        else plan
    )


def _is_any_opponent(owner: Thing) -> bool:
    is_plain = owner.noun == "noun:opponent" and not (owner.details or owner.adjectives)
    is_all = owner.plural and owner.owner == YOU and not owner.pick
    return is_plain and (is_all or (owner.article == "a" and not owner.referent))


def _picked(thing: Thing) -> Thing:
    """ "jede Fabrik dieses Spielers", for "jede der Fabriken"."""
    if not thing.pick or thing.count:
        return thing
    chance = (adjective("random"),) if thing.pick == "random" else ()
    one = replace(thing, pick="", plural=False, adjectives=(*chance, *thing.adjectives))
    return replace(one, article="each" if thing.pick == "each" else "a")


def _is_extreme(detail: Plan) -> bool:
    had = part(detail, "what") if isinstance(detail, Phrase) and is_phrase(detail, "with") else None
    extremes = {adjective(name) for name in ("most", "least", "highest", "lowest")}
    return isinstance(had, Thing) and not extremes.isdisjoint(had.adjectives)


def _in_every(detail: Plan) -> Plan:
    """ "in einem beliebigen Imperium" would let the player pick one."""
    match detail:
        case Phrase("phrase:in any", ((_, Thing() as zone),)):
            return phrase("in", place=Thing(zone.noun, "each", plural=True))
    return detail
