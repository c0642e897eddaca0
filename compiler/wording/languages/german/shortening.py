"""A first pass over a plan, for what a German editor would say in fewer words."""

from __future__ import annotations

from dataclasses import replace

from cardwright.compiler.wording.languages import rephrased_nouns, rephrasing
from cardwright.compiler.wording.languages.german import shorter_nouns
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
    noun,
    part,
    phrase,
    rewrite,
    series,
)


def shortened(plan: Plan) -> Plan:
    return rewrite(plan, lambda each: _shorter(each) or each)


def _shorter(plan: Plan) -> Plan | None:
    match plan:
        case Thing():
            return shorter_nouns.shorter(plan)
        case Clause():
            return _clause(plan) or _ties_aside(plan)
        case Phrase():
            return _phrase(plan)
        case Series("choice", (first, Clause(shares_subject=True) as second)):
            return _decided_by_another(first, second)
        case Series("sentences", items):
            return _any_amount(Series("sentences", tuple(map(rephrasing.if_found, items))))
        case Series("then"):
            return _any_amount(plan)
    return None


def _phrase(said: Phrase) -> Plan | None:
    match said.key.removeprefix("phrase:"), [each for _, each in said.parts]:
        case "instead", [Clause() as event, Clause() as deed]:
            return rephrasing.adjusted(event, deed)
        case "with", [had] if rephrased_nouns.is_surrounded(had):
            return phrase("surrounded")
        case "with", [Series("or", likenesses)]:
            return rephrased_nouns.same_as(likenesses)
        case "for each", [Thing() as each, Series("and", (Clause() as one, Clause() as reward))]:
            details, where = each.details, each.details[:0]
            if details[1:] and is_phrase(details[-1], "in every"):
                each, where = replace(each, details=details[:-1]), details[-1:]
            if isinstance(both := rephrasing.each_time(each, one, reward), Phrase):
                for_all = part(both, "deed")
                assert isinstance(for_all, Clause)
                those = Thing(each.noun, "this", True, "each", or_nouns=each.or_nouns)
                paid = replace(reward, adverbs=(phrase("given", what=those),))
                return series("sentences", replace(for_all, adverbs=where), paid)
        case "per", [amount, Thing() as group] if value := shorter_nouns.shared_value(group):
            return phrase("per", amount=amount, each=value)
        case "only if", [Clause() as deed, Clause("verb:have", who, ((_, Number() as least),))]:
            needs = [replace(x, bound=">=") for _, x in deed.parts if isinstance(x, Number)]
            having = part(said, "condition")
            if needs == [least] and having == clause("have", who, what=least):
                enough = clause("have", who, what=phrase("so much"))
                return phrase("only if", deed=deed, condition=enough)
        case "and then", _ if rate := rephrasing.for_that_amount(said):
            return phrase("worth for that", points=rate[0], step=rate[1])
        case "all at once", [Clause(parts=((name, Thing(article="each") as things),)) as deed]:
            if all(is_phrase(each, "in", "in every") for each in things.details):
                every = replace(things, article="all", plural=True)
                return _with(replace(deed, parts=((name, every),)), "at the same time")
        case "if done", [Clause(mood="may") as deed, Clause(negated=False) as doing, then]:
            return _with_aim(deed, doing, then) if deed.subject == YOU else None
    return None


def _ties_aside(said: Clause) -> Clause | None:
    if said.mood != "order" or not (found := rephrasing.untied(said)):
        return None
    deed, one = found
    those = Thing(one.noun, plural=True, parts=one.parts, or_nouns=one.or_nouns)
    aside = phrase(
        "ties all" if [one] == [x for _, x in deed.parts] else "ties all do", those=those
    )
    return replace(deed, adverbs=(*deed.adverbs, aside))


def _with(said: Clause, adverb: str) -> Clause:
    return replace(said, adverbs=(phrase(adverb), *said.adverbs))


