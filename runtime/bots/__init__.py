"""Players that are programs. Each gets a view, never the state."""

from typing import Protocol

from cardwright.runtime.actions import Action
from cardwright.runtime.bots.greedy import GreedyBot
from cardwright.runtime.bots.random import RandomBot
from cardwright.runtime.chance import Chance, scramble
from cardwright.runtime.errors import Place, did_you_mean, problem
from cardwright.runtime.view import View


class Bot(Protocol):
    def choose(self, view: View, chance: Chance) -> Action:
        """One of `view.legal_actions()`. All luck comes from `chance`, so that seeds repeat."""


BOTS: dict[str, type[Bot]] = {"random": RandomBot, "greedy": GreedyBot}


def make_bot(kind: str, place: Place | None = None) -> Bot:
    if kind not in BOTS:
        hint = did_you_mean(kind, ["human", *BOTS])
        raise problem("unknown-player", f"There is no kind of player `{kind}`.", place, hint)
    return BOTS[kind]()


def chance_for(seed: int, decision: int) -> Chance:
    """A bot's luck for one decision, so that a resumed game goes on as it would have."""
    return Chance(scramble(seed), decision)
