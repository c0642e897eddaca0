"""Bots think in other processes, so that a long search holds up no table."""

import asyncio
import multiprocessing
import pickle
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from time import perf_counter

from cardwright.engines import TableEngine
from cardwright.runtime.bots import make_bot
from cardwright.runtime.chance import Chance
from cardwright.runtime.errors import problem
from cardwright.runtime.game import Game
from cardwright.runtime.native.bots import choose
from cardwright.runtime.simulation.local import cores, prepare_worker
from cardwright.runtime.simulation.spawning import Scriptless
from cardwright.runtime.view import View

MOST_WORKERS = 8
GAMES_KEPT = 16

_games: dict[Game, None] = {}  # in a worker: a game that is still held is not set up again


class Thinkers:
    def __init__(self, engine: TableEngine | None = None) -> None:
        self.engine = engine or TableEngine("python")
        # Learning a game takes so long that it must not use up the workers of those who play.
        self._players, self._learners = _Workers(), _Workers()

    async def move_of(self, kind: str, view: View, luck: Chance, learns: bool = False) -> str:
        """The key of the action that such a bot takes."""
        if len(actions := view.legal_actions()) == 1:
            return actions[0].key
        game, bot = view.game, make_bot(kind)
        if self.engine.engine == "native":
            await asyncio.to_thread(self.engine.prepare, game)
        is_native, started = self.engine.is_native(game, bot), perf_counter()
        workers = self._learners if learns else self._players
        key = await workers.ask(kind, pickle.dumps(view), luck, is_native)
        self.engine.note_search(game, bot, perf_counter() - started)
        return key

    def stop(self) -> None:
        for process in multiprocessing.active_children():
            process.terminate()
        for workers in (self._players, self._learners):
            workers.stop()


class _Workers:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def ask(self, kind: str, question: bytes, luck: Chance, is_native: bool) -> str:
        for _ in range(2):  # a worker may have been ended from outside
            workers = max(2, min(cores() - 1, MOST_WORKERS))
            pool = self._pool or ProcessPoolExecutor(workers, Scriptless(), prepare_worker)
            self._pool = pool
            try:
                return await asyncio.wrap_future(
                    pool.submit(_think, kind, question, luck, is_native)
                )
            except BrokenExecutor:
                self._pool = None if self._pool is pool else self._pool
        raise problem("worker-lost", "A bot's process was ended from outside, or crashed.")

    def stop(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)


def _think(kind: str, question: bytes, luck: Chance, is_native: bool) -> str:
    view: View = pickle.loads(question)
    if view.game not in _games and len(_games) >= GAMES_KEPT:
        del _games[next(iter(_games))]
    _games[view.game] = None
    bot = make_bot(kind)
    return (choose(bot, view, luck) if is_native else bot.choose(view, luck)).key
