"""Cuts a paragraph into words, where Unicode lets a line break, each in runs of one font."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import NamedTuple

from icu4py.breakers import LineBreaker

from cardwright.printing.text import bidi
from cardwright.printing.text.font import Font, Shape, script_of
from cardwright.printing.text.fonts import Fonts, clusters
from cardwright.printing.text.paragraph import Paragraph
from cardwright.printing.text.system import EAST_ASIAN
from cardwright.runtime.errors import printable

ICON_SIZE, ICON_RISE = 1.2, 0.92  # in ems
ICON_SHAPE = Shape(1.38, ascent=ICON_RISE, descent=ICON_SIZE - ICON_RISE)
ICON = "\ufffc"
SOFT_HYPHEN = "\xad"
# A number stays with its counter word, and an icon with its noun.
JOINED = re.compile(rf"[0-9{ICON}](?=[\u3041-\u9fff])")
SPACES = re.compile(r"[^\S\xa0\u3000]+")


class Run(NamedTuple):
    """Text that is shaped as one: of one font, script and direction."""

    text: str
    font: Font | None  # None for an icon, whose name is the text
    level: int = 0
    script: str = ""
    slanted: bool = False  # in place of italics, which East Asian fonts lack

    @property
    def backwards(self) -> bool:
        return self.level % 2 == 1

    @property
    def width(self) -> float:
        return self.font.advance(self.text, self.backwards) if self.font else ICON_SHAPE.width

    @property
    def shape(self) -> Shape:
        return self.font.shape(self.text, self.backwards) if self.font else ICON_SHAPE


class Word(NamedTuple):
    runs: tuple[Run, ...]
    width: float  # with its space
    last_width: float  # at the end of a line: without its space, or with its hyphen
    ascent: float
    descent: float
    hyphen: bool = False
    in_phrase: bool = False  # a line may end after it, but reads better if it doesn't


class Words(NamedTuple):
    words: list[Word]
    backwards: bool


class WordCutter:
    def __init__(self, fonts: Fonts) -> None:
        self._fonts = fonts
        self._words: dict[tuple[Run, ...], Word] = {}

    def cut(self, paragraph: Paragraph, role: str) -> Words:
        texts = [ICON if span.icon else _shown(span.text) for span in paragraph.spans]
        whole = "".join(texts)
        base, levels = bidi.levels(whole)
        # An icon stays with the words that it touches, as a letter would.
        ends, phrase_ends = self._ends(whole)
        stops = sorted(ends, reverse=True)
        letter = "" if whole.isascii() else _typical_letter(whole)
        words, runs, at = [], [], 0
        for span, text in zip(paragraph.spans, texts, strict=True):
            own_role, end = span.font or role, at + len(text)
            lead = self._fonts.showing(letter, own_role) if letter else None
            while at < end:
                stop = min(stops[-1], end)
                if span.icon:
                    runs.append(Run(span.text, None, levels[at]))
                else:
                    runs += self._runs(whole[at:stop], levels[at:stop], own_role, lead)
                at = stop
                if stop in ends:
                    stops.pop()
                    word = self.word(tuple(runs))
                    words.append(word if stop in phrase_ends else word._replace(in_phrase=True))
                    runs = []
        return Words(words, base == 1)

    def word(self, runs: tuple[Run, ...]) -> Word:
        if runs not in self._words:
            self._words[runs] = _measured(runs)
        return self._words[runs]

    def letters(self, word: Word) -> list[Word]:
        """For a word that is wider than a line."""
        return [
            self.word((run._replace(text=cluster),))
            for run in word.runs
            for cluster in (clusters(run.text) if run.font else [run.text])
        ]

    def _ends(self, text: str) -> tuple[set[int], set[int]]:
        """Where a line may end, and where it had best. The root locale's rules are the strict ones.

        Japanese has no spaces, so it takes a model of the language to tell where a phrase ends.
        """
        ends = set(accumulate(map(len, LineBreaker(text.replace(ICON, "x"), "und"))))
        if not self._fonts.is_east_asian or not EAST_ASIAN.search(text):
            return ends, ends
        ends -= {found.end() for found in JOINED.finditer(text)}
        phrases = LineBreaker(
            text.replace(ICON, "x"), f"{self._fonts.language}@lb=strict;lw=phrase"
        )
        return ends, set(accumulate(map(len, phrases)))

    def _runs(self, text: str, levels: list[int], role: str, lead: Font | None) -> list[Run]:
        first, text = self._fonts.first(role), text.replace("\xa0", " ")
        plain = text.isascii() and lead in (None, first) and not any(levels)
        if plain and not self._fonts.is_east_asian and first.characters.issuperset(text):
            return [Run(text, first, 0, "Latn")]
        runs, at = [], 0
        for cluster, font in self._fonts.choose(text, role, None if lead is first else lead):
            slanted = self._fonts.is_east_asian and "italic" in role and font.style == "normal"
            runs.append(Run(cluster, font, levels[at], script_of(cluster[0]), slanted))
            at += len(cluster)
        return list(joined(runs))


def joined(runs: Iterable[Run]) -> Iterator[Run]:
    """Neighbours that can be shaped together, as one."""
    last = None
    for run in runs:
        if last is None:
            last = run
        elif _alike(last, run):
            last = run._replace(text=last.text + run.text, script=last.script or run.script)
        else:
            yield last
            last = run
    if last:
        yield last


def line_runs(line: list[Word]) -> list[Run]:
    """The runs of a line, which ends in no space, and in a hyphen if it parts a word."""
    return _ended([run for word in line for run in word.runs], line[-1].hyphen)


def _ended(runs: list[Run], hyphen: bool) -> list[Run]:
    while runs and runs[-1].font and not runs[-1].text.strip(" \u3000"):
        runs.pop()
    if runs and runs[-1].font:
        runs[-1] = runs[-1]._replace(text=runs[-1].text.rstrip(" \u3000") + ("-" if hyphen else ""))
    return runs


def _alike(one: Run, other: Run) -> bool:
    if one.font is None or one.font is not other.font or one.level != other.level:
        return False
    if one.slanted != other.slanted:
        return False
    if one.script == other.script:
        return True
    scripts = {one.script, other.script} - {""}
    return len(scripts) < 2 or scripts <= {"Hani", "Hira", "Kana"}


def _measured(runs: tuple[Run, ...]) -> Word:
    last = runs[-1]
    hyphen = bool(last.font and last.text.endswith(SOFT_HYPHEN) and last.font.has("-"))
    if any(SOFT_HYPHEN in run.text for run in runs):
        runs = tuple(run._replace(text=run.text.replace(SOFT_HYPHEN, "")) for run in runs)
        runs = tuple(run for run in runs if run.text)
    width = ascent = descent = 0.0
    for run in runs:
        shape = run.shape
        width += shape.width
        ascent, descent = max(ascent, shape.ascent), max(descent, shape.descent)
    last_width = sum([run.width for run in _ended(list(runs), hyphen)])
    return Word(runs, width, last_width, ascent, descent, hyphen)


def _shown(text: str) -> str:
    text = printable(SPACES.sub(" ", text))
    return text if text.isascii() else unicodedata.normalize("NFC", text).replace(ICON, "")


def _typical_letter(text: str) -> str:
    """One of the script that most of the text is in. Its font then sets digits and signs too."""
    weights: Counter[str] = Counter()
    firsts: dict[str, str] = {}
    for letter in filter(str.isalpha, text):
        wide = EAST_ASIAN.match(letter)
        script = "wide" if wide else script_of(letter)
        weights[script] += 4 if wide else 1  # one of those says as much as a short word
        firsts.setdefault(script, letter)
    script = max(weights, key=weights.__getitem__, default="")
    return "" if script in ("", "Latn") else firsts[script]
