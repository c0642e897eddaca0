"""A quick check after a keystroke: only what changed, in a game without its other cards."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from cardwright.compiler.parse import declaration_starts as declaration_starts
from cardwright.compiler.pipeline import analyse
from cardwright.runtime.errors import Diagnostic
from cardwright.runtime.files.sources import Sources

WORD = re.compile(r"[^\s,;:(){}\[\]\"“”]+")
PHASE = re.compile(r"(phase [^#{\n]*\{) *\n")


class _Declaration(NamedTuple):
    lines: range
    text: str


def recheck(
    sources: Sources, path: Path, kinds: Collection[str], before: str, found: Sequence[Diagnostic]
) -> list[Diagnostic]:
    """The file's diagnostics, given those `found` when its text was `before`.

    Warnings, and what the change does to other declarations, wait for the whole check.
    """
    files = {sources.paths[each.name]: _declarations(each.text) for each in sources.files}
    old = _declarations(before)
    untouched = {each.text for each in old}
    changed = [each for each in files[path] if each.text not in untouched]
    needed = _needed([each for file in files.values() for each in file], changed, kinds)
    reduced = tuple(
        source._replace(text=_only(needed, files[sources.paths[source.name]]))
        for source in sources.files
    )
    errors = [
        diagnostic
        for diagnostic in analyse(replace(sources, files=reduced)).diagnostics
        if diagnostic.severity == "error"
        and (place := diagnostic.place)
        and place.file == str(path)
        and any(place.line in each.lines for each in changed)
    ]
    return [*_carried_over(found, old, files[path]), *errors]


def _declarations(text: str) -> list[_Declaration]:
    lines = text.split("\n")
    return [
        _Declaration(range(start + 1, end + 1), "\n".join(lines[start:end]))
        for start, end in pairwise([*declaration_starts(lines), len(lines)])
    ]


def _needed(
    everything: list[_Declaration], changed: list[_Declaration], kinds: Collection[str]
) -> set[_Declaration]:
    """What changed, the game's words and verbs, and every card that one of these names."""
    cards: dict[str, list[_Declaration]] = {}
    waiting = list(changed)
    for each in everything:
        head, name, *_ = *each.text.split(maxsplit=2), "", ""
        if head in kinds and not re.search(r"(?m)(^|[{,;])\s*every\b", each.text):
            cards.setdefault(name, []).append(each)
        elif head != "example" and not PHASE.match(each.text):
            waiting.append(each)
    needed = set()
    while waiting:
        needed.add(each := waiting.pop())
        for word in WORD.findall(each.text):
            waiting += cards.pop(word, [])
    return needed


def _only(needed: set[_Declaration], file: list[_Declaration]) -> str:
    return "\n".join(each.text if each in needed else _hollow(each) for each in file).rstrip("\n")


def _hollow(declaration: _Declaration) -> str:
    """Blank lines, so that places stay right. A phase keeps its name, which cards may use."""
    phase = PHASE.match(declaration.text)
    return (f"{phase[1]}}}" if phase else "") + "\n" * (len(declaration.lines) - 1)


def _carried_over(
    found: Sequence[Diagnostic], old: list[_Declaration], new: list[_Declaration]
) -> Iterator[Diagnostic]:
    starts = {each.text: each.lines.start for each in new}
    for diagnostic in found:
        if place := diagnostic.place:
            home = next((each for each in old if place.line in each.lines), None)
            if home and home.text in starts:
                line = place.line + starts[home.text] - home.lines.start
                yield replace(diagnostic, place=place._replace(line=line))
