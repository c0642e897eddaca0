"""Everything that a game's rules say, each node with the line that it stands in."""

from collections.abc import Iterator
from typing import NamedTuple

from cardwright.compiler.typed.effects import Effect, LastingRule
from cardwright.compiler.typed.expressions import Literal
from cardwright.compiler.typed.game import CardRules, GameRules
from cardwright.compiler.typed.node import Node
from cardwright.compiler.typed.walking import children, tops
from cardwright.compiler.typed.words import Term, Value
from cardwright.runtime.errors import Place


class Placed(NamedTuple):
    node: Node
    place: Place


def written_cards(game: GameRules) -> list[CardRules]:
    """One of each family, whose cards share their lines."""
    return list({card.place: card for card in game.cards}.values())


def placed_nodes(game: GameRules) -> list[Placed]:
    """Terms are not entered where they are used, since each is gone through once by itself."""
    found = []
    pending = list(_roots(game))[::-1]
    while pending:
        tree, place = pending.pop()
        for node in tops(tree):
            inside = node.place if isinstance(node, Effect | LastingRule) else place
            found.append(Placed(node, inside))
            if node.CHILDREN:
                pending.append((children(node, into_terms=False), inside))
    return found


def _roots(game: GameRules) -> Iterator[tuple[object, Place]]:
    for card in written_cards(game):
        varying = [value for value in card.fields.values() if not isinstance(value, Literal)]
        yield [*varying, *card.effects()], card.place
        yield from ((line.points, line.place) for line in card.scores)
    yield from ((term.meaning, term.place) for term in game.having(Term))
    yield from ((value.default, value.place) for value in game.having(Value))
    for each in game.procedures.values():
        yield [each.requirement, *(limit for _, limit in each.caps), each.body], each.place
    result = game.result
    yield from ((line.points, line.place) for line in result.scores)
    yield (
        [
            *(each.number for each in result.tiebreaks),
            result.all_lose,
            result.valuation,
            *(holds for holds, _ in result.titles),
        ],
        result.place,
    )
    yield [holds for holds, _ in game.endings], game.place
