"""Follows secrets through a whole game, until no more of its names and counters can hold one."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import assert_never

from cardwright.compiler.secrets import dice, quiet, zones
from cardwright.compiler.secrets.levels import NAMED, OPEN, PLACED, SECRET, Level, Levels
from cardwright.compiler.secrets.showing import (
    Showing,
    is_named_by_verb,
    is_on_show,
    moved_to,
    names,
)
from cardwright.compiler.typed import effects as typed
from cardwright.compiler.typed.effects import Block, Effect, LastingRule, Procedure
from cardwright.compiler.typed.expressions import Expr, Read, Variable
from cardwright.compiler.typed.feasibility import Outlook, feasible
from cardwright.compiler.typed.game import CardRules, GameRules
from cardwright.compiler.typed.together import opening
from cardwright.compiler.typed.types import NUMBER, is_lazy, member_of, of_board
from cardwright.compiler.typed.walking import find, free_vars, walk
from cardwright.compiler.typed.words import Builtin, Counter, Value, Var, Zone


class Secrecy:
    """What can be secret in one game. A variable that is `sealed` may hold a `Sealed` in play."""

    def __init__(self, game: GameRules, examples: bool) -> None:
        self.game = game
        self._blocks: list[Block] = [each.opening + each.body for each in game.procedures.values()]
        if examples:
            self._blocks += [step.effects for each in game.examples for step in each.steps]
        trees = [self._blocks, [card.effects() for card in game.cards]]
        self._reactions = list(find(typed.Reaction, trees, into_terms=False))
        # Then a player may know something of one face-down card that they don't of the next.
        self.has_clues = any(isinstance(node, typed.Show | typed.Tell) for node in walk(trees))
        self.levels = Levels(game, zones.hides_owners(trees, game))
        self.has_dice = any(card.face for card in game.cards)
        if self.has_dice:
            self.levels.dice = dice.holders(trees, game)
        self.showing = Showing(game, self._reactions)
        self.sealed = self.levels.sealed
        self.tracked: set[Counter] = set()  # the table's and players' that can hold a secret
        self.by_place: set[Counter] = set()  # cards' that can be changed on a face-down card
        self.telling: set[int] = set()  # the ids of reactions whose tests can read a secret
        self.announced: set[Var] = set()  # choices that get a line in the log, and so no seal
        self.slipped: dict[Var, typed.Choose] = {}  # cards chosen only to be moved, unseen
        self.at_once: set[Var] = set()  # choices of which nothing is told until all have chosen
        self._on_card = False
        self._unbranched: dict[int, tuple[Var | None, Block]] = {}
        self._settle()

    def level(self, expr: Expr | None) -> Level:
        return self.levels.of(expr, {})

    def is_secret(self, expr: Expr | None) -> bool:
        return self.level(expr) >= PLACED

    def is_known_to(self, expr: Expr, player: Expr) -> bool:
        """Whether its only secrets are in zones of that player's own, which they see."""
        return self._level_for(expr, player) is not SECRET

    def _level_for(self, expr: Expr, player: Expr) -> Level:
        usual = self.levels.is_hidden
        self.levels.is_hidden = lambda zone, owner: (
            usual(zone, owner) and not (owner == player and zones.is_seen_by_owner(zone))
        )
        level = self.level(expr)
        self.levels.is_hidden = usual
        return level

    def unbranched(self, effect: typed.If | typed.Either) -> tuple[Var | None, Block] | None:
        """What is done in a quiet effect's place, with the variable for a player's branch."""
        if id(effect) in self._unbranched:
            return self._unbranched[id(effect)]
        if isinstance(effect, typed.If):
            if not quiet.is_quiet((effect,), self.is_secret) or not self.level(effect.condition):
                return None
            self._unbranched[id(effect)] = None, (quiet.unbranched(effect),)
        else:
            everything = tuple(each for branch in effect.branches for each in branch)
            if effect.optional or not quiet.is_quiet(everything, self.is_secret):
                return None
            branch = Var("branch", NUMBER)
            self.sealed.add(branch)
            self._unbranched[id(effect)] = branch, quiet.unbranched_choice(effect, branch)
        return self._unbranched[id(effect)]

    def _settle(self) -> None:
        levels, before = self.levels, None
        while before != (found := self._size()):
            before = found
            self._on_card = False
            for block in self._blocks:
                self._block(block)
            for verb in self.game.procedures.values():
                for var, limit in verb.caps:
                    if self.is_secret(limit) and not names(verb, var):
                        self.sealed.add(var)
            self._on_card = True
            for card in self.game.cards:
                for block in card.abilities.values():
                    self._block(block)
                self._rules(card.rules, card, ())
            for word, rule, card_vars in self._formulas():
                self._note_sources(word, [rule], dict.fromkeys(card_vars, OPEN))
            if blanking := levels.sources.get(typed.BLANK):  # all that a card says rests on it
                for word, _, _ in self._formulas():
                    levels.sources.setdefault(word, set()).update(blanking)
            for reaction in self._reactions:
                parameters = [var for _, var in reaction.event.procedure.parameters]
                for parameter, var in zip(parameters, reaction.event.vars[1:], strict=False):
                    if parameter in self.sealed:
                        self.sealed.add(var)
            levels.secret_counters |= self.tracked

    def _size(self) -> tuple[int, ...]:
        levels = self.levels
        found = (
            len(self.sealed),
            len(self.tracked),
            len(levels.secret_counters),
            levels.rolls_unseen,
        )
        return *found, len(self._unbranched), sum(map(len, levels.sources.values()))

    def _formulas(self) -> Iterator[tuple[Value | Builtin, Expr | None, list[Var]]]:
        """Each rule for a value or a `ready` word, with the variable for its card, if any."""
        game, card_points = self.game, self.game.points_of("card")
        for value in game.having(Value):
            yield value, value.default, [value.its] if value.its else []
        yield from ((game.points_of("player"), line.points, []) for line in game.result.scores)
        ready = [word for word in game.having(Builtin) if word.fact == "ready"]
        for card in game.cards:
            for word, rule in card.fields.items():
                if isinstance(word, Value):
                    yield word, rule, [card.this]
            yield from ((card_points, line.points, [card.this]) for line in card.scores)
            for adjective in ready:
                if adjective.ability in card.abilities:
                    block = card.abilities[adjective.ability]
                    yield adjective, feasible(block, Outlook((), game.loose)), [card.this]

    def _note_sources(
        self, word: Value | Builtin, rules: list[Expr | None], bound: dict[Var, Level]
    ) -> None:
        levels = self.levels
        levels.met = set()
        if SECRET in [levels.of(rule, bound) for rule in rules]:
            levels.sources.setdefault(word, set()).update(levels.met or {None})

    def _rules(
        self,
        rules: tuple[LastingRule, ...] | list[LastingRule],
        card: CardRules | None,
        conditions: tuple[Expr | None, ...],
    ) -> None:
        """`card` is None under `until`, where rules outlast their card."""
        for rule in rules:
            match rule:
                case typed.While(condition, inner):
                    self._rules(inner, card, (*conditions, condition))
                case typed.Modify():
                    self._modify(rule, card, conditions)
                case typed.Reaction(_, event, body):
                    tests = [self.level(each) for each in (*conditions, event.condition)]
                    for var, pattern in zip(event.vars, event.patterns, strict=True):
                        if pattern:
                            item = self.level(Variable(var, var.type))
                            tests.append(self.levels.member(item, pattern, {}))
                    if SECRET in tests:
                        self.telling.add(id(rule))
                    if card and typed.BLANK in self.levels.sources:
                        self.telling.add(id(rule))
                    self._block(body)
                    self._rules(rule.implied, card, conditions)
                case _:
                    assert_never(rule)

    def _modify(
        self, rule: typed.Modify, card: CardRules | None, conditions: tuple[Expr | None, ...]
    ) -> None:
        levels, bound = self.levels, {rule.var: OPEN} | ({card.this: OPEN} if card else {})
        self._note_sources(rule.value, [*conditions, rule.amount], bound)
        levels.met = set()
        if rule.subject and levels.member(OPEN, rule.subject, bound):
            levels.sources.setdefault(rule.value, set()).update(levels.met or {None})
        active = zones.active_zones((card.kind,), self.game) if card else []
        if hidden := [zone for zone in active if zones.is_hidden(zone)]:
            levels.sources.setdefault(rule.value, set()).update(hidden)

    def _block(self, block: Block) -> None:
        for effect in block:
            self._effect(effect)

    def _effect(self, effect: Effect) -> None:
        match effect:
            case typed.Call(verb, arguments=arguments):
                for (_, parameter), given in zip(verb.parameters, arguments, strict=True):
                    if self.is_secret(given) and not self.is_declared(verb, parameter):
                        self.sealed.add(parameter)
            case typed.Change():
                self._change(effect)
            case typed.Let(var, value, body) | typed.Each(var, value, body):
                is_told = isinstance(effect, typed.Each) and (effect.acts or not value.type.many)
                if not is_told and self.is_secret(value):
                    self.sealed.add(var)
                if isinstance(effect, typed.Each) and effect.together:
                    lines = opening(body)
                    self.at_once.update(x.var for x in lines if isinstance(x, typed.Choose))
                    self.sealed.update(self.at_once)
                self._block(body)
            case typed.Choose():
                self._choose(effect)
                self._block(effect.body + effect.otherwise)
            case typed.If() | typed.Either() if instead := self.unbranched(effect):
                self._block(instead[1] + (effect.otherwise if instead[0] else ()))
            case typed.If(_, body, otherwise):
                self._block(body + otherwise)
            case typed.Either(branches):
                for block in (*branches, effect.otherwise):
                    self._block(block)
            case typed.Repeat(body):
                self._block(body)
            case typed.Until(_, rules):
                self._rules(rules, None, ())
            case typed.Say("say", shown) | typed.Show(shown):
                for read in find(Read, shown):
                    if isinstance(read.word, Counter) and read.word.seen_by:
                        self._track(read.word)
            case typed.Tell(var, cards):
                if self.is_secret(cards):
                    self.sealed.add(var)
            case typed.Primitive("roll", arguments=(cards,)):
                self.levels.rolls_unseen |= dice.may_lie_unseen(cards, self.level(cards), self.game)
            case typed.Say() | typed.Primitive() | typed.Resolve() | typed.Leave():
                pass
            case _:
                assert_never(effect)

    def _choose(self, choose: typed.Choose) -> None:
        var, body = choose.var, choose.body
        in_sight = member_of(var.type).base != "card" or self.level(choose.options) <= NAMED
        several = choose.several
        self.levels.sized.discard(var)
        if several and several.is_exact and not self.is_secret(several.least):
            self.levels.sized.add(var)
        # It may turn out later that not everyone sees the options.
        self.announced.discard(var)
        is_pointed_at = of_board(var.type) and not is_lazy(var.type)
        is_thing = in_sight and var.type.base in ("card", "player")
        if is_thing and self._on_card and not choose.inline:
            self.announced.add(var)
        elif self.showing.at_once(body, var, in_sight) and not self._is_by_place(choose):
            pass
        elif is_pointed_at or (is_thing and choose.inline and is_named_by_verb(choose)):
            self.announced.add(var)
        elif moved_to(body, var) and var not in self.at_once:
            self.slipped[var] = choose
        else:
            self.sealed.add(var)

    def _is_by_place(self, choose: typed.Choose) -> bool:
        """Whether the chooser must keep track of where the card lay, and so of the others."""
        is_card = self.has_clues and choose.var.type.base == "card" and not choose.random
        return is_card and self._level_for(choose.options, choose.actor) is PLACED

    def is_declared(self, verb: Procedure, parameter: Var) -> bool:
        """Whether everyone is told this part of a verb when it is called."""
        is_named = parameter.type.base != "card" and names(verb, parameter)
        return is_named or self.showing.by_verb(verb, parameter)

    def _change(self, change: typed.Change) -> None:
        counter, is_secret = change.counter, self.is_secret(change.amount)
        if counter.subject and counter.subject.base == "card":
            lies_unseen = any(zones.is_hidden(z) and z.in_play for z in self.game.having(Zone))
            if not counter.is_record and (lies_unseen or self.is_secret(change.subject)):
                self.by_place.add(counter)
            if is_secret and counter.seen_by:
                self.levels.secret_counters.add(counter)
        elif is_secret and not counter.is_starter:
            if counter.type.base == "card" or not is_on_show(counter):
                self._track(counter)
        elif counter.seen_by and change.operation == "set" and free_vars(change.amount):
            self._track(counter)  # it is set to what everyone saw, such as a number that was said

    def _track(self, counter: Counter) -> None:
        if counter.subject is None or counter.subject.base != "card":
            self.tracked.add(counter)


@lru_cache(maxsize=1)  # the warnings and the lowering both ask, one after the other
def secrecy_of(game: GameRules, examples: bool, /) -> Secrecy:
    return Secrecy(game, examples)
