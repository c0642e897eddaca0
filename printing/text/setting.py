"""Breaks text into lines and shrinks it into a box, so that every format shows the same lines.

Each run is an element of its own, placed here, so no renderer chooses a font or an order.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from markupsafe import escape

from cardwright.printing.drawing import SET, Misprint, number
from cardwright.printing.pictures.artwork import Artwork
from cardwright.printing.text.bidi import visual_order
from cardwright.printing.text.fonts import Fonts
from cardwright.printing.text.paragraph import Paragraph
from cardwright.printing.text.words import (
    ICON_RISE,
    ICON_SHAPE,
    ICON_SIZE,
    Run,
    Word,
    WordCutter,
    Words,
    joined,
    line_runs,
)

FLOOR_POINTS = 6
FLOOR = FLOOR_POINTS * 25.4 / 72
LEADING, PARAGRAPH_GAP, BASELINE = 1.2, 0.45, 0.8  # in ems
WIDE_LEADING = 1.38  # for letters that fill their squares
SLANT = 0.18
SHRINK = 0.96
SLACK = 1e-6
ALIGNS = {"start": None, "left": 0.0, "centre": 0.5, "center": 0.5, "right": 1.0}
VALIGNS = {"top": 0.0, "middle": 0.5, "bottom": 1.0}
RIGHT_TO_LEFT = "\u200f"

Lines = list[list[Word]]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Column(NamedTuple):
    """Lines one below another, in ems from the top of the first."""

    baselines: list[float]
    height: float  # by the size of the type
    ink_top: float
    ink_bottom: float

    @property
    def room(self) -> float:
        return max(self.height, self.ink_bottom - self.ink_top)


class Row(NamedTuple):
    """A line as it is drawn: each run with its left end, and the ink past the line's ends."""

    runs: list[tuple[Run, float]]
    width: float
    before: float
    after: float


class Typesetter:
    def __init__(self, fonts: Fonts, artwork: Artwork) -> None:
        self._fonts, self._artwork = fonts, artwork
        self._leading = WIDE_LEADING if fonts.is_east_asian else LEADING
        self._cutter = WordCutter(fonts)
        self.set = lru_cache(maxsize=1000)(self._set)  # labels and amounts repeat from card to card
        self._words: dict[tuple[Paragraph, str], Words] = {}

    def height(self, text: Sequence[Paragraph], role: str, width: float, size: float) -> float:
        wrapped = self._wrapped(self._of(text, role), width / size, True)
        return _column(wrapped, self._leading).room * size

    def width(self, text: Sequence[Paragraph], role: str, size: float) -> float:
        return max((_width(each.words) for each in self._of(text, role)), default=0) * size

    def lines(
        self, text: Sequence[Paragraph], role: str, width: float, size: float, align: float | None
    ) -> list[str]:
        """Each line as SVG with its baseline at 0, for text that flows on and is never shrunk."""
        paragraphs, room, drawn = self._of(text, role), width / size, []
        for paragraph, lines in zip(paragraphs, self._wrapped(paragraphs, room, True), strict=True):
            share = float(paragraph.backwards) if align is None else align
            for row in map(_row, _balanced(lines, room) if align == 0.5 else lines):
                left = (room - row.width) * share
                runs = (self._run(run, (left + x) * size, 0, size) for run, x in row.runs)
                drawn.append("".join(runs))
        return drawn

    def _set(
        self,
        text: tuple[Paragraph, ...],
        role: str,
        box: Box,
        size: float,
        floor: float,
        align: float | None,
        valign: float,
    ) -> str:
        """The text as SVG, at the largest size from `size` down to `floor` that fits the box."""
        paragraphs = self._of(text, role)
        if not paragraphs:
            return ""
        size, wrapped = self._fit(paragraphs, box, size, floor)
        if align == 0.5:
            wrapped = [_balanced(lines, box.width / size) for lines in wrapped]
        column = _column(wrapped, self._leading)
        if column.room * size > box.height + SLACK:  # at the smallest size, lines close up first
            column = _column(wrapped, LEADING)
        rows = [
            (_row(line), float(paragraph.backwards) if align is None else align)
            for paragraph, lines in zip(paragraphs, wrapped, strict=True)
            for line in lines
        ]
        # Kerning between words and overhanging ink are known only now, and seldom cost a hair.
        widest = max(row.before + row.width + row.after for row, _ in rows)
        size = min(size, box.width / max(widest, SLACK), box.height / column.room)
        if size <= 0:
            return ""
        width, height = box.width / size, box.height / size
        top = (height - column.height) * valign
        top = min(max(top, -column.ink_top), height - column.ink_bottom)
        drawn = []
        for (row, share), baseline in zip(rows, column.baselines, strict=True):
            left = min(max((width - row.width) * share, row.before), width - row.width - row.after)
            y = box.y + (top + baseline) * size
            drawn += [self._run(run, box.x + (left + x) * size, y, size) for run, x in row.runs]
        return "".join(drawn)

    def _fit(
        self, paragraphs: list[Words], box: Box, size: float, floor: float
    ) -> tuple[float, list[Lines]]:
        while True:
            room, smallest = box.width / size, size <= floor
            wrapped = self._wrapped(paragraphs, room, smallest)
            height = _least_height(wrapped) if smallest else _column(wrapped, self._leading).room
            if height * size <= box.height + SLACK and all(
                _width(line) <= room + SLACK for lines in wrapped for line in lines
            ):
                return size, wrapped
            if smallest:
                runs = (run for word in paragraphs[0].words for run in word.runs)
                start = "".join(run.text for run in runs if run.font)
                quoted = start if len(start) <= 40 else f"{start[:40].rstrip()}…"
                message = f"`{quoted}` does not fit, even at the smallest readable size."
                raise Misprint("text-too-long", message, "Shorten it, or print larger with --size.")
            size = max(size * SHRINK, floor)

    def _wrapped(self, paragraphs: list[Words], room: float, splitting: bool) -> list[Lines]:
        wrapped = []
        for words, _ in paragraphs:
            if splitting and any(word.last_width > room + SLACK for word in words):
                words = [
                    part
                    for word in words
                    for part in (self._cutter.letters(word) if word.last_width > room else [word])
                ]
            wrapped.append(_wrap(words, room))
        return wrapped

    def _run(self, run: Run, x: float, y: float, size: float) -> str:
        text, font = run.text, run.font
        if font is None:
            x += (ICON_SHAPE.width - ICON_SIZE) * size if run.backwards else 0
            return self._artwork.icon(text, x, y - ICON_RISE * size, ICON_SIZE * size)
        if font.has_bitmaps:  # as pictures, since only some viewers can show such a font
            return "".join(
                self._artwork.glyph(data, x + left * size, y + top * size, wide * size, high * size)
                for data, left, top, wide, high in font.bitmaps(text, run.backwards)
            )
        if not text.strip():
            return ""
        self._fonts.use(font, text)
        outline, look = "", font.attributes
        if font.is_intricate(text, run.backwards):
            place = f"translate({number(x)} {number(y)}) scale({number(size)})"
            outline = f'<path transform="{place}" d="{font.outline(text, run.backwards)}"/>'
            look += ' fill-opacity="0"'  # the text is still there, to be searched
        if run.slanted:
            look += f' transform="translate({number(y * SLANT)}) matrix(1 0 {-SLANT} 1 0 0)"'
        if run.backwards:  # or else a sign at either end would follow the page's direction
            text = f"{RIGHT_TO_LEFT}{text}{RIGHT_TO_LEFT}"
        place = f'x="{number(x)}" y="{number(y)}" font-size="{number(size)}" xml:space="preserve"'
        return f'{outline}<text class="{SET}" {place} {look}>{escape(text)}</text>'

    def _of(self, text: Sequence[Paragraph], role: str) -> list[Words]:
        found = []
        for paragraph in text:
            words = self._words.get((paragraph, role))
            if words is None:
                words = self._words[paragraph, role] = self._cutter.cut(paragraph, role)
            if words.words:
                found.append(words)
        return found


