"""Declares the game, its units and its kinds of card, and gives any word its wording."""

import re
from collections.abc import Callable

from cardwright.compiler import english
from cardwright.compiler.check.context import Context
from cardwright.compiler.check.declared_types import (
    allowed_numbers,
    whole_number,
)
from cardwright.compiler.check.notes import duplicate
from cardwright.compiler.check.shapes import (
    argument,
    misshapen,
    require_shape,
    settings,
    single_name,
    text_of,
    text_setting,
    texts_of,
)
from cardwright.compiler.parse.syntax import Name, Statement
from cardwright.compiler.typed.game import Kind, SomeWord
from cardwright.compiler.typed.types import CardType
from cardwright.compiler.typed.words import Noun, UnitWord, Word
from cardwright.runtime import limits
from cardwright.runtime.errors import problem

EXPLAINING = ("reminder", "about")
# What is left to check of a declaration once every word is known.
Later = Callable[[], None] | None


def declare_game(line: Statement, context: Context) -> Later:
    game, form = context.game, 'game id "Name" { players 2..4 }'
    if game.id:
        raise duplicate("The `game` line", line.place, game.place)
    game.id, game.place = "game", line.place
    require_shape(line, form, "_ text {}")
    game.id, game.name = single_name(line.argument(), line, form).text, text_of(line)
    found = settings(line.block, "A game", ["players", "credit", "columns"], context.notes)
    game.credit = text_setting(found, "credit")
    if "columns" in found:
        game.columns = _columns(found["columns"])
    if "players" not in found:
        raise misshapen("The game doesn't say how many play it.", line.place, form)
    require_shape(found["players"], "players 2..4", "_")
    node = argument(found["players"])
    numbers = allowed_numbers(node) or [whole_number(node)]
    if not 1 <= min(numbers[0], numbers[-1]) <= max(numbers[0], numbers[-1]) <= limits.PLAYERS:
        raise misshapen(f"A game is for 1 to {limits.PLAYERS} players.", node.place, "players 2..4")
    game.players = range(min(numbers), max(numbers) + 1)
    return None


def _columns(line: Statement) -> dict[str, str]:
    form = 'columns "Card=name" "Effect=text"'
    pairs = [text.rpartition("=") for text in texts_of(line, form)]
    for text, (title, _, role) in zip(line.texts, pairs, strict=True):
        if not (title and role):
            raise misshapen("This is not a column's title and its role.", text.place, form)
    return {title: role for title, _, role in pairs}


def declare_unit(line: Statement, context: Context) -> Later:
    form = 'unit coin "{} coin" "{} coins" "money"'
    require_shape(line, form, "_", "text text2 text3")
    name = single_name(line.argument(), line, form).text
    if name in context.game.units or name in ("point", "card"):
        raise problem(
            "duplicate", f"The unit `{name}` is given twice.", line.place, "Remove this one."
        )
    one = text_of(line, 0, "{} " + name)
    many = text_of(line, 1, one if line.texts else "{} " + english.plural(name))
    if "{}" not in one or "{}" not in many:
        raise misshapen("A unit's text needs `{}`, for the number.", line.place, form)
    stuff = text_of(line, 2, many.replace("{}", "").strip())
    context.game.units[name] = UnitWord(name, one, many, stuff)
    return None


def declare_kind(line: Statement, context: Context) -> Later:
    form = 'kind name "its wording" { colour "#c0392b" }'
    require_shape(line, form, "_", "text text2 {}")
    name = single_name(line.argument(), line, form)
    word = labelled(Noun(name.text, CardType((name.text,)), is_kind=True), line, name, True)
    context.game.kinds[name.text] = Kind(context.vocabulary.add(word))
    found = settings(line.block, "A kind", ["colour", *EXPLAINING], context.notes)
    explain(word, found)
    context.game.kinds[name.text] = Kind(word, colour_setting(found))
    return None


def labelled(word: SomeWord, line: Statement, name: Name, countable: bool) -> SomeWord:
    spelt = name.text.replace("_", " ")
    word.place = name.place
    word.label = text_of(line, 0, english.singular(spelt) if countable else spelt)
    if countable or line.texts[1:]:
        word.plural = text_of(line, 1, english.plural(word.label))
    return word


def explain(word: Word, found: dict[str, Statement]) -> None:
    word.reminder = text_setting(found, "reminder")
    word.about = text_setting(found, "about", word.about)


def colour_setting(found: dict[str, Statement]) -> str:
    colour = text_setting(found, "colour")
    if colour and not re.fullmatch("#[0-9a-fA-F]{6}", colour):
        raise misshapen("This is not a colour.", found["colour"].texts[0].place, 'colour "#2e86c1"')
    return colour
