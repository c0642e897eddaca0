"""The plain data that knowledge is made of."""

from collections.abc import Callable, Iterator
from itertools import compress, count
from typing import Any, NamedTuple

EVERYONE = -1  # as a set of seats, which has a bit for each; see `seat_bit`

# An event is a tuple that starts with one of these.
MOVED = 0  # cards, the zone that they went to, and a secret's number or one of the ways below
SHUFFLED = 1  # zone
REVEALED = 2  # card: it lies face up until it moves
FOUND = 3  # card: all learn which zone it is in
MARKED = 4  # card: it has a counter or a binding that goes with it, seen or not
SEALED = 5  # a new secret's number
TOLD = 6  # a secret's number, and the seats that learn its value
POINTED = 7  # a secret card's number, and the seats that learn where it lies
PASSED_ON = 8  # the same, but only if its chooser still knows where
SEATED = 9  # everyone looks at all that they can see
SHOWN = 10  # cards, and the seats that see them. A TOLD comes first, if they were a secret
HINTED = 11  # a secret card's number, that of a secret about it, and the seats that learn it
ROLLED = 12  # the side of a die that was up, and the one that is now
Event = tuple[Any, ...]

BY_NAME = -1  # all know which cards the rule meant, but perhaps not where they lay
BY_PLACE = -2  # all know where the cards lay, but perhaps not which they are
BY_LOT = -3  # nobody knows which card of the zone it was
BY_CHOICE = -4  # less the seat that alone knows that; for NOBODY, it comes to BY_LOT

# How a secret came about, and what its inputs are. Any input may itself be sealed.
HELD = 0  # the card, or the cards, that lay in some places
CHOSEN = 1  # options; for several, also the least, the most, and whether their order counts
DERIVED = 2  # the arguments of its formula
OWNER = 3  # card
ELEMENT = 4  # list, position
SETTLED = 5  # it was made up for a sample

# What the compiler has found out about a formula.
TIMELESS = 1  # it reads its inputs alone, so it gives the same whenever it is worked out
OPAQUE = 2  # it reads secrets that are not among its inputs
SIFTS = 4  # it is timeless, and looks for cards in one list by what each is, apart from the others


class Sealed(NamedTuple):
    """Stands in a frame, an event or a lasting rule for a value that not all may know.

    The value itself is only in the state's `secrets`, so a sample need change nothing else.
    """

    number: int


class Secret(NamedTuple):
    how: int
    value: Any
    inputs: tuple[Any, ...] = ()
    chooser: int = 0  # as a set of seats: empty if chance chose
    blank: Any = None  # what to make up when nothing else will do
    formula: Callable[..., Any] | None = None  # (state, *inputs)
    traits: int = 0

    def sealed_inputs(self) -> list[int]:
        return [each.number for each in self.inputs if each.__class__ is Sealed]


def seat_bit(seat: int) -> int:
    """An onlooker has the lowest bit."""
    return 2 << seat if seat >= 0 else 1


_DIGITS = bytes.maketrans(b"01b", b"\0\1\0")


def members(mask: int) -> Iterator[int]:
    """The positions of the bits that are set, from the lowest."""
    return compress(count(), bin(mask)[:1:-1].encode().translate(_DIGITS))


def as_tuple(value: Any) -> tuple[Any, ...]:
    return value if value.__class__ is tuple else (value,)
