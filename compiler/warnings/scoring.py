"""A clause that can never score, and a slash that was meant as `per`."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from cardwright.compiler.typed import expressions as typed
from cardwright.compiler.typed.expressions import Expr
from cardwright.compiler.typed.game import GameRules
from cardwright.compiler.warnings.lines import written_cards
from cardwright.compiler.warnings.possibility import Possibility
from cardwright.runtime.errors import Diagnostic, Place

SLASH = re.compile(r"(?<![\w)])(\d+) ?/ ?([^\W\d]\w*)")


def idle_scores(game: GameRules) -> Iterator[Diagnostic]:
    possibility = Possibility(game)
    for lines in (*(card.scores for card in written_cards(game)), game.result.scores):
        for line in lines:
            # A plain `score 0` says just what it means.
            clauses = [c for c in _clauses(line.points) if not isinstance(c, typed.Literal)]
            idle = [clause for clause in clauses if possibility.is_zero(clause)]
            if idle:
                whole = "This" if len(idle) == len(_clauses(line.points)) else "A part of this"
                message = f"{whole} `{line.role}` can never give a point."
                hint = _cause(idle[0], possibility)
                yield Diagnostic("never-scores", message, line.place, hint, "warning")
            if any(map(_divides_a_number, clauses)):
                yield from _slash(line.place)


def _clauses(points: Expr) -> list[Expr]:
    match points:
        case typed.Arithmetic("+" | "-", left, right):
            return [*_clauses(left), *_clauses(right)]
        case typed.Best():
            return [typed.Count(points.source), *map(partial(_of_the_best, points), points.clauses)]
    return [points]


def _of_the_best(best: typed.Best, clause: Expr) -> Expr:
    """With what is known of each thing, which tells that a lake is never a village."""
    if not isinstance(clause, typed.Conditional) or not isinstance(best.source, typed.Select):
        return clause
    is_one = typed.Member(typed.ref(best.var), best.source)
    return replace(clause, condition=typed.Logic("and", (is_one, clause.condition)))


def _cause(clause: Expr, possibility: Possibility) -> str:
    match clause:
        case typed.Per(typed.Literal(0)) | typed.Conditional(typed.Literal(0)):
            return "Its amount is 0. Give it another."
        case typed.Per(measure=typed.Count(typed.Select(owner=owner) as cards)) if (
            owner and possibility.has_no_owner(cards)
        ):
            return "Those belong to nobody, whoever put them there. Leave out whose they are."
        case typed.Conditional():
            return "Its condition never holds. Check the numbers, and each `and` and `not`."
    return "Nothing can be all that it asks for. Leave out a condition, or say where to look."


def _divides_a_number(clause: Expr) -> bool:
    match clause:
        case typed.Arithmetic("/", typed.Literal(), typed.Count() | typed.Aggregate("sum")):
            return True
    return False


def _slash(place: Place) -> Iterator[Diagnostic]:
    if found := SLASH.search(place.text):
        yield Diagnostic(
            "slash-divides",
            f"This divides {found[1]} by a count, so more of them give fewer points.",
            place._replace(column=found.start() + 1, length=len(found[0])),
            f"Write `{found[1]} per {found[2]}`. To divide, write `({found[1]}) / …`.",
            "warning",
        )
