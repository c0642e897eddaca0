"""Finds one number in a card's source, and makes the game again with another in its place."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import fields, is_dataclass, replace
from typing import Any, NamedTuple

from cardwright.compiler.assembly import assemble
from cardwright.compiler.parse.syntax import Phrase, Statement, Unary
from cardwright.loading import build
from cardwright.runtime.errors import Place, did_you_mean, listed, problem
from cardwright.runtime.game import Game

WRITTEN = re.compile(r"(?:[-−–]\s*)?[0-9]+")


class CardNumber(NamedTuple):
    card: str
    name: str  # its line's first word, then `.2` and so on for later numbers after that word
    value: int
    place: Place


def find_number(game: Game, address: str) -> CardNumber:
    """`address` is `card.word`, `card.word.2`, or the bare id of a card with one number."""
    card, _, name = address.strip().partition(".")
    specs = {spec.id: spec for spec in game.definition.cards}
    if card not in specs:
        hint = did_you_mean(card, specs, "`cardwright cards` lists the ids.")
        raise problem("unknown-card", f"This game has no card `{card}`.", hint=hint)
    lines, _ = assemble(game.sources)
    cards = {line.names[0].text: line for line in lines if _is_card(line, game)}
    numbers = _numbers_of(card, cards[card])
    wanted = [each for each in numbers if name in ("", each.name, f"{each.name}.1")]
    if len(wanted) != 1:
        choices = listed((f"`{card}.{each.name}` (now {each.value})" for each in numbers), "or")
        hint = f"Name {choices}." if numbers else "Write the number on the card first."
        fault = "has several numbers" if wanted else f"has no number `{name}`".replace(" ``", "")
        raise problem("unknown-number", f"`{card}` {fault}.", cards[card].place, hint)
    (number,) = wanted
    for other, line in cards.items():
        if other != card and _lies_within(number.place, line):
            message = f"`{card}` takes this number from `{other}`, which would change with it."
            raise problem("unknown-number", message, number.place, f"Write it on `{card}` itself.")
    return number


def with_number(game: Game, number: CardNumber, value: int) -> Game:
    """The game as it would be if the designer had written this value."""
    sources, place = game.sources, number.place
    files = list(sources.files)
    index = [sources.shown_name(file.name) for file in files].index(place.file)
    lines = files[index].text.split("\n")
    line, start = lines[place.line - 1], place.column - 1
    lines[place.line - 1] = line[:start] + WRITTEN.sub(str(value), line[start:], count=1)
    files[index] = files[index]._replace(text="\n".join(lines))
    return build(replace(sources, files=tuple(files)))


def _is_card(line: Statement, game: Game) -> bool:
    return bool(line.names) and any(kind.name == line.head for kind in game.definition.kinds)


def _lies_within(place: Place, line: Statement) -> bool:
    start = line.place
    after = (place.line, place.column) > (start.line, start.column)
    return place.file == start.file and after and place.line <= line.last_line


def _numbers_of(card: str, declaration: Statement) -> list[CardNumber]:
    numbers, seen = [], Counter[str]()
    for word, value, place in _amounts(declaration.block, ""):
        seen[word] += 1
        name = word if seen[word] == 1 else f"{word}.{seen[word]}"
        numbers.append(CardNumber(card, name, value, place))
    return numbers


def _amounts(node: Any, word: str) -> Iterator[tuple[str, int, Place]]:
    """Each number in the order written, with the first word of its line."""
    match node:
        case Statement(head="example"):
            return
        case Unary(operand=Phrase(amount=int(amount))) if node.operator != "not":
            yield word, -amount, node.place
        case Phrase(amount=int(amount)):
            yield word, amount, node.place
        case tuple() if not isinstance(node, Place):
            for item in node:
                yield from _amounts(item, word)
        case _ if is_dataclass(node):
            word = node.head if isinstance(node, Statement) else word
            for each in fields(node):
                yield from _amounts(getattr(node, each.name), word)