def _with_aim(deed: Clause, doing: Clause, then: Plan) -> Plan | None:
    """ "Du darfst 8 € zahlen, um 2 Marker auf diese Karte zu legen"."""
    aim, *rest = then.items if isinstance(then, Series) and then.joint == "then" else (then,)
    if not isinstance(aim, Clause) or (aim.subject, aim.mood, aim.adverbs) != (YOU, "order", ()):
        return None
    said = replace(deed, adverbs=(*deed.adverbs, phrase("in order to", aim=aim)))
    if rest and aim.verb == "verb:leave deed":
        match rest:
            case [Clause(parts=((name, Thing(article="that") as other),), adverbs=()) as last] if (
                last.verb,
                last.subject,
            ) == (deed.verb, YOU) and other.noun.startswith("kind "):
                last = replace(last, parts=((name, replace(other, article="the")),))
                return series("sentences", said, _with(last, "then as well"))
        return phrase("if done", deed=said, doing=doing, then=series("then", *rest))
    return None if rest else said


def _clause(said: Clause) -> Plan | None:
    match said:
        case Clause("verb:have", _, (("what", Phrase("phrase:quoted") as name),)):
            card = noun("called card", "the", parts=(("names", name),))
            return replace(said, parts=(("what", card),))
        case Clause("verb:have", _, (("what", Series("and", items)),), negated=False):
            some = [x for x in items if isinstance(x, Thing) and x.count == Number(1, bound="some")]
            if len(some) == len(items) > 2:  # "mindestens" goes without saying, rather than thrice
                ones = (replace(each, article="a", count=None) for each in some)
                return replace(said, parts=(("what", series("and", *ones)),))
        case Clause("verb:value raise" | "verb:value lower", Thing() as value, ((_, rate),)):
            match rate:
                case Phrase("phrase:per", ((_, Number() as by), (_, Thing(article="each") as x))):
                    if x.noun.startswith("counter ") and not said.adverbs:
                        return clause(said.verb.split()[-1], x, what=value, amount=by)
        case Clause("verb:be", who, ((_, Phrase("phrase:among", ((_, Thing() as group),))),)):
            is_bare = group == Thing(group.noun, plural=True, owner=YOU, sort="player")
            if is_bare and not is_plural(who):  # "dein Verbündeter"
                return replace(said, parts=(("what", replace(group, plural=False)),))
        case Clause("statement:there is", None, ((_, Thing() as kinds),), "fact", False, ()):
            match kinds.details if kinds.adjectives == (adjective("different"),) else ():
                case (Phrase("phrase:among", ((_, Thing(plural=True) as things),)),):
                    if kinds.noun == "noun:terrain" and kinds.count and kinds.count.bound == ">=":
                        return shorter_nouns.in_terrains(kinds, things)
                    things = things if things.owner else replace(things, article="the")
                    had = clause("have", things, what=replace(kinds, details=()))
                    return _with(had, "between them")
    return None


def _any_amount(steps: Series) -> Plan:
    """ "Zahle einen beliebigen Betrag von 1 € bis 10 €", where the next deed takes the choice."""
    for at in range(len(steps.items) - 1):
        choice, deed = steps.items[at : at + 2]
        if isinstance(deed, Phrase) and is_phrase(deed, "and then"):
            deed = part(deed, "steps")
        match choice, deed:
            case (
                Clause("verb:choose", _, ((_, Thing("noun:amount", "a") as some),), "order", _, ()),
                Clause(_, _, ((name, Thing(article="that") as amount),), "order") as taking,
            ) if rephrasing.is_same(some, amount) and len(some.details) == 1:
                is_yours = getattr(choice, "subject", None) == taking.subject == YOU
                if is_yours and is_phrase(some.details[0], "of", "from to"):
                    some = replace(some, adjectives=(adjective("any"),))
                    verb = "verb:give up" if taking.verb == "verb:lose" else taking.verb
                    one = replace(taking, verb=verb, parts=((name, some),))
                    return series(steps.joint, *steps.items[:at], one, *steps.items[at + 2 :])
    return steps


def _decided_by_another(first: Plan, second: Clause) -> Plan | None:
    """ "Ein Gegner entscheidet: Entweder zahlt er …, oder er …"."""
    deed = (
        part(first, "deed") if isinstance(first, Phrase) and is_phrase(first, "only if") else first
    )
    if not isinstance(deed, Clause) or deed.shares_subject or deed.mood != "order":
        return None
    who = deed.subject
    if not isinstance(who, Thing) or is_plural(who):
        return None
    he = Pronoun("they", who.noun, referent=who.referent)
    one = rewrite(first, lambda each: replace(deed, subject=he) if each == deed else each)
    other = replace(second, subject=he, shares_subject=False)
    decider = he if who.article == "that" else who
    return phrase("decides", deciding=clause("decide", decider), first=one, second=other)
