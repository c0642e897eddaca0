"""A `where` that says nothing about the things that it should narrow."""

from collections.abc import Iterator

from cardwright.compiler.typed.expressions import Select
from cardwright.compiler.typed.game import GameRules
from cardwright.compiler.typed.walking import mentions, walk
from cardwright.runtime.errors import Diagnostic


def idle_conditions(game: GameRules) -> Iterator[Diagnostic]:
    for card in game.cards:
        for node in walk(card.trees(), into_terms=False):
            if isinstance(node, Select) and not all(mentions(f, node.var) for f in node.filters):
                noun = node.var.noun or node.var.name
                message = f"A `where` of {card.name} is the same for every {noun}."
                hint = "Say something of `it`, or put the condition after `if`."
                yield Diagnostic("not-about-it", message, card.place, hint, "warning")
