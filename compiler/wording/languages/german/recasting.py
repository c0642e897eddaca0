"""A pass over a plan: what would be one overloaded German sentence is told in steps."""

from __future__ import annotations

from dataclasses import replace

from cardwright.compiler.wording.languages import rephrased_nouns, rephrasing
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
    noun,
    part,
    phrase,
    referent_of,
    rewrite,
    series,
    walk,
)
from cardwright.compiler.wording.voice import HOST, THIS


def recast(line: Plan) -> Plan:
    return rewrite(_whole(line) or line, lambda each: _anywhere(each) or each)


def _whole(line: Plan) -> Plan | None:
    """Within a condition or a choice, nobody could tell where these end."""
    match line:
        case Phrase("phrase:per", ((_, Number() as amount), (_, Thing() as each))):
            return _run_first(amount, each)
        case Clause(subject=Pronoun("you"), mood="order", parts=((_, Thing() | Phrase()),)):
            return _sum_first(line) or _choice_first(line) or _ties_after(line)
        case Clause(mood="order"):
            return _ties_after(line)
        case Series("choice"):
            return rephrasing.with_choice_first(line)
        case Phrase("phrase:scored", ((_, Phrase("phrase:amount if", parts) as value),)):
            if isinstance(part(value, "amount"), Thing):
                return Phrase("phrase:scored if", parts)
        case Phrase("phrase:labelled", (label, (_, Phrase("phrase:amount if", parts) as value))):
            if isinstance(part(value, "amount"), Thing):  # it may refer to the condition
                return Phrase("phrase:counts if", (label, *parts))
        case Phrase("phrase:all while bound", ((_, Phrase("phrase:when") as answer),)):
            return answer if rephrasing.befalls_host(answer) else None
        case Phrase("phrase:all while bound", ((_, Series("sentences", (one, other))),)):
            return _about_the_host(one, other) or _about_the_host(other, one)
        case Phrase("phrase:instead", ((_, Phrase("phrase:event while") as both), steps)):
            event, condition = part(both, "event"), part(both, "condition")
            if {referent_of(each) for each in walk(condition)} == {0, THIS}:
                rule = replace(line, parts=(("event", event), steps))
                return phrase("while", condition=condition, rules=rule)
    return None


def _anywhere(plan: Plan) -> Plan | None:
    match plan:
        case Phrase("phrase:if done"):
            return rephrasing.offered(plan)
        case Clause(parts=((name, Thing(pick="random", owner=Pronoun(), details=()) as one),)):
            if (plan.subject, plan.mood, plan.adverbs) == (YOU, "order", ()):
                drawn = replace(plan, verb="verb:pick", parts=(("what", replace(one, pick="a")),))
                it = Pronoun("it", one.noun, referent=one.referent)
                return series("and", drawn, replace(plan, parts=((name, it),)))
    return None


def _run_first(amount: Number, each: Thing) -> Plan | None:
    """ "Bilde aus deinen Fabriken die längste lückenlose Folge von …: 3 Punkte für …"."""
    match each.details if each == noun("card", "each", details=each.details, sort="thing") else ():
        case (Phrase("phrase:in", ((_, Thing("noun:run", "the") as run),)),):
            pass
        case _:
            return None
    match run.details:
        case (
            Phrase("phrase:made of", ((_, Thing(count=None, or_nouns=()) as members),)),
            Phrase("phrase:with", ((_, Thing(plural=True) as values),)),
        ) if values.adjectives == (adjective("consecutive"),):
            of_values = phrase("measuring", amount=replace(values, adjectives=()))
            run = replace(
                run, adjectives=(*run.adjectives, adjective("unbroken")), details=(of_values,)
            )
            one = Thing(members.noun, "each")
            return phrase("form run", members=members, run=run, amount=amount, each=one)
    return None


def _sum_first(deed: Clause) -> Plan | None:
    """ "Addiere die 2 höchsten Produktionswerte …. Du erhältst Geld in dieser Höhe"."""
    match deed.parts:
        case ((name, Phrase("phrase:equal to", ((_, stuff), (_, Thing() as total)))),):
            match rephrased_nouns.sum_of_the_best(total):
                case Phrase(_, ((_, Thing() as values), (_, among))):
                    values = replace(values, article="the", details=(among,))
                    taking = replace(deed, parts=((name, phrase("that much", stuff=stuff)),))
                    return series("sentences", rephrasing.order("add up", what=values), taking)
    return None


def _choice_first(deed: Clause) -> Plan | None:
    """ "Wähle eine gegnerische Karte und führe ihren Effekt aus"."""
    steps = rephrasing.owner_first(deed)
    return steps and series("and", *steps)


def _ties_after(deed: Clause) -> Plan | None:
    """ "Der Gegner mit den meisten Fabriken verkauft eine davon. Bei Gleichstand …"."""
    if (found := rephrasing.untied(deed)) and found[1] == found[0].subject and not deed.adverbs:
        deed, leader = found
        name = rephrasing.one_of_those(deed)
        parts = tuple((x, _one_of_them(each) if x == name else each) for x, each in deed.parts)
        those = Thing(leader.noun, plural=True)
        return phrase("ties all do so", deed=replace(deed, parts=parts), those=those)
    yours = phrase("ties chosen", chooser=YOU)
    if [*walk(deed)].count(yours) == 1 and deed.subject == YOU:
        for at, (name, one) in enumerate(deed.parts):
            if isinstance(one, Thing) and one.details[-1:] == (yours,):
                one = replace(one, details=one.details[:-1])
                parts = (*deed.parts[:at], (name, one), *deed.parts[at + 1 :])
                return phrase("ties yours", deed=replace(deed, parts=parts))
    return None


def _one_of_them(one: Plan) -> Plan:
    assert isinstance(one, Thing)
    return Thing(one.noun, "a", details=(phrase("of those"),))


def _about_the_host(rule: Plan, other: Plan) -> Plan | None:
    """What befalls the host needs no "solange", since there is none otherwise."""
    match other:
        case Phrase("phrase:instead" | "phrase:when", ((_, Clause() as event), _)):
            if isinstance(rule, Clause) and HOST in [referent_of(x) for _, x in event.parts]:
                return series("sentences", phrase("while bound", rules=rule), other)
    return None
