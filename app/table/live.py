"""A game under way at a table: each move is saved, and only then told."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import click

from cardwright.engines import must_learn
from cardwright.runtime.bots import chance_for
from cardwright.runtime.catalogue import later
from cardwright.runtime.errors import CardwrightError, problem
from cardwright.sitting.sitting import ADVISER, Sitting, has_secrets, may_skip
from cardwright.table.guest import OUR_FAULT, Guest, Json
from cardwright.table.records import Record
from cardwright.table.revising import NewRules, Revision
from cardwright.table.services import Services
from cardwright.table.table import RULE_FAILED, Table

NOT_SAVED = later("The game cannot be saved just now. The host's terminal says why.")


class UndoRequest(NamedTuple):
    seat: int
    agreed: set[int]


class LiveTable(Table):
    def __init__(self, record: Record, sitting: Sitting, services: Services) -> None:
        super().__init__(record, sitting, services)
        self.undo: UndoRequest | None = None
        self.revision: Revision | None = None
        self.new_rules: NewRules | None = None
        self._learner: int | None = None  # the seat of a bot that is learning the game
        self._retracted = Counter[int]()
        self._bots: asyncio.Task[None] | None = None
        self._thought: tuple[object, asyncio.Task[str]] | None = None
        self._hints: dict[int, tuple[str, asyncio.Future[str]]] = {}

    def set_out(self, sitting: Sitting) -> None:
        super().set_out(sitting)
        self._saved_to = sitting.keeper.path

    def seats_of(self, guest: Guest) -> list[int]:
        return [seat for seat, chair in enumerate(self.record.chairs) if chair.key in guest.keys]

    def status_for(self, guest: Guest) -> Json:
        status: Json = {"learning": self._learner}
        if self.undo:
            status["undo"] = {"seat": self.undo.seat, "waiting": self._yet_to_agree(self.undo)}
        if self.revision and guest.is_host:
            status["revision"] = self.revision.offer(
                self.sitting.state, guest.looking, self.record.lang
            )
        if self.new_rules and not guest.is_host:
            status["new_rules"] = self.new_rules.news_for(guest.looking, self.sitting)
        return status

    def turn_for(self, guest: Guest) -> Json:
        sitting, seat, held = self.sitting, guest.looking, self.seats_of(guest)
        ask = None if seat is None or sitting.is_spared(seat) else self._ask(seat)
        sharing = held if len(held) > 1 else []
        return {
            "ask": ask,
            "may_skip": bool(ask) and may_skip(self.view(seat).legal_actions()),
            "skipping": seat is not None and sitting.is_skipping(seat),
            "may_undo": seat is not None and self._may_undo(seat),
            "may_retract": seat is not None and sitting.may_retract(seat),
            "secrets": [each for each in sharing if has_secrets(self.view(each), self.view(None))],
        }

    def asked_seat(self, guest: Guest, ask: str) -> int:
        """The seat that this question was put to, if it is still open."""
        if guest.looking is None or self._ask(guest.looking) is None:
            raise problem("not-your-turn", later("It is not your turn."))
        if ask != self._ask(guest.looking):
            raise problem("stale-move", later("That answers a question which is no longer open."))
        return guest.looking

    async def play(self, decide: Callable[[], None]) -> None:
        try:
            decide()
        except CardwrightError as error:
            if error.diagnostics[0].code == "illegal-action":
                raise
            self.fail(error)
            raise problem("rule-failed", RULE_FAILED) from None
        self.undo = None
        await self.save()
        self.step_on()

    async def save(self) -> None:
        keeper, record, state = self.sitting.keeper, self.record, self.sitting.state
        await asyncio.to_thread(keeper.update, state)
        self.problem = NOT_SAVED if keeper.failure else ""
        if (keeper.path, state.is_over) != (self._saved_to, record.is_over) and keeper.path:
            if keeper.path != self._saved_to:  # its file was changed elsewhere
                record.earlier_saves.append(record.save)
            self._saved_to = keeper.path
            record.save, record.is_over = self.services.folder.name_of(keeper.path), state.is_over
            await self.save_record()

    async def save_record(self) -> None:
        try:
            await asyncio.to_thread(self.record.write, self.services.folder.path)
        except CardwrightError as error:
            click.echo(f"{error}\n", err=True)
            self.problem = NOT_SAVED
        self.services.on_change()

    async def begin_era(self) -> None:
        """After the game has been set back. No answer to an earlier question fits from now on."""
        self.record.era += 1
        self.undo = self.new_rules = None
        await self.save()
        await self.save_record()
        self.jump()

    async def ask_to_undo(self, guest: Guest) -> None:
        if guest.looking is None or not self._may_undo(guest.looking):
            raise problem("illegal-action", "There is no move to take back.")
        if self.sitting.may_retract(guest.looking):  # the others need not even know
            await self.retract(guest.looking, partial(self.sitting.retract, guest.looking))
        elif self.undo:
            raise problem("illegal-action", later("Another request to take a move back is open."))
        else:
            self.undo = UndoRequest(guest.looking, set(self.seats_of(guest)))
            await self.settle_undo()

    async def retract(self, seat: int, take_back: Callable[[], None]) -> None:
        await asyncio.to_thread(take_back)
        self._retracted[seat] += 1
        await self.save()
        self.step_on()

    async def consent(self, guest: Guest, agrees: bool) -> None:
        if not (self.undo and self.seats_of(guest)):
            raise problem("illegal-action", "Nobody is waiting for your consent.")
        if agrees:
            self.undo.agreed.update(self.seats_of(guest))
            await self.settle_undo()
        else:
            self.undo = None

    async def settle_undo(self) -> None:
        if self.undo and not self._yet_to_agree(self.undo):
            await asyncio.to_thread(self.sitting.undo, [self.undo.seat])
            await self.begin_era()

    def hint(self, guest: Guest, ask: str) -> asyncio.Future[str]:
        """One search for each question, however often it is asked for."""
        seat = self.asked_seat(guest, ask)
        if seat not in self._hints or self._hints[seat][0] != ask:
            if seat in self._hints:
                self._hints[seat][1].cancel()
            luck = chance_for(0, self.sitting.answers_by(seat))  # not the seed's, which is a secret
            search = self.services.thinkers.move_of(ADVISER, self.sitting.view(seat), luck)
            self._hints[seat] = ask, asyncio.create_task(search)
        return self._hints[seat][1]

    def tell(self) -> None:
        super().tell()
        self.wake_bots()

    def wake_bots(self) -> None:
        if self._thought and self._thought[0] != self._errand():
            self._thought[1].cancel()
        if (self._bots is None or self._bots.done()) and self._next_unasked() is not None:
            self._bots = asyncio.create_task(self._move_unasked())

    def _ask(self, seat: int) -> str | None:
        """It counts the seat's own answers alone, as the number of the others' may be a secret."""
        if seat not in self.sitting.waiting():
            return None
        counts = self.record.era, seat, self.sitting.answers_by(seat), self._retracted[seat]
        return ".".join(map(str, counts))

    def _may_undo(self, seat: int) -> bool:
        """The ledger has told all the secrets."""
        sitting = self.sitting
        return not sitting.state.is_over and (sitting.may_undo([seat]) or sitting.may_retract(seat))

    def _yet_to_agree(self, request: UndoRequest) -> list[int]:
        taken = [seat for seat, chair in enumerate(self.record.chairs) if chair.key]
        return [seat for seat in taken if seat not in request.agreed]

    def _next_unasked(self) -> int | None:
        """A bot that is to move, or a person who has asked to be left in peace."""
        sitting = self.sitting
        if self.undo or self.problem == RULE_FAILED or self.is_closed:
            return None
        actor = sitting.waiting()[:1]
        return next((s for s in actor if sitting.seats[s].bot or sitting.is_spared(s)), None)

    async def _move_unasked(self) -> None:
        try:
            while await self._one_unasked():
                pass
        except CardwrightError as error:
            if error.diagnostics[0].code != "rule-failed":
                self.fail(error)
        except Exception:
            logging.getLogger(__name__).exception("A bot could not move.")
            self.problem = OUR_FAULT.message
        else:
            return
        async with self.lock:
            super().tell()

    def _errand(self) -> object:
        """While this stays the same, a bot's answer is still wanted."""
        seat = self._next_unasked()
        return None if seat is None else (self._ask(seat), self.sitting.seats[seat].kind)

    async def _one_unasked(self) -> bool:
        async with self.lock:
            if (seat := self._next_unasked()) is None:
                return False
            sitting, errand = self.sitting, self._errand()
            if not (bot := sitting.seats[seat].bot):
                await self.play(sitting.pass_unasked)
                self.tell()
                return True
            kind, view, luck = sitting.seats[seat].kind, sitting.view(seat), sitting.luck()
            learns = must_learn(bot, sitting.state)
            search = asyncio.create_task(self.services.thinkers.move_of(kind, view, luck, learns))
            self._thought = errand, search
            self._show_learner(seat if learns else None)
        await asyncio.wait([search])
        async with self.lock:
            self._show_learner(None)
            if search.cancelled() or errand != self._errand():
                return True
            logged = len(sitting.state.log or ())
            await self.play(lambda: sitting.answer(seat, search.result()))
            self.tell()
            is_news = len(sitting.state.log or ()) > logged
        await asyncio.sleep(self.record.pace if is_news else 0)
        return True

    def _show_learner(self, seat: int | None) -> None:
        if seat != self._learner:
            self._learner = seat
            self._tell_status()
