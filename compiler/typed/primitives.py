"""The deeds that every game has. A new one is one more entry here."""

from typing import NamedTuple

from cardwright.compiler.typed.effects import Operation
from cardwright.compiler.typed.words import Type

CARD, ZONE = Type("card"), Type("zone")
# Each way to change a number: its operation, and the preposition before the amount.
CHANGES: dict[str, tuple[Operation, str]] = {
    "set": ("set", "to"),
    "raise": ("raise", "by"),
    "lower": ("lower", "by"),
    "multiply": ("multiply", "by"),
    "double": ("multiply", ""),
    "halve": ("divide", ""),
}


class PrimitiveForm(NamedTuple):
    word: str
    parameters: tuple[tuple[str, Type], ...]  # each with its preposition
    python: str
    wording: str


PRIMITIVES = {
    "move": PrimitiveForm(
        "move", (("", CARD), ("to", ZONE)), "rt.move(s, {0}, {1})", "move {0} to {1}"
    ),
    "stack": PrimitiveForm(
        "move", (("", CARD), ("onto", ZONE)), "rt.move(s, {0}, {1}, True)", "put {0} on top of {1}"
    ),
    "deal": PrimitiveForm(
        "deal",
        (("", Type("number", unit="card")), ("from", ZONE), ("to", ZONE)),
        "rt.deal(s, {0}, {1}, {2})",
        "move {0} from the top of {1} to {2}",
    ),
    "shuffle": PrimitiveForm("shuffle", (("", ZONE),), "rt.shuffle(s, {0})", "shuffle {0}"),
    "reveal": PrimitiveForm("reveal", (("", CARD),), "rt.reveal(s, {0})", "reveal {0}"),
    "bind card": PrimitiveForm(
        "binds", (("to", CARD),), "rt.bind(s, {cause}, {0})", "bind this card to {0}"
    ),
    "bind player": PrimitiveForm(
        "binds", (("to", Type("player")),), "rt.bind(s, {cause}, {0})", "bind this card to {0}"
    ),
    "lay": PrimitiveForm("lay", (("", Type("placement")),), "rt.lay(s, {you}, {0})", "lay {0}"),
    "begin": PrimitiveForm(
        "found",
        (("", Type("card", among=("tile",))),),
        "rt.begin_map(s, {0})",
        "start the map with {0}",
    ),
}
