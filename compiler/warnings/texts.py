"""An author's own text that has parted from the card's rule."""

import re
from collections.abc import Iterator, Sequence

from cardwright.compiler.parse.syntax import Statement, Text
from cardwright.compiler.stamps import ties
from cardwright.compiler.typed.expressions import Compare, Literal, Per
from cardwright.compiler.typed.game import TEXT_GAP, CardRules, GameRules
from cardwright.compiler.typed.walking import find, walk
from cardwright.compiler.typed.words import Value
from cardwright.runtime.errors import Diagnostic

NUMBER = re.compile(r"\b\d{1,3}(?:[,. ]\d{3})+\b|\d{1,12}")


def disagreeing_texts(game: GameRules, lines: Sequence[Statement]) -> Iterator[Diagnostic]:
    cards = {card.place: card for card in game.cards if card.own_text}
    for declaration in lines if cards else ():
        card = cards.get(declaration.names[0].place) if declaration.names else None
        for line in declaration.block or ():
            if card and line.head == "text":
                yield from _disagreement(card, line.texts[0])


def outdated_texts(game: GameRules, lines: Sequence[Statement]) -> Iterator[Diagnostic]:
    for tie in ties(game, lines):
        if tie.given and tie.given.text != tie.stamp:
            message = f"The rule of {tie.card.name} has changed since its text was checked."
            hint = (
                f"Read the text again. Once it is right, write `{tie.line}`,"
                " or run `cardwright check --accept-texts`."
            )
            yield Diagnostic("text-outdated", message, tie.text.texts[0].place, hint, "warning")


def _disagreement(card: CardRules, text: Text) -> Iterator[Diagnostic]:
    """A number that the rule lacks is only wrong if it stands in for one that the rule has."""
    assert card.own_text
    said = _numbers(TEXT_GAP.sub(" ", card.own_text.text))
    said += _literals(list(card.own_text.quotes.values()))
    printed = _literals([v for word, v in card.fields.items() if isinstance(word, Value)])
    written = _literals(card.literals())
    named = {_literals(each)[0]: name for name, each in card.named.items()}
    unsaid = [number for number in [*written, *named] or printed if number not in said]
    known = {*printed, *_literals(card.trees()), *_numbers(card.name), *_limits(card)}
    known |= {rate.step for rate in find(Per, card.trees())}
    stray = [number for number in _numbers(TEXT_GAP.sub(" ", text.text)) if number not in known]
    if not (stray and unsaid):
        return
    meant = min(unsaid, key=lambda number: abs(number - stray[0]))
    hint = "Change one of them."
    if written or named:
        gap = named.get(meant) or written.index(meant) + 1
        hint = f"Write `{{{gap}}}` for it, and the text will follow the rule."
    message = f"The text of {card.name} says {stray[0]}, but its rule says {meant}."
    yield Diagnostic("text-disagrees", message, text.place, hint, "warning")


def _numbers(text: str) -> list[int]:
    return [int(re.sub(r"\D", "", found)) for found in NUMBER.findall(text)]


def _literals(trees: object) -> list[int]:
    values = [node.value for node in walk(trees) if isinstance(node, Literal)]
    return [abs(value) for value in values if type(value) is int]


def _limits(card: CardRules) -> Iterator[int]:
    """`> 3` may be told as "4 or more", and `>= 4` as "more than 3"."""
    for node in find(Compare, card.trees()):
        step = {">": 1, "<=": 1, "<": -1, ">=": -1}.get(node.operator)
        if step and isinstance(node.right, Literal) and type(node.right.value) is int:
            yield node.right.value + step
