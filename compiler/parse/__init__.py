"""Text to syntax tree. After a slip, parsing goes on at the next declaration."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from lark import Lark, Token, UnexpectedInput
from lark.lark import PostLex

from cardwright.compiler.parse.builder import Builder
from cardwright.compiler.parse.slips import describe_slip
from cardwright.compiler.parse.syntax import Expression, Statement
from cardwright.runtime.errors import CardwrightError, Diagnostic, Place

# A line at the margin that names something, as a declaration does.
DECLARATION = re.compile(r"(?!(?:else|or|and|where|per)\b)[^\W\d]\w* +[^\s#]")
MOST_SLIPS = 50
TEXT_OR_COMMENT = re.compile(r'"(?:\\.|[^"\\\n])*"?|[“„”][^“”"\n]*[“”"]?|#.*')


class WholeWords(PostLex):
    """Has the lexer look for a name everywhere, so that `order` is never `or` and `der`."""

    always_accept = ("NAME",)

    def process(self, stream: Iterator[Token]) -> Iterator[Token]:
        return stream


def without_comments(text: str) -> str:
    """Spaces in place of each comment, so that none decides whether a line goes on."""
    return TEXT_OR_COMMENT.sub(
        lambda found: " " * len(found[0]) if found[0][0] == "#" else found[0], text
    )


@lru_cache(maxsize=64)  # an editor asks again at each keystroke
def parse_file(text: str, name: str) -> tuple[list[Statement], list[Diagnostic]]:
    """The declarations that parse, and a diagnostic for each that doesn't."""
    lines = text.split("\n")
    try:
        return list(_parse("file", text, name, lines)), []
    except CardwrightError as error:
        first = error.diagnostics
    statements: list[Statement] = []
    slips: list[Diagnostic] = []
    starts = declaration_starts(lines)
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=True):
        try:
            statements += _parse("file", "\n".join(lines[start:end]), name, lines, (start, 0))
        except CardwrightError as error:
            slips += error.diagnostics
            if len(slips) >= MOST_SLIPS:
                break
    return statements, slips or list(first)


def parse_expression(text: str, place: Place) -> Expression:
    """An expression inside a quoted text, which starts at `place`."""
    lines = [""] * (place.line - 1) + [place.text]
    offset = (place.line - 1, place.column - 1)
    expression: Expression = _parse("expression", text, place.file, lines, offset)
    return expression


def declaration_starts(lines: list[str]) -> list[int]:
    starts, depth = [0], 0
    for number, line in enumerate(lines):
        code = TEXT_OR_COMMENT.sub('""', line)
        # Inside a block, only a line like a card's first shows that a brace is missing.
        if (
            number
            and DECLARATION.match(line)
            and (depth <= 0 or re.search(r'""\s*\{|^(term|option|counter|value|field)\b', code))
        ):
            starts.append(number)
            depth = 0
        depth += code.count("{") - code.count("}")
    return starts


def _parse(
    start: str, text: str, name: str, lines: list[str], offset: tuple[int, int] = (0, 0)
) -> Any:
    parser, builder = _parser()
    builder.name, builder.lines, builder.offset = name, lines, offset
    text = without_comments(text)
    try:
        return parser.parse(text, start=start)
    except UnexpectedInput as error:
        raise CardwrightError(describe_slip(error, text, builder.place_at)) from None


@cache
def _parser() -> tuple[Lark, Builder]:
    grammar = files("cardwright.grammar").joinpath("cards.lark").read_text(encoding="utf-8")
    builder = Builder()
    return Lark(
        grammar,
        parser="lalr",
        start=["file", "expression"],
        transformer=builder,
        postlex=WholeWords(),
    ), builder
