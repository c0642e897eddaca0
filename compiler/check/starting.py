"""Checks what a declaration says of a word's start: its type, its default, and who sees it."""

from cardwright.compiler.check.conversions import describe
from cardwright.compiler.check.expressions import check_as
from cardwright.compiler.check.scope import Scope
from cardwright.compiler.check.shapes import (
    argument,
    require_shape,
)
from cardwright.compiler.check.vocabulary import Vocabulary
from cardwright.compiler.parse import syntax
from cardwright.compiler.parse.syntax import Statement
from cardwright.compiler.typed.expressions import Expr, Items, Literal, Read
from cardwright.compiler.typed.walking import walk
from cardwright.compiler.typed.words import PLAYER, Type, Var, Word
from cardwright.runtime.errors import listed, problem


def require_base(type: Type, line: Statement, *bases: str) -> None:
    if type.base not in bases:
        hint = f"It can hold: {', '.join(bases)}."
        raise problem(
            "wrong-type", f"`{line.head}` cannot hold {describe(type)}.", line.place, hint
        )


def require_constant(word: Word, value: Expr, node: syntax.Expression) -> None:
    if not isinstance(value, Literal):
        hint = "Write it out. A number that varies is declared as a `value`."
        raise problem(
            "not-constant", f"`{word.name}` is printed, so it cannot vary.", node.place, hint
        )
    require_allowed(word, value, node)


def require_allowed(word: Word, value: Expr, node: syntax.Expression) -> None:
    numbers = word.numbers
    for each in value.items if isinstance(value, Items) else [value]:
        if numbers and isinstance(each, Literal) and each.value not in numbers:
            allowed = (
                f"{numbers[0]} to {numbers[-1]}"
                if isinstance(numbers, range)
                else listed(map(str, numbers), "or")
            )
            raise problem(
                "bad-value",
                f"`{word.name}` cannot be {each.value}.",
                node.place,
                f"It can be {allowed}.",
            )


def scope_of(word: Word, vocabulary: Vocabulary) -> Scope:
    """For a player's word, `you` is that player; for a term, whoever uses it."""
    word.you = word.you or Var("you", PLAYER, "you")
    if word.subject == PLAYER and word.role != "term":
        word.its = word.you
    elif word.subject:
        word.its = word.its or Var(word.subject.base, word.subject, "element", word.subject.base)
    knows_you = word.role == "term" or word.subject is not None
    scope = Scope(vocabulary, word.you, word.you) if knows_you else Scope(vocabulary)
    return scope.about(word.its) if word.its else scope


def check_sight(word: Word, line: Statement | None, vocabulary: Vocabulary) -> None:
    if line:
        require_shape(line, "seen by you", "by")
        node = argument(line, "by")
        seen_by = check_as(node, scope_of(word, vocabulary), PLAYER.several)
        word.seen_by = before_play(seen_by, node, vocabulary.game.having("option"))


def before_play(value: Expr, node: syntax.Expression, options: list[Word]) -> Expr:
    for part in walk(value):
        on_table = (
            part.type.base not in ("number", "truth", "word", "player", "nothing")
            if hasattr(part, "type")
            else False
        )
        if (
            on_table
            or isinstance(part, Read)
            and part.word.role in ("counter", "value", "option")
            and part.word not in options
        ):
            hint = "It may use numbers, the players and the options declared before it."
            raise problem(
                "misplaced", "This is needed before the table is set up.", node.place, hint
            )
    return value
