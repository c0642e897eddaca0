"""The table as one seat sees it: the boards, the zones, and the players' numbers."""

from collections import Counter

from rich.text import Text

from cardwright.runtime.card import Card
from cardwright.runtime.errors import capitalised
from cardwright.runtime.readings import Reading
from cardwright.runtime.state import State
from cardwright.runtime.view import View, ZoneView
from cardwright.sitting.narrator import Line
from cardwright.terminal.boards import show_boards
from cardwright.terminal.cards import (
    binding_of,
    in_brief,
    name_of,
    readings_of,
    show_card,
    text_of,
    tidied,
    visible_cards,
)
from cardwright.terminal.readings import Row, in_words, is_blank, show_grid
from cardwright.terminal.screen import Screen, styled

MOST_TEXTS = 8  # with more cards to read than this, the table only names them
LONGEST_PILE = 16  # of a shared pile with more names than this, only the last are shown


def show_title(screen: Screen, state: State, kinds: list[str]) -> None:
    screen.say(
        styled(screen.book.text(state.game.name), "bold")
        + styled(", " + screen.tr("seed {number}", number=state.seed))
    )
    screen.say(", ".join(f"{screen.book.player(seat)}: {kind}" for seat, kind in enumerate(kinds)))


def show_table(screen: Screen, view: View, kinds: list[str], in_full: bool = False) -> None:
    """`in_full` gives the text of every card, as the table does anyway when it has few."""
    show_zones(screen, view, in_full)
    screen.say()
    show_players(screen, view, kinds)
    for seat in range(view.players) if in_full else ():
        if changed := [
            in_words(each, view.book) for each in view.readings(seat) if each.changed_by
        ]:
            screen.say(f"{view.book.player(seat)}: {'; '.join(changed)}")
    if view.boards and not in_full:
        screen.say()
        show_boards(screen, view)


def show_zones(screen: Screen, view: View, in_full: bool = False) -> None:
    zones = [zone for zone in view.zones() if zone.cards and not zone.spec.board]
    zones.sort(key=lambda zone: (zone.owner is not None, zone.owner == view.seat, zone.owner))
    piles = [zone for zone in zones if not any(zone.cards)]
    screen.flow([styled(f"{_label(view, z)}: {_face_down(view, z)}") for z in piles], ";")
    numbers = [spec for spec in view.game.definition.values if spec.subject == "card"]
    in_grid = not in_full and len(numbers) > 1
    texts = sum(bool(text_of(view, card)) for card in visible_cards(view))
    rows: list[Row] = []
    for zone in [zone for zone in zones if zone not in piles]:
        seen = tidied(zone)
        has_text = any(text_of(view, card) for card in seen)
        if in_grid and zone.spec.in_play:
            rows += _rows(view, zone, seen)
        elif in_full or (has_text and not in_grid and texts <= MOST_TEXTS):
            screen.say(f"{_label(view, zone)}:{_face_down(view, zone, ' ')}")
            for card in _one_of_each(view, seen):
                show_card(screen, view, card)
        else:
            _show_names(screen, view, zone, [_name(view, card, in_grid) for card in seen])
    show_grid(screen, view, rows)
    for zone in zones:
        _show_clues(screen, view, zone)
        if in_full or (zone.owner is not None and len(zone.remembered) <= LONGEST_PILE):
            _show_remembered(screen, view, zone)


def _show_clues(screen: Screen, view: View, zone: ZoneView) -> None:
    if zone.clues:
        start = screen.tr("{zone}, as seen or told:", zone=_label(view, zone))
        first, *others = [styled(f"{clue.position + 1}: {clue.text}") for clue in zone.clues]
        screen.flow([styled(f"{start} ") + first, *others], ";")


def _show_remembered(screen: Screen, view: View, zone: ZoneView) -> None:
    """Unless the clues have named them all."""
    named = {clue.ids[0] for clue in zone.clues if len(clue.ids) == 1}
    if any(card.id not in named for card in zone.remembered):
        start = screen.tr("{zone}, as you know, has", zone=_label(view, zone))
        first, *others = _counted([name_of(view, card) for card in zone.remembered])
        screen.flow([styled(f"{start} ") + first, *others], ",")


