"""Checks what a player decides: `choose`, `may` and `either`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from cardwright.compiler.check import labels, several
from cardwright.compiler.check.conversions import as_many
from cardwright.compiler.check.effects import check_block, else_block, named_element
from cardwright.compiler.check.expressions import check, check_as
from cardwright.compiler.check.namesakes import is_call
from cardwright.compiler.check.phrases import choosable
from cardwright.compiler.check.scope import Scope
from cardwright.compiler.check.shapes import argument, require_shape
from cardwright.compiler.check.statements import Lines, opening_statement, statement
from cardwright.compiler.check.templates import check_template
from cardwright.compiler.parse import syntax
from cardwright.compiler.parse.syntax import Statement
from cardwright.compiler.typed import effects as typed
from cardwright.compiler.typed.effects import Effect
from cardwright.compiler.typed.expressions import Aggregate, Conditional, Expr, Read, Select, number
from cardwright.compiler.typed.types import NUMBER, TRUTH, Type
from cardwright.compiler.typed.words import CardId, is_fact
from cardwright.runtime.errors import problem


@opening_statement("choose", "may choose")
def _choose(line: Statement, scope: Scope, rest: Lines) -> Effect:
    form = 'choose … as name "Question" { … } else { … }'
    line, wanted = several.written(line, scope)
    optional = line.head == "may choose"
    require_shape(line, form, "_", "as text {} else label" if optional else "as text {} else")
    node = argument(line)
    if line.names[1:] and line.names[0].text in ("random", "chosen"):
        hint = f"Leave `{line.names[0].text}` out, or write `let name = random …`."
        raise problem("wrong-form", "`choose` already asks a player.", line.names[0].place, hint)
    options = as_many(check(node, scope, _words_listed(node, scope)), node.place)
    choosable(options, argument(line).place)
    options = _names_anywhere(options, scope)
    var, name = named_element(line, options, form)
    if wanted:
        var.type, var.is_packet = options.type, True
    how_many = several.checked(wanted, options, var, scope) if wanted else None
    lines, advice = list(rest if line.block is None else line.block), None
    if lines and lines[0].head == "advise" and not is_call(lines[0], scope.context):
        require_shape(lines[0], "advise …", "_")
        advice = check_as(argument(lines.pop(0)), scope.after_picks(), var.type)
    choose = typed.Choose(
        var,
        options,
        scope.acting(line.place),
        question=_question(line, scope),
        body=check_block(lines, scope.after_picks().knowing(var, name)),
        place=line.place,
        otherwise=else_block(line, scope),
        optional=optional,
        passing=labels.of_the_pass(line),
        advice=advice,
        several=how_many,
    )
    several.refuse_judged_order(choose)
    return choose


def _names_anywhere(options: Expr, scope: Scope) -> Expr:
    """To name a card, it need not be in play."""
    match options:
        case Aggregate(source=Select(within=None, owner=None) as cards, body=Read(word)):
            if is_fact(word, "name"):
                game = scope.vocabulary.builtin("game")
                return replace(options, source=replace(cards, within=Read(game, None, game.type)))
    return options


def _words_listed(node: syntax.Expression, scope: Scope) -> Type | None:
    """The type of `[hearts, spades]`, if a field, counter or option may be each of them."""
    names = (
        [" ".join(syntax.words_of(item)) for item in node.items]
        if isinstance(node, syntax.Items)
        else []
    )
    if not names:
        return None
    # The cards come last, and may be thousands.
    words = takewhile(lambda word: not isinstance(word, CardId), scope.game.words)
    types = [word.type.one for word in words if word.type.base == "word"]
    return next((type for type in types if set(names) <= set(type.among)), None)


@statement("may")
def _may(line: Statement, scope: Scope) -> Effect:
    require_shape(line, 'may "Question?" { … } else { … }', "{}", "text else label")
    body, otherwise = check_block(line.block, scope), else_block(line, scope)
    passing = labels.of_the_pass(line)
    match body:
        case (typed.Choose(random=False, optional=False, otherwise=()) as only,) if not line.texts:
            return replace(only, optional=True, otherwise=otherwise, passing=passing)
    may = typed.Either((body,), scope.acting(line.place), line.place, otherwise, optional=True)
    if line.texts and not line.texts[0].text.rstrip().endswith(("?", "？")):
        return replace(
            may, labels=labels.checked(line.texts), passing=labels.of_the_pass(line, line.texts)
        )
    return replace(may, question=_question(line, scope), passing=passing)


@statement("either")
def _either(line: Statement, scope: Scope) -> Effect:
    line, written = labels.taken_from(line)
    require_shape(line, 'either "This" { … } or "That" { … }', "{} or", "text")
    blocks, advice = _advised([line.block, *(each.block for each in line.branches)], scope)
    branches = tuple(check_block(block, scope) for block in blocks)
    question = _question(line, scope)
    actor = scope.acting(line.place)
    return typed.Either(
        branches, actor, line.place, question=question, labels=written, advice=advice
    )


def _question(line: Statement, scope: Scope) -> typed.Template:
    return check_template(line.texts[0], scope.after_picks()) if line.texts else ()


def _advised(branches: Sequence[Lines | None], scope: Scope) -> tuple[list[Lines], Expr | None]:
    """The branches without their `advise` lines, and the position of the first that holds."""
    blocks = [branch or () for branch in branches]
    advice: Expr | None = None
    for at, block in reversed(list(enumerate(blocks))):
        if block and block[0].head == "advise" and not is_call(block[0], scope.context):
            require_shape(block[0], "advise CONDITION", "_")
            holds = check_as(argument(block[0]), scope.after_picks(), TRUTH)
            blocks[at], advice = (
                block[1:],
                Conditional(number(at), holds, advice or number(-1), NUMBER),
            )
    return blocks, advice
