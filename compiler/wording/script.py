"""All that a game says, as plans. Its English goes into the tables, and any other into a book."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from zlib import crc32

from cardwright.compiler.typed.game import CardRules, GameRules
from cardwright.compiler.typed.types import TRUTH
from cardwright.compiler.typed.words import (
    Counter,
    Field,
    MemberWord,
    Noun,
    Option,
    Term,
    Value,
    Zone,
)
from cardwright.compiler.wording.cards import CardPlan, card_plans
from cardwright.compiler.wording.joining import with_likes_joined
from cardwright.compiler.wording.languages import realiser_of
from cardwright.compiler.wording.languages.english import English
from cardwright.compiler.wording.languages.realiser import Realiser
from cardwright.compiler.wording.lexicon import Entry, fixed_key
from cardwright.compiler.wording.meanings import definition, explanation, names_of
from cardwright.compiler.wording.overruling import OUTDATED, overruled, source_of
from cardwright.compiler.wording.own_text import Quotes, filled, possible_quotes
from cardwright.compiler.wording.plan import YOU, Key, Number, Phrase, Plan, Slot, Thing
from cardwright.compiler.wording.pronouns import with_pronouns
from cardwright.compiler.wording.words import Words
from cardwright.runtime.definition import Line, Meaning, Wording
from cardwright.runtime.phrasebook import Book, Pieces
from cardwright.runtime.phrases import Fixed

ENDS_BY_ITSELF = ("text", "reminder")  # the roles of lines that get no full stop


def simplified(plan: Plan) -> Plan:
    return with_pronouns(with_likes_joined(plan))


class Script:
    def __init__(self, game: GameRules) -> None:
        self.game = game
        self.words = Words(game)
        self.english = English(self.words.entries, {})
        self.messages: dict[str, Plan] = {}
        self._namesakes: dict[str, int] = {}
        self.labels: dict[str, Plan] = {}  # by their English
        self.cards: dict[str, list[CardPlan]] = {}

    def message(self, plan: Plan) -> tuple[str, tuple[str | int, ...]]:
        """Its key in a phrase book, and its English.

        The key goes by the English, so a book also serves the game as compiled with its examples.
        """
        pieces = self.english.pieces(plan := simplified(plan))
        name = f"{crc32(repr(pieces).encode()):x}"
        self._namesakes[name] = count = self._namesakes.get(name, 0) + 1
        self.messages[key := f"{name}-{count}"] = plan
        return key, tuple([each if isinstance(each, str | int) else each.at for each in pieces])

    def label(self, plan: Plan, capitalised: bool = True) -> str:
        """A text with no gaps, which a book looks up by its English."""
        plan = simplified(plan)
        text = self.english.label(plan) if capitalised else self.english.text(plan)
        self.labels[text] = plan
        return text

    def written(self, text: str) -> str:
        """An author's label or title."""
        return text and self.label(self.words.text(text), capitalised=False)

    def wordings(self, card: CardRules) -> tuple[Wording, ...]:
        self.cards[card.id] = [
            CardPlan(
                when,
                tuple(line._replace(plan=simplified(line.plan)) for line in lines),
                tuple(map(simplified, scores)),
                uses,
            )
            for when, lines, scores, uses in card_plans(card, self.words)
        ]
        return _wordings(self.cards[card.id], self.english)

    def complete(self) -> dict[str, Plan]:
        """Every plan that a book has an entry for. Call it after lowering."""
        game = self.game
        for text in (game.name, game.credit, *(each.about for each in game.having(Option))):
            self.written(text)
        for label in (label for board in game.boards.values() for label in board.labels):
            self.written(label)
        dict(self._units())
        for word in game.words:  # a board's legend shows these
            if isinstance(word, MemberWord) and word.is_declared:
                self.words.noun(word)
        return {**self.messages, **dict(self._names()), **dict(_fixed_plans())}

    def meanings(self) -> tuple[Meaning, ...]:
        """Call it after the cards' wordings."""
        game, found = self.game, []
        used = {word for plans in self.cards.values() for each in plans for word in each.uses}
        for word in (*game.words, *game.procedures.values()):
            if isinstance(word, Term) and word.reminder and word.its and word.type == TRUTH:
                self.labels.setdefault(word.label, Phrase(self.words.adjective(word)))
            if text := explanation(word):
                found.append(Meaning(names_of(word), self.written(text)))
            elif word in used and (plan := definition(word, self.words)):
                found.append(Meaning(names_of(word), self.label(plan)))
        return tuple(found)

    def generated_texts(self, stamps: Mapping[str, str]) -> dict[Key, Entry]:
        """Those that a translator may overrule."""
        return {
            key: source_of(
                _wordings(self.cards[card.id], self.english),
                possible_quotes(card, self.words),
                stamps[card.id],
            )
            for key, card in self._generated()
        }

    def _generated(self) -> Iterator[tuple[Key, CardRules]]:
        cards = (x for x in self.game.cards if x.own_text is None and x.id in self.cards)
        return ((f"card {card.id} text", card) for card in cards)

    def book(self, language: str, translated: Mapping[Key, Entry]) -> tuple[Book, dict[Key, Entry]]:
        """And the entries that it had to leave in English."""
        plans = self.complete()
        realiser = realiser_of(language)({**English.BUILT_IN, **self.words.entries}, translated)
        entries: dict[str, Pieces] = {}
        for key, plan in plans.items():
            entries[key] = plain = realiser.pieces(plan)
            for form in realiser.SLOT_FORMS if key not in self.messages else ():
                if (pieces := realiser.pieces(plan, form)) != plain:
                    entries[f"{key}:{form}"] = pieces
        for key, unit in self._units():
            entries |= _unit_entries(key, unit, realiser)
        texts = {
            key.removeprefix("text "): entry.one
            for key, entry in translated.items()
            if key.startswith("text ")
        }
        texts |= {
            text: realiser.label(plan) if text[:1].isupper() else realiser.text(plan)
            for text, plan in self.labels.items()
        }
        cards = {id: _wordings(plans, realiser) for id, plans in self.cards.items()}
        for key, card in self._generated():
            if translated.get(key, OUTDATED) != OUTDATED:
                quotes = possible_quotes(card, self.words)
                own = [overruled(each, key, quotes) for each in self.cards[card.id]]
                cards[card.id] = _wordings(own, realiser)
        outdated = tuple(key for key, entry in translated.items() if entry == OUTDATED)
        missing = realiser.lexicon.missing
        nouns = dict(self._nouns(realiser))
        return Book(language, entries, cards, texts, nouns, tuple(missing), outdated), missing

    def _nouns(self, realiser: Realiser) -> Iterator[tuple[str, tuple[str, str]]]:
        """For the labels of boards and icons. The game's own come last, and so win."""
        for key, entry in sorted(realiser.lexicon.entries.items(), key=lambda x: ":" not in x[0]):
            if entry.role == "noun" and not entry.gaps:
                source = realiser.lexicon.source.get(key)
                english = source.one if source else re.split("[ :]", key, maxsplit=1)[-1]
                one, many = (realiser.text(Thing(key, plural=x)) for x in (False, bool(entry.many)))
                yield english.replace("_", " "), (one, many)

    def _names(self) -> Iterator[tuple[str, Plan]]:
        """What the runtime puts into gaps, and the labels of what it shows."""
        game, words = self.game, self.words
        for card in game.cards:
            yield f"card {card.id}", words.card(card.id, card.name, card.place)
            if card.flavour:
                yield f"card {card.id} flavour", words.flavour(card)
        for word in game.words:
            for name in word.type.among if word.type.base == "word" else ():
                yield f"word {name}", Thing(words.listed(name))
            if isinstance(word, Zone):
                yield f"zone {word.name}", Thing(words.noun(word), "" if word.subject else "the")
                if word.subject:
                    yield (
                        f"zone {word.name} of player",
                        Thing(words.noun(word), "the", owner=Slot(0)),
                    )
                    yield f"zone {word.name} of you", Thing(words.noun(word), "the", owner=YOU)
            elif isinstance(word, Noun) and word.is_kind:
                yield f"kind {word.name}", Thing(words.noun(word))
                yield f"kind {word.name} many", Thing(words.noun(word), plural=True)
            elif isinstance(word, Counter | Field | Value) and not getattr(word, "internal", False):
                is_counted = word.name_in_text != word.label
                label = Thing(words.noun(word), plural=is_counted)
                self.labels.setdefault(word.name_in_text, label)
            elif (
                getattr(word, "asks", "") == "item"
                or getattr(word, "plural", "")
                and word.role == "member"
            ):
                for text, plural in ((word.label, False), (word.plural, True)):
                    self.labels.setdefault(text, Thing(words.noun(word), plural=plural))
            if isinstance(word, Noun) and word.type.base != "player" and "{" not in word.label:
                self.labels.setdefault(word.label, Thing(words.noun(word)))

    def _units(self) -> Iterator[tuple[str, Key]]:
        return ((f"unit {name}", self.words.unit(name)) for name in self.game.units)


