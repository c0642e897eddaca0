"""Checks blocks of effects: names, conditions and loops."""

from __future__ import annotations

from dataclasses import replace

from cardwright.compiler.check import deeds
from cardwright.compiler.check.conversions import as_many, kept, mismatch
from cardwright.compiler.check.expressions import check, check_as
from cardwright.compiler.check.narrowing import element_of, looking_at
from cardwright.compiler.check.rereading import without_ending
from cardwright.compiler.check.scope import Pick, Scope
from cardwright.compiler.check.shapes import argument, misshapen, require_shape, single_name
from cardwright.compiler.check.statements import Lines, built_in, opening_statement, statement
from cardwright.compiler.check.vocabulary import GRAMMAR_WORDS, reserved
from cardwright.compiler.parse import syntax
from cardwright.compiler.parse.syntax import Statement
from cardwright.compiler.typed import effects as typed
from cardwright.compiler.typed.effects import Block, Effect
from cardwright.compiler.typed.expressions import Expr, Select
from cardwright.compiler.typed.together import opening
from cardwright.compiler.typed.types import NUMBER, PLAYER, TRUTH
from cardwright.compiler.typed.walking import mentions
from cardwright.compiler.typed.words import Var
from cardwright.runtime.errors import problem


def check_block(lines: Lines | None, scope: Scope) -> Block:
    """What a line names or chooses is known to the lines after it."""
    lines = lines or ()
    effects: list[Effect] = []
    for index, written in enumerate(lines):
        line, picks = _guard_first(written, scope), list[Pick]()
        names = [n.text for n in line.names[:1] if line.head == "let"]
        names += syntax.words_of(line.argument("as"))
        with scope.notes.noting(line.place, *names[:1]):
            inside = replace(scope, picks=picks)
            form = built_in(line, scope)
            if form and form.takes_the_rest and line.block is None:
                effect = form.check(line, inside, lines[index + 1 :])
                return (*effects, *_asked_first(picks, (effect,), line, scope))
            effect = form.check(line, inside, ()) if form else deeds.check_call(line, inside)
            if picks:
                rest = check_block(lines[index + 1 :], inside.after_picks())
                later = [n for n, e in enumerate(rest) if any(mentions(e, p.var) for p in picks)]
                cut = later[-1] + 1 if later else 0
                return (
                    *effects,
                    *_asked_first(picks, (effect, *rest[:cut]), line, scope),
                    *rest[cut:],
                )
            effects.append(effect)
    return tuple(effects)


def _asked_first(picks: list[Pick], body: Block, line: Statement, scope: Scope) -> Block:
    for pick in reversed(picks):
        actor = scope.acting(line.place)
        choice = typed.Choose(pick.var, pick.options, actor, body, line.place, inline=True)
        body = (replace(choice, random=pick.random),)
    return body


def _guard_first(line: Statement, scope: Scope) -> Statement:
    """`gain 5 if …` is `if … { gain 5 }`."""
    last = line.arguments[-1] if line.arguments else None
    form = built_in(line, scope)
    plain = line.guard is None and line.block is None and not (form and form.takes_the_rest)
    if plain and last and isinstance(last.value, syntax.Conditional) and not last.value.otherwise:
        arguments = (*line.arguments[:-1], replace(last, value=last.value.then))
        line = replace(line, arguments=arguments, guard=last.value.condition)
    if line.guard is None:
        return line
    condition = (syntax.Argument("", line.guard),)
    return Statement(replace(line.word, text="if"), condition, block=(replace(line, guard=None),))


def _asking(line: Statement) -> Statement:
    """Without the parts of a verb that it asks about."""
    is_able = syntax.words_of(line.argument()) == ["able"] and line.argument("to")
    return replace(line, arguments=line.arguments[:1]) if is_able else line


def _condition(line: Statement, scope: Scope) -> Expr:
    pure = replace(scope, picks=None)
    return deeds.asked_of(line, pure) or check_as(argument(line), pure, TRUTH)


def else_block(line: Statement, scope: Scope) -> Block:
    found = [branch.block for branch in line.branches if branch.word.text == "else"]
    return check_block(found[0], scope.after_picks()) if found else ()


def _name_given(line: Statement, node: syntax.Expression | None, form: str) -> str:
    name = single_name(node, line, form)
    if name.text in GRAMMAR_WORDS:
        raise reserved(name.text, name.place)
    return name.text


def named_element(line: Statement, source: Expr, form: str) -> tuple[Var, str]:
    called = line.argument("as") or syntax.named_in(line.argument())
    name = _name_given(line, called, form) if called else ""
    var = element_of(source)
    return Var(name or var.name, var.type, "local", var.noun), name


