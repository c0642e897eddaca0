"""Who is to answer, who is left in peace, and what can be taken back."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from contextlib import suppress

from cardwright.engines import TableEngine
from cardwright.runtime import picking, together
from cardwright.runtime.actions import PASS, Action, parse_action
from cardwright.runtime.bots import Bot, chance_for
from cardwright.runtime.chance import Chance
from cardwright.runtime.errors import CardwrightError, problem
from cardwright.runtime.files.save import Early
from cardwright.runtime.state import State
from cardwright.runtime.view import View
from cardwright.sitting.keeping import Keeper
from cardwright.sitting.seats import Seat

ADVISER = "mcts"  # the kind of bot that gives hints


class Sitting:
    """It never waits. A face asks its people and bots, and says when to bring the save up."""

    def __init__(
        self, state: State, seats: Sequence[Seat], keeper: Keeper, early: Early | None = None
    ) -> None:
        self.state = state
        self.seats = list(seats)
        self.keeper = keeper
        self.engine = TableEngine("python")
        # In a choice made at once, answers wait here until the rules come to their seat.
        self.early = {seat: list(keys) for seat, keys in (early or {}).items()}
        keeper.early = self.early
        self._asked: list[int | None] = []  # who made each decision; None if it passed unasked
        self._declined: dict[int, tuple[int, set[object]]] = {}  # by seat: a phase, and its cards
        if state.history:
            again = self._start()
            for action in state.history:
                self._asked.append(again.actor)
                again.apply(action)
        self._settle()

    @property
    def kinds(self) -> list[str]:
        return [seat.kind for seat in self.seats]

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.bot is None]

    def hand_over(self, number: int, seat: Seat) -> None:
        self.seats[number] = seat
        self.keeper.kinds = self.kinds
        self.stop_skipping(number)

    def waiting(self) -> list[int]:
        """The seats that have a question to answer, the actor first."""
        return list(self._questions)

    def view(self, seat: int | None, lang: str = "en") -> View:
        return self.state_for(seat).view(seat, lang)

    def state_for(self, seat: int | None) -> State:
        """In a choice made at once, it may be ahead of the real one."""
        return self.state if seat is None else self._questions.get(seat, self.state)

    def answer(self, seat: int, action: Action | str) -> None:
        if seat not in self._questions:
            raise problem("not-your-turn", "It is not your turn.")
        if seat == self.state.actor:
            self.state.apply(action)
            self._asked.append(seat)
        else:
            if isinstance(action, str):
                action = parse_action(self._questions[seat], action)
            given = [*self.early.get(seat, ()), action.key]
            together.ahead(self.state, seat, given)  # which refuses an illegal one
            self.early[seat] = given
        self._settle()

    def answer_several(self, things: Sequence[object]) -> None:
        """Many of the actor's steps in a choice of several things: all of them, or none."""
        seat = self.state.actor
        try:
            picking.answer_with(self.state, things, must_end=False)
        finally:
            self._asked += [seat] * (len(self.state.history) - len(self._asked))
            self._settle()

    def luck(self) -> Chance:
        """A bot waits until it is the actor, so that a seed gives the same game on any screen."""
        return chance_for(self.state.seed or 0, len(self.state.history))

    def move_of(self, bot: Bot) -> Action:
        return self.engine.move_of(bot, self.view(self.state.actor), self.luck())

    def answers_by(self, seat: int) -> int:
        return self._asked.count(seat) + len(self.early.get(seat, ()))

    def skip(self, view: View) -> None:
        """Passes, and will pass unasked while this phase offers the seat nothing new."""
        actions = view.legal_actions()
        if not may_skip(actions):
            raise problem(
                "illegal-action", view.book.tr("Only an offer to use a card can be skipped.")
            )
        self.answer(view.actor, PASS)
        self._declined[view.actor] = (view.phases_begun, {action.value for action in actions})

    def is_skipping(self, seat: int) -> bool:
        return seat in self._declined and self._declined[seat][0] == self.state.phases_begun

    def stop_skipping(self, seat: int) -> None:
        self._declined.pop(seat, None)

    def is_spared(self, seat: int) -> bool:
        """Whether its question is one that it has asked not to hear again."""
        if seat != self.state.actor or not self.is_skipping(seat):
            return False
        actions, declined = self.view(seat).legal_actions(), self._declined[seat][1]
        return may_skip(actions) and all(action.value in declined for action in actions)

    def pass_unasked(self) -> None:
        self.state.apply(PASS)
        self._asked.append(None)
        self._settle()

    def may_retract(self, seat: int) -> bool:
        """Whether its last answer is still its own affair: sealed, or a step of a longer one."""
        is_midway = seat == self.state.actor and bool(picking.so_far(self.state))
        return is_midway or seat in self.early

    def retract(self, seat: int) -> None:
        if seat not in self.early:
            self._replay(len(self.state.history) - 1)
        elif earlier := self.early.pop(seat)[:-1]:
            self.early[seat] = earlier
        self._settle()

    def put_back(self, seat: int, key: str) -> None:
        """Takes one of several things out of its choice again."""
        keys = [action.key for action in self.view(seat).chosen()]
        if key not in keys:
            raise problem("illegal-action", "That has not been chosen.")
        steps = keys[keys.index(key) :]
        for _ in steps:
            self.retract(seat)
        for each in steps[1:]:
            if any(action.key == each for action in self.view(seat).legal_actions()):
                self.answer(seat, each)

    def may_undo(self, seats: Collection[int]) -> bool:
        return any(seat in self._asked for seat in seats)

    def undo(self, seats: Collection[int]) -> None:
        """Goes back to before the last decision that one of these seats was asked for."""
        self.go_back_to(max(at for at, seat in enumerate(self._asked) if seat in seats))

    def go_back_to(self, decisions: int) -> None:
        self._replay(decisions)
        self._declined.clear()
        self.early.clear()
        self._settle()

    def _replay(self, decisions: int) -> None:
        state = self._start()
        for action in self.state.history[:decisions]:
            state.apply(action)
        self.state = state
        del self._asked[decisions:]

    def _settle(self) -> None:
        """Gives the rules the early answers that are due, and finds who is yet to answer."""
        state = self.state
        while (seat := state.actor) in self.early:
            with suppress(CardwrightError):  # the seat is asked again, and then hears why
                for key in self.early.pop(seat):
                    state.apply(key)
                    self._asked.append(seat)
        for board in state.boards.values():
            board.catch_up()
        self._questions = {} if state.is_over else {state.actor: state}
        for seat in together.waiting(state)[1:]:
            with suppress(CardwrightError):
                if trial := together.ahead(state, seat, self.early.get(seat, ())):
                    self._questions[seat] = trial

    def _start(self) -> State:
        now = self.state
        return now.game.start(now.players, now.seed, now.given_options, log=now.log is not None)


def may_skip(actions: Sequence[Action]) -> bool:
    """Whether this is the game's offer to use a card, rather than a card's own question."""
    if not actions:
        return False
    prompt = actions[0].prompt
    is_offer = prompt.optional and not prompt.in_steps and prompt.passing == "Pass"
    return is_offer and prompt.holds == "card" and prompt.cause is None


def has_secrets(view: View, onlooker: View) -> bool:
    """Whether others must look away from a screen that shows this view."""
    return _knowledge(view) != _knowledge(onlooker)


def _knowledge(view: View) -> object:
    seats = [view.readings(seat) for seat in range(view.players)]
    return [zone.cards for zone in view.zones()], view.readings(), seats, view.log()
