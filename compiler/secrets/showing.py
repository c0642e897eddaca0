"""Whether a value is shown to everyone before anyone is next asked. Then it needs no seal."""

from __future__ import annotations

from typing import assert_never

from cardwright.compiler.boards import doer_of
from cardwright.compiler.secrets.zones import is_hidden, zones_named
from cardwright.compiler.typed import effects as typed
from cardwright.compiler.typed.effects import NAMED_GAP, Block, Effect, Procedure
from cardwright.compiler.typed.expressions import Expr, Items, Variable, is_var
from cardwright.compiler.typed.game import GameRules
from cardwright.compiler.typed.sets import Recast
from cardwright.compiler.typed.walking import free_vars, mentions, walk
from cardwright.compiler.typed.words import Counter, Var

# What may ask, leave, or let a card step in.
BREAKS = (typed.Choose, typed.Either, typed.Resolve, typed.Call, typed.Leave)


class Showing:
    def __init__(self, game: GameRules, reactions: list[typed.Reaction]) -> None:
        self.game = game
        self._replaced = {
            each.event.procedure
            for each in reactions
            if each.does == "replace" or each.event.moment == "before"
        }
        self._stopped = self._replaced | {
            each.event.procedure for each in reactions if each.does == "prevent"
        }

    def at_once(self, block: Block, var: Var, in_sight: bool) -> bool:
        """`in_sight` is for all but a card that some cannot see: naming it shows it."""
        for effect in block:
            if self._by(effect, var, in_sight):
                return True
            if any(isinstance(node, BREAKS) for node in walk(effect, into_terms=False)):
                return False
        return False

    def by_verb(self, verb: Procedure, parameter: Var) -> bool:
        """Whether calling the verb surely shows this part of it, wherever a card lies."""
        if self.may_fail(verb) or parameter in [var for var, _ in verb.caps]:
            return False
        in_sight = parameter.type.base != "card"
        return (in_sight and names(verb, parameter)) or self.at_once(verb.body, parameter, in_sight)

    def is_logged(self, verb: Procedure, parameter: Var) -> bool:
        """Whether the verb's own line gives this amount, unless a card prevents the deed."""
        is_plain = verb.requirement is None and verb not in self._replaced and not verb.caps
        return is_plain and parameter.type.base == "number" and names(verb, parameter)

    def may_fail(self, verb: Procedure) -> bool:
        return verb.requirement is not None or verb in self._stopped

    def _by(self, effect: Effect, var: Var, in_sight: bool) -> bool:
        match effect:
            case typed.Say(how, template):
                gaps = [part for part in template if not isinstance(part, str)]
                gaps = [gap.operand if isinstance(gap, Recast) else gap for gap in gaps]
                return how == "say" and in_sight and any(is_var(gap, var) for gap in gaps)
            case typed.Primitive("move" | "stack", arguments=(card, zone)) if is_var(card, var):
                return not any(map(is_hidden, zones_named(zone, self.game)))
            case typed.Primitive(name, arguments=arguments):
                if doer_of(name):
                    return any(is_var(each, var) for each in arguments)
                shows = name == "reveal" or (
                    name in ("bind card", "bind player", "roll") and in_sight
                )
                return shows and is_var(arguments[0], var)
            case typed.Change(operation, counter, subject, amount):
                is_shown = operation == "set" and subject is None and is_on_show(counter)
                return is_shown and in_sight and is_var(amount, var)
            case typed.Call():
                return self._by_call(effect, var, in_sight)
            case typed.Show() | typed.Tell():
                return var in said_aloud(effect)
            case typed.Let(_, _, body):
                return self.at_once(body, var, in_sight)
            case typed.If(_, body, otherwise):
                return all(self.at_once(each, var, in_sight) for each in (body, otherwise))
            case (
                typed.Resolve()
                | typed.Choose()
                | typed.Either()
                | typed.Each()
                | typed.Repeat()
                | typed.Leave()
                | typed.Until()
            ):
                return False
        assert_never(effect)

    def _by_call(self, call: typed.Call, var: Var, in_sight: bool) -> bool:
        verb = call.procedure
        # A card or a player that the verb would fail on is not offered in the first place.
        happens = var.type.base in ("card", "player") and verb not in self._replaced
        return any(
            self.by_verb(verb, parameter) or (in_sight and happens and names(verb, parameter))
            for (_, parameter), given in zip(verb.parameters, call.arguments, strict=True)
            if is_var(given, var)
        )


def names(verb: Procedure, parameter: Var) -> bool:
    """Whether the verb's line in the log has this part in it."""
    return parameter.name in NAMED_GAP.findall(verb.label)


def said_aloud(effect: typed.Show | typed.Tell) -> list[Var]:
    """What everyone hears, of a line that is for only some: whose cards, and what is asked."""
    if isinstance(effect, typed.Tell):
        named, bases = free_vars(effect.written), ("player", "number", "word")
        found = [var for var in named if var.type.base in bases]
    else:
        named = free_vars(effect.thing) if effect.thing.type.base == "card" else []
        found = [var for var in named if var.type.base == "player"]
    match effect.audience:
        case Items((Variable(player),)) if player not in found:
            found.append(player)
    return found


def is_named_by_verb(choose: typed.Choose) -> bool:
    """Whether the line that a choice is written in is a verb that names it."""
    line = choose.body[:1]
    while line and isinstance(line[0], typed.Choose | typed.Each) and line[0].inline:
        line = line[0].body[:1]
    return any(
        names(call.procedure, parameter) and is_var(given, choose.var)
        for call in line
        if isinstance(call, typed.Call)
        for (_, parameter), given in zip(call.procedure.parameters, call.arguments, strict=True)
    )


def moved_to(block: Block, card: Var) -> Expr | None:
    """The zone, if all that a block does is to move this card, wherever it may be."""
    match block:
        case (typed.Primitive("move" | "stack", arguments=(moved, zone)),):
            return zone if is_var(moved, card) and not mentions(zone, card) else None
    return None


def is_on_show(counter: Counter) -> bool:
    return counter.seen_by is None and not counter.internal
