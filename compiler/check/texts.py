"""Cards that make cards, or change what a card says: `create`, `copy` and `blank`."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from cardwright.compiler import english
from cardwright.compiler.check import deeds, effects, timing
from cardwright.compiler.check.conversions import as_type, mismatch, opened
from cardwright.compiler.check.expressions import check, check_as
from cardwright.compiler.check.narrowing import element_of
from cardwright.compiler.check.scope import Scope
from cardwright.compiler.check.shapes import argument, misshapen, require_shape, single_name
from cardwright.compiler.check.statements import statement
from cardwright.compiler.parse import syntax
from cardwright.compiler.parse.syntax import Name, Statement
from cardwright.compiler.typed import effects as typed
from cardwright.compiler.typed import expressions
from cardwright.compiler.typed.effects import BLANK, END_OF_GAME, Effect, LastingRule
from cardwright.compiler.typed.expressions import Expr, Read, Select, number, ref
from cardwright.compiler.typed.game import CardRules, GameRules
from cardwright.compiler.typed.primitives import ZONE
from cardwright.compiler.typed.types import ANY_CARD, NUMBER, ZoneType
from cardwright.compiler.typed.walking import find
from cardwright.compiler.typed.words import Value, Var, Zone, is_fact
from cardwright.runtime.errors import Diagnostic, did_you_mean, problem

USUAL_SUPPLY = 12  # of a token that gives no `copies`


def declare_token(card: CardRules, game: GameRules) -> None:
    card.is_token, card.copies = True, USUAL_SUPPLY
    if not any(zone.is_supply for zone in game.having(Zone)):
        holds = ZoneType(tuple(game.kinds))
        game.add(Zone("unused tokens", holds, label="the token supply", is_supply=True))


@statement("create")
def _create(line: Statement, scope: Scope) -> Effect:
    """So many times, it takes the first such token that is still in the supply."""
    form = "create 2 of pebble to empire"
    require_shape(line, form, "_ to", "as {}")
    amount, token = _how_many_of(line, form, scope)
    supply = next(zone for zone in scope.game.having(Zone) if zone.is_supply)
    type, place = token.this.type, line.place
    each = Var("token", type, "element", token.name)
    in_supply = expressions.Contents(Read(supply, None, supply.type), type.several)
    named = expressions.Named(ref(each), "id", token.id)
    left = Select(each, None, type.several, within=in_supply, filters=(named,))
    zone = check_as(argument(line, "to"), scope, ZONE)
    made, actor, cause = Var("token", type, noun="token"), scope.acting(place), scope.the_cause()
    deeds.require_room(ref(made), zone, line)
    name = single_name(line.argument("as"), line, form).text if line.argument("as") else ""
    inside = replace(scope.after_picks(), in_loop=False).knowing(made, name)
    body = (
        typed.Primitive("move", actor, cause, (ref(made), zone), place),
        typed.Say("say", (ref(made), " is created"), cause, place),
        *effects.check_block(line.block, inside),
    )
    one = typed.Each(made, expressions.End(left, False, type), body, place)
    return typed.Repeat((one,), place, times=amount, creates=token.name)


def _how_many_of(line: Statement, form: str, scope: Scope) -> tuple[Expr, CardRules]:
    node, amount = argument(line), None
    if isinstance(node, syntax.Chain) and not node.where and node.links[-1].word.text == "of":
        written = replace(node, links=node.links[:-1]) if node.links[1:] else node.head
        node, amount = node.links[-1].operand, check_as(written, scope, NUMBER)
    if not isinstance(node, syntax.Phrase) or not node.words or node.bound or node.noun:
        raise misshapen("`create` names a token.", node.place, form)
    if [word.text for word in node.words[:-1]] not in ([], ["a"], ["an"]):
        raise misshapen("`create` names a token.", node.place, form)
    count = 1 if node.amount is None else node.amount
    literal = expressions.Literal(count, NUMBER, written=node.amount is not None)
    return amount or literal, _token(node.words[-1], scope.game)


def _token(name: Name, game: GameRules) -> CardRules:
    cards = {card.id: card for card in game.cards}
    card = cards.get(name.text) or cards.get(english.singular(name.text))
    if card is None:
        tokens = [each.id for each in game.cards if each.is_token]
        hint = did_you_mean(name.text, tokens, "Write it as a card, with the line `token`.")
        raise problem("unknown-name", f"This game has no token `{name.text}`.", name.place, hint)
    if not card.is_token:
        hint = "Add the line `token` to that card, or `move` one that the box holds."
        raise problem("wrong-type", f"{card.name} is no token.", name.place, hint)
    return card


@statement("copy")
def _copy(line: Statement, scope: Scope) -> Effect:
    form = "copy chosen card, or copy this onto chosen card"
    require_shape(line, form, "_", "onto")
    if not line.argument("onto"):
        if scope.this is None:
            raise misshapen("This doesn't say which card becomes the copy.", line.place, form)
        this = syntax.Phrase((Name("this", line.place),), line.place)
        line = replace(line, arguments=(*line.arguments, syntax.Argument("onto", this)))
    actor, cause = scope.acting(line.place), scope.the_cause()
    return deeds.apply_to_each(
        line,
        [("", ANY_CARD), ("onto", ANY_CARD)],
        scope,
        lambda cards: typed.Primitive("copy", actor, cause, cards, line.place),
    )


def check_blank(line: Statement, scope: Scope) -> typed.Modify:
    require_shape(line, "blank host", "_")
    node = argument(line)
    cards = opened(check(node, scope, ANY_CARD))
    if cards.type.base != "card":
        raise mismatch("a card or cards", cards, node.place)
    if isinstance(cards, Select):
        deeds.require_definite(cards, node)
    var = Var("card", cards.type.one, "element", "card")
    return typed.Modify("set", BLANK, var, cards, number(1), line.place)


@statement("blank")
def _blank(line: Statement, scope: Scope) -> Effect:
    """For the rest of the game, or until the card leaves play."""
    rule = check_blank(line, scope)
    assert rule.subject is not None
    each = element_of(rule.subject) if rule.subject.type.many else rule.var
    target = Var(each.name, each.type, noun=each.noun)
    aimed = replace(rule, subject=as_type(ref(target), ANY_CARD, line.place))
    until = timing.lasting_until(END_OF_GAME, (aimed,), line, scope)
    return typed.Each(target, rule.subject, (until,), line.place, inline=True)


def circular_blanks(game: GameRules) -> Iterator[Diagnostic]:
    """Values rest on which cards are blank, so that cannot rest on values."""
    trees = [card.effects() for card in game.cards]
    for rule in find(typed.While, trees, into_terms=False):
        if any(each.value is BLANK for each in find(typed.Modify, rule.rules)):
            yield from _reading_values(rule.condition, rule)
    for change in find(typed.Modify, trees, into_terms=False):
        if change.value is BLANK:
            yield from _reading_values(change.subject, change)


def _reading_values(expr: Expr | None, rule: LastingRule) -> Iterator[Diagnostic]:
    for read in find(Read, expr):
        if isinstance(read.word, Value) or is_fact(read.word, "ready"):
            message = f"This blanks cards by `{read.word.name}`, which a blank card may change."
            hint = "Go by a field or a counter, or blank them once, as an effect."
            yield Diagnostic("value-cycle", message, rule.place, hint)
            return
