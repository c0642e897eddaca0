"""Puts the plans of several steps one after another, so that none reads as a part of the last."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from cardwright.compiler.typed.words import Var
from cardwright.compiler.wording.deeds import order
from cardwright.compiler.wording.joining import leading
from cardwright.compiler.wording.plan import (
    YOU,
    Clause,
    Phrase,
    Plan,
    Series,
    children,
    grouped,
    has_clause,
    is_phrase,
    part,
    phrase,
    series,
)
from cardwright.compiler.wording.voice import Voice

CLOSED = ("grouped", "only if", "all at once")


def run_on(parts: Sequence[Plan], voice: Voice) -> Plan:
    if not parts:
        return order("do nothing", voice)
    *before, last = parts
    if before and isinstance(first := before[0], Clause) and first.mood == "may":
        return phrase("either way", deed=first, rest=run_on(parts[1:], voice))
    return series("then", *map(closed, before), last)


def told_on(parts: Sequence[Plan], voice: Voice) -> Plan:
    """As one sentence if that is plain. Otherwise each further step starts one, with "then"."""
    is_plain = len(parts) < 3 and all(isinstance(x, Clause) and not is_open(x) for x in parts)
    if is_plain or not parts[1:]:
        return run_on(parts, voice)
    return series("sentences", parts[0], *[phrase("and then", steps=each) for each in parts[1:]])


def is_open(step: Plan) -> bool:
    """Whether what follows could be read as a part of it."""
    if isinstance(step, Series):
        return step.joint == "choice" or is_open(step.items[-1])
    if isinstance(step, Clause):
        return step.mood == "may"
    return not is_phrase(step, *CLOSED)


def closed(step: Plan) -> Plan:
    """So that more can follow. An "if" that governs one deed goes after it."""
    if not is_open(step):
        return step
    if isinstance(step, Phrase) and is_phrase(step, "if"):
        deed, condition = part(step, "then"), part(step, "condition")
        is_plain = isinstance(deed, Clause) and not (is_open(deed) or deed.adverbs)
        if isinstance(deed, Clause) and is_plain and not any(map(has_clause, children(deed))):
            return replace(deed, adverbs=(phrase("provided", condition=condition),))
    return grouped(step)


def inlined(parts: list[Plan], var: Var, description: Plan, voice: Voice) -> list[Plan] | None:
    """With the description where the variable is first used, if the first deed does that."""
    first = leading(parts[0]) if parts else None
    if first is None or not voice.mentions(first, var):
        return None
    if not voice.is_mention(first.subject, var) and not isinstance(parts[0], Clause):
        return None
    if first.mood == "may" and not voice.is_mention(first.subject, var):
        return None
    return [voice.inlined(parts[0], var, description), *parts[1:]]


def is_bare_order(step: Plan) -> bool:
    is_order = isinstance(step, Clause) and step.mood == "order" and step.subject == YOU
    return is_order and not any(map(has_clause, children(step)))
