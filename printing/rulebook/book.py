"""Puts a rulebook together from the prose of a game and its variants, and from the game."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

from cardwright.compiler.probing import Question, probed
from cardwright.printing.drawing import Misprint
from cardwright.printing.kit import source_folders
from cardwright.printing.press import Press
from cardwright.printing.rulebook import Stage, figures
from cardwright.printing.rulebook.blocks import Block, Figure, Heading, Rulebook, line, words_of
from cardwright.printing.rulebook.openings import Openings, by_players, span
from cardwright.printing.rulebook.parts import Parts
from cardwright.printing.rulebook.prose import PARTS, Gap, Prose
from cardwright.printing.rulebook.reading import Reader
from cardwright.printing.rulebook.scenes import Story
from cardwright.runtime.card import NO_CARD
from cardwright.runtime.catalogue import later
from cardwright.runtime.definition import Unit
from cardwright.runtime.errors import CardwrightError, Diagnostic, did_you_mean, problem
from cardwright.runtime.game import Game
from cardwright.runtime.state import State

PROSE = "rules.md"
TITLES = {
    "components": later("Components"),
    "setup": later("Setting up"),
    "sample": later("Playing"),
    "scoring": later("Scoring"),
    "examples": later("Examples"),
    "options": later("Options"),
    "glossary": later("Glossary"),
    "key": later("Symbols"),
    "index": later("Card index"),
}
BEFORE_PROSE, IN_PLACE_OF_PROSE = ("components", "setup"), ("sample", "scoring")
TRIED_EXAMPLES, SHOWN_EXAMPLES, COVER_CARDS = 12, 4, 5
SHOWN_WIDTH = 41  # mm


def rulebook(press: Press, stage: Stage) -> Rulebook:
    """Its pictures are of pieces as they are cut, whatever the sheets' settings."""
    asked = press.settings
    press.settings = replace(asked, size=None, bleed=0, backs=False)
    try:
        return _Editor(press, stage).book()
    finally:
        press.settings = asked


