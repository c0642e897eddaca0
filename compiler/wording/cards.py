"""Plans for a card's lines, and for a ledger's."""

from __future__ import annotations

from collections.abc import Iterator
from functools import reduce
from itertools import product
from math import prod
from typing import Any, NamedTuple

from cardwright.compiler.typed import expressions as typed
from cardwright.compiler.typed.effects import Ability, Block, If, Procedure
from cardwright.compiler.typed.game import CardRules
from cardwright.compiler.typed.walking import find
from cardwright.compiler.typed.words import Option, Value, Word, is_points
from cardwright.compiler.wording import amounts, conditions, effects, lasting, nouns, rates, timing
from cardwright.compiler.wording.binding import binds_elsewhere, serves_its_owner
from cardwright.compiler.wording.folding import folded, folded_block
from cardwright.compiler.wording.own_text import Quotes, quotes_of
from cardwright.compiler.wording.plan import (
    Phrase,
    Plan,
    is_phrase,
    part,
    phrase,
    series,
    with_children,
)
from cardwright.compiler.wording.voice import Voice
from cardwright.compiler.wording.words import Words

MOST_WORDINGS = 16


class LinePlan(NamedTuple):
    role: str
    plan: Plan
    fixed: bool = False
    quotes: Quotes | None = None  # what fills the gaps of an author's own text


class CardPlan(NamedTuple):
    """A card's text under some values of the options."""

    when: tuple[tuple[int, Any], ...]
    lines: tuple[LinePlan, ...]
    scores: tuple[Plan, ...]
    uses: tuple[Word | Procedure, ...] = ()


def card_plans(card: CardRules, words: Words) -> Iterator[CardPlan]:
    """One for each setting of the options that change what the card says."""
    for options in _settings(card):
        voice = Voice(words, card.you, options)
        when = tuple((words.game.having(Option).index(w), value) for w, value in options.items())
        points = [folded(line.points, card.this, card.fields) for line in card.scores]
        scores = tuple(score(each, voice) for each in points)
        if card.own_text is None:
            lines = [*_lines(card, scores, voice)]
        else:
            voice.said.clear()
            lines = [LinePlan("text", words.own_text(card), quotes=quotes_of(card, words))]
        yield CardPlan(when, (*lines, *_reminder(card, voice)), scores, tuple(voice.said))


def _reminder(card: CardRules, voice: Voice) -> Iterator[LinePlan]:
    """Those of the words that the text uses, and the card's own, in one pair of brackets."""
    places = {each.reminder: each.place for each in (*voice.said, card) if each.reminder}
    news = [text for text in places if sum(text in other for other in places) == 1]
    if texts := [voice.words.text(text, place=places[text]) for text in news]:
        whole = reduce(
            lambda first, second: phrase("both texts", first=first, second=second), texts
        )
        yield LinePlan("reminder", phrase("reminder", text=whole))


def score(points: typed.Expr, voice: Voice) -> Plan:
    points = voice.settled(points)
    if isinstance(points, typed.Best) and not rates.of_the_greatest(points, "point", voice):
        one, total = rates.best(points, "point", voice)
        return phrase("for the best", thing=one, amount=total)
    match points:
        case typed.Read(word, card) if is_points(word) and card and card.type.is_single("card"):
            return phrase("worth the same", card=nouns.thing(card, voice))
    return amounts.amount(points, "point", voice)


def ledger_line(measure: typed.Expr, voice: Voice, is_score: bool) -> Plan:
    """To stand on a player's page, where "your" goes without saying."""
    match measure := folded(measure):
        case typed.Read(word, subject) if not isinstance(word, Option):
            if subject is None or typed.is_var(subject, voice.you):
                return nouns.named(measure, voice)
    return score(measure, voice) if is_score else amounts.value(measure, voice)


def _as_a_figure(amount: Plan) -> Plan:
    """After a value's name: "the sum of the dice", not "points equal to the sum of the dice"."""
    match amount:
        case Phrase("phrase:equal to"):
            return part(amount, "number")
        case Phrase("phrase:amount if" | "phrase:amount if else"):
            return with_children(amount, _as_a_figure)
    return amount


def _lines(card: CardRules, scores: tuple[Plan, ...], voice: Voice) -> Iterator[LinePlan]:
    if card.is_token:
        yield LinePlan("rule", phrase("token"))
    for word, value in card.fields.items():
        if not isinstance(value, typed.Literal):
            amount = amounts.amount(folded(value, card.this, card.fields), word.type.unit, voice)
            name = nouns.named(typed.Read(word, None, word.type), voice)
            figure = _as_a_figure(amount)
            if isinstance(word, Value) and word.verb == "score":
                yield LinePlan("value", phrase("scored", amount=figure))
            else:
                yield LinePlan("value", phrase("labelled", label=name, text=figure))
    fixed = all(isinstance(line.points, typed.Literal) for line in card.scores)
    for at, (line, said) in enumerate(zip(card.scores, scores, strict=True)):
        if line.role == "bonus":
            said = phrase("bonus", amount=said)
        elif at and not is_phrase(said, "for the best"):
            said = phrase("also", amount=said)
        yield LinePlan(line.role, said, fixed)
    for ability, block in card.abilities.items():
        block = folded_block(block, card.this, card.fields)
        yield LinePlan(ability.name, _ability(ability, block, voice))
    for said in lasting.sentences(folded(tuple(card.rules), card.this, card.fields), voice, True):
        yield LinePlan("rule", said)
    if binds_elsewhere(card) and serves_its_owner(card):
        yield LinePlan("rule", phrase("who you is"))


def _ability(ability: Ability, block: Block, voice: Voice) -> Plan:
    needs: list[If] = []
    while len(block) == 1 and isinstance(first := block[0], If) and first.required:
        needs.append(first)
        block = first.body
    name, limits = voice.words.ability(ability), [_limit(each, voice) for each in needs]
    voice.opening = next(iter(block), None)
    said = effects.steps(block, voice) or [phrase("no effect")]
    is_usual = ability is next(iter(voice.game.abilities.values()))
    if limits and (is_usual or ability.label):
        said = [*(phrase("usable", ability=name, limits=each) for each in limits), *said]
    elif limits:
        limits.sort(key=lambda each: is_phrase(each, "only when"))
        name = phrase("usable", ability=name, limits=series("and", *limits))
    if ability.label:
        name = voice.words.text(ability.label, place=ability.place)
    text = series("sentences", *said)
    return text if is_usual and not ability.label else phrase("headed", label=name, text=text)


def _limit(need: If, voice: Voice) -> Plan:
    if need.once_until:
        return phrase("only once", phase=timing.span(need.once_until, voice))
    return phrase("only when", condition=conditions.condition(need.condition, voice))


def _settings(card: CardRules) -> list[dict[Option, Any]]:
    choices: dict[Option, tuple[Any, ...]] = {}
    for node in find(typed.Read, card.trees()):
        if isinstance(node.word, Option) and not node.type.many and node.type.base != "number":
            choices[node.word] = node.type.among or (True, False)
    if prod(map(len, choices.values())) > MOST_WORDINGS:
        return [{}]
    return [dict(zip(choices, values, strict=True)) for values in product(*choices.values())]
