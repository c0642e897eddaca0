"""How many there are, in Japanese: counter words, and the numbers that English leaves unsaid."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from cardwright.compiler.wording.plan import (
    Number,
    Plan,
    Series,
    Thing,
    adjective,
    is_phrase,
)

if TYPE_CHECKING:
    from cardwright.compiler.wording.languages.japanese import Japanese

ONE = Number(1)
ANIMATE_COUNTERS = ("人", "名", "匹", "頭", "羽")  # these take いる, not ある


def counter(ja: Japanese, thing: Thing) -> str:
    if is_variety(thing):
        return "種類"
    return ja.lexicon[thing.noun].features.get("counter") or (
        "人" if thing.sort == "player" else "つ"
    )


def is_animate(ja: Japanese, thing: Thing) -> bool:
    return counter(ja, thing) in ANIMATE_COUNTERS


def is_variety(thing: Thing) -> bool:
    """ "different terrains among …" counts kinds."""
    is_among = any(is_phrase(each, "among") for each in thing.details)
    return is_among and adjective("different") in thing.adjectives


def is_indefinite(thing: Thing) -> bool:
    if thing.count:
        return False
    is_owned_by_any = isinstance(thing.owner, Thing) and thing.owner.article == "a"
    return "a" in (thing.article, thing.pick) or (
        is_owned_by_any and not (thing.article or thing.plural)
    )


def inclusive(number: Number) -> Number:
    """Rules say 3枚以上, not 2枚より多く."""
    if number.bound == ">" and isinstance(number.value, int):
        return replace(number, value=number.value + 1, bound=">=")
    return replace(number, bound=">=") if number.bound == "some" else number


def is_each(plan: Plan) -> bool:
    return isinstance(plan, Thing) and "each" in (plan.article, plan.pick)


def all_for_each(plan: Plan) -> Plan:
    """Where a deed has nothing to share out: カードをすべて捨てる, not 各カードを捨てる."""
    if isinstance(plan, Thing) and is_each(plan) and plan.article not in ("this", "that"):
        return replace(plan, article="all", pick="", plural=True)
    return plan


def counted(plan: Plan) -> Plan:
    """What a deed acts on says how many: Japanese has no "a", and no plural."""
    if isinstance(plan, Series):
        return replace(plan, items=tuple(map(counted, plan.items)))
    if not isinstance(plan, Thing) or plan.count:
        return plan
    if is_indefinite(plan) or plan.pick == "random":
        return plan if plan.noun in ("noun:amount", "noun:number") else replace(plan, count=ONE)
    if any(is_phrase(each, "ties chosen") for each in plan.details):
        return replace(plan, count=ONE)
    if plan.plural and plan.sort and plan.article in ("", "the") and not plan.pick:
        is_sized = any(is_phrase(each, "as many as", "numbering") for each in plan.details)
        return plan if is_sized else replace(plan, article="all")
    if plan.article == "the" and plan.owner:
        return replace(plan, owner=counted(plan.owner))
    return plan


def quantity_of(ja: Japanese, thing: Thing, form: str) -> str:
    count = thing.count
    if thing.article == "no":
        count = Number(0)
    elif form == "per" and not count:
        count = ONE
    if count is None:
        return "すべて" if thing.article == "all" and form == "marked" else ""
    return with_counter(ja, thing, count)


def with_counter(ja: Japanese, thing: Thing, count: Number) -> str:
    count = inclusive(count)
    word = counter(ja, thing)
    last = count.value if count.high is None else count.high
    if word == "つ" and not (isinstance(last, int) and 0 < last < 10):
        word = "個"  # つ counts from one to nine
    if count.bound == "any":
        return "好きな枚数" if word == "枚" else "好きな数"
    high = "" if count.high is None else f"〜{ja.digits(count.high)}"
    return ja.bounded(count, f"{ja.digits(count.value)}{high}{word}", "count")
