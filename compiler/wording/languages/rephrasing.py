"""Shorter plans that several languages prefer. One that takes them gives their new patterns."""

from __future__ import annotations

from dataclasses import replace

from cardwright.compiler.wording.joining import leading, with_leading
from cardwright.compiler.wording.languages.rephrased_nouns import is_extreme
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
    clause,
    is_phrase,
    noun,
    part,
    phrase,
    referent_of,
    series,
    walk,
)
from cardwright.compiler.wording.voice import HOST, THIS

YOUR_CHOICE = phrase("chosen by", chooser=YOU)


def adjusted(event: Clause, deed: Clause) -> Plan | None:
    """The same deed with another amount: "When you win a card, the price is 5 € lower"."""
    if event.verb.removesuffix(" briefly") != deed.verb or event.adverbs or deed.adverbs:
        return None
    given = {"": event.subject, **dict(event.parts)}
    changed = [
        (name, each)
        for name, each in (("", deed.subject), *deed.parts)
        if not is_same(each, given.get(name))
    ]
    match changed:
        case [(name, Phrase("phrase:capped", ((_, total), (_, Phrase() as limit))))]:
            adverbs: tuple[Plan, ...] = (replace(limit, key=limit.key.replace(":", ":limited ")),)
        case [(name, Phrase() as total)]:
            adverbs = ()
        case _:
            return None
    match total:
        case Phrase("phrase:plus" | "phrase:minus", ((_, Thing() as old), (_, Number() as by))):
            if old == Thing(f"part {name}", "the") and not isinstance(given.get(name), Number):
                how = "value raise" if is_phrase(total, "plus") else "value lower"
                change = replace(clause(how, old, amount=by), adverbs=adverbs)
                return phrase("when", event=replace(event, mood="fact"), steps=change)
    return None


def is_same(one: Plan | None, other: Plan | None) -> bool:
    return one == other == YOU or 0 != referent_of(one) == referent_of(other)


def each_time(each: Thing, deed: Clause, reward: Clause) -> Plan | None:
    """ "Remove 1 marker from each card, and gain 3 € each time"."""
    if any(is_same(node, each) and node != YOU for node in walk(reward)):
        return None
    if not all(isinstance(x, Number) for _, x in reward.parts) or deed.adverbs or reward.adverbs:
        return None
    *before, (name, last) = deed.parts or (("", YOU),)
    if not is_same(last, each) or not all(isinstance(x, Number) for _, x in before):
        return None
    return phrase("each time", deed=replace(deed, parts=(*before, (name, each))), reward=reward)


def any_amount(steps: Series, limits: tuple[str, ...] = ("of",)) -> Plan | None:
    """ "pay any amount of your money", where the next deed is all that takes the choice."""
    first, second, *rest = steps.items
    if isinstance(second, Phrase) and is_phrase(second, "and then"):
        second = part(second, "steps")
    match first, second:
        case (
            Clause("verb:choose", mood="order", adverbs=()) as choice,
            Clause(parts=((name, Thing(article="that") as amount),), mood="order") as deed,
        ) if choice.subject == deed.subject == YOU:
            chosen = part(choice, "what")
            details = chosen.details if isinstance(chosen, Thing) else ()
            if is_same(chosen, amount) and [is_phrase(x, *limits) for x in details] == [True]:
                some = noun("any amount", details=details)
                return series(steps.joint, replace(deed, parts=((name, some),)), *rest)
    return None


def if_found(said: Plan) -> Plan:
    """ "If the named card is among them, move it …": cards of one name are all alike."""
    if not isinstance(said, Clause) or said.subject != YOU or said.mood != "order":
        return said
    match said.parts:
        case ((name, Thing("noun:card", "the", details=(where, called)) as card), *rest):
            is_first = card.adjectives == (adjective("first"),) and is_phrase(where, "among")
            if is_first and _is_that_name(called):
                found = clause("be", noun("named one", "the"), what=where)
                taking = replace(said, parts=((name, Pronoun("it")), *rest))
                return phrase("if", condition=found, then=taking)
    return said


def _is_that_name(detail: Plan) -> bool:
    match detail:
        case Phrase("phrase:with", ((_, Thing("noun:name", "that")),)):
            return True
    return False


def order(verb: str, **parts: Plan) -> Clause:
    return replace(clause(verb, YOU, **parts), mood="order")


def one_deed(choice: Series) -> tuple[Clause, Thing] | None:
    """A choice that is only of a deed's last part: the first branch, and the other's last part."""
    match choice.items:
        case (
            Clause(parts=(*amounts, (name, Thing() as one)), adverbs=()) as first,
            Clause(parts=(*_, (_, Thing() as other))) as second,
        ) if all(isinstance(each, Number) for _, each in amounts):
            parts = (*second.parts[:-1], (name, one))
            if replace(second, parts=parts, shares_subject=first.shares_subject) == first:
                return first, other
    return None


