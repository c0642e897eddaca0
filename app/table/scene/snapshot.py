"""The table as one seat sees it now. What never changes is in the catalogue instead."""

from collections.abc import Iterable
from typing import Any

from cardwright.printing.text.marking import plain
from cardwright.runtime.card import Card
from cardwright.runtime.listing import list_card
from cardwright.runtime.view import View, ZoneView
from cardwright.table.scene.boards import scenery_of
from cardwright.table.scene.numbers import card_numbers, numbers_of
from cardwright.table.scene.questions import question_of, zone_key


def scene(view: View) -> dict[str, Any]:
    question = question_of(view)
    cards = view.kept("cards on the page", lambda: _standings(view, _seen(view, in_play=True)))
    if on_offer := question and {each["card"] for each in question["choices"] if "card" in each}:
        others = [card for card in _seen(view, in_play=False) if card.key in on_offer]
        cards = cards | _standings(view, others)
    return {
        "phase": view.book.text(view.phase),
        "over": view.is_over,
        "numbers": numbers_of(view, None),
        "players": [_player(view, seat) for seat in range(view.players)],
        "zones": view.kept(("zones on the page", view.seat), lambda: _zones(view)),
        "cards": cards,
        "boards": [drawn for each in scenery_of(view) for drawn in each.boards(view)],
        "question": question,
    }


def _seen(view: View, in_play: bool) -> list[Card]:
    zones = [zone for zone in view.zones() if zone.spec.in_play == in_play]
    return [card for zone in zones for card in zone.cards if card]


def _player(view: View, seat: int) -> dict[str, Any]:
    teams = view.seating.teams
    has_allies = 1 < teams.count(teams[seat]) < len(teams)
    return {
        "label": view.book.player(seat),
        "team": sorted(set(teams)).index(teams[seat]) + 1 if has_allies else None,
        "out": seat in view.seating.out,
        "numbers": numbers_of(view, seat),
    }


def _zones(view: View) -> list[dict[str, Any]]:
    return [_zone(view, zone) for zone in view.zones() if not zone.spec.board]


def _zone(view: View, zone: ZoneView) -> dict[str, Any]:
    """`cards` is left out where none is seen."""
    key = zone_key(zone.spec.name, zone.owner)
    drawn: dict[str, Any] = {"key": key, "name": zone.spec.name, "owner": zone.owner}
    drawn["size"] = len(zone.cards)
    seen = [card for card in zone.cards if card]
    is_own_hand = zone.owner is not None and zone.owner == view.seat and zone.spec.seen_by
    if is_own_hand and len(seen) == len(zone.cards) and not zone.clues:
        drawn["cards"] = [card.key for card in sorted(seen, key=lambda card: card.index)]
    elif seen:
        drawn["cards"] = [card and card.key for card in zone.cards]
    if zone.clues:
        drawn["clues"] = {str(clue.position): clue.text for clue in zone.clues}
    if zone.remembered:
        drawn["remembered"] = [card.key for card in zone.remembered]
    return drawn


def _standings(view: View, cards: Iterable[Card]) -> dict[str, dict[str, Any]]:
    return {c.key: standing for c in cards if not c.board and (standing := _standing(view, c))}


def _standing(view: View, card: Card) -> dict[str, Any]:
    """What is true of a card and not printed on it."""
    standing: dict[str, Any] = {}
    if numbers := card_numbers(view, card):
        standing["numbers"] = numbers
    if (host := view.host(card)) is not None:
        standing["host"] = host.key if isinstance(host, Card) else host
    definition = view.game.definition
    if definition.has_copies or definition.blank_topic is not None:
        text = view.listing(card).text
        if text != list_card(card.spec, list(view.options.values()), view.book).text:
            standing["text"] = plain(text)
    return standing
