"""The `checked` line: a card's rule in six characters, as it stood when its text was last read.

A stamp rests on the words as they are typed, so it outlasts a new release and a new layout.
It leaves out the numbers that the text quotes, since the text follows those by itself.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import fields, is_dataclass
from hashlib import sha256
from typing import NamedTuple

from cardwright.compiler.check.namesakes import is_own_line
from cardwright.compiler.parse.syntax import Statement, Text
from cardwright.compiler.patching import NO_RULES, slot_of
from cardwright.compiler.typed.expressions import Literal, Read, Select
from cardwright.compiler.typed.game import CardRules, GameRules
from cardwright.compiler.typed.walking import find
from cardwright.compiler.typed.words import Term
from cardwright.runtime.errors import Place


class Tie(NamedTuple):
    """A card that has both a rule and a text of its own."""

    card: CardRules
    text: Statement
    given: Text | None  # what its `checked` line says
    stamp: str  # what it should say

    @property
    def line(self) -> str:
        return f'checked "{self.stamp}"'


def ties(game: GameRules, lines: Sequence[Statement]) -> Iterator[Tie]:
    """Of a family, the first card stands for all."""
    cards = {card.place: card for card in reversed(game.cards) if card.own_text}
    terms = _terms(lines)
    for declaration in lines if cards else ():
        card = cards.get(declaration.names[0].place) if declaration.names else None
        if card is None or card.own_text is None or not card.trees():
            continue
        block = declaration.block or ()
        said = {each.head: each for each in block if not is_own_line(each, card.kind, game)}
        given = said["checked"].texts[0] if "checked" in said else None
        rule = _rule(card, block, terms, card.own_text.quotes)
        yield Tie(card, said["text"], given, _stamp(card, rule))


def rule_stamps(game: GameRules, lines: Sequence[Statement]) -> dict[str, str]:
    """For a text that is kept elsewhere, by each card's id: its words' stamp, then its numbers."""
    blocks = {line.names[0].place: line.block or () for line in lines if line.names}
    terms, found = _terms(lines), {}
    for card in game.cards:
        typed = list(_leaves(_rule(card, blocks.get(card.place, ()), terms, ())))
        read = {each.word for each in find(Read, card.trees())}
        typed += [
            int(piece) if piece.isdecimal() else piece
            for word, value in card.fields.items()
            if word in read and isinstance(value, Literal)
            for piece in str(value.value).rpartition("-")
        ]
        words = _digest(leaf if isinstance(leaf, str) else "#" for leaf in typed)
        found[card.id] = " ".join([words, *(str(x) for x in typed if isinstance(x, int))])
    return found


def _terms(lines: Sequence[Statement]) -> dict[Place, Statement]:
    return {line.names[0].place: line for line in lines if line.head == "term" and line.names}


def _rule(
    card: CardRules,
    block: Sequence[Statement],
    terms: Mapping[Place, Statement],
    quoted: Collection[str],
) -> tuple[object, ...]:
    """Its lines and its terms' meanings, without what a text follows by itself."""
    followed = [word.name for word, each in card.fields.items() if isinstance(each, Literal)]
    followed += [f"let {name}" for name in quoted]
    rule = [each for each in block if slot_of(each) not in (*NO_RULES, *followed)]
    trees = card.trees()
    used = dict.fromkeys(
        [*(x.word for x in find(Read, trees)), *(x.noun for x in find(Select, trees))]
    )
    spelt = [w for w in used if isinstance(w, Term) and w.name not in quoted]
    return (*rule, *(terms[word.place].equals for word in spelt if word.place in terms))


def _digest(words: Iterable[str]) -> str:
    return sha256(" ".join(words).encode()).hexdigest()[:6]


def _stamp(card: CardRules, rule: tuple[object, ...]) -> str:
    assert card.own_text
    typed = list(_leaves(rule))
    numbers = [leaf for leaf in typed if isinstance(leaf, int)]
    lets = {let.var.name: let.value for let in card.lets()}
    quotes = [lets.get(name, each) for name, each in card.own_text.quotes.items()]
    quoted = {id(each): each for each in quotes if isinstance(each, Literal) and each.written}
    fields = list(map(id, card.fields.values()))
    for literal in (each for key, each in quoted.items() if key not in fields):
        if isinstance(literal.value, int) and abs(literal.value) in numbers:
            numbers.remove(abs(literal.value))
        numbers.sort()  # or it would matter which of two equal numbers went
    words = [leaf if isinstance(leaf, str) else "#" for leaf in typed]
    return _digest([*words, *map(str, numbers)])


def _leaves(tree: object) -> Iterator[str | int]:
    """The words and numbers, with brackets around each line."""
    waiting = [tree]
    while waiting:
        node = waiting.pop()
        if isinstance(node, str | int):
            yield from [node] if node != "" else []
        elif type(node) is tuple:
            waiting += node[::-1]
        elif is_dataclass(node) and not isinstance(node, Text):
            parts = [getattr(node, each.name) for each in fields(node) if each.name != "last_line"]
            waiting += [")", *parts[::-1], "("] if isinstance(node, Statement) else parts[::-1]


def stamped(source: str, stale: Sequence[Tie]) -> str:
    """A file's text, with the `checked` line of each of these cards added or renewed."""
    lines = source.split("\n")
    places = {(tie.given or tie.text.texts[-1]).place: tie for tie in reversed(stale)}
    for place, tie in sorted(places.items(), key=lambda each: each[0], reverse=True):
        line, start = lines[place.line - 1], place.column - 1
        before, after = line[: start + place.length], line[start + place.length :]
        if tie.given:
            line = f'{line[:start]}"{tie.stamp}"{after}'
        elif after.strip()[:1] in ("", "#") and line.lstrip().startswith("text"):
            line += f"\n{line[: len(line) - len(line.lstrip())]}{tie.line}"
        else:
            line = f"{before}, {tie.line}{after}"
        lines[place.line - 1] = line
    return "\n".join(lines)
