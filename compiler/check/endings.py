"""How a game ends: `end game`, and the result's tiebreaks and common loss."""

from collections.abc import Sequence
from dataclasses import replace

from cardwright.compiler.check.expressions import check_as
from cardwright.compiler.check.scope import Scope
from cardwright.compiler.check.shapes import argument, misshapen, require_shape, text_of
from cardwright.compiler.check.statements import statement
from cardwright.compiler.parse import syntax
from cardwright.compiler.parse.syntax import Statement
from cardwright.compiler.typed import effects as typed
from cardwright.compiler.typed.expressions import Items
from cardwright.compiler.typed.game import Tiebreak
from cardwright.compiler.typed.types import NUMBER, PLAYER, TRUTH

END = "end game, end game won by you, or end game lost"
TIEBREAK = 'tiebreak money "Money", or tiebreak fewest cards in hand'


@statement("end")
def _end(line: Statement, scope: Scope) -> typed.Effect:
    require_shape(line, END, "_", "by")
    words = syntax.words_of(line.argument())
    match words[1:] if words[:1] == ["the"] else words, line.argument("by"):
        case ["game"], None:
            return typed.Leave("game", line.place)
        case ["game", "lost"], None:
            return typed.Leave("game", line.place, Items((), PLAYER.several))
        case ["game", "won"], who if who:
            return typed.Leave("game", line.place, check_as(who, scope, PLAYER.several))
    raise misshapen("`end` is followed by `game`.", line.place, END)


def check_tiebreak(line: Statement, scope: Scope) -> list[Tiebreak]:
    require_shape(line, TIEBREAK, "_", "text")
    node = argument(line)
    if line.texts and isinstance(node, syntax.Items):
        raise misshapen("A name is for one tiebreak, so give each a line.", line.place, TIEBREAK)
    parts: Sequence[syntax.Expression] = [node]
    if isinstance(node, syntax.Items) and scope.corrects("tiebreaks in order"):
        parts = node.items
    return [_tiebreak(part, text_of(line), scope) for part in parts]


def check_common_loss(line: Statement, scope: Scope) -> None:
    form = "everyone loses if fuses is 0"
    require_shape(line, form, "_")
    match argument(line):
        case syntax.Conditional(then, condition, None) if syntax.words_of(then) == ["loses"]:
            scope.game.result.all_lose = check_as(condition, Scope(scope.context), TRUTH)
        case _:
            raise misshapen("This doesn't say when everyone loses.", line.place, form)


def _tiebreak(node: syntax.Expression, label: str, scope: Scope) -> Tiebreak:
    head = syntax.head_of(node)
    words = syntax.words_of(head)
    # `lowest bid of your cards` is a number of its own, but `lowest clay` can only be a direction.
    downward = (
        ("fewest", "least") if isinstance(node, syntax.Chain) else ("fewest", "least", "lowest")
    )
    directed = words[1:] and words[0] in (*downward, "most") and not scope.vocabulary.find(words[0])
    if directed and isinstance(head, syntax.Phrase):
        head = replace(head, words=head.words[1:])
        node = syntax.with_head(node, head)
    return Tiebreak(check_as(node, scope, NUMBER), label, bool(directed) and words[0] in downward)
