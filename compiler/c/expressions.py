"""Lowered expressions to C. One that needs statements writes them first, and gives a name."""

from collections.abc import Callable, Sequence
from typing import assert_never

from cardwright.compiler.c import boards, loops
from cardwright.compiler.c.numbering import Numbering
from cardwright.compiler.c.templates import ATTRIBUTES, DEFAULTS, LISTS, TEMPLATES
from cardwright.compiler.c.writing import Writer, array, bare
from cardwright.compiler.ir import expressions as ir
from cardwright.compiler.ir import operations as ops
from cardwright.compiler.ir.expressions import Apply, Const, Expr, Loop, Op, Scalar, Slot, Symbol
from cardwright.compiler.ir.statements import Function
from cardwright.runtime.native.coding import LARGEST
from cardwright.runtime.native.program import NotNative

OPERANDS = "abcdefg"
# Values of these types are equal only if their words are.
FLAT = {ir.NUMBER, ir.TRUTH, ir.CARD, ir.PLAYER, Scalar.WORD, Scalar.TEXT, Scalar.ZONE}


class Expressions(Writer):
    """Prints the expressions of one function."""

    def __init__(self, function: Function, numbering: Numbering) -> None:
        super().__init__()
        self.function = function
        self.numbering = numbering
        self.variables: dict[tuple[str, int], str] = {}
        self.bound: dict[tuple[str, int], str] = {}  # by the loops around

    def value(self, expr: Expr) -> str:
        """It can stand as an operand, with no more brackets."""
        match expr:
            case Apply(op, operands):
                if of_board := boards.board_call(expr):
                    return f"{of_board[0]}({', '.join(['s', *self.values(of_board[1])])})"
                if op in TEMPLATES:
                    given = self.values(operands)
                    return _filled(TEMPLATES[op], [*given, *DEFAULTS.get(op, ())[len(given) - 1 :]])
                if op in LISTS:
                    return f"list_value({self.listed(expr)})"
                if op in ATTRIBUTES:
                    return self.attribute(expr, operands[0], ir.text(ATTRIBUTES[op]))
                if op not in BY_HAND:
                    raise NotNative(f"there is no C for `{op.name}`")
                return BY_HAND[op](self, expr, *operands)
            case Slot():
                return self.bound.get(expr[:2]) or self.variable(expr)
            case Symbol():
                return self.numbering.symbol(expr.name)
            case Const():
                return self._constant(expr)
            case Loop():
                return loops.gathered(self, expr)
        assert_never(expr)

    def values(self, exprs: Sequence[Expr]) -> list[str]:
        """C may work out operands in any order, so where that matters each is named in turn."""
        if sum(bool(ir.parts(each)) for each in exprs) < 2 or not acts(*exprs):
            return [self.value(each) for each in exprs]
        return [self.once(each) for each in exprs]

    def once(self, expr: Expr) -> str:
        value = self.value(expr)
        return self.named("part", value) if type(expr) is Apply else value

    def listed(self, expr: Expr) -> str:
        """As a `const List *`."""
        if type(expr) is Apply and expr.op in LISTS:
            return _filled(LISTS[expr.op], self.values(expr.operands))
        return f"listed(s, {self.value(expr)})"

    def variable(self, slot: Slot) -> str:
        if slot[:2] not in self.variables:
            self.variables[slot[:2]] = self.name_for(slot)
        return self.variables[slot[:2]]

    def _constant(self, constant: Const) -> str:
        if isinstance(value := constant.value, str):
            return f"TEXT({self.numbering.text(value)})"
        if value is None:
            return "NO_CARD" if constant == ir.NO_CARD else "NONE"
        if isinstance(value, bool):
            return str(value).lower()
        if abs(value) > LARGEST:
            return "checked(s, LARGEST + 1)"
        return "NOBODY" if constant == ir.NOBODY else str(value) if value >= 0 else f"({value})"

    def addition(self, expr: Apply, left: Expr, right: Expr) -> str:
        a, b = self.values((left, right))
        is_zone = expr.type == Scalar.ZONE or type(left) is Symbol  # checked where it is used
        return f"({a} + {b})" if is_zone else f"plus(s, {a}, {b})"

    def equality(self, _: Apply, left: Expr, right: Expr) -> str:
        a, b = self.values((left, right))
        return f"({a} == {b})" if left.type in FLAT and right.type in FLAT else f"same({a}, {b})"

    def logic(self, expr: Apply, *operands: Expr) -> str:
        sign, goes_on = (" && ", "") if expr.op is ops.AND else (" || ", "!")
        chain, result = list[str](), ""
        for operand in operands:
            with self.apart() as needed:
                value = self.value(operand)
            if not needed or not (chain or result):
                self.lines += needed
                chain.append(value)
                continue
            if chain != [result]:
                result = self.named("holds", f"({sign.join(chain)})", "bool ")
            with self.block(f"if ({goes_on}{result})"):
                self.lines += [*needed, f"{result} = {bare(value)};"]
            chain = [result]
        if not chain:
            return "false" if goes_on else "true"
        return f"({sign.join(chain)})" if chain[1:] else chain[0]

    def choice(self, _: Apply, test: Expr, then: Expr, otherwise: Expr) -> str:
        holds = self.value(test)
        with self.apart() as first:
            a = self.value(then)
        with self.apart() as second:
            b = self.value(otherwise)
        if not first and not second:
            return f"({holds} ? {a} : {b})"
        result = self.named("chosen", "NONE")
        for heading, lines, value in (f"if ({bare(holds)})", first, a), ("else", second, b):
            with self.block(heading):
                self.lines += [*lines, f"{result} = {bare(value)};"]
        return result

    def first_with_any(self, _: Apply, first: Expr, *others: Expr) -> str:
        result = self.named("things", self.value(first))
        for other in others:
            with self.block(f"if (!count_of(s, {result}))"):
                self.line(f"{result} = {bare(self.value(other))};")
        return result

    def count(self, _: Apply, things: Expr) -> str:
        if type(things) is Apply and things.op is ops.GROUP_IN:
            group, zone = loops.group_and_zone(self, things)
            return f"group_count(s, {group}, {self.value(zone)})"
        if type(things) is Apply and things.op is ops.CONCAT and not acts(things):
            counts = [self.count(_, each) for each in things.operands]
            return f"({' + '.join(['(Value)0', *counts])})"
        if type(things) is Apply and things.op in LISTS:
            return f"{self.listed(things)}->count"
        return f"count_of(s, {self.value(things)})"

    def has_any(self, expr: Apply, things: Expr) -> str:
        if type(things) is Apply and things.op in (ops.GROUP_IN, ops.CONCAT, *LISTS):
            return f"({self.count(expr, things)} != 0)"
        return f"has_any(s, {self.value(things)})"

    def membership(self, _: Apply, thing: Expr, things: Expr) -> str:
        items = loops.written_out(things)
        if not items or thing.type not in FLAT or any(type(each) is not Const for each in items):
            return f"among(s, {', '.join(self.values((thing, things)))})"
        sought = self.named("sought", self.value(thing))
        return f"({' || '.join(f'{sought} == {self.value(each)}' for each in items)})"

    def made_list(self, expr: Apply, *_: Expr) -> str:
        if items := loops.written_out(expr):
            return _filled(TEMPLATES[ops.LIST], self.values(items))
        return loops.collected(self, expr)

    def attribute(self, expr: Apply, card: Expr, name: Const) -> str:
        read = "as_copied" if expr.op is ops.AS_COPIED else "attribute"
        return f"{read}(s, {self.value(card)}, {self.numbering.attribute(str(name.value))})"

    def call(self, expr: Apply, function: Expr, *arguments: Expr) -> str:
        callee, *given = self.values((function, *arguments))
        if type(function) is not Symbol:
            return f"call(s, {callee}, {array(given)})"
        given = ["0", *given] if expr.op is ops.RESUME else given
        tidily = expr.op is ops.CALL and expr.type in (ir.NUMBER, ir.TRUTH)
        how = "work_out_code" if tidily else "call_code"
        return f"{how}(s, {self.numbering.code(function.name)}, {array(given)})"

    def frame(self, _: Apply, step: Expr, *held: Expr) -> str:
        """Every frame of a function is as long, so that it can be read whole."""
        missing = len(self.function.parameters) + len(self.function.saved) - len(held)
        parts = self.values((Symbol(self.function.name), step, *held)) + ["NONE"] * missing
        return _filled(TEMPLATES[ops.LIST], parts)

    def put_off(self, _: Apply, verb: Expr, *arguments: Expr) -> str:
        return f"put_off(s, {self.value(ops.RECORD(verb, ir.number(0), *arguments))})"


