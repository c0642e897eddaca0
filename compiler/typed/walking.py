"""Walks and rewrites typed trees, by what their nodes declare.

A tree is a node, None, or a tuple or list of trees. Words and procedures are not entered.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from operator import attrgetter, is_
from typing import Any, TypeVar

from cardwright.compiler.typed.expressions import Expr, Read, Select, Variable
from cardwright.compiler.typed.node import Node
from cardwright.compiler.typed.types import NOTHING
from cardwright.compiler.typed.words import Var, Word

Tree = TypeVar("Tree")
SomeNode = TypeVar("SomeNode", bound=Node)
Getter = Callable[[Any], tuple[Any, ...]]


def walk(tree: object, into_terms: bool = True) -> Iterator[Node]:
    """Every node, parents first, in the order written."""
    getters = _LAST_FIRST[into_terms]
    pending: list[Any] = [tree]
    while pending:
        node = pending.pop()
        if node is None:
            continue
        kind = type(node)
        if kind is tuple or kind is list:
            pending += node[::-1]
        elif kind is not str:  # a template has text between its expressions
            yield node
            if node.CHILDREN:
                pending += getters[kind](node)


def children(node: Node, into_terms: bool = True) -> list[Node]:
    """Just the nodes directly below it."""
    return list(tops(_LAST_FIRST[into_terms][type(node)](node)[::-1])) if node.CHILDREN else []


def tops(tree: object) -> Iterator[Node]:
    """The outermost nodes of a tree."""
    if isinstance(tree, Node):
        yield tree
    elif isinstance(tree, tuple | list):
        for part in tree:
            yield from tops(part)


def find(kind: type[SomeNode], tree: object, into_terms: bool = True) -> Iterator[SomeNode]:
    """The nodes of one class."""
    return (node for node in walk(tree, into_terms) if isinstance(node, kind))


def bound_by(node: Node) -> Iterator[Var]:
    """The variables that this node itself brings in."""
    for name in node.BINDS:
        held = getattr(node, name)
        yield from held if type(held) is tuple else filter(None, [held])


def mentions(tree: object, var: Var) -> bool:
    return any(type(node) is Variable and node.var is var for node in walk(tree))


def words_in(tree: object) -> Iterator[Word]:
    """The words that it reads and the nouns that it looks for, those within terms too."""
    for node in walk(tree):
        if isinstance(node, Read):
            yield node.word
        elif isinstance(node, Select) and node.noun:
            yield node.noun


def free_vars(tree: object) -> list[Var]:
    """The variables that a tree uses and doesn't itself bring in."""
    used: dict[Var, None] = {}
    bound: set[Var] = set()
    for node in walk(tree):
        if type(node) is Variable:
            used[node.var] = None
        elif node.BINDS:
            bound.update(bound_by(node))
    return [var for var in used if var not in bound]


def rewrite(
    tree: Tree, change: Callable[[Any], Any], rebind: Callable[[Var], Var] | None = None
) -> Tree:
    """Puts `change(node)` in each node's place, children first. What stays the same is shared.

    `rebind` replaces each variable that a node brings in, before its children are visited.
    """

    def visit(node: Any) -> Any:
        kind: Any = type(node)
        if node is None or kind is str:
            return node
        if kind is tuple or kind is list:
            parts = [visit(part) for part in node]
            return node if all(map(is_, parts, node)) else kind(parts)
        if not node.CHILDREN:
            return change(node)
        everything, children, binders = _layout(kind)
        old = everything(node)
        new = list(old)
        if rebind:
            for at in binders:
                held = old[at]
                new[at] = tuple(map(rebind, held)) if type(held) is tuple else held and rebind(held)
        for at in children:
            if old[at] is not None:
                new[at] = visit(old[at])
        return change(node if all(map(is_, new, old)) else kind(*new))

    result: Tree = visit(tree)
    return result


def substitute(tree: Tree, values: Mapping[Var, Expr]) -> Tree:
    """A copy with variables replaced. Those that it brings in are fresh, so copies may nest."""
    return _renamed(tree, values, lambda var, _: Var(var.name, var.type, var.role, var.noun))


def canonical(tree: Tree) -> Tree:
    """Equal for two trees that differ only in the variables that they bring in."""
    return _renamed(tree, {}, lambda _, count: _placeholder(count))


def _renamed(tree: Tree, values: Mapping[Var, Expr], make: Callable[[Var, int], Var]) -> Tree:
    fresh: dict[Var, Var] = {}

    def rebind(var: Var) -> Var:
        if var not in fresh:  # `A or else B` holds A twice
            fresh[var] = make(var, len(fresh))
        return fresh[var]

    def change(node: Node) -> Node:
        if type(node) is not Variable:
            return node
        if node.var in fresh:
            return Variable(fresh[node.var], node.type)
        return values.get(node.var, node)

    return rewrite(tree, change, rebind)


@cache
def _placeholder(count: int) -> Var:
    return Var(f"bound_{count}", NOTHING)


@cache
def _layout(kind: Any) -> tuple[Getter, list[int], list[int]]:
    """How to read all of a node's attributes, and where its children and variables are."""
    names = list(kind.__match_args__)
    return _getter(names), [*map(names.index, kind.CHILDREN)], [*map(names.index, kind.BINDS)]


def _getter(names: list[str]) -> Getter:
    read = attrgetter(*names)
    return read if len(names) > 1 else lambda node: (read(node),)


class _Children(dict[type[Node], Getter]):
    """For each class, how to read a node's children in the order that a stack wants them."""

    def __init__(self, into_terms: bool) -> None:
        self.into_terms = into_terms

    def __missing__(self, kind: type[Node]) -> Getter:
        names = [name for name in kind.CHILDREN if self.into_terms or name not in kind.UNWRITTEN]
        self[kind] = _getter(names[::-1])
        return self[kind]


_LAST_FIRST = (_Children(into_terms=False), _Children(into_terms=True))
