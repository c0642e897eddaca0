"""Plans for comparisons, put as what someone has where they can be: "you have more money"."""

from __future__ import annotations

from dataclasses import replace

from cardwright.compiler.boards import owning
from cardwright.compiler.typed import expressions as typed
from cardwright.compiler.typed.expressions import Expr, Select, is_var
from cardwright.compiler.typed.sets import Recast
from cardwright.compiler.typed.words import Var
from cardwright.compiler.wording import (
    amounts,
    conditions,
    history,
    nouns,
    places,
    selections,
    sets,
)
from cardwright.compiler.wording.plan import (
    Bound,
    Clause,
    Number,
    Phrase,
    Plan,
    Thing,
    clause,
    has_clause,
    is_phrase,
    narrowed,
    part,
    phrase,
    walk,
)
from cardwright.compiler.wording.voice import Voice

COMPARISONS = {">": "more", "<": "fewer", ">=": "as many", "<=": "no more", "==": "just as many"}
RELATIONS = {"<": "less than", "<=": "at most", ">": "more than", ">=": "at least"}


def comparison(bound: Bound, compare: typed.Compare, voice: Voice) -> Plan:
    left, right = voice.settled(compare.left), voice.settled(compare.right)
    is_number = right.type.is_single("number")
    limit = amounts.number(right, left.type.unit, voice) if is_number else None
    if limit and isinstance(left, typed.Read) and history.recalled(left):
        return history.compared(left, bound, limit, voice)
    if holding := _holding(bound, left, right, limit, voice):
        return holding
    if limit and (things := amounts.countable(left, voice)):
        return _there_is(counted(things, bound, limit))
    if bound in COMPARISONS and not limit and is_number:
        both = [amounts.countable(each, voice) for each in (left, right)]
        if both[0] and both[1] and all(x and x.plural and _is_light(x) for x in both):
            return clause("there is", None, what=_compared(bound, both[0], both[1]))
    subject = amounts.operand(left, voice) if _is_rate(left, voice) else nouns.thing(left, voice)
    if limit:
        return conditions.be(subject, replace(limit, bound="" if bound == "==" else bound))
    other = amounts.operand(right, voice) if _is_rate(right, voice) else nouns.thing(right, voice)
    if bound in RELATIONS:
        return conditions.be(subject, phrase(RELATIONS[bound], amount=other))
    return conditions.be(
        subject, phrase("the same as", amount=other) if is_number else other, bound == "!="
    )


def superlative(extreme: typed.Extreme, var: Var, voice: Voice) -> Plan:
    key = voice.settled(extreme.key)
    if (had := _had(key, voice)) and is_var(had[0], var):
        return phrase("with", what=phrase("most" if extreme.highest else "fewest", things=had[1]))
    if (
        isinstance(key, typed.Read)
        and is_var(key.subject, var)
        and amounts.is_possession(key, voice)
    ):
        stuff = nouns.named(key, voice)
        return phrase("with", what=phrase("most" if extreme.highest else "least", things=stuff))
    return phrase("with", what=sets.highest(var, key, extreme.highest, voice))


def counted(things: Thing, bound: Bound, limit: Number) -> Thing:
    """ "no factories", "at least one factory", "3 or more factories"."""
    if (bound, limit.value) in (("==", 0), ("<", 1), ("<=", 0)):
        return replace(things, article="no")
    if (bound, limit.value) in ((">=", 1), (">", 0)):
        return replace(things, plural=False, count=Number(1, bound="some"))
    is_one = limit.value == 1 and bound not in ("<=", ">=")
    return replace(things, plural=not is_one, count=Number(limit.value, bound=bound))


def _compared(bound: Bound, things: Thing, than: Plan) -> Plan:
    return phrase(COMPARISONS[bound], things=things, than=than)


def _is_light(things: Thing) -> bool:
    """Whether a "than" after it can only go with the whole."""
    return not any(is_phrase(x, *COMPARISONS.values(), "less") for x in walk(things)) and (
        not has_clause(things)
    )


def _is_rate(expr: Expr, voice: Voice) -> bool:
    is_number = expr.type.is_single("number")
    return is_number and isinstance(expr, typed.Per | typed.Conditional | typed.Best)


