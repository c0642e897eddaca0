"""What Japanese puts in another way than word by word: whole sentences, and how they join.

An idiom is tried on each node as it is said, from the outside in.
"""

from __future__ import annotations

from dataclasses import replace

from cardwright.compiler.wording.languages import rephrasing
from cardwright.compiler.wording.languages.japanese import (
    bound_idioms,
    counting,
    noun_idioms,
)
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
    adjective,
    children,
    clause,
    is_phrase,
    noun,
    part,
    phrase,
    rewrite,
    series,
    walk,
)

RANDOM = adjective("random")


def idiom(plan: Plan, form: str) -> Plan:
    match plan:
        case Thing():
            return noun_idioms.thing(plan, form)
        case Clause("statement:there is", None, ((_, Thing() as kinds),), "fact", False, ()):
            return _spread(kinds) or plan
        case Clause("verb:lose", parts=((_, Thing("noun:any amount")),)):
            return replace(plan, verb="verb:give up")
        case Clause("verb:bind card" | "verb:bind player"):
            return bound_idioms.binding(plan)
        case Clause("verb:resolve", mood="order") if plan.subject == YOU:
            return _chosen_first(plan) or plan
        case Clause("verb:copy", Pronoun("you"), mood="order", adverbs=()):
            return _copy_of_chosen(plan) or plan
        case Clause("verb:put back", parts=((name, Pronoun()),)):
            return replace(plan, parts=((name, WHICH),))
        case Phrase():
            return _flow(plan) or plan
        case Series("choice", (first, second)):
            return _one_or_other(plan) or (None if form else demand(first, second)) or plan
        case Series("then", (Clause() as first, Clause("verb:put back") as second)):
            return phrase("and so", first=first, second=second)
        case Series("then" | "sentences") if shorter := _with_any_amount(plan):
            return idiom(shorter, form)
        case Series("sentences"):
            return _sentences(plan)
        case Series("rules", (first, *others)):
            return series("rules", first, *map(_owner_unsaid, plan.items, others))
    return plan


def _flow(said: Phrase) -> Plan | None:
    match said.key.removeprefix("phrase:"), [each for _, each in said.parts]:
        case "instead", [Clause() as event, Clause() as deed]:
            changed = rephrasing.adjusted(event, deed)
            return Phrase("phrase:as", changed.parts) if isinstance(changed, Phrase) else None
        case "for each", [Thing() as each, Series("and", (Clause() as one, Clause() as other))]:
            return _each_time(each, one, other)
        case "lasting" | "for good" | "while bound", [*_, Phrase("phrase:when") as answer]:
            return replace(said, parts=(*said.parts[:-1], ("rules", _whenever(answer))))
        case "event while", [Clause(mood="can") as ban, Clause("verb:have") as condition]:
            return phrase("as long as", event=ban, condition=rewrite(condition, _any_at_all))
        case "for the best", [Thing() as best, Phrase("phrase:and plus") as total]:
            return _with_extra(best, total)
        case "headed", [Phrase("phrase:usable") as usable, Clause(mood="order") as deed]:
            if deed.subject == YOU and not deed.adverbs:
                offer = replace(deed, mood="may", shares_subject=True)
                is_plain = part(usable, "ability") == Phrase("ability use")
                name = "phrase:only then" if is_plain else "phrase:used to"
                return Phrase(name, (*usable.parts, ("deed", offer)))
        case "amount if", [
            amount,
            Clause("verb:have", Thing() as who, ((_, had),), "fact") as test,
        ]:
            if who == noun("opponent", "no", sort="player") and not (test.negated or test.adverbs):
                match had:
                    case Phrase("phrase:more", ((_, things), (_, Pronoun("you")))):
                        return phrase("if most", things=things, amount=amount)
    return None


def _whenever(answer: Phrase) -> Phrase:
    """A player who acts in both halves is named once."""
    match part(answer, "event"), part(answer, "steps"):
        case Clause(subject=Thing(article="that") as who) as event, Clause(mood="order") as deed:
            if rephrasing.is_same(who, deed.subject) and counting.counted(who) == who:
                event, deed = (replace(each, shares_subject=True) for each in (event, deed))
                return phrase("whenever they", who=who, event=event, deed=deed)
    return Phrase("phrase:whenever", answer.parts)


def _any_at_all(said: Plan) -> Plan:
    if isinstance(said, Thing) and said.count == Number(1, bound="some"):
        return replace(said, count=None, plural=True)
    return said


def _with_extra(best: Thing, total: Phrase) -> Plan | None:
    """A flat extra has its own sentence. After a rate, it would be taken for a higher rate."""
    match part(total, "more"):
        case Phrase("phrase:amount if", ((_, extra), (_, Clause() as test))):
            if isinstance(test.subject, Pronoun) and rephrasing.is_same(test.subject, best):
                test = replace(test, subject=Thing(test.subject.noun, "that"))
            amount = phrase("and extra", amount=part(total, "amount"), condition=test, extra=extra)
            return phrase("for the best", thing=best, amount=amount)
        case Phrase("phrase:per", ((_, extra), (_, Thing(details=(where,)) as each))):
            if is_phrase(where, "in") and rephrasing.is_same(children(where)[0], best):
                more = phrase(
                    "extra per", place=Thing(best.noun), each=replace(each, details=()), extra=extra
                )
                both = series("sentences", part(total, "amount"), more)
                return phrase("for the best", thing=best, amount=both)
    return None


def _owner_unsaid(before: Plan, rule: Plan) -> Plan:
    """そのプレイヤーの収入は1減り、目標点は5点増える."""
    match before, rule:
        case Clause(subject=Thing() as one), Clause(subject=Thing(article="the") as value) as said:
            if value.noun.startswith("value ") and rephrasing.is_same(one.owner, value.owner):
                return replace(said, subject=replace(value, owner=None))
    return rule


