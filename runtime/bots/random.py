"""The bot that doesn't care."""

from cardwright.runtime.actions import Action
from cardwright.runtime.chance import Chance, pick
from cardwright.runtime.view import View


class RandomBot:
    def choose(self, view: View, chance: Chance) -> Action:
        return pick(chance, view.legal_actions())
