"""A card that can never be played, and a line of one that can never do anything."""

from collections.abc import Iterator

from cardwright.compiler.typed.effects import Call, Resolve
from cardwright.compiler.typed.expressions import Expr, Literal
from cardwright.compiler.typed.feasibility import Outlook, feasible
from cardwright.compiler.typed.game import CardRules, GameRules
from cardwright.compiler.typed.walking import substitute, walk
from cardwright.compiler.typed.words import Var, Zone
from cardwright.compiler.warnings.lines import written_cards
from cardwright.compiler.warnings.possibility import Possibility
from cardwright.runtime.errors import Diagnostic


def unplayable_cards(game: GameRules) -> Iterator[Diagnostic]:
    yield from _homeless(game)
    cards = [card for card in written_cards(game) if card.abilities]
    unresolved = {ability for card in cards for ability in card.abilities}
    for node in walk([*(p.body for p in game.procedures.values()), *(c.trees() for c in cards)]):
        if not unresolved:
            break
        if isinstance(node, Resolve):
            unresolved.discard(node.ability)
    possibility = Possibility(game)
    for ability in game.abilities.values():
        if ability in unresolved:
            message = f"No card's `{ability.name}` can ever happen, since nothing resolves it."
            hint = f"Add `resolve {ability.name} of …` to a phase or a verb."
            yield Diagnostic("never-played", message, ability.place, hint, "warning")
    for card in cards:
        for ability, block in card.abilities.items():
            needed = feasible(block, Outlook((), loose=False))
            if needed and possibility.never(needed):
                why = f"its `{ability.name}` asks for something impossible"
                yield _warning(card, why, "Check each `require`, and what is to be chosen.")


def idle_verbs(game: GameRules) -> Iterator[Diagnostic]:
    """`gain -10`, where the verb requires more than 0."""
    possibility = Possibility(game)
    effects = [card.effects() for card in game.cards]
    for call in walk(effects, into_terms=False):
        if isinstance(call, Call) and (verb := call.procedure).requirement:
            given: dict[Var, Expr] = {
                var: amount
                for (_, var), amount in zip(verb.parameters, call.arguments, strict=True)
                if isinstance(amount, Literal) and type(amount.value) is int and amount.value <= 0
            }
            if given and possibility.never(substitute(verb.requirement, given)):
                yield Diagnostic(
                    "no-effect",
                    f"`{verb.name}` does nothing with this amount.",
                    call.place,
                    "Give an amount above 0, or use another verb.",
                    "warning",
                    ((verb.place, "this verb's `require` rules it out"),),
                )


def _homeless(game: GameRules) -> Iterator[Diagnostic]:
    """One warning for each kind that must stay in the box."""
    zones = [zone for zone in game.having(Zone) if not zone.is_box and not zone.is_supply]
    held = {kind for zone in zones for kind in zone.type.among}
    for card in game.cards if zones else ():
        if card.kind not in held:
            held.add(card.kind)
            hint = f"Add `{card.kind}` to the `holds` of a zone."
            yield _warning(card, "no zone holds its kind", hint)


def _warning(card: CardRules, why: str, hint: str) -> Diagnostic:
    message = f"{card.name} can never be played: {why}."
    return Diagnostic("never-played", message, card.place, hint, "warning")
