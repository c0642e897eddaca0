"""The syntax tree: what was written, before any word has a meaning."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from cardwright.compiler.frozen import frozen
from cardwright.runtime.errors import Place


@frozen
class Name:
    text: str
    place: Place


@frozen
class Text:
    text: str
    place: Place


@frozen
class Phrase:
    """Words side by side, perhaps after a number: `3 or more completed fields`."""

    words: tuple[Name, ...]
    place: Place
    amount: int | None = None
    bound: str = ""  # ">=" after "or more", "<=" after "or fewer"
    noun: Expression | None = None  # in brackets after the words: `chosen (factory or status)`


@frozen
class Link:
    word: Name
    operand: Expression


@frozen
class Chain:
    """A phrase and what narrows it: `fish in lakes with trees where …`."""

    head: Expression
    links: tuple[Link, ...]
    where: Expression | None  # after `as c where`, a `Binary` "as" of the name and the condition
    place: Place


@frozen
class Group:
    inner: Expression
    place: Place


@frozen
class Items:
    items: tuple[Expression, ...]
    place: Place


@frozen
class Best:
    source: Expression
    clauses: tuple[Expression, ...]
    place: Place


@frozen
class BestBy:
    """`best 5 of pool by strength`. Without a size, it is `best split of`."""

    size: int | None
    source: Expression
    by: Expression
    place: Place


@frozen
class Unary:
    operator: str
    operand: Expression
    place: Place


@frozen
class Binary:
    operator: str
    left: Expression
    right: Expression
    place: Place
    each: Name | None = None  # where `per` was written `for each`


@frozen
class Conditional:
    then: Expression
    condition: Expression
    otherwise: Expression | None
    place: Place


Expression = Phrase | Chain | Group | Items | Best | BestBy | Unary | Binary | Conditional


@frozen
class Argument:
    """`to receiver: player`. The first argument of a line has no preposition."""

    preposition: str
    value: Expression
    type: Expression | None = None


@frozen
class Branch:
    word: Name  # else, or
    block: tuple[Statement, ...]
    label: Text | None = None


@frozen
class Statement:
    word: Name
    arguments: tuple[Argument, ...] = ()
    equals: Expression | None = None
    texts: tuple[Text, ...] = ()
    guard: Expression | None = None
    block: tuple[Statement, ...] | None = None
    branches: tuple[Branch, ...] = ()
    last_line: int = 0

    @property
    def head(self) -> str:
        return self.word.text

    @property
    def place(self) -> Place:
        return self.word.place

    def argument(self, preposition: str = "") -> Expression | None:
        return next((a.value for a in self.arguments if a.preposition == preposition), None)

    @property
    def names(self) -> tuple[Name, ...]:
        """The words right after the first: in a declaration, what it declares."""
        first = self.argument()
        phrase = first.head if isinstance(first, Chain) else first
        return phrase.words if isinstance(phrase, Phrase) and phrase.amount is None else ()


def words_of(expression: Expression | None) -> list[str]:
    """The words of a bare phrase, and none for anything else."""
    if isinstance(expression, Phrase) and expression.amount is None and not expression.noun:
        return [word.text for word in expression.words]
    return []


def head_of(expression: Expression) -> Expression:
    """What stands before any `of`, `with` or `where`."""
    return expression.head if isinstance(expression, Chain) else expression


def with_head(expression: Expression, head: Expression) -> Expression:
    return replace(expression, head=head) if isinstance(expression, Chain) else head


def chain_of(links: Sequence[Link]) -> Expression:
    """What the links say after the first one's word."""
    head = links[0].operand
    return Chain(head, tuple(links[1:]), None, head.place) if links[1:] else head


def phrase_of(words: Sequence[Name]) -> Phrase:
    return Phrase(tuple(words), spanning(words[0].place, words[-1].place))


def named_in(expression: Expression | None) -> Expression | None:
    """The `c` of `cards as c where …`."""
    match expression:
        case Chain(where=Binary("as", name)):
            return name
    return None


def spanning(first: Place, last: Place) -> Place:
    end = last.column + last.length if last.line == first.line else len(first.text) + 1
    return Place(first.file, first.line, first.column, end - first.column, first.text)
