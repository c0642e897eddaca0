"""How many things a `choose` asks for: `2 cards in hand`, `some dice`, `order of …`."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from cardwright.compiler.check import likeness, phrases
from cardwright.compiler.check.expressions import check, check_as
from cardwright.compiler.check.scope import Scope
from cardwright.compiler.check.shapes import misshapen
from cardwright.compiler.parse import syntax
from cardwright.compiler.parse.syntax import Chain, Expression, Phrase, Statement
from cardwright.compiler.typed import effects as typed
from cardwright.compiler.typed import expressions
from cardwright.compiler.typed.expressions import Expr, Literal, number, ref
from cardwright.compiler.typed.sets import Alike
from cardwright.compiler.typed.types import NUMBER, of_board
from cardwright.compiler.typed.walking import mentions
from cardwright.compiler.typed.words import Var
from cardwright.runtime.errors import problem

FORM = "choose 2 cards in hand as name"


class Wanted(NamedTuple):
    things: Expression
    least: Expression | None = None
    most: Expression | None = None
    ordered: bool = False
    alike: tuple[Expression, ...] = ()


def written(line: Statement, scope: Scope) -> tuple[Statement, Wanted | None]:
    """The line with just the things after `choose`, if it asks for several."""
    wanted = _wanted(line, scope)
    if wanted is None:
        return line, None
    things = wanted.things
    if isinstance(things, Chain):
        said = [x for x in things.links if x.word.text == "with"]
        said = [x for x in said if likeness.written(x.operand, scope)[0]]
        links = tuple(x for x in things.links if x not in said)
        things = replace(things, links=links) if links or things.where else things.head
        wanted = wanted._replace(alike=tuple(x.operand for x in said))
    others = [each for each in line.arguments[1:] if each.value is not _after_lead(line)]
    return replace(line, arguments=(syntax.Argument("", things), *others)), wanted


def checked(wanted: Wanted, options: Expr, var: Var, scope: Scope) -> typed.Several:
    place = wanted.things.place
    if options.type.base == "set" or of_board(options.type):
        hint = "Choose one at a time, inside `repeat`."
        raise problem("wrong-type", "Only one of these can be chosen at once.", place, hint)
    alike = [likeness.condition(ref(var), each, scope) for each in wanted.alike]
    if wanted.ordered:
        if alike:
            raise misshapen("An order takes all of them.", wanted.alike[0].place, FORM)
        return typed.Several(every := expressions.Count(options), every, ordered=True)
    least = _count(wanted.least, scope) if wanted.least else number(0)
    most: Expr | None = None
    if wanted.most:
        most = least if wanted.most is wanted.least else _count(wanted.most, scope)
    match least, most:
        case Literal(int(low)), Literal(int(high)) if high < max(low, 1):
            raise misshapen("Nothing could ever be chosen so.", place, FORM)
    return typed.Several(least, most, alike=tuple(x for x in alike if isinstance(x, Alike)))


def refuse_judged_order(choose: typed.Choose) -> None:
    if choose.several and choose.several.ordered:
        match choose.body:
            case (typed.If(condition, required=True, place=place), *_):
                if mentions(condition, choose.var):
                    hint = "Choose them one at a time, each with its own `where`."
                    raise problem("misplaced", "`require` cannot judge an order.", place, hint)


def _count(node: Expression, scope: Scope) -> Expr:
    return check_as(node, replace(scope, picks=None), NUMBER)


def _after_lead(line: Statement) -> Expression | None:
    """The things of `up to …` and `order for …`. The second suits a game with its own `order`."""
    preposition = {"up": "to", "order": "for"}.get(_bare(line.argument()))
    return line.argument(preposition) if preposition else None


def _bare(node: Expression | None) -> str:
    return " ".join(word for word in syntax.words_of(node) if word not in ("a", "an", "the"))


def _wanted(line: Statement, scope: Scope) -> Wanted | None:
    node = line.argument()
    if things := _after_lead(line):
        if _bare(node) == "order":
            return Wanted(things, ordered=True)
        if not (counted := _counted(things, scope)):
            form = "choose up to 2 cards in hand, or for a number, choose 0..2"
            raise misshapen("This doesn't say how many, and of what.", things.place, form)
        return counted._replace(least=None)
    if isinstance(node, syntax.Binary) and node.operator == "..":
        # Without a place, `1..3 cards` is a range of numbers.
        counted = _counted(node.right, scope) if isinstance(node.right, Chain) else None
        has_amount = phrases.split_amount(node.right)[0] is not None
        return counted._replace(least=node.left) if counted and has_amount else None
    head = node and syntax.head_of(node)
    if node is None or not isinstance(head, Phrase) or head.amount is not None:
        return _counted(node, scope) if node else None
    if _bare(head) == "order" and not scope.has_own("order") and (things := _after_of(node)):
        return Wanted(things, ordered=True)
    if _bare(head) == "any number" and (things := _after_of(node)):
        return None if scope.has_own("number") else Wanted(things)
    if head.words[0].text == "some" and not scope.has_own("some"):
        things = _without_first_word(node, head) or _after_of(node)
        return Wanted(things) if things else None
    return _counted(node, scope)


def _counted(node: Expression, scope: Scope) -> Wanted | None:
    """`2 cards …`, `2 or more of …`, `n cards …`, `(n + 1) of …`, `(1..n) of …`."""
    head = syntax.head_of(node)
    if isinstance(head, Phrase) and head.amount is not None:
        count = Phrase((), head.place, head.amount)
        things = phrases.split_amount(node)[2] or _after_of(node)
        least, most = None if head.bound == "<=" else count, None if head.bound == ">=" else count
        return Wanted(things, least, most) if things else None
    if isinstance(head, Phrase) and _is_number(head.words[0].text, scope):
        count = Phrase(head.words[:1], head.words[0].place)
        is_name = head.words[0].text in scope.names  # `cost of cards` is some numbers
        things = _without_first_word(node, head) or (_after_of(node) if is_name else None)
        return Wanted(things, count, count) if things else None
    if isinstance(head, syntax.Group) and (things := _after_of(node)):
        if isinstance(head.inner, syntax.Binary) and head.inner.operator == "..":
            return Wanted(things, head.inner.left, head.inner.right)
        if not _is_things(head, scope):
            return Wanted(things, head, head)
    return None


def _is_number(word: str, scope: Scope) -> bool:
    if word in scope.names:
        return scope.names[word].type.is_single("number")
    meanings = scope.vocabulary.find(word)
    return bool(meanings) and all(each.type.is_single("number") for each in meanings)


def _is_things(group: syntax.Group, scope: Scope) -> bool:
    """As in `(factories or statuses) of an opponent`."""
    return not check(group, replace(scope, picks=[])).type.is_single("number")


def _without_first_word(node: Expression, head: Phrase) -> Expression | None:
    rest = replace(head, words=head.words[1:]) if head.words[1:] else head.noun
    return rest and syntax.with_head(node, rest)


def _after_of(node: Expression) -> Expression | None:
    if not (isinstance(node, Chain) and node.links and node.links[0].word.text == "of"):
        return None
    head = node.links[0].operand
    is_bare = not (node.links[1:] or node.where)
    return head if is_bare else Chain(head, node.links[1:], node.where, node.place)
