"""A game's example as a picture and a story. Every number in it is one that was just played."""

import re
from collections.abc import Iterator
from typing import Any

from cardwright.compiler.probing import Scene, Watched
from cardwright.printing.press import Press
from cardwright.printing.rulebook import figures
from cardwright.printing.rulebook.blocks import (
    Aside,
    Block,
    Figure,
    Items,
    Picture,
    Text,
    bold,
    italic,
    line,
)
from cardwright.printing.text.paragraph import Paragraph
from cardwright.runtime.card import NO_CARD, Card
from cardwright.runtime.definition import BOX, UNDERSIDE, Step, Unit
from cardwright.runtime.errors import capitalised
from cardwright.runtime.game import Game
from cardwright.runtime.knowledge.journal import EVERYONE
from cardwright.runtime.ledger import account_of, score_card
from cardwright.runtime.phrasebook import ZoneName
from cardwright.runtime.phrases import Fixed
from cardwright.runtime.rehearsal import Rehearsal

CHOICES = (Fixed.CHOOSES.name, Fixed.CHOOSES_NOTHING.name)  # the deeds tell what came of them
MOST_CARDS, MOST_LINES = 8, 18
ROW, LARGEST, BESIDE, SMALLEST = 83, 30, 20, 14  # mm, of the cards


class Story(Rehearsal):
    """It plays on past an `expect` that fails, as one may under other options or a variant."""

    def __init__(self, game: Game, scene: Scene, press: Press) -> None:
        super().__init__(game, scene.example, dict(press.options))
        self.holds = True
        self.state.log = []
        self._press, self._book = press, press.book
        self._watched = {id(scene.example.steps[at]): x for at, x in scene.watched.items()}
        self._told: list[list[Paragraph]] = []
        self._heard = 0
        self._first_places: dict[Card, int] = {}
        self._scored: dict[Card, None] = {}

    def figure(self, caption: str | None) -> Aside | None:
        """None if there is nothing to see. The title is only kept while the example holds."""
        self.run()
        self._listen()
        tr, cards = self._book.tr, self._cards()
        self._told += [[line(each)] for each in self._endings(cards)]
        boards = list(figures.boards(self._press, self.state))
        pictures = [*boards, *self._faces(cards, sum(each.width + 2 for each in boards))]
        told = self._told
        if len(told) > MOST_LINES:
            told = [*told[: MOST_LINES // 2], [line("…")], *told[-MOST_LINES // 2 :]]
        blocks: list[Block] = [Figure(pictures)] if pictures else []
        blocks += [Items([[Text(lines)] for lines in told])] if told else []
        if caption is None:
            caption = self.example.title if self._book.language == "en" else ""
        title = tr("Example: {title}", title=caption) if caption and self.holds else tr("Example")
        return Aside(blocks, line(title)) if told else None

    def _endings(self, cards: list[Card]) -> Iterator[str]:
        arrived: dict[int, list[str]] = {}
        for card in cards:
            if (now := self.state.where[card.index]) != self._first_places.get(card, now):
                arrived.setdefault(now, []).append(self._name(card))
        for zone, names in arrived.items():
            place, listed = capitalised(self._zone(zone)), self._book.listed(names)
            yield self._book.tr("{zone}, at the end: {cards}", zone=place, cards=listed)

    def _do(self, step: Step) -> None:
        super()._do(step)
        self._note_places()

    def _answer(self, step: Step) -> None:
        state, book = self.state, self._book
        self._listen()
        player, prompt = book.player(state.actor), state.prompt
        answer = state.evaluate(step.run, *self._names()) if step.run else None
        super()._answer(step)
        if step.does == "illegal" and prompt and answer is not None:
            shown = book.show(answer, prompt.holds, prompt.unit)
            refused = book.tr("{player} may not choose {choice}", player=player, choice=shown)
            self._told.append([line(refused)])
        self._note_places()

    def _expect(self, step: Step) -> None:
        assert step.run
        self.holds &= bool(self.state.evaluate(step.run, *self._names()))
        self._listen()
        if watched := self._watched.get(id(step)):
            lines = list(self._reading(watched))
            self._told += [lines] if lines not in self._told[-1:] else []

    def _listen(self) -> None:
        log = self.state.log or []
        deeds = [each for each in log[self._heard :] if each.message.key not in CHOICES]
        self._told += [[line(entry.told_to(EVERYONE, self._book))] for entry in deeds]
        self._heard = len(log)

    def _note_places(self) -> None:
        for card in self.game.pieces:
            zone = self.state.where[card.index]
            if zone not in (BOX, UNDERSIDE) and not (card.board or card.sides):
                self._first_places.setdefault(card, zone)

    def _reading(self, watched: Watched) -> Iterator[Paragraph]:
        state, book, tr = self.state, self._book, self._book.tr
        value: Any = state.evaluate(watched.value.read, *self._names())
        subject: Any = state.evaluate(watched.subject.read, *self._names())
        whose = book.show(subject, watched.subject.holds, Unit())
        if isinstance(subject, Card) and subject is not NO_CARD:
            self._scored[subject] = None
            whose = self._name(subject)
        label = capitalised(book.text(watched.label))
        unit = watched.value.unit
        if watched.is_points or (subject != "" and watched.label in unit.many):  # that says it
            label = whose
        elif subject != "":
            label = tr("{owner}, {what}", owner=whose, what=book.text(watched.label))
        yield line(bold(self._labelled(label, book.show(value, "number", unit))))
        if watched.is_points and isinstance(subject, Card):
            items = score_card(state, subject, book).parts
        else:
            account = account_of(state, subject, book).items if watched.is_points else ()
            items = tuple(item for item in account if item.points)
        for item in items if items[1:] and value else ():
            yield line(self._labelled(item.text, str(item.points)))

    def _labelled(self, label: str, value: str) -> str:
        return self._book.tr("{label}: {value}", label=label, value=value.replace("-", "−"))

    def _cards(self) -> list[Card]:
        """Those that it scores or names, and all that it lays out if they are few."""
        sources, steps = self.game.sources, self.example.steps
        typed = " ".join(sources.place(step.place.file, step.place.line).text for step in steps)
        named = {*re.findall(r"\w+", typed), self.example.card}
        few = len(self._first_places) <= MOST_CARDS
        laid = [card for card in self._first_places if few or card.id in named]
        scored = [card for card in self._scored if not (card.board or card.sides)]
        return list(dict.fromkeys([*laid, *scored]))[:MOST_CARDS]

    def _faces(self, cards: list[Card], taken: float) -> Iterator[Picture]:
        printed = {card.id: card for card in self._press.cards}
        beside, below = (room / max(len(cards), 1) - 2 for room in (ROW - taken, ROW))
        width = max(min(beside if beside >= BESIDE else below, LARGEST), SMALLEST)
        for card in cards:
            zone = self._first_places.get(card)
            caption = [] if zone is None else [line(italic(capitalised(self._zone(zone))))]
            yield figures.face(self._press, printed[card.id], width, caption)

    def _zone(self, slot: int) -> str:
        zone = self.game.slots[slot]
        return self._book.zone(ZoneName(zone.name, zone.label, self.game.owners[slot]))

    def _name(self, card: Card) -> str:
        """With what tells it from a card of the same name."""
        name = self._book.card(card)
        alike = [each for each in self._press.cards if each.name == name]
        own = next((each for each in alike if each.id == card.id), None)
        for fact in own.facts if own and alike[1:] else ():
            if not fact.usual and sum(fact in each.facts for each in alike) == 1:
                return f"{name} ({fact.label if fact.value is True else fact.text})"
        return name
