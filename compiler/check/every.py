"""One declaration of many cards: `every suit`, and the `faces` of a die."""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from math import prod

from cardwright.compiler.check import dice
from cardwright.compiler.check.context import Context
from cardwright.compiler.check.notes import duplicate
from cardwright.compiler.check.shapes import (
    require_shape,
    single_name,
)
from cardwright.compiler.parse.syntax import Statement
from cardwright.compiler.typed.words import Printed
from cardwright.runtime import limits
from cardwright.runtime.definition import Face
from cardwright.runtime.errors import did_you_mean, problem


def faces_lines(card: Statement, context: Context) -> list[Statement]:
    game = context.game
    own = [word.name for word in game.printed_on(card.head)] + list(game.abilities)
    return [each for each in card.block or () if each.head == "faces" and "faces" not in own]


def combinations(
    line: Statement, fields: dict[str, Printed], room: int, faces: list[Statement]
) -> Iterator[tuple[dict[Printed, int | str], Face | None]]:
    """`every suit` makes a card for each suit, and `faces pips` one for each face of a die."""
    if faces[1:]:
        raise duplicate("`faces`", faces[1].place, faces[0].place)
    rolled, sides = None, Counter[int | str]()
    ranges: dict[Printed, range | tuple[int | str, ...]] = {}
    for each in line.block or ():
        if each.head == "every" or each in faces:
            form = dice.FORM if each in faces else "every suit"
            require_shape(each, form, "_", "=" if each in faces else "")
            name = single_name(each.argument(), each, form)
            word = fields.get(name.text)
            if word is None or not (word.numbers or word.type.base == "word"):
                hint = did_you_mean(
                    name.text, fields, "Name a field with a list of words or numbers."
                )
                raise problem(
                    "unknown-name", f"`{name.text}` is no field with a list.", name.place, hint
                )
            if each in faces:
                rolled, sides = word, dice.sides_of(each, word)
            ranges[word] = tuple(sides) if word is rolled else word.numbers or word.type.among
    if prod(map(len, ranges.values())) > room:
        raise problem(
            "too-large",
            f"With this, the game has more than {limits.CARDS:,} cards.",
            line.place,
            "Remove some.",
        )
    for values in product(*ranges.values()):
        chosen = dict(zip(ranges, values, strict=True))
        die = [line.names[0].text, *(str(v) for word, v in chosen.items() if word is not rolled)]
        face = Face("_".join(die), chosen[rolled], sides[chosen[rolled]]) if rolled else None
        yield chosen, face
