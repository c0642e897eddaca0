"""What a rule can come to on any table. Where it cannot tell, anything is possible.

Each `match` names every node, so that a new one is thought about and not just let through.
"""

from collections.abc import Hashable, Iterable, Iterator
from math import inf
from typing import Any, assert_never

from cardwright.compiler.boards import owning
from cardwright.compiler.typed import expressions as typed
from cardwright.compiler.typed.expressions import Expr
from cardwright.compiler.typed.game import GameRules
from cardwright.compiler.typed.sets import Alike, Joined, Recast, Sets, Slice, Split
from cardwright.compiler.typed.walking import canonical, substitute
from cardwright.compiler.typed.words import NOWHERE, BoardWord, Builtin, Counter, Field, Value, Zone

Bounds = tuple[float, float]
ANY, NATURAL, ZERO = (-inf, inf), (0, inf), (0, 0)
MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "=="}
OPPOSITE = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "==": "!="}


class Possibility:
    def __init__(self, game: GameRules) -> None:
        self.game, self.players = game, game.players
        zones = [zone for zone in game.having(Zone) if zone.active or zone.board]
        self.active_kinds = {kind for zone in zones for kind in zone.type.among}
        self.own_zones = [zone for zone in game.having(Zone) if zone.subject]

    def has_no_owner(self, cards: typed.Select) -> bool:
        """Only a card in a player's zone has an owner, or a piece that a board says is theirs."""
        if owning(cards, self.game):
            return False
        match cards.within:
            case typed.Contents(typed.Read(Zone(), None)):
                return True
        return not self.own_zones_for(cards)

    def own_zones_for(self, cards: Expr) -> list[Zone]:
        kinds = set(cards.type.among)
        return [zone for zone in self.own_zones if not kinds.isdisjoint(zone.type.among)]

    def is_zero(self, number: Expr) -> bool:
        return self.bounds(number) == ZERO

    def is_empty(self, things: Expr) -> bool:
        match things:
            case typed.Select():
                if things.within:
                    nowhere = self.is_empty(things.within)
                else:
                    kinds = things.type.among
                    nowhere = things.type.base == "card" and self.active_kinds.isdisjoint(kinds)
                nowhere = nowhere or bool(things.owner and self.has_no_owner(things))
                return nowhere or self.never(*things.implied, *things.filters)
            case typed.Span():
                return self.bounds(things.low)[0] > self.bounds(things.high)[1]
            case typed.Items():
                return not things.items
            case typed.Read(meaning=meaning):
                return meaning is not None and self.is_empty(meaning)
            case typed.Aggregate(source=source):
                return self.is_empty(source)
            case typed.Conditional(then, _, otherwise):
                return self.is_empty(then) and (otherwise is None or self.is_empty(otherwise))
            case typed.Variable() | typed.Contents():
                return False
            case typed.Literal() | typed.End() | typed.Best() | typed.Count() | typed.Per():
                return False
            case typed.Arithmetic() | typed.Compare() | typed.Member() | typed.Named():
                return False
            case typed.Logic() | typed.Not() | typed.Allowed():
                return False
            case Slice(source) | Sets(source=source) | Split(source=source):
                return self.is_empty(source)
            case Joined() | Recast() | Alike():
                return False
            case _:
                assert_never(things)

    def bounds(self, number: Expr) -> Bounds:
        match number:
            case typed.Literal(int(value)):
                return value, value
            case typed.Count(source):
                if isinstance(source, typed.Select) and _is_everyone(source):
                    return 0 if self.game.can_be_out() else self.players[0], self.players[-1]
                return ZERO if self.is_empty(source) else NATURAL
            case typed.Per(left, right) | typed.Arithmetic("*", left, right):
                return ZERO if self.is_zero(left) or self.is_zero(right) else ANY
            case typed.Arithmetic("+", left, right):
                one, other = self.bounds(left), self.bounds(right)
                return one[0] + other[0], one[1] + other[1]
            case typed.Conditional(then, condition, otherwise):
                one, other = self.bounds(then), self.bounds(otherwise) if otherwise else ZERO
                if self.never(condition):
                    return other
                return min(one[0], other[0]), max(one[1], other[1])
            case typed.Aggregate() | typed.Best() if self.is_empty(number.source):
                return ZERO
            case typed.Aggregate("different"):
                return NATURAL
            case typed.Aggregate("sum", body=body) if self.bounds(body)[0] >= 0:
                return NATURAL
            case typed.Read():
                return self._bounds_of_word(number)
            case typed.Literal() | typed.Variable() | typed.End():
                return ANY
            case typed.Arithmetic() | typed.Aggregate() | typed.Best():
                return ANY
            case typed.Items() | typed.Span() | typed.Contents() | typed.Select():
                return ANY
            case typed.Compare() | typed.Member() | typed.Named():
                return ANY
            case typed.Logic() | typed.Not() | typed.Allowed():
                return ANY
            case Slice() | Joined() | Recast() | Sets() | Alike() | Split():
                return ANY
            case _:
                assert_never(number)

    def never(self, *conditions: Expr) -> bool:
        """Whether the conditions cannot all hold at once."""
        ranges: dict[Hashable, Bounds] = {}
        words: dict[Hashable, set[Any]] = {}
        names: dict[Hashable, str] = {}
        truths: dict[Hashable, bool] = {}
        for claim, holds in _claims(conditions, True):
            if isinstance(claim, typed.Logic):  # one of its parts is enough
                if all(self.never(p if holds else typed.Not(p)) for p in claim.parts):
                    return True
            elif isinstance(claim, typed.Literal):
                if claim.value != holds:
                    return True
            elif isinstance(claim, typed.Named) and holds:  # a card has one kind, and one id
                if names.setdefault((canonical(claim.card), claim.by), claim.name) != claim.name:
                    return True
                if truths.setdefault(canonical(claim), holds) != holds:
                    return True
            elif comparison := _with_a_literal(claim, holds):
                subject, operator, value = comparison
                key = canonical(subject)
                if subject.type.base == "word":
                    none = [None] if _may_be_of_nothing(subject) else []
                    left = words.setdefault(key, {*subject.type.among, *none})
                    left -= {word for word in left if (word == value) != (operator == "==")}
                    if not left:
                        return True
                else:
                    low, high = _narrowed(ranges.get(key) or self.bounds(subject), operator, value)
                    ranges[key] = low, high
                    if low > high:
                        return True
            elif truths.setdefault(canonical(claim), holds) != holds:
                return True
        return False

    def _bounds_of_word(self, read: typed.Read) -> Bounds:
        word = read.word
        if read.meaning:
            return self.bounds(read.meaning)
        if isinstance(word, Builtin):
            return ANY if isinstance(word, BoardWord) and word.is_signed else NATURAL
        if _may_be_of_nothing(read):
            return ANY
        if isinstance(word, Field) and word.numbers:
            numbers = word.numbers if isinstance(word.numbers, range) else sorted(word.numbers)
            return numbers[0], numbers[-1]
        minimum = word.minimum if isinstance(word, Counter | Value) else None
        return ANY if minimum is None else (minimum, inf)


