"""What a variant brings to the cards on show."""

from dataclasses import replace

from cardwright.compiler.excerpts import excerpts
from cardwright.runtime.game import Game


def own_cards(game: Game) -> set[str]:
    """The ids of those that its variants add or edit."""
    files = tuple(file for file in game.sources.files if file.variant)
    subjects = {each.subject for each in excerpts(replace(game.sources, files=files))}
    names = {file.name for file in files}
    cards = game.definition.cards
    return {card.id for card in cards if card.place.file in names or ("card", card.id) in subjects}