@opening_statement("let")
def _let(line: Statement, scope: Scope, rest: Lines) -> Effect:
    form = "let name = …"
    require_shape(line, form, "_ =")
    name = _name_given(line, line.argument(), form)
    assert line.equals is not None
    value = kept(check(line.equals, scope))
    var = Var(name, value.type, noun=element_of(value).noun, is_packet=deeds.is_packet(value))
    return typed.Let(
        var, value, check_block(rest, scope.after_picks().knowing(var, name)), line.place
    )


@opening_statement("require")
def _require(line: Statement, scope: Scope, rest: Lines) -> Effect:
    require_shape(_asking(line), "require money >= 10", "_")
    condition = _condition(line, scope)
    return typed.If(condition, check_block(rest, scope), (), line.place, required=True)


@statement("if")
def _if(line: Statement, scope: Scope) -> Effect:
    require_shape(_asking(line), "if … { … } else { … }", "_ {}", "else")
    condition: Expr | None = None
    with scope.notes.noting(line.place):
        condition = _condition(line, scope)
    body, otherwise = check_block(line.block, scope), else_block(line, scope)
    return typed.If(condition or deeds.NEVER, body, otherwise, line.place)


@statement("for")
def _for(line: Statement, scope: Scope) -> Effect:
    form = "for each … as name { … }"
    require_shape(line, form, "_ {}", "as")
    source = as_many(check(argument(line), scope), argument(line).place)
    var, name = named_element(line, source, form)
    inside = looking_at(var, source, scope.after_picks(), line.place).knowing(var, name)
    return typed.Each(
        var, source, check_block(line.block, replace(inside, in_loop=True)), line.place
    )


@statement("make")
def _make(line: Statement, scope: Scope) -> Effect:
    form = "make each opponent { … }"
    require_shape(line, form, "_ {}", "as")
    plain = tuple(replace(x, value=without_ending(x.value, "at once")) for x in line.arguments)
    line, at_once = replace(line, arguments=plain), plain != line.arguments
    who = check(argument(line), scope)
    if who.type.base != "player":
        raise mismatch("a player or players", who, argument(line).place)
    if isinstance(who, Select):
        deeds.require_definite(who, argument(line))
    var, name = named_element(line, who, form)
    inside = _acting(var, scope.after_picks()).knowing(var, name)
    inside = replace(inside, in_loop=inside.in_loop or who.type.many)
    faults = len(scope.notes.diagnostics)
    body = check_block(line.block, inside)
    if at_once and not opening(body) and len(scope.notes.diagnostics) == faults:
        hint = "Start the block with `choose`, `chosen`, `either` or `may`, not inside `if`."
        raise problem("misplaced", "Nothing is chosen at once here.", line.place, hint)
    return typed.Each(var, who, body, line.place, acts=True, together=at_once and who.type.many)


def _acting(player: Var, scope: Scope) -> Scope:
    """On a card, `you` stays its owner. In the flow, it is whoever acts."""
    return replace(scope, actor=player, you=scope.you if scope.this else player)


@statement("repeat")
def _repeat(line: Statement, scope: Scope) -> Effect:
    require_shape(line, "repeat 3 times { … }, or repeat until … { … }", "{}", "_ until")
    times, until, pure = line.argument(), line.argument("until"), replace(scope, picks=None)
    is_taken = "times" in scope.names or scope.vocabulary.find("times")
    if times and (isinstance(times, syntax.Phrase) or not is_taken):
        times = without_ending(times, "times")
    return typed.Repeat(
        check_block(line.block, replace(scope, in_loop=True)),
        line.place,
        times=check_as(times, pure, NUMBER) if times else None,
        until=check_as(until, pure, TRUTH) if until else None,
    )


@statement("take")
def _take_turns(line: Statement, scope: Scope) -> Effect:
    form = "take turns until … { … }"
    require_shape(line, form, "_ {}", "until")
    if syntax.words_of(line.argument()) != ["turns"]:
        raise misshapen("`take` is followed by `turns`.", line.place, form)
    player, until = Var("player", PLAYER, noun="player"), line.argument("until")
    inside = replace(_acting(player, scope).knowing(player), in_loop=True)
    condition = check_as(until, replace(scope, picks=None), TRUTH) if until else None
    return typed.Repeat(check_block(line.block, inside), line.place, until=condition, turn=player)


@statement("stop", "finish")
def _leave(line: Statement, scope: Scope) -> Effect:
    require_shape(line, line.head)
    if line.head == "stop" and not scope.in_loop:
        hint = "To leave the whole phase, verb or effect, write `finish`."
        raise problem(
            "misplaced", "`stop` leaves a loop, and there is none here.", line.place, hint
        )
    return typed.Leave("loop" if line.head == "stop" else "procedure", line.place)
