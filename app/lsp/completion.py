"""The words that can stand at the cursor, from the game's own vocabulary."""

import re
from collections.abc import Iterable, Iterator

from lsprotocol.types import CompletionItem, CompletionItemKind

from cardwright.compiler import english
from cardwright.compiler.check import DECLARATIONS, examples, lasting, summaries
from cardwright.compiler.check.cards import ABOUT_THE_CARD
from cardwright.compiler.check.own_texts import quotable
from cardwright.compiler.check.statements import STATEMENTS
from cardwright.compiler.check.vocabulary import GRAMMAR_WORDS
from cardwright.compiler.parse.lexer import BREAKS, TEXTS, lexemes
from cardwright.compiler.typed.expressions import Literal
from cardwright.compiler.typed.game import GameRules
from cardwright.compiler.typed.words import CardId, Counter, Word, Zone
from cardwright.gathering import bundled_games
from cardwright.lsp.positions import Cursor

AT_THE_TOP = ("extends", "include", "use", "replace", "adjust", "remove", "example", "examples")
IN_A_CARD = ("score", "bonus", "let", "every", "faces", "example", *ABOUT_THE_CARD, *lasting.WORDS)
IN_AN_EXAMPLE = ("expect", "answer", "illegal", "rolls", *examples.SETTINGS)
KINDS_OF_ITEM = {
    "card": CompletionItemKind.Constant,
    "field": CompletionItemKind.Field,
    "member": CompletionItemKind.EnumMember,
    "noun": CompletionItemKind.Class,
    "term": CompletionItemKind.Reference,
}
OPEN_GAP = re.compile(r'\btext\s+".*(?<![\\{])\{\w*$')
SET_PHRASES = (
    "groups of",
    "runs of",
    "sets of",
    "longest run of",
    "largest group of",
    "best split of",
)


def complete(cursor: Cursor, game: GameRules) -> list[CompletionItem]:
    # A sign typed at the cursor is a token of its own, but in a text or a comment.
    if [each.text for each in lexemes(cursor.left + "|")][-1:] != ["|"]:
        return list(_gaps(cursor, game))
    blocks, typed = _context(cursor.above + cursor.left)
    items = _continuations(typed, blocks, game) if typed else _openings(blocks, game)
    return list({item.label: item for item in items}.values())


def _gaps(cursor: Cursor, game: GameRules) -> Iterator[CompletionItem]:
    """After `{` in a card's own text: what it may quote, with the present values."""
    if not OPEN_GAP.search(cursor.left):
        return
    blocks, _ = _context(cursor.above + cursor.left.partition('"')[0])
    for card in (card for card in game.cards if blocks and card.id in blocks[0][1:3]):
        for name, expr in quotable(card, game).items():
            detail = str(expr.value) if isinstance(expr, Literal) else "an option"
            yield CompletionItem(name, kind=CompletionItemKind.Constant, detail=detail)


def _context(code: str) -> tuple[list[list[str]], list[str]]:
    """The words before each bracket that is still open, and the finished ones of this line."""
    blocks: list[list[str]] = []
    words: list[str] = []
    for lexeme in lexemes(code):
        if lexeme.text in ("{", "["):
            blocks.append(
                [*words, "best"] if lexeme.text == "[" else words
            )  # both hold expressions
            words = []
        elif lexeme.text in ("}", "]"):
            del blocks[-1:]
            words = []
        elif lexeme.kind in BREAKS:
            words = words if lexeme.kind == "CONTINUED" else []
        elif lexeme.kind not in TEXTS and lexeme.text != ":":
            is_unfinished = lexeme.kind in ("NAME", "NUMBER") and lexeme.end == len(code)
            words += [] if is_unfinished else lexeme.text.split()
    return blocks, words


def _openings(blocks: list[list[str]], game: GameRules) -> Iterator[CompletionItem]:
    if not blocks:
        yield from _keywords([*DECLARATIONS, *AT_THE_TOP])
        yield from _words(kind.noun for kind in game.card_kinds().values())
    elif "best" in blocks[-1]:
        yield from _expressions(game)
    elif kind := _kind(blocks[-1], game):
        yield from _keywords(IN_A_CARD)
        yield from _keywords(n for n, each in game.abilities.items() if kind in each.kinds)
        yield from _words(game.printed_on(kind))
    elif blocks[-1][:1] == ["while"]:
        yield from _keywords(lasting.WORDS)
    else:
        yield from _keywords(IN_AN_EXAMPLE if blocks[-1] == ["example"] else ())
        yield from _keywords(STATEMENTS)
        yield from _verbs(game)


def _continuations(
    typed: list[str], blocks: list[list[str]], game: GameRules
) -> Iterator[CompletionItem]:
    kind = _kind(blocks[-1], game) if blocks else ""
    field = next((each for each in game.printed_on(kind) if kind and [each.name] == typed), None)
    if field and field.type.base in ("word", "truth"):
        for name in field.type.among or ("yes", "no"):
            yield CompletionItem(name, kind=CompletionItemKind.EnumMember, detail=field.name)
    elif not blocks and typed == ["extends"]:
        yield from _keywords(bundled_games())
    elif not blocks and typed == ["replace"]:
        yield from _openings([], game)
    elif not blocks and (typed[-1] in ("adjust", "remove", "like") or typed[:-1] == ["replace"]):
        yield from _words(game.having(CardId))
    else:
        yield from _expressions(game)
        if {"when", "before", "prevent", "instead"} & set(typed):
            yield from _verbs(game)


def _kind(opening: list[str], game: GameRules) -> str:
    """Of the card whose first line has these words, if they are a card's."""
    first, second, *_ = *opening, "", ""
    if first == "adjust":
        return next((card.kind for card in game.cards if card.id == second), "")
    kind = second if first == "replace" else first
    return kind if kind in game.kinds else ""


def _expressions(game: GameRules) -> Iterator[CompletionItem]:
    yield from _keywords([*sorted(GRAMMAR_WORDS), "best of", *SET_PHRASES])
    yield from _keywords([*summaries.OF_A_COLLECTION, *summaries.OF_A_MEASURE])
    for word in game.words:
        if (
            isinstance(word, Counter)
            and word.is_record
            or isinstance(word, Zone)
            and word.is_supply
        ):
            continue
        yield _item(word.name, word)
        if word.plural and word.role != "card" and word.label != word.plural:
            yield _item(english.plural(english.singular(word.name)), word)


def _words(words: Iterable[Word]) -> Iterator[CompletionItem]:
    return (_item(word.name, word) for word in words)


def _item(spelling: str, word: Word) -> CompletionItem:
    kind = KINDS_OF_ITEM.get(word.role, CompletionItemKind.Property)
    detail = word.about or word.place.text.strip().removesuffix(" {")
    return CompletionItem(spelling, kind=kind, detail=detail, sort_text=f"1{spelling}")


def _verbs(game: GameRules) -> Iterator[CompletionItem]:
    for name, verb in game.procedures.items():
        detail = verb.place.text.strip().removesuffix(" {")
        kind = CompletionItemKind.Function
        yield CompletionItem(name, kind=kind, detail=detail, sort_text=f"1{name}")


def _keywords(names: Iterable[str]) -> Iterator[CompletionItem]:
    for name in names:
        yield CompletionItem(name, kind=CompletionItemKind.Keyword, sort_text=f"2{name}")
