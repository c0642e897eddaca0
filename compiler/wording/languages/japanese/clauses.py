"""Japanese clauses: the subject if it is needed, adverbs, the parts, and last the verb."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import TYPE_CHECKING

from cardwright.compiler.wording.languages.japanese import counting, having, nouns
from cardwright.compiler.wording.languages.japanese.conjugation import COPULA, Predicate
from cardwright.compiler.wording.languages.japanese.verbs import ALLYING, ON_SUBJECT, REPEATING
from cardwright.compiler.wording.lexicon import GAP
from cardwright.compiler.wording.plan import (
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
    is_phrase,
    part,
    with_children,
)
from cardwright.compiler.wording.rates import RATES

if TYPE_CHECKING:
    from cardwright.compiler.wording.languages.japanese import Japanese

# A clause's forms. In the first three its subject is the topic, with は, and in the rest has が.
MAIN = ("", "stem", "request")
OCCASIONS = ("when", "whenever", "case")
ENDINGS = (*MAIN, *OCCASIONS, "plain", "noun", "and", "if", "nara", "while", "until", "did")
PARTICLE = r"から|[をがにへとでの]"
LAST_OBJECT = re.compile(r"\{(\w+)\}を(?=(?:[^{をにへでと、]|（[^{]*）)+$)(?!.*から)")
ORDERS = ("order", "may")
MANNERS = ("in any order", "as own")
LONG = 12  # characters, beyond which a part is set off by a comma


def clause_text(ja: Japanese, clause: Clause, form: str) -> str:
    form = form if form in ENDINGS else ""
    subject = clause.subject
    if subject and clause.verb in ("verb:begin", "verb:end") and form in OCCASIONS:
        return f"{ja.say(subject)}の{'開始' if clause.verb == 'verb:begin' else '終了'}時"
    if isinstance(subject, Thing) and having.is_none(subject):
        those = replace(clause, subject=Pronoun("which"))
        nobody = replace(subject, article="", details=(those, *subject.details))
        return ended(having.existing(ja, nobody).negative(), form)
    if clause.mood in ORDERS and clause.verb != "verb:name":
        parts = tuple((name, counting.counted(each)) for name, each in clause.parts)
        clause = replace(clause, subject=subject and counting.counted(subject), parts=parts)
    who = _subject(ja, clause, form)
    with ja.acting(clause.subject):
        particle, predicate = _predicate(ja, clause, form)
    is_news = isinstance(subject, Slot) and clause.mood == "fact" and form == ""
    is_past = clause.mood == "past" or (is_news and clause.verb not in ("verb:be", "verb:have"))
    if form == "noun" and clause.verb == "verb:be" and isinstance(part(clause, "what"), Thing):
        form = "plain"  # 湖のエリア would be the lake's
    rest = ended(_in_mood(predicate, clause, form), form, is_past)
    if not who:
        return rest
    if particle == "に" and isinstance(subject, Pronoun) and nouns.is_a_place(ja, subject):
        who = ja.say(subject, "place")
    is_drawn = isinstance(subject, Thing) and adjective("random") in subject.adjectives
    if particle == "が" and form in MAIN and is_drawn and clause.mood == "order":
        particle = "が、"  # it is news who that is
    elif particle == "が" and form in MAIN:
        is_long = re.search("、|が(?!でき)|につき", rest) or (len(who + rest) > 30 and not is_news)
        particle = "は、" if is_long else "は"
    elif particle == "が" and re.search("が.+を|.{10}よりも[多少]+な?い", rest):
        particle = "が、"
    return who + particle + rest


def ended(predicate: Predicate, form: str, is_past: bool = False) -> str:
    """With what joins it to the words that follow."""
    plain = predicate.past() if is_past else predicate.text
    before_noun = plain if is_past else predicate.before_noun()
    match form:
        case "stem" | "and":
            text = predicate.continuing()
        case "request":
            text = f"{predicate.te()}ください"
        case "noun":
            text = before_noun
        case "if" | "case":
            text = f"{before_noun}場合"
        case "nara":
            text = f"{plain.removesuffix(COPULA)}なら"
        case "when":
            text = f"{predicate.past()}とき"
        case "whenever":
            text = f"{plain}たびに"
        case "did":
            text = f"{predicate.past()}場合"
        case "while":
            text = f"{plain}間"
        case "until":
            text = f"{predicate.becoming().text}まで"
        case _:
            text = plain
    return text + predicate.aside


def with_needless_you_left_out(plan: Plan) -> Plan:
    """A card's orders are for its owner, so あなた is only said once somebody else has acted."""
    is_clear = True

    def visit(node: Plan) -> Plan:
        nonlocal is_clear
        if isinstance(node, Thing):
            return node
        if isinstance(node, Clause) and isinstance(node.subject, Slot):
            pass  # a line of the log, with what was offered or asked
        elif isinstance(node, Clause) and node.subject == YOU:
            is_order = node.mood in ORDERS or node.verb == "verb:do so"
            node = replace(node, shares_subject=True) if is_order and is_clear else node
            is_clear = True
        elif (isinstance(node, Clause) and is_player(node.subject)) or is_phrase(
            node, "by", "for player"
        ):
            is_clear = False
        return with_children(node, visit)

    return visit(plan)


