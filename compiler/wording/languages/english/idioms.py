"""What English puts in another way than word by word: whole sentences, and how they join.

An idiom is tried on each node as it is said, from the outside in. Pronouns are settled by then.
"""

from __future__ import annotations

import re
from dataclasses import replace

from cardwright.compiler.wording.languages import rephrasing
from cardwright.compiler.wording.languages.english import deed_idioms, line_idioms, noun_idioms
from cardwright.compiler.wording.lexicon import Lexicon
from cardwright.compiler.wording.plan import (
    WHICH,
    YOU,
    Clause,
    Number,
    Phrase,
    Plan,
    Pronoun,
    Series,
    Thing,
    children,
    clause,
    is_phrase,
    is_plural,
    part,
    phrase,
    referent_of,
    series,
    walk,
)

PLAYING = re.compile(r"(play|use) \{\w+\}")  # what is played can itself be cancelled
COSTS = ("pay {amount}", "spend {amount}")


def idiom(plan: Plan, lexicon: Lexicon) -> Plan:
    match plan:
        case Thing():
            return noun_idioms.thing(plan, lexicon)
        case Clause():
            return deed_idioms.deed(plan)
        case Phrase():
            return (
                _flow(plan, lexicon) or line_idioms.line(plan, lexicon) or noun_idioms.detail(plan)
            )
        case Series("choice", (first, second)):
            return _or_elsewhere(plan, lexicon) or _demand(first, second, lexicon) or plan
        case Series("then"):
            return _steps(plan)
        case Series("sentences", items):  # an "if" that starts one ends with it
            return _steps(Series("sentences", tuple(map(rephrasing.if_found, items))))
    return plan


def _flow(said: Phrase, lexicon: Lexicon) -> Plan | None:
    match said.key.removeprefix("phrase:"), [each for _, each in said.parts]:
        case "when", [Clause(mood="soon") as event, steps]:
            return _cancelling(event, steps, lexicon)
        case "when", [Clause(mood="fact") as event, Phrase("phrase:if") as steps]:
            return _and_then_has(event, steps, lexicon)
        case "if", [condition, Phrase("phrase:if done") as offer]:
            return _as_a_cost(condition, offer, lexicon)
        case "if done", [Clause(mood="may") as deed, Clause(negated=False) as doing, then]:
            return _preventing(deed, doing, then) or _ban_first(
                rephrasing.offered(said) or said, then
            )
        case "instead", [Clause() as event, Clause() as deed]:
            return rephrasing.adjusted(event, deed)
        case "all while bound", [Series("sentences", (Phrase() as answer, Clause() as ban))]:
            return _ban_and_answer(ban, answer)
        case "for each", [Thing() as each, Series("and", (Clause() as one, Clause() as other))]:
            return _for_each_of_those(each, one, other)
        case "and then", _ if rate := rephrasing.for_that_amount(said):
            return phrase("worth for that", points=rate[0], step=rate[1])
        case "all at once", [Clause() as deed]:
            return phrase("at the same time", deed=deed_idioms.to_all(deed))
    return None


def _and_then_has(event: Clause, steps: Phrase, lexicon: Lexicon) -> Plan | None:
    """ "When markers are put on this card and it then has 3 or more, remove 3 of them …"."""
    match event, part(steps, "condition"):
        case (
            Clause(subject=None, parts=(*_, (_, Thing(sort="thing", plural=False) as about))),
            Clause("verb:have", holder, ((_, what),), "fact", False, ()),
        ) if rephrasing.is_same(about, holder) and not event.adverbs:
            then = part(steps, "then")
            if isinstance(what, Thing) and what == Thing(what.noun, plural=True, count=what.count):
                stock = lexicon[what.noun].many
                if what.count and lexicon[event.verb].one.startswith(f"{stock} "):
                    what, then = what.count, _of_them(then, stock, about, lexicon)
            both = phrase("event and then", event=event, what=what)
            return phrase("whenever", event=both, steps=then)
    return None


