"""Lighter and darker colours, for templates."""

import re

# For kinds that have no colour of their own.
PALETTE = ("#2f6690", "#b5523b", "#3f7d58", "#7a5195", "#b7811c", "#2a7f82", "#a23b66", "#5b6770")


def tint(colour: str, amount: float) -> str:
    """Mixed with white: 0 leaves the colour, and 1 is white."""
    return mix(colour, "#ffffff", amount)


def shade(colour: str, amount: float) -> str:
    """Mixed with a warm black."""
    return mix(colour, "#140d08", amount)


def mix(colour: str, other: str, amount: float) -> str:
    share = min(max(amount, 0), 1)
    pairs = zip(_channels(colour), _channels(other), strict=True)
    return "#" + "".join(f"{round(one + (two - one) * share):02x}" for one, two in pairs)


def legible(colour: str) -> str:
    """White or a dark shade, whichever reads better on the colour."""
    red, green, blue = _channels(colour)
    return shade(colour, 0.88) if 0.299 * red + 0.587 * green + 0.114 * blue > 145 else "#ffffff"


def _channels(colour: str) -> bytes:
    if not re.fullmatch("#[0-9a-fA-F]{6}", colour):
        raise ValueError(f"`{colour}` is not a colour such as #2e86c1")
    return bytes.fromhex(colour[1:])
