"""One decision by a bot that looks ahead: a glance at each move, then a search if need be."""

from typing import NamedTuple

from cardwright.runtime.actions import Action
from cardwright.runtime.bots.glances import Glances
from cardwright.runtime.bots.greedy import best_move
from cardwright.runtime.bots.playouts import Imagination, Playouts, is_bid, promising_moves
from cardwright.runtime.bots.search import Search
from cardwright.runtime.bots.traits import Learnt
from cardwright.runtime.chance import Chance, below, pick
from cardwright.runtime.errors import CardwrightError
from cardwright.runtime.state import State
from cardwright.runtime.view import View

WHIM = 16  # a learner makes one move in so many at random, to find out what comes of it
# Standard errors by which a search must overrule the move that looked best. Playouts bid crudely.
DOUBT, BID_DOUBT = 0.5, 1.2


class Budget(NamedTuple):
    iterations: int
    width: int  # how many moves are weighed
    effort: int  # how many moves a playout may look at, to reach the game's end
    is_thorough: bool = False  # it doubts advice, and weighs a bid against what else it could buy


class Learner:
    """Plays as the planner does, but without its searches."""

    def __init__(self, learnt: Learnt | None) -> None:
        self._learnt = learnt

    def choose(self, view: View, chance: Chance) -> Action:
        if not below(chance, WHIM):
            return pick(chance, view.legal_actions())
        return ponder(view, Budget(0, 1, 0), self._learnt, chance)


def ponder(view: View, budget: Budget, learnt: Learnt | None, chance: Chance) -> Action:
    actions = view.legal_actions()
    if len(actions) == 1:
        return actions[0]
    imagination = Imagination(view, learnt)
    world = imagination.world(below(chance, 1 << 32))
    try:
        return _best(imagination, world, budget, chance)
    except CardwrightError:  # a rule failed in a future that may never come
        world.learnt = None
        return best_move(world, Chance(0))


def _best(imagination: Imagination, world: State, budget: Budget, chance: Chance) -> Action:
    prompt = world.prompt
    assert prompt is not None
    if prompt.advice and _trusts_advice(world, budget, chance):
        return best_move(world, chance)
    moves: list[Action] = []
    if prompt.holds == "number" or (prompt.optional and prompt.holds != "board"):
        moves = Glances(world).finalists(imagination, chance, is_hasty=not budget.is_thorough)
        if len(moves) == 1:
            return moves[0]
    if not is_bid(world):
        moves += promising_moves(world, budget.width, chance, only_close=not budget.is_thorough)
    moves = list(dict.fromkeys(moves))[: budget.width]
    if len(moves) == 1:
        return moves[0]
    playouts = Playouts(world, budget.effort, chance, is_even=budget.is_thorough)
    doubt = BID_DOUBT if budget.is_thorough and is_bid(world) else DOUBT
    return Search(imagination, moves, playouts, doubt).best(budget.iterations, chance)


def _trusts_advice(world: State, budget: Budget, chance: Chance) -> bool:
    """It is a better guide than a few futures are, or than points a few moves on."""
    if not budget.is_thorough:
        return not is_bid(world)
    has_valuation = world.game.definition.result.valuation
    return not has_valuation and not Playouts(world, budget.effort, chance).reach_end