def _of_them(steps: Plan, stock: str, holder: Thing, lexicon: Lexicon) -> Plan:
    match steps:
        case Series(
            "then", (Clause(parts=((_, Number() as some), (_, x))) as one, Clause() as two)
        ):
            verb, _, rest = lexicon[one.verb].one.partition(" ")
            is_taking = verb == "remove" and re.fullmatch(r"\{\w+\} from \{\w+\}", rest)
            is_stock = some.unit and lexicon[some.unit].many == f"{{}} {stock}"
            if is_taking and is_stock and rephrasing.is_same(x, holder) and not one.adverbs:
                parts = (("count", replace(some, unit="")),)
                return series("and", replace(one, verb="verb:remove some", parts=parts), two)
    return steps


def _steps(steps: Series) -> Plan:
    """The first of the steps that can be put more briefly."""
    for at in range(len(steps.items) - 1):
        rest = Series(steps.joint, steps.items[at:])
        if said := rephrasing.any_amount(rest, ("of", "from to")) or _paid_for(rest):
            is_joined = isinstance(said, Series) and said.joint == steps.joint
            items = children(said) if is_joined else (said,)
            return series(steps.joint, *steps.items[:at], *items)
    return steps


def _paid_for(steps: Series) -> Plan | None:
    """ "Choose a card, give 5 € to its owner, and steal that card": "it" could be the money."""
    match steps.items:
        case (
            Clause("verb:choose", _, ((_, Thing(details=()) as one),), "order") as choice,
            Series("then", (Clause(parts=((_, Number()), *_)) as paying, Clause() as deed)),
        ) if steps.joint == "sentences" and choice.subject == paying.subject == deed.subject == YOU:
            is_it = [rephrasing.is_same(x, one) for _, x in (*paying.parts[1:], *deed.parts)]
            if is_it == [False, True] and len(deed.parts) == 1 and not one.count:
                that = Thing("noun:card" if one.or_nouns else one.noun, "that", is_plural(one))
                deed = replace(deed, parts=((deed.parts[0][0], that),))
                return phrase("three steps", first=choice, second=paying, third=deed)
    return None


def _as_a_cost(condition: Plan, offer: Phrase, lexicon: Lexicon) -> Plan | None:
    """ "you may pay 8 € to draw a card": a cost is paid in full or not at all."""
    match part(offer, "deed"), part(offer, "then"):
        case Clause(mood="may", adverbs=()) as cost, Clause(mood="order", adverbs=()) as deed:
            is_cost = lexicon[cost.verb].one.startswith(COSTS) and _has_that_much(condition, cost)
            if is_cost and cost.subject == deed.subject == YOU and deed.verb != "verb:leave deed":
                return phrase("as a cost", cost=cost, deed=deed)
    return None


def _has_that_much(condition: Plan, deed: Clause) -> bool:
    """Whether it only asks that the doer has the one amount that the deed names."""
    match condition, [each for _, each in deed.parts if each != YOU]:
        case Clause("verb:have", who, ((_, had),), "fact", False, ()), [Number(bound="") as amount]:
            return rephrasing.is_same(who, deed.subject) and had == replace(amount, bound=">=")
    return False


def _for_each_of_those(each: Thing, deed: Clause, reward: Clause) -> Plan | None:
    """ "Take 2 € from each opponent, and gain 1 € for each of those opponents"."""
    match each.details:
        case (Phrase("phrase:with", ((_, had),)), Phrase("phrase:in every") as where):
            with_any = replace(each, details=(clause("have", WHICH, what=had),))
            steps = _for_each_of_those(with_any, deed, reward)
            return steps and phrase("throughout", where=where, steps=steps)
    said = rephrasing.each_time(each, deed, reward)
    if not isinstance(said, Phrase):
        return None
    those = Thing(each.noun, "that", True, "each", parts=each.parts, or_nouns=each.or_nouns)
    return replace(said, parts=(*said.parts, ("those", those)))


def _cancelling(event: Clause, steps: Plan, lexicon: Lexicon) -> Plan:
    """ "When an opponent plays a card, you may cancel it": that shows that it comes first."""
    match steps if PLAYING.fullmatch(lexicon[event.verb].one) else None:
        case Phrase("phrase:if done", ((_, Clause() as deed), (_, Clause() as doing), (_, then))):
            match None if doing.negated or deed.mood != "may" else _preventing(deed, doing, then):
                case Phrase("phrase:if done", ((name, Clause("verb:prevent") as offer), *rest)):
                    offer = replace(offer, verb="verb:cancel it")
                    steps = Phrase("phrase:if done", ((name, offer), *rest))
                    return phrase("when", event=replace(event, mood="fact"), steps=steps)
    return phrase("when", event=replace(event, mood="would"), steps=steps)


