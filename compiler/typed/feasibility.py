"""Whether an effect can be carried out: its choices have options, and its verbs are allowed."""

from collections.abc import Container
from dataclasses import replace

from cardwright.compiler.typed import effects as typed
from cardwright.compiler.typed.effects import Block, Effect, Procedure
from cardwright.compiler.typed.expressions import (
    Allowed,
    Expr,
    Logic,
    Select,
    Variable,
    all_of,
    conjuncts,
    exists,
    ref,
)
from cardwright.compiler.typed.walking import mentions, substitute, walk
from cardwright.compiler.typed.words import Var


def feasible(
    block: Block, preventable: Container[Procedure], chosen: tuple[Var, ...] = ()
) -> Expr | None:
    """Judged on the table as it is before the block starts. None means always."""
    return all_of(*(_feasible(effect, preventable, chosen) for effect in block))


def open_options(choose: typed.Choose, preventable: Container[Procedure]) -> Expr:
    """The options that don't lead to a dead end."""
    onward = feasible(choose.body, preventable, (choose.var,))
    parts = conjuncts(onward) if onward else ()
    return _narrowed(choose, [part for part in parts if mentions(part, choose.var)])


def _narrowed(choose: typed.Choose, conditions: list[Expr]) -> Expr:
    if not conditions:
        return choose.options
    options = choose.options
    if isinstance(options, Select) and not options.extreme:
        more = substitute(tuple(conditions), {choose.var: ref(options.var)})
        return replace(options, filters=options.filters + more)
    var = Var(choose.var.name, choose.var.type, "element")
    filters = substitute(tuple(conditions), {choose.var: ref(var)})
    return Select(var, None, choose.options.type, within=choose.options, filters=filters)


def _feasible(
    effect: Effect, preventable: Container[Procedure], chosen: tuple[Var, ...]
) -> Expr | None:
    match effect:
        case typed.Choose(optional=False, otherwise=()):
            onward = feasible(effect.body, preventable, (*chosen, effect.var))
            return exists(_narrowed(effect, [onward] if onward else []))
        case typed.If(required=True):
            return all_of(effect.condition, feasible(effect.body, preventable, chosen))
        case typed.Either(optional=False):
            branches = [feasible(branch, preventable, chosen) for branch in effect.branches]
            return None if None in branches else Logic("or", tuple(filter(None, branches)))
        case typed.Let(var, value, body) | typed.Each(var, value, body) if (
            isinstance(effect, typed.Let) or not value.type.many
        ):
            return substitute(feasible(body, preventable, chosen), {var: value})
        case typed.Call(verb) if verb.requirement or verb in preventable:
            # A verb that is not aimed at a choice just does as much as it can.
            targets = [each for each in effect.arguments if each.type.base != "number"]
            aimed = [node.var for node in walk(targets) if isinstance(node, Variable)]
            return Allowed(effect) if any(var in chosen for var in aimed) else None
    return None
