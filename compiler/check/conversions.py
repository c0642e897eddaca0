"""Where one type may stand for another, and the message where it may not."""

from cardwright.compiler import english
from cardwright.compiler.typed import expressions as typed
from cardwright.compiler.typed.expressions import Expr
from cardwright.compiler.typed.sets import Recast
from cardwright.compiler.typed.types import (
    TRUTH,
    CardType,
    NumberType,
    SetType,
    Type,
    fits,
    is_place,
    of_board,
    widened,
)
from cardwright.compiler.typed.walking import free_vars
from cardwright.compiler.typed.words import Family, Var
from cardwright.runtime.errors import CardwrightError, Place, listed, problem

NOUNS = {"truth": "yes or no", "nothing": "empty list"}


def describe(type: Type) -> str:
    if type.base == "word":
        words = listed([f"`{word}`" for word in type.among], "or")
        return f"several of {words}" if type.many else f"one of {words}"
    noun = NOUNS.get(type.base, type.base)
    if thing := of_board(type):
        noun = thing.called or noun
    if isinstance(type.one, SetType):
        noun = type.one.noun
    if type.base == "card" and 0 < len(type.among) <= 2:
        noun = " or ".join(type.among)
        if type.many:
            return f"several {' or '.join(map(english.plural, type.among))}"
    if type.many and type.base != "nothing":
        return f"several {english.plural(noun)}"
    return english.with_article(noun)


def mismatch(wanted: str, expr: Expr, place: Place, hint: str = "") -> CardwrightError:
    message = f"This should be {wanted}, but it is {describe(expr.type)}."
    return problem("wrong-type", message, place, hint or f"Write {wanted} here.")


def opened(expr: Expr) -> Expr:
    """A zone's cards, or a set's members. Anything else stays as it is."""
    if isinstance(expr.type, SetType):
        return Recast("members", expr, expr.type.member.several)
    if expr.type.base == "zone":
        return typed.Contents(expr, CardType(expr.type.among).several)
    return expr


def kept(expr: Expr) -> Expr:
    """What a name holds: a zone's cards as they are now, but a set as a set."""
    return expr if expr.type.base == "set" else opened(expr)


def flattened(expr: Expr) -> Expr:
    """As `opened`, and of several sets, all their members."""
    if expr.type.base != "set" or not expr.type.many:
        return opened(expr)
    each = Var("set", expr.type.one, "element", "set")
    members = opened(typed.ref(each))
    return typed.Aggregate("gather", each, expr, members, members.type)


def as_number(expr: Expr, place: Place, unit: str = "") -> Expr:
    """A collection stands for how many it has."""
    expr = opened(expr)
    if expr.type.many:
        return typed.Count(expr)
    if expr.type.base != "number":
        hint = "To get points from a condition, write `5 if …`." if expr.type == TRUTH else ""
        raise mismatch("a number", expr, place, hint)
    written = expr.amount if isinstance(expr, typed.Per) else expr
    if isinstance(written, typed.Literal) and unit and written.type.unit not in ("", unit):
        message = f"This counts `{written.type.unit}`, but `{unit}` belongs here."
        raise problem("wrong-unit", message, place, "Change the unit, or leave it out.")
    return expr


def as_truth(expr: Expr, place: Place) -> Expr:
    """A number or a collection stands for whether there is any."""
    expr = opened(expr)
    if expr.type.many and expr.type.base == "truth":
        raise mismatch("one condition", expr, place, "Write `any … where …`, or `no … where …`.")
    if expr.type.many:
        return typed.exists(expr)
    if expr.type.base == "number":
        return typed.Compare(">=", expr, typed.number(1))
    if expr.type.base in ("card", "player") or is_place(expr.type):
        return typed.Not(typed.Compare("==", expr, typed.Literal(None, expr.type)))
    if expr.type.base != "truth":
        raise mismatch("a condition", expr, place, "Compare it with something, using `is`.")
    return expr


def as_many(expr: Expr, place: Place) -> Expr:
    expr = opened(expr)
    if expr.type.many:
        return expr
    if expr.type.base in ("card", "player") or ((it := of_board(expr.type)) and not it.lazy):
        return typed.Items((expr,), expr.type.several)
    raise mismatch("several things", expr, place, "Name some cards, players or areas.")


def as_type(expr: Expr, wanted: Type, place: Place) -> Expr:
    if wanted.many:
        expr = as_many(expr if wanted.base == "set" else flattened(expr), place)
        if expr.type.base == "nothing":
            return typed.Items((), wanted)
    elif wanted.base == "number":
        return as_number(expr, place, wanted.unit)
    elif wanted.base == "truth":
        return as_truth(expr, place)
    elif wanted.base == "zone" and (several := _zones_for_several_words(expr, place)):
        raise several
    given = expr.type
    narrow = not wanted.among or wanted.base == "zone" or set(given.among) <= set(wanted.among)
    is_alike = fits(wanted, given) if of_board(wanted) else given.base == wanted.base
    if not is_alike or given.many != wanted.many or not narrow:
        one_of = given.many and not wanted.many and given.base == wanted.base
        hint = "Say which one, with `chosen`, `random` or `first`." if one_of else ""
        raise mismatch(describe(wanted), expr, place, hint)
    return expr


def _zones_for_several_words(expr: Expr, place: Place) -> CardwrightError | None:
    """`trays of (colour of it)`, where `it` is several cards."""
    match expr:
        case typed.Aggregate(source=words, body=typed.Contents(typed.Read(Family() as family))):
            per, hint = family.per.label, ""
            if name := next((var for var in free_vars(words) if var.type.many), None):
                hint = f"`{name.name}` is {describe(name.type)}; `it` is what was named last. "
            message = f"This should be one zone, but it names several {english.plural(per)}."
            return problem("wrong-type", message, place, f"{hint}Give just one {per}.")
    return None


def unify(left: Expr, right: Expr, place: Place) -> tuple[Expr, Expr, Type]:
    """Two expressions as one type, for the sides of a comparison or of an `else`."""
    if left.type.base != right.type.base:
        left, right = opened(left), opened(right)
    if left.type.is_single("number") or right.type.is_single("number"):
        left, right = as_number(left, place), as_number(right, place)
        return left, right, NumberType(left.type.unit or right.type.unit)
    if left.type.many != right.type.many:
        left, right = as_many(left, place), as_many(right, place)
    if "nothing" in (left.type.base, right.type.base):
        return left, right, right.type if left.type.base == "nothing" else left.type
    if left.type.base != right.type.base:
        raise mismatch(describe(left.type), right, place)
    return left, right, widened(left.type, right.type)
