"""Plans for a noun and all that narrows it: "your other factories with markers"."""

from __future__ import annotations

from dataclasses import replace

from cardwright.compiler.boards import owning
from cardwright.compiler.typed import expressions as typed
from cardwright.compiler.typed.expressions import Expr, Select, is_var
from cardwright.compiler.typed.sets import Sets
from cardwright.compiler.typed.words import CardId, Noun, Var, Word, Zone, is_fact
from cardwright.compiler.wording import comparisons, conditions, nouns, places, sets
from cardwright.compiler.wording.plan import (
    WHICH,
    YOU,
    Clause,
    Number,
    Phrase,
    Plan,
    Series,
    Thing,
    adjective,
    grouped,
    has_clause,
    narrowed,
    noun,
    phrase,
    series,
    walk,
)
from cardwright.compiler.wording.voice import Voice, sort_of


def described(select: Select, voice: Voice) -> Plan:
    """In the plural."""
    select = sets.sized(select)
    match select:
        case Select(noun=None, within=typed.Read() as word, owner=None, filters=(), extreme=None):
            return nouns.thing(word, voice)  # `each ally` only says how to go through them
    is_placed = bool(owning(select, voice.game))
    is_whole_board = is_placed and isinstance(select.within, typed.Contents)
    match select:
        case Select(noun=None, within=typed.Variable(var), owner=None, filters=(), extreme=None):
            return voice.mention(var)
        case Select(_, Noun("card"), within=typed.Variable(var), owner=None, filters=()):
            if var.type.many and not select.extreme:
                return voice.mention(var)
    said = _head(replace(select, within=None) if is_whole_board else select, voice)
    anywhere = _anywhere(select, voice)
    adjectives, qualities = _qualities(select, voice)
    if select.extreme:
        qualities.append(comparisons.superlative(select.extreme, select.var, voice))
    said = replace(said, adjectives=(*adjectives, *said.adjectives))
    if qualities:
        # What follows a quality with a clause in it could be taken for a part of that clause.
        closed = [grouped(each) if _is_deep(each) else each for each in qualities[:-1]]
        both = [*closed, qualities[-1]]
        said = narrowed(said, series("and", *map(conditions.nested, both)) if closed else both[0])
    if anywhere and adjective("bound") not in adjectives:  # a bound card can lie nowhere else
        # Last, or the empire would seem to have the markers.
        said = narrowed(said, anywhere)
    if select.owner and is_placed:
        placed = placing(nouns.thing(select.owner, voice), WHICH)
        is_deep = any(map(has_clause, said.details))  # then "that you laid" could go with a part
        said = replace(said, details=(placed, *said.details)) if is_deep else narrowed(said, placed)
    elif select.owner and not select.noun_says_where:
        said = _owned(said, nouns.thing(select.owner, voice))
    if voice.mentions(said, select.var):
        said = _as_referent(said, select.var, voice)
    return replace(said, article="all") if select.determiner == "all" else said


def formed(select: Select, voice: Voice, form: nouns.Form) -> Plan | None:
    """Where one of them has a shorter wording than "one of …"."""
    if form != "a":
        return None
    said = described(select, voice)
    if not isinstance(said, Thing):
        return None
    if said.owner == _opponents():
        return replace(said, plural=False, owner=noun("opponent", "a", sort="player"))
    return name_of(said) or None


def placing(owner: Plan, pieces: Plan) -> Clause:
    """A board's own pieces belong to whoever laid them."""
    return Clause("verb:lay", owner, (("0", pieces),), "past")


def name_of(cards: Thing) -> Plan | None:
    """Just “Yacht”, of the cards that are so named."""
    if cards.noun == "noun:named card" and not (cards.adjectives or cards.owner or cards.details):
        return phrase("quoted", text=cards.parts[0][1])
    return None


def _opponents() -> Thing:
    return noun("opponent", plural=True, owner=YOU, sort="player")


def _owned(cards: Thing, owner: Plan) -> Thing:
    if isinstance(owner, Thing) and owner == noun(
        "opponent", owner.article, plural=owner.plural, sort="player"
    ):
        owner = _opponents()
    is_long = isinstance(owner, Thing) and (owner.details or owner.pick)
    if is_long or cards.owner:
        return narrowed(cards, phrase("owned by", owner=owner))
    return replace(cards, owner=owner)


def _as_referent(said: Thing, var: Var, voice: Voice) -> Thing:
    found = voice.introducing(var, said)
    assert isinstance(found, Thing)
    return found


def _head(select: Select, voice: Voice) -> Thing:
    """The noun, and the place where it is looked for."""
    within, word = None if select.noun_says_where else select.within, select.noun
    if word is None and (
        isinstance(within, Select | Sets) or (isinstance(within, typed.Read) and within.word.plural)
    ):
        inner = nouns.thing(
            replace(within, determiner="") if isinstance(within, Select) else within, voice
        )
        if isinstance(inner, Thing) and inner.plural and not inner.article:
            return inner
    said = Thing(voice.words.called(select.var), plural=True, sort=sort_of(select.type))
    if isinstance(word, CardId):
        name = voice.words.card(word.name, word.label, word.place)
        said = replace(said, noun="noun:named card", parts=(("name", name),))
    elif word:
        first, *others = [voice.words.noun(nouns.use(each, voice)) for each in _nouns_in(word)]
        said = replace(said, noun=first, or_nouns=tuple(others))
    return narrowed(said, nouns.place(within, voice)) if within else said


