"""The answers that a player may give, and why another is refused."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple, NoReturn

from cardwright.runtime.card import Card
from cardwright.runtime.definition import NOBODY, Message, Prompt, Unit
from cardwright.runtime.errors import capitalised, did_you_mean, problem
from cardwright.runtime.phrasebook import ENGLISH, Book, ZoneName
from cardwright.runtime.phrases import Fixed

if TYPE_CHECKING:
    from cardwright.runtime.state import State

PASS = "pass"
PASSES = {"Pass": Fixed.PASS, "Done": Fixed.DONE, "No": Fixed.NO}
MOST_LISTED = 13  # choices, in a refusal


@dataclass(frozen=True, order=True)
class FaceDown:
    """A card that the chooser cannot see, named by where it lies."""

    zone: int
    position: int
    key: str
    label: str = field(compare=False)  # a view adds what its seat knows of the card

    def __str__(self) -> str:
        return self.label


class Action(NamedTuple):
    """An answer to the current question. A `value` of None passes."""

    prompt: Prompt
    value: Any

    @property
    def key(self) -> str:
        """The text that stands for this action in a save. `State.apply` accepts it."""
        value, holds = self.value, self.prompt.holds
        if value is None:
            return PASS
        if holds in ("card", "board"):
            return f"card {PASS}" if (key := str(value.key)) == PASS else key
        if holds == "player":
            return f"player {value + 1}"
        if holds == "branch":
            return f"choice {value + 1}"
        return f"word {PASS}" if value == PASS else str(value)

    def __str__(self) -> str:
        value, prompt = self.value, self.prompt
        if value is None:
            return prompt.passing
        if prompt.holds == "player":
            return player_name(value)
        return prompt.branches[value] if prompt.holds == "branch" else prompt.unit.show(value)

    def __repr__(self) -> str:
        return f"<action {self.key}>"

    def __hash__(self) -> int:
        return hash((self.prompt.number, self.value))


def player_name(seat: int) -> str:
    return "nobody" if seat == NOBODY else f"Player {seat + 1}"


def zone_name(state: State, zone: int) -> ZoneName:
    spec = state.game.slots[zone]
    return ZoneName(spec.name, spec.label, state.game.owners[zone])


def label_of(state: State, action: Action, book: Book) -> str:
    """As the actor reads it now, with the cards and players that it is about named."""
    prompt, value = action
    if value is None:
        usual = PASSES.get(prompt.passing)
        return capitalised(book.say(usual)) if usual else book.text(prompt.passing)
    if prompt.holds == "branch":
        label = prompt.labels[value]
        return (
            capitalised(worded(state, label, book)) if book.entries or label.holds else str(action)
        )
    if not book.entries:
        return str(action)
    if isinstance(value, FaceDown):
        place = book.say(Fixed.FACE_DOWN, value.position + 1, zone_name(state, value.zone))
        return capitalised(place)
    return book.show(value, prompt.holds, prompt.unit)


def details_of(state: State) -> tuple[Any, ...]:
    """What fills the gaps of the current question."""
    assert state.prompt is not None
    read = state.prompt.details
    return tuple(state.evaluate(read, *state.stack[-1][2])) if read else ()


def worded(state: State, message: Message, book: Book) -> str:
    details = details_of(state)
    hidden = [
        x for x in details if isinstance(x, Card) and x.game and not state.sees(state.actor, x)
    ]
    return book.render(message, details, hidden)


def refusal(state: State, value: Any, book: Book) -> str:
    """Why a value is not among the choices."""
    prompt, choices = state.prompt, state.choices
    if prompt is None:
        return book.say(Fixed.IS_OVER)
    if value is None:
        return book.say(Fixed.NO_PASS)
    for board in state.boards.values():
        if reason := board.why_not(state, value, book):
            return reason
    if isinstance(choices, range) and isinstance(value, int):
        shown, is_low = book.unit(prompt.unit).show, value < choices[0]
        phrase = Fixed.TOO_LITTLE if is_low else Fixed.TOO_MUCH
        return book.say(phrase, shown(value), shown(choices[0 if is_low else -1]))
    is_seat = prompt.holds == "player" and type(value) is int
    name = book.show(value, "player" if is_seat else "other", Unit())
    if prompt.wants:
        return book.say(Fixed.NOT_AMONG, name, worded(state, prompt.wants, book))
    if len(choices) > MOST_LISTED:
        return book.say(Fixed.NOT_NOW, name)
    names = [label_of(state, Action(prompt, each), book) for each in choices]
    return book.say(Fixed.NOT_AMONG, name, book.listed(names))


def offer(state: State, seat: int, cards: Sequence[Card]) -> tuple[Card | FaceDown, ...]:
    """Cards as a seat may choose them: unseen ones by place, and one of each set of twins."""
    game = state.game
    offered: dict[Any, Card | FaceDown] = {}
    for card in cards:
        zone = state.where[card.index]
        if not state.sees(seat, card):
            position, owner = state.zones[zone].index(card), game.owners[zone]
            whose = "" if owner == NOBODY else f" of player {owner + 1}"
            key = f"card {position + 1} in {game.slots[zone].name}{whose}"
            label = f"Face-down card {position + 1} in {zone_name(state, zone)}"
            if board := state.boards.get(game.slots[zone].board):
                label = f"Face-down card on {board.place_name(zone, position)}"
            offered[card] = FaceDown(zone, position, key, label)
        elif card.index >= 0:
            offered.setdefault(card if game.slots[zone].in_play else (card.id, zone), card)
    # The order in which the rule found unseen cards could tell which they are.
    unseen = sorted(each for each in offered.values() if isinstance(each, FaceDown))
    return (*(each for each in offered.values() if isinstance(each, Card)), *unseen)


def answer_to(state: State, action: Action) -> Any:
    """What the paused rule receives, if the action is legal."""
    prompt, value = action
    if prompt is not state.prompt and prompt != state.prompt:
        _refuse(state, "That action answers another question.")
    if value is None:
        if not prompt.optional:
            _refuse(state, Fixed.NO_PASS.value)
    elif value not in state.choices:
        _refuse(state, refusal(state, value, ENGLISH))
    elif value.__class__ is FaceDown:
        return state.zones[value.zone][value.position]
    return value


def parse_action(state: State, text: object) -> Action:
    """The action that a key or a name stands for."""
    prompt = state.prompt
    if prompt is None or not isinstance(text, str):
        _refuse(state, f"{text!r} is not an action.")
    typed = " ".join(text.split())
    is_label = not prompt.optional and typed.lower() in map(str.lower, prompt.branches)
    if typed.lower() in (PASS, prompt.passing.lower()) and not is_label:
        return Action(prompt, None)
    for board in state.boards.values() if prompt.holds in ("board", "card") else ():
        if (move := board.parse_move(state, typed)) is not None:
            return Action(prompt, move)
    if prompt.holds == "number":
        if number := re.fullmatch(r"[^\w+-]?\s*([-+]?[0-9]{1,12})(\s*[^\d\s.,]+)?", typed):
            return Action(prompt, int(number[1]))
        _refuse(state, f"`{typed}` is not a whole number.")
    actions = state.legal_actions()
    if typed not in [action.key for action in actions] and FaceDown in map(type, state.choices):
        actions = [*actions, *state.view(state.actor).legal_actions()]
    for same in (
        lambda action: action.key == typed,
        lambda action: typed.lower() in (action.key.lower(), str(action).lower()),
        lambda action: typed.lower() == label_of(state, action, ENGLISH).lower(),
    ):
        if found := next(filter(same, actions), None):
            return found
    for card in state.game.pieces:
        if prompt.holds == "card" and typed.lower() in (card.key.lower(), card.name.lower()):
            _refuse(state, refusal(state, card, ENGLISH))
    hint = did_you_mean(typed, map(str, actions))
    raise problem("illegal-action", f"`{typed}` is not among the choices.", hint=hint)


def _refuse(state: State, reason: str) -> NoReturn:
    raise problem("illegal-action", Fixed.IS_OVER.value if state.is_over else reason)
