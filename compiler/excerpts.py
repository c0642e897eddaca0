"""Declarations as their author typed them, to quote or to copy."""

from collections.abc import Iterator
from typing import NamedTuple

from cardwright.compiler.check import DECLARATIONS
from cardwright.compiler.parse import parse_source
from cardwright.compiler.parse.syntax import Statement
from cardwright.compiler.renaming import is_yields
from cardwright.compiler.widening import is_widening, target
from cardwright.runtime.files.sources import Sources

EDITS = ("replace", "adjust", "remove")
NOT_DECLARATIONS = ("include", "extends", "examples", "example", "needs")


class Excerpt(NamedTuple):
    statement: Statement
    text: str

    @property
    def subject(self) -> tuple[str, str]:
        """What it declares or edits, and by what name. Every kind of card is `card`."""
        words = [name.text for name in self.statement.names]
        if is_widening(self.statement):
            words = [name.text for name in target(self.statement).names]
        elif self.statement.head not in EDITS:
            words = [self.statement.head, *words[:1]]
        if words[0] in (*DECLARATIONS, "use"):
            return words[0], "".join(words[1:2])
        return "card", words[:2][-1]


def excerpts(sources: Sources) -> Iterator[Excerpt]:
    """Of files that parse, in order."""
    for file in sources.files:
        statements, _ = parse_source(file.text, sources.shown_name(file.name))
        lines = file.text.split("\n")
        ends = [(each.place.line, each.place.column) for each in statements[1:]]
        for statement, (line, column) in zip(
            statements, [*ends, (len(lines) + 1, 1)], strict=False
        ):
            if statement.head not in NOT_DECLARATIONS and not is_yields(statement):
                # Up to where the next one starts, which may be in the middle of a line.
                own = [*lines[statement.place.line - 1 : line - 1], *lines[line - 1 : line]]
                own[-1] = own[-1][: column - 1] if line <= len(lines) else own[-1]
                own[0] = own[0][statement.place.column - 1 :]
                while own[-1].lstrip()[:1] in ("", "#"):
                    own.pop()
                yield Excerpt(statement, "\n".join(own).rstrip(" \t,;"))