def show_counters(screen: Screen, view: View) -> None:
    facts = [in_words(each, view.book) for each in view.readings() if not is_blank(each, view.book)]
    screen.flow([styled(fact if at else capitalised(fact)) for at, fact in enumerate(facts)], ",")


def show_players(screen: Screen, view: View, kinds: list[str]) -> None:
    readings = [view.readings(seat) for seat in range(view.players)]
    secret = {spec.name for spec in view.game.definition.counters if spec.seen_by}
    used = {each.name for its in readings for each in its if not is_blank(each, view.book)}

    def matters(reading: Reading) -> bool:
        is_amount = reading.name not in secret or reading.text != "0"
        return reading.name in used or (is_amount and type(reading.value) is int)

    names = [_seat(view, seat, kind) for seat, kind in enumerate(kinds)]
    rows = [
        Row(styled(name, "bold"), list(filter(matters, its)))
        for name, its in zip(names, readings, strict=True)
    ]
    is_partial = any(zone.owner is not None and None in zone.cards for zone in view.zones())
    show_grid(screen, view, rows, screen.tr("points in sight") if is_partial else "")


def _seat(view: View, seat: int, kind: str) -> str:
    notes, teams = [view.book.tr("you") if seat == view.seat else kind], view.seating.teams
    if 1 < teams.count(teams[seat]) < len(teams):
        notes.append(
            view.book.tr("team {number}", number=sorted(set(teams)).index(teams[seat]) + 1)
        )
    if seat in view.seating.out:
        notes.append(view.book.tr("out"))
    return f"{view.book.player(seat)} ({', '.join(notes)})"


def layout_of(view: View) -> object:
    """Differs between two views when the zones are worth showing again."""
    return [
        (zone.cards, zone.clues, [view.host(c) for c in zone.cards if c]) for zone in view.zones()
    ]


def _rows(view: View, zone: ZoneView, seen: list[Card]) -> list[Row]:
    rows = [Row(styled(f"{_label(view, zone)}:{_face_down(view, zone, ' ')}"), [])]
    for card in seen:
        rows.append(Row(styled("  ") + name_of(view, card), readings_of(view, card)))
        if binding := binding_of(view, card):
            rows.append(Row(styled(f"    {binding}"), []))
    return rows


def _name(view: View, card: Card, bare: bool) -> Text:
    return name_of(view, card) if bare else in_brief(view, card)


def _show_names(screen: Screen, view: View, zone: ZoneView, names: list[Text]) -> None:
    one_by_one = zone.clues or any(card and card.sides for card in zone.cards)
    items = names if one_by_one else _counted(names)
    if zone.owner is None and len(items) > LONGEST_PILE:
        items = [
            styled(screen.tr.count(len(names), "{n} card", "{n} cards")),
            styled(screen.tr("the last") + " ") + names[-1],
        ]
    if face_down := _face_down(view, zone):
        items.append(styled(face_down))
    screen.flow([styled(f"{_label(view, zone)}: ") + items[0], *items[1:]], ",")


def _counted(names: list[Text]) -> list[Text]:
    counts = Counter(name.plain for name in names)
    distinct = {name.plain: name for name in names}
    return [
        name if counts[plain] == 1 else styled(f"{counts[plain]} x ") + name
        for plain, name in distinct.items()
    ]


def _one_of_each(view: View, cards: list[Card]) -> list[Card]:
    return list({(card.id, in_brief(view, card).plain): card for card in cards}.values())


def _face_down(view: View, zone: ZoneView, lead: str = "") -> str:
    hidden = zone.cards.count(None)
    return lead + view.book.tr("{number} face down", number=hidden) if hidden else ""


def _label(view: View, zone: ZoneView) -> str:
    is_own = zone.owner is not None and zone.owner == view.seat
    return capitalised(
        view.book.own_zone(zone.spec.name, zone.spec.label) if is_own else zone.label
    )


def tell(screen: Screen, lines: list[Line]) -> None:
    for line in lines:
        screen.say(line.text, lead="      " if line.is_note else "  - ")
