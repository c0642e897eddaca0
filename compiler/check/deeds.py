"""Checks a line that does one thing: a verb, or a built-in deed."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from cardwright.compiler import english
from cardwright.compiler.boards import DEEDS
from cardwright.compiler.check import dice, on_boards, places
from cardwright.compiler.check.at_once import done_at_once, without_at_once
from cardwright.compiler.check.conversions import as_type, describe, flattened
from cardwright.compiler.check.expressions import check, check_as
from cardwright.compiler.check.narrowing import element_of
from cardwright.compiler.check.notes import AlreadyReported
from cardwright.compiler.check.rereading import with_own_for
from cardwright.compiler.check.scope import Scope
from cardwright.compiler.check.shapes import argument, misshapen, require_shape
from cardwright.compiler.check.statements import STATEMENTS, statement
from cardwright.compiler.check.templates import check_template
from cardwright.compiler.parse import syntax
from cardwright.compiler.parse.syntax import Statement
from cardwright.compiler.typed import effects as typed
from cardwright.compiler.typed import expressions
from cardwright.compiler.typed.effects import Effect
from cardwright.compiler.typed.expressions import Expr, Select, Variable, ref
from cardwright.compiler.typed.sets import Recast, Slice
from cardwright.compiler.typed.types import (
    ANY_CARD,
    PLAYER,
    TRUTH,
    CardType,
    Type,
    is_place,
)
from cardwright.compiler.typed.words import CardId, Var
from cardwright.runtime.errors import did_you_mean, listed, problem

NEVER = expressions.Literal(False, TRUTH)


def check_call(line: Statement, scope: Scope) -> Effect:
    procedures = scope.game.procedures
    if procedure := procedures.get(line.head):
        if plain := without_at_once(line, scope):
            return done_at_once(check_call(plain, scope))
        parameters = [(preposition, var.type) for preposition, var in procedure.parameters]
        actor, cause = scope.acting(line.place), scope.the_cause()
        if "as" in dict(parameters) and line.arguments and not line.argument("as"):
            line = _with_own_as(line)
        if "for" in dict(parameters) and not line.argument("for"):
            line = with_own_for(line)

        def call(arguments: tuple[Expr, ...]) -> Effect:
            for (_, part), given in zip(procedure.parameters, arguments, strict=True):
                if part.type.base == "zone":
                    _note_zone(part, given, line, scope)
            return typed.Call(procedure, actor, cause, arguments, line.place)

        return apply_to_each(line, parameters, scope, call)
    if line.head in scope.notes.broken:
        raise AlreadyReported
    verbs = [f"`{name}`" for name, verb in procedures.items() if verb.label and not verb.is_phase]
    otherwise = f"Its verbs are {listed(verbs)}." if verbs else "Define it as a `verb`."
    hint = did_you_mean(line.head, [*procedures, *STATEMENTS], otherwise)
    if line.equals:
        hint = f"To change a number, write `set {line.head} … to …`."
    if line.head in ("before", "while", "prevent", "instead", "score"):
        hint = "It belongs in the card itself, outside this block, or inside `until … ends { }`."
    raise problem("unknown-verb", f"This game has no verb `{line.head}`.", line.place, hint)


def _note_zone(part: Var, given: Expr, line: Statement, scope: Scope) -> None:
    """The verb may both read the zone's cards and add to them, so the kinds must be the same."""
    if set(given.type.among) != set(part.type.among):
        message = f"This zone holds other kinds of card than `{part.name}` does."
        hint = f"Declare that part as `{part.name}: zone of {' or '.join(given.type.among)}`."
        raise problem("wrong-type", message, line.place, hint)
    scope.game.zones_given.setdefault(part, []).append(given)


def _with_own_as(line: Statement) -> Statement:
    """In `declare this as factories where …`, a verb's `as` names nothing."""

    def cut(node: syntax.Expression) -> tuple[syntax.Expression, syntax.Expression | None]:
        match node:
            case syntax.Chain(head, links, syntax.Binary("as", noun, condition)):
                part = syntax.Chain(noun, (), condition, noun.place)
                return replace(node, where=None) if links else head, part
            case syntax.Binary(right=right):
                right, found = cut(right)
                return replace(node, right=right), found
        return node, None

    *others, last = line.arguments
    before, part = cut(last.value)
    parts = (replace(last, value=before), syntax.Argument("as", part)) if part else (last,)
    return replace(line, arguments=(*others, *parts))


def require_definite(select: Select, node: syntax.Expression) -> None:
    head = syntax.head_of(node)
    noun = select.noun if select.noun and not isinstance(select.noun, CardId) else None
    names = [english.singular(noun.name)] if noun else []
    singular = syntax.words_of(head)[-1:] == names != [english.plural(name) for name in names]
    if select.determiner == "a" or (singular and not select.determiner and not select.extreme):
        message = "This doesn't say which one."
        raise problem("unclear-target", message, node.place, "Write `chosen`, `random` or `each`.")


@statement("say", "warn", "refuse")
def _say(line: Statement, scope: Scope) -> Effect:
    require_shape(line, f'{line.head} "…"', "text")
    template = check_template(line.texts[0], scope)
    return typed.Say(line.head, template, scope.the_cause(), line.place)  # type: ignore[arg-type]


