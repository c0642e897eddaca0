"""Lines that a player could read in two ways. Each warning says how to write either.

These need the words as they were written. What shows in the typed tree is in `warnings/`.
"""

from cardwright.compiler import english
from cardwright.compiler.check.scope import Scope
from cardwright.compiler.parse import syntax
from cardwright.compiler.parse.syntax import Name
from cardwright.compiler.typed import expressions as typed
from cardwright.compiler.typed.expressions import Expr, Select
from cardwright.compiler.typed.types import PLAYER, fits
from cardwright.compiler.typed.words import MemberWord, Noun, Var, Word, is_fact
from cardwright.runtime.errors import Diagnostic, Place

# A phrase that starts with one of these says for itself whose things it means.
SAYS_WHOSE = ("your", "their", "its", "any", "all", "the", "each", "every")
SUPERLATIVES = {"highest": True, "most": True, "lowest": False, "fewest": False, "least": False}
SETTLES_TIES = {"first", "last", "top", "bottom", "chosen", "random", "highest", "lowest"}
SETTLES_TIES |= {"each", "every", "all", "any"}


def doubt_subject(name: Name, word: Word, taken: Var, scope: Scope) -> None:
    """A bare word falls to this card or to whoever acts, though another is named that it suits."""
    if scope.this is None or scope.in_example or is_fact(word, "host"):
        return
    suits = [each for each in scope.vocabulary.find(name.text) if not isinstance(each, MemberWord)]
    if counted := next((each for each in suits if isinstance(each, Noun)), None):
        owner = "of this" if taken is scope.this else "of you"
        message = f"`{name.text}` is a number here, not the {counted.plural} on the table."
        _doubt(
            name.place, message, f"Write `{name.text} {owner}`, or `{counted.name} in …`.", scope
        )
    for rival in reversed((*scope.recent, *scope.rivals)):
        if rival is scope.you and taken is not scope.this:
            continue
        if rival is taken:
            return
        is_named = rival not in scope.unnamed and not rival.type.many
        if not is_named or not any(fits(w.subject, rival.type) for w in suits):
            continue
        own = "this" if taken is scope.this else "you" if taken is scope.you else "them"
        whose = {"this": "this card's", "you": "yours", "them": "the acting player's"}[own]
        hint = f"Write `{name.text} of {own}`, or {_naming(name.text, rival, scope)}."
        _doubt(name.place, f"`{name.text}` alone is {whose} here.", hint, scope)
        return


def _naming(word: str, rival: Var, scope: Scope) -> str:
    if rival is scope.you:
        return f"`your {word}`"
    if rival in scope.rivals and rival.role == "parameter":
        return f"`{word} of them`, inside `for each …` or after `choose …`"
    if rival in scope.rivals:
        return f"for each {rival.noun}'s own, narrow them with `where`"
    named = next((name for name, var in scope.names.items() if var is rival), "")
    pronoun = "them" if rival.type.base == "player" else "it"
    return f"`{word} of {named if named and rival.role == 'local' else pronoun}`"


def doubt_second_half(node: syntax.Binary, right: Expr, scope: Scope) -> None:
    """In `you have yacht or marina`, English carries `you have` over, and the language doesn't."""
    first, second = node.left, node.right
    while isinstance(first, syntax.Binary) and first.operator == node.operator:
        first = first.right
    head = syntax.head_of(second)
    if not isinstance(head, syntax.Phrase) or (head.words and head.words[0].text in SAYS_WHOSE):
        return
    start = _carried(first, node.operator)
    if not start:
        return
    written = _as_written(second.place)
    if start == "no":
        hint = f"For neither, write `no … and no {written}`. Otherwise, put `no …` in brackets."
        _doubt(second.place, f"`no` doesn't reach past this `{node.operator}`.", hint, scope)
    elif isinstance(right, typed.Literal) and right.type.base == "number" and start == "is":
        message = f"`{written}` stands alone here, so it compares with nothing."
        _doubt(second.place, message, f"Write `… is in […, {written}]`.", scope)
    elif _anyones(right) or (start == "with" and len(syntax.words_of(second)) == 1):
        message = f"`{start}` doesn't reach past this `{node.operator}`, to `{written}`."
        again = "join both after `where`" if start == "with" else f"write `{start}` again"
        hint = f"If it should, {again}. If not, put `{written}` in brackets."
        _doubt(second.place, message, hint, scope)


def _carried(first: syntax.Expression, operator: str) -> str:
    """The word of a first half that a reader carries over to the second."""
    match first:
        case syntax.Unary("not", syntax.Binary("is")) if first.place == first.operand.place:
            return "is"
        case syntax.Binary("is" | "has"):
            return "have" if syntax.words_of(first.left) in (["you"], ["they"]) else first.operator
        case syntax.Chain(links=(*_, last), where=None) if last.word.text == "with":
            return "with" if operator != "+" else ""
    start, *others = syntax.words_of(first) or [""]
    carried = ("your", "their", "no") if operator == "or" else ("your", "their")
    return start if others and start in carried else ""


def _anyones(expr: Expr) -> bool:
    """Whether it counts things with no word of whose they are or where."""
    match expr:
        case typed.Not(inner) | typed.Count(inner) | typed.Compare(_, typed.Count(inner)):
            return _anyones(inner)
    return isinstance(expr, Select) and not (expr.owner or expr.within)


