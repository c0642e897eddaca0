"""Japanese for several things or clauses together: steps, alternatives and lists."""

from __future__ import annotations

from dataclasses import replace
from itertools import pairwise
from operator import add
from typing import TYPE_CHECKING

from cardwright.compiler.wording.joining import leading, with_leading
from cardwright.compiler.wording.languages.japanese import clauses, counting
from cardwright.compiler.wording.languages.japanese.conjugation import Predicate
from cardwright.compiler.wording.plan import (
    YOU,
    Clause,
    Phrase,
    Plan,
    Series,
    is_phrase,
)

if TYPE_CHECKING:
    from cardwright.compiler.wording.languages.japanese import Japanese

THEN = "その後、"


def series_text(ja: Japanese, series: Series, form: str) -> str:
    *others, last = series.items
    match series.joint:
        case "sentences":
            texts = [*map(ja.say, others), ja.say(last, form)]
            for at in range(1, len(texts)):
                step = texts[at].removeprefix(THEN)
                if step.startswith("以降"):
                    texts[at] = step
                elif texts[at - 1].startswith(THEN) and texts[at].startswith(THEN):
                    texts[at] = f"続けて、{step}"
            return "。".join(texts)
        case "choice":
            return _choice(ja, series, form)
        case "then":
            texts = [*(ja.say(each, "stem") for each in others), ja.say(last, form)]
            # Without その後, a condition or a duration could be taken to cover both steps.
            joints = [
                "、" if _is_plain(one) and _is_plain(other) else "、その後、"
                for one, other in pairwise(series.items)
            ]
            return "".join(map(add, texts, [*joints, ""]))
        case "nor" | "rules":
            first, *rest = [*(ja.say(x, "stem") for x in others), ja.say(last, form)]
            topic = "".join(first.partition("は")[:2]) if series.joint == "nor" else ""
            if isinstance(others[-1], Series) and not form:  # the subject changes after a chain
                return "。また、".join(map(ja.say, series.items))
            joint = "、また、" if isinstance(others[-1], Series) else "、"
            return joint.join([first, *(each.removeprefix(topic) for each in rest)])
    if form == "limits":
        return "、".join(map(ja.say, series.items))
    if series.joint == "and" and all(getattr(x, "mood", "") == "order" for x in series.items):
        return series_text(ja, Series("then", series.items), form)
    if not all(_predicates(ja, each) for each in series.items):
        return ja.listed([ja.say(each, form) for each in series.items], series.joint)
    if series.joint in ("both", "either"):
        quoted = [f"「{ja.say(each, 'plain')}」" for each in series.items]
        joint, how = ("と", "すべて") if series.joint == "both" else ("か", "いずれか")
        return clauses.ended(Predicate.of(f"{joint.join(quoted)}の{how}に当てはまる"), form)
    if series.joint == "and":
        texts = [f"{ja.say(each, 'and')}、かつ" for each in others]
    else:
        texts = [f"{ja.say(each, 'plain')}か、" for each in others]
    return "".join(texts) + ja.say(last, form or "plain")


def _choice(ja: Japanese, choice: Series, form: str) -> str:
    first, *others = choice.items
    deed, who = leading(first), ""
    if deed and deed.subject == YOU and len(others) == 1 and all(map(_is_plain, choice.items)):
        return f"{ja.say(first)}か、{ja.say(others[0], form)}"
    if deed and deed.subject and not deed.shares_subject:
        who = f"{ja.say(counting.counted(deed.subject))}は、"
        first = with_leading(first, replace(deed, shares_subject=True))
    quoted = ja.listed([f"「{ja.say(each)}」" for each in (first, *others)], "or")
    return f"{who}次のうち1つを選んで行う：{quoted}"


def _predicates(ja: Japanese, plan: Plan) -> bool:
    if isinstance(plan, Series):
        return _predicates(ja, plan.items[0])
    if isinstance(plan, Phrase) and is_phrase(plan, "grouped", "amount if else"):
        return _predicates(ja, plan.parts[0][1])
    return isinstance(plan, Clause) or ja.modifies(plan)


def _is_plain(step: Plan) -> bool:
    return isinstance(step, Clause) and not step.adverbs
