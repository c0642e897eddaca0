"""A game's cards as the rows of a sheet."""

from collections.abc import Sequence

from cardwright.compiler.pipeline import analyse
from cardwright.runtime.files.sources import Sources
from cardwright.runtime.listing import CardListing
from cardwright.spreadsheets.columns import WORDING, Columns
from cardwright.spreadsheets.sheet import Value
from cardwright.spreadsheets.written import written_cards


def card_rows(sources: Sources, listings: Sequence[CardListing]) -> list[list[Value]]:
    """The header, then a row for each card."""
    game = analyse(sources).checked()
    texts = {card.id: card.text for card in listings}
    cards = written_cards(sources, game)
    rows = [card.row | {WORDING: texts.get(id, "")} for id, card in cards.items()]
    names = [
        name
        for name in Columns(game).names
        if name not in ("like", "examples") or any(name in row for row in rows)
    ]
    return [list(names), *([row.get(name, "") for name in names] for row in rows)]
