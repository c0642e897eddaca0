"""Who sits where: a person or a bot for each seat."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from cardwright.runtime.bots import Bot, make_bot
from cardwright.runtime.errors import Place, problem
from cardwright.runtime.game import Game

HUMAN = "human"
BUILT_IN = re.compile(r"[A-Za-z]+(:[0-9]+)?")


class Seat(NamedTuple):
    kind: str
    bot: Bot | None  # None is a person


def usual_kinds(game: Game) -> list[str]:
    return [HUMAN] + ["greedy"] * (game.usual_players - 1)


def typed_seats(kinds: Sequence[str]) -> list[Seat]:
    """Seats named on the command line, which alone may name a user's own Python."""
    return [_seat(kind, None) for kind in kinds]


def stored_seat(kind: str, place: Place | None) -> Seat:
    """A seat named by a save or a match file."""
    if not is_storable(kind):
        message = f"The player `{kind}` is a bot of someone's own, which a file may not start."
        hint = "If you trust it, name every seat on the command line, with --players."
        raise problem("untrusted-player", message, place, hint)
    return _seat(kind, place)


def is_storable(kind: str) -> bool:
    return bool(BUILT_IN.fullmatch(kind)) or not re.search(r"[.:/\\]", kind)


def _seat(kind: str, place: Place | None) -> Seat:
    if BUILT_IN.fullmatch(kind):
        kind = kind.lower()
    return Seat(kind, None if kind == HUMAN else make_bot(kind, place))
