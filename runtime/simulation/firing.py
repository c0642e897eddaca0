"""Which of a card's rules ever do anything. A game is played again, with each of them tapped."""

from collections.abc import Iterator, Set
from functools import lru_cache, partial
from typing import Any, NamedTuple

from cardwright.runtime.definition import NOBODY, CardSpec, Rule
from cardwright.runtime.game import Game
from cardwright.runtime.rules import CHANGE_ORDER
from cardwright.runtime.simulation.branches import replayed
from cardwright.runtime.simulation.plan import Plan
from cardwright.runtime.simulation.tally import Example, Key, Tally
from cardwright.runtime.state import State

LASTING, SCORING = "lasting", "scoring"


class CardRule(NamedTuple):
    """A lasting rule or a score line. Cards that were written as one have the same."""

    card: str  # the first of them
    sort: str
    number: int

    def key(self, what: str) -> Key:
        """`what` is "tried" or "fired"."""
        return f"{what} {self.sort} {self.card}", self.number


def rules_of(game: Game, spec: CardSpec) -> Iterator[CardRule]:
    first = _firsts(game).get(spec.id, spec.id)
    yield from (CardRule(first, LASTING, at) for at in range(len(spec.rules)))
    if spec.has_varying_points:
        yield from (CardRule(first, SCORING, at) for at in range(len(spec.wordings[0].scores)))


def note_firings(tally: Tally, plan: Plan, example: Example, held: Set[str]) -> None:
    """Counts the game for each rule of some cards that were held in it, and for each that fired."""
    edition = plan.editions[0]
    game, fired = _tapped(edition.game)
    fired.clear()
    seed = plan.seed_of(example.number)
    *_, state = replayed(edition._replace(game=game), len(plan.players), seed, example.moves)
    state.scores()
    tried = set()
    for card in (card for card in game.pieces if card.id in held):
        rules, owner = list(rules_of(game, card.spec)), game.owners[state.where[card.index]]
        tried |= {rule for rule in rules if rule.sort == LASTING}
        lines = [rule for rule in rules if rule.sort == SCORING]
        if lines and card.spec.items and owner != NOBODY:
            items = state.evaluate(card.spec.items, card, owner)
            tried.update(lines)
            fired.update(line for line, (points, _) in zip(lines, items, strict=False) if points)
    for rule in tried:
        tally.counts[rule.key("tried")] += 1
        tally.examples.setdefault(rule.key("tried"), example)
    tally.counts.update(rule.key("fired") for rule in fired)


@lru_cache(maxsize=4)
def _firsts(game: Game) -> dict[str, str]:
    firsts: dict[object, str] = {}
    cards = game.definition.cards
    return {spec.id: firsts.setdefault((spec.place, len(spec.rules)), spec.id) for spec in cards}


@lru_cache(maxsize=2)
def _tapped(game: Game) -> tuple[Game, set[CardRule]]:
    """A twin of the game, whose cards' rules add themselves to the set when they fire."""
    twin, fired = Game(game.sources, game.program, game.board_file), set[CardRule]()
    tapped = {
        spec.id: tuple(
            rule._replace(test=partial(_test, rule, name, fired))
            for rule, name in zip(spec.rules, rules_of(game, spec), strict=False)
        )
        for spec in game.definition.cards
    }
    for card in twin.pieces:
        card.rules = tapped[card.id] if card.rules else ()
    return twin, fired


def _test(rule: Rule, name: CardRule, fired: set[CardRule], state: State, *given: Any) -> Any:
    result = rule.test(state, *given)
    if result != given[-1] if rule.does in CHANGE_ORDER else result:
        fired.add(name)
    return result