class _Editor:
    def __init__(self, press: Press, stage: Stage) -> None:
        self._press, self._stage, game = press, stage, press.game
        self._prose = [Prose(path) for path in _prose_files(press)]
        gaps = [gap for prose in self._prose for gap in prose.gaps]
        self._placed = {gap.text for gap in gaps if gap.kind == "part"}
        titles = [gap.text for gap in gaps if gap.kind == "example"]
        questions = [_question(gap) for gap in gaps if gap.kind in ("value", "if")]
        self._whole = stage.sources(game.sources)
        any_examples = TRIED_EXAMPLES if "examples" in self._placed or not titles else 0
        self._probed = probed(game.sources, self._whole, questions, titles, any_examples)
        self._placed |= {"examples"} if titles else set()
        self._require_sound(gaps)
        self._game = Game(self._whole, self._probed.program, game.board_file)
        self._openings = Openings(self._game, press.options)
        if (refusal := self._openings.refusal) and not self._probed.only_prints:
            message = f"The rulebook has no set-up, since the game cannot start. {refusal.message}"
            press.warnings.add(Misprint("no-setup", message, refusal.hint), refusal.place)
        self._parts = Parts(press, self._openings)

    def book(self) -> Rulebook:
        press, tr = self._press, self._press.book.tr
        written: list[Block] = []
        for prose in self._prose:
            reader = Reader(prose, press, self._value, self._part)
            written = _merged(written, reader.read(prose.tree(self._holds)))
        left_out = {*self._placed, *(IN_PLACE_OF_PROSE if written else ())}
        added = {name: self._chapter(name) for name in TITLES if name not in left_out}
        before = [block for name in BEFORE_PROSE for block in added.pop(name, [])]
        opening, *chapters = _chapters(written)
        blocks = [*opening, *before, *(x for each in (*chapters, *added.values()) for x in each)]
        cards = self._parts.cards
        shown = cards[:: max(len(cards) // COVER_CARDS, 1)][:COVER_CARDS]
        counts = list(self._openings.states)
        players = tr("For 1 player") if counts == [1] else tr("For {n} players", n=span(counts))
        faces = [figures.face(press, card, SHOWN_WIDTH) for card in shown]
        credit = press.book.text(press.game.definition.credit)
        subtitle, title = f"{tr('Rulebook')} · {players}", f"{press.name}: {tr('Rulebook')}"
        return Rulebook(press.name, subtitle, title, faces, blocks, credit)

    def _require_sound(self, gaps: Sequence[Gap]) -> None:
        """What a variant has taken from the game's own prose is no fault of either."""
        sources, errors = self._press.game.sources, []
        folders, varied = source_folders(sources), any(file.variant for file in sources.files)
        own = {folders.get(file.name) for file in sources.files if varied and not file.variant}
        spared = {(folder / "print").resolve() for folder in own if folder}
        for gap in gaps:
            for fault in self._faults(gap):
                if Path(gap.place.file).parent.resolve() in spared:
                    hint = "With this variant, the rulebook goes without it."
                    self._press.warnings.add(Misprint(fault.code, fault.message, hint), gap.place)
                else:
                    errors.append(fault)
        if errors:
            raise CardwrightError(*errors)

    def _faults(self, gap: Gap) -> Iterator[Diagnostic]:
        titles, ids = self._probed.titles, [card.id for card in self._press.cards]
        if fault := self._probed.faults.get(_question(gap)):
            if gap.place.text.strip() == gap.typed:
                fault = replace(fault, hint=did_you_mean(gap.text, PARTS, fault.hint))
            elif gap.text in PARTS:
                fault = replace(fault, hint=f"Give `{gap.typed}` a line of its own.")
            yield fault
        elif gap.kind == "example" and gap.text not in titles:
            hint = did_you_mean(gap.text, titles, "Give the title of one of its examples.")
            message = f"This game has no example “{gap.text}”."
            yield Diagnostic("unknown-example", message, gap.place, hint)
        for id in re.findall(r"\w+", gap.text) if gap.kind == "show" else ():
            if id not in ids:
                hint = did_you_mean(id, ids, "`cardwright cards GAME` lists the ids.")
                yield Diagnostic("unknown-card", f"This game has no card `{id}`.", gap.place, hint)

    def _holds(self, gap: Gap) -> bool:
        """With any number of players."""
        if _question(gap) in self._probed.faults:
            return False
        return any(text == "yes" for text in self._read(gap, lambda x: "yes" if x else "").values())

    def _value(self, gap: Gap) -> str:
        book, probe = self._press.book, self._probed.answers.get(_question(gap))
        if _question(gap) in self._probed.faults:
            return "?"
        if probe is None:
            raise problem("bad-gap", "This cannot stand here.", gap.place, "Make it a paragraph.")

        def shown(value: object) -> str:
            if probe.holds == "number" and isinstance(value, int):
                return book.tr.number(value).replace("-", "−")
            return book.show(value, probe.holds, Unit())

        return by_players(self._read(gap, shown), book.tr)

    def _read(self, gap: Gap, shown: Callable[[object], str]) -> dict[int, str]:
        probe = self._probed.answers[_question(gap)]

        def text(state: State) -> str:
            return shown(state.evaluate(probe.read, NO_CARD, 0))

        try:
            found = self._openings.read(text)
        except CardwrightError as error:
            raise CardwrightError(replace(error.diagnostics[0], place=gap.place)) from None
        if None in found.values():
            hint = "A rulebook can only say what is the same after every deal."
            raise problem("bad-gap", f"`{gap.text}` depends on chance.", gap.place, hint)
        return {players: text or "" for players, text in found.items()}

    def _part(self, gap: Gap) -> Sequence[Block]:
        if gap.kind == "part":
            return self._generated(gap.text)
        if gap.kind == "example":
            return list(self._example(gap.text, gap))
        cards = {card.id: card for card in self._press.cards}
        shown = [cards[id] for id in re.findall(r"\w+", gap.text) if id in cards]
        return [Figure([figures.face(self._press, x, SHOWN_WIDTH) for x in shown])] if shown else []

    def _generated(self, name: str) -> list[Block]:
        if name == "examples":
            found = (block for title in self._probed.scenes for block in self._example(title))
            return list(islice(found, SHOWN_EXAMPLES))
        return list(getattr(self._parts, name)())

    def _chapter(self, name: str) -> list[Block]:
        blocks = self._generated(name)
        return [Heading(1, line(self._press.book.tr(TITLES[name]))), *blocks] if blocks else []

    def _example(self, title: str, gap: Gap | None = None) -> Iterator[Block]:
        scene, why = self._probed.scenes.get(title), "It does not fit these rules."
        if scene:
            try:
                game = self._stage.game(scene.example, self._game)
                game.books = self._press.game.books
                story = Story(game, scene, self._press)
                figure = story.figure(gap.caption if gap else None)
            except CardwrightError as error:
                why = error.diagnostics[0].message
            else:
                if figure:
                    yield figure
                    return
                why = "It has no deed to tell, and expects no number of a card or a player."
        if gap:
            message = f"The example `{title}` is left out. {why}"
            hint = "Name another, or put this one under an `{if …}`."
            self._press.warnings.add(Misprint("example-left-out", message, hint), gap.place)


def _question(gap: Gap) -> Question:
    return Question(gap.text, gap.place, gap.kind == "if")


def _prose_files(press: Press) -> Iterator[Path]:
    """From each folder, the file in the language, or else the English one."""
    kit, language = press.kit, press.book.language
    name = f"rules.{language}.md"
    english = {path.parent: path for path in kit.every(PROSE)}
    own = {path.parent: path for path in kit.every(name)}
    folders = list(dict.fromkeys(folder.resolve() for folder in kit.folders))
    for folder, path in sorted(
        (english | own).items(), key=lambda x: folders.index(x[0].resolve())
    ):
        if folder not in own and language != "en":
            message = f"`{path}` has no translation, so its English stands in."
            press.warnings.add(
                Misprint("untranslated", message, f"Write `{name}` beside it."), None
            )
        yield path


def _chapters(blocks: Sequence[Block]) -> list[list[Block]]:
    """The first is what stands before any heading."""
    chapters: list[list[Block]] = [[]]
    for block in blocks:
        if isinstance(block, Heading) and block.level == 1:
            chapters.append([])
        chapters[-1].append(block)
    return chapters


def _merged(earlier: Sequence[Block], later: Sequence[Block]) -> list[Block]:
    """A chapter replaces an earlier file's of the same name. A new one goes at the end."""

    def name(chapter: list[Block]) -> str:
        return words_of(chapter[0].text).casefold() if isinstance(chapter[0], Heading) else ""

    (opening, *chapters), (more, *others) = _chapters(earlier), _chapters(later)
    names = list(map(name, chapters))
    for chapter in others:
        if name(chapter) in names:
            chapters[names.index(name(chapter))] = chapter
        else:
            chapters.append(chapter)
    return [*opening, *more, *(block for chapter in chapters for block in chapter)]
