"""The words and events that every tile map brings."""

from cardwright.compiler.boards.tile_map import (
    AREA,
    GROUND,
    HOLE,
    NETWORK,
    PATH,
    PLACE,
    PLACEMENT,
    TILE,
    SurveyFact,
    map_word,
)
from cardwright.compiler.check.context import Context
from cardwright.compiler.typed.effects import Procedure
from cardwright.compiler.typed.types import NUMBER, PLAYER, TRUTH, SetType, Type, ZoneType
from cardwright.compiler.typed.words import Noun, Var


def add_map_words(context: Context) -> None:
    add = context.vocabulary.add

    def noun(name: str, type: Type, about: str) -> None:
        add(Noun(name, type, label=name, plural=f"{name}s", about=about))

    add(map_word("completed", TRUTH, AREA, "no part faces an empty cell"))
    add(map_word("completed", TRUTH, PATH, "every end leads somewhere"))
    for subject in (AREA, PATH, GROUND):
        add(map_word("tiles", NUMBER, subject, "how many tiles it lies on"))
    beside = add(map_word("neighbours", AREA.several, AREA, "the areas that it touches"))
    beside.label, beside.plural = "neighbouring area", "neighbouring areas"
    add(map_word("ends", AREA.several, PATH, "the areas that it leads to"))
    add(map_word("stops", AREA.several, NETWORK, "the areas that it joins"))
    noun("network", NETWORK, "areas joined by completed paths")
    add(map_word("placements", PLACEMENT.several, TILE.several, "the ways to lay them"))

    beside = add(map_word("adjacent", TILE.several, TILE, "the tiles beside it", "neighbours"))
    beside.label, beside.plural = "neighbouring tile", "neighbouring tiles"
    add(map_word("coastal", TRUTH, TILE, "a side faces the outside, which a hole is not"))
    noun("hole", HOLE, "empty cells that tiles shut in")
    measures = [
        map_word("row", NUMBER, TILE, "its y, which grows to the south"),
        map_word("column", NUMBER, TILE, "its x, which grows to the east"),
        map_word("distance", NUMBER, PLACE.several, "the steps between the two farthest apart"),
    ]
    for word in measures:
        add(word).plural = ""
        word.is_signed = word.asks != "distance"
    apart = "between the two {} that lie farthest apart"
    measures[-1].label, measures[-1].plural = f"step {apart}", f"steps {apart}"
    outline = add(map_word("symmetric", TRUTH, ZoneType(), "its outline is its own mirror image"))
    outline.label = "symmetrical in shape"

    _add_shapes(context)
    _event("lay", "laid", Var("tile", TILE, "parameter", "tile"), context)
    _event("complete", "completed", Var("area", AREA, "parameter", "area"), context)
    _event("complete", "completed", Var("path", PATH, "parameter", "path"), context)


def _add_shapes(context: Context) -> None:
    def shapes(asks: SurveyFact, noun: str, size: Type | None, reads: str, about: str) -> None:
        word = map_word(asks, SetType(TILE, noun).several, size, about, f"{noun}s")
        word.label, word.plural = reads.replace("(s)", ""), reads.replace("(s)", "s")
        context.vocabulary.add(word)

    shapes("rows", "row", None, "row(s)", "the tiles of each, from the north, across any gaps")
    shapes("columns", "column", None, "column(s)", "the same, from the west")
    shapes("runs", "line", None, "straight line(s)", "unbroken rows and columns, at full length")
    shapes("lines", "line", NUMBER, "straight line(s) of {} tiles", "of just that length")
    shapes("blocks", "block", NUMBER, "block(s) of {} by {} tiles", "full squares of that size")


def _event(name: str, participle: str, part: Var, context: Context) -> None:
    you, cause = Var("you", PLAYER, "you"), Var("this", context.game.card_type(), "this")
    gap = f"{{{part.name}}}"
    wordings = f"{name} {gap}", participle, f"{gap} is {participle}"
    context.game.events[Procedure(name, False, you, cause, [("", part)], *wordings)] = "lay"
