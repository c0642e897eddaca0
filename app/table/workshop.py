"""Loads games and draws their pictures, off the event loop and once for all tables."""

import asyncio
import os
from collections import OrderedDict
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple, TypeVar
from weakref import WeakValueDictionary

from cardwright.gathering import bundled_games, gather
from cardwright.loading import build
from cardwright.runtime.files.save import Save
from cardwright.runtime.game import Game
from cardwright.table import limits
from cardwright.table.records import Recipe, new_key
from cardwright.table.scene import asset
from cardwright.table.scene.assets import RULEBOOK

Result = TypeVar("Result")
Loader = Callable[[Recipe], tuple[Game, dict[str, Any]]]
Asset = tuple[bytes, str] | None


class PrintRun(NamedTuple):
    """All that a table's pictures depend on. None of it is a secret."""

    name: str
    game: Game
    options: dict[str, Any]
    lang: str


class Workshop:
    def __init__(self, loader: Loader) -> None:
        self._loader = loader
        self._games: WeakValueDictionary[object, Game] = WeakValueDictionary()
        self._assets: OrderedDict[tuple[str, str], tuple[bytes, str]] = OrderedDict()
        self._bytes = 0
        self._printing = new_key()  # artwork is no part of the sources, and may have changed
        # One thread each: neither the compiler nor the printer is written for two at a time.
        self._compiler = ThreadPoolExecutor(1)
        self._printer = ThreadPoolExecutor(1)

    async def work(self, job: Callable[..., Result], *arguments: Any) -> Result:
        """Runs what may call `load` or `game_of`."""
        return await asyncio.wrap_future(self._compiler.submit(job, *arguments))

    def load(self, recipe: Recipe) -> tuple[Game, dict[str, Any]]:
        """The game as its files are now, and the options that the recipe sets."""
        game, options = self._loader(recipe)
        return self._shared(game), options

    def game_of(self, save: Save, paths: Mapping[str, str]) -> Game:
        """A save holds no artwork, so that is taken from where its files are, or were."""
        found = {name: Path(path) for name, path in paths.items() if os.path.exists(path)}
        game = self._shared(build(replace(save.sources, paths=found)))
        if not found and game.id in (bundled := bundled_games()):
            own = gather(bundled[game.id]).paths
            if next(iter(own)) == save.sources.files[0].name:
                return self._shared(build(replace(save.sources, paths=own)))
        return game

    def print_run(self, game: Game, options: dict[str, Any], lang: str) -> PrintRun:
        described = repr((self._printing, _identity(game), options, lang))
        name = sha256(described.encode(errors="replace")).hexdigest()[:16]
        return PrintRun(name, game, options, lang)

    async def asset(self, run: PrintRun, name: str) -> Asset:
        if found := self._assets.get((run.name, name)):
            return found
        thread = self._compiler if name == RULEBOOK else self._printer  # it compiles its examples
        return await asyncio.wrap_future(thread.submit(self._made, run, name))

    def close(self) -> None:
        for thread in (self._compiler, self._printer):
            thread.shutdown(wait=False, cancel_futures=True)

    def _shared(self, game: Game) -> Game:
        return self._games.setdefault(_identity(game), game)

    def _made(self, run: PrintRun, name: str) -> Asset:
        if found := self._assets.get((run.name, name)):  # while this request waited
            return found
        if found := asset(run.game, run.options, run.lang, name):
            self._assets[run.name, name] = found
            self._bytes += len(found[0])
            while self._bytes > limits.PICTURES:
                self._bytes -= len(self._assets.popitem(last=False)[1][0])
        return found


def paths_of(game: Game) -> dict[str, str]:
    return {name: os.path.abspath(path) for name, path in game.sources.paths.items()}


def _identity(game: Game) -> object:
    return game.sources, tuple(sorted(paths_of(game).items()))
