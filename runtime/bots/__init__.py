"""Players that are programs. Each gets a view, never the state."""

import re
from collections.abc import Callable
from functools import partial
from typing import Protocol

from cardwright.runtime.actions import Action
from cardwright.runtime.bots.greedy import GreedyBot
from cardwright.runtime.bots.mcts import MOST_ITERATIONS, MctsBot
from cardwright.runtime.bots.planner import PlannerBot
from cardwright.runtime.bots.random import RandomBot
from cardwright.runtime.chance import Chance, scramble
from cardwright.runtime.errors import Place, did_you_mean, problem
from cardwright.runtime.view import View


class Bot(Protocol):
    def choose(self, view: View, chance: Chance) -> Action:
        """One of `view.legal_actions()`. All luck comes from `chance`, so that seeds repeat."""


BOTS: dict[str, type[Bot]] = {
    "random": RandomBot,
    "greedy": GreedyBot,
    "planner": PlannerBot,
    "mcts": MctsBot,
}


def make_bot(kind: str, place: Place | None = None, *, typed: bool = False) -> Bot:
    """A bot for one seat of one game.

    `typed` says that the user named it on the command line or in Python, and not a file that
    may be a stranger's. Only then may it be a class of their own, as in `mybot.py:MyBot`.
    """
    return bot_maker(kind, place, typed=typed)()


def bot_maker(kind: str, place: Place | None = None, *, typed: bool = False) -> Callable[[], Bot]:
    """What makes bots of a kind. It pickles, so that other processes can make them too."""
    name, colon, detail = kind.rpartition(":")
    if not colon and kind.lower() in BOTS:
        return BOTS[kind.lower()]
    if name.lower() == "mcts":
        if re.fullmatch("[0-9]{1,9}", detail) and 0 < int(detail) <= MOST_ITERATIONS:
            return partial(MctsBot, int(detail))
        hint = f"Give from 1 to {MOST_ITERATIONS:,} iterations, as in `mcts:500`."
        raise problem("unknown-player", f"`mcts` cannot search `{detail}` times.", place, hint)
    if name and detail.isidentifier() and name.lower() not in BOTS:
        if not typed:
            message = f"`{kind}` is a Python class, and a file may not ask us to run one."
            hint = "If you trust it, name the players yourself with `--players`."
            raise problem("untrusted-player", message, place, hint)
        from cardwright.runtime.bots.own import own_bot_maker

        return own_bot_maker(name, detail)
    hint = did_you_mean(kind, ["human", *BOTS])
    if kind.endswith(".py"):
        hint = f"Add the name of its class, as in `{kind}:MyBot`."
    raise problem("unknown-player", f"There is no kind of player `{kind}`.", place, hint)


def chance_for(seed: int, decision: int) -> Chance:
    """A bot's luck for one decision, so that a resumed game goes on as it would have."""
    return Chance(scramble(seed), decision)