def acts(*exprs: Expr) -> bool:
    return any(type(e) is Apply and e.op.nature in ("acts", "chance") for e in ir.walk(*exprs))


def _filled(template: str, operands: Sequence[str]) -> str:
    named = sum(f"{{{letter}}}" in template for letter in OPERANDS)
    rest = operands[named:]
    counted = f"{len(rest)}, {array(rest)}"
    return template.format(**dict(zip(OPERANDS, operands, strict=False)), counted=counted)


# The operations whose C depends on their operands.
BY_HAND: dict[Op, Callable[..., str]] = {
    ops.ADD: Expressions.addition,
    ops.EQUAL: Expressions.equality,
    ops.AND: Expressions.logic,
    ops.OR: Expressions.logic,
    ops.IF_ELSE: Expressions.choice,
    ops.OR_ELSE: Expressions.first_with_any,
    ops.COUNT: Expressions.count,
    ops.AMONG: Expressions.membership,
    ops.ANY: Expressions.has_any,
    ops.CONCAT: Expressions.made_list,
    ops.GROUP_IN: Expressions.made_list,
    ops.ATTRIBUTE: Expressions.attribute,
    ops.AS_COPIED: Expressions.attribute,
    ops.CALL: Expressions.call,
    ops.INVOKE: Expressions.call,
    ops.RESUME: Expressions.call,
    ops.FRAME: Expressions.frame,
    ops.PUT_OFF: Expressions.put_off,
}
