"""A pass over a plan, for what German puts in another way than word by word."""

from __future__ import annotations

from dataclasses import replace

from cardwright.compiler.wording.joining import leading, with_leading
from cardwright.compiler.wording.languages.german import noun_idioms
from cardwright.compiler.wording.languages.german.noun_idioms import PLACES, is_player, is_zone
from cardwright.compiler.wording.languages.german.patterns import FACTORS
from cardwright.compiler.wording.plan import (
    WHICH,
    YOU,
    Clause,
    Number,
    Phrase,
    Plan,
    Pronoun,
    Series,
    Slot,
    Thing,
    adjective,
    children,
    clause,
    is_phrase,
    noun,
    part,
    phrase,
    referent_of,
    rewrite,
    series,
)
from cardwright.compiler.wording.voice import THIS, THIS_CARD


def idiomatic(plan: Plan) -> Plan:
    return rewrite(plan, _idiom)


def as_heading(plan: Plan) -> Plan:
    """A zone that stands alone has no article: "Imperium von Spieler 2"."""
    match plan:
        case Thing(key, "the", owner=Slot() | None as owner) if key.startswith("zone "):
            whose = (phrase("of", owner=owner),) if owner else ()
            return replace(plan, article="", owner=None, details=(*whose, *plan.details))
    return plan


def _idiom(plan: Plan) -> Plan:
    match plan:
        case Thing():
            return noun_idioms.described(plan)
        case Clause():
            return _clause(plan)
        case Phrase():
            return _flow(plan) or _phrase(plan)
        case Series("both" | "either", (Clause("verb:have", negated=False) as first, *_)):
            return _had_together(plan, first)
    return plan


def _had_together(joined: Series, first: Clause) -> Plan:
    """One verb around them shows that they belong together: "du dies und das hast"."""
    alike = [
        x for x in joined.items if isinstance(x, Clause) and replace(x, parts=first.parts) == first
    ]
    had = tuple(part(each, "what") for each in alike)
    if len(had) < len(joined.items) or any(isinstance(each, Series) for each in had):
        return joined
    return replace(first, parts=(("what", Series("and" if joined.joint == "both" else "or", had)),))


def _phrase(said: Phrase) -> Plan:
    match said.key.removeprefix("phrase:"), [each for _, each in said.parts]:
        case "bound to", [host]:
            return clause(f"adjoin {'player' if is_player(host) else 'card'}", WHICH, host=host)
        case "owned", [Clause() as owning]:
            return phrase("owned", owning=replace(owning, parts=(("what", WHICH),)))
        case "same as", [Thing() as measure, other]:
            same = replace(measure, article="the", adjectives=(adjective("same"),))
            return phrase("same as", measure=same, other=other)
        case "with", [Series("and", had)] if any(getattr(x, "article", "") == "no" for x in had):
            return Series("and", tuple(_phrase(phrase("with", what=each)) for each in had))
        case "chosen by", [Pronoun() as who]:
            return phrase("own choice", choice=noun("own choice", "the", owner=who))
        case "ties chosen", [Pronoun() as who]:
            return phrase("own choice if tied", choice=noun("own choice", "the", owner=who))
        case "times", [Number(value, "", "", None), amount] if value in FACTORS:
            return phrase(f"fold {value}", amount=amount)
        case "times", [Number(unit="") as factor, amount]:
            return phrase("fold", number=factor, amount=amount)
        case "equal to" | "that many", [Thing(plural=True) as stuff, number]:
            is_points = stuff.noun == "noun:point"
            return said if is_points else phrase("so many", things=stuff, number=number)
        case _, [Thing() | Pronoun() as thing]:
            return noun_idioms.within(said, thing)
    return said


