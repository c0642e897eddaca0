"""Counters and values, as far as they are worth a place on the table."""

from typing import Any

from cardwright.runtime.card import Card
from cardwright.runtime.definition import CounterSpec
from cardwright.runtime.readings import UNKNOWN, Reading
from cardwright.runtime.view import View


def numbers_of(view: View, about: Card | int | None) -> list[dict[str, Any]]:
    """Amounts stay even at 0. A counter that holds nothing, nobody or `no` is left out."""
    subject = "card" if isinstance(about, Card) else "game" if about is None else "player"
    counters = {
        each.name: each for each in view.game.definition.counters if each.subject == subject
    }
    return [
        _number(reading, counters.get(reading.name))
        for reading in view.readings(about)
        if reading.text == UNKNOWN or all(reading.value is not blank for blank in (None, False))
        if reading.text
    ]


def card_numbers(view: View, card: Card) -> list[dict[str, Any]]:
    """Those that one could not read off its face."""
    printed = card.spec.fields
    return [
        number
        for number in numbers_of(view, card)
        if "by" in number or number["value"] != printed.get(number["name"], 0)
    ]


def _number(reading: Reading, counter: CounterSpec | None) -> dict[str, Any]:
    number = {
        "name": reading.name,
        "label": reading.label,
        "text": reading.text,
        "value": reading.value,
    }
    if counter is None:
        number["derived"] = True
    elif counter.holds != "number":
        number["holds"] = counter.holds
    if reading.changed_by:
        number["by"] = reading.changed_by
    return number
