"""Loops to C. One that goes through another's list is joined with it, so that no list is made."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import TYPE_CHECKING, assert_never

from cardwright.compiler.c.writing import bare
from cardwright.compiler.ir import expressions as ir
from cardwright.compiler.ir import operations as ops
from cardwright.compiler.ir.expressions import Apply, Expr, Loop, Symbol

if TYPE_CHECKING:
    from cardwright.compiler.c.expressions import Expressions

ROOM = 16  # that a list starts with


def gathered(c: Expressions, loop: Loop) -> str:
    match loop.how:
        case "list" | "concat":
            return collected(c, loop)
        case "different":
            return f"count_of(s, distinct(s, {collected(c, loop._replace(how='list'))}))"
        case "any":
            return _any(c, loop)
        case "count" | "sum":
            return _total(c, loop)
        case "highest" | "lowest":
            return _extreme(c, loop)
        case "most" | "least":
            return _leaders(c, loop)
    assert_never(loop.how)


def written_out(things: Expr) -> list[Expr]:
    """The elements of a list that is written one by one; none for any other."""
    match things:
        case Apply(ops.LIST, items):
            return list(items)
        case Apply(ops.CONCAT, parts) if all(found := [written_out(each) for each in parts]):
            return [item for items in found for item in items]
    return []


def collected(c: Expressions, things: Expr) -> str:
    made = c.named("made", f"growing(s->game, {ROOM})", "Growing ")

    def add(part: Expr) -> None:
        match part:
            case Apply(ops.CONCAT, parts):
                for each in parts:
                    add(each)
            case Loop("concat"):
                with _rounds(c, part):
                    add(part.body)
            case Loop("list") if part.body == part.slot and part.tests:
                # Without a branch, which the processor would often guess wrongly.
                with _rounds(c, part._replace(tests=())) as thing:
                    wanted = bare(c.value(ops.AND(*part.tests)))
                    c.line(f"append_if(s->game, &{made}, {thing}, {wanted});")
            case Loop("list") | Apply(ops.GROUP_IN):
                with elements(c, part) as thing:
                    c.line(f"append(s->game, &{made}, {thing});")
            case _:
                c.line(f"append_all(s->game, &{made}, {c.listed(part)});")

    add(things)
    return c.named("things", f"grown(s->game, &{made})")


@contextmanager
def elements(c: Expressions, source: Expr, may_stop: bool = False) -> Iterator[str]:
    """What is written within is done for each element, whose name it gives.

    A loop that `may_stop` early must still meet each fault that Python would, in making its list.
    """
    outer = c.bound
    match source:
        case Loop("concat"):
            with _rounds(c, source, may_stop), elements(c, source.body, may_stop) as thing:
                c.bound = outer
                yield thing
        case Loop("list") if not may_stop or ir.is_pure(source):
            with _rounds(c, source, may_stop) as thing:
                if source.body != source.slot:
                    thing = c.named("each", c.value(source.body), "UNUSED Value ")
                c.bound = outer
                yield thing
        case Apply(ops.GROUP_IN):
            group, zone = group_and_zone(c, source)
            with elements(c, ops.CARDS_IN(zone)) as card:  # noqa: SIM117 (it needs `card` first)
                with c.block(f"if (s->game->groups[{group}][index_of({card})])"):
                    yield card
        case _:
            things, at = c.named("list", c.listed(source), "const List *"), c.fresh("at")
            with c.block(f"for (int {at} = 0; {at} < {things}->count; {at}++)"):
                yield c.named("each", f"{things}->items[{at}]", "UNUSED Value ")


def group_and_zone(c: Expressions, cards: Apply) -> tuple[int, Expr]:
    """The kernel keeps no lists of a group's cards. It picks them out of their zone."""
    match cards.operands:
        case (Apply(ops.ADD, (Symbol(group), zone)),):
            return c.numbering.group(group), zone
        case (Apply(ops.ADD, (Apply(ops.ADD, (Symbol(group), zone)), seat)),):
            return c.numbering.group(group), ops.ADD(zone, seat)
    raise AssertionError(f"{cards} names no group.")


@contextmanager
def _rounds(c: Expressions, loop: Loop, may_stop: bool = False) -> Iterator[str]:
    """For each element that passes the tests, with the loop's slot standing for it."""
    outer = c.bound
    with elements(c, loop.source, may_stop) as thing:
        c.bound = {**outer, loop.slot[:2]: thing}
        passes = c.value(ops.AND(*loop.tests))
        with c.block(f"if ({bare(passes)})") if loop.tests else nullcontext():
            yield thing
    c.bound = outer


def _any(c: Expressions, loop: Loop) -> str:
    found, done = c.named("found", "false", "bool "), c.fresh("done")
    with _rounds(c, loop, may_stop=True):
        c.lines += [f"{found} = true;", f"goto {done};"]
    c.line(f"{done}:;")
    return found


def _total(c: Expressions, loop: Loop) -> str:
    total = c.named(loop.how, "0")
    with _rounds(c, loop):
        if loop.how == "count":
            c.line(f"{total}++;")
        else:
            c.line(f"{total} = plus(s, {total}, {c.value(loop.body)});")
    return total


def _extreme(c: Expressions, loop: Loop) -> str:
    best, better = c.named(loop.how, "NONE"), "greater" if loop.how == "highest" else "lesser"
    with _rounds(c, loop):
        key = c.named("key", c.value(loop.body))
        c.line(f"{best} = {best} == NONE ? {key} : {better}({best}, {key});")
    return f"({best} == NONE ? 0 : {best})"


def _leaders(c: Expressions, loop: Loop) -> str:
    made, best = c.named("made", f"growing(s->game, {ROOM})", "Growing "), c.named("best", "0")
    with _rounds(c, loop) as thing:
        key = c.named("key", c.value(loop.body))
        with c.block(f"if (!{made}.count || {key} {'>' if loop.how == 'most' else '<'} {best})"):
            c.lines += [f"{made}.count = 0;", f"{best} = {key};"]
        c.line(f"append_if(s->game, &{made}, {thing}, {key} == {best});")
    return c.named("things", f"grown(s->game, &{made})")
