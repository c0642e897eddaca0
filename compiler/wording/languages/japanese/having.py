"""English says "have" and "with" of everything. Japanese has 持っている, ある, and 〜が高い."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import TYPE_CHECKING

from cardwright.compiler.wording.languages.japanese import counting, nouns
from cardwright.compiler.wording.languages.japanese.conjugation import COPULA, Predicate
from cardwright.compiler.wording.plan import (
    Number,
    Phrase,
    Plan,
    Series,
    Thing,
    adjective,
    is_phrase,
    part,
)

if TYPE_CHECKING:
    from cardwright.compiler.wording.languages.japanese import Japanese

HOLDS = "持っている"
DEGREES = {
    adjective("highest"): "最も高い",
    adjective("lowest"): "最も低い",
    adjective("same"): "同じである",
    adjective("different"): "すべて異なる",
    adjective("consecutive"): "連続している",
}
COMPARISONS = ("most", "fewest", "least", "more", "fewer", "less")
LIKENESSES = ("same values", "different values", "consecutive values", "same as")


def having(ja: Japanese, what: Plan, by_player: bool) -> tuple[str, Predicate]:
    """The particle that the holder takes, and the rest: に and マーカーが3個以上ある."""
    match what:
        case Series():
            return _several(ja, what, by_player)
        case Phrase() if is_phrase(
            what, *COMPARISONS, *LIKENESSES, "highest value", "lowest value"
        ):
            text = ja.say(what, "predicate")
            if text.startswith("得点が"):
                text = re.sub("少ない$", "低い", re.sub("多い$", "高い", text))
            return "の", Predicate.of(text)
        case Thing(details=(*others, Phrase("phrase:measuring") as amount)):
            measure = ja.say(replace(what, details=tuple(others)))
            return "の", Predicate.of(
                f"{measure}が{ja.say(part(amount, 'amount'), 'bare')}{COPULA}"
            )
        case Thing(adjectives=(degree, *others)) if degree in DEGREES and not what.count:
            measure = ja.say(replace(what, adjectives=tuple(others)))
            return "の", Predicate.of(f"{measure}が{DEGREES[degree]}")
        case Thing("noun:name", "that"):
            return "が", Predicate.of("その名前を持つ")
        case Thing() | Number() if _is_measured(ja, what):
            return "の", _measured(ja, what)
    if by_player:
        return "が", _with_quantity(ja, what, "を", HOLDS)
    return "に", existing(ja, what)


def attribute(had: Predicate) -> Predicate:
    """Before a noun, a short 〜がある is 〜のある."""
    return replace(
        had, text=re.sub(r"^([^がのを、]+)が(ある|いる|ない|いない)$", r"\1の\2", had.text)
    )


def existing(ja: Japanese, what: Plan) -> Predicate:
    if isinstance(what, Thing) and _is_measured(ja, what):
        return _measured(ja, what)
    is_animate = isinstance(what, Thing) and counting.is_animate(ja, what)
    return _with_quantity(ja, what, "が", "いる" if is_animate else "ある")


def is_none(plan: Plan | None) -> bool:
    return isinstance(plan, Thing) and plan.article == "no"


def not_one(ja: Japanese, thing: Thing, particle: str) -> str:
    """For a verb in the negative: 工場を1枚も."""
    text, one = nouns.noun_phrase(ja, replace(thing, article="", count=counting.ONE), "")
    if not (thing.plural or thing.sort):  # it is not counted
        return f"{text}{particle}まったく"
    return f"{text}{particle}{one}も" if particle in "がを" else f"{text}{one}{particle}も"


def _limit(what: Plan) -> Number | None:
    return what if isinstance(what, Number) else what.count if isinstance(what, Thing) else None


def _is_measured(ja: Japanese, what: Thing | Number) -> bool:
    """Nobody holds "fewer than 3", or points: that is said of the number."""
    limit = _limit(what)
    if limit is None:
        return False
    is_score = limit.unit == "unit:point"
    is_tally = isinstance(what, Thing) and counting.counter(ja, what) in ("点", "回")
    return is_score or is_tally or limit.bound in ("<", "<=", "!=") or limit.value == 0


def _measured(ja: Japanese, what: Plan) -> Predicate:
    """工場が2枚以下である."""
    if isinstance(what, Number):
        name = "得点" if what.unit == "unit:point" else ja.stuff(what) or "値"
        quantity = ja.say(replace(what, bound="") if what.bound == "==" else what, "bare")
    else:
        assert isinstance(what, Thing)
        name, quantity = nouns.noun_phrase(ja, what, "")
    return Predicate.of(f"{name}が{quantity}{COPULA}")


def _with_quantity(ja: Japanese, what: Plan, particle: str, verb: str) -> Predicate:
    if isinstance(what, Thing) and is_none(what):
        return Predicate.of(not_one(ja, what, particle) + verb).negative()
    return Predicate.of(ja.marked(what, particle) + verb)


def _several(ja: Japanese, what: Series, by_player: bool) -> tuple[str, Predicate]:
    counts = {each.count if isinstance(each, Thing) else None for each in what.items}
    things = [each for each in what.items if isinstance(each, Thing)]
    is_and = what.joint in ("and", "both")
    if is_and and by_player and len(counts) == 1 and None not in counts:
        said = [nouns.noun_phrase(ja, each, "") for each in things]
        if len({quantity for _, quantity in said}) == 1:
            names = ja.listed([name for name, _ in said], "and")
            return "が", Predicate.of(f"{names}をそれぞれ{said[0][1]}{HOLDS}")
    had = [having(ja, each, by_player) for each in what.items]
    if any(particle == "の" for particle, _ in had):  # all of them follow one holder
        had = [
            ("の", _measured(ja, each)) if _limit(each) else said
            for each, said in zip(what.items, had, strict=True)
        ]
    particles, predicates = zip(*had, strict=True)
    *others, last = predicates
    joined = "".join(
        f"{each.continuing()}、かつ" if is_and else f"{each.text}か、" for each in others
    )
    particle = particles[0] if len(set(particles)) == 1 else "について、"
    return particle, replace(last, text=joined + last.text)
