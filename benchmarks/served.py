"""A real `cardwright serve` on 127.0.0.1, and scripted players, for the table's benchmarks."""

import asyncio
import itertools
import random
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

import orjson
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from cardwright.runtime.files.save import read_save, write_save
from cardwright.runtime.game import Game


class Server:
    def __init__(self, saves: Path, game: str) -> None:
        command = [sys.executable, "-m", "cardwright", "serve", game, "--no-open"]
        command += ["--port", "0", "--saves", str(saves)]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=saves)
        assert self.process.stdout is not None
        self.origin, _, self.key = self.process.stdout.readline().strip().partition("/#host=")

    async def join(self, path: str, *keys: str) -> "Client":
        address = f"ws{self.origin.removeprefix('http')}{path}/socket"
        client = Client(await connect(address, proxy=None, open_timeout=None, ping_interval=None))
        await client.say("hello", keys=keys)
        return client


class Client:
    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.latest: dict[str, Any] = {}
        self.updated = 0.0  # when the last scene came
        self.received = 0
        self._numbers = itertools.count()
        self._answers: asyncio.Queue[dict[str, Any] | None] = asyncio.Queue()
        self._reader = asyncio.create_task(self._read())

    async def say(self, type: str, **fields: Any) -> dict[str, Any]:
        """Raises `ConnectionError` if the server has gone."""
        message = {"type": type, "id": next(self._numbers), **fields}
        try:
            await self.socket.send(orjson.dumps(message), text=True)
        except ConnectionClosed:
            raise ConnectionError from None
        if (answer := await self._answers.get()) is None:
            raise ConnectionError
        if answer["type"] == "refused":
            raise RuntimeError(f"{type} {fields} was refused: {answer}")
        return answer

    async def _read(self) -> None:
        try:
            async for text in self.socket:
                now, message = time.perf_counter(), orjson.loads(text)
                self.received += len(text)
                self.latest[message["type"]] = message
                if message["type"] == "scene":
                    self.updated = now
                if "id" in message:
                    self._answers.put_nowait(message)
        except ConnectionClosed:
            pass
        self._answers.put_nowait(None)


class Script:
    """A whole game of random moves, saved at a random point that leaves some of them to play."""

    def __init__(self, game: Game, save: Path, luck: random.Random, to_play: int) -> None:
        state = game.start(seed=luck.randrange(1 << 32))
        self.moves: list[tuple[int, str]] = []
        while not state.is_over:
            action = luck.choice(state.legal_actions())
            self.moves.append((state.actor, action.key))
            state.apply(action)
        self.done = luck.randint(0, max(0, len(self.moves) - to_play))  # and acknowledged
        state = game.start(seed=state.seed)
        for _, key in self.moves[: self.done]:
            state.apply(key)
        write_save(save, state, ["human"] * state.players)
        self.save, self.players, self.path = save, state.players, ""
        self.keys: list[str] = []
        self.seats: list[Client] = []

    async def open(self, server: Server, lobby: Client) -> None:
        self.path = f"/t/{(await lobby.say('resume', save=self.save.name))['table']}"
        for seat in range(self.players):
            self.seats.append(client := await server.join(self.path))
            self.keys.append((await client.say("sit", seat=seat, name=f"P{seat}"))["key"])

    async def rejoin(self, server: Server) -> None:
        self.seats = [await server.join(self.path, key) for key in self.keys]

    async def move(self) -> None:
        seat, key = self.moves[self.done]
        client = self.seats[seat]
        while not client.latest["scene"]["ask"]:  # its update is still on the way
            await client.say("look", seat=seat)
        await client.say("move", ask=client.latest["scene"]["ask"], action=key)
        self.done += 1

    def saved(self) -> int:
        """How many moves the save holds. They must be the script's."""
        decisions = list(read_save(self.save).decisions)
        assert decisions == [key for _, key in self.moves[: len(decisions)]], self.save
        return len(decisions)
