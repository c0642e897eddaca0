"""A compiled game with its cards and boards, ready to start."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cached_property
from hashlib import sha256
from typing import Any
from weakref import WeakValueDictionary

from cardwright.runtime.boards import Board
from cardwright.runtime.card import Card
from cardwright.runtime.definition import BOX, NOBODY, UNDERSIDE, CardSpec, ZoneSpec
from cardwright.runtime.errors import problem
from cardwright.runtime.files.sources import Sources
from cardwright.runtime.listing import CardListing, list_card
from cardwright.runtime.menus import Menu
from cardwright.runtime.native.program import CProgram
from cardwright.runtime.options import read_options
from cardwright.runtime.phrasebook import ENGLISH, Book
from cardwright.runtime.program import Program, link
from cardwright.runtime.state import State
from cardwright.runtime.zones import move_all

_pickled: WeakValueDictionary[str, Game] = WeakValueDictionary()


class Game:
    """A loaded game. `start` deals a new state; the game itself never changes."""

    def __init__(self, sources: Sources, program: Program, board_file: Any = ()) -> None:
        """`board_file` is what a board has read from its own file."""
        self.sources = sources
        self.program = program
        self.python = program.python
        self.definition = definition = link(program)
        self.id = definition.id
        self.name = definition.name
        self.players = definition.players
        self.board_file = board_file
        self.board_zones = {
            kind: [zone for zone in definition.zones if zone.board == kind]
            for kind in definition.boards
        }
        self.boards: dict[str, Board] = {
            kind: spec.empty(self, board_file) for kind, spec in definition.boards.items()
        }
        self.pieces = self._make_pieces()
        self.has_dice = any(card.sides for card in self.pieces)
        # Where each piece starts. A die lies with its first side up.
        self.boxed = [BOX if card.sides[:1] in ((), (card,)) else UNDERSIDE for card in self.pieces]
        self.has_twins = len({card.id for card in self.pieces}) < len(self.pieces)
        self.slots: list[ZoneSpec] = []  # the kind of each zone on the table
        self.owners: list[int] = []
        for zone in definition.zones:
            seats = range(NOBODY, self.players.stop - 1) if zone.per_player else [NOBODY]
            self.slots += [zone] * len(seats)
            self.owners += seats
        counters = list(enumerate(definition.counters))
        self.card_counters = [index for index, counter in counters if counter.subject == "card"]
        self.shown_counters = {
            subject: [(at, each) for at, each in counters if each.shown and each.subject == subject]
            for subject in ("game", "player", "card")
        }
        self.followers = {  # the zones whose moves a board follows, each with its kind
            at: zone.board
            for at, zone in enumerate(self.slots)
            if zone.board and definition.boards[zone.board].follows_moves
        }
        self.plain_moves = not (
            definition.topics or definition.spent_zone or self.card_counters or definition.groups
        ) and not (definition.supply or definition.has_copies)
        # For each card, where each group that it is in starts among a state's `groups`.
        self.groups: dict[str, list[int]] = {card.id: [] for card in self.pieces}
        for at, ids in enumerate(definition.groups):
            for id in self.groups.keys() & ids:
                self.groups[id].append(at * len(self.slots))
        self.menus = [Menu(prompt) for prompt in definition.prompts]
        self.books: dict[str, Book] = {"en": ENGLISH}  # see `loading.add_language`
        self.c_program: CProgram | None = None  # see `loading.add_native`
        self.learnt: dict[tuple[int, str], Any] = {}  # see `bots/learning.py`
        self._tables: dict[tuple[int, str], State] = {}

    def start(
        self,
        players: int | None = None,
        seed: int | None = None,
        options: Mapping[str, Any] | None = None,
        *,
        log: bool = False,
    ) -> State:
        """Sets up a game and plays up to its first decision. `log` records what happens."""
        seed = checked_seed(seed)
        state = self.table(players, options)
        state.begin(seed, log)
        return state

    def table(self, players: int | None = None, options: Mapping[str, Any] | None = None) -> State:
        """An empty table with every card in the box, on which a position can be laid."""
        seats = self.usual_players if players is None else players
        if type(seats) is not int or seats not in self.players:
            first, last = self.players[0], self.players[-1]
            allowed = f"{first} to {last}" if first < last else str(first)
            message = f"{self.name} is for {allowed} players, not {seats}."
            raise problem("player-count", message, hint="Name one kind of player for each seat.")
        if not isinstance(options, Mapping | None):
            hint = 'Give them as a dict: {"name": value}.'
            raise problem("bad-option", f"The options cannot be `{options}`.", hint=hint)
        key = (seats, repr(options))
        if key not in self._tables:
            if len(self._tables) > 100:
                self._tables.clear()
            given = read_options(self.definition.options, options or {})
            self._tables[key] = table = State(self, seats, given)
            if supply := self.definition.supply:
                move_all(table, [card for card in self.pieces if card.spec.is_token], supply)
        return self._tables[key].clone()

    def book(self, lang: str) -> Book:
        if lang not in self.books:
            hint = "Add it first, with `cardwright.loading.add_language`."
            raise problem("bad-option", f"This game has no texts in `{lang}`.", hint=hint)
        return self.books[lang]

    def cards(
        self, options: Mapping[str, Any] | None = None, lang: str = "en"
    ) -> list[CardListing]:
        """Every card that the game defines, with its text under these options."""
        values = self.table(options=options).options
        return [list_card(spec, values, self.book(lang)) for spec in self.definition.cards]

    @property
    def usual_players(self) -> int:
        return 2 if 2 in self.players else self.players[0]

    @cached_property
    def pieces_by_key(self) -> dict[str, Card]:
        return {card.key: card for card in self.pieces}

    @cached_property
    def fitting(self) -> list[int]:
        """For each zone, a bit for each card that it can hold."""
        of_kind: dict[str, int] = {}
        for card in self.pieces:
            of_kind[card.kind] = of_kind.get(card.kind, 0) | 1 << card.index
        return [sum(of_kind.get(kind, 0) for kind in set(zone.kinds)) for zone in self.slots]

    @cached_property
    def wholes(self) -> list[int]:
        """For each piece, a bit for itself and for each other side of it."""
        return [sum(1 << side.index for side in card.sides or (card,)) for card in self.pieces]

    def _make_pieces(self) -> tuple[Card, ...]:
        pieces: list[Card] = []
        made: Counter[tuple[str, str]] = Counter()
        for sides, count in self._box():
            for _ in range(count):
                for spec in sides:
                    made[spec.board, spec.id] += 1
                    pieces.append(Card(self, len(pieces), spec, made[spec.board, spec.id]))
                if sides[0].face:
                    die = tuple(pieces[-len(sides) :])
                    for side in die:
                        side.sides = die
        return tuple(pieces)

    def _box(self) -> Iterator[tuple[list[CardSpec], int]]:
        """The sides of each card, die and piece of a board, and how many there are of it."""
        specs = {spec.id: spec for spec in self.definition.cards}
        deck = self.sources.deck
        counts = {spec.id: spec.copies for spec in specs.values()} if deck is None else dict(deck)
        for spec in specs.values():
            if spec.is_token or spec.face:  # the rules need these, whatever the deck
                counts.setdefault(spec.id, spec.copies)
        faces = [(spec, spec.face) for spec in specs.values() if spec.face]
        dice = set()
        for name, count in counts.items():
            if (face := specs[name].face) is None:
                yield [specs[name]], count
            elif face.die not in dice:
                dice.add(face.die)
                yield (
                    [spec for spec, f in faces if f.die == face.die for _ in range(f.sides)],
                    count,
                )
        for name, board in self.boards.items():
            for id, kind, count, own in board.pieces():
                attributes = {**own, **self.definition.blank_attributes}
                yield [CardSpec(id, id, kind, {}, attributes, board=name)], count

    def __repr__(self) -> str:
        return f"<game {self.id}>"

    @cached_property
    def fingerprint(self) -> str:
        return sha256(repr((self.sources, self.python, self.program.tables)).encode()).hexdigest()

    def __reduce__(self) -> tuple[Any, ...]:
        _pickled.setdefault(self.fingerprint, self)
        program = self.program._replace(code=())  # bytecode suits only this Python
        parts = self.fingerprint, self.sources, program, self.board_file
        return _unpickle, parts, {"c_program": self.c_program} if self.c_program else None


def checked_seed(seed: int | None) -> int:
    """A fresh one, if none is given."""
    if seed is None:
        return _fresh_seed()
    if type(seed) is not int or not 0 <= seed < 1 << 64:
        hint = "Give a whole number of 0 or more, with at most 19 digits."
        raise problem("bad-seed", f"The seed cannot be `{seed}`.", hint=hint)
    return seed


def _fresh_seed() -> int:
    return int.from_bytes(os.urandom(4)) % 1_000_000_000


def _unpickle(fingerprint: str, sources: Sources, program: Program, board_file: Any) -> Game:
    game = _pickled.get(fingerprint)
    if game is None:
        game = _pickled[fingerprint] = Game(sources, program, board_file)
    return game
