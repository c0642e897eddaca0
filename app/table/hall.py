"""All the tables of one server. Those of an earlier run are set out again when someone comes."""

import asyncio
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import click

from cardwright.gathering import with_variants
from cardwright.loading import add_language
from cardwright.runtime.errors import CardwrightError, problem
from cardwright.runtime.files.save import read_save
from cardwright.runtime.files.slot import Slot
from cardwright.runtime.game import Game
from cardwright.runtime.state import State
from cardwright.sitting.keeping import Keeper
from cardwright.sitting.seats import HUMAN, Seat, seat_for
from cardwright.sitting.sitting import Sitting
from cardwright.table import limits
from cardwright.table.live import LiveTable
from cardwright.table.records import Chair, Recipe, Record, new_key
from cardwright.table.replay import Replay, notes_for
from cardwright.table.revising import NewRules, Revision, begin_like, play_while_legal
from cardwright.table.services import Services
from cardwright.table.table import Table
from cardwright.table.workshop import paths_of

PACE = 0.8  # seconds after a bot's move
SEED_BITS = 64  # the terminal's shorter seeds could all be tried against one's own hand
REPLAYS = 20  # the oldest is closed for another


@dataclass(frozen=True)
class Order:
    """A table as the host wants it."""

    recipe: Recipe
    kinds: Sequence[str]
    lang: str
    options: Mapping[str, Any] = field(default_factory=dict)
    seed: int | None = None
    pace: float = PACE
    save: Path | None = None