def _is_everyone(select: typed.Select) -> bool:
    narrowed = select.within or select.implied or select.filters or select.extreme
    built_in = select.noun is not None and select.noun.place == NOWHERE
    return select.type.base == "player" and built_in and not narrowed


def _may_be_of_nothing(read: Expr) -> bool:
    """The top card of an empty deck has none of the values that real cards have."""
    subject = read.subject if isinstance(read, typed.Read) else None
    return subject is not None and not isinstance(subject, typed.Variable)


def _claims(conditions: Iterable[Expr], holds: bool) -> Iterator[tuple[Expr, bool]]:
    """The smallest parts that must each hold, or each fail."""
    for condition in conditions:
        match condition:
            case typed.Not(operand):
                yield from _claims([operand], not holds)
            case typed.Logic(operator, parts) if (operator == "and") == holds:
                yield from _claims(parts, holds)
            case typed.Member(item, typed.Select() as things) if holds:
                yield condition, holds
                qualities = substitute((*things.implied, *things.filters), {things.var: item})
                yield from _claims(qualities, holds)
            case typed.Read() if condition.meaning:
                yield from _claims([condition.meaning], holds)
            case _:
                yield condition, holds


def _with_a_literal(claim: Expr, holds: bool) -> tuple[Expr, str, Any] | None:
    if not isinstance(claim, typed.Compare):
        return None
    operator: str = claim.operator
    left, right = claim.left, claim.right
    if isinstance(left, typed.Literal):
        operator, left, right = MIRRORED[operator], right, left
    comparable = left.type.base == "number" or (left.type.base == "word" and operator == "==")
    if not comparable or not isinstance(right, typed.Literal):
        return None
    return left, operator if holds else OPPOSITE[operator], right.value


def _narrowed(bounds: Bounds, operator: str, value: int) -> Bounds:
    low, high = bounds
    if operator == "!=":
        return (low + 1 if low == value else low), (high - 1 if high == value else high)
    if operator in (">", ">=", "=="):
        low = max(low, value + 1 if operator == ">" else value)
    if operator in ("<", "<=", "=="):
        high = min(high, value - 1 if operator == "<" else value)
    return low, high
