"""The bot that searches for as long as it is told to."""

from cardwright.runtime.actions import Action
from cardwright.runtime.bots.pondering import Budget, ponder
from cardwright.runtime.chance import Chance
from cardwright.runtime.view import View

ITERATIONS = 100
MOST_ITERATIONS = 1_000_000
ITERATIONS_PER_MOVE = 8  # how many it takes to be worth weighing one more move at the root
EFFORT = 220


class MctsBot:
    def __init__(self, iterations: int = ITERATIONS) -> None:
        self.iterations = iterations

    def choose(self, view: View, chance: Chance) -> Action:
        width = max(2, self.iterations // ITERATIONS_PER_MOVE)
        return ponder(view, Budget(self.iterations, width, EFFORT, is_thorough=True), None, chance)
