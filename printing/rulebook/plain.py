"""A rulebook as Markdown, with its pictures in a folder beside it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import assert_never
from urllib.parse import quote

from cardwright.printing.boards.printer import Symbol
from cardwright.printing.drawing import Drawing, Page
from cardwright.printing.lists import escaped, starred
from cardwright.printing.output import typeset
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
    Rulebook,
    Table,
    Text,
    line,
)
from cardwright.printing.sizes import Size
from cardwright.printing.text.paragraph import Paragraph

DPI = 150  # viewers show a pixel as a pixel, so this is about half again the printed size
ICON = 3.4  # mm
RULES = {"left": "---", "centre": ":-:", "right": "--:"}
STARTS_A_BLOCK = re.compile(r"^(?:[0-9]+(?=[.)])|(?=[-+=]))")


def files(book: Rulebook, press: Press, path: Path) -> dict[Path, bytes]:
    writer = _Writer(press, f"{path.stem}-pictures")
    top: list[Block] = [Heading(0, line(book.name)), Text([line(book.subtitle)])]
    credit = [Text([line(book.credit)])] if book.credit else []
    text = writer.blocks([*top, *book.blocks, *credit]) + "\n"
    pages = [Page.of(drawing) for drawing in writer.pictures]
    images = typeset.pngs(pages, press, DPI, transparent=True)
    paths = [path.parent / name for name in writer.pictures.values()]
    return {path: text.encode()} | dict(zip(paths, images, strict=True))


class _Writer:
    def __init__(self, press: Press, folder: str) -> None:
        self._press, self._folder = press, folder
        self.pictures: dict[Drawing, str] = {}

    def blocks(self, blocks: Sequence[Block]) -> str:
        return "\n\n".join(filter(None, map(self._block, blocks)))

    def _block(self, block: Block) -> str:
        match block:
            case Heading(level, text):
                return f"{'#' * min(level + 1, 6)} {self._line(text)}"
            case Text(lines):
                return self._lines(lines)
            case Items(items, first):
                marks = ["- " if first is None else f"{first + at}. " for at in range(len(items))]
                texts = (self.blocks(item) for item in items)
                pairs = zip(marks, texts, strict=True)
                return "\n".join(x + text.replace("\n", "\n" + " " * len(x)) for x, text in pairs)
            case Aside(blocks, title):
                spans = [x._replace(font="bold") for x in title.spans] if title else []
                inside = self.blocks([Text([line(*spans)]), *blocks])
                return "\n".join(f"> {each}".rstrip() for each in inside.split("\n"))
            case Table(head, rows, aligns):
                top, *body = (
                    [" — ".join(map(self._line, x)) for x in row] for row in (head, *rows)
                )
                cells = [top, [RULES[each] for each in aligns], *body]
                return "\n".join(f"| {' | '.join(row)} |" for row in cells)
            case Figure(pictures) if any(picture.caption for picture in pictures):
                return "\\\n".join(self._block(Entry(each.caption, each)) for each in pictures)
            case Figure(pictures):
                return " ".join(map(self._picture, pictures))
            case Entry(lines, icon):
                return (
                    f"{self._picture(icon)} {self._lines(lines)}".rstrip()
                    if icon
                    else self._lines(lines)
                )
        assert_never(block)

    def _picture(self, picture: Picture) -> str:
        size = Size(picture.width, picture.height)
        drawing = Drawing(size, figures.placed(picture, 0, 0, picture.width, "p"))
        name = self.pictures.setdefault(drawing, f"{self._folder}/{len(self.pictures) + 1}.png")
        return f"![{escaped(picture.name)}]({quote(name)})"

    def _lines(self, lines: Lines) -> str:
        return "\\\n".join(filter(None, map(self._line, lines)))

    def _line(self, paragraph: Paragraph) -> str:
        """Without the icons that only picture the next word."""
        spans, parts = (each for each in paragraph.spans if not each.explains), list[str]()
        for (is_icon, font), group in groupby(spans, lambda span: (span.icon, span.font)):
            texts = [span.text for span in group]
            if is_icon:
                parts += map(self._icon, texts)
            else:
                parts.append(starred("".join(texts), "bold" if font == "title" else font))
        return STARTS_A_BLOCK.sub(r"\g<0>\\", "".join(parts).strip())

    def _icon(self, name: str) -> str:
        picture = figures.symbol(self._press, Symbol(name.replace("_", " "), name))
        return f"{self._picture(replace(picture, width=ICON))} "
