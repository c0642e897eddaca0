"""Sets a rulebook's blocks as slabs of SVG, a column wide. A column may end between two."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import assert_never

from cardwright.printing import colours
from cardwright.printing.drawing import SET, number
from cardwright.printing.press import Press
from cardwright.printing.rulebook import figures
from cardwright.printing.rulebook.blocks import (
    Aside,
    Block,
    Entry,
    Figure,
    Heading,
    Items,
    Lines,
    Picture,
    Table,
    Text,
    line,
)
from cardwright.printing.text.setting import ALIGNS, Typesetter

# In mm.
BODY, SMALL, CAPTION = 3.6, 3.2, 2.8
HEADINGS = {1: 6.2, 2: 4.4}
GAP, INDENT, PADDING, NARROWEST = 1.9, 5, 2.6, 30
CAPTION_ROOM = 20.2
LEADING, WIDE_LEADING, WIDE_SCALE = 1.27, 1.55, 0.88  # East Asian letters fill their whole square


@dataclass(frozen=True)
class Slab:
    height: float
    svg: str = ""
    above: float = 0  # space, unless it starts a column
    keeps: bool = False  # the next one stands in the same column
    panel: tuple[str, str] | None = None  # the colours of its ground and of the bar beside it
    chapter: Heading | None = None


def moved(svg: str, x: float, y: float) -> str:
    return f'<g transform="translate({number(x)} {number(y)})">{svg}</g>' if svg else ""


def stacked(slabs: Sequence[Slab]) -> Slab:
    top, parts = 0.0, []
    for at, slab in enumerate(slabs):
        top += slab.above if at else 0
        parts.append(moved(slab.svg, 0, top))
        top += slab.height
    return Slab(top, "".join(parts))


def spaced(slabs: Sequence[Slab], above: float) -> list[Slab]:
    return [replace(slabs[0], above=above), *slabs[1:]] if slabs else []


def whole(slabs: Sequence[Slab]) -> list[Slab]:
    return [*(replace(slab, keeps=True) for slab in slabs[:-1]), *slabs[-1:]]


class Compositor:
    def __init__(self, press: Press, tallest: float) -> None:
        self._typesetter, self._tallest = Typesetter(press.fonts, press.artwork), tallest
        self._ids, self._saves_ink = count(), press.settings.ink_saving
        self.ink, self.accent = press.design.colours["ink"], press.design.colours["accent"]
        self._paper = press.design.colours["paper"]
        is_wide = press.fonts.is_east_asian
        self._leading, self._scale = (WIDE_LEADING, WIDE_SCALE) if is_wide else (LEADING, 1.0)

    def blocks(self, blocks: Sequence[Block], width: float, size: float = BODY) -> list[Slab]:
        return [slab for block in blocks for slab in self._block(block, width, size)]

    def text(
        self,
        lines: Lines,
        width: float,
        size: float,
        font: str = "text",
        colour: str = "",
        align: str = "start",
    ) -> list[Slab]:
        """A slab for each line. Neither the first nor the last is left alone in a column."""
        size, paint = size * self._scale, colour or self.ink
        rows = self._typesetter.lines(lines, font, width, size, ALIGNS[align])
        height = size * self._leading
        drop = number(height / 2 + size * 0.32)
        opening = (
            f'<g class="{SET}" fill="{paint}" color="{paint}" transform="translate(0 {drop})">'
        )
        return [
            Slab(height, f"{opening}{row}</g>", keeps=len(rows) > 1 and at in (0, len(rows) - 2))
            for at, row in enumerate(rows)
        ]

    def rule(self, width: float, thickness: float, colour: str) -> Slab:
        svg = f'<rect width="{number(width)}" height="{thickness}" fill="{colour}"/>'
        return Slab(thickness, svg)

    def picture(self, picture: Picture, x: float, y: float, width: float) -> str:
        return figures.placed(picture, x, y, width, f"p{next(self._ids)}")

    def _block(self, block: Block, width: float, size: float) -> list[Slab]:
        match block:
            case Heading():
                return self._heading(block, width)
            case Text(lines):
                return spaced(self.text(lines, width, size), GAP)
            case Items():
                return spaced(list(self._items(block, width, size)), GAP)
            case Aside():
                return self._aside(block, width)
            case Table():
                return spaced(self._table(block, width), GAP * 1.5)
            case Figure(pictures):
                return list(self._figure(pictures, width))
            case Entry():
                return spaced(self._entry(block, width), GAP * 0.8)
        assert_never(block)

    def _heading(self, heading: Heading, width: float) -> list[Slab]:
        size = HEADINGS.get(heading.level, BODY)
        slabs = self.text([heading.text], width, size, "title", self.accent)
        if heading.level == 1 and slabs:
            slabs = [replace(slabs[0], chapter=heading), *slabs[1:]]
            slabs += [self.rule(width, 0.45, self.accent), Slab(0.4)]
        return spaced([replace(slab, keeps=True) for slab in slabs], size * 0.9)

    def _items(self, items: Items, width: float, size: float) -> Iterator[Slab]:
        last = len(str((items.first or 0) + len(items.items) - 1))
        indent = 3.6 if items.first is None else INDENT + (last - 1) * size / 2
        indent = indent if width > NARROWEST else 0
        for at, item in enumerate(items.items):
            mark = "•" if items.first is None else f"{items.first + at}."
            bullet = self.text([line(mark)], width, size, "bold", self.accent)[0]
            slabs = self.blocks(item, width - indent, size) or [Slab(bullet.height)]
            first, *others = (replace(each, svg=moved(each.svg, indent, 0)) for each in slabs)
            yield replace(first, svg=(bullet.svg if indent else "") + first.svg, above=GAP * 0.35)
            yield from others

    def _aside(self, aside: Aside, width: float) -> list[Slab]:
        padding = PADDING if width > NARROWEST else 0
        inner = width - 2 * padding - 0.6
        titles = [aside.title] if aside.title else []
        slabs = self.text(titles, inner, BODY, "title", self.accent)
        slabs += self.blocks(aside.blocks, inner, SMALL if aside.title else SMALL + 0.15)
        ground = colours.tint(self.accent, 0.92) if aside.title else self._paper
        panel = "none" if self._saves_ink else ground, "" if aside.title else self.accent
        inside = [replace(each, svg=moved(each.svg, padding + 0.6, 0)) for each in spaced(slabs, 0)]
        edge = Slab(PADDING * 0.7)
        slabs = [replace(edge, keeps=True), *inside[:-1], *whole([*inside[-1:], edge])]
        if aside.title:  # a long example may part, but not before its story has begun
            is_short = stacked(slabs).height < self._tallest / 2.8
            kept = len(slabs) - 1 if is_short else min(len(titles) + 3, len(slabs) - 1)
            slabs[:kept] = [replace(each, keeps=True) for each in slabs[:kept]]
        return [*spaced([replace(each, panel=panel) for each in slabs], GAP * 1.5), Slab(GAP / 2)]

    def _table(self, table: Table, width: float) -> list[Slab]:
        widths, size = self._widths(table, width), SMALL
        hairline = self.rule(width, 0.15, colours.tint(self.accent, 0.65))

        def row(cells: Sequence[Lines], font: str, colour: str = "") -> list[Slab]:
            """Line by line, so that even a cell taller than a page is printed whole."""
            columns, left = [], 0.0
            for lines, room, align in zip(cells, widths, table.aligns, strict=True):
                edge = min(1.2, room / 4)
                set_ = self.text(lines, room - 2 * edge, size, font, colour, align)
                columns.append([replace(x, svg=moved(x.svg, left + edge, 0)) for x in set_])
                left += room
            depth = range(max(map(len, columns)))
            across = [[column[at] for column in columns if column[at:]] for at in depth]
            lines_ = [Slab(each[0].height, "".join(x.svg for x in each)) for each in across]
            return [Slab(0.6), *lines_, Slab(0.6)]

        slabs = [replace(each, keeps=True) for each in row(table.head, "bold", self.accent)]
        slabs.append(replace(self.rule(width, 0.3, self.accent), keeps=True))
        for cells in table.rows:
            slabs += whole([*row(cells, "text"), hairline])
        return whole(slabs) if stacked(slabs).height < self._tallest / 3 else slabs

    def _widths(self, table: Table, width: float) -> list[float]:
        """Narrow columns get all that they need, and the others share the rest by their need."""
        size = SMALL * self._scale
        needs = [
            max(self._typesetter.width(cell, "bold", size) for cell in column) + 2.6
            for column in zip(table.head, *table.rows, strict=True)
        ]
        if sum(needs) <= width:
            return [need * width / sum(needs) for need in needs]
        narrow = [need <= width / len(needs) for need in needs]
        rest = width - sum(need for need, is_so in zip(needs, narrow, strict=True) if is_so)
        shares = [0 if is_so else need**0.7 for need, is_so in zip(needs, narrow, strict=True)]
        return [
            rest * x / sum(shares) if x else need for need, x in zip(needs, shares, strict=True)
        ]

    def _figure(self, pictures: Sequence[Picture], width: float) -> Iterator[Slab]:
        """In centred rows. The pictures stand on one line, with their captions below."""

        def wide(picture: Picture) -> float:
            return min(picture.width, width, self._tallest * 0.7 * picture.width / picture.height)

        def room(picture: Picture) -> float:
            return min(max(wide(picture), CAPTION_ROOM if picture.caption else 0), width)

        def taken(row: Sequence[Picture]) -> float:
            return sum(map(room, row)) + 2 * (len(row) - 1)

        rows: list[list[Picture]] = []
        for picture in pictures:
            if not rows or taken([*rows[-1], picture]) > width + 1e-6:
                rows.append([])
            rows[-1].append(picture)
        for row in rows:
            heights = [wide(each) * each.height / each.width for each in row]
            left, parts, below = (width - taken(row)) / 2, [], 0.0
            for picture, height in zip(row, heights, strict=True):
                x = left + (room(picture) - wide(picture)) / 2
                parts.append(self.picture(picture, x, max(heights) - height, wide(picture)))
                lines = self.text(picture.caption, room(picture), CAPTION, align="centre")
                parts.append(moved(stacked(lines).svg, left, max(heights) + 0.7))
                left, below = left + room(picture) + 2, max(below, stacked(lines).height)
            yield Slab(max(heights) + below + 0.7, "".join(parts), GAP * 1.2)

    def _entry(self, entry: Entry, width: float) -> list[Slab]:
        indent = entry.icon.width + 2.5 if entry.icon else 0
        slabs = self.text(entry.lines, width - indent, SMALL)
        if entry.icon is None:
            return whole(slabs) if len(slabs) < 8 else slabs
        text, icon = stacked(slabs), self.picture(entry.icon, 0, 0, entry.icon.width)
        top = max(entry.icon.height - text.height, 0) / 2
        return [Slab(max(text.height, entry.icon.height), icon + moved(text.svg, indent, top))]
