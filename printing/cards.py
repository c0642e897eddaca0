"""A card as a template gets it."""

import os
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from cardwright.printing.colours import PALETTE
from cardwright.printing.design import Mark
from cardwright.printing.kit import source_folders
from cardwright.printing.text.marking import broken
from cardwright.runtime.definition import VARIES, CardSpec, Line
from cardwright.runtime.errors import Place
from cardwright.runtime.files.sources import Sources
from cardwright.runtime.files.text import inside
from cardwright.runtime.game import Game


class Fact(NamedTuple):
    """A field as a reader sees it."""

    name: str
    label: str
    text: str
    value: Any
    usual: bool  # it is the default, and so not worth showing

    @property
    def key(self) -> str:
        """What names its icon and its mark: its word, or a yes-or-no field's own name."""
        if self.value is True:
            return self.name
        return self.value if isinstance(self.value, str) else ""


@dataclass(frozen=True)
class PrintedCard:
    id: str
    name: str
    kind: str
    kind_label: str
    colour: str
    fields: dict[str, Any]
    facts: tuple[Fact, ...]
    lines: tuple[Line, ...]
    text: str
    flavour: str
    picture: str
    binds_to: tuple[str, ...]
    copies: int
    # Not private to this module: the sandbox keeps a template from names that start with `_`.
    _place: Place
    _picture: Path | None


def printed_cards(game: Game, options: Mapping[str, Any], lang: str = "en") -> list[PrintedCard]:
    """Every card that the game defines. `copies` follows the deck list, if there is one."""
    definition, book = game.definition, game.book(lang)
    kinds = {kind.name: (at, kind) for at, kind in enumerate(definition.kinds)}
    copies = Counter(piece.id for piece in game.pieces if not (piece.board or piece.sides))
    files = {file.name: file.text.split("\n") for file in game.sources.files}
    cards = []
    for spec, card in zip(definition.cards, game.cards(options, lang), strict=True):
        at, kind = kinds[card.kind]
        facts = []
        for field in kind.fields:
            value = card.fields[field.name]
            text = VARIES if value == VARIES else book.show(value, field.holds, field.unit)
            text = text.replace("-", "−", 1) if type(value) is int else broken(text)
            usual = value in (field.default, "", (), None) and value is not True
            facts.append(Fact(field.name, book.text(field.label), text, value, usual))
        if (points := card.fields.get("points")) and all(fact.name != "points" for fact in facts):
            text = str(points).replace("-", "−")
            facts.append(Fact("points", book.tr("points"), text, points, points == VARIES))
        line = "".join(files.get(spec.place.file, [])[spec.place.line - 1 : spec.place.line])
        place = spec.place._replace(file=game.sources.shown_name(spec.place.file), text=line)
        cards.append(
            PrintedCard(
                id=card.id,
                name=card.name,
                kind=card.kind,
                kind_label=book.kind(kind),
                colour=kind.colour or PALETTE[at % len(PALETTE)],
                fields=card.fields,
                facts=tuple(facts),
                lines=tuple(line._replace(text=broken(line.text)) for line in card.lines),
                text=broken(card.text),
                flavour=broken(card.flavour),
                picture=card.picture,
                binds_to=spec.hosts,
                copies=copies[card.id],
                _place=place,
                _picture=_picture(spec, game.sources, place) if card.picture else None,
            )
        )
    return cards


def in_words(card: PrintedCard, marks: Mapping[str, Mark]) -> PrintedCard:
    """With each field's word as the design spells it."""

    def worded(fact: Fact) -> Fact:
        if text := marks.get(fact.key, Mark()).text:
            return fact._replace(label=text) if fact.value is True else fact._replace(text=text)
        return fact

    return replace(card, facts=tuple(map(worded, card.facts)))


def _picture(card: CardSpec, sources: Sources, place: Place) -> Path | None:
    """Beside the file that names it, which may be a variant's; or in that game's folder."""
    folders = source_folders(sources)
    naming = [file.name for file in sources.files if card.picture in file.text]
    name = card.place.file if card.place.file in naming or not naming else naming[-1]
    if name not in folders:
        return None
    folder = folders[name]
    beside = os.path.join(os.path.relpath(sources.paths[name].parent, folder), card.picture)
    path = inside(folder, os.path.normpath(beside), place)
    if os.path.exists(path) or ".." in card.picture:
        return path
    return inside(folder, card.picture, place)
