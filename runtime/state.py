"""A game in progress, as programs see it. Its inside is in `machine.py`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from cardwright.runtime import limits
from cardwright.runtime.actions import Action, FaceDown, answer_to, parse_action
from cardwright.runtime.errors import problem
from cardwright.runtime.faults import FAULTS, explain_fault
from cardwright.runtime.machine import Machine
from cardwright.runtime.winning import verdict

if TYPE_CHECKING:
    from cardwright.runtime.ledger import Account
    from cardwright.runtime.view import View


class State(Machine):
    """One game. Until it `is_over`, it has one `actor`, who has at least one legal action.

    Those two, `clone()` and the methods here keep working in later releases, and it pickles.
    All else that it inherits is internal.
    """

    __slots__ = ()

    def legal_actions(self) -> Sequence[Action]:
        """What the actor may do, in a stable order. It is empty once the game is over."""
        prompt = self.prompt
        return () if prompt is None else self.game.menus[prompt.number].offering(self.choices)

    def apply(self, action: Action | str) -> None:
        """Plays on to the next decision. An action that fails changes nothing.

        Text is read as a person would type it, or as `Action.key` gives it.
        """
        if not isinstance(action, Action):
            action = parse_action(self, action)
        prompt, answer = action
        if (
            prompt is not self.prompt
            or answer.__class__ is FaceDown
            or not (prompt.optional if answer is None else answer in self.choices)
        ):
            answer = answer_to(self, action)
        history = self.history
        if len(history) >= limits.DECISIONS:
            message = f"The game has not ended after {limits.DECISIONS:,} decisions."
            raise problem("endless-game", message, hint="Check that its end can be reached.")
        try:
            self._run(answer)
        except FAULTS as fault:
            error = explain_fault(self, fault)
            self._rebuild()
            raise error from None
        history.append(action)

    def view(self, seat: int | None, lang: str = "en") -> View:
        """All that a seat may know now. None is an onlooker."""
        from cardwright.runtime.view import View, snapshot

        return View(snapshot(self), seat, lang)

    def scores(self) -> list[int]:
        """Each seat's points as the table stands."""
        points = self.game.definition.result.points
        return [self.evaluate(points, seat) for seat in range(self.players)]

    def winners(self) -> list[int]:
        """The seats that won. There are none while the game goes on, or if all have lost."""
        return verdict(self).winners(self.seating.teams) if self.is_over else []

    def ledger(self, lang: str = "en") -> list[Account]:
        """Each seat's points, itemised."""
        from cardwright.runtime.ledger import account_of

        return [account_of(self, seat, self.game.book(lang)) for seat in range(self.players)]

    def _rebuild(self) -> None:
        """Goes back to the last decision by playing the game again, which costs nothing before."""
        if self.seed is not None:
            log = self.log is not None
            again = self.game.start(self.players, self.seed, self.given_options, log=log)
            for action in self.history:
                again.apply(action)
            self.__setstate__(again.__getstate__())
