"""Has the kernel play a batch of games and add them up. Python plays those that it leaves."""

from array import array
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from cardwright.runtime.chance import MASK, scramble
from cardwright.runtime.game import Game
from cardwright.runtime.native.bots import bots_for
from cardwright.runtime.native.coding import LARGEST, halves
from cardwright.runtime.native.engine import engine_for
from cardwright.runtime.native.program import GaveUp, NotNative
from cardwright.runtime.simulation.measuring import (
    LOST,
    OTHERWISE,
    OUTRIGHT,
    SHARED,
    TIEBREAK,
    coarse,
)
from cardwright.runtime.simulation.plan import Edition, Plan
from cardwright.runtime.simulation.tally import Failure, Key, Outcome, Sums, Tally

# As in `tally.h` and `tally.c`.
OF_GAME = ("decisions", "winning_score", "spread")
OF_SEAT = ("seat_wins", "turn_wins", "score")
OF_CARD = ("taken", "wins", "used", "price", "points")
RESULTS = (OUTRIGHT, TIEBREAK, SHARED, LOST)
COUNTED = ("decisions", "score", "result", "ending")
UNMEASURED = -(1 << 63)

MOST_GAMES = 1 << 16  # in one call, so that its sums cannot overflow
MOST_CELLS = 1 << 20  # of the first edition's measures, kept while the others play the same seeds

InPython = Callable[[Edition, int], Outcome | Failure]


def play_natively(plan: Plan, numbers: range, in_python: InPython) -> list[Tally]:
    """A tally for each edition."""
    totals = [Tally() for _ in plan.editions]
    keys = _keys(plan.editions[0].game, len(plan.players)) if plan.editions[1:] else ()
    size = max(1, MOST_CELLS // len(keys)) if keys else MOST_GAMES
    for start in range(0, len(numbers), size):
        rows = _Rows(keys, numbers[start : start + size])
        for at in range(len(totals)):
            totals[at] += _play_edition(plan, at, rows, in_python)
    return totals


class _Rows:
    """The first edition's measures in each of some games, where any library can reach them."""

    def __init__(self, keys: Sequence[Key], numbers: range) -> None:
        self.keys = keys
        self.numbers = numbers
        self.places = {key: at for at, key in reversed(list(enumerate(keys)))}
        self.cells = array("q", [UNMEASURED]) * (len(keys) * len(numbers))
        self.too_large: dict[int, dict[Key, int]] = {}  # only Python can pair these games

    def keep(self, number: int, measures: dict[Key, int]) -> None:
        if max(map(abs, measures.values())) > LARGEST:
            self.too_large[number] = measures
            return
        start = self.numbers.index(number) * len(self.keys)
        for key, value in measures.items():
            self.cells[start + self.places[key]] = value

    def measures(self, number: int) -> dict[Key, int]:
        start = self.numbers.index(number) * len(self.keys)
        row = zip(self.keys, self.cells[start : start + len(self.keys)], strict=True)
        return self.too_large.get(number) or {key: x for key, x in row if x != UNMEASURED}


def _play_edition(plan: Plan, at: int, rows: _Rows, in_python: InPython) -> Tally:
    tally = Tally()
    left: Sequence[int] = rows.numbers
    if not rows.too_large:
        with suppress(NotNative, GaveUp):
            tally, left = _in_kernel(plan, at, rows)
    for number in left:
        outcome = in_python(plan.editions[at], number)
        if isinstance(outcome, Failure):
            tally.fail(outcome)
            continue
        tally.add(outcome)
        if at:
            tally.pair(rows.measures(number), outcome.measures)
        elif rows.keys:
            rows.keep(number, outcome.measures)
    return tally


def _in_kernel(plan: Plan, at: int, rows: _Rows) -> tuple[Tally, list[int]]:
    """It also gives the numbers of the games that are yet to be played."""
    (game, options), players, numbers = plan.editions[at], len(plan.players), rows.numbers
    keys = _keys(game, players)
    request = [
        bots_for([player.make() for player in plan.players], game, players, options),
        halves((scramble(plan.seed) + numbers.start) & MASK),
        len(numbers),
        halves(rows.cells.buffer_info()[0] if rows.keys else 0),
        len(rows.keys),
        [rows.places.get(key) for key in keys] if at else [],
    ]
    engine = engine_for(game, players, options)
    left, (sums, pairs, extremes, bins, *holdings) = engine.call("play_games", request)
    tally = Tally(len(numbers) - len(left), sums=_sums(keys, sums, 2), pairs=_sums(keys, pairs, 3))
    for what, value, count in bins:
        tally.counts[_counted(COUNTED[what], value)] += count
    tally.extremes = {keys[number]: (lowest, highest) for number, lowest, highest in extremes}
    for held, counts in zip(("held by", "held in turn"), holdings, strict=True):
        for place, count in enumerate(counts):
            if count:
                tally.counts[f"{held} {place % players}", game.pieces[place // players].id] = count
    return tally, [numbers[each] for each in left]


def _keys(game: Game, players: int) -> Sequence[Key]:
    """What each of the kernel's measures is of. Twins share a key, and only the first has any."""
    return [
        *((what, "") for what in OF_GAME),
        *((what, seat) for seat in range(players) for what in OF_SEAT),
        *((what, card.id) for card in game.pieces for what in OF_CARD),
    ]


def _sums(keys: Sequence[Key], words: list[int], width: int) -> Sums:
    """Each row is a measure's number, a count of games, and some sums in three parts each."""
    found, rest = {}, iter(words)
    for number in rest:
        found[keys[number]] = [next(rest), *(_joined(rest) for _ in range(width))]
    return found


def _joined(parts: Iterator[int]) -> int:
    return next(parts) << 96 | next(parts) << 48 | next(parts)


def _counted(what: str, value: Any) -> Key:
    if what == "ending":
        return what, value or OTHERWISE
    return what, RESULTS[value] if what == "result" else coarse(value)
