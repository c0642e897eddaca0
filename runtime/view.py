"""What one seat may know."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from cardwright.runtime import picking
from cardwright.runtime.actions import (
    Action,
    FaceDown,
    details_of,
    label_of,
    refusal,
    worded,
    zone_name,
)
from cardwright.runtime.card import NO_CARD, Card
from cardwright.runtime.definition import (
    NOBODY,
    Line,
    ZoneSpec,
)
from cardwright.runtime.errors import problem
from cardwright.runtime.knowledge.clues import Clue, clues_in
from cardwright.runtime.knowledge.journal import seat_bit
from cardwright.runtime.knowledge.sampling import sample
from cardwright.runtime.knowledge.tracing import still_hold
from cardwright.runtime.knowledge.veil import Veil
from cardwright.runtime.ledger import Account, Item, account_of, score_card, score_lines
from cardwright.runtime.listing import CardListing, list_card
from cardwright.runtime.log import entry_for
from cardwright.runtime.phrases import Fixed
from cardwright.runtime.readings import Reading, counters_of, values_of
from cardwright.runtime.state import State
from cardwright.runtime.texts import is_blank

if TYPE_CHECKING:
    from cardwright.runtime.boards import Board

Made = TypeVar("Made")


class ZoneView(NamedTuple):
    spec: ZoneSpec
    owner: int | None
    label: str
    cards: tuple[Card | None, ...]  # None is a card that this seat cannot see
    remembered: tuple[Card, ...] = ()  # unseen cards that it once saw, and knows to be here
    clues: tuple[Clue, ...] = ()  # what it was shown or told of single cards


def snapshot(state: State) -> State:
    frozen = state.clone()
    frozen.memory = state.memory  # so that the next view starts where this one got to
    return frozen


class View:
    """A seat's knowledge at one moment. Numbers are worked out without the secrets."""

    def __init__(self, state: State, seat: int | None, lang: str = "en") -> None:
        """The state is a `snapshot`, which views may share."""
        if seat == NOBODY:
            seat = None
        if seat is not None and (not isinstance(seat, int) or not 0 <= seat < state.players):
            hint = f"Seats count from 0 to {state.players - 1}."
            raise problem("bad-seat", f"There is no seat {seat}.", hint=hint)
        self._state = state
        self._seat = NOBODY if seat is None else seat
        self._kept: dict[Hashable, Any] = {}
        self.seat = seat
        self.game = state.game
        self.book = state.game.book(lang)
        self.players = state.players
        self.actor = state.actor
        self.starter = state.starter
        self.seating = state.seating
        self.is_over = state.is_over
        self.phase = state.phase  # in English: `book.text` gives it in another language
        self.phases_begun = state.phases_begun

    def kept(self, key: Hashable, make: Callable[[], Made]) -> Made:
        """What rests only on the zones, the values and the cards, made once. Leave it unchanged."""
        if key not in self._kept:
            self._kept[key] = make()
        made: Made = self._kept[key]
        return made

    def take_over(self, other: View) -> bool:
        """Takes what another moment's or another seat's view has `kept`, if it all holds here."""
        if self._basis != other._basis or not still_hold(other._veil.reads, self._state):
            return False
        if self._state is other._state:  # so whatever either works out later holds for both
            self._kept, self._veil = other._kept, other._veil
        else:
            self._kept.update(other._kept)
            self._veil.reads.update(other._veil.reads)
        return True

    @property
    def options(self) -> dict[str, Any]:
        names = [option.name for option in self.game.definition.options]
        return dict(zip(names, self._state.options, strict=True))

    @property
    def boards(self) -> dict[str, Board]:
        """Where things lie is no secret: a board leaves the faces to its zones."""
        return self._state.boards

    def legal_actions(self) -> Sequence[Action]:
        """This seat's actions: none unless it is the actor."""
        if self.seat != self.actor:
            return ()
        actions = self._state.legal_actions()
        is_by_place = (
            actions and actions[0].prompt.holds == "card" and self.game.definition.has_clues
        )
        return list(map(self._with_clue, actions)) if is_by_place else actions

    def sample(self, seed: int) -> State:
        """A state that agrees with this view, with its secrets and its luck made up."""
        if self.seat != self.actor and not self.is_over:  # the open choice may itself be a secret
            raise problem("not-your-turn", "Only the player to move can sample a state.")
        return sample(self._state, self._seat, seed)

    @property
    def question(self) -> str:
        """What this seat is being asked, if anything."""
        prompt, state = self._state.prompt, self._state  # a question may tell the actor a secret
        if prompt is None or self.seat != self.actor:
            return ""
        cause = NO_CARD if prompt.cause is None else state.stack[-1][2][prompt.cause]
        entry = entry_for(state, prompt.question, cause, details_of(state))
        text, chosen = entry.told_to(seat_bit(self._seat), self.book), self.chosen()
        so_far = self.book.listed(map(self.label, chosen), Fixed.COMMA)
        return self.book.say(Fixed.SO_FAR, text, so_far) if chosen else text

    def label(self, action: Action) -> str:
        """One of this seat's actions, with the cards and players that it is about named."""
        return label_of(self._state, action, self.book) if self.seat == self.actor else str(action)

    @property
    def wanted(self) -> str:
        """What this seat's choice is among, if the rule says."""
        state, prompt = self._state, self._state.prompt
        if prompt is None or prompt.wants is None or self.seat != self.actor:
            return ""
        return worded(state, prompt.wants, self.book)

    def refusal(self, value: Any) -> str:
        """Why this seat, which is to move, cannot choose that."""
        return refusal(self._state, value, self.book) if self.seat == self.actor else ""

    def chosen(self) -> list[Action]:
        """This seat's steps so far, in a choice of several things."""
        return picking.so_far(self._state) if self.seat == self.actor else []

    def zones(self) -> list[ZoneView]:
        """Every zone but the box."""
        return list(self.kept("zones", self._zones))

    def _zones(self) -> list[ZoneView]:
        state, views = self._state, []
        for index, (spec, owner) in enumerate(zip(self.game.slots, self.game.owners, strict=True)):
            if index and (not spec.per_player or 0 <= owner < self.players):
                cards = self.cards_in(index)
                label = self.book.zone(zone_name(state, index))
                whose, remembered = owner if spec.per_player else None, self._veil.remembered[index]
                views.append(ZoneView(spec, whose, label, cards, remembered, self._clues(index)))
        return views

    def cards_in(self, zone: int) -> tuple[Card | None, ...]:
        """None is a card that this seat cannot see."""
        state = self._state
        if state.sight[zone] & seat_bit(self._seat):
            return tuple(state.zones[zone])
        if not state.shown:
            return (None,) * len(state.zones[zone])
        return tuple([card if card in state.shown else None for card in state.zones[zone]])

    def readings(self, about: Card | int | None = None) -> list[Reading]:
        """The counters and values of a visible card, of a seat, or of the game."""
        return counters_of(self._veil, about, self.book) + self.values(about)

    def values(self, about: Card | int | None) -> list[Reading]:
        """Those of the readings that are worked out, not stored."""
        return list(self.kept(("values", about), lambda: values_of(self._veil, about, self.book)))

    def points(self, seat: int) -> int:
        """A seat's points, without those of cards that this seat cannot see."""
        return int(self._veil.in_sight.evaluate(self.game.definition.result.points, seat))

    def account(self, seat: int) -> Account:
        """Those points, itemised. Once the game is over, all count."""
        return account_of(self._state if self.is_over else self._veil.in_sight, seat, self.book)

    def score(self, card: Card) -> Item | None:
        """A visible card's points so far, itemised."""
        return score_card(self._veil.in_sight, card, self.book) if self._sees(card) else None

    def score_lines(self, card: Card) -> list[tuple[str, int]]:
        return score_lines(self._veil.in_sight, card, self.book) if self._sees(card) else []

    def listing(self, card: Card) -> CardListing:
        """The card with the text that it has now, as a copy or when it is blank."""
        listing = list_card(card.spec, self._state.options, self.book)
        if model := self._state.models.get(card):
            copied = list_card(model.spec, self._state.options, self.book)
            lines = (Line("rule", self.book.say(Fixed.A_COPY, model)), *copied.lines)
            listing = replace(listing, fields=listing.fields | copied.fields, lines=lines)
        if self._is_blank(card):
            lines = (Line("rule", self.book.say(Fixed.BLANK)),)
            listing = replace(listing, fields=listing.fields | {"points": 0}, lines=lines)
        return listing

    def host(self, card: Card) -> Card | int | None:
        """What a visible card is bound to, if that is visible too."""
        host = self._state.hosts.get(card) if self._sees(card) else None
        return None if isinstance(host, Card) and not self._sees(host) else host

    def log(self, start: int = 0) -> list[str]:
        """What has happened, if the game was started with `log=True`."""
        entries, reader = (self._state.log or [])[start:], seat_bit(self._seat)
        return [entry.told_to(reader, self.book) for entry in entries]

    def to_dict(self) -> dict[str, Any]:
        options = {
            name: list(value) if isinstance(value, tuple | range) else value
            for name, value in self.options.items()
        }
        return {
            "game": self.game.id,
            "seat": self.seat,
            "actor": None if self.is_over else self.actor,
            "starter": self.starter,
            **self.seating.to_dict(),
            "over": self.is_over,
            "phase": self.phase,
            "question": self.question,
            "options": options,
            "table": self._plain(None),
            "players": [self._plain(seat) for seat in range(self.players)],
            "zones": [self._zone(zone) for zone in self.zones()],
            "board": [],  # unless a board has more to say
            **{k: v for board in self.boards.values() for k, v in board.to_dict(self).items()},
            "log": self.log(),
        }

    @cached_property
    def _veil(self) -> Veil:
        return Veil(self._state, self._seat)

    @cached_property
    def _basis(self) -> object:
        state = self._state
        counts = [state.counters[index] for index, _ in self.game.shown_counters["card"]]
        return self._veil.basis(), self.book.language, state.players, state.models, counts

    def _clues(self, zone: int) -> tuple[Clue, ...]:
        return (
            clues_in(self._state, self._seat, zone, self.book)
            if self.game.definition.has_clues
            else ()
        )

    def _with_clue(self, action: Action) -> Action:
        if isinstance(place := action.value, FaceDown):
            for clue in self._clues(place.zone):
                if clue.position == place.position:
                    label = clue.text if len(clue.ids) == 1 else f"{place.label} ({clue.text})"
                    return action._replace(value=replace(place, label=label))
        return action

    def _is_blank(self, card: Card) -> bool:
        """As far as the cards in sight tell."""
        can_be = self.game.definition.blank_topic is not None and self._sees(card)
        return can_be and bool(self._veil.in_sight.evaluate(is_blank, card))

    def _sees(self, card: Card) -> bool:
        return self._state.sees(self._seat, card)

    def _zone(self, zone: ZoneView) -> dict[str, Any]:
        cards = [self._card(card) for card in zone.cards]
        plain: dict[str, Any] = {"name": zone.spec.name, "owner": zone.owner, "cards": cards}
        if zone.remembered:
            plain["remembered"] = [card.key for card in zone.remembered]
        if zone.clues:
            plain["clues"] = [{**clue._asdict(), "ids": list(clue.ids)} for clue in zone.clues]
        return plain

    def _plain(self, about: Card | int | None) -> dict[str, Any]:
        return {reading.name: reading.value for reading in self.readings(about)}

    def _card(self, card: Card | None) -> dict[str, Any] | None:
        if card is None:
            return None
        host = self.host(card)
        bound = {} if host is None else {"bound_to": host.key if isinstance(host, Card) else host}
        return {
            "id": card.id,
            "key": card.key,
            "name": card.name,
            **bound,
            **({"copy_of": model.id} if (model := self._state.models.get(card)) else {}),
            **({"blank": True} if self._is_blank(card) else {}),
            "values": self._plain(card),
        }
