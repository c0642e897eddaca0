"""Evaluates a condition in the card language on every card, before any play."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from cardwright.compiler import pipeline
from cardwright.runtime.errors import CardwrightError, Diagnostic, Place, problem
from cardwright.runtime.files.sources import Source
from cardwright.runtime.game import Game

SOURCE = "--where"
VALUE = "selected_for_print_"


def meeting(condition: str, game: Game, options: Mapping[str, Any]) -> set[str]:
    """The ids of the cards that meet it, among the kinds that it makes sense for."""
    condition = " ".join(condition.split())
    if not condition or set(condition) & set("{}#;"):
        hint = 'Write one condition, such as --where "number < 5".'
        raise problem("bad-condition", f"`{condition}` is not a condition.", hint=hint)
    kinds = list(dict.fromkeys(card.kind for card in game.definition.cards))
    while True:
        # The checker knows only whole games, so the condition becomes a value of each kind.
        starts = [f"value {VALUE}{at} of {kind} = 1 if (" for at, kind in enumerate(kinds)]
        text = "".join(f"{start}{condition}) else 0\n" for start in starts)
        sources = replace(game.sources, files=(*game.sources.files, Source(SOURCE, text, True)))
        analysis = pipeline.analyse(sources)
        if not (errors := analysis.errors):
            break
        failed = {each.place.line for each in errors if each.place and each.place.file == SOURCE}
        fitting = [kind for line, kind in enumerate(kinds, 1) if line not in failed]
        if analysis.rules is None or len(fitting) in (0, len(kinds)):
            raise CardwrightError(_as_typed(errors[0], condition, starts))
        kinds = fitting
    asked = Game(sources, pipeline.to_program(analysis.checked(), sources), game.board_file)
    table = asked.table(options=options)
    values = {value.name: value for value in asked.definition.values}
    readers = {kind: values[f"{VALUE}{at}"].base for at, kind in enumerate(kinds)}
    cards = [card for card in asked.pieces if card.kind in readers]
    try:
        return {card.id for card in cards if table.evaluate(readers[card.kind], card)}
    except CardwrightError as error:
        fault = error.diagnostics[0]
        if fault.place and fault.place.file == SOURCE:
            fault = _as_typed(fault, condition, starts)
        raise CardwrightError(fault) from None


def _as_typed(error: Diagnostic, condition: str, starts: list[str]) -> Diagnostic:
    place = error.place or Place(SOURCE)
    column = place.column - len(starts[min(place.line, len(starts)) - 1])
    column = min(max(column, 1), len(condition))
    return replace(error, place=Place(SOURCE, 1, column, place.length, condition), related=())