def doubt_sum(node: syntax.Binary, right: Expr, scope: Scope) -> None:
    """`2 per sheep + cows`, and `your factories + statuses`."""
    doubt_second_half(node, right, scope)
    match node.left:
        case syntax.Binary("per", amount, counted) if syntax.words_of(node.right):
            rate, one, other = (_as_written(n.place) for n in (amount, counted, node.right))
            if not (isinstance(right, typed.Read) and right.word.role in ("option", "field")):
                message = f"`{rate} per` doesn't reach past this `+`, to `{other}`."
                hint = f"Write `{rate} per ({one} + {other})`, or `({rate} per {one}) + {other}`."
                _doubt(node.right.place, message, hint, scope)


def doubt_condition(node: syntax.Expression, word: str, scope: Scope) -> None:
    """`2 per village where trees + 3 per lake`: a condition takes in all that follows it."""
    while isinstance(node, syntax.Binary | syntax.Unary):
        match node:
            case syntax.Binary("+" | "-", _, syntax.Binary("per") as rate):
                message = f"`{_as_written(rate.place)}` is a part of the condition here."
                hint = f"To add it to the whole, end a bracket before it: `(… {word} …) + …`. "
                _doubt(rate.place, message, hint + "To keep it, put it in brackets.", scope)
                return
        node = node.right if isinstance(node, syntax.Binary) else node.operand


def doubt_last_part(node: syntax.Conditional, scope: Scope) -> None:
    """`2 per lake + 5 if …`: the `if` is for the whole sum."""
    match node:
        case syntax.Conditional(syntax.Binary("+" | "-" as sign, left, right), _, None):
            one, other = _as_written(left.place), _as_written(right.place)
            message = f"This `if` is for the whole sum, not for `{other}` alone."
            hint = f"Write `{one} {sign} ({other} if …)`, or `({one} {sign} {other}) if …`."
            _doubt(node.condition.place, message, hint, scope)


def doubt_all(node: syntax.Expression, found: Expr, scope: Scope) -> None:
    """`5 if every village with trees` holds as soon as there is one."""
    if isinstance(found, Select) and found.determiner in ("each", "all") and found.filters:
        message = "This asks whether there is any, not whether it holds for all."
        _doubt(node.place, message, "Write `any …`, or for all of them, `no … where not …`.", scope)


def doubt_holder(link: syntax.Link, cards: Select, scope: Scope) -> None:
    """`cards of an opponent with most points`: the cards' points, or the opponent's?"""
    if not isinstance(link.operand, syntax.Phrase) or not link.operand.words:
        return
    word = link.operand.words[-1].text
    suits_players = any(fits(each.subject, PLAYER) for each in scope.vocabulary.find(word))
    if isinstance(cards.owner, Select) and suits_players:
        said = f"{link.word.text} {_as_written(link.operand.place)}"
        message = f"`{said}` narrows the cards here, not their owners."
        hint = f"Write `(… of …) {said}`, or `… of (… {said})`."
        _doubt(link.word.place, message, hint, scope)


def doubt_where(name: Name, link: syntax.Link, found: Expr, subject: Expr, scope: Scope) -> None:
    """`neighbours of lakes where completed`: which of the two are completed?"""
    if found.type.many and found.type.base in (subject.type.base, "set"):
        start, last = f"{name.text} {link.word.text}", _as_written(link.operand.place)
        message = f"The `where` narrows `{last}` here, not the `{name.text}`."
        hint = f"Write `({start} {last}) where …`, or `{start} ({last} where …)`."
        _doubt(name.place, message, hint, scope)


def doubt_ties(counted: syntax.Expression, scope: Scope, is_holder: bool = False) -> None:
    """`2 per fish in lake with most tiles` names one lake, and counts in all that tie."""
    if isinstance(counted, syntax.Group):
        return doubt_ties(counted.inner, scope, is_holder)
    if not isinstance(counted, syntax.Chain):
        return None
    before = counted.head
    for link in counted.links:
        words, how = syntax.words_of(before), syntax.words_of(link.operand)
        if not SETTLES_TIES.isdisjoint(words):
            break
        is_extreme = link.word.text == "with" and not SUPERLATIVES.keys().isdisjoint(how[:2])
        if is_holder and is_extreme and words and _is_singular(words[-1], scope):
            message = f"Where there is a tie, this counts in every such {words[-1]}, not in one."
            hint = (
                f"For one, write `best of ({words[-1]} with {' '.join(how)}) {{ … }}`. "
                f"For all, write `{english.plural(words[-1])}`."
            )
            _doubt(before.place, message, hint, scope)
        if link.word.text not in ("with", "without"):
            before, is_holder = link.operand, True
            doubt_ties(before, scope, True)
    return None


def _is_singular(word: str, scope: Scope) -> bool:
    return any(english.singular(each.name) == word for each in scope.vocabulary.find(word))


def doubt_one_unit(node: syntax.Expression, part: Var, scope: Scope) -> None:
    """`when you add a marker …` answers once for three."""
    if syntax.words_of(node)[:1] == ["a"]:
        message = "This answers once for each deed, however many it brings."
        hint = f"Leave out `a`, and write the plural. To count them, use `{part.name}`."
        _doubt(node.place, message, hint, scope)


def doubt_pointer(pointer: Name, scope: Scope) -> None:
    """`that red card` is every red card."""
    message = f"With a word between, `{pointer.text}` points at nothing: this is all such things."
    hint = f"For the one, leave only the noun after `{pointer.text}`. For all, write `each`."
    _doubt(pointer.place, message, hint, scope)


def _as_written(place: Place) -> str:
    text = place.text[place.column - 1 : place.column - 1 + place.length]
    return text if text.count("(") == text.count(")") else "…"  # a place leaves out outer brackets


def _doubt(place: Place, message: str, hint: str, scope: Scope) -> None:
    scope.notes.doubts.append(Diagnostic("two-readings", message, place, hint, "warning"))