def is_player(plan: Plan | None) -> bool:
    match plan:
        case Thing():
            return plan.sort == "player" or plan.noun in ("noun:player", "noun:opponent")
        case Pronoun():
            return plan.person in ("you", "they") or plan.noun in ("noun:player", "noun:opponent")
        case Series():
            return is_player(plan.items[0])
    return isinstance(plan, Slot)


def _subject(ja: Japanese, clause: Clause, form: str) -> str:
    if clause.subject is None or clause.shares_subject or clause.verb == "verb:do so":
        return ""
    return ja.say(clause.subject, "" if form in OCCASIONS else "any")


def _predicate(ja: Japanese, clause: Clause, form: str) -> tuple[str, Predicate]:
    """And the particle that the subject takes."""
    said = sorted(
        map(ja.say, clause.adverbs), key=lambda x: x[:1].isdigit()
    )  # when, then how often
    asides = "".join(each for each in said if each.startswith("（"))
    adverbs = "".join(f"{x}、" if len(x) > LONG else x for x in said if not x.startswith("（"))
    match clause.verb:
        case "verb:have":
            particle, state = having.having(ja, part(clause, "what"), is_player(clause.subject))
        case "statement:there is":
            particle, state = "", having.existing(ja, part(clause, "what"))
        case "verb:be":
            particle, state = _being(ja, part(clause, "what"))
        case _:
            particle, deed = _doing(ja, clause, adverbs, form)
            return particle, replace(deed, aside=deed.aside + asides)
    return particle, replace(state, text=adverbs + state.text, aside=state.aside + asides)


def _doing(ja: Japanese, clause: Clause, adverbs: str, form: str) -> tuple[str, Predicate]:
    entry = ja.lexicon[clause.verb]
    pattern, parts = entry.one, dict(clause.parts)
    if clause.verb == "verb:give up" and _is_spending(ja, parts["amount"]):
        pattern = ja.lexicon["verb:spend"].one
    if clause.verb == "verb:ally" and getattr(parts["0"], "reflexive", False):
        pattern = ALLYING
    if clause.subject is None and form in MAIN and clause.mood == "can":
        pattern = re.sub(r"^(\{\w+\})(?:が|(に|から))", r"\1\2は", pattern)
    # Adverbs follow a statement's subject, and one of manner follows the object.
    is_manner = any(is_phrase(each, *MANNERS) for each in clause.adverbs)
    lead = re.match(r"\{\w+\}(?:[がはをに]|から)は?|〜の\w+?は", pattern)
    if clause.verb == "verb:do this" and any(is_phrase(x, "until") for x in clause.adverbs):
        pattern = REPEATING
    elif clause.verb in ("verb:do this", "verb:take turns"):
        lead, is_manner = re.match(".*次を", pattern), True
    at = lead.end() if lead and (clause.subject is None or is_manner or lead[0][0] == "〜") else 0
    if adverbs:
        adverbs = adverbs.removesuffix("、") if is_manner else adverbs
        pattern = f"{pattern[:at]}{{adverbs}}{pattern[at:]}"
    text = _filled(ja, pattern.removeprefix(ON_SUBJECT), parts, clause.mood in ORDERS)
    text = text.replace("{adverbs}", adverbs, 1)
    predicate = Predicate.of(text, entry.features.get("conjugation", ""))
    if any(having.is_none(parts.get(name)) for name in entry.gaps):
        predicate = predicate.negative()
    return "" if pattern.startswith(ON_SUBJECT) else "が", predicate


