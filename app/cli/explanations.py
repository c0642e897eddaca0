"""What `explain` shows: a card in its three forms, or a game's words."""

import ast
import re
import shutil
import textwrap
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from cardwright.cli.output import marked, wrapped
from cardwright.compiler.english import singular
from cardwright.compiler.excerpts import Excerpt, excerpts
from cardwright.compiler.glossary import Entry, glossary
from cardwright.compiler.parse.syntax import words_of
from cardwright.compiler.pipeline import analyse
from cardwright.compiler.python import card_table
from cardwright.compiler.typed.game import CardRules, GameRules
from cardwright.compiler.typed.walking import words_in
from cardwright.compiler.typed.words import Term
from cardwright.runtime.errors import did_you_mean, printable, problem
from cardwright.runtime.game import Game
from cardwright.runtime.listing import fields_line
from cardwright.runtime.phrasebook import ENGLISH, Book
from cardwright.runtime.program import Origin
from cardwright.terminal.wrapping import indented

WIDEST_NAME = 34


class Section(NamedTuple):
    heading: str
    body: str


def explain_game(game: Game, only: str = "") -> Iterator[Section]:
    rules = analyse(game.sources).checked()
    terms = {word: _rule_of(each) for word, each in _terms(rules, excerpts(game.sources)).items()}
    for topic, entries in glossary(rules, terms).items():
        if only:
            entries = [
                each
                for each in entries
                if singular(each.written.split(" with ")[0]) == singular(only)
            ]
        if entries:
            yield Section(topic, _table(entries))


def explain_word(
    game: Game, options: Mapping[str, Any], word: str, book: Book = ENGLISH
) -> Iterator[Section]:
    rules, written = analyse(game.sources).checked(), list(excerpts(game.sources))
    listings = {each.id: each for each in game.cards(options, book.language)}
    cards = [card for card in rules.cards if card.id == word]
    others = [each for each in written if each.subject[1] == word and each.subject[0] != "card"]
    if not cards and not others:
        cards = [
            card
            for card in rules.cards
            if word.casefold() in (card.name.casefold(), listings[card.id].name.casefold())
        ]
    if not cards and not others:
        if word and (entries := list(explain_game(game, only=word))):
            yield from entries
            return
        known = [*(card.id for card in rules.cards), *(card.name for card in rules.cards)]
        known += [each.subject[1] for each in written if each.subject[0] != "card"]
        hint = did_you_mean(word, known, "`cardwright cards GAME` lists the ids.")
        raise problem("unknown-card", f"{game.name} has no card `{word}`.", hint=hint)
    kinds = {kind.name: kind for kind in game.definition.kinds}
    for card in cards:
        listing = listings[card.id]
        lines = [wrapped(fields_line(listing, kinds[card.kind], book), 4), *marked(listing.text, 4)]
        yield Section(f"{listing.name} ({card.id})", "\n".join(lines))
        yield from (quoted(each, book) for each in _sources_of(card, written))
        terms = _terms(rules, written)
        used = dict.fromkeys(words_in(card.trees()))
        if texts := [terms[word].text for word in used if word in terms]:
            yield Section(book.tr("Its terms"), indented("\n".join(texts)))
        yield Section("Python", indented(_python_of(card, game)))
    yield from (quoted(each, book) for each in others)


def quoted(excerpt: Excerpt, book: Book) -> Section:
    place = excerpt.statement.place
    return Section(
        printable(book.tr("Source, {file}:{line}", file=place.file, line=place.line)),
        indented(excerpt.text),
    )


def _terms(rules: GameRules, written: Iterable[Excerpt]) -> dict[Term, Excerpt]:
    by_place = {name.place: each for each in written for name in each.statement.names}
    return {word: by_place[word.place] for word in rules.having(Term) if word.place in by_place}


def _rule_of(term: Excerpt) -> str:
    rule = " ".join(line.split("#")[0] for line in term.text.partition("=")[2].split("\n"))
    return printable(" ".join(re.split('["“„{]', rule)[0].split()))


def _sources_of(card: CardRules, written: list[Excerpt]) -> list[Excerpt]:
    """Its declaration, what adjusts it, and the cards that it is like."""
    own = next(each for each in written if card.place in [n.place for n in each.statement.names])
    found = [own]
    for excerpt in found:
        if excerpt.statement.head != "adjust":
            later = written[written.index(excerpt) + 1 :]
            found += [
                e for e in later if e.statement.head == "adjust" and e.subject == excerpt.subject
            ]
        for model in words_of(excerpt.statement.argument("like")):
            versions = [e for e in written if e.subject == ("card", model)]
            found += [e for e in versions if e.statement.head not in ("adjust", "remove")][-1:]
    return found


def _python_of(card: CardRules, game: Game) -> str:
    """The functions that belong to the card, and its data."""
    program = game.program
    own = {name for name, origin in program.origins.items() if Origin(*origin).card == card.id}
    lines, texts = program.python.split("\n"), []
    for node in ast.parse(program.python).body:
        if isinstance(node, ast.FunctionDef) and node.name in own:
            commented = lines[node.lineno - 2].startswith("#")
            texts.append("\n".join(lines[node.lineno - 1 - commented : node.end_lineno]))
    spec = next(spec for spec in game.definition.cards if spec.id == card.id)
    return "\n\n".join([*texts, "\n".join(card_table(spec))])


def _table(entries: list[Entry]) -> str:
    width = min(WIDEST_NAME, max(len(entry.written) for entry in entries)) + 2
    columns = max(min(shutil.get_terminal_size().columns, 100), width + 30)
    rows = [
        textwrap.fill(
            f"{entry.written + '  ':<{width}}{entry.meaning}",
            columns,
            initial_indent="    ",
            subsequent_indent=" " * (width + 4),
        )
        for entry in entries
    ]
    return "\n".join(rows)
