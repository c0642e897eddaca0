"""One game's templates, fonts and artwork, ready to draw."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from cardwright.printing.boards import PRINTERS
from cardwright.printing.cards import PrintedCard, printed_cards
from cardwright.printing.design import read_design
from cardwright.printing.drawing import NAMESPACES, Drawing, Misprint, checked_text, number
from cardwright.printing.kit import Kit
from cardwright.printing.pictures.artwork import Artwork
from cardwright.printing.sizes import PAPERS, Size
from cardwright.printing.templating import Templates
from cardwright.printing.text.fonts import Fonts
from cardwright.printing.toolbox import Toolbox
from cardwright.printing.warnings import Warnings
from cardwright.printing.wording import said, translated
from cardwright.runtime.errors import CardwrightError, Diagnostic, Place, problem
from cardwright.runtime.game import Game
from cardwright.runtime.phrasebook import Book

PROLOGUE_OR_COMMENT = re.compile(r"<\?xml\s[^>]*\?>|<!--.*?-->", re.DOTALL)


@dataclass(frozen=True)
class Settings:
    size: Size | None = None
    paper: Size = PAPERS["a4"]
    bleed: float = 0
    backs: bool = False
    marks: bool = True
    ink_saving: bool = False
    dpi: int = 300
    templates: tuple[Path, ...] = ()
    fonts: tuple[str, ...] = ()
    lang: str = "en"  # the game must have it: see `loading.add_language`


class Press:
    def __init__(self, game: Game, options: Mapping[str, Any], settings: Settings) -> None:
        self.game, self.options, self.settings = game, options, settings
        self.warnings = Warnings()
        self._card: PrintedCard | None = None  # the one being drawn
        self.kit = kit = Kit(game.sources, settings.templates)
        self.book = book = game.book(settings.lang)
        self.boards = {printer.kind: printer(game, book) for printer in PRINTERS}
        self.design = design = translated(
            read_design(kit, game.definition, self.boards.values()), book
        )
        self.name = book.text(game.name)
        self.fonts = Fonts(kit, design.fonts, settings.fonts, self._all_text, book.language)
        self.artwork = Artwork(kit, settings.dpi, self.warn)
        self.toolbox = Toolbox(design, self.fonts, self.artwork, self.warn, book)
        self.cards = printed_cards(game, options, book.language)
        about = _about(game, self.cards, book)
        names = {
            "_": partial(said, book),
            "lang": book.language,
            "game": about,
            "colours": design.colours,
            "data": design.data,
            "marks": design.marks,
            "ink_saving": settings.ink_saving,
        }
        for board in self.boards.values():
            about |= board.about()
            names |= board.functions()
        self.templates = Templates(kit, names | self.toolbox.functions(), self.toolbox.filters())

    def draw(
        self,
        template: str,
        names: Mapping[str, Any],
        size: Size,
        scale: float = 1,
        bleed: float = 0,
        named_at: Place | None = None,
    ) -> Drawing:
        """The template sees a piece of `size` mm in units of `scale` mm."""
        self.artwork.scale = scale
        frame = {"width": size.width / scale, "height": size.height / scale, "bleed": bleed / scale}
        body = self.render(template, {**frame, **names}, named_at)
        return Drawing(size, self.checked(body), scale, bleed)

    def render(self, template: str, names: Mapping[str, Any], named_at: Place | None = None) -> str:
        self._card = names.get("card")
        if self._card:
            names = {**names, "card": self.toolbox.with_picture_found(self._card)}
        try:
            return self.templates.render(template, names, named_at)
        except Misprint as error:
            raise _blamed(error, names.get("card"), self.templates.line_of(error)) from None
        finally:
            self._card = None

    def warn(self, fault: Misprint, card: PrintedCard | None = None) -> None:
        """At the card, or else at the one that is being drawn."""
        card = card or self._card
        self.warnings.add(fault, card._place if card else None)

    def checked(self, body: str) -> str:
        body = PROLOGUE_OR_COMMENT.sub("", body)
        try:
            self.fonts.note(checked_text(body))
        except Misprint as error:
            raise problem(
                error.code, error.message, self.source_of(error, body), error.hint
            ) from None
        return body

    def source_of(self, fault: Misprint, output: str) -> Place | None:
        """The line of a template that wrote the line of the fault."""
        line = output.split("\n")[fault.line - 1 : fault.line] if fault.line else []
        return self.templates.line_like(line[0]) if line else None

    def svg(self, drawing: Drawing, style: str = "") -> str:
        """The drawing as a file of its own."""
        width, height = map(number, drawing.outer)
        return (
            f'<svg {NAMESPACES} width="{width}mm" height="{height}mm" viewBox="{drawing.view_box}"'
            f' {self.fonts.default_attributes} text-rendering="geometricPrecision">'
            f"{style}{self.artwork.definitions(drawing.body)}{drawing.body}</svg>"
        )

    def _all_text(self) -> str:
        texts = [self.name]
        for card in self.cards:
            texts += [card.name, card.kind_label, card.text, card.flavour]
            texts += [fact.label + fact.text for fact in card.facts]
        return "".join(texts)


def _about(game: Game, cards: list[PrintedCard], book: Book) -> dict[str, Any]:
    definition = game.definition
    colours = {card.kind: card.colour for card in cards}
    kinds = [kind for kind in definition.kinds if kind.name in colours]
    return {
        "id": game.id,
        "name": book.text(game.name),
        "credit": book.text(definition.credit),
        "players": list(game.players),
        "kinds": [
            kind._replace(colour=colours[kind.name], label=book.kind(kind)) for kind in kinds
        ],
    }


def _blamed(error: Misprint, card: PrintedCard | None, line: Place | None) -> CardwrightError:
    """A fault is the card's, unless it lies in a file that the template's own line names."""
    in_template = line and re.search(f"""['"]{re.escape(error.subject)}['"]""", line.text)
    if card is None or in_template:
        return problem(error.code, error.message, line, error.hint)
    message = f"The card `{card.id}` cannot be printed. {error.message}"
    return CardwrightError(Diagnostic(error.code, message, card._place, error.hint))