def _preventing(deed: Clause, doing: Clause, then: Plan) -> Plan | None:
    """ "you may discard this card to prevent that"."""
    first, *rest = then.items if isinstance(then, Series) and then.joint == "then" else (then,)
    if not isinstance(first, Clause) or first.verb != "verb:leave deed" or first.adverbs:
        return None
    if deed.adverbs or deed.subject != YOU or first.subject != YOU:
        return None
    aim = phrase("to prevent", deed=deed)
    match rest:
        case []:
            return aim
        case [Clause(deed.verb, deed.subject, ((name, other),), adverbs=()) as same]:
            both = Series("both", (other, part(deed, name)))
            offer = replace(clause("prevent", YOU), mood="may")
            then = replace(same, parts=((name, both),), shares_subject=False)
            return phrase("if done", deed=offer, doing=doing, then=then)
        case [Clause(deed.verb, adverbs=()) as same]:
            rest = [replace(same, adverbs=(phrase("too"),))]
    return phrase("if done", deed=aim, doing=doing, then=series("then", *rest))


def _ban_first(said: Phrase, then: Plan) -> Plan:
    """So that two openings don't pile up: "If they do, for the rest of the game, …"."""
    match then:
        case Phrase("phrase:for good", ((_, Clause(mood="can", adverbs=()) as ban),)):
            ban = replace(ban, adverbs=(phrase("from now on"),))
            return replace(said, parts=(*said.parts[:-1], ("then", ban)))
    return said


def _ban_and_answer(ban: Clause, answer: Phrase) -> Plan | None:
    """ "that card cannot be stolen, and if it would be removed, …"."""
    event = part(answer, "event") if is_phrase(answer, "instead") else None
    if not isinstance(event, Clause) or ban.mood != "can" or ban.subject or event.subject:
        return None
    match ban.parts, event.parts:
        case ((_, about),), ((name, Thing() as same),) if rephrasing.is_same(about, same):
            it = Pronoun("they" if same.sort == "player" else "it", plural=same.plural)
            ban = replace(ban, parts=((ban.parts[0][0], same),))
            event = replace(event, parts=((name, it),))
            answer = phrase("instead", event=event, steps=part(answer, "steps"))
            if same.article == "that":  # its host: only a bound card has one
                return series("sentences", phrase("while bound", rules=ban), answer)
            return phrase("while bound", rules=phrase("and also", first=ban, second=answer))
    return None


def _or_elsewhere(choice: Series, lexicon: Lexicon) -> Plan | None:
    """ "Put 1 marker on a factory, or on a card in the Exchange"."""
    if not (found := rephrasing.one_deed(choice)):
        return None
    deed, other = found
    *_, word, gap = ["", *lexicon[deed.verb].one.split()]
    is_last = gap == f"{{{deed.parts[-1][0]}}}" and word in ("on", "to", "from")
    return phrase(f"or {word}", deed=deed, other=other) if is_last else None


def _demand(first: Plan, second: Plan, lexicon: Lexicon) -> Plan | None:
    """Another's choice: "An opponent must either … or …", with a condition after both."""
    condition = None
    if isinstance(first, Phrase) and is_phrase(first, "only if"):
        condition = part(first, "condition")
        first = part(first, "deed")
    if not (isinstance(first, Clause) and isinstance(second, Clause) and second.shares_subject):
        return None
    who = first.subject
    if who in (YOU, None) or first.shares_subject or first.mood != "order" or first.adverbs:
        return None
    if condition and any(getattr(x, "sort", "") == "thing" and referent_of(x) for x in walk(first)):
        return None  # the condition may speak of it
    assert who is not None
    one, other = (replace(each, subject=YOU) for each in (first, second))  # for the infinitive
    said = phrase("must either", who=who, first=one, second=other)
    if condition and _has_that_much(condition, first):
        if [lexicon[x.verb].one.startswith("pay ") for x in (one, other)] == [True, False]:
            return phrase("pay in full", choice=said)
        limited = phrase("only with that much", deed=one)
        return phrase("must either", who=who, first=limited, second=other)
    return phrase("first only if", choice=said, condition=condition) if condition else said
