"""Reads an event as a sentence: `an opponent wins a factory`, `this is destroyed`."""

from __future__ import annotations

from dataclasses import replace

from cardwright.compiler import english
from cardwright.compiler.check import doubts
from cardwright.compiler.check.conversions import describe, mismatch, opened
from cardwright.compiler.check.expressions import check, check_as
from cardwright.compiler.check.scope import Scope
from cardwright.compiler.parse import syntax
from cardwright.compiler.parse.syntax import Name, Statement
from cardwright.compiler.typed.consequences import goes_to_doer
from cardwright.compiler.typed.effects import Event, Procedure
from cardwright.compiler.typed.expressions import Expr, Select, is_var, ref
from cardwright.compiler.typed.types import PLAYER, TRUTH, with_among
from cardwright.compiler.typed.walking import mentions
from cardwright.compiler.typed.words import Noun, Var
from cardwright.runtime.errors import CardwrightError, Place, did_you_mean, problem

Written = dict[str, syntax.Expression]  # by preposition; the one who acts is under DOER
DOER = "doer"


def check_event(
    line: Statement, scope: Scope, verb: Procedure | None = None
) -> tuple[Event, Scope]:
    """The event, and the scope in which its card, players and amounts have names.

    It is of any of the game's verbs and phases, unless a `verb` is given.
    """
    written: Written = {each.preposition: each.value for each in line.arguments}
    condition = None
    last = line.arguments[-1].preposition
    if isinstance(guarded := written[last], syntax.Conditional) and guarded.otherwise is None:
        written[last], condition = guarded.then, guarded.condition
    own = [each for each in scope.game.procedures.values() if not each.is_phase]
    verbs = [verb] if verb else [*own, *scope.game.events]
    event = _sentence(written.pop(""), written, verbs, scope)
    if written:
        stray = next(iter(written.items()))
        message = f"`{event.procedure.name}` has no part after `{stray[0]}`."
        hint = "Say whose card it is with `of`, as in `a card of yours`, or ask with `if`."
        raise problem("wrong-form", message, stray[1].place, hint)
    inside = _knowing(event, scope)
    if _gets_this_card(event, scope) and scope.corrects("winner as you"):
        doer = event.vars[0]
        event = replace(event, patterns=(ref(doer), *event.patterns[1:]))
        inside = replace(inside, you=doer, actor=doer, rivals=(doer,))
    elif event.about_itself and scope.you and mentions(event.patterns[0], scope.you):
        event = replace(event, you_stay=scope.corrects("you stay you"))
    if condition:
        event = replace(event, condition=check_as(condition, inside, TRUTH))
    return event, inside


def _knowing(event: Event, scope: Scope) -> Scope:
    """The parts get their names. Those that could be anything are what `it` and `they` mean."""
    parts = dict(zip(event.vars, event.patterns, strict=True))
    doer = event.vars[0]
    open_parts = [var for var, pattern in parts.items() if pattern is None or pattern.type.many]
    # A pronoun means the latest, so what the sentence names comes last, and before it the doer.
    ranked = sorted(
        open_parts,
        key=lambda var: (
            bool(parts[var]) or var.type.base == "number",
            var is doer and not parts[var],
        ),
    )
    latest = [{var.type.base: var for var in order} for order in (ranked, open_parts)]
    if latest[0] != latest[1] and scope.corrects("named parts first"):
        open_parts = ranked
    cards = [var for var in event.vars if var.type.is_single("card")]
    return replace(
        scope,
        names={**scope.names, **{var.name: var for var in event.vars[1:]}},
        recent=(*scope.recent, *open_parts),
        unnamed=(*scope.unnamed, *(var for var in parts if parts[var] is None)),
        topic=cards[0] if cards else scope.topic,
    )


def _gets_this_card(event: Event, scope: Scope) -> bool:
    """`when you win this`: until the deed is done, the card is not yet yours."""
    parts = zip(event.procedure.parameters, event.patterns[1:], strict=True)
    return is_var(event.patterns[0], scope.you) and any(
        is_var(pattern, scope.this) and goes_to_doer(event.procedure, parameter)
        for (_, parameter), pattern in parts
    )


def phase_named(name: Name, scope: Scope) -> Procedure:
    phases = {n: p for n, p in scope.game.procedures.items() if p.is_phase}
    if name.text not in phases:
        hint = did_you_mean(name.text, phases, "Name a `phase` of the game.")
        raise problem("unknown-name", f"This game has no phase `{name.text}`.", name.place, hint)
    return phases[name.text]


