"""Sets of cards that rules look for in active zones. The runtime keeps each sorted out."""

from collections.abc import Sequence

from cardwright.compiler.python.module import Module
from cardwright.compiler.typed import expressions as typed
from cardwright.compiler.typed.expressions import Expr, Select, is_var
from cardwright.compiler.typed.folding import printed_value
from cardwright.compiler.typed.words import Var


def group_for(select: Select, conditions: Sequence[Expr], module: Module) -> tuple[str, list[Expr]]:
    """The group's name, or "" if it is every card; and the conditions still to be tested."""
    kinds = select.type.among
    if "tile" in kinds:
        return "", list(conditions)
    cards = [card for card in module.game.cards if card.kind in kinds]
    left, narrowed = [], False
    for condition in conditions:
        if set(kinds) <= kinds_tested(condition, select.var):
            continue
        # Each group costs a little at every move, so only the flow gets finer ones than kinds.
        settled = (
            []
            if module.card
            else [printed_value(condition, select.var, module.printed(card)) for card in cards]
        )
        if settled and None not in settled:
            cards, narrowed = (
                [card for card, holds in zip(cards, settled, strict=True) if holds],
                True,
            )
        else:
            left.append(condition)
    if len(cards) == len(module.game.cards):
        return "", left
    ids = tuple(card.id for card in cards)
    word = select.noun.name if narrowed and select.noun else "_or_".join(kinds)
    return module.groups.setdefault(ids, module.names.get("GROUP_", word, ids)), left


def kinds_tested(condition: Expr, var: Var) -> set[str]:
    """The kinds of card that pass a condition by their kind alone."""
    match condition:
        case typed.Named(card, "kind", kind) if is_var(card, var):
            return {kind}
        case typed.Logic("or", parts):
            return {kind for part in parts for kind in kinds_tested(part, var)}
        case typed.Member(card, Select(implied=(only,)) as noun) if is_var(card, var):
            bare = not (noun.within or noun.owner or noun.filters or noun.extreme)
            return kinds_tested(only, noun.var) if bare else set()
    return set()
