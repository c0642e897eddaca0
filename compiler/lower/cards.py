"""A card to its functions and its `CardSpec`."""

from functools import partial
from typing import Any

from cardwright.compiler.ir import operations as ops
from cardwright.compiler.ir.expressions import Symbol
from cardwright.compiler.lower.builder import Builder
from cardwright.compiler.lower.census import flattened
from cardwright.compiler.lower.effects import lower_block
from cardwright.compiler.lower.expressions import formula
from cardwright.compiler.lower.lasting import lower_rule
from cardwright.compiler.lower.messages import holds, unit
from cardwright.compiler.lower.module import Module
from cardwright.compiler.lower.scores import lower_items, lower_total
from cardwright.compiler.typed.expressions import Literal, Read
from cardwright.compiler.typed.feasibility import feasible
from cardwright.compiler.typed.game import CardRules, GameRules, Kind
from cardwright.compiler.typed.walking import find
from cardwright.compiler.typed.words import is_fact
from cardwright.runtime.definition import VARIES, CardSpec, FieldSpec, Function, KindSpec
from cardwright.runtime.program import Unlinked
from cardwright.runtime.support import always, fixed_items


def card_spec(card: CardRules, module: Module) -> CardSpec:
    module.card = card.id
    printed, attributes = _fields(card, module)
    attributes |= _abilities(card, module)
    points, items = _points(card, module)
    attributes[module.attribute(module.game.points_of("card"))] = points
    if card.scores:
        printed["points"] = points if isinstance(points, int) else VARIES
    rules = [
        lower_rule(rule, conditions, (card.this, card.you), (), card.id, module)
        for rule, conditions in flattened(card.rules)
    ]
    module.card = ""
    return CardSpec(
        id=card.id,
        name=card.name,
        kind=card.kind,
        fields=printed,
        attributes=attributes,
        wordings=module.script.wordings(card),
        items=items,
        rules=tuple(rules),
        hosts=card.hosts,
        copies=card.copies,
        is_token=card.is_token,
        flavour=card.flavour,
        picture=card.picture,
        place=module.place(card.place),
        face=card.face,
    )


def kind_spec(kind: Kind, game: GameRules) -> KindSpec:
    fields = []
    for word in game.printed_on(kind.noun.name):
        default = word.default.value if isinstance(word.default, Literal) else None
        type = holds(word.type), unit(word.type, game)
        fields.append(FieldSpec(word.name, word.name_in_text, *type, default))
    noun = kind.noun
    return KindSpec(noun.name, noun.label, noun.plural, kind.colour, tuple(fields))


def blank_attributes(module: Module) -> dict[str, Any]:
    """What may be read of any card, for a board's piece."""
    return {module.attribute(module.game.points_of("card")): 0} | _no_abilities(module)


def all_attributes(module: Module) -> tuple[str, ...]:
    """The names of all that rules may read of cards."""
    words = [word for kind in module.game.kinds for word in module.game.printed_on(kind)]
    return tuple(dict.fromkeys([*map(module.attribute, words), *blank_attributes(module)]))


def _fields(card: CardRules, module: Module) -> tuple[dict[str, Any], dict[str, Any]]:
    """As they are printed, and as they are played."""
    printed: dict[str, Any] = {}
    attributes: dict[str, Any] = {}
    for word in module.game.printed_on(card.kind):
        given = card.fields.get(word) or word.default or Literal("", word.type)
        attribute = module.attribute(word)
        printed[word.name] = given.value if isinstance(given, Literal) else VARIES
        if isinstance(given, Literal):
            attributes[attribute] = given.value
        elif word in card.fields:
            name = module.names.fresh(f"{attribute}_of_", card.id)
            attributes[attribute] = formula(module, name, [card.this, card.you], given, card.place)
        else:
            attributes[attribute] = Unlinked(module.names.get("default_", word.name, word))
    return printed, attributes


def _points(card: CardRules, module: Module) -> tuple[int | Function, Function | None]:
    """The card's points, and what itemises them."""
    written = [line.points.value for line in card.scores if isinstance(line.points, Literal)]
    fixed = tuple([points for points in written if isinstance(points, int)])
    if len(fixed) == len(card.scores):
        return sum(fixed), partial(fixed_items, fixed) if fixed else None
    whose, fresh = [card.this, card.you], module.names.fresh
    points = lower_total(module, fresh("points_", card.id), whose, card.scores, card.place)
    return points, lower_items(module, fresh("items_", card.id), whose, card.scores, card.place)


def _abilities(card: CardRules, module: Module) -> dict[str, Function | None]:
    whose, attributes = [card.this, card.you], _no_abilities(module)
    for ability, block in card.abilities.items():
        word = f"{ability.name}_{card.id}"
        builder = Builder(module, module.names.fresh("do_", word), whose, card.place)
        lower_block(block, builder)
        attributes[module.ability(ability)] = builder.finish(resumable=True)
        attributes[module.readiness(ability)] = always
        if ready := feasible(block, module.census.outlook):
            test = formula(module, module.names.fresh("can_", word), whose, ready, card.place)
            if any(is_fact(read.word, "ready") for read in find(Read, ready)):
                outer = Builder(module, module.names.fresh("can_now_", word), whose, card.place)
                outer.give(ops.READY_WITHOUT_ITSELF(Symbol(test.name), outer.this, outer.you))
                test = outer.finish()
            attributes[module.readiness(ability)] = test
    return attributes


def _no_abilities(module: Module) -> dict[str, Function | None]:
    abilities = module.game.abilities.values()
    return dict.fromkeys([*map(module.ability, abilities), *map(module.readiness, abilities)])
