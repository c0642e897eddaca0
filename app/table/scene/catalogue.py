"""All that is in a game's box, and how its table is laid."""

from collections.abc import Mapping
from typing import Any

from cardwright.gathering import with_variants
from cardwright.printing.cards import PrintedCard, printed_cards
from cardwright.printing.text.marking import plain
from cardwright.runtime.card import Card
from cardwright.runtime.definition import ZoneSpec
from cardwright.runtime.game import Game
from cardwright.runtime.phrasebook import Book
from cardwright.runtime.phrases import Fixed
from cardwright.table.scene.boards import scenery_of
from cardwright.table.scene.hints import Hints, read_hints
from cardwright.table.scene.pictures import Pictures, Sides

UNPRINTED, DIE = Sides("", "", 63 / 88), Sides("", "", 1)


def catalogue(
    game: Game, options: Mapping[str, Any], book: Book, pictures: Pictures
) -> dict[str, Any]:
    hints, printed = Hints(), {}
    with pictures.noting_faults():
        hints = read_hints(game)
    with pictures.noting_faults():
        printed = {card.id: card for card in printed_cards(game, options, book.language)}
    cards = {card.id: _card(card, printed.get(card.id), book, pictures) for card in game.pieces}
    for scenery in scenery_of(game):
        for id, more in scenery.pieces(game, book).items():
            cards[id] |= more
    return {
        "name": with_variants(book.text(game.name), game.sources),
        "credit": book.text(game.definition.credit),
        "cloth": hints.cloth,
        "round": hints.is_round,
        "colours": pictures.colours,
        "has_points": bool(game.definition.result.labels),
        "keeps_score": hints.keeps_score,
        "cards": cards,
        "bearings": [words for each in scenery_of(game) for words in each.bearings(book)],
        "zones": {
            zone.name: _zone(game, zone, hints, book, pictures) for zone in game.definition.zones
        },
        "faults": list(dict.fromkeys(pictures.faults)),
    }


def _sides(card: Card, pictures: Pictures) -> Sides:
    return DIE if card.sides else pictures.sides.get(card.id, UNPRINTED)


def _card(
    card: Card, printed: PrintedCard | None, book: Book, pictures: Pictures
) -> dict[str, Any]:
    front, _, shape = _sides(card, pictures)
    listing = {"name": book.card(card), "kind": "", "text": "", "face": front, "shape": shape}
    if printed:
        yes = book.say(Fixed.YES)  # which the label alone says
        facts = [[f.label, "" if f.text == yes else f.text] for f in printed.facts if not f.usual]
        listing |= {"kind": printed.kind_label, "text": plain(printed.text), "facts": facts}
    if card.sides:
        listing["die"] = {
            "shows": book.word(f"word {card.face}", str(card.face).replace("_", " ")),
            "colour": printed and printed.colour,
        }
    return listing


def _zone(
    game: Game, zone: ZoneSpec, hints: Hints, book: Book, pictures: Pictures
) -> dict[str, Any]:
    """Its cards show a printed back only if all that can lie there share it."""
    pieces = [card for card in game.pieces if card.kind in zone.kinds]
    fitting = {_sides(card, pictures)[1:] for card in pieces}
    has_dice_alone = bool(pieces) and all(card.sides for card in pieces)
    return {
        "label": book.word(f"zone {zone.name}", zone.label),
        "layout": hints.zones.get(zone.name) or _usual_layout(game, zone, has_dice_alone),
        "private": zone.seen_by is not None,
        "in_play": zone.in_play,
        "dice": has_dice_alone,
        "back": min(fitting)[0] if len(fitting) == 1 else "",
        "shape": min((shape for _, shape in fitting), default=UNPRINTED.shape),
    }


def _usual_layout(game: Game, zone: ZoneSpec, has_dice_alone: bool) -> str:
    """`auto` leaves it to the page, which goes by how much lies there."""
    if zone.slot == game.definition.supply:
        return "hidden"
    if zone.in_play or (has_dice_alone and zone.per_player):
        return "row"
    is_pile = not {"pile", "deck", "discard", "discards"}.isdisjoint(zone.name.split("_"))
    return "pile" if is_pile else "auto"
