"""What a card's lines pass over: protected things, and abilities that are under way."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from cardwright.compiler.check.context import Context
from cardwright.compiler.check.events import check_event
from cardwright.compiler.check.scope import Scope
from cardwright.compiler.parse import syntax
from cardwright.compiler.parse.syntax import Statement
from cardwright.compiler.typed import effects as typed
from cardwright.compiler.typed.effects import Ability, Procedure
from cardwright.compiler.typed.expressions import Expr, Items, Not, Read, is_var, ref
from cardwright.compiler.typed.feasibility import may_affect
from cardwright.compiler.typed.game import GameRules
from cardwright.compiler.typed.node import Node
from cardwright.compiler.typed.types import ANY_CARD, PLAYER, TRUTH, Type
from cardwright.compiler.typed.walking import children, substitute, tops, walk
from cardwright.compiler.typed.words import Builtin, Var
from cardwright.runtime.errors import CardwrightError


def is_shield(line: Statement, scope: Scope) -> bool:
    """`prevent opponents affecting this`, or `prevent this being affected by opponents`."""
    verbs = scope.game.procedures.values()
    if any(verb.name == "affect" or verb.participle == "affected" for verb in verbs):
        return False
    node = line.argument()
    node = node.then if isinstance(node, syntax.Conditional) else node
    if isinstance(node, syntax.Binary):
        return syntax.words_of(node.right) == ["affected"]
    head = node and syntax.head_of(node)
    return isinstance(head, syntax.Phrase) and "affecting" in [word.text for word in head.words]


def check_shield(line: Statement, scope: Scope) -> typed.Reaction:
    """It prevents a verb that no rule can do, and with it each verb that has such a part."""
    game = scope.game
    try:
        event = check_event(line, scope, _affect(game.card_type(), game))[0]
    except CardwrightError as about_cards:
        try:
            event = check_event(line, scope, _affect(PLAYER, game))[0]
        except CardwrightError:
            raise about_cards from None
    doer, target = event.patterns
    if target and is_var(target, scope.this):  # unlike other rules about `this`, only in play
        event = replace(event, patterns=(doer, Items((target,), target.type.several)))
    game.affecting[event.vars[1].type.base] = event.procedure
    each_verb = (typed.Reaction("prevent", each, (), line.place) for each in _verbs(event, game))
    return typed.Reaction("prevent", event, (), line.place, implied=tuple(each_verb))


def _affect(type: Type, game: GameRules) -> Procedure:
    you, cause = Var("you", PLAYER, "you"), Var("this", ANY_CARD, "this")
    target = Var("target", type, "parameter", type.base)
    wordings = "affect {target}", "affected", "{target} is affected"
    return game.affecting.get(type.base) or Procedure(
        "affect", False, you, cause, [("", target)], *wordings
    )


def _verbs(event: typed.Event, game: GameRules) -> Iterator[typed.Event]:
    doer, target = event.vars
    for verb in game.procedures.values():
        parts = [var for _, var in verb.parameters]
        for part in parts:
            if part.type.is_single(target.type.base):
                others = [target if var is part else replace(var) for var in parts]
                patterns = [event.patterns[1] if var is part else None for var in parts]
                vars, wanted = (doer, *others), (event.patterns[0], *patterns)
                yield substitute(
                    typed.Event(verb, "done", vars, wanted, False, event.condition), {}
                )


def limit_reach(context: Context) -> None:
    """Call it once every card and verb is checked."""
    for card in context.game.cards:
        _limit(card.effects(), card.you, context)


def _limit(tree: object, owner: Var, context: Context) -> None:
    game = context.game
    for node in tops(tree):
        if isinstance(node, typed.Choose) and not node.several:
            chosen, conditions = ref(node.var), list[Expr]()
            if affect := game.affecting.get(node.var.type.base):
                doers = dict.fromkeys([node.actor, ref(owner)])
                conditions += [may_affect(affect, doer, chosen) for doer in doers]
            resolved = dict.fromkeys(_resolved(node.body, node.var))
            if resolved and context.readings.corrects("under way"):
                conditions += [Not(_under_way(ability, chosen)) for ability in resolved]
            if conditions:
                game.limits[node.var] = tuple(conditions)
        elif (var := _changed_without_a_verb(node)) and var.type.base in game.affecting:
            affect = game.affecting[var.type.base]
            game.limits[var] = (may_affect(affect, ref(owner), ref(var)),)
        if isinstance(node, typed.Effect | typed.LastingRule):
            inside = node.you if isinstance(node, typed.Until) else owner
            _limit(children(node, into_terms=False), inside, context)


def _changed_without_a_verb(node: Node) -> Var | None:
    """Each of the things in `move each …` or `lower rent of …`, of which no card hears."""
    match node:
        case typed.Modify(value=value, var=var) if node.subject:
            # A lasting `blank` takes the protection too, or each would rest on the other.
            return None if value is typed.BLANK else var
        case typed.Each(var, source, body) if source.type.many:
            changed = any(is_var(_changed_by(line), var) for line in body)
            return var if changed else None
    return None


def _changed_by(effect: typed.Effect) -> Expr | None:
    match effect:
        case typed.Change():
            return effect.subject
        case typed.Primitive("copy"):
            return effect.arguments[1]
        case typed.Primitive(arguments=(first, *_)):
            return first
        case typed.Until(rules=(typed.Modify(value=value, subject=subject),)):
            return subject if value is typed.BLANK else None
    return None


def _resolved(block: typed.Block, card: Var) -> Iterator[Ability]:
    """The card's abilities that a block resolves, itself or by its verbs."""
    for node in walk(block, into_terms=False) if card.type.base == "card" else ():
        if isinstance(node, typed.Resolve) and is_var(node.card, card):
            yield node.ability
        elif isinstance(node, typed.Call):
            for (_, part), given in zip(node.procedure.parameters, node.arguments, strict=True):
                if is_var(given, card):
                    yield from _resolved(node.procedure.body, part)


def _under_way(ability: Ability, card: Expr) -> Expr:
    word = Builtin("under_way", TRUTH, ANY_CARD, fact="under_way", ability=ability)
    return Read(word, card, TRUTH)