class Hall:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.folder, self.workshop = services.folder, services.workshop
        self.records = {record.id: record for record in self.folder.records()}
        self.tables: dict[str, Table] = {}
        self._doors = asyncio.Lock()  # held while a table comes or goes
        self._watched: dict[Recipe, set[Path]] = {}

    def has(self, id: str) -> bool:
        return id in self.tables or (id in self.records and self.records[id].is_open)

    def open_records(self) -> list[Record]:
        return [record for record in self.records.values() if record.is_open]

    async def table(self, id: str) -> Table | None:
        if id not in self.tables and self.has(id):
            async with self._doors:
                if id not in self.tables and self.has(id):
                    record = self.records[id]
                    await self._set_out(record, await self._resumed(record))
        return self.tables.get(id)

    async def open(self, order: Order) -> str:
        async with self._doors:
            self._require_room()
            record, sitting = await self.workshop.work(self._begun, order)
            await self._set_out(record, sitting)
            return record.id

    def book(self, order: Order) -> str:
        """Before the server runs. The table is set out when someone comes."""
        self._require_room()
        record, _ = self._begun(order)
        record.write(self.folder.path)
        self.records[record.id] = record
        return record.id

    async def resume(self, save: Path, lang: str) -> str:
        """At its old address and with its old seats, if it was played here."""
        async with self._doors:
            record = self._record_of(save) or Record(new_key(), "", "", [], lang, PACE)
            if not self.has(record.id):
                self._require_room()
                record.save = self.folder.name_of(save)
                await self._set_out(record, await self._resumed(record))
            return record.id

    async def replay(self, path: Path, lang: str) -> str:
        name = self.folder.name_of(path)
        played = (each for each in self.records.values() if name in each.earlier_saves)
        earlier = self._record_of(path) or next(played, None)
        save = await self.workshop.work(read_save, path)
        game = await self.workshop.work(
            self.workshop.game_of, save, earlier.paths if earlier else {}
        )
        await self.workshop.work(_translate, game, lang, path)
        is_over = (await self.workshop.work(save.resume, game)).is_over
        chairs = [Chair(kind) for kind in save.players]
        record = Record(new_key(), _name(game), name, chairs, lang, 0)
        record.is_over = is_over
        if earlier:
            record.notes = await asyncio.to_thread(notes_for, save, name, earlier, self.folder)
            for chair, old in zip(chairs, earlier.chairs, strict=False):
                chair.name = old.name
        seats = [Seat(kind, None) for kind in save.players]
        keeper = Keeper(list(save.players), self.services.tell)
        sitting = Sitting(next(save.steps(game, log=True)), seats, keeper)
        self.tables[record.id] = Replay(record, sitting, self.services, save)
        for old_id in [id for id in self.tables if id not in self.records][:-REPLAYS]:
            await self.close(old_id)
        return record.id

    async def close(self, id: str) -> None:
        async with self._doors:
            table, record = self.tables.pop(id, None), self.records.get(id)
            async with table.lock if table else asyncio.Lock():
                if table:
                    table.close()
                if record:
                    record.is_open = False
                    await asyncio.to_thread(record.write, self.folder.path)
        self.services.on_change()

    async def play_again(self, table: LiveTable, keeps_moves: bool) -> None:
        """In a new save, so that the game as it was played is not lost."""
        played, record = table.sitting, table.record
        game = played.state.game
        if record.recipe and (table.revision or not keeps_moves):
            game, _ = await self.workshop.work(self.workshop.load, record.recipe)

        def begun() -> Sitting:
            _translate(game, record.lang, self.folder.path / record.save)
            state = begin_like(played.state, game, played.state.seed if keeps_moves else _seed())
            if keeps_moves:
                play_while_legal(state, [action.key for action in played.state.history])
            return self._kept(state, played.seats, None)

        sitting = await self.workshop.work(begun)
        assert sitting.keeper.path is not None
        record.earlier_saves.append(record.save)
        record.name, record.save = _name(game), self.folder.name_of(sitting.keeper.path)
        record.paths = paths_of(game)
        table.set_out(sitting)
        table.revision = None
        await table.begin_era()
        if game.sources != played.state.game.sources:
            table.new_rules = NewRules.of(played, sitting, record.era)

    def watched_paths(self) -> set[Path]:
        return {path for paths in self._watched.values() for path in paths}

    async def revise(self) -> None:
        """Offers each table the game as its files now are."""
        in_use = {table.record.recipe for table in self.tables.values()}
        self._watched = {each: paths for each, paths in self._watched.items() if each in in_use}
        for recipe in list(self._watched):
            await self._revise(recipe)

    async def _revise(self, recipe: Recipe, only: Table | None = None) -> None:
        game, why = None, ""
        try:
            game, _ = await self.workshop.work(self.workshop.load, recipe)
            self._watched.setdefault(recipe, set()).update(game.sources.paths.values())
        except CardwrightError as error:
            why = str(error)
        for table in [only] if only else list(self.tables.values()):
            if isinstance(table, LiveTable) and table.record.recipe == recipe:
                async with table.lock:
                    is_same = game and game.sources == table.sitting.state.game.sources
                    table.revision = None if is_same else Revision(game, why)
                    table.tell()

    async def _set_out(self, record: Record, sitting: Sitting) -> None:
        record.is_open, record.is_over = True, sitting.state.is_over
        table = LiveTable(record, sitting, self.services)
        await asyncio.to_thread(record.write, self.folder.path)
        self.records[record.id], self.tables[record.id] = record, table
        self.services.on_change()
        if recipe := record.recipe:
            named = [*record.paths.values(), *recipe.variants, recipe.tiles, recipe.deck]
            self._watched.setdefault(recipe, set()).update(Path(each) for each in named if each)
            await self._revise(recipe, table)
        table.wake_bots()

    def _begun(self, order: Order) -> tuple[Record, Sitting]:
        seats = [seat_for(kind) for kind in order.kinds]
        game, options = self.workshop.load(order.recipe)
        add_language(game, order.lang)
        seed = _seed() if order.seed is None else order.seed
        state = game.start(len(seats), seed, {**options, **order.options}, log=True)
        sitting = self._kept(state, seats, order.save)
        assert sitting.keeper.path is not None
        save, chairs = self.folder.name_of(sitting.keeper.path), [Chair(s.kind) for s in seats]
        record = Record(new_key(), _name(game), save, chairs, order.lang, order.pace, order.recipe)
        record.paths = paths_of(game)
        return record, sitting

    def _kept(self, state: State, seats: Sequence[Seat], save: Path | None) -> Sitting:
        keeper = Keeper([seat.kind for seat in seats], self.services.tell)
        keeper.begin(state, save or self.folder.new_save(state.game))
        return Sitting(state, seats, keeper)

    async def _resumed(self, record: Record) -> Sitting:
        """The save has the last word, as it may have been played on in the terminal."""

        def read() -> Sitting:
            slot = Slot(self.folder.path / record.save)
            save = read_save(slot.path)
            seats = [seat_for(kind, save.players_place) for kind in save.players]
            state = save.resume(self.workshop.game_of(save, record.paths), log=True)
            _translate(state.game, record.lang, slot.path)
            keeper = Keeper([seat.kind for seat in seats], self.services.tell, slot)
            return Sitting(state, seats, keeper, save.early)

        sitting = await self.workshop.work(read)
        people = {seat: chair for seat, chair in enumerate(record.chairs) if chair.kind == HUMAN}
        record.name = _name(sitting.state.game)
        record.chairs = [
            people[seat] if kind == HUMAN and seat in people else Chair(kind)
            for seat, kind in enumerate(sitting.kinds)
        ]
        return sitting

    def _record_of(self, save: Path) -> Record | None:
        name = self.folder.name_of(save)
        return next((each for each in reversed(self.records.values()) if each.save == name), None)

    def _require_room(self) -> None:
        if len(self.open_records()) >= limits.TABLES:
            message = f"A server has at most {limits.TABLES} open tables."
            raise problem("too-many", message, hint="Close one. Its save stays.")


def _translate(game: Game, lang: str, save: Path) -> None:
    """A game under way goes on in English if its translation has since been spoilt."""
    try:
        add_language(game, lang, near=[save.parent])
    except CardwrightError as error:
        click.echo(f"{error}\n", err=True)


def _name(game: Game) -> str:
    return with_variants(game.name, game.sources)


def _seed() -> int:
    return secrets.randbits(SEED_BITS)