@statement(*(form.word for form in DEEDS.values() if form.word != "copy"))
def _primitive(line: Statement, scope: Scope) -> Effect:
    names = [name for name, form in DEEDS.items() if form.word == line.head]
    # No card hears of these deeds, so it is all the same whether they are done at once.
    line = _without_filler(without_at_once(line, scope) or line, DEEDS[names[0]].filler)
    if line.head == "roll":
        dice.refuse_a_count(line)
    written = [each.preposition for each in line.arguments]
    name = next((n for n in names if [p for p, _ in DEEDS[n].parameters] == written), names[0])
    if line.head == "binds":
        if scope.host is None:
            raise problem(
                "misplaced",
                "`binds` belongs in a card itself.",
                line.place,
                "Move it out of this block.",
            )
        name = "bind player" if scope.host == PLAYER else "bind card"
    actor, cause = scope.acting(line.place), scope.the_cause()
    scope.game.deeds.add(name)

    def make(arguments: tuple[Expr, ...]) -> Effect:
        if line.head in ("move", "deal"):
            require_room(arguments[-2], arguments[-1], line)
        for first in arguments[:1]:
            on_boards.require_piece(name, first, scope.game, line.place)
        if name == "roll":
            dice.require_dice(arguments[0], line, scope.game)
            if isinstance(arguments[0], Select):
                require_definite(arguments[0], argument(line))
        return typed.Primitive(name, actor, cause, arguments, line.place)

    if described := on_boards.described(name, line, scope):
        return make((described,))
    deed = apply_to_each(line, DEEDS[name].parameters, scope, make, to_place=True)
    if name == "stack" and isinstance(deed, typed.Each) and is_packet(deed.source):
        return replace(deed, backwards=True)
    return deed


def is_packet(cards: Expr) -> bool:
    """Whether they are picked up together, unlike a noun's cards, which go one by one."""
    return isinstance(cards, Slice | Recast) or (
        isinstance(cards, Variable) and cards.var.is_packet
    )


def _without_filler(line: Statement, filler: str) -> Statement:
    if not filler:
        return line
    if syntax.words_of(line.argument()) != [filler]:
        message = f"`{line.head}` is followed by `{filler}`."
        raise misshapen(message, line.place, f"{line.head} {filler}")
    return replace(line, arguments=line.arguments[1:])


def asked_of(line: Statement, scope: Scope) -> Expr | None:
    """`able to bid 5 for lot`, if the line's condition is that."""
    if syntax.words_of(line.argument()) != ["able"] or not (node := line.argument("to")):
        return None
    head = syntax.head_of(node)
    if isinstance(head, syntax.Phrase) and head.words and head.amount is None:
        rest = replace(head, words=head.words[1:])
        first = syntax.with_head(node, rest)
        given = (syntax.Argument("", first),) if rest.words or rest.noun else ()
        deed = Statement(head.words[0], (*given, *line.arguments[2:]))
        call = check_call(deed, replace(scope, picks=None))
        if isinstance(call, typed.Call) and not call.procedure.is_phase:
            return expressions.Allowed(call)
    message = "`able to` is followed by one verb, done to single things. Choose each first."
    raise misshapen(message, node.place, f"{line.head} able to pay (5)")


def require_room(cards: Expr, zone: Expr, line: Statement) -> None:
    """A zone holds only its kinds, so that every word said of its cards has a meaning."""
    if strangers := [kind for kind in cards.type.among if kind not in zone.type.among]:
        stranger = describe(CardType((strangers[0],)))
        message = f"This could put {stranger} in a zone that doesn't hold any."
        hint = "Narrow the cards by kind, or add the kind to the zone's `holds`."
        raise problem("wrong-type", message, line.place, hint)


@statement("resolve")
def _resolve(line: Statement, scope: Scope) -> Effect:
    form = "resolve play of card"
    require_shape(line, form, "_")
    node, abilities = argument(line), scope.game.abilities
    if not isinstance(node, syntax.Chain) or len(line.names) != 1 or not node.links:
        raise misshapen("`resolve` names an ability and a card.", node.place, form)
    name = line.names[0]
    if name.text not in abilities:
        hint = did_you_mean(name.text, abilities, "" if abilities else "Declare it with `ability`.")
        raise problem("unknown-name", f"This game has no ability `{name.text}`.", name.place, hint)
    card = check_as(
        replace(node, head=node.links[0].operand, links=node.links[1:]), scope, ANY_CARD
    )
    return typed.Resolve(abilities[name.text], card, scope.acting(line.place), line.place)


def apply_to_each(
    line: Statement,
    parameters: Sequence[tuple[str, Type]],
    scope: Scope,
    make: Callable[[tuple[Expr, ...]], Effect],
    to_place: bool = False,
) -> Effect:
    """Several things where one is wanted means once for each."""
    shown = [f"{preposition} <{describe(type)}>".strip() for preposition, type in parameters]
    require_shape(line, " ".join([line.head, *shown]), " ".join(p or "_" for p, _ in parameters))
    loops: list[tuple[Var, Expr]] = []
    arguments = []
    for preposition, wanted in parameters:
        node = argument(line, preposition)
        inside = replace(scope.after_picks(), picks=scope.picks)
        if wanted.base == "number" and ("from", PLAYER) in parameters:
            # `take 1 per 10 money from …` reads as if it were the victim's money.
            inside = replace(inside, rivals=(*inside.rivals, Var("victim", PLAYER, "parameter")))
        value = check(node, inside, wanted)
        if wanted.base == "card":
            value = places.cards_on(value, scope)
        elif wanted.base == "zone" and to_place and preposition in ("to", "onto"):
            value = places.as_zone(value, scope)
        many = value if wanted.base == "zone" else flattened(value)
        if (
            many.type.many
            and not wanted.many
            and (wanted.base in ("card", "player", "word") or is_place(wanted))
            and many.type.base == wanted.base
        ):
            if isinstance(many, Select):
                require_definite(many, node)
            loops.append((element_of(many), many))
            value = ref(loops[-1][0])
        arguments.append(as_type(value, wanted, node.place))
    effect = make(tuple(arguments))
    for var, source in reversed(loops):
        effect = typed.Each(var, source, (effect,), line.place, inline=True)
    return effect
