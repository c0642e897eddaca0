"""Counters and values, as far as they are worth a place on the table."""

from typing import Any

from cardwright.runtime.card import Card
from cardwright.runtime.readings import UNKNOWN, Reading, subject_of
from cardwright.runtime.view import View


def numbers_of(view: View, about: Card | int | None) -> list[dict[str, Any]]:
    """Amounts stay even at 0. A counter that holds nothing, nobody or `no` is left out."""
    return _numbers(view, about, list(filter(_is_set, view.readings(about))))


def card_numbers(view: View, card: Card) -> list[dict[str, Any]]:
    """Those that one could not read off its face."""
    printed = card.spec.fields
    told = [
        each
        for each in view.readings(card)
        if (each.changed_by or each.value != printed.get(each.name, 0)) and _is_set(each)
    ]
    return _numbers(view, card, told) if told else []


def _numbers(view: View, about: Card | int | None, readings: list[Reading]) -> list[dict[str, Any]]:
    holds = {spec.name: spec.holds for _, spec in view.game.shown_counters[subject_of(about)]}
    return [_number(reading, holds.get(reading.name)) for reading in readings]


def _is_set(reading: Reading) -> bool:
    is_blank = reading.value is None or reading.value is False
    return reading.text == UNKNOWN or bool(reading.text and not is_blank)


def _number(reading: Reading, holds: str | None) -> dict[str, Any]:
    """Only a counter `holds` anything."""
    number = {
        "name": reading.name,
        "label": reading.label,
        "text": reading.text,
        "value": reading.value,
    }
    if holds is None:
        number["derived"] = True
    elif holds != "number":
        number["holds"] = holds
    if reading.changed_by:
        number["by"] = reading.changed_by
    return number
