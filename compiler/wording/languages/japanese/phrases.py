"""Fills the fixed patterns, some of which Japanese words by what fills them."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import TYPE_CHECKING

from cardwright.compiler.wording.amounts import SUMS
from cardwright.compiler.wording.joining import leading
from cardwright.compiler.wording.languages.japanese import clauses, echoes, having
from cardwright.compiler.wording.languages.japanese.conjugation import Predicate
from cardwright.compiler.wording.languages.japanese.patterns import IN_FORM
from cardwright.compiler.wording.plan import (
    Clause,
    Number,
    Phrase,
    Plan,
    Thing,
    adjective,
    is_phrase,
    part,
    walk,
)

if TYPE_CHECKING:
    from cardwright.compiler.wording.languages.japanese import Japanese


def phrase_text(ja: Japanese, phrase: Phrase, form: str) -> str:
    entry, name = ja.lexicon[phrase.key], phrase.key.removeprefix("phrase:")
    if entry.role == "name":
        return f"「{entry.one}」" if form == "quoted" else entry.one
    if name in ("with", "without"):
        _, had = having.having(ja, part(phrase, "what"), clauses.is_player(ja.head))
        had = had.negative() if name == "without" else had
        if form in ("", "noun"):
            return clauses.ended(having.attribute(had), "noun")
        return clauses.ended(had, form)
    if name in ("every one", "every full"):
        return _portion(ja, phrase)
    if name == "that deed" and isinstance(verb := part(phrase, "verb"), Clause):
        return entry.one.replace("{verb}", echoes.verbal_noun(ja, verb))
    if name == "one or other":
        return _one_or_other(ja, phrase, form)
    if name == "sum of best":
        return _sum_of_best(ja, phrase)
    if name in ("for the best", "best only"):  # the pattern says "best" in its own way
        phrase = replace(phrase, parts=tuple((x, _unranked(each)) for x, each in phrase.parts))
    if ja.modifies(phrase) and form in clauses.ENDINGS and form not in ("", "noun"):
        return clauses.ended(Predicate.of_modifier(phrase_text(ja, phrase, "state")), form)
    pattern = IN_FORM.get((name, _variant(ja, phrase) or form), entry.one)
    text = ja.fill(pattern, phrase.parts, form)
    if name in SUMS and any(_is_price(ja, each) for _, each in phrase.parts):
        return re.sub("た値(?=（|$)", "た額", text)
    if name in ("together", "in turn"):  # these go after the subject
        return re.sub("^(.+?、)([^、：]+?は)、?", r"\2、\1", text, count=1)
    if name in ("used to", "only then"):
        return text.replace("中のみ、", "に、", 1).replace("ゲーム中に1回", "ゲーム中1回", 1)
    if name == "only when":
        return text.replace("中の場合のみ", "中のみ")
    return re.sub("た[値額]と同じ額$", "た額", text) if name == "equal to" else text


def _is_price(ja: Japanese, plan: Plan) -> bool:
    return isinstance(plan, Number) and ja.stuff(plan).endswith("金")


def _variant(ja: Japanese, phrase: Phrase) -> str:
    """Where a pattern depends on what fills it."""
    parts = dict(phrase.parts)
    match phrase.key.removeprefix("phrase:"):
        case "per" if is_phrase(parts["each"], "every full"):
            return "rounded"
        case "equal to" if isinstance(stuff := parts["stuff"], Thing):
            if stuff.noun == "noun:point":
                return "points"
            return "counted" if stuff.plural else "money" if ja.is_money(stuff.noun) else ""
        case "times" if isinstance(parts["left"], Number) and not parts["left"].unit:
            return "left"
        case "times" if isinstance(parts["right"], Number) and not parts["right"].unit:
            return "right"
        case "once per" | "only once" if parts["phase"] == Thing("noun:game"):
            return "game"
        case "if else" if (deed := leading(parts["then"])) and not deed.shares_subject:
            return "another"
        case "headed" if is_phrase(parts["label"], "usable"):
            return "sentence"
        case "headed" if ja.say(parts["label"]).endswith("もよい"):
            return "offer"
        case "plus" | "minus" if isinstance(parts["right"], Phrase):
            return "nested"
        case "at" if adjective("next") in walk(parts["moment"]):
            return "next"
    return ""


def _portion(ja: Japanese, every: Phrase) -> str:
    """価格4€, あなたの所持金4€."""
    portion, source = part(every, "portion"), part(every, "source")
    assert isinstance(portion, Number)
    match source:
        case Phrase("phrase:owned", ((_, Clause("verb:hold", holder)),)) if holder:
            if _is_price(ja, portion):
                purse = ja.stuff(portion).replace("お金", "所持金")
                return f"{ja.say(holder)}の{purse}{ja.say(portion, 'bare')}"
    text = ja.say(source)
    if not is_phrase(source, "of"):
        return text + ja.stuff(portion) + ja.say(portion, "bare")
    is_sum = text.endswith(("値の", "）の", "倍の"))
    return f"{text}うち{ja.say(portion)}" if is_sum else text[:-1] + ja.say(portion, "bare")


def _one_or_other(ja: Japanese, choice: Phrase, form: str) -> str:
    """か binds more tightly than または, and の is shorter than にある."""
    one, other = (
        re.sub("にある(?=[^、の]+$)", "の", ja.say(part(choice, name), how)).replace("または", "か")
        for name, how in (("one", ""), ("other", "stem"))
    )
    pattern = ja.lexicon[choice.key].one.replace("{one}", one).replace("{other}", other)
    return ja.fill(pattern, choice.parts, form)


def _sum_of_best(ja: Japanese, total: Phrase) -> str:
    """工場の生産額のうち、上位2つの合計."""
    values, among = part(total, "values"), part(total, "among")
    assert isinstance(values, Thing) and isinstance(among, Phrase)
    end = "上位" if values.adjectives == (adjective("highest"),) else "下位"
    measure = f"{ja.say(part(among, 'things'))}の{ja.say(dict(values.parts)['name'])}"
    return f"{measure}のうち、{end}{ja.say(values, 'bare')}の合計"


def _unranked(plan: Plan) -> Plan:
    if isinstance(plan, Thing) and plan.adjectives[:1] == (adjective("best"),):
        return replace(plan, adjectives=plan.adjectives[1:])
    return plan