def _nouns_in(word: Word) -> list[Word]:
    if isinstance(word, Noun) and word.either:
        return [one for each in word.either for one in _nouns_in(each)]
    return [word]


def _anywhere(select: Select, voice: Voice) -> Plan | None:
    """Cards with no owner and no place are looked for in every player's active zone."""
    if select.type.base != "card" or select.within or select.owner or voice.in_event:
        return None
    active = [zone for zone in voice.game.having(Zone) if zone.active]
    if select.noun is None or isinstance(select.noun, CardId) or len(active) != 1:
        return None
    return phrase("in any", zone=Thing(voice.words.noun(active[0]))) if active[0].subject else None


def _qualities(select: Select, voice: Voice) -> tuple[list[Phrase], list[Plan]]:
    adjectives: list[Phrase] = []
    others: list[Plan] = []
    for written in select.filters:
        match quality := voice.settled(written):
            case typed.Not(typed.Compare("==", left, typed.Variable(other))) if is_var(
                left, select.var
            ):
                if other.role == "this" or voice.mention(other) == YOU:
                    adjectives.insert(0, adjective("other"))
                else:
                    others.insert(0, phrase("other than", what=voice.mention(other)))
            case typed.Read(subject=subject) if is_var(subject, select.var) and _is_quality(
                quality
            ):
                adjectives.append(conditions.quality(quality, voice))
            case _:
                others.append(restriction(quality, select.var, voice))
    return adjectives, others


def _is_quality(read: typed.Read) -> bool:
    is_whole = not (read.index or read.arguments or nouns.holds_subject(read.word))
    return is_whole and not is_fact(read.word, "known")


def restriction(expr: Expr, var: Var, voice: Voice) -> Plan:
    """A condition on each of some things, to follow their noun."""
    if beside := _beside(expr, var, voice):
        return beside
    said = conditions.condition(expr, voice)
    if isinstance(said, Clause) and (relative := _relative(said, var, voice)):
        return relative
    if isinstance(said, Series):
        each = [isinstance(x, Clause) and _relative(x, var, voice) for x in said.items]
        relatives = [x for x in each if x and not _is_deep(x)]
        if len(relatives) == len(each):
            return Series(said.joint, tuple(relatives))
    where = phrase("where", condition=said)
    return grouped(where) if _is_deep(said) else where


def _beside(expr: Expr, var: Var, voice: Voice) -> Plan | None:
    """ "next to a lake", of one that has such a neighbour."""
    match expr:
        case typed.Compare(">=", typed.Count(Select(within=within) as some), typed.Literal(1)):
            is_near = isinstance(within, typed.Read) and places.is_beside(within, var)
            if is_near and some.noun and not some.extreme:
                with voice.matching():
                    what = nouns.thing(replace(some, within=None), voice, "a")
                return phrase("beside", what=what)
    return None


def _relative(said: Clause, var: Var, voice: Voice) -> Plan | None:
    subject, what = said.subject, dict(said.parts).get("what")
    if voice.is_mention(subject, var):
        if said.verb == "verb:have" and what and not said.adverbs:
            return phrase("without" if said.negated else "with", what=_unnumbered(what))
        return replace(said, subject=WHICH)
    if isinstance(subject, Thing) and voice.is_mention(subject.owner, var):
        return _whose(said, subject, what)
    if said.verb == "statement:there is" and isinstance(what, Thing) and voice.mentions(what, var):
        match what.details:
            case (*others, Phrase("phrase:in", ((_, place),))) if voice.is_mention(place, var):
                what = _unnumbered(replace(what, details=tuple(others)))
        return phrase("with", what=what)
    if said.verb == "verb:see" and voice.is_mention(what, var) and voice.mentions(said, var) == 1:
        return replace(said, parts=(("what", WHICH),))
    if subject is None and said.mood == "past" and voice.is_mention(said.parts[0][1], var):
        return replace(said, parts=((said.parts[0][0], WHICH), *said.parts[1:]))
    return None


def _whose(said: Clause, measure: Thing, what: Plan | None) -> Plan:
    match said.verb, what:
        case "verb:be", Thing("noun:name", "that") as name if measure.noun == name.noun:
            return phrase("without" if said.negated else "with", what=name)
        case "verb:be", Phrase("phrase:the same as", ((_, Thing() as other),)) | (Thing() as other):
            if other.owner and replace(other, owner=measure.owner) == measure and not said.negated:
                bare = replace(measure, owner=None, article="")
                return phrase("with", what=phrase("same as", measure=bare, other=other.owner))
        case "verb:be", Number() as amount if not said.negated:
            measure = replace(measure, owner=None, article="" if measure.plural else "a")
            return phrase("with", what=narrowed(measure, phrase("measuring", amount=amount)))
    return replace(said, subject=replace(measure, owner=WHICH))


def _unnumbered(what: Plan) -> Plan:
    """ "with markers", for "with at least one marker"."""
    if isinstance(what, Thing) and what.count and what.count.bound == "some":
        return replace(what, count=None, plural=True)
    return what


def _is_deep(said: Plan) -> bool:
    """Whether it has more than one clause."""
    clauses = [each for each in walk(said) if isinstance(each, Clause)]
    return sum(each.verb != "verb:own" for each in clauses) > 1
