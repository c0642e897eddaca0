"""Checks what makes a card a die, and the lines that roll one."""

from collections import Counter

from cardwright.compiler.check.declared_types import allowed_numbers, whole_number
from cardwright.compiler.check.shapes import misshapen
from cardwright.compiler.parse import syntax
from cardwright.compiler.parse.syntax import Statement
from cardwright.compiler.typed.expressions import Expr, Select
from cardwright.compiler.typed.game import GameRules
from cardwright.compiler.typed.words import Printed, Zone
from cardwright.runtime import limits
from cardwright.runtime.errors import did_you_mean, problem

FORM = "faces pips, or faces pips = [1, 1, 2, 3]"


def sides_of(line: Statement, field: Printed) -> Counter[int | str]:
    """How many sides show each face."""
    allowed, node = field.numbers or field.type.among, line.equals
    if node is None:
        faces: range | tuple[int | str, ...] = allowed
    elif isinstance(node, syntax.Items):
        faces = tuple(face for item in node.items for face in _faces(item))
    else:
        faces = _faces(node)
    if not 2 <= len(faces) <= limits.CARDS:
        raise misshapen(f"A die has from 2 to {limits.CARDS:,} sides.", line.place, FORM)
    for face in faces:
        if face not in allowed:
            hint = did_you_mean(str(face), field.type.among, "Add it to the field's list.")
            raise problem("wrong-type", f"`{field.name}` cannot be {face}.", line.place, hint)
    return Counter(faces)


def _faces(node: syntax.Expression) -> range | tuple[int | str, ...]:
    if words := syntax.words_of(node):
        return (" ".join(words),)
    return allowed_numbers(node) or (whole_number(node),)


def refuse_a_count(line: Statement) -> None:
    node = line.argument()
    head = node and syntax.head_of(node)
    if isinstance(head, syntax.Phrase) and head.amount is not None and not head.bound:
        hint = f"Write `roll top {head.amount} of ZONE`. For a number alone, write `random 1..6`."
        raise problem("unclear-target", "This doesn't say which dice.", head.place, hint)


def require_dice(cards: Expr, line: Statement, game: GameRules) -> None:
    if not game.may_be_dice(cards.type):
        hint = "A die is a card with a line like `faces pips`. For a number, write `random 1..6`."
        raise problem("wrong-type", "There is no die here to roll.", line.place, hint)
    kinds = {kind for zone in game.having(Zone) if zone.active for kind in zone.type.among}
    if isinstance(cards, Select) and not cards.within and kinds.isdisjoint(cards.type.among):
        message = "This doesn't say where the dice lie, and no `active` zone holds any."
        raise problem("unclear-target", message, line.place, "Write `roll dice in ZONE`.")
