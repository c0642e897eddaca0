"""Puts a game's files together: mechanics filled in, then variants applied."""

from collections.abc import Mapping
from dataclasses import replace

from cardwright.compiler.check import DECLARATIONS
from cardwright.compiler.check.namesakes import kinds_in
from cardwright.compiler.check.notes import Notes
from cardwright.compiler.check.shapes import require_shape, settings, single_name
from cardwright.compiler.header import NO_OWN_TILES
from cardwright.compiler.parse import parse_source, syntax
from cardwright.compiler.parse.syntax import Statement
from cardwright.compiler.renaming import renamed, with_words_yielded
from cardwright.compiler.variants import Declarations
from cardwright.runtime.errors import Diagnostic, problem
from cardwright.runtime.files.sources import MECHANIC_PREFIX, Sources


def assemble(sources: Sources) -> tuple[list[Statement], list[Diagnostic]]:
    notes = Notes()
    parsed = {}
    for file in sources.files:
        parsed[file.name], slips = parse_source(file.text, sources.shown_name(file.name))
        notes.diagnostics += slips
    parsed = with_words_yielded(parsed, sources, notes)
    kinds = kinds_in(line for lines in parsed.values() for line in lines)
    declared = Declarations([head for head in DECLARATIONS if head not in kinds])
    varied = any(file.variant for file in sources.files)
    for file in sources.files:
        if file.is_mechanic:  # its lines come in where it is used
            continue
        for line in parsed[file.name]:
            with notes.noting(line.place):
                if line.head == "use":
                    declared.take_in(_mechanic(line, parsed, notes))
                elif line.head in ("include", "examples", "extends") or _drops_tiles(line):
                    _require_followed(line)
                    if line.head == "extends":
                        declared.rivalry.note_extends(line)
                elif varied and not file.variant:
                    if line.head != "example":
                        declared.apply(_without_examples(line), "")
                else:
                    declared.apply(line, file.name if file.variant else "")
    return declared.finished(notes), notes.diagnostics


def _without_examples(line: Statement) -> Statement:
    """A game's examples speak of the game as it was before any variant."""
    kept = tuple(each for each in line.block or () if each.head != "example")
    return replace(line, block=kept) if line.block and len(kept) < len(line.block) else line


def _drops_tiles(line: Statement) -> bool:
    return " ".join([line.head, *syntax.words_of(line.argument())]) == NO_OWN_TILES


def _require_followed(line: Statement) -> None:
    """The header, which is read before parsing, finds these only at the start of a line."""
    if _drops_tiles(line):
        require_shape(line, NO_OWN_TILES, "_")
    elif line.head == "include" and syntax.words_of(line.argument()) == ["tiles"]:
        require_shape(line, 'include tiles "more.yaml"', "_ text")
    elif line.head != "extends":
        require_shape(line, f'{line.head} "more.cards"', "text")
    else:
        require_shape(line, 'extends game_name, or extends "folder"', "text" if line.texts else "_")
    if line.place.text[: line.place.column - 1].strip():
        raise problem(
            "misplaced", f"`{line.head}` needs a line of its own.", line.place, "Move it."
        )


def _mechanic(
    line: Statement, parsed: Mapping[str, list[Statement]], notes: Notes
) -> list[Statement]:
    """A mechanic's lines, with the game's own words in place of those that it `needs`."""
    form = "use auction { purse money, … }"
    require_shape(line, form, "_", "{}")
    name = single_name(line.argument(), line, form).text
    lines = parsed.get(f"{MECHANIC_PREFIX}{name}.cards")
    if lines is None:
        raise problem("misplaced", "`use` must start at the margin.", line.place, "Move it there.")
    needs = {}
    for need in (each for each in lines if each.head == "needs"):
        require_shape(need, 'needs name "what"', "_ text")
        needs[single_name(need.argument(), need, form).text] = need
    given = settings(line.block, f"The {name}", needs, notes)
    words = {}
    for word, need in needs.items():
        if word not in given:
            hint = f"Add a line `{word} …`, naming {need.texts[0].text}."
            raise problem("missing-key", f"The {name} needs its `{word}`.", line.place, hint)
        require_shape(given[word], f"{word} name", "_")
        words[word] = single_name(given[word].argument(), given[word], f"{word} name")
    own = [each for each in lines if each.head != "needs"]
    return [renamed(each, lambda name: words.get(name.text, name)) for each in own]