def _chosen_first(deed: Clause) -> Plan | None:
    """カードを1枚選び、その効果を解決する."""
    match deed.parts:
        case ((name, Thing(owner=Thing() as card) as effect),) if counting.is_indefinite(card):
            if card.pick == "random" or adjective("random") in card.adjectives:
                return None
            choice = replace(deed, verb="verb:choose", parts=(("what", card),), adverbs=())
            its = ((name, replace(effect, owner=None, article="that")),)
            rest = replace(deed, parts=its, shares_subject=True)
            return phrase("and so", first=choice, second=rest)
    return None


def _each_time(each: Thing, deed: Clause, reward: Clause) -> Plan | None:
    """ "In every empire" leads the sentence, so that fewer words pile up before the noun."""
    match each.details:
        case (*others, Phrase("phrase:in every", ((_, zone),))) if others:
            if (each.noun, each.adjectives) == ("noun:card", (adjective("other"),)):
                each, others = replace(each, adjectives=()), [*others, phrase("but this")]
            steps = _each_time(replace(each, details=tuple(others)), deed, reward)
            return steps and phrase("throughout", zone=zone, steps=steps)
    both = rephrasing.each_time(each, deed, reward)
    if not isinstance(both, Phrase):
        return None
    those = Thing(each.noun, "that", True, sort=each.sort, parts=each.parts, or_nouns=each.or_nouns)
    return replace(both, parts=(*both.parts, ("those", those)))


def _spread(kinds: Thing) -> Plan | None:
    """4種類以上の地形に、木のあるエリアがある, where の would lengthen a chain."""
    match kinds:
        case Thing("noun:terrain", details=(Phrase(_, ((_, Thing() as things),)),)):
            if (
                counting.is_variety(kinds)
                and things.details
                and getattr(kinds.count, "bound", "") == ">="
            ):
                return clause("found in", None, things=things, kinds=kinds)
    return None


def _one_or_other(choice: Series) -> Plan | None:
    """あなたの工場、または取引所のカードを1枚選び、マーカーを1個置く."""
    if not (found := rephrasing.one_deed(choice)):
        return None
    first, other = found
    *amounts, (name, one) = first.parts
    if not amounts or (first.subject, first.mood) != (YOU, "order") or not first.shares_subject:
        return None
    for each in (one, other):
        if not (isinstance(each, Thing) and counting.is_indefinite(each)) or RANDOM in walk(each):
            return None
    deed = replace(first, parts=(*amounts, (name, WHICH)))
    choosing = replace(first, verb="verb:choose", parts=(("what", other),))
    return phrase("one or other", one=one, other=choosing, deed=deed)


def _copy_of_chosen(deed: Clause) -> Plan | None:
    """カードを1枚選び、このカードをそのコピーにする."""
    model = part(deed, "0")
    if not (isinstance(model, Thing) and counting.is_indefinite(model)) or RANDOM in walk(model):
        return None
    choice = replace(deed, verb="verb:choose", parts=(("what", model),))
    rest = replace(deed, verb="verb:copy it", parts=(("1", part(deed, "1")),), shares_subject=True)
    return phrase("and so", first=choice, second=rest)


def demand(first: Plan, second: Plan) -> Phrase | None:
    """Another's choice: そのプレイヤーは、〜か、〜かを選ぶ."""
    if not (isinstance(first, Clause) and isinstance(second, Clause) and second.shares_subject):
        return None
    who = first.subject
    if who is None or who == YOU or first.shares_subject or first.mood != "order":
        return None
    if first.adverbs or second.adverbs:
        return None
    one = replace(first, shares_subject=True)
    return phrase("picks either", who=counting.counted(who), first=one, second=second)


def _with_any_amount(steps: Series) -> Plan | None:
    """1€〜10€の好きな額を支払う, wherever the choice stands among the steps."""
    for at, step in enumerate(steps.items[:-1]):
        rest = Series(steps.joint, (rewrite(step, _as_a_range), *steps.items[at + 1 :]))
        if said := rephrasing.any_amount(rest):
            is_joined = isinstance(said, Series) and said.joint == steps.joint
            return series(
                steps.joint, *steps.items[:at], *(children(said) if is_joined else [said])
            )
    return None


def _as_a_range(said: Plan) -> Plan:
    match said:
        case Phrase("phrase:from to", ((_, Number() as low), (_, Number() as high))):
            return phrase("of", owner=replace(low, high=high.value))
    return said


def _sentences(steps: Series) -> Plan:
    match items := tuple(map(_if_found, steps.items)):
        case Clause("verb:name", mood="order") as naming, Clause(mood="order") as deed, *rest:
            if naming.subject == deed.subject == YOU:
                return series("sentences", series("then", naming, deed), *rest)
    return Series("sentences", items)


def _if_found(step: Plan) -> Plan:
    """その中に宣言したカードがあれば、1枚を手札に加える."""
    match rephrasing.if_found(step):
        case Phrase(_, ((_, Clause() as found), (_, Clause() as deed))) if isinstance(step, Clause):
            (name, _), *rest = deed.parts
            deed = replace(deed, parts=((name, phrase("one of those")), *rest))
            if deed.verb == "verb:move" and getattr(part(deed, "1"), "owner", None) == YOU:
                deed = replace(deed, verb="verb:move to own")
            where = part(found, "what")
            assert isinstance(where, Phrase)
            things = part(where, "things")
            among = (
                phrase("in them") if isinstance(things, Pronoun) else phrase("inside", it=things)
            )
            return phrase("if found", among=among, deed=deed)
    return step