def _flow(said: Phrase) -> Plan | None:
    match said.key.removeprefix("phrase:"), [each for _, each in said.parts]:
        case "at" | "at each", [Phrase() as when, steps]:
            return _at(when, steps)
        case "all while bound", [rules] if not _is_several(rules):
            return _while_bound(rules)
        case "instead", [Clause(mood="would"), _]:
            return replace(said, key="phrase:would instead")
        case "if at", _:
            condition, moment = part(said, "condition"), part(said, "moment")
            if isinstance(condition, Clause) and isinstance(moment, Phrase):
                timed = _with_adverb(condition, _when(moment))
                return phrase("if", condition=timed, then=part(said, "steps"))
        case "when", [Clause() as event, Phrase("phrase:if", ((_, Clause()), _) as parts)]:
            test, (name, then) = parts
            return Phrase("phrase:when and then", (("event", event), test, (name, _and(then))))
        case "and then", [Phrase("phrase:if", parts)]:
            return Phrase("phrase:then if", parts)
        case "event while", [Clause(mood="can"), _]:
            return replace(said, key="phrase:ban while")
        case "and then" | "if" | "if done" | "when", [*_, Phrase() as last]:
            *others, (name, _) = said.parts
            return Phrase(said.key, (*others, (name, _as_adverb(last))))
    return None


def _while_bound(rules: Plan) -> Plan:
    """ "Lege 1 Marker auf diese Karte, solange sie anliegt"."""
    first, *rest = rules.items if isinstance(rules, Series) and _goes_on(rules) else (rules,)
    match first:
        case Clause(_, Pronoun("you"), ((_, Number()), (_, card)), "order") if card == THIS_CARD:
            first = replace(first, adverbs=(*first.adverbs, phrase("as long as bound")))
            return series("sentences", first, *rest)
    return phrase("while bound", rules=rules)


def _and(steps: Plan) -> Plan:
    """Two short deeds need no second "dann"."""
    match steps:
        case Series("then", (Clause() as one, Clause(parts=((_, Number()),)) as other)):
            if one.subject == other.subject == YOU and one.mood == other.mood == "order":
                return replace(steps, joint="and")
    return steps


def _is_several(plan: Plan) -> bool:
    """Whether it is sentences that stand apart. One that starts with "dann" goes on."""
    return isinstance(plan, Series) and plan.joint == "sentences" and not _goes_on(plan)


def _goes_on(plan: Series) -> bool:
    return all(is_phrase(each, "and then", "then if") for each in plan.items[1:])


def _as_adverb(lasting: Phrase) -> Plan:
    """Only one thing can stand before the verb: "…, ist sie bis zum Ende der Runde mehr wert"."""
    match lasting:
        case Phrase("phrase:for good", ((_, Clause() as rule),)):
            return _with_adverb(rule, phrase("from now on"))
        case Phrase("phrase:lasting", ((_, moment), (_, Clause() as rule))):
            return _with_adverb(rule, phrase("up until", moment=moment))
    return lasting


def _with_adverb(said: Clause, adverb: Plan) -> Clause:
    return replace(said, adverbs=(adverb, *said.adverbs))


def _when(moment: Phrase) -> Phrase:
    return Phrase(f"phrase:at {'start' if is_phrase(moment, 'start of') else 'end'}", moment.parts)


def _at(moment: Phrase, steps: Plan) -> Plan:
    """ "Lege am Ende der Runde …", where the steps start with a deed of yours."""
    if isinstance(steps, Series) and steps.joint == "sentences" and _goes_on(steps):
        return Series(steps.joint, (_at(moment, steps.items[0]), *steps.items[1:]))
    deed, when = leading(steps), _when(moment)
    is_plain = isinstance(steps, Clause) or is_phrase(steps, "if done")
    is_plain |= isinstance(steps, Series) and steps.joint == "then"
    if deed and is_plain and deed.subject == YOU and deed.mood in ("order", "may"):
        return with_leading(steps, _with_adverb(deed, when))
    return phrase("at once" if isinstance(steps, Clause) else "at length", when=when, steps=steps)


