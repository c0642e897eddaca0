"""Shorter plans that several languages prefer. One that takes them gives their new patterns."""

from __future__ import annotations

from dataclasses import replace

from cardwright.compiler.wording.joining import leading, with_leading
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

RANKS = (adjective("highest"), adjective("lowest"))
LINES = ("noun:row", "noun:column")  # one lies in these, rather than has them
EXTREMES = ("most", "fewest", "least", "highest value", "lowest value")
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


def is_extreme(things: Thing) -> bool:
    """Whether they are those with the most, or the least, of something."""
    had = [x.parts[0][1] for x in things.details if isinstance(x, Phrase) and is_phrase(x, "with")]
    return any(is_phrase(each, *EXTREMES) or rank_of(each) for each in had)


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