def _is_spending(ja: Japanese, amount: Plan) -> bool:
    """Money that is given up is paid, unless a verb of the game says just that."""
    verbs = (ja.lexicon[key].one for key in ja.lexicon.entries if key.startswith("verb "))
    is_taken = any(re.fullmatch(r"\{\w+\}を支払う", each) for each in verbs)
    return "金から" in ja.say(amount) and not is_taken


def _being(ja: Japanese, what: Plan) -> tuple[str, Predicate]:
    """An adjective with a subject of its own needs another particle: 草原に木がある."""
    state = _state(ja, what)
    is_adjective = isinstance(what, Phrase) and ja.lexicon[what.key].role == "adjective"
    if is_adjective and "が" in state.text:
        return "に" if re.search("が(ある|いる|ない)$", state.text) else "の", state
    return "が", state


def _state(ja: Japanese, what: Plan) -> Predicate:
    if isinstance(what, Series) and (what.joint != "or" or any(map(ja.modifies, what.items))):
        *others, last = [_state(ja, each) for each in what.items]
        ends = [
            f"{x.text}か、" if what.joint == "or" else f"{x.continuing()}、かつ" for x in others
        ]
        return replace(last, text="".join(ends) + last.text)
    if is_phrase(what, "nobody"):
        return Predicate.of("いない")
    if ja.modifies(what):
        return Predicate.of_modifier(ja.say(what, "state"))
    return Predicate(ja.say(what, "any") + COPULA, "copula")


def _filled(ja: Japanese, pattern: str, parts: dict[str, Plan], is_order: bool) -> str:
    last = LAST_OBJECT.search(pattern)
    is_shared_out = is_order and any(map(counting.is_each, parts.values()))

    def said(gap: re.Match[str]) -> str:
        if gap[1] not in parts:
            return gap[0]
        each, particle = parts[gap[1]], gap[3] or ""
        if isinstance(each, Pronoun) and each.person == "which":
            return ""
        if is_phrase(each, "each other"):
            return "互いに"
        if particle == "で" and _is_any_amount(
            each
        ):  # お金で入札できない says no more than 入札できない
            return ""
        if isinstance(each, Thing) and having.is_none(each):
            return having.not_one(ja, each, particle)
        is_last = last and last[1] == gap[1] and particle == "を"
        if is_order and particle == "を" and len(parts) == 1:
            each = counting.all_for_each(each)
        if is_phrase(each, "each of") and is_order and particle == "を" and len(parts) == 1:
            text = ja.say(each, "all")
        elif is_last and is_shared_out and isinstance(each, Number) and not each.bound:
            text = ja.marked(each, particle).removesuffix("を") + "ずつ"
        elif is_last or (particle == "を" and isinstance(each, Thing) and each.article == "all"):
            text = ja.marked(each, particle)
        elif gap[2] == "change":
            text = ja.say(each, "bare") + ("" if _ends_in_number(each) else "だけ")
        else:
            text = ja.say(each, gap[2] or "") + particle
        is_long = len(text) > LONG + 6 or re.search("が|につき|を.+た[額値]", text)
        return (
            f"、{text}"
            if gap.start() and is_long and pattern[gap.start() - 1] not in "「 "
            else text
        )

    return re.sub(f"{GAP.pattern}({PARTICLE})?", said, pattern).replace("、、", "、").lstrip("、")


def _is_any_amount(plan: Plan) -> bool:
    is_stuff = isinstance(plan, Thing) and plan.noun.startswith("stuff ")
    return isinstance(plan, Thing) and is_stuff and plan == Thing(plan.noun, plural=plan.plural)


def _ends_in_number(amount: Plan) -> bool:
    if isinstance(amount, Phrase) and is_phrase(amount, *RATES):
        return _ends_in_number(dict(amount.parts).get("more") or part(amount, "amount"))
    return isinstance(amount, Number | Slot)


def _in_mood(predicate: Predicate, clause: Clause, form: str) -> Predicate:
    is_passive = clause.subject is None
    if clause.mood == "can" and not is_passive:
        predicate = predicate.potential()
    if clause.negated:
        predicate = predicate.negative()
    if clause.mood == "may":
        return predicate.then(f"{predicate.te()}もよい")
    if clause.mood == "soon" and form not in ("when", "whenever", "and"):
        return predicate.then(f"{predicate.about_to().te()}いる")
    return predicate.about_to() if clause.mood == "soon" else predicate