def _clause(said: Clause) -> Clause:
    what = dict(said.parts).get("what")
    match said.verb, what:
        case "verb:have", Thing(count=Number()) if _is_area(said.subject):
            assert said.subject  # "falls es 7 Schafe hat" is dialect for "gibt"
            there = replace(said, verb="statement:there is", subject=None)
            return _with_adverb(there, phrase("in", place=said.subject))
        case "verb:have", Thing(key, count=Number()) if referent_of(said.subject) == THIS:
            if key.startswith("counter ") and said.mood == "fact" and not said.negated:
                is_it = isinstance(said.subject, Pronoun)
                place = phrase("on it") if is_it else phrase("on", place=THIS_CARD)
                return replace(clause("lie", what, what=place), adverbs=said.adverbs)
        case "verb:be", Pronoun("you") if said.subject:
            return replace(said, subject=YOU, parts=(("what", said.subject),))
        case "verb:be", Phrase() if is_zone(what):
            return replace(said, verb="verb:lie")
        case "verb:be", Phrase("phrase:in" | "phrase:beside") if referent_of(said.subject) == THIS:
            return replace(said, verb="verb:lie")
        case "verb:be", Phrase("adjective:bound"):
            return replace(said, verb="verb:adjoin", parts=())
        case "verb:be", Number():
            return replace(said, verb="verb:value set", parts=(("amount", what),))
        case "verb:be", Phrase("phrase:at least" | "phrase:at most" as key, parts):
            return replace(said, parts=(("what", Phrase(key.replace(":", ":as high "), parts)),))
        case "statement:there is", Thing(details=(*others, where)) if is_phrase(where, *PLACES):
            thing = replace(what, details=(*others,))
            return replace(said, parts=(("what", thing),), adverbs=(where, *said.adverbs))
        case "verb:choose", Thing(details=(Phrase("phrase:with") as had, where)) if (
            is_phrase(where, "in") and is_zone(where) and not said.adverbs
        ):  # "Wähle aus der Börse eine Karte mit …"
            parts = (("what", replace(what, details=(had,))),)
            return _with_adverb(replace(said, parts=parts), _out_of(where))
        case "verb:choose" | "verb:draw lots", Thing():
            thing = replace(what, details=tuple(map(_out_of, what.details)))
            return replace(said, parts=(("what", thing),))
    match said.parts:
        case ((name, Thing(article="the", details=(best, where)) as one),) if (
            is_phrase(where, "in") and is_zone(where) and _has_ties_aside(said)
        ):
            parts = ((name, replace(one, details=(best,))),)
            return _with_adverb(replace(said, parts=parts), _out_of(where))
        case ((name, Thing(article="a" | "", details=(*others, where)) as one), *rest) if (
            said.mood in ("order", "may") and _is_own_zone(where)
        ):  # "Wirf eine Karte von deiner Hand ab"
            return replace(
                said, parts=((name, replace(one, details=(*others, _out_of(where)))), *rest)
            )
        case ((name, Thing(details=(*others, among)) as one), *rest) if _is_among_them(among):
            parts = ((name, replace(one, details=(*others,))), *rest)
            return _with_adverb(replace(said, parts=parts), phrase("of those"))
    if said.negated:
        return replace(said, adverbs=tuple(map(_by_any, said.adverbs)))
    return said


def _has_ties_aside(said: Clause) -> bool:
    return any(is_phrase(each, "ties all") for each in said.adverbs)


def _is_area(plan: Plan | None) -> bool:
    return isinstance(plan, Pronoun) and (plan.person, plan.noun) == ("it", "noun:area")


def _is_own_zone(where: Plan) -> bool:
    return is_zone(where) and isinstance(getattr(children(where)[0], "owner", None), Pronoun)


def _is_among_them(detail: Plan) -> bool:
    return is_phrase(detail, "among") and isinstance(children(detail)[0], Pronoun)


def _out_of(detail: Plan) -> Plan:
    is_from = isinstance(detail, Phrase) and is_phrase(detail, "in") and is_zone(detail)
    return (
        replace(detail, key="phrase:out of") if isinstance(detail, Phrase) and is_from else detail
    )


def _by_any(adverb: Plan) -> Plan:
    """After "kein", "von einem Gegner" would be one in particular."""
    match adverb:
        case Phrase("phrase:by", ((_, Thing(article="a") as doer),)):
            return phrase("by", doer=replace(doer, article="", plural=True))
    return adverb
