"""`c2`, `cells in realm`, `lines of 4 in …` and `connected groups of … in …`."""

from __future__ import annotations

from dataclasses import replace

from cardwright.compiler import english
from cardwright.compiler.boards.grid import CELL, GRID, GridFact
from cardwright.compiler.check import expressions, phrases, reading, sets
from cardwright.compiler.check.context import Context
from cardwright.compiler.check.conversions import as_many, as_number, mismatch
from cardwright.compiler.check.scope import Scope
from cardwright.compiler.check.shapes import misshapen
from cardwright.compiler.parse import syntax
from cardwright.compiler.parse.syntax import Link, Name
from cardwright.compiler.typed import expressions as typed
from cardwright.compiler.typed.expressions import Expr, Read, ref
from cardwright.compiler.typed.types import SetType, Type, member_of
from cardwright.compiler.typed.words import BoardWord, Var, Zone
from cardwright.runtime.errors import Place, problem
from cardwright.runtime.mechanics.grid.cells import GridSpec, letter, named
from cardwright.runtime.mechanics.grid.interface import DeclaredGrids

SHAPES: dict[GridFact, str] = {
    "rows": "those of them in each row",
    "columns": "those of them in each column",
    "lines": "those side by side in a row or a column; `lines of 4 in …` for a length",
    "diagonals": "those corner to corner; `diagonals of 4 in …` for a length",
    "blocks": "`blocks of 2 in …`: each full square of that size",
}
SIZED = ("lines", "diagonals", "blocks")


def noun(words: list[Name], rest: phrases.Rest, scope: Scope) -> Expr | None:
    """None if the words are not a grid's. It takes `connected` off them."""
    name = words[-1]
    if _is_taken(name, scope):
        return None
    if (at := named(name.text)) and name.text.islower():
        return _named_cell(name, at, rest, scope)
    if not rest.names_subject():
        return None
    plural = english.plural(english.singular(name.text))
    if plural == "groups" and words[1:] and words[-2].text == "connected":
        del words[-2]
        return _groups(name, rest, scope)
    if plural == "cells":
        return _cells(rest, scope)
    is_shape = name.text in SHAPES or plural in SIZED
    return _shapes(plural, name, rest, scope) if is_shape else None


def specs_of(context: Context) -> tuple[GridSpec, ...]:
    declared = context.game.boards.get(GRID)
    return declared.specs if isinstance(declared, DeclaredGrids) else ()


def spec_of(zone: Expr, place: Place, scope: Scope) -> GridSpec | None:
    """None if it is only known in play which grid it is."""
    if not isinstance(zone, Read) or not isinstance(zone.word, Zone):
        if zone.type.is_single("zone"):
            return None
        raise mismatch("a grid", zone, place)
    for spec in specs_of(scope.context):
        if spec.name == zone.word.name:
            return spec
    hint = "Declare it with `grid`."
    raise problem("wrong-type", f"`{zone.word.name}` is a zone with no cells.", place, hint)


def cell_at(zone: Expr, column: int, row: int) -> Expr:
    label = f"cell {letter(column)}{row} of {{}}"
    word = _word("at", CELL, zone.type, label)
    return Read(word, zone, CELL, arguments=(typed.number(column), typed.number(row)))


def _is_taken(name: Name, scope: Scope) -> bool:
    meanings = scope.vocabulary.find(name.text)
    return name.text in scope.names or any(word.is_declared for word in meanings)


def _word(asks: str, type: Type, subject: Type, label: str, plural: str = "") -> BoardWord:
    return BoardWord(
        asks, type, subject, label=label, plural=plural, board=GRID, asks=asks, by_place=True
    )


