"""What has happened, told to each seat without the cards that it could not see."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from cardwright.runtime.card import NO_CARD, Card
from cardwright.runtime.definition import NOBODY, Message
from cardwright.runtime.errors import capitalised
from cardwright.runtime.knowledge.journal import EVERYONE
from cardwright.runtime.phrasebook import ENGLISH, Book, Said, message_of
from cardwright.runtime.phrases import Fixed

if TYPE_CHECKING:
    from cardwright.runtime.state import State


class Entry(NamedTuple):
    message: Message
    arguments: tuple[Any, ...]
    cause: Card
    sight: dict[Card, int]  # who could see each card at the time
    decision: int
    hearers: int | None = None  # if given, the last argument is an answer for these seats alone
    aside: Said | None = None  # who is let into what the message names

    @property
    def verb(self) -> str:
        return self.message.verb

    def told_to(self, seat_bit: int, book: Book = ENGLISH) -> str:
        hidden = [card for card, seats in self.sight.items() if not seats & seat_bit]
        message, arguments = self.message, self.arguments
        if self.verb and arguments[0] == NOBODY and self.cause is not NO_CARD:
            arguments = (self.cause, *arguments[1:])  # a card that nobody owns acts by itself
        text = book.render(message, arguments, hidden)
        if self.aside:
            text = book.say(self.aside.phrase, *self.aside.arguments, text)
        if self.hearers and self.hearers & seat_bit:
            answer = book.show(arguments[-1], message.holds[-1], message.units[-1], hidden)
            text = book.say(Fixed.ANSWERED, text, answer)
        unnamed = self.cause is NO_CARD or self.cause in hidden or self.cause in arguments
        return capitalised(text if unnamed else book.say(Fixed.BECAUSE_OF, text, self.cause))


def record(state: State, message: Message, cause: Card, *arguments: Any) -> None:
    if state.log is not None:
        state.log.append(entry_for(state, message, cause, arguments))


def entry_for(state: State, message: Message, cause: Card, arguments: tuple[Any, ...]) -> Entry:
    arguments = tuple(tuple(item) if isinstance(item, list) else item for item in arguments)
    things = [item for each in arguments for item in (each if type(each) is tuple else [each])]
    sight = {
        card: state.seers(card)
        for card in (cause, *things)
        if isinstance(card, Card) and card is not NO_CARD
    }
    return Entry(message, arguments, cause, sight, len(state.history))


def notice_move(state: State, card: Card) -> None:
    """Whoever sees where the deed just told has put a card may know which card it was."""
    assert state.log
    last = state.log[-1]
    if card in last.sight and last.decision == len(state.history):
        seats = last.sight[card] | state.sight[state.where[card.index]]
        state.log[-1] = last._replace(sight={**last.sight, card: seats})


def name_to_all(state: State, card: Card) -> None:
    """The last line names this card even to those who cannot see it."""
    if state.log and card in state.log[-1].sight:
        state.log[-1].sight[card] = EVERYONE


def tell_of(state: State, phrase: Fixed, *arguments: Any, cause: Card = NO_CARD) -> None:
    """A line of the runtime's own."""
    if state.log is not None:
        record(state, message_of(phrase), cause, *arguments)


def render(message: Message, arguments: Sequence[Any]) -> str:
    """For an error, in English."""
    return capitalised(ENGLISH.render(message, arguments))
