"""The stages in order: parse and assemble, check, advise or warn, lower, print."""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path

from cardwright.compiler import python
from cardwright.compiler.advice import advise
from cardwright.compiler.assembly import assemble
from cardwright.compiler.check import check_game
from cardwright.compiler.check.context import Context
from cardwright.compiler.lower import lower
from cardwright.compiler.parse.syntax import Statement
from cardwright.compiler.typed.game import GameRules
from cardwright.compiler.warnings import find_warnings
from cardwright.compiler.wording.lexicon import Entry
from cardwright.compiler.wording.plan import Key
from cardwright.compiler.wording.script import Script
from cardwright.runtime.errors import CardwrightError, Diagnostic, Place, problem
from cardwright.runtime.files.sources import Sources
from cardwright.runtime.native.program import CProgram, NotNative
from cardwright.runtime.phrasebook import Book
from cardwright.runtime.program import Memory, Program

DEEPEST_CALLS = 4000


@dataclass(frozen=True)
class Analysis:
    rules: GameRules | None  # None if a file doesn't parse; incomplete if there are errors
    errors: tuple[Diagnostic, ...]
    find_warnings: Callable[[], tuple[Diagnostic, ...]] = tuple

    @cached_property
    def diagnostics(self) -> tuple[Diagnostic, ...]:
        """Warnings are a fair part of the work, and playing or printing shows none."""
        return self.errors or self.find_warnings()

    def checked(self) -> GameRules:
        if self.errors or self.rules is None:
            raise CardwrightError(*self.errors)
        return self.rules


def analyse(sources: Sources) -> Analysis:
    """Every error and warning, in the order of the files."""
    return _analysis(replace(sources, tiles=None, deck=None), tuple(sources.paths.items()))


@lru_cache(maxsize=1)  # a command that reports on a game goes on to load it
def _analysis(sources: Sources, paths: tuple[tuple[str, Path], ...]) -> Analysis:
    """`paths` only tells apart equal sources, whose messages name different files."""
    lines, context, errors = _check(sources)
    rules = context.game if context else None
    if errors or context is None:
        advised = advise(errors, sources, lambda mended: _check(mended)[2])
        return Analysis(rules, _in_order(advised, sources))
    return Analysis(rules, (), lambda: _in_order(find_warnings(context, lines, sources), sources))


def _in_order(diagnostics: Iterable[Diagnostic], sources: Sources) -> tuple[Diagnostic, ...]:
    order = {sources.shown_name(file.name): at for at, file in enumerate(sources.files)}

    def position(diagnostic: Diagnostic) -> tuple[int, int, int]:
        place = diagnostic.place or Place("")
        return order.get(place.file, 0), place.line, place.column

    return tuple(sorted(dict.fromkeys(diagnostics), key=position))


def _check(sources: Sources) -> tuple[list[Statement], Context | None, list[Diagnostic]]:
    lines, errors = assemble(sources)
    if errors:
        return lines, None, errors
    context = check_game(lines, sources)
    # Without its game, every line of a variant is wrong, and only the cause is worth saying.
    cause = [each for each in context.notes.diagnostics if each.code == "no-game"]
    return lines, context, cause or context.notes.diagnostics


def to_program(
    rules: GameRules, sources: Sources, examples: bool = False, memory: Memory | None = None
) -> Program:
    """`memory` spares the work on functions compiled before, and is brought up to date."""
    names = {sources.shown_name(file.name): file.name for file in sources.files}

    def source_name(shown: str) -> str:
        return names.get(shown, shown)

    try:
        with deep_calls():
            lowered = lower(rules, source_name, examples)
            return python.print_game(lowered, source_name, {} if memory is None else memory)
    except (SyntaxError, RecursionError, MemoryError) as error:
        if isinstance(error, SyntaxError) and "too many" not in error.msg:
            raise
        raise _too_deep(sources) from None


def to_c_program(sources: Sources) -> CProgram:
    """It raises `NotNative` if some rule has no C."""
    from cardwright.compiler import c

    try:
        with deep_calls():
            return c.print_game(lower(analyse(sources).checked(), str, examples=False))
    except RecursionError:
        raise NotNative("a rule is nested too deeply") from None


def phrase_book(
    sources: Sources, language: str, translated: Mapping[Key, Entry]
) -> tuple[Book, dict[Key, Entry]]:
    """A game's texts in a language, and the words that it had to leave as the game gives them."""
    with deep_calls():
        return script_of(sources).book(language, translated)


@lru_cache(maxsize=1)  # a translation is checked against it, and then put to use
def script_of(sources: Sources) -> Script:
    with deep_calls():
        return lower(analyse(sources).checked(), str, examples=False).script


@contextmanager
def deep_calls() -> Iterator[None]:
    """A rule that the checker could follow takes a few times as many calls to lower and print."""
    usual = sys.getrecursionlimit()
    try:
        sys.setrecursionlimit(max(usual, DEEPEST_CALLS))
        yield
    finally:
        sys.setrecursionlimit(usual)


def _too_deep(sources: Sources) -> CardwrightError:
    place = sources.place(sources.files[0].name, 1)
    return problem(
        "too-deep",
        "A rule of this game is nested too deeply.",
        place,
        "Split it into terms or verbs.",
    )
