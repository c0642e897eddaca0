"""Asks the kernel for one bot's move. It is the move that the same bot would make in Python."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from cardwright.runtime.actions import Action
from cardwright.runtime.bots import Bot
from cardwright.runtime.bots.greedy import GreedyBot
from cardwright.runtime.bots.learning import learnt_for
from cardwright.runtime.bots.mcts import MctsBot
from cardwright.runtime.bots.planner import PlannerBot
from cardwright.runtime.bots.random import RandomBot
from cardwright.runtime.bots.traits import Learnt, What
from cardwright.runtime.chance import Chance
from cardwright.runtime.game import Game
from cardwright.runtime.native.coding import halves
from cardwright.runtime.native.engine import engine_for
from cardwright.runtime.native.program import GaveUp, NotNative
from cardwright.runtime.native.tables import Row
from cardwright.runtime.state import State
from cardwright.runtime.view import View

KINDS: dict[type[Bot], int] = {RandomBot: -1, GreedyBot: 0, PlannerBot: -2}  # as in `bots.h`
LEARNER = -3


def kind_of(bot: Bot) -> int:
    if type(bot) is MctsBot:
        return bot.iterations
    if type(bot) not in KINDS:
        raise NotNative("a bot of your own is Python")
    return KINDS[type(bot)]


def bots_for(bots: Sequence[Bot], game: Game, players: int, options: Mapping[str, Any]) -> Row:
    """Each one's kind, and last the planners' valuation, as `bot_move` takes them."""
    has_planner = any(type(bot) is PlannerBot for bot in bots)
    learnt = learnt_natively(game, players, options) if has_planner else None
    return [*map(kind_of, bots), _valuation(game, learnt)]


def learnt_natively(game: Game, players: int, options: Mapping[str, Any]) -> Learnt | None:
    """Python plays the practice games that the kernel cannot."""
    return learnt_for(game, players, options, partial(_practise, game, players, options))


def _practise(
    game: Game,
    players: int,
    options: Mapping[str, Any],
    learnt: Learnt | None,
    seed: int,
    most: int,
) -> list[int] | None:
    with suppress(NotNative, GaveUp):
        request = [[*[LEARNER] * players, _valuation(game, learnt)], seed, most]
        moves: list[int] = engine_for(game, players, options).call("practise", request)
        return moves
    return None


def _valuation(game: Game, learnt: Learnt | None) -> Row | None:
    """As `traits.c` reads it. Each copy of a card has a row of its own."""
    rows: Row = []
    for (what, which, zone), weights in (learnt or {}).items():
        things: list[Any] = [which]
        if isinstance(which, str):
            things = [card.index for card in game.pieces if card.id == which]
        elif what in (What.VALUE, What.CARD_VALUE):
            value = game.definition.values[which]
            things = [[value.read, [card.kind in value.kinds for card in game.pieces]]]
        rows += [[what, thing, zone, *weights] for thing in things]
    return rows or None


def choose(bot: Bot, view: View, chance: Chance) -> Action:
    """Natively if that can be done."""
    if len(view.legal_actions()) > 1:
        with suppress(NotNative, GaveUp):
            return native_move(bot, view._state, chance)
    return bot.choose(view, chance)


def native_move(bot: Bot, state: State, chance: Chance) -> Action:
    """The kernel plays the game again from its seed. It may raise `NotNative` or `GaveUp`."""
    bots = bots_for([bot] * state.players, state.game, state.players, state.given_options)
    request = [bots, halves(chance.luck), halves(seed_of(state)), _positions(state)]
    engine = engine_for(state.game, state.players, state.given_options)
    position, high, low = engine.call("choose_move", request)
    chance.luck = high << 32 | low
    action: Action = state.legal_actions()[position]
    return action


def seed_of(state: State) -> int:
    if state.seed is None:
        raise NotNative("this game was not dealt from a seed")
    return state.seed


def _positions(state: State) -> list[int]:
    """Where each action so far stood among the legal ones."""
    again, positions = state.game.start(state.players, state.seed, state.given_options), []
    for action in state.history:
        positions.append(again.legal_actions().index(action))
        again.apply(action)
    return positions
