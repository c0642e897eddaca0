"""The table as one seat sees it: the map, the zones, and each player's things."""

from collections import Counter

from rich.text import Text

from cardwright.runtime.actions import player_name
from cardwright.runtime.card import Card
from cardwright.runtime.state import State
from cardwright.runtime.view import View, ZoneView
from cardwright.terminal.board import show_board
from cardwright.terminal.cards import (
    in_brief,
    is_blank,
    readings_in_words,
    show_card,
    text_of,
    visible_cards,
)
from cardwright.terminal.screen import Screen, styled

MOST_TEXTS = 8  # with more cards to read than this, the table names them only


def show_title(screen: Screen, state: State, kinds: list[str]) -> None:
    screen.say(styled(state.game.name, "bold") + styled(f", seed {state.seed}"))
    screen.say(", ".join(f"{player_name(seat)}: {kind}" for seat, kind in enumerate(kinds)))


def show_table(screen: Screen, view: View, kinds: list[str], in_full: bool | None = None) -> None:
    """`in_full` gives the cards' texts. Left out, it does so when they are few."""
    if in_full is None:
        in_full = sum(bool(text_of(view, card)) for card in visible_cards(view)) <= MOST_TEXTS
    if view.board:
        show_board(screen, view.board)
        screen.say()
    zones = [zone for zone in view.zones() if zone.cards and not _is_map(view, zone)]
    show_counters(screen, view)
    for zone in zones:
        if zone.owner is None:
            _show_zone(screen, view, zone, _capitalised(zone.label), 0, in_full)
    for seat in range(view.players):
        show_player(screen, view, seat, kinds)
        for zone in zones:
            if zone.owner == seat:
                _show_zone(screen, view, zone, _capitalised(zone.spec.label), 2, in_full)


def show_counters(screen: Screen, view: View) -> None:
    if facts := readings_in_words(r for r in view.readings() if not is_blank(r)):
        screen.say(_capitalised(", ".join(facts)))


def show_player(screen: Screen, view: View, seat: int, kinds: list[str]) -> None:
    who = "you" if seat == view.seat else kinds[seat]
    secret = {spec.name for spec in view.game.definition.counters if spec.seen_by}
    unset = [r for r in view.readings(seat) if r.name in secret and r.text == "0"]
    facts = readings_in_words(r for r in view.readings(seat) if not is_blank(r) and r not in unset)
    name = styled(f"{player_name(seat)} ({who})", "bold")
    screen.say(name + styled(f": {', '.join(facts)}"))


def layout_of(view: View) -> object:
    """Differs between two views when the table is worth showing again."""
    return [(zone.cards, [view.host(c) for c in zone.cards if c]) for zone in view.zones()]


def _show_zone(
    screen: Screen, view: View, zone: ZoneView, label: str, indent: int, in_full: bool
) -> None:
    seen = [card for card in zone.cards if card]
    hidden = len(zone.cards) - len(seen)
    face_down = [f"{hidden} face down"] if hidden else []
    if in_full and any(text_of(view, card) for card in seen):
        screen.say(" ".join([f"{label}:", *face_down]), indent)
        for card in seen:
            show_card(screen, view, card, " " * (indent + 2))
    else:
        names = [*_names(view, seen), *map(styled, face_down)]
        screen.say(styled(f"{label}: ") + Text(", ").join(names), indent)


def _names(view: View, cards: list[Card]) -> list[Text]:
    briefs = [in_brief(view, card) for card in cards]
    counts = Counter(brief.plain for brief in briefs)
    distinct = {brief.plain: brief for brief in briefs}
    return [
        brief if counts[plain] == 1 else styled(f"{counts[plain]} x ") + brief
        for plain, brief in distinct.items()
    ]


def _is_map(view: View, zone: ZoneView) -> bool:
    return view.board is not None and zone.spec.slot == view.game.definition.map_zone


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
