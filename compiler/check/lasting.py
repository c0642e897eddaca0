"""Checks the rules that hold for a while: changed values, triggers and prevention."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from cardwright.compiler.check import changes, effects, shields, texts
from cardwright.compiler.check.events import check_event
from cardwright.compiler.check.expressions import check_as
from cardwright.compiler.check.scope import Scope
from cardwright.compiler.check.shapes import argument, require_shape, unknown_setting
from cardwright.compiler.check.statements import statement
from cardwright.compiler.parse import syntax
from cardwright.compiler.parse.syntax import Statement
from cardwright.compiler.typed import effects as typed
from cardwright.compiler.typed.effects import LastingRule
from cardwright.compiler.typed.expressions import ref
from cardwright.compiler.typed.primitives import CHANGES
from cardwright.compiler.typed.types import NOTHING, TRUTH
from cardwright.compiler.typed.words import Value, Var
from cardwright.runtime.errors import problem

WORDS = ("when", "before", "prevent", "instead", "while", "blank", *CHANGES)


def check_rules(lines: Sequence[Statement] | None, scope: Scope) -> tuple[LastingRule, ...]:
    rules = []
    for line in lines or ():
        with scope.notes.noting(line.place):
            rules.append(check_rule(line, scope))
    return tuple(rules)


def check_rule(line: Statement, scope: Scope) -> LastingRule:
    if line.head == "while":
        return _while(line, scope)
    if line.head in CHANGES:
        return _modify(line, scope)
    if line.head == "blank":
        return texts.check_blank(line, scope)
    if line.head == "before":
        return _before(line, scope)
    if line.head == "prevent":
        require_shape(line, "prevent host being destroyed", "_", "to from by for")
        if shields.is_shield(line, scope):
            return shields.check_shield(line, _answering(scope))
        return typed.Reaction("prevent", _stoppable(line, scope)[0], (), line.place)
    if line.head == "instead":
        require_shape(line, "instead of host being destroyed { … }", "_ {}", "to from by for")
        event, inside = _stoppable(line, scope)
        return typed.Reaction("replace", event, effects.check_block(line.block, inside), line.place)
    if line.head == "when":
        require_shape(line, "when you win a card { … }", "_ {}", "to from by for")
        event, inside = check_event(line, _answering(scope))
        return typed.Reaction("trigger", event, effects.check_block(line.block, inside), line.place)
    raise unknown_setting(line, "A lasting effect", WORDS)


def _before(line: Statement, scope: Scope) -> typed.Reaction:
    require_shape(line, "before an opponent plays a card { … }", "_ {}", "to from by for")
    event, inside = check_event(line, _answering(scope))
    if event.procedure.is_phase:
        hint = f"Write `when {event.procedure.name} {event.moment}`."
        raise problem("misplaced", "`before` names a verb, not a phase.", line.place, hint)
    if event.doer_is_you:
        hint = "Write `a player` for whoever does it."
        raise problem("misplaced", "Before this deed, the card is not yet yours.", line.place, hint)
    body = effects.check_block(line.block, replace(inside, can_cancel=True))
    match body:
        case (typed.Either(question=()) as first, *rest):
            # Whoever may step in is told what is about to happen, which the log doesn't have yet.
            parts = tuple(map(ref, event.vars))
            body = (replace(first, question=parts, impending=event.procedure), *rest)
    return typed.Reaction("trigger", replace(event, moment="before"), body, line.place)


@statement("cancel")
def _cancel(line: Statement, scope: Scope) -> typed.Leave:
    require_shape(line, "cancel")
    if not scope.can_cancel:
        hint = "Put it inside `before … { }`. To stop something every time, write `prevent`."
        raise problem("misplaced", "Nothing is about to happen here.", line.place, hint)
    return typed.Leave("deed", line.place)


def _answering(scope: Scope) -> Scope:
    return replace(scope, picks=None, in_loop=False, can_cancel=False, actor=scope.you)


def _stoppable(line: Statement, scope: Scope) -> tuple[typed.Event, Scope]:
    event, inside = check_event(line, _answering(scope))
    if event.procedure.is_phase:
        raise problem("misplaced", "A phase cannot be prevented.", line.place, "Name a verb.")
    if event.procedure in scope.game.events:
        message = f"Cards hear of `{event.procedure.name}` only once it has happened."
        raise problem("misplaced", message, line.place, "Answer it with `when`.")
    return event, inside


def _while(line: Statement, scope: Scope) -> LastingRule:
    require_shape(line, "while bound { … }", "_ {}")
    if syntax.words_of(line.argument()) != ["bound"]:
        condition = check_as(argument(line), replace(scope, picks=None), TRUTH)
        return typed.While(condition, check_rules(line.block, scope), line.place)
    if scope.host is None:
        raise problem(
            "never-bound", "This card never binds.", line.place, "Add `binds to chosen …`."
        )
    return typed.While(None, check_rules(line.block, scope), line.place)


def _modify(line: Statement, scope: Scope) -> LastingRule:
    last = line.arguments[-1] if line.arguments else None
    if last and isinstance(last.value, syntax.Conditional) and last.value.otherwise is None:
        hint = "Put it inside `while … { }`."
        raise problem(
            "misplaced", "A lasting change takes no `if`.", last.value.condition.place, hint
        )
    operation, word, var, subject, amount = changes.change_parts(line, scope)
    if not isinstance(word, Value):
        message = f"`{word.name}` is a counter: it changes once, not for a time."
        hint = "Put this line in an effect, such as a `when … { }` block."
        raise problem("misplaced", message, line.place, hint)
    var = var or Var("subject", word.subject or NOTHING, "element")
    return typed.Modify(operation, word, var, subject, amount, line.place)
