"""Keeps a game's save current, and finds it a place when there is none."""

import os
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from cardwright.outputs import back_up
from cardwright.runtime.actions import Action
from cardwright.runtime.catalogue import Catalogue
from cardwright.runtime.errors import CardwrightError, printable
from cardwright.runtime.files.save import Early, earlier_save, save_text
from cardwright.runtime.files.shell import command_line
from cardwright.runtime.files.slot import Slot
from cardwright.runtime.files.text import read_bytes
from cardwright.runtime.files.writing import unused_name, write_file
from cardwright.runtime.state import State
from cardwright.sitting.seats import HUMAN, is_own_class

BOTS_INTERVAL = 0.1  # seconds; bots may decide far faster than a disk writes


class Keeper:
    def __init__(
        self, kinds: list[str], tell: Callable[[str], None], slot: Slot | None = None
    ) -> None:
        """`tell` is how the face passes on what becomes of the files."""
        self.kinds = kinds
        self._to_face = tell
        self.early: Early = {}
        self._slot = slot
        self.failure = ""  # why the save is behind the game, if it is
        self._written = 0.0
        self._history: list[Action] = []
        self._keys: list[str] = []  # of those, as last saved

    @property
    def path(self) -> Path | None:
        return self._slot.path if self._slot else None

    def begin(self, state: State, path: Path) -> None:
        """Saves to this file from now on. Nothing that it held before is lost."""
        slot = self._slot
        if slot is None or os.path.realpath(path) != os.path.realpath(slot.path):
            slot = Slot(path)
            _set_aside(path, self._tell)
        self._write(state, slot)
        self._slot, self.failure = slot, ""

    def update(self, state: State, at_once: bool = True) -> None:
        """A failure is told once, and the game goes on."""
        if self._slot is None or not (at_once or time.monotonic() - self._written > BOTS_INTERVAL):
            return
        try:
            self._write(state, self._slot)
            self.failure = ""
        except CardwrightError as error:
            why = error.diagnostics[0].message
            if not self.failure:
                self._tell(f"warning: {why} It keeps the game as last saved.")
            self.failure = why
        self._written = time.monotonic()

    def secure(self, state: State) -> None:
        """Saves to the game's file, or else to a new one wherever one can be written."""
        self.update(state)
        if self.path and not self.failure:
            return None
        failures = []
        for folder in _folders():
            try:
                name = folder / f"{state.game.id}-{state.seed}.save.yaml"
                return self.begin(state, unused_name(name))
            except CardwrightError as error:
                failures.append(error)
        raise failures[0]

    def how_to_resume(self, tr: Catalogue) -> str:
        words = ["cardwright", "play", "--resume", str(self.path)]
        if any(map(is_own_class, self.kinds)):
            words += ["--players", ",".join(self.kinds)]
        if tr.language != "en":
            words += ["--lang", tr.language]
        saved = tr("The game is saved. To go on with it:")
        return f"{saved}\n  {printable(command_line(*words))}"

    def _tell(self, text: str) -> None:
        self._to_face(printable(text))

    def _write(self, state: State, slot: Slot) -> None:
        before = slot.path
        if state.history[: len(self._history)] != self._history:
            self._keys = []
        self._history = state.history.copy()
        self._keys += [action.key for action in self._history[len(self._keys) :]]
        slot.write(save_text(state, self.kinds, self.early, self._keys))
        if slot.path != before:
            self._tell(
                f"`{before}` was changed elsewhere, perhaps in another window, and is left as it"
                f" is. This game is now saved in `{slot.path}`."
            )


def _set_aside(path: Path, tell: Callable[[str], None]) -> None:
    """A game that bots alone have played can be had again from its seed."""
    earlier = earlier_save(path)
    if not (earlier and earlier.decisions and HUMAN in earlier.players):
        return
    if not earlier.over:
        copy = unused_name(path)
        write_file(copy, read_bytes(path, most=os.path.getsize(path)))
        tell(f"`{path}` held an unfinished game, which is now in `{copy}`.")
    else:
        tell(f"`{path}` held a finished game, which is now in `{back_up(path)}`.")


def _folders() -> Iterator[Path]:
    yield Path()
    yield Path(os.path.expanduser("~"))
    try:
        yield Path(tempfile.gettempdir())
    except OSError:
        return
