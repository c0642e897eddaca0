"""The messages that a table's page may send."""

import asyncio
from dataclasses import asdict

from cardwright.runtime.catalogue import later
from cardwright.runtime.errors import CardwrightError, problem
from cardwright.table import seating
from cardwright.table.guest import Guest, Json, malformed
from cardwright.table.hall import Hall
from cardwright.table.live import LiveTable
from cardwright.table.records import Record
from cardwright.table.replay import Replay
from cardwright.table.scene import inquire
from cardwright.table.table import Table

FOR_THE_HOST = ("again", "notes", "seat", "step")


async def answer(hall: Hall, table: Table, guest: Guest, message: Json) -> Json | None:
    if message.get("type") == "hint" and isinstance(table, LiveTable):
        return await _hint(table, guest, message)
    async with table.lock:
        if not guest.has_greeted:
            guest.greet(message, hall.services.host_key, [c.key for c in table.record.chairs])
            table.admit(guest)
            return None
        if guest not in table.guests:
            raise malformed()
        if message.get("type") in FOR_THE_HOST and not guest.is_host:
            raise problem("not-allowed", "Only the host may do that.")
        try:
            return await _obey(hall, table, guest, message)
        finally:
            table.tell()


def notes_of(record: Record) -> Json:
    notes = [{**asdict(note), "elsewhere": note.save != record.save} for note in record.notes]
    return {"type": "notes", "notes": notes}


async def _obey(hall: Hall, table: Table, guest: Guest, message: Json) -> Json | None:
    match message:
        case {"type": "look", "seat": None | int() as seat} if not isinstance(seat, bool):
            if seat is not None and seat not in table.seats_of(guest):
                raise problem("not-allowed", "That is not your seat.")
            table.look(guest, seat)
        case {"type": "inquire", "about": dict(about)}:
            try:
                found = inquire(table.view(guest.looking), about)
            except (LookupError, ValueError, TypeError):
                raise malformed() from None
            return {"type": "answer", "answer": found}
        case {"type": "notes"}:
            return notes_of(table.record)
        case {"type": "step", "to": int(to)} if isinstance(table, Replay):
            await table.step(to)
        case _ if isinstance(table, LiveTable):
            return await _obey_in_play(hall, table, guest, message)
        case _:
            raise malformed()
    return None


async def _obey_in_play(hall: Hall, table: LiveTable, guest: Guest, message: Json) -> Json | None:
    sitting = table.sitting
    match message:
        case {"type": "move", "ask": str(ask), "action": str(action)}:
            asked = table.asked_seat(guest, ask)
            await table.play(lambda: sitting.answer(asked, action))
        case {"type": "skip", "ask": str(ask)}:
            asked = table.asked_seat(guest, ask)
            await table.play(lambda: sitting.skip(table.view(asked)))
        case {"type": "put_back", "ask": str(ask), "action": str(action)}:
            asked = table.asked_seat(guest, ask)
            await table.retract(asked, lambda: sitting.put_back(asked, action))
        case {"type": "unskip"} if guest.looking is not None:
            sitting.stop_skipping(guest.looking)
        case {"type": "undo"}:
            await table.ask_to_undo(guest)
        case {"type": "consent", "agree": bool(agrees)}:
            await table.consent(guest, agrees)
        case {"type": "sit", "seat": int(seat), "name": str(name)}:
            key = await seating.sit(table, guest, seat, name)
            return {"type": "seated", "seat": seat, "key": key}
        case {"type": "stand", "seat": int(seat)}:
            await seating.stand(table, guest, seat)
        case {"type": "seat", "seat": int(seat), "kind": str(kind)}:
            await seating.hand_over(table, seat, kind)
        case {"type": "note", "text": str(text)}:
            await seating.pin_note(table, guest, text, message.get("card"))
        case {"type": "again", "keep": bool(keeps_moves)}:
            await hall.play_again(table, keeps_moves)
        case _:
            raise malformed()
    return None


async def _hint(table: LiveTable, guest: Guest, message: Json) -> Json:
    if not isinstance(ask := message.get("ask"), str):
        raise malformed()
    async with table.lock:
        search, view = table.hint(guest, ask), table.view(guest.looking)
    await asyncio.wait([search])
    if search.cancelled():
        raise problem("stale-move", later("That question is no longer open."))
    try:
        key = search.result()
    except CardwrightError:
        raise problem("rule-failed", "There is no hint, since a move ahead fails.") from None
    text = next(view.label(action) for action in view.legal_actions() if action.key == key)
    return {"type": "hint", "action": key, "text": text}
