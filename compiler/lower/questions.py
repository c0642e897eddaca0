"""Prompts, and the statements that put them to a player."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from cardwright.compiler.ir import expressions as ir
from cardwright.compiler.ir import operations as ops
from cardwright.compiler.ir.expressions import Expr, Slot, free_slots
from cardwright.compiler.ir.statements import Ask, Block, Do, If
from cardwright.compiler.lower import secrets
from cardwright.compiler.lower.builder import Builder
from cardwright.compiler.lower.expressions import present, value
from cardwright.compiler.lower.messages import holds, message, speech, unit
from cardwright.compiler.secrets.zones import is_seen_by_owner
from cardwright.compiler.typed import effects as typed
from cardwright.compiler.typed import expressions
from cardwright.compiler.typed.expressions import Select
from cardwright.compiler.typed.feasibility import demands_on
from cardwright.compiler.typed.game import GameRules
from cardwright.compiler.typed.types import is_lazy, member_of
from cardwright.compiler.typed.words import Var, Zone
from cardwright.compiler.wording.deeds import order
from cardwright.compiler.wording.plan import Plan, phrase
from cardwright.compiler.wording.table import Speech
from cardwright.runtime.definition import Prompt
from cardwright.runtime.phrasebook import message_of
from cardwright.runtime.phrases import Fixed


class Question(NamedTuple):
    prompt: Prompt
    gaps: Sequence[expressions.Expr]
    told: typed.Template  # those among them that may be news to the player


def prompt_for(choose: typed.Choose, builder: Builder) -> Question:
    module, type = builder.module, choose.var.type
    said = speech(module, choose.actor)
    said.naming(choose.options, partial(is_public, builder))
    wanted = said.wanted(choose, bool(demands_on(choose, module.census.outlook)))
    before = len(said.gaps)
    plan = said.question(choose)
    told = choose.question or tuple(said.gaps[before:])
    question = message(_with_occasion(plan, said, builder), said, module)
    wants = message(wanted, said, module) if wanted else None
    prompt = Prompt(
        0, question, holds(type), choose.optional, wants, unit(member_of(type), module.game)
    )
    passing = module.script.written(choose.passing) or prompt.passing
    return Question(prompt._replace(passing=passing), said.gaps, told)


def menu_for(either: typed.Either, builder: Builder) -> Question:
    module, (said, branches) = builder.module, branches_of(either, builder)
    plan: Plan = phrase("you may") if either.optional else order("choose one", said.voice)
    if either.impending:
        parts = [each.var for each in either.question if isinstance(each, expressions.Variable)]
        told = said.deed(either.impending, parts, lambda var: True, "soon")
        plan, builder.occasion = phrase("occasion", event=told, question=plan), None
    elif either.question:
        plan = said.written(either.question)
    question = message(_with_occasion(plan, said, builder), said, module)
    prompt = Prompt(0, question, "branch", either.optional)
    if is_yes_or_no(either):
        prompt = prompt._replace(branches=("Yes",), labels=(message_of(Fixed.YES),), passing="No")
    else:
        unnamed = speech(module, either.actor)
        unnamed.voice.phase = builder.phase
        unnamed.naming(either.branches, lambda var: False)
        texts = either.labels or tuple(map(module.script.label, unnamed.branches(either)))
        labels = tuple(message(each, said, module) for each in branches)
        prompt = prompt._replace(branches=texts, labels=labels)
    passing = module.script.written(either.passing) or prompt.passing
    return Question(prompt._replace(passing=passing), said.gaps, either.question)


def is_yes_or_no(either: typed.Either) -> bool:
    return either.optional and bool(either.question) and not either.impending


def branches_of(either: typed.Either, builder: Builder) -> tuple[Speech, list[Plan]]:
    said = speech(builder.module, either.actor)
    said.voice.phase = builder.phase
    if not either.labels:
        said.naming(either.branches, partial(is_public, builder))
    return said, said.branches(either)


def is_public(builder: Builder, var: Var) -> bool:
    return secrets.is_open(builder, var) and not builder.module.secrecy.level(expressions.ref(var))


def _with_occasion(question: Plan, said: Speech, builder: Builder) -> Plan:
    rule, builder.occasion = builder.occasion, None
    if rule is None:
        return question
    has_happened = rule.does == "trigger" and rule.event.moment == "done"

    def is_known(var: Var) -> bool:
        return var.type.base != "zone" and is_public(builder, var)

    return said.on_occasion(question, rule.event, has_happened, is_known)


def showing_options(choose: typed.Choose, actor: Expr, builder: Builder) -> Block:
    """What a player is offered is no secret from them."""
    secrecy, shown = builder.module.secrecy, []
    if not secrecy.is_known_to(choose.options, choose.actor):
        shown.append(_each_once(choose.options))
    if choose.several:
        sizes = choose.several.least, choose.several.most
        shown += [each for each in sizes if each and secrecy.is_secret(each)]
    told = [ops.TELL_SEAT(secrets.sealed(each, builder), actor) for each in shown]
    return tuple(Do(each, builder.line) for each in told)


def asking(
    question: Question,
    advice: expressions.Expr | None,
    actor: Expr,
    offered: Expr,
    builder: Builder,
    passes: Sequence[tuple[Expr, str]] = (),
) -> Ask:
    """The question, without its test and what follows from it.

    Where a condition of `passes` holds, there is a pass by that name.
    """
    module = builder.module
    prompt, gaps = question.prompt._replace(number=len(module.prompts)), question.gaps
    read = [builder.this]
    if builder.this in builder.parameters:
        prompt = prompt._replace(cause=builder.parameters.index(builder.this))
    if gaps:
        read.append(ops.RECORD(*[secrets.as_known(gap, actor, builder) for gap in gaps]))
        prompt = prompt._replace(details=builder.companion("details_", read[-1]))
    if advice:
        read.append(value(advice, builder))
        prompt = prompt._replace(advice=builder.companion("advice_", read[-1]))
    module.prompts.append(prompt)
    symbol: Expr = module.entry("ASK_", builder.name, prompt)
    for holds_now, passing in passes:
        other = prompt._replace(number=len(module.prompts), optional=True, passing=passing)
        module.prompts.append(other)
        entry = module.entry("ASK_", builder.name, other)
        symbol = ops.IF_ELSE(holds_now, entry, symbol, type=entry.type)
    putting = builder.nested(lambda: secrets.show_gaps(question.told, builder, actor))
    putting += (Do(ops.PUT_QUESTION(symbol, actor, offered), builder.line),)
    keeps = tuple(sorted(free_slots(*read), key=lambda slot: slot.number))
    return Ask(
        Slot("answer", 0, offered.type),
        ir.TRUE,
        putting,
        keeps,
        prompt.optional,
        (),
        (),
        builder.line,
    )


def shown_beforehand(ask: Ask, actor: Expr, builder: Builder) -> Ask:
    """Tells what the question shows just once, as it is a secret how often it is then put."""
    *shown, put = ask.putting
    builder.add(If(present(actor, builder), tuple(shown), (), builder.line))
    return ask._replace(putting=(put,))


def offered(
    choose: typed.Choose, open: expressions.Expr, options: Slot, actor: Expr, game: GameRules
) -> Expr:
    """The options as the chooser gets them: each once, and unseen cards by their places."""
    if isinstance(open, expressions.Span) or is_lazy(open.type):
        return options
    kept = ops.COPY(options, type=options.type)
    if open.type.base != "card":
        return ops.COPY(ops.DISTINCT(options), type=options.type) if _may_repeat(open) else kept
    offer = ops.OFFER(actor, options)
    if _in_plain_sight(choose.options, choose.actor, game):
        return ops.IF_ELSE(ops.HAS_TWINS(), offer, kept, type=options.type)
    return offer


def _each_once(options: expressions.Expr) -> expressions.Expr:
    """All that the chooser is shown of them."""
    is_distinct = isinstance(options, expressions.Span) or is_lazy(options.type)
    if is_distinct or options.type.base in ("card", "set"):
        return options
    each = Var("option", options.type.one, "element")
    alone = expressions.Items((expressions.ref(each),), options.type)
    return expressions.Aggregate("gather", each, options, alone, options.type)


def _may_repeat(things: expressions.Expr) -> bool:
    while isinstance(things, Select) and things.within:
        things = things.within
    return not isinstance(things, Select | expressions.Span)


def _in_plain_sight(cards: expressions.Expr, actor: expressions.Expr, game: GameRules) -> bool:
    """Whether the chooser surely sees all of these, which spares a look at each."""
    match cards:
        case Select(within=None):
            return not any(zone.seen_by for zone in game.having(Zone) if zone.active)
        case Select(within=within) if within:
            return _in_plain_sight(within, actor, game)
        case expressions.Read(meaning=meaning) if meaning:
            return _in_plain_sight(meaning, actor, game)
        case expressions.Conditional(then, _, otherwise) if otherwise:
            return all(_in_plain_sight(each, actor, game) for each in (then, otherwise))
        case expressions.Contents(expressions.Read(Zone() as zone, owner, meaning=None)):
            if zone.seen_by is None:
                return not zone.is_box
            return is_seen_by_owner(zone) and owner == actor
    return False
