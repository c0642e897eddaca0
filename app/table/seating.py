"""People take seats, leave them and pin notes; the host hands seats to bots."""

from cardwright.runtime.catalogue import later
from cardwright.runtime.errors import problem
from cardwright.sitting.seats import HUMAN, seat_for
from cardwright.table import limits
from cardwright.table.guest import Guest, typed_text
from cardwright.table.live import LiveTable
from cardwright.table.records import Chair, Note, digest, new_key


async def sit(table: LiveTable, guest: Guest, seat: int, name: str) -> str:
    """Gives the seat's key. To sit down in one's own seat again changes the name alone."""
    chair = _chair(table, seat)
    name = typed_text(name.replace("\n", " "), "A name", limits.NAME)
    if chair.kind != HUMAN or (chair.key and chair.key not in guest.keys):
        raise problem("seat-taken", later("That seat is taken."))
    key = guest.keys[chair.key] if chair.key else new_key()
    chair.name, chair.key = name, digest(key)
    guest.keys[chair.key] = key
    await _rearranged(table)
    return key


async def stand(table: LiveTable, guest: Guest, seat: int) -> None:
    chair = _chair(table, seat)
    if not guest.is_host and chair.key not in guest.keys:
        raise problem("not-allowed", "That is not your seat.")
    chair.name = chair.key = ""
    table.sitting.stop_skipping(seat)
    await _rearranged(table)


async def hand_over(table: LiveTable, seat: int, kind: str) -> None:
    chair, player = _chair(table, seat), seat_for(kind)
    if player.kind != chair.kind:
        table.sitting.hand_over(seat, player)
        table.record.chairs[seat] = Chair(player.kind)
        await table.save()
        await _rearranged(table)


async def pin_note(table: LiveTable, guest: Guest, text: str, card: object) -> None:
    record, state, seats = table.record, table.sitting.state, table.seats_of(guest)
    if not seats and not guest.is_host:
        raise problem("not-allowed", "Take a seat to leave a note.")
    seat = guest.looking if guest.looking is not None else next(iter(seats), None)
    known = (piece for piece in state.game.pieces if card in (piece.id, piece.key))
    if (piece := next(known, None)) is None and card is not None:
        raise problem("unknown-card", "This game has no such card.")
    if sum(note.seat == seat for note in record.notes) >= limits.NOTES:
        raise problem("too-many", f"A seat leaves at most {limits.NOTES} notes.")
    text = typed_text(text, "A note", limits.NOTE)
    name = "" if seat is None else record.chairs[seat].name
    id, called = (piece.id, state.game.book(record.lang).card(piece)) if piece else (None, "")
    moment = record.save, len(state.history), state.phase
    record.notes.append(Note(name, seat, text, id, *moment, called))
    await table.save_record()


def _chair(table: LiveTable, seat: int) -> Chair:
    if isinstance(seat, bool) or not 0 <= seat < len(table.record.chairs):
        raise problem("bad-seat", "There is no such seat.")
    return table.record.chairs[seat]


async def _rearranged(table: LiveTable) -> None:
    table.look_again()
    if table.undo and not table.record.chairs[table.undo.seat].key:
        table.undo = None
    await table.settle_undo()
    await table.save_record()
