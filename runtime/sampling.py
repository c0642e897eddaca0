"""Makes up the secrets that a seat doesn't know. The result never depends on the true ones."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from cardwright.runtime import chance
from cardwright.runtime.card import Card
from cardwright.runtime.definition import NOBODY, CounterSpec
from cardwright.runtime.rules import FOR_GOOD, Lasting, enact
from cardwright.runtime.state import seat_bit
from cardwright.runtime.zones import regroup

if TYPE_CHECKING:
    from cardwright.runtime.state import Frame, State


class Sealed(NamedTuple):
    """Kept in a frame beside a number or word that a player chose, which only they know."""

    chooser: int
    options: Sequence[Any]
    at: int  # which of the frame's locals holds it


def sample(state: State, seat: int, seed: int) -> State:
    """A state that agrees with all that the seat sees, and has luck of its own."""
    twin = state.clone()
    twin.seed, twin.log, twin.history = None, None, []
    twin.luck = chance.scramble(seed)
    swaps = _deal_hidden_cards(twin, seat)
    _forget_secret_counters(twin, seat)
    twin.stack = [_unsealed(frame, twin, seat) for frame in twin.stack]
    if swaps:
        _rename_cards(twin, swaps)
    return twin


def _unsealed(frame: Frame, state: State, seat: int) -> Frame:
    function, step, saved = frame
    for each in saved:
        if each.__class__ is Sealed and each.chooser != seat:
            saved = (*saved[: each.at], chance.pick(state, each.options), *saved[each.at + 1 :])
    return function, step, saved


def _deal_hidden_cards(state: State, seat: int) -> dict[Card, Card]:
    """Shuffles the unseen cards among the unseen places that can hold their kind."""
    bit, game, shown = seat_bit(seat), state.game, state.shown
    places = [
        (zone, position, card)
        for zone, cards in enumerate(state.zones)
        if cards and not state.sight[zone] & bit
        for position, card in enumerate(cards)
        if card not in shown
    ]
    unseen = sorted([card for _, _, card in places], key=_index)
    chance.shuffle(state, unseen)
    # Choosy zones go first, so that the box gets what is left.
    places.sort(key=lambda place: len(game.slots[place[0]].kinds))
    swaps: dict[Card, Card] = {}
    for zone, position, card in places:
        kinds, at = game.slots[zone].kinds, len(unseen) - 1
        while at > 0 and unseen[at].kind not in kinds:
            at -= 1
        swaps[card] = state.zones[zone][position] = other = unseen.pop(at)
        state.where[other.index] = zone
    for zone in {zone for zone, _, _ in places} if game.definition.groups else ():
        regroup(state, zone)
    return swaps


def _index(card: Card) -> int:
    return card.index


def secret_counters(state: State, seat: int) -> list[tuple[int, CounterSpec, int]]:
    """The index, the description and the owner of each counter that a seat cannot see."""
    return [
        (index, spec, owner)
        for index, spec in enumerate(state.game.definition.counters)
        if spec.seen_by
        for owner in (range(state.players) if spec.subject == "player" else [NOBODY])
        if not state.audience(spec.seen_by, owner) & seat_bit(seat)
    ]


def _forget_secret_counters(state: State, seat: int) -> None:
    secrets = secret_counters(state, seat)
    for index, spec, owner in secrets:
        # One's own amount is the best guess at another's.
        known = NOBODY not in (seat, owner) and (index, spec, seat) not in secrets
        counts = state.counters[index]
        counts[owner] = (
            counts[seat] if known and spec.holds == "number" else spec.start(state, owner)
        )


def _rename_cards(state: State, swaps: dict[Card, Card]) -> None:
    """Whatever pointed at a hidden place still points there."""

    def renamed(value: Any) -> Any:
        if value.__class__ is Card:
            return swaps.get(value, value)
        return tuple(map(renamed, value)) if value.__class__ is tuple else value

    game = state.game
    state.stack = [(function, step, renamed(saved)) for function, step, saved in state.stack]
    for index, spec in enumerate(game.definition.counters):
        if spec.holds == "card":
            state.counters[index] = list(map(renamed, state.counters[index]))
    for counts in map(state.counters.__getitem__, game.card_counters):
        moved = {other.index: counts[card.index] for card, other in swaps.items()}
        for index, count in moved.items():
            counts[index] = count
    if not any(game.slots[state.where[card.index]].in_play for card in swaps):
        return
    state.hosts = {renamed(card): renamed(host) for card, host in state.hosts.items()}
    _reenact(state, swaps, renamed)


def _reenact(state: State, swaps: dict[Card, Card], renamed: Any) -> None:
    state.rules = [
        tuple(
            Lasting(rule, card, owner, renamed(kept), until)
            for rule, card, owner, kept, until in entries
            if until != FOR_GOOD or card not in swaps
        )
        for entries in state.rules
    ]
    for card in swaps.values():
        zone = state.where[card.index]
        if state.game.slots[zone].active:
            enact(state, card, state.game.owners[zone])