def _row(line: list[Word]) -> Row:
    pieces = line_runs(line)
    if not pieces:
        return Row([], 0, 0, 0)
    runs = list(joined(pieces))
    lefts, x = [0.0] * len(runs), 0.0
    for at in visual_order([run.level for run in runs]):
        lefts[at] = x
        x += runs[at].width
    # Marks can reach past their letter's neighbours, so each piece has a say.
    before = after = passed = 0.0
    for at in visual_order([piece.level for piece in pieces]):
        shape = pieces[at].shape
        before = max(before, shape.before - passed)
        after = max(after - shape.width, shape.after)
        passed += shape.width
    return Row(list(zip(runs, lefts, strict=True)), x, before, after)


def _wrap(words: list[Word], room: float, by_phrases: bool = False) -> Lines:
    lines: Lines = [[]]
    used = 0.0
    for at, word in enumerate(words):
        needed = word.last_width
        if by_phrases and word.in_phrase and not (at and words[at - 1].in_phrase):
            last = next((n for n in range(at, len(words)) if not words[n].in_phrase), at)
            needed = whole if (whole := _width(words[at : last + 1])) <= room else needed
        if lines[-1] and used + needed > room + SLACK:
            lines.append([])
            used = 0
        lines[-1].append(word)
        used += word.width
    return lines


def _balanced(lines: Lines, room: float) -> Lines:
    """As many lines, as near in length as they can be. They end with a phrase if they can."""
    words = [word for line in lines for word in line]
    by_phrases = any(word.in_phrase for word in words)
    if by_phrases := by_phrases and len(phrased := _wrap(words, room, True)) == len(lines):
        lines = phrased
    parted = sum(line[-1].in_phrase for line in lines)
    while len(lines) > 1:
        room = max(map(_width, lines)) - 0.01
        narrower = _wrap(words, room, by_phrases)
        if by_phrases and sum(line[-1].in_phrase for line in narrower) > parted:
            break
        if len(narrower) > len(lines) or max(map(_width, narrower)) > room + SLACK:
            break
        lines = narrower
    return lines


def _width(line: list[Word]) -> float:
    return sum([word.width for word in line[:-1]]) + line[-1].last_width


def _least_height(wrapped: list[Lines]) -> float:
    lines = sum(map(len, wrapped))
    return (lines - 1) * LEADING + 1 + (len(wrapped) - 1) * PARAGRAPH_GAP


def _column(wrapped: list[Lines], usual: float) -> Column:
    """Lines stand further apart where tall letters would touch."""
    baselines: list[float] = []
    top = descent = 0.0
    for lines in wrapped:
        leading = usual + PARAGRAPH_GAP
        for line in lines:
            ascent = max([word.ascent for word in line])
            if baselines:
                baselines.append(baselines[-1] + max(leading, descent + ascent))
            else:
                baselines, top = [BASELINE], BASELINE - ascent
            leading, descent = usual, max([word.descent for word in line])
    if not baselines:
        return Column([], 0, 0, 0)
    return Column(baselines, baselines[-1] + 1 - BASELINE, top, baselines[-1] + descent)
