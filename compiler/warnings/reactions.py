"""A trigger, prevention or replacement that can never match."""

from collections.abc import Iterator, Sequence

from cardwright.compiler.typed import effects as typed
from cardwright.compiler.typed.consequences import goes_to_doer
from cardwright.compiler.typed.effects import LastingRule, Procedure
from cardwright.compiler.typed.expressions import Member, Select, Variable, ref
from cardwright.compiler.typed.game import GameRules
from cardwright.compiler.typed.walking import find
from cardwright.compiler.warnings.lines import Placed, written_cards
from cardwright.compiler.warnings.possibility import Possibility
from cardwright.runtime.errors import Diagnostic, Place


def idle_reactions(
    game: GameRules, nodes: Sequence[Placed], mechanics: set[str]
) -> Iterator[Diagnostic]:
    possibility, doers = Possibility(game), _doers(game, nodes)
    shielded: set[int] = set()  # what a protection from everything implies
    for card in written_cards(game):
        for reaction in find(typed.Reaction, card.effects()):
            if reaction.event.procedure in game.affecting.values():
                shielded.update(map(id, reaction.implied))
            elif id(reaction) not in shielded and (
                found := _never(reaction.event, doers, possibility, mechanics)
            ):
                yield _warning(reaction.place, *found)
        if card.kind not in possibility.active_kinds:
            for rule in _needing_play(card.rules):
                why = f"no `active` zone holds {card.name}"
                yield _warning(rule.place, why, "Mark the zone where it lies as `active`.")


def _doers(game: GameRules, nodes: Sequence[Placed]) -> dict[Procedure, bool]:
    """The verbs and phases that anything runs, and whether a player is ever the one who does."""
    callers = {procedure.you: procedure for procedure in game.procedures.values()}
    calls = [node for node, _ in nodes if isinstance(node, typed.Call)]
    doers = {call.procedure: False for call in calls}
    doers |= {each: False for each in callers.values() if each.name == "main"}
    # A phase hands its own `you` on to those that it runs. In `main`, that is nobody.
    handed_on: dict[Procedure | None, set[Procedure]] = {}
    for call in calls:
        caller = callers.get(call.actor.var) if isinstance(call.actor, Variable) else None
        handed_on.setdefault(caller, set()).add(call.procedure)
    pending = list(handed_on.get(None, ()))
    while pending:
        procedure = pending.pop()
        if not doers[procedure]:
            doers[procedure] = True
            pending += handed_on.get(procedure, ())
    # A game that is still being written may have a verb that only its examples run.
    tried = find(typed.Call, [step.effects for each in game.examples for step in each.steps])
    return {call.procedure: True for call in tried} | doers | dict.fromkeys(game.events, True)


def _never(
    event: typed.Event, doers: dict[Procedure, bool], possibility: Possibility, mechanics: set[str]
) -> tuple[str, str] | None:
    """Why not, and what to do about it."""
    verb, doer = event.procedure, event.patterns[0]
    if verb not in doers:
        return f"nothing in the game runs `{verb.name}`", "Name another event."
    if doer and not doers[verb]:
        hint = f"Write `{verb.name} {event.moment}`." if verb.is_phase else "Leave out who does it."
        return f"`{verb.name}` belongs to no player", hint
    for (_, parameter), pattern in zip(verb.parameters, event.patterns[1:], strict=True):
        if not isinstance(pattern, Select) or doer is None or pattern.owner != doer:
            continue
        # With two zones to a player, it might come from the other. A mechanic's don't count.
        zones = [z for z in possibility.own_zones_for(pattern) if z.place.file not in mechanics]
        if goes_to_doer(verb, parameter) and len(zones) == 1:
            why = "it is matched before the deed, when the card is not yet its new owner's"
            return why, "Leave out whose card it is."
    asked = [
        Member(ref(var), pattern)
        for var, pattern in zip(event.vars, event.patterns, strict=True)
        if isinstance(pattern, Select)
    ]
    if possibility.never(*asked, *filter(None, [event.condition])):
        return "nothing can be all that it asks for", "Check the numbers, and each `and` and `not`."
    return None


def _needing_play(rules: Sequence[LastingRule]) -> Iterator[LastingRule]:
    for rule in rules:
        if isinstance(rule, typed.While):
            yield from _needing_play(rule.rules)
        elif isinstance(rule, typed.Modify) or not rule.event.about_itself:
            yield rule


def _warning(place: Place, why: str, hint: str) -> Diagnostic:
    return Diagnostic("never-happens", f"This rule can never apply: {why}.", place, hint, "warning")
