"""Cards in words: the name, the numbers as they stand, and the text."""

import re

from rich.style import Style
from rich.text import Text

from cardwright.printing.text import marking
from cardwright.runtime.card import Card
from cardwright.runtime.definition import CardSpec, Unit
from cardwright.runtime.listing import run_on
from cardwright.runtime.readings import Reading
from cardwright.runtime.view import View, ZoneView
from cardwright.sitting.narrator import has_score_to_watch
from cardwright.terminal.readings import in_words, is_blank, labelled
from cardwright.terminal.screen import Screen, colour_of, styled
from cardwright.terminal.wrapping import has_wide


def visible_cards(view: View) -> list[Card]:
    """Every card that the seat can see, but for a board's pieces."""
    return [card for zone in view.zones() for card in zone.cards if card and not card.board]


def cards_under_discussion(view: View) -> list[Card]:
    """The cards that the game's counters hold, and those that the question names."""
    held = {r.value for r in view.readings() if r.name in _card_counters(view)}
    cards = sorted(
        visible_cards(view), key=lambda card: (-len(view.book.card(card)), card.key not in held)
    )
    question, found = view.question, []
    for card in cards:
        # Longer names go first and are struck out, so that "Old Mill" doesn't also name "Mill".
        question, named = re.subn(_as_word(view.book.card(card)), "", question)
        if named or card.key in held:
            found.append(card)
    return [card for card in found if has_more_to_tell(view, card)]


def _as_word(name: str) -> str:
    return re.escape(name) if has_wide(name) else rf"(?<!\w){re.escape(name)}(?!\w)"


def show_card(screen: Screen, view: View, card: Card, lead: str = "  ", where: str = "") -> None:
    kinds = view.game.definition.kinds
    kind = [view.book.kind(each) for each in kinds if each.name == card.kind and len(kinds) > 1]
    facts = [*kind, *_fields(view, card), *_standing(view, card)]
    name = name_of(view, card) + styled(" " + screen.tr("in {zone}", zone=where) if where else "")
    first = name + styled(f": {facts[0]}" if facts else "")
    screen.flow([first, *map(styled, facts[1:])], ",", lead)
    for paragraph in marking.styled(marking.broken(text_of(view, card)), italic=True):
        spans = [styled(span.text, span.font.replace("_", " ")) for span in paragraph.spans]
        screen.say(Text.assemble(*spans), len(lead) + 2)


def has_more_to_tell(view: View, card: Card) -> bool:
    """Whether `show_card` says anything that `in_brief` doesn't."""
    return bool(text_of(view, card) or _fields(view, card))


def tidied(zone: ZoneView) -> list[Card]:
    """The visible cards as they lie, but dice and a private hand are sorted, as players would."""
    seen = [card for card in zone.cards if card]
    if zone.clues:  # they go by places
        return seen
    if all(card.sides for card in seen):
        return sorted(seen, key=lambda die: [side.id for side in die.sides].index(die.id))
    is_hand = zone.owner is not None and zone.spec.seen_by is not None
    return sorted(seen, key=lambda card: card.index) if is_hand else seen


def in_brief(view: View, card: Card) -> Text:
    facts = _standing(view, card)
    return name_of(view, card) + styled(f" ({view.book.tr.joined(facts)})" if facts else "")


def name_of(view: View, card: Card) -> Text:
    colours = {kind.name: kind.colour for kind in view.game.definition.kinds}
    return styled(
        view.book.card(card), Style(color=colour_of(colours.get(card.kind, "")), bold=True)
    )


def text_of(view: View, card: Card) -> str:
    """Plain points are left out, since they stand among the card's numbers."""
    return run_on(line.text for line in view.listing(card).lines if not line.fixed)


def readings_of(view: View, card: Card) -> list[Reading]:
    """A zero is left out, unless it is what the card has scored so far."""
    return [
        reading
        for reading in view.readings(card)
        if not is_blank(reading, view.book)
        or (reading.name == "points" and has_score_to_watch(view, card))
    ]


def binding_of(view: View, card: Card) -> str:
    host = view.host(card)
    if host is None:
        return ""
    return view.book.tr("bound to {host}", host=view.book.show(host, "player", Unit()))


def _standing(view: View, card: Card) -> list[str]:
    """What may change in play."""
    readings = [in_words(each, view.book) for each in readings_of(view, card)]
    return list(filter(None, [*readings, binding_of(view, card)]))


def _fields(view: View, card: Card) -> list[str]:
    """What is printed on the card and never changes."""
    live = {reading.name for reading in view.readings(card)}
    printed = view.listing(card).fields
    return [
        labelled(view.book.text(field.label), value, view.book.show(value, field.holds, field.unit))
        for kind in view.game.definition.kinds
        if kind.name == card.kind
        for field in kind.fields
        if field.name not in live
        and (value := printed.get(field.name))
        and value != field.default
        and not _is_in_names(view, card, field.name)
    ]


def _is_in_names(view: View, card: Card, field: str) -> bool:
    """ "Ace of Hearts" says its rank, but "Henry 4" says its cost only by chance."""

    def says_it(spec: CardSpec) -> bool:
        return str(spec.fields.get(field)).lower() in spec.name.lower().split()

    alike = [each for each in view.game.definition.cards if each.kind == card.kind]
    return says_it(card.spec) and sum(map(says_it, alike)) * 2 > len(alike)


def _card_counters(view: View) -> list[str]:
    return [counter.name for counter in view.game.definition.counters if counter.holds == "card"]