def _named_cell(name: Name, at: tuple[int, int], rest: phrases.Rest, scope: Scope) -> Expr:
    zones = [zone for zone in scope.game.having(Zone) if zone.board == GRID]
    if rest.names_subject():
        zone = phrases.take(rest.links.pop(0).operand, rest, scope, narrow=False)
    elif zones[1:]:
        form = f"{name.text} of {zones[0].name}"
        raise misshapen("This doesn't say which grid.", name.place, form)
    else:
        zone = reading.unqualified(replace(name, text=zones[0].name), [zones[0]], scope)
    spec = spec_of(zone, name.place, scope)
    if spec and (at[0] > spec.columns or at[1] > spec.rows):
        hint = f"Its cells go from a1 to {letter(spec.columns)}{spec.rows}."
        raise problem("bad-value", f"`{spec.name}` has no cell {name.text}.", name.place, hint)
    return cell_at(zone, *at)


def _cells(rest: phrases.Rest, scope: Scope) -> Expr | None:
    """Of a grid, all its cells, and not just those of its cards."""
    trial, picked = phrases.Rest(rest.links[1:], None), len(scope.picks or ())
    link = rest.links[0]
    zone = phrases.take(link.operand, trial, scope, narrow=False)
    word = next(w for w in scope.game.having(BoardWord) if w.board == GRID and w.asks == "cells")
    match zone:
        case typed.Aggregate("gather", body=typed.Contents(one)):  # `realm of opponents`
            spec_of(one, link.operand.place, scope)
            found: Expr = replace(zone, body=Read(word, one, word.type), type=word.type)
        case _ if zone.type.base == "zone":
            spec_of(zone, link.operand.place, scope)
            found = Read(word, zone, word.type)
        case _:
            del (scope.picks or [])[picked:]
            return None
    rest.links = trial.links
    return found


def _shapes(shape: str, name: Name, rest: phrases.Rest, scope: Scope) -> Expr | None:
    trial = phrases.Rest(rest.links, None)
    links, size = trial.places(), None
    if shape in SIZED and links[0].word.text == "of":
        first = expressions.check(links[0].operand, replace(scope, picks=None))
        if first.type.is_single("number"):
            size = as_number(first, links.pop(0).operand.place)
    things = _things(links, scope) if links else None
    if things is None or any(scope.game.kinds[kind].board for kind in things.type.among):
        if len(scope.game.boards) > 1:  # it may be another board's
            return None
        form = f"{shape} of 3 in {specs_of(scope.context)[0].name}"
        raise misshapen("This doesn't say where to look.", name.place, form)
    if shape == "blocks" and size is None:
        raise misshapen("This doesn't say how large.", name.place, "blocks of 2 in …")
    rest.links = trial.links
    noun = english.singular(shape)
    type = SetType(things.type.one, noun).several
    word = _word(shape, type, things.type, noun, shape)
    return Read(word, things, type, arguments=(size,) if size else ())


def _groups(name: Name, rest: phrases.Rest, scope: Scope) -> Expr:
    """With a key, the connected parts of each group that shares it."""
    links = rest.places()
    by = None
    if [link.word.text for link in links[:2]] == ["of", "in"]:
        by = links.pop(0).operand
    things = _things(links, scope)
    if by is None:
        type = SetType(things.type.one, "connected group").several
        word = _word("groups", type, things.type, "connected group", "connected groups")
        return Read(word, things, type)
    alike = sets.sorted_out("groups", things, by, scope, name.place)
    assert isinstance(alike.type.one, SetType)
    type = replace(alike.type.one, noun="connected group").several
    each = Var("group", alike.type.one, "element", "group")
    word = _word("groups", type, things.type, "connected group", "connected groups")
    parts = Read(word, as_many(ref(each), name.place), type)
    return typed.Aggregate("gather", each, alike, parts, type)


def _things(links: list[Link], scope: Scope) -> Expr:
    head = links[0].operand
    things = as_many(expressions.check(syntax.chain_of(links), scope), head.place)
    if things.type.base == "set" or member_of(things.type).base not in ("card", "cell"):
        raise mismatch("several cards or cells", things, head.place)
    return things