def untied(deed: Clause) -> tuple[Clause, Thing] | None:
    """With "the card with the highest bid" for "each card …", which is one card but for a tie.

    The language must add that a tie takes in all. It gets the deed, and that one thing.
    """
    things = [each for each in children(deed) if isinstance(each, Thing)]
    tied = [x for x in things if x.article == "each" and not x.plural and is_extreme(x)]
    if len(tied) != 1 or tied[0] in deed.adverbs:
        return None
    # "The one with the most in every empire" would be one in each.
    details = [
        replace(x, key="phrase:in any") if isinstance(x, Phrase) and is_phrase(x, "in every") else x
        for x in tied[0].details
    ]
    one = replace(tied[0], article="the", details=tuple(details))
    parts = tuple((name, one if each == tied[0] else each) for name, each in deed.parts)
    return replace(deed, subject=one if deed.subject == tied[0] else deed.subject, parts=parts), one


def one_of_those(deed: Clause) -> str:
    """The part that is one of what the subject has most of, and so need not be named again."""
    match deed.subject:
        case Thing(details=(Phrase(_, ((_, Phrase("phrase:most", ((_, Thing() as had),))),)),)):
            for name, x in deed.parts:
                one = replace(
                    had, pick="a", owner=getattr(x, "owner", None), referent=referent_of(x)
                )
                if x == one and is_same(one.owner, deed.subject):
                    return name
    return ""


def with_choice_first(text: Plan) -> Plan:
    """A text that starts with what a player of your choice may do starts by choosing them."""
    deed = leading(text)
    is_free = deed and (deed.mood == "may" or (isinstance(text, Series) and text.joint == "choice"))
    who = deed.subject if deed and is_free else None
    if not (deed and isinstance(who, Thing) and who.article == "a" and YOUR_CHOICE in who.details):
        return text
    they = noun("player", "that", sort="player", referent=who.referent)
    choice = order("choose", what=_unchosen(who))
    return series("sentences", choice, with_leading(text, replace(deed, subject=they)))


def _unchosen(who: Thing) -> Thing:
    return replace(who, details=tuple(each for each in who.details if each != YOUR_CHOICE))


def offered(said: Plan) -> Phrase | None:
    """ "Offer an opponent an alliance. If they accept, …"."""
    match said:
        case Phrase("phrase:if done", ((_, Clause("verb:ally", Thing() as who) as deed), *_)):
            one, other = (each for _, each in deed.parts)
            is_open = who.article == "a" and YOUR_CHOICE in who.details and deed.mood == "may"
            if is_open and other == YOU and is_same(who, one) and not deed.adverbs:
                offer = order("offer alliance", other=_unchosen(who))
                they = Pronoun("they", who.noun, referent=who.referent)
                accepts = clause("accept", they)
                return phrase("if done", deed=offer, doing=accepts, then=part(said, "then"))
    return None


def owner_first(deed: Clause) -> tuple[Clause, Clause] | None:
    """ "Choose an opponent's card" and "carry out its effect"."""
    match deed.parts:
        case ((name, Thing("noun:effect", owner=Thing(article="" | "a") as card) as effect),):
            if card.adjectives and adjective("random") not in card.adjectives and not card.plural:
                its = replace(effect, owner=Pronoun("it", card.noun, referent=card.referent))
                if card.referent and (deed.subject, deed.mood) == (YOU, "order"):
                    return order("choose", what=card), replace(deed, parts=((name, its),))
    return None


def befalls_host(rule: Plan) -> bool:
    """If so, "while bound" goes without saying: only a bound card has a host."""
    if isinstance(rule, Phrase) and is_phrase(rule, "when", "instead", "all instead"):
        rule = rule.parts[0][1]
    return isinstance(rule, Clause) and HOST in map(referent_of, children(rule))


def upkeep(deed: Plan) -> Clause | None:
    """If it puts an amount on this card, or takes one off, then with "it" for the card."""
    match deed:
        case Clause(_, Pronoun("you"), ((_, Number()) as amount, (name, card)), "order", _, ()):
            if referent_of(card) == THIS:
                return replace(deed, parts=(amount, (name, Pronoun("it"))))
    return None


def for_that_amount(step: Plan) -> tuple[Number, Number] | None:
    """If an amount just named adds to this card's points for good: how many, and for how much."""
    match step:
        case Phrase("phrase:and then", ((_, Phrase("phrase:for good", ((_, rule),))),)):
            pass
        case _:
            return None
    match rule:
        case Clause("verb:card raise", card, ((_, Phrase("phrase:per", rate)),), adverbs=()):
            match rate:
                case (_, Number() as points), (
                    _,
                    Phrase("phrase:every full", ((_, step), (_, of))),
                ):
                    is_that = [getattr(x, "article", "") for x in children(of)] == ["that"]
                    is_amount = is_that and getattr(children(of)[0], "noun", "") == "noun:amount"
                    if referent_of(card) == THIS and is_amount and isinstance(step, Number):
                        return points, step
    return None