def _sentence(
    node: syntax.Expression, written: Written, verbs: list[Procedure], scope: Scope
) -> Event:
    if isinstance(node, syntax.Binary) and node.operator in ("is", "being"):
        participle = "_".join(syntax.words_of(node.right))
        verb = next((verb for verb in verbs if participle and verb.participle == participle), None)
        if verb is None:
            raise _unknown(
                participle, node.right.place, [verb.participle for verb in verbs if verb.participle]
            )
        objects = [p for p, var in verb.parameters if var.type.base != "number"]
        written[objects[0]] = node.left
        if "by" in written and "by" not in [p for p, _ in verb.parameters]:
            written[DOER] = written.pop("by")
        return _event(verb, written, scope, passive=True)
    head = syntax.head_of(node)
    words = head.words if isinstance(head, syntax.Phrase) else ()
    if words[1:] and words[-1].text in ("begins", "ends") and head is node:
        return _phase_event(words, scope)
    for at, word in enumerate(words[1:], 1):
        for verb in verbs:
            forms = (
                verb.name,
                english.third_person(verb.name),
                *english.suffixed(verb.name, "ing"),
            )
            if word.text in forms:
                written[DOER] = syntax.Phrase(
                    words[:at], syntax.spanning(words[0].place, words[at - 1].place)
                )
                if isinstance(head, syntax.Phrase) and (words[at + 1 :] or head.noun):
                    thing = replace(head, words=words[at + 1 :])
                    written[""] = syntax.with_head(node, thing)
                elif head is not node:
                    break
                return _event(verb, written, scope, passive=False)
    at = 2 if words and words[0].text in ("a", "an", "any") else 1  # the verb follows its subject
    guess = words[min(at, len(words) - 1)].text if words else ""
    raise _unknown(guess, node.place, [verb.name for verb in verbs])


def _phase_event(words: tuple[Name, ...], scope: Scope) -> Event:
    *whose, name, moment = words
    actor = None
    if [word.text for word in whose] == ["your"]:
        actor = check(syntax.Phrase((whose[0],), whose[0].place), scope)
    elif [word.text for word in whose] not in ([], ["the"], ["this"], ["a"], ["each"]):
        raise _unknown("", words[0].place, [])
    player = Var("player", PLAYER, "parameter", "player")
    when = "begins" if moment.text == "begins" else "ends"
    return Event(phase_named(name, scope), when, (player,), (actor,), passive=False)  # type: ignore[arg-type]


def _event(verb: Procedure, written: Written, scope: Scope, passive: bool) -> Event:
    if verb in scope.game.events and "" in written:  # an area is completed, and so is a path
        base = opened(check(written[""], scope)).type.base
        namesakes = [each for each in scope.game.events if each.name == verb.name]
        verb = next((each for each in namesakes if each.parameters[0][1].type.base == base), verb)
    variables, patterns = [], []
    for preposition, parameter in [(DOER, Var("player", PLAYER)), *verb.parameters]:
        var = Var(parameter.name, parameter.type, "parameter", parameter.type.base)
        node = written.pop(preposition, None)
        patterns.append(_pattern(node, var, scope) if node else None)
        variables.append(var)
    return Event(verb, "done", tuple(variables), tuple(patterns), passive)


def _pattern(node: syntax.Expression, var: Var, scope: Scope) -> Expr | None:
    if var.type.base == "number":
        unit = scope.game.unit(var.type.unit)
        words = [word for word in syntax.words_of(node) if word not in ("a", "any")]
        if len(words) != 1 or words[0] not in (unit.name, f"{unit.name}s", unit.stuff):
            hint = f"To ask about the amount, add `if {var.name} >= …`."
            raise problem("wrong-form", "An event names no amount.", node.place, hint)
        doubts.doubt_one_unit(node, var, scope)
        return None
    pattern = check(node, scope, var.type)
    pattern = pattern if var.type.base == "zone" else opened(pattern)
    if pattern.type.base != var.type.base:
        raise mismatch(describe(var.type), pattern, node.place)
    if var.type.many:
        if isinstance(pattern, Select) and not _is_narrowed(pattern, var):
            return None
        hint = f"Ask about them with `if`, as in `if {var.name} >= 3`."
        raise problem("wrong-form", "An event doesn't describe several things.", node.place, hint)
    if var.type.base == "card":
        among = tuple(kind for kind in var.type.among if kind in pattern.type.among)
        if not among:
            raise mismatch(describe(var.type), pattern, node.place)
        var.type = with_among(var.type, among)
    if isinstance(pattern, Select):
        var.noun = pattern.var.noun
    return pattern


def _is_narrowed(things: Select, part: Var) -> bool:
    fewer_kinds = not set(part.type.among) <= set(things.type.among)
    own_noun = things.implied and not isinstance(things.noun, Noun)
    return bool(fewer_kinds or own_noun or things.within or things.owner or things.filters)


def _unknown(word: str, place: Place, known: list[str]) -> CardwrightError:
    example = "Write it like `you win a card`, `this is destroyed` or `round ends`."
    return problem(
        "unknown-event", "This is no event of the game.", place, did_you_mean(word, known, example)
    )
