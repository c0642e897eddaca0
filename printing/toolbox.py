"""The functions that a template draws with."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from hashlib import blake2b
from typing import Any

from markupsafe import Markup, escape

from cardwright.printing import colours
from cardwright.printing.cards import PrintedCard
from cardwright.printing.design import FONT_ROLES, Design
from cardwright.printing.drawing import SET, Misprint
from cardwright.printing.lists import markdown
from cardwright.printing.pictures.artwork import Artwork
from cardwright.printing.text.fonts import Fonts, clusters, is_emoji
from cardwright.printing.text.marking import LETTER, Marker, styled
from cardwright.printing.text.paragraph import Paragraph, Span
from cardwright.printing.text.setting import ALIGNS, FLOOR, VALIGNS, Box, Typesetter
from cardwright.runtime.definition import Line
from cardwright.runtime.errors import did_you_mean, listed
from cardwright.runtime.phrasebook import Book

Content = Any  # a text, a marked paragraph, or a list of those
WIDE_TYPE = 0.86  # East Asian letters look larger than Latin ones of their size
LARGEST_TEXT = 1000
FIRST_WORD = re.compile(f"(?:{LETTER}){{1,20}}")
LABEL = re.compile(r"^[^:：]{1,30}(?::\s+|：)")
TAGS = {
    "title": "<strong>{}</strong>",
    "bold": "<b>{}</b>",
    "italic": "<i>{}</i>",
    "bold_italic": "<b><i>{}</i></b>",
}


class Toolbox:
    def __init__(
        self,
        design: Design,
        fonts: Fonts,
        artwork: Artwork,
        warn: Callable[[Misprint], None],
        book: Book,
    ) -> None:
        self._artwork, self._warn = artwork, warn
        self._typesetter = Typesetter(fonts, artwork)
        self._type_scale = WIDE_TYPE if fonts.is_east_asian else 1
        self._ink = design.colours["ink"]
        icons = {word: icon.text("An icon") for word, icon in design.words.items() if icon.content}
        for word, icon in icons.items():
            if not artwork.has_icon(icon):
                hint = artwork.kit.suggest(f"icons/{icon}.svg", f"Add `icons/{icon}.svg`.")
                raise design.words[word].error(f"There is no icon `{icon}`.", hint, "missing-icon")
        self._marker = Marker(_in_language(icons, book), self._can_draw, book.language)

    def functions(self) -> dict[str, Callable[..., Any]]:
        drawing = (self.text, self.text_height, self.text_width, self.icon, self.picture)
        return {each.__name__: each for each in (*drawing, self.has_icon, chance)}

    def filters(self) -> dict[str, Callable[..., Any]]:
        paints = (colours.tint, colours.shade, colours.mix, colours.legible)
        marks = (self.rules, self.icons, self.html, emphasis, italic, initial, unlabelled, markdown)
        return {each.__name__: each for each in (*paints, *marks)}

    def text(
        self,
        content: Content,
        x: float,
        y: float,
        width: float,
        height: float,
        size: float = 3.6,
        font: str = "text",
        colour: str = "",
        align: str = "start",
        valign: str = "top",
    ) -> Markup:
        floor = FLOOR / self._artwork.scale
        drawn = self._typesetter.set(
            tuple(_paragraphs(content)),
            _one_of(font, FONT_ROLES, "font"),
            Box(x, y, width, height),
            self._readable(size),
            floor,
            ALIGNS[_one_of(align, ALIGNS, "align")],
            VALIGNS[_one_of(valign, VALIGNS, "valign")],
        )
        paint = escape(colour or self._ink)
        return Markup(
            f'<g class="{SET}" fill="{paint}" color="{paint}">{drawn}</g>' if drawn else ""
        )

    def text_height(
        self, content: Content, width: float, size: float = 3.6, font: str = "text"
    ) -> float:
        role = _one_of(font, FONT_ROLES, "font")
        return self._typesetter.height(_paragraphs(content), role, width, self._readable(size))

    def text_width(self, content: Content, size: float = 3.6, font: str = "text") -> float:
        role = _one_of(font, FONT_ROLES, "font")
        return self._typesetter.width(_paragraphs(content), role, self._readable(size))

    def icon(self, name: str, x: float, y: float, size: float, colour: str = "") -> Markup:
        """Centred on `x`, `y`."""
        paint = escape(colour or self._ink)
        return Markup(self._artwork.icon(str(name), x - size / 2, y - size / 2, size, paint))

    def has_icon(self, name: str) -> bool:
        return self._artwork.has_icon(name)

    def picture(
        self, of: PrintedCard | str, x: float, y: float, width: float, height: float
    ) -> Markup:
        """A card's own picture, or a file of the templates' folders."""
        path = of._picture if isinstance(of, PrintedCard) else self._artwork.kit.find(of)
        if path is not None:
            return Markup(self._artwork.picture(path, x, y, width, height))
        if not isinstance(of, PrintedCard):
            hint = self._artwork.kit.suggest(of, "Give its path from the templates' folder.")
            self._warn(Misprint("missing-picture", f"There is no picture `{of}`.", hint))
        return Markup()

    def with_picture_found(self, card: PrintedCard) -> PrintedCard:
        """A card whose picture is missing is drawn as one that names none."""
        path = card._picture
        if not card.picture or (path and os.path.isfile(path)):
            return card
        nearby = [each.name for each in path.parent.glob("*.*")] if path else []
        otherwise = "Give its path from the file that names it."
        hint = did_you_mean(os.path.basename(card.picture), nearby, otherwise)
        self._warn(Misprint("missing-picture", f"There is no picture `{card.picture}`.", hint))
        return replace(card, picture="", _picture=None)

    def rules(self, content: Content) -> list[Paragraph]:
        """A reminder is set in italics, without icons."""
        found: list[Paragraph] = []
        for each in _listed(content):
            is_reminder = isinstance(each, Line) and each.role == "reminder"
            found += italic(each) if is_reminder else map(self._marker.mark, emphasis([each]))
        return found

    def icons(self, content: Content) -> list[Paragraph]:
        return [self._marker.with_icons(paragraph) for paragraph in emphasis(content)]

    def html(self, content: Content) -> Markup:
        """Paragraphs for a web page, with their emphasis and icons."""
        lines = ("".join(self.tagged(each.spans)) for each in _paragraphs(content))
        return Markup("".join(f'<p dir="auto">{line}</p>' for line in lines))

    def tagged(self, spans: Sequence[Span]) -> Iterator[str]:
        waiting = ""  # icons, which a browser would part from the word that follows them
        for span in spans:
            if span.icon:
                label = f'role="img" aria-label="{escape(span.text.replace("_", " "))}"'
                icon = self._artwork.icon(span.text, 0, 0, 1)
                waiting += f'<svg class="icon" viewBox="0 0 1 1" {label}>{icon}</svg>'
                continue
            tag, text = TAGS.get(span.font, "{}"), span.text
            if waiting:
                word = FIRST_WORD.match(text)
                first = word[0] if word else ""
                yield f'<span class="pictured">{waiting}{tag.format(escape(first))}</span>'
                waiting, text = "", text[len(first) :]
            yield tag.format(escape(text)) if text else ""
        yield waiting

    def _can_draw(self, icon: str, is_meant: bool) -> bool:
        if is_meant and not self._artwork.has_icon(icon):
            self._warn(self._artwork.missing_icon(icon))
        return self._artwork.has_icon(icon)

    def _readable(self, size: float) -> float:
        if not 0 < size <= LARGEST_TEXT:
            raise ValueError(f"the size of text cannot be {size}")
        return max(size * self._type_scale, FLOOR / self._artwork.scale)


def emphasis(content: Content) -> list[Paragraph]:
    return _paragraphs(content, styled)


def italic(content: Content) -> list[Paragraph]:
    return _paragraphs(content, lambda text: styled(text, italic=True))


def unlabelled(line: Line | str) -> str:
    """Without the "Bonus:" that it starts with, in whatever language."""
    return LABEL.sub("", line.text if isinstance(line, Line) else line)


def initial(text: object) -> str:
    """The first letter, digit or emoji, whole; or else the first sign."""
    found = clusters(str(text).strip())
    return next((each for each in found if each[0].isalnum() or is_emoji(each)), "".join(found[:1]))


def chance(*seeds: object) -> float:
    """From 0 to 1, and always the same for the same seeds."""
    digest = blake2b(" ".join(map(str, seeds)).encode(errors="replace"), digest_size=4).digest()
    return int.from_bytes(digest) / 2**32


def _in_language(icons: dict[str, str], book: Book) -> dict[str, str]:
    """The words that get an icon, as the texts have them."""
    spelt = {english.lower(): forms for english, forms in book.nouns.items()}
    return {form.lower(): icon for word, icon in icons.items() for form in spelt.get(word, [word])}


def _plain(text: str) -> list[Paragraph]:
    return [Paragraph((Span(line.strip()),)) for line in text.split("\n") if line.strip()]


def _paragraphs(
    content: Content, read: Callable[[str], list[Paragraph]] = _plain
) -> list[Paragraph]:
    paragraphs = []
    for each in _listed(content):
        if isinstance(each, Paragraph):
            paragraphs.append(each)
        else:
            paragraphs += read(each.text if isinstance(each, Line) else str(each))
    return paragraphs


def _listed(content: Content) -> Iterable[Any]:
    single = isinstance(content, str | Line) or not isinstance(content, Iterable)
    return [content] if single else content


def _one_of(word: str, known: Iterable[str], what: str) -> str:
    if word not in known:
        raise ValueError(f"`{what}` can be {listed(known, 'or')}, not `{word}`")
    return word