def _there_is(things: Thing) -> Plan:
    """ "no opponent has more money than you", where the things are players."""
    match things:
        case Thing(sort="player", details=(Phrase() as had,)) if is_phrase(had, "with"):
            is_one = things.count is not None and things.count.bound == "some"
            if (things.article == "no" or is_one) and not things.referent:
                who = replace(things, plural=False, count=None, details=())
                return clause(
                    "have", replace(who, article=who.article or "a"), what=part(had, "what")
                )
    return clause("there is", None, what=things)


def _had(measure: Expr, voice: Voice) -> tuple[Expr, Thing] | None:
    """The holder and the things, of something that is had and counted."""
    match measure:
        case typed.Read(word, subject) if subject and word.plural and measure.type.base == "number":
            if not nouns.holds_subject(word):
                return sets.whole(subject, None), nouns.named(measure, voice)
        case typed.Count(Select(owner=owner) as cards) if owner and not owner.type.many:
            if not cards.noun_says_where and not owning(cards, voice.game):
                with voice.matching():
                    return owner, nouns.kind_of(replace(cards, owner=None), voice)
        case typed.Count(Recast("members", holder) as members):
            return holder, nouns.member_noun(members, voice)
        case typed.Count(Select(within=Recast("members", holder), extreme=None) as some):
            with voice.matching():
                return holder, nouns.kind_of(replace(some, within=None), voice)
        case typed.Count(typed.Read(word, subject) as read) if subject and word.plural:
            is_had = not (nouns.holds_subject(word) or subject.type.many or read.type.base == "set")
            if is_had and not places.lying_on(read, voice):
                return subject, nouns.named(read, voice)
        case typed.Count(Select(within=typed.Read(word, subject) as read, noun=None) as some):
            if subject and word.plural and not subject.type.many and read.type.base != "set":
                things = nouns.thing(replace(some, determiner=""), voice)
                if isinstance(things, Thing) and things.owner == nouns.thing(subject, voice):
                    return subject, replace(things, owner=None)
        case typed.Count(typed.Contents(typed.Read(_, subject) as zone)) if subject:
            where = phrase("in own", zone=nouns.named(zone, voice))
            return subject, narrowed(Thing("noun:card", plural=True), where)
    return None


def _placed(measure: Expr, voice: Voice) -> tuple[Plan, Thing] | None:
    """Who laid them, and the pieces, if these are counted."""
    match measure:
        case typed.Count(Select(owner=owner) as pieces) if owner and owning(pieces, voice.game):
            within = None if isinstance(pieces.within, typed.Contents) else pieces.within
            with voice.matching():
                things = nouns.kind_of(replace(pieces, owner=None, within=within), voice)
            return nouns.thing(owner, voice), things
    return None


def _holding(
    bound: Bound, left: Expr, right: Expr, limit: Number | None, voice: Voice
) -> Plan | None:
    """The comparison as what someone has, if it can be put so."""

    def having(holder: Expr, what: Plan) -> Clause:
        return clause("have", nouns.thing(holder, voice), what=what)

    had = _had(left, voice)
    laid, rival_laid = _placed(left, voice), _placed(right, voice)
    if laid and limit:
        return selections.placing(laid[0], counted(laid[1], bound, limit))
    if laid and rival_laid and laid[1] == rival_laid[1] and bound in ("<", ">"):
        excess = phrase("more" if bound == ">" else "fewer", things=laid[1], than=rival_laid[0])
        return selections.placing(laid[0], excess)
    if had and limit:
        what = counted(had[1], bound, limit)
        is_any = what.article == "no" or (what.count and what.count.bound == "some")
        if is_any and (name := selections.name_of(had[1])):
            return replace(having(had[0], name), negated=what.article == "no")
        return having(had[0], what)
    if had and bound in COMPARISONS and (other := _had(right, voice)):
        if had[1] == other[1]:
            return having(had[0], _compared(bound, had[1], nouns.thing(other[0], voice)))
        if had[0] == other[0] and _is_light(had[1]):
            return having(had[0], _compared(bound, had[1], other[1]))
    if had or not (isinstance(left, typed.Read) and left.subject):
        return None
    if not amounts.is_possession(left, voice):
        return None
    stuff = nouns.named(left, voice)
    if limit:
        return having(left.subject, replace(limit, bound=bound))
    match right:
        case typed.Read(same, rival) if same is left.word and rival and bound in ("<", ">"):
            more, than = "more" if bound == ">" else "less", nouns.thing(rival, voice)
            return having(left.subject, phrase(more, things=stuff, than=than))
    return None