def _wordings(plans: Iterable[CardPlan], realiser: Realiser) -> tuple[Wording, ...]:
    def line(role: str, plan: Plan, fixed: bool, quotes: Quotes | None) -> Line:
        text = realiser.text(plan) if role in ENDS_BY_ITSELF else realiser.sentence(plan)
        return Line(role, text if quotes is None else filled(text, quotes, realiser), fixed)

    return tuple(
        Wording(when, tuple(line(*each) for each in lines), tuple(map(realiser.label, scores)))
        for when, lines, scores, _ in plans
    )


def _fixed_plans() -> Iterator[tuple[str, Plan]]:
    for each in Fixed:
        gaps = [piece.partition("}")[0] for piece in each.split("{")[1:]]
        parts = tuple((name, Slot(at)) for at, name in enumerate(gaps))
        yield each.name, Phrase(fixed_key(each), parts)


def _unit_entries(key: str, unit: Key, realiser: Realiser) -> dict[str, Pieces]:
    """With `{}` for the number, which is found by wording two that differ."""
    entries: dict[str, Pieces] = {}
    for form in ("", *realiser.SLOT_FORMS):
        one = Number(1, unit)
        for suffix, number in (("", one), (" many", replace(one, value=2))):
            text = realiser.text(number, form).replace(str(number.value), "{}", 1)
            entries[key + suffix + (f":{form}" if form else "")] = (text,)
    return entries
