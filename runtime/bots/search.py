"""Monte Carlo tree search over what a seat may know.

Every iteration makes up the secrets afresh from the view. The moves at the root are tried on the
same made-up worlds, so that luck cancels between them, and the worse half is dropped each round.
"""

from dataclasses import dataclass, field
from functools import reduce
from math import ceil, log, log2, sqrt
from operator import add

from cardwright.runtime.actions import Action
from cardwright.runtime.bots.playouts import Imagination, Playouts, promising_moves, take_step
from cardwright.runtime.chance import Chance, below
from cardwright.runtime.state import State

VISITS_TO_GROW = 32  # a node with fewer only follows the playouts' habits
EXPLORATION = 0.7


@dataclass
class Node:
    """The moves so far, whatever the secrets were. Totals are for the seat that moved last."""

    visits: int = 0
    chances: int = 0  # how often its move was on offer
    total: float = 0.0
    children: dict[tuple[int, Action], "Node"] = field(default_factory=dict)

    def promise(self, spread: float) -> float:
        bonus = EXPLORATION * spread * sqrt(log(self.chances) / self.visits)
        return self.total / self.visits + bonus


class Search:
    def __init__(
        self, imagination: Imagination, moves: list[Action], playouts: Playouts, doubt: float
    ) -> None:
        """A move must beat the first of the `moves` by `doubt` standard errors."""
        self.doubt = doubt
        self.playouts = playouts
        self.imagination = imagination
        self.moves = moves
        self.trees = {move: Node() for move in moves}
        self.results: dict[Action, list[float]] = {move: [] for move in moves}
        self.lowest, self.highest = float("inf"), float("-inf")

    def best(self, iterations: int, chance: Chance) -> Action:
        alive = self.moves
        for rounds_left in range(ceil(log2(len(alive))), 0, -1):
            worlds = max(1, iterations // rounds_left // len(alive))
            iterations -= worlds * len(alive)
            for _ in range(worlds):
                seed = below(chance, 1 << 32)
                world = self.imagination.world(seed)
                for move in alive:
                    self._iterate(world.clone(), move, Chance(seed))
            alive = sorted(alive, key=self._gain, reverse=True)[: ceil(len(alive) / 2)]
        return alive[0]

    def _gain(self, move: Action) -> float:
        """A move's mean result, less a margin for luck if it isn't the one that looked best."""
        results, usual = self.results[move], self.results[self.moves[0]]
        gains = [ours - theirs for ours, theirs in zip(results, usual, strict=False)]
        mean = _total(gains) / len(gains)
        squares = _total([(gain - mean) * (gain - mean) for gain in gains])
        deviation = sqrt(squares / (len(gains) - 1)) if len(gains) > 1 else 0
        return _total(results) / len(results) - self.doubt * deviation / sqrt(len(results))

    def _iterate(self, state: State, move: Action, chance: Chance) -> None:
        node, path = self.trees[move], [(state.actor, self.trees[move])]
        turns = int(take_step(state, move))
        while (
            node.visits >= VISITS_TO_GROW
            and len(path) < self.playouts.longest
            and turns < self.playouts.turns
            and not state.is_over
        ):
            actor = state.actor
            reply, node = self._descend(node, state, chance)
            path.append((actor, node))
            turns += take_step(state, reply)
        values = self.playouts.play(state, turns, chance)
        for seat, visited in path:
            visited.visits += 1
            visited.total += values[seat]
        result = values[path[0][0]]
        self.results[move].append(result)
        self.lowest, self.highest = min(self.lowest, result), max(self.highest, result)

    def _descend(self, node: Node, state: State, chance: Chance) -> tuple[Action, Node]:
        """Takes the most promising reply among a few, of which there are more as visits grow."""
        width = 1 + int(sqrt(node.visits / VISITS_TO_GROW))
        offered = [
            (reply, node.children.setdefault((state.actor, reply), Node()))
            for reply in promising_moves(state, width, chance)
        ]
        for _, child in offered:
            child.chances += 1
        untried = [pair for pair in offered if not pair[1].visits]
        spread = self.highest - self.lowest
        return untried[0] if untried else max(offered, key=lambda pair: pair[1].promise(spread))


def _total(numbers: list[float]) -> float:
    """From left to right, as the native engine adds. How `sum` rounds depends on the Python."""
    return reduce(add, numbers, 0.0)
