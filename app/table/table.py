"""The browsers around one sitting, and what each of them is told.

Nothing leaves the server but what is put together here, from the view of a seat that is its own.
"""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

import click

from cardwright.runtime.catalogue import catalogue, later
from cardwright.runtime.errors import CardwrightError
from cardwright.runtime.view import View
from cardwright.sitting.narrator import Narrator
from cardwright.sitting.sitting import Sitting
from cardwright.table import limits
from cardwright.table.guest import NO_SUCH_TABLE, TOO_MANY, TRY_AGAIN, Guest, Json, encoded
from cardwright.table.records import Note, Record
from cardwright.table.scene import scene
from cardwright.table.services import Services
from cardwright.table.views import Views

RULE_FAILED = later("A rule of the game has failed. The host is told which.")


class Table(ABC):
    def __init__(self, record: Record, sitting: Sitting, services: Services) -> None:
        self.record = record
        self.services = services
        self.guests: list[Guest] = []
        self.lock = asyncio.Lock()  # held from a change until it is saved and told
        self.is_closed = False
        self.problem = ""  # for all to read
        self._cause = ""  # of a failed rule; it may name a hidden card, so only the host reads it
        self._arriving: list[Guest] = []
        self.set_out(sitting)

    def set_out(self, sitting: Sitting) -> None:
        self.sitting = sitting
        options = sitting.view(None).options
        self.print_run = self.services.workshop.print_run(
            sitting.state.game, options, self.record.lang
        )
        self._narrators: dict[int | None, Narrator] = {}
        self._views = Views(sitting, self.record.lang)
        self._scenes: dict[int | None, str] = {}
        self.record.notes = [self._with_card_name(note) for note in self.record.notes]

    def _with_card_name(self, note: Note) -> Note:
        """Older records hold only the card's id."""
        game = self.sitting.state.game
        if note.card_name or not (card := game.pieces_by_key.get(note.card or "")):
            return note
        return replace(note, card_name=game.book(self.record.lang).card(card))

    @abstractmethod
    def seats_of(self, guest: Guest) -> list[int]:
        """Those whose views it may have."""

    @abstractmethod
    def status_for(self, guest: Guest) -> Json:
        """What this kind of table adds to the message `table`."""

    @abstractmethod
    def turn_for(self, guest: Guest) -> Json:
        """What it adds to the message `scene`."""

    def arrive(self, guest: Guest) -> None:
        """The oldest of the silent goes, so that they can never keep a player out."""
        guest.lang = self.record.lang
        self._arriving.append(guest)
        if len(self._arriving) > limits.WATCHERS:
            self._arriving.pop(0).dismiss(TRY_AGAIN)

    def admit(self, guest: Guest) -> None:
        if guest not in self._arriving:
            return
        self._arriving.remove(guest)
        if self._is_watcher(guest) and self._watchers() >= limits.WATCHERS:
            guest.dismiss(TOO_MANY)
            return
        windows = [other for other in self.guests if other.keys.keys() & guest.keys]
        if len(windows) >= limits.WINDOWS:
            self.guests.remove(windows[0])
            windows[0].dismiss(TOO_MANY)
        self.guests.append(guest)
        guest.looking = self._usual_seat(guest)
        self.tell()

    def leave(self, guest: Guest) -> None:
        for guests in (self._arriving, self.guests):
            if guest in guests:
                guests.remove(guest)
        self._tell_status()

    def close(self) -> None:
        self.is_closed = True
        for guest in (*self._arriving, *self.guests):
            guest.dismiss(NO_SUCH_TABLE)
        self._arriving, self.guests = [], []

    def look(self, guest: Guest, seat: int | None) -> None:
        if seat != guest.looking:
            guest.looking = seat
            guest.last_told.pop("scene", None)

    def look_again(self) -> None:
        """After seats have changed hands."""
        for guest in list(filter(self._is_watcher, self.guests))[limits.WATCHERS :]:
            self.guests.remove(guest)
            guest.dismiss(TOO_MANY)
        valid = {chair.key for chair in self.record.chairs}
        for guest in self.guests:
            guest.keys = {each: key for each, key in guest.keys.items() if each in valid}
            if guest.looking not in self.seats_of(guest):
                self.look(guest, self._usual_seat(guest))

    def view(self, seat: int | None) -> View:
        return self._views.of(seat)

    def step_on(self) -> None:
        """After one decision."""
        self._views.move_on()
        self._scenes = {}
        if all(guest.looking is not None for guest in self.guests):
            self._narrators.pop(None, None)
        with self._reading_rules():
            for seat, narrator in self._narrators.items():
                narrator.follow(self.view(seat))

    def jump(self) -> None:
        """After any other change of the state."""
        self._views.move_on()
        self._scenes = {}
        with self._reading_rules():
            for seat, narrator in self._narrators.items():
                narrator.jump(self.view(seat))
        for guest in self.guests:
            guest.last_told.pop("scene", None)

    def tell(self) -> None:
        """Only what is new to each: even an empty message would show that something happened."""
        self._tell_status()
        for guest in self.guests:
            with self._reading_rules():
                self._tell_scene(guest)

    def fail(self, error: CardwrightError) -> None:
        if str(error) != self._cause:
            click.echo(f"{error}\n", err=True)
        self.problem, self._cause = RULE_FAILED, str(error)

    @contextmanager
    def _reading_rules(self) -> Iterator[None]:
        """A value can fail just by being shown. The table stays, to be mended or set back."""
        try:
            yield
        except CardwrightError as error:
            self.fail(error)
            self._narrators = {}
            for guest in self.guests:
                guest.last_told.pop("scene", None)
            self._tell_status()

    def _tell_status(self) -> None:
        record, present = self.record, {key for guest in self.guests for key in guest.keys}
        shared = {
            "type": "table",
            "table": record.id,
            "name": record.name,
            "game": self.print_run.game.id,
            "lang": record.lang,
            "base": f"/t/{record.id}/{self.print_run.name}/",
            "invitation": self.services.invitation(record.id),
            "watchers": self._watchers(),
            "seats": [
                {"kind": c.kind, "name": c.name, "taken": bool(c.key), "present": c.key in present}
                for c in record.chairs
            ],
            "problem": catalogue(record.lang)(self.problem),
            **dict.fromkeys(("replay", "undo", "revision", "new_rules", "learning")),
        }
        for guest in self.guests:
            own: Json = {
                "host": guest.is_host,
                "yours": self.seats_of(guest),
                "looking": guest.looking,
            }
            if guest.is_host and self.problem == RULE_FAILED:
                own["problem"] = self._cause
            guest.send_if_new(shared | own | self.status_for(guest))

    def _tell_scene(self, guest: Guest) -> None:
        seat = guest.looking
        if seat not in self._scenes:
            shown = {"ending": self._ending(), "scene": scene(self.view(seat))}
            self._scenes[seat] = encoded(shown)[1:-1]
        if seat not in self._narrators:
            self._narrators[seat] = Narrator(self.view(seat))
        turn = {"seat": seat, "waiting": self.sitting.waiting()}
        # A scene is encoded once for all who get it, so each message is joined as text.
        body = f"{encoded(turn | self.turn_for(guest))[1:-1]},{self._scenes[seat]}"
        is_jump = "scene" not in guest.last_told
        start = 0 if is_jump else guest.lines_told
        lines = self._narrators[seat].lines[start:]
        if lines or guest.last_told.get("scene") != body:
            log = {"from": start, "lines": [{"text": text, "note": note} for text, note in lines]}
            head = encoded({"type": "scene", "jump": is_jump, "log": log})[:-1]
            guest.send(f"{head},{body}}}")
            guest.last_told["scene"], guest.lines_told = body, start + len(lines)

    def _ending(self) -> Json | None:
        state = self.sitting.state
        if not state.is_over:
            return None
        return {"scores": state.scores(), "winners": state.winners()}

    def _usual_seat(self, guest: Guest) -> int | None:
        seats = self.seats_of(guest)
        return seats[0] if len(seats) == 1 else None

    def _is_watcher(self, guest: Guest) -> bool:
        return not guest.is_host and not any(c.key in guest.keys for c in self.record.chairs)

    def _watchers(self) -> int:
        return sum(map(self._is_watcher, self.guests))
