"""A game being played: bots and people take their turns, and the save follows."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import nullcontext
from typing import TYPE_CHECKING

from cardwright.runtime.actions import Action
from cardwright.runtime.bots import Bot, chance_for
from cardwright.runtime.state import State
from cardwright.terminal.keeping import Keeper
from cardwright.terminal.seats import Seat

if TYPE_CHECKING:
    from cardwright.terminal.room import Room


class Quit(Exception):
    """A person wants to stop for now."""


class Sitting:
    def __init__(self, state: State, seats: Sequence[Seat], keeper: Keeper) -> None:
        self.state = state
        self.seats = seats
        self.keeper = keeper
        self.kinds = [seat.kind for seat in seats]
        self.people = [number for number, seat in enumerate(seats) if seat.bot is None]
        self._unasked: set[int] = set()  # decisions that passed for a person, unseen

    def play(self, room: Room | None) -> None:
        """Plays to the end, or until an exception stops it. Bots need no room."""
        while not self.state.is_over:
            bot = self.seats[self.state.actor].bot
            if bot is None:
                assert room is not None
                self.keeper.update(self.state)
                room.take_turn()
                self.keeper.update(self.state)
                continue
            with room.waiting() if room else nullcontext():
                action = self.move_of(bot)
            self.state.apply(action)
            self.keeper.update(self.state, at_once=False)
            if room:
                room.follow()

    def move_of(self, bot: Bot) -> Action:
        state = self.state
        return bot.choose(state.view(state.actor), chance_for(state.seed or 0, len(state.history)))

    def pass_unasked(self) -> None:
        self._unasked.add(len(self.state.history))
        self.state.apply("pass")

    def undo(self) -> bool:
        """Goes back to before the last decision that a person made, if one has."""
        state, latest = self._start(), None
        for number, action in enumerate(self.state.history):
            if state.actor in self.people and number not in self._unasked:
                latest = number
            state.apply(action)
        if latest is not None:
            self.go_back_to(latest)
        return latest is not None

    def go_back_to(self, decisions: int) -> None:
        state = self._start()
        for action in self.state.history[:decisions]:
            state.apply(action)
        self.state = state
        self._unasked = {number for number in self._unasked if number < decisions}

    def _start(self) -> State:
        now = self.state
        return now.game.start(now.players, now.seed, now.given_options, log=now.log is not None)
