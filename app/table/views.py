"""The seats' views of a game as it goes on.

Most moves leave the cards where they were, and seats often know the same, so a view takes over
what another has already worked out.
"""

from cardwright.runtime.state import State
from cardwright.runtime.view import View, snapshot
from cardwright.sitting.sitting import Sitting


class Views:
    def __init__(self, sitting: Sitting, lang: str) -> None:
        self._sitting, self._lang = sitting, lang
        self._now: dict[int | None, View] = {}
        self._before: dict[int | None, View] = {}
        self._snapshots: dict[State, State] = {}

    def move_on(self) -> None:
        """After any change of the state."""
        self._before, self._now, self._snapshots = self._now, {}, {}

    def of(self, seat: int | None) -> View:
        if seat not in self._now:
            state = self._sitting.state_for(seat)
            if state not in self._snapshots:
                self._snapshots[state] = snapshot(state)
            view = View(self._snapshots[state], seat, self._lang)
            for other in (*self._now.values(), self._before.pop(seat, None)):
                if other and view.take_over(other):
                    break
            self._now[seat] = view
        return self._now[seat]
