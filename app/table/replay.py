"""A save that the host steps through."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from cardwright.runtime.errors import CardwrightError, problem
from cardwright.runtime.files.save import Save, read_save
from cardwright.sitting.sitting import Sitting
from cardwright.table.folder import SavesFolder
from cardwright.table.guest import Guest, Json
from cardwright.table.records import Note, Record
from cardwright.table.services import Services
from cardwright.table.table import Table


class Replay(Table):
    def __init__(self, record: Record, sitting: Sitting, services: Services, save: Save) -> None:
        super().__init__(record, sitting, services)
        self.decisions = save.decisions

    def seats_of(self, guest: Guest) -> list[int]:
        """A game that may yet go on keeps its secrets, from the host too."""
        return list(range(len(self.record.chairs))) if self.record.is_over else []

    def status_for(self, guest: Guest) -> Json:
        return {"replay": {"decisions": len(self.decisions)}}

    def turn_for(self, guest: Guest) -> Json:
        flags = dict.fromkeys(("may_skip", "skipping", "may_undo", "may_retract"), False)
        return {"ask": None, "secrets": [], "at": len(self.sitting.state.history), **flags}

    async def step(self, to: int) -> None:
        if not 0 <= to <= len(self.decisions):
            raise problem("bad-message", f"This save has {len(self.decisions)} decisions.")
        at = len(self.sitting.state.history)
        await asyncio.to_thread(self._go, to)
        if to == at + 1:
            self.step_on()
        else:
            self.jump()

    def _go(self, to: int) -> None:
        sitting = self.sitting
        if to < len(sitting.state.history):
            sitting.go_back_to(to)
        for decision in self.decisions[len(sitting.state.history) : to]:
            sitting.answer(sitting.state.actor, decision)


def notes_for(save: Save, name: str, played: Record, folder: SavesFolder) -> list[Note]:
    """All of its table's. One from another save counts as its own if both had that moment."""
    others: dict[str, Save] = {}
    for other in {note.save for note in played.notes} - {name}:
        with suppress(CardwrightError):
            others[other] = read_save(folder.path / other)

    def is_shared(note: Note) -> bool:
        other, at = others.get(note.save), note.decision
        if other is None or other.seed != save.seed:
            return False
        return other.decisions[:at] == save.decisions[:at]

    return [replace(note, save=name) if is_shared(note) else note for note in played.notes]
