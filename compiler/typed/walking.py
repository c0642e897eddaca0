"""Walks and rewrites typed trees, whatever their nodes."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, TypeVar

from cardwright.compiler.typed.expressions import Expr, Variable
from cardwright.compiler.typed.words import Type, Var

Tree = TypeVar("Tree")
IN_TERMS = ("meaning", "implied")


def walk(tree: Any, into_terms: bool = True) -> Iterator[Any]:
    """Every node, parents first, in the order written. Words and procedures are not entered."""
    pending = [tree]
    while pending:
        node = pending.pop()
        if type(node) in (tuple, list):
            pending += reversed(node)
        elif names := _children(node.__class__):
            yield node
            pending += [
                getattr(node, name)
                for name in reversed(names)
                if into_terms or name not in IN_TERMS
            ]


def mentions(tree: Any, var: Var) -> bool:
    return any(type(node) is Variable and node.var is var for node in walk(tree))


def free_vars(tree: Any) -> list[Var]:
    """The variables that a tree uses and doesn't itself bring in."""
    used: dict[Var, None] = {}
    bound: set[Var | None] = set()
    for node in walk(tree):
        if type(node) is Variable:
            used[node.var] = None
        else:
            bound |= {getattr(node, "var", None), getattr(node, "turn", None)}
            bound |= set(getattr(node, "vars", ()))
    return [var for var in used if var not in bound]


def substitute(tree: Tree, values: Mapping[Var, Expr]) -> Tree:
    """A copy with variables replaced. Those that it brings in are fresh, so copies may nest."""
    known: dict[Var, Any] = dict(values)
    fresh: dict[Var, Var] = {}

    def copy(node: Any) -> Any:
        if type(node) is Variable:
            if node.var in fresh:
                return Variable(fresh[node.var], node.type)
            return known.get(node.var, node)
        if type(node) is tuple:
            return tuple(map(copy, node))
        if type(node) is Var:
            return fresh.setdefault(node, Var(node.name, node.type, node.role, node.noun))
        names = _children(node.__class__)
        return type(node)(*[copy(getattr(node, name)) for name in names]) if names else node

    result: Tree = copy(tree)
    return result


@cache
def _children(kind: type) -> tuple[str, ...]:
    is_node = kind is not Type and "__dataclass_fields__" in kind.__dict__
    return getattr(kind, "__slots__", ()) if is_node else ()
