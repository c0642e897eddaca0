"""Score lines to two functions: one adds them up, one says where each point came from."""

from collections.abc import Sequence
from dataclasses import replace

from cardwright.compiler.python.function import Function
from cardwright.compiler.python.module import Module
from cardwright.compiler.typed import expressions as typed
from cardwright.compiler.typed.expressions import Expr
from cardwright.compiler.typed.game import ScoreLine
from cardwright.compiler.typed.walking import substitute
from cardwright.compiler.typed.words import Var
from cardwright.runtime.errors import Place


def write_formula(
    module: Module, name: str, parameters: Sequence[Var], value: Expr, place: Place
) -> str:
    function = Function(module, name, parameters, place)
    function.line(f"return {function.expressions.bare(value)}")
    return function.finish()


def write_total(
    module: Module, name: str, parameters: Sequence[Var], lines: Sequence[ScoreLine], place: Place
) -> str:
    function = Function(module, name, parameters, lines[0].place if lines else place)
    if len(lines) == 1:
        function.line(f"return {function.expressions.bare(lines[0].points)}")
        return function.finish()
    for at, line in enumerate(lines):
        function.at(line.place)
        function.line(f"points {'+=' if at else '='} {function.expressions.bare(line.points)}")
    function.line("return points" if lines else "return 0")
    return function.finish()


def write_items(
    module: Module, name: str, parameters: Sequence[Var], lines: Sequence[ScoreLine], place: Place
) -> str:
    function = Function(module, name, parameters, place._replace(text="the same points, itemised"))
    function.line("return [")
    for line in lines:
        function.at(line.place)
        function.line(
            f"    ({function.expressions.bare(line.points)}, {_parts(line.points, function)}),"
        )
    function.line("]")
    return function.finish()


def _parts(points: Expr, function: Function) -> str:
    expressions = function.expressions
    if isinstance(points, typed.Best):
        loop = expressions.selections.loop(points.var, points.source)
        total = " + ".join(map(expressions.code, points.clauses))
        return f"rt.best_part([({expressions.name(points.var)}, {total}) {loop}])"
    shares = _shares(points)
    if shares is None:
        return "[]"
    loop = expressions.selections.loop(shares.var, shares.source)
    return f"[({expressions.name(shares.var)}, {expressions.bare(shares.body)}) {loop}]"


def _shares(points: Expr) -> typed.Aggregate | None:
    """The same points as a sum over some things, if they are one."""
    match points:
        case typed.Aggregate(how="sum") if points.var.type.base != "number":
            return substitute(points, {})
        case typed.Count(source) if source.type.base != "number":
            var = Var("counted", source.type.one, "element")
            return typed.Aggregate("sum", var, substitute(source, {}), typed.number(1), points.type)
        case typed.Read(meaning=meaning) if meaning:
            return _shares(meaning)
        case typed.Per(amount, measure, 1) if shares := _shares(measure):
            return replace(shares, body=typed.Arithmetic("*", amount, shares.body, points.type))
    return None
