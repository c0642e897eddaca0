"""Drops the steps that only lead on, and writes one that a single jump leads to in its place."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial

from cardwright.compiler.ir import operations as ops
from cardwright.compiler.ir.expressions import FALSE, TRUE, Apply, Const, Expr, mapped, number, walk
from cardwright.compiler.ir.statements import (
    Block,
    Do,
    Function,
    If,
    Jump,
    Return,
    Statement,
    leaves,
    rewritten,
    statements,
    with_blocks,
)
from cardwright.compiler.passes.folding import folded

MOST_DEPTH = 4  # of `if`s around a step that is written in place


def tidy_jumps(function: Function, steps: dict[int, Block]) -> Function:
    steps = {label: _cut_short(step) for label, step in steps.items()}
    entry = _landing(steps, 0)
    steps = {label: _threaded(step, steps) for label, step in steps.items()}
    uses, resumed = Counter([entry]), {entry}
    reached = [entry]
    for label in reached:
        for target, is_frame in _targets(steps[label]):
            if not uses[target]:
                reached.append(target)
            uses[target] += 1
            resumed |= {target} if is_frame else set()
    single = {label for label in reached if uses[label] == 1} - resumed
    kept = {entry: steps[entry]} | {label: steps[label] for label in steps if uses[label]}
    for label in list(kept):
        if label in kept:
            single.discard(label)
            kept[label] = _merged(kept[label], kept, single, 0)
    return _numbered(function, kept)


def frame_step(expr: Expr) -> int | None:
    """The step that it goes on from, if it is a frame."""
    match expr:
        case Apply(ops.FRAME, (Const(int(step)), *_)):
            return step
    return None


def _redirected(expr: Expr, instead: Callable[[int], int]) -> Expr:
    """With each frame in it going on from another step."""
    if type(expr) is Apply and (step := frame_step(expr)) is not None:
        return ops.FRAME(number(instead(step)), *expr.operands[1:])
    return mapped(expr, lambda part: _redirected(part, instead))


def _cut_short(block: Block) -> Block:
    """Without what cannot be reached."""
    kept: list[Statement] = []
    for statement in block:
        kept.append(with_blocks(statement, _cut_short))
        if leaves((kept[-1],)):
            break
    return tuple(kept)


def _landing(steps: dict[int, Block], label: int) -> int:
    while isinstance(first := steps[label][0], Jump):  # every loop counts a step, so this ends
        label = first.step
    return label


def _threaded(block: Block, steps: dict[int, Block]) -> Block:
    def ends(label: int | None) -> bool:
        return label is not None and isinstance(steps[_landing(steps, label)][0], Return)

    kept: list[Statement] = []
    for statement in block:
        match statement:
            case Jump(step, line):
                kept.append(
                    Return(FALSE, line) if ends(step) else Jump(_landing(steps, step), line)
                )
            case Do(Apply(ops.LEAVE_FRAME, (frame,))) if ends(frame_step(frame)):
                pass  # a caller with nothing left to do need not wait
            case _:
                statement = with_blocks(statement, lambda inner: _threaded(inner, steps))
                value = _redirected(statement.value, partial(_landing, steps))
                kept.append(statement._replace(value=value))
    return tuple(kept)


def _targets(block: Block) -> Iterator[tuple[int, bool]]:
    """Each step that it leads to, and whether by a frame."""
    for statement in statements(block):
        if isinstance(statement, Jump):
            yield statement.step, False
        for node in walk(statement.value):
            if (step := frame_step(node)) is not None:
                yield step, True


def _merged(block: Block, steps: dict[int, Block], single: set[int], depth: int) -> Block:
    kept: list[Statement] = []
    pending = list(reversed(block))
    while pending:
        match statement := pending.pop():
            case Jump(step) if step in single and depth <= MOST_DEPTH:
                single.remove(step)
                pending += reversed(steps.pop(step))
            case If():
                kept.append(with_blocks(statement, lambda b: _merged(b, steps, single, depth + 1)))
            case _:
                kept.append(statement)
    return tuple(kept)


def _numbered(function: Function, steps: dict[int, Block]) -> Function:
    numbers = {label: at for at, label in enumerate(steps)}

    def renumbered(statement: Statement) -> Block:
        if isinstance(statement, Jump):
            return (Jump(numbers[statement.step], statement.line),)
        return (statement._replace(value=_redirected(statement.value, numbers.__getitem__)),)

    return rewritten(function._replace(steps=tuple(map(_plain, steps.values()))), renumbered)


def _plain(block: Block) -> Block:
    """With a short way out ahead of the rest, as a person would write it."""
    kept: list[Statement] = []
    for statement in block:
        match statement := with_blocks(statement, _plain):
            case If(Const(True), then):
                return (*kept, *then)
            case If(test, (*_, Jump(step)) as then, (Jump(other) as jump,), line) if step == other:
                kept += [If(test, then[:-1], (), line), jump]
            case If(test, then, (Return() as out,), line) if len(then) > 1:
                kept += [If(folded(ops.NOT(test)), (out,), (), line), *then]
            case If(test, (*_, Return()) as then, otherwise, line):
                kept += [If(test, then, (), line), *otherwise]
            case _:
                kept.append(statement)
    match kept[-2:]:
        case [If(test, (Return(paused),), (), line), Return(done)] if (paused, done) == (
            TRUE,
            FALSE,
        ):
            kept[-2:] = [Return(test, line)]
    return tuple(kept)
