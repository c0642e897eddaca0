"""Finds a font for each cluster of characters, and keeps track of what must be embedded."""

import re
import tempfile
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import typst
from icu4py.breakers import CharacterBreaker

from cardwright.printing.design import FontChoice
from cardwright.printing.drawing import Misprint
from cardwright.printing.kit import BUILT_IN, Kit
from cardwright.printing.text.font import Font
from cardwright.printing.text.system import EAST_ASIAN, Style, SystemFonts, unfit
from cardwright.runtime.catalogue import LANGUAGES
from cardwright.runtime.errors import Place, did_you_mean, problem
from cardwright.runtime.files.text import read_bytes

ENDINGS = (".ttf", ".otf", ".ttc", ".otc")
STYLES = {
    "title": Style(700),
    "text": Style(400),
    "bold": Style(700),
    "italic": Style(400, True),
    "bold_italic": Style(700, True),
}
MOST_BYTES = 100_000_000
# Flags, pictographs, and the marks that ask for a picture.
EMOJI = re.compile("[\U0001f1e6-\U0001f1ff\U0001f300-\U0001faff\ufe0f\u20e3]")

Family = tuple[list[Font], int]  # and the weight that is asked of it, if any


class Fonts:
    """A role's own font comes first, then those that the user names, then the system's."""

    def __init__(
        self,
        kit: Kit,
        declared: Mapping[str, Sequence[FontChoice]],
        named: Sequence[str],
        all_text: Callable[[], str],
        language: str,
    ) -> None:
        self._kit, self._system = kit, SystemFonts(all_text)
        bundled = {font.path.stem: font for font in map(Font, _in_folder(BUILT_IN / "fonts"))}
        self._known: dict[str, Font] = {}
        families = {role: list(map(self._declared, declared[role])) for role in declared}
        fallbacks = [(self._named(name, Path(name), None), 0) for name in named]
        fallbacks += families.get("fallback", [])
        families["bold_italic"] = families.get("bold") or families.get("italic", [])
        self.language, letters = language, _wide_letters(language)
        self.is_east_asian = bool(letters)  # then one family sets all of the text
        self._chains: dict[str, list[Font]] = {}
        for role, style in STYLES.items():
            chain = [*families.get(role, []), ([bundled[role]], 0), *fallbacks]
            if letters:
                chain.insert(0, self._whole_font(chain, letters))
            self._chains[role] = [
                self._fittest(fonts, style._replace(weight=weight or style.weight))
                for fonts, weight in chain
            ]
        self._chosen: dict[tuple[str, str], Font | None] = {}
        self._used = {self.first("text"): None}
        self._characters = set(" -")
        self.left_to_renderer = False  # a template's own text needs more than one font

    def first(self, role: str) -> Font:
        return self._chains[role][0]

    def choose(self, text: str, role: str, lead: Font | None = None) -> list[tuple[str, Font]]:
        """Each cluster with its font. `lead` shows all that it can, but for emoji."""
        chosen = []
        for cluster in clusters(text):
            leads = lead and not is_emoji(cluster) and lead.shows(cluster)
            if font := lead if leads else self.showing(cluster, role):
                chosen.append((cluster, font))
            else:  # no font has both the letter and its marks
                chosen += [(each, self._required(each, role)) for each in cluster]
        return chosen

    def showing(self, cluster: str, role: str) -> Font | None:
        if (cluster, role) not in self._chosen:
            emoji, style = is_emoji(cluster), STYLES[role]
            font = next((each for each in self._chains[role] if each.shows(cluster, emoji)), None)
            if font is None and (found := self._system.showing(cluster, style, emoji)):
                font = self._fittest([found], style)
            self._chosen[cluster, role] = font
        return self._chosen[cluster, role]

    def use(self, font: Font, text: str) -> None:
        self._used[font] = None
        self._characters.update(text)

    def note(self, text: str) -> None:
        """Makes sure of a glyph for each character of text that a template wrote by itself."""
        if text.strip():
            self._used |= dict.fromkeys(map(self.first, STYLES))
            for cluster, font in self.choose(" ".join(text.split()), "text"):
                self.use(font, cluster)
                self.left_to_renderer |= font is not self.first("text")

    def note_all_it_can(self, text: str) -> None:
        """For text that a browser sets, which has fonts of its own to fall back on."""
        for chain in self._chains.values():
            for character in sorted(set(text)):
                if font := next((font for font in chain if font.has(character)), None):
                    self.use(font, character)

    @property
    def css_variables(self) -> str:
        variables = []
        for role, chain in self._chains.items():
            families = ", ".join(dict.fromkeys(f"'{font.family}'" for font in chain))
            variables.append(f"--{role}-font: {families}, sans-serif")
        return f":root {{ {'; '.join(variables)} }}"

    def subsets(self) -> list[tuple[Font, bytes]]:
        # Shaping may join a letter and its accent, part them, or put a lone mark on a circle.
        text = "".join(self._characters)
        characters = {*text, *unicodedata.normalize("NFD", text), "\u25cc"}
        return [(font, font.subset(characters)) for font in self._used]

    @property
    def default_attributes(self) -> str:
        families = ", ".join(dict.fromkeys(f"'{font.family}'" for font in self._used))
        return f'font-family="{families}" font-weight="{self.first("text").weight}"'

    def _whole_font(self, chain: Sequence[Family], letters: str) -> Family:
        """It sets the digits and Latin names too, so that a line never changes its look."""
        for fonts, weight in chain:
            if fitting := [font for font in fonts if all(map(font.has, letters))]:
                return fitting, weight
        if fitting := self._system.family_for(letters):
            return fitting, 0
        name = LANGUAGES[self.language].capitalize()
        hint = (
            "Install Noto Sans CJK (on Debian or Ubuntu: `sudo apt install fonts-noto-cjk`), "
            "or name a font with `--font FILE`."
        )
        raise problem("missing-font", f"This computer has no {name} font.", hint=hint)

    def _fittest(self, fonts: Sequence[Font], style: Style) -> Font:
        """Renderers tell fonts apart by their attributes, so the first with these will do."""
        weighed = (font.at_weight(style.weight) for font in fonts)
        font = min(weighed, key=lambda font: unfit(font, style))
        return self._known.setdefault(font.attributes, font)

    def _required(self, character: str, role: str) -> Font:
        if font := self.showing(character, role):
            return font
        name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
        hint = "Name a font that has it, with `--font FILE`."
        if is_emoji(character) or EAST_ASIAN.match(character):
            family = "Noto Color Emoji" if is_emoji(character) else "Noto Sans CJK"
            hint = f"Install {family}, or name a font that has it, with `--font FILE`."
        raise Misprint("missing-glyph", f"No font has the character `{character}` ({name}).", hint)

    def _declared(self, choice: FontChoice) -> Family:
        name, place = choice.name, choice.place
        return self._named(name, self._kit.find(name, place), place), choice.weight

    def _named(self, name: str, path: Path | None, place: Place | None) -> list[Font]:
        """The fonts of a file, or of a family that the system has."""
        if not name.lower().endswith((*ENDINGS, ".woff", ".woff2")):
            fonts = [font for font in self._system.every if font.family.lower() == name.lower()]
            if not fonts:
                families = [font.family for font in self._system.every]
                hint = did_you_mean(name, families, "Name a .ttf or .otf file instead.")
                raise problem("missing-font", f"This system has no font `{name}`.", place, hint)
        elif path is None:
            raise problem("missing-font", f"There is no file `{name}`.", place, "Check its name.")
        else:
            with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
                Path(folder, "font.ttf").write_bytes(read_bytes(path, place, MOST_BYTES))
                fonts = [Font(info, path) for info in _in_folder(Path(folder))]
        if not any(font.usable for font in fonts):
            hint = "Name a .ttf or .otf file whose licence allows embedding."
            raise problem("bad-font", f"`{name}` is not a font that can be embedded.", place, hint)
        return [font for font in fonts if font.usable]


def clusters(text: str) -> list[str]:
    """What a reader takes for single characters: a letter with its marks, or a joined emoji."""
    return list(text if text.isascii() else CharacterBreaker(text, "und"))


def is_emoji(cluster: str) -> bool:
    first = cluster[0]
    old = "\u231a" <= first <= "\u2b55" and unicodedata.east_asian_width(first) == "W"
    return (old or bool(EMOJI.search(cluster))) and "\ufe0e" not in cluster


def _wide_letters(language: str) -> str:
    """Some letters of a language that is written in East Asian ones."""
    if language == "en":
        return ""
    from babel import Locale

    locale = Locale(language)
    samples = f"{locale.display_name}{locale.languages['en']}{locale.territories['US']}"
    return "".join(EAST_ASIAN.findall(samples))


def _in_folder(folder: Path) -> list[typst.FontInfo]:
    return typst.Fonts(False, False, [str(folder)]).fonts()
