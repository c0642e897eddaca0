"""What one seat may know."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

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
from cardwright.runtime.knowledge.journal import members, seat_bit
from cardwright.runtime.knowledge.memory import recall_of
from cardwright.runtime.knowledge.sampling import sample
from cardwright.runtime.knowledge.veil import in_sight
from cardwright.runtime.ledger import Account, Item, account_of, score_card
from cardwright.runtime.listing import CardListing, list_card
from cardwright.runtime.log import entry_for
from cardwright.runtime.phrases import Fixed
from cardwright.runtime.readings import Reading, Readings
from cardwright.runtime.state import State
from cardwright.runtime.texts import is_blank

if TYPE_CHECKING:
    from cardwright.runtime.boards import Board


@dataclass(frozen=True)
class ZoneView:
    spec: ZoneSpec
    owner: int | None
    label: str
    cards: tuple[Card | None, ...]  # None is a card that this seat cannot see
    remembered: tuple[Card, ...] = ()  # unseen cards that it once saw, and knows to be here
    clues: tuple[Clue, ...] = ()  # what it was shown or told of single cards


class View:
    """A seat's knowledge at one moment. Numbers are worked out without the secrets."""

    def __init__(self, state: State, seat: int | None, lang: str = "en") -> None:
        if seat == NOBODY:
            seat = None
        if seat is not None and (not isinstance(seat, int) or not 0 <= seat < state.players):
            hint = f"Seats count from 0 to {state.players - 1}."
            raise problem("bad-seat", f"There is no seat {seat}.", hint=hint)
        self._state = state.clone()
        self._state.memory = state.memory  # so that the next view starts where this one got to
        self._seat = NOBODY if seat is None else seat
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
        return list(self._zones)

    @cached_property
    def _zones(self) -> list[ZoneView]:
        state, views = self._state, []
        for index, (spec, owner) in enumerate(zip(self.game.slots, self.game.owners, strict=True)):
            if index and (not spec.per_player or 0 <= owner < self.players):
                cards = self.cards_in(index)
                label = self.book.zone(zone_name(state, index))
                whose, remembered = owner if spec.per_player else None, self._remembered[index]
                views.append(ZoneView(spec, whose, label, cards, remembered, self._clues(index)))
        return views

    def cards_in(self, zone: int) -> tuple[Card | None, ...]:
        """None is a card that this seat cannot see."""
        state = self._state
        if state.sight[zone] & seat_bit(self._seat):
            return tuple(state.zones[zone])
        return tuple([card if card in state.shown else None for card in state.zones[zone]])

    def readings(self, about: Card | int | None = None) -> list[Reading]:
        """The counters and values of a visible card, of a seat, or of the game."""
        if isinstance(about, Card) and not self._sees(about):
            return []
        return self._readings.of(about)

    def points(self, seat: int) -> int:
        """A seat's points, without those of cards that this seat cannot see."""
        return int(self._in_sight.evaluate(self.game.definition.result.points, seat))

    def account(self, seat: int) -> Account:
        """Those points, itemised. Once the game is over, all count."""
        return account_of(self._state if self.is_over else self._in_sight, seat, self.book)

    def score(self, card: Card) -> Item | None:
        """A visible card's points so far, itemised."""
        return score_card(self._in_sight, card, self.book) if self._sees(card) else None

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
    def _readings(self) -> Readings:
        return Readings(self._state, self._seat, self.book)

    @cached_property
    def _in_sight(self) -> State:
        return in_sight(self._state, self._seat)

    @cached_property
    def _remembered(self) -> list[tuple[Card, ...]]:
        """For each zone, the cards that the seat once saw and that can now be in no other."""
        state, recall = self._state, recall_of(self._state, self._seat)
        possible, anywhere, in_several = [], 0, 0
        for zone, cards in enumerate(state.zones):
            faces = 0
            for card in () if state.sight[zone] & seat_bit(self._seat) else cards:
                faces |= 0 if card in state.shown else recall.faces(card.index)
            possible.append(faces := faces & self.game.fitting[zone])
            in_several |= anywhere & faces
            anywhere |= faces
        pieces, certain = self.game.pieces, recall.watched & ~in_several
        return [tuple(pieces[at] for at in members(faces & certain)) for faces in possible]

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
        return can_be and bool(self._in_sight.evaluate(is_blank, card))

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
