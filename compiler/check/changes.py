"""Checks a line that changes a number: `set`, `raise` and their like."""

from __future__ import annotations

from dataclasses import replace

from cardwright.compiler.check import families
from cardwright.compiler.check.conversions import describe
from cardwright.compiler.check.deeds import require_definite
from cardwright.compiler.check.expressions import check, check_as
from cardwright.compiler.check.qualities import settled_words
from cardwright.compiler.check.scope import Scope
from cardwright.compiler.check.shapes import argument, require_shape
from cardwright.compiler.check.statements import statement
from cardwright.compiler.parse.syntax import Statement
from cardwright.compiler.typed import effects as typed
from cardwright.compiler.typed import expressions
from cardwright.compiler.typed.effects import Effect, Operation
from cardwright.compiler.typed.expressions import Aggregate, Expr, Read, Select, ref
from cardwright.compiler.typed.primitives import CHANGES
from cardwright.compiler.typed.types import (
    NUMBER,
)
from cardwright.compiler.typed.words import Counter, Family, Value, Var
from cardwright.runtime.errors import problem


def change_parts(
    line: Statement, scope: Scope
) -> tuple[Operation, Counter | Value, Var | None, Expr | None, Expr]:
    """The operation, the word changed, each subject, the subject as written, and the amount."""
    return _parts_of(line, _target(line, scope), scope)


def _target(line: Statement, scope: Scope) -> Expr:
    preposition = CHANGES[line.head][1]
    require_shape(line, f"{line.head} … {preposition} …".removesuffix("  …"), f"_ {preposition}")
    # `double points`, on a card, can only be meant of that card.
    return check(argument(line), replace(scope, rivals=()))


def _parts_of(
    line: Statement, target: Expr, scope: Scope
) -> tuple[Operation, Counter | Value, Var | None, Expr | None, Expr]:
    operation, preposition = CHANGES[line.head]
    scope = replace(scope.after_picks(), picks=scope.picks)
    var, subject = None, None
    if (
        isinstance(target, Aggregate)
        and isinstance(target.body, Read)
        and target.how in ("sum", "gather")
    ):
        var, subject, target = target.var, target.source, target.body
        scope = scope.about(var, settled_words(subject))
    elif isinstance(target, Read):
        subject = target.subject
    if isinstance(target, Read) and isinstance(target.word, Family):
        raise families.which_one(target.word, argument(line))
    if not isinstance(target, Read) or not isinstance(target.word, Counter | Value):
        hint = "Only a `counter` or a `value` of the game can."
        raise problem("not-changeable", "This cannot be changed.", argument(line).place, hint)
    word = target.word
    if operation != "set" and word.type.base != "number":
        message = f"`{word.name}` is {describe(word.type)}, not a number."
        raise problem("wrong-type", message, line.place, "Use `set … to …`.")
    if not preposition:
        return operation, word, var, subject, expressions.number(2)
    wanted = NUMBER if operation == "multiply" else word.type
    return operation, word, var, subject, check_as(argument(line, preposition), scope, wanted)


@statement(*CHANGES)
def _change(line: Statement, scope: Scope) -> Effect:
    return _change_of(line, _target(line, scope), scope)


def _change_of(line: Statement, target: Expr, scope: Scope) -> Effect:
    inner = target
    while isinstance(inner, Aggregate):
        inner = inner.body
    family = inner.word if isinstance(inner, Read) and inner.index else None
    if isinstance(target, Aggregate) and (family or isinstance(target.body, Aggregate)):
        inside = replace(scope.about(target.var), picks=scope.picks)
        each = _change_of(line, target.body, inside)
        return typed.Each(target.var, target.source, (each,), line.place, inline=True)
    if isinstance(target, Read) and isinstance(family, Family):
        first = next(iter(family.members.values()))
        if isinstance(first, Counter):
            change = _change_of(line, Read(first, target.subject, first.type), scope)
            assert isinstance(change, typed.Change)
            return families.changed(target, change)
    operation, word, var, subject, amount = _parts_of(line, target, scope)
    if isinstance(word, Value):
        message = f"`{word.name}` is worked out from the table, so it only changes for a time."
        hint = "Put this line in the card itself, in `while … { }` or in `until … ends { }`."
        raise problem("misplaced", message, line.place, hint)
    if var is None or subject is None:
        return typed.Change(operation, word, subject, amount, line.place)
    if isinstance(subject, Select):
        require_definite(subject, argument(line))
    change = typed.Change(operation, word, ref(var), amount, line.place)
    return typed.Each(var, subject, (change,), line.place, inline=True)
