"""The bot that looks at what each move comes to, and is quick enough for thousands of games."""

from cardwright.runtime.actions import Action
from cardwright.runtime.bots.learning import learnt_for
from cardwright.runtime.bots.pondering import Budget, ponder
from cardwright.runtime.chance import Chance
from cardwright.runtime.view import View

PLANNING = Budget(iterations=18, width=6, effort=100)


class PlannerBot:
    def choose(self, view: View, chance: Chance) -> Action:
        learnt = learnt_for(view.game, view.players, view._state.given_options)
        return ponder(view, PLANNING, learnt, chance)
