"""The open question, with the thing on the table that stands for each answer."""

from collections.abc import Sequence
from itertools import islice
from typing import Any

from cardwright.runtime.actions import Action, FaceDown
from cardwright.runtime.card import Card
from cardwright.runtime.definition import NOBODY
from cardwright.runtime.phrasebook import Book
from cardwright.runtime.view import View
from cardwright.table.scene.boards import SCENERY

MOST_BUTTONS = 14  # a longer run of numbers is an amount to set


def zone_key(name: str, owner: int | None) -> str:
    return name if owner in (None, NOBODY) else f"{name}/{owner}"


def question_of(view: View) -> dict[str, Any] | None:
    actions = view.legal_actions()
    if not actions:
        return None
    last = actions[-1]
    count = len(actions) - (last.value is None)
    amounts = _amounts(actions, count, view.book)
    return {
        "text": view.question,
        "wants": view.wanted,
        "choices": [] if amounts else [_choice(view, action) for action in islice(actions, count)],
        "chosen": [_choice(view, action) for action in view.chosen()],
        "amounts": amounts,
        "pass": {"key": last.key, "label": view.label(last)} if last.value is None else None,
    }


def _amounts(actions: Sequence[Action], count: int, book: Book) -> dict[str, Any] | None:
    """A run may have a million numbers, so only its ends are looked at."""
    prompt = actions[0].prompt
    if prompt.holds != "number" or not count:
        return None
    least, most = actions[0].value, actions[count - 1].value
    is_run = most - least + 1 == count
    if not is_run or (count <= MOST_BUTTONS and prompt.unit.many == "{}"):
        return None
    unit = book.unit(prompt.unit)
    return {"least": least, "most": most, "one": unit.one, "many": unit.many}


def _choice(view: View, action: Action) -> dict[str, Any]:
    value, game = action.value, view.game
    choice: dict[str, Any] = {"key": action.key}
    if isinstance(value, Card):
        choice["card"] = value.key
    elif isinstance(value, FaceDown):
        zone = zone_key(game.slots[value.zone].name, game.owners[value.zone])
        choice["place"] = f"{zone}:{value.position}"
    elif action.prompt.holds == "player":
        choice["seat"] = value
    for kind in game.boards:
        choice |= SCENERY[kind].pointing(view, value)
    if "label" not in choice:
        choice["label"] = view.label(action)
    return choice
