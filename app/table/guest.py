"""One browser's connection: what it may send and how fast, and what waits to go to it."""

import asyncio
import json
import logging
import time
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from typing import Any

import orjson
from starlette.websockets import WebSocket, WebSocketDisconnect

from cardwright.runtime.catalogue import catalogue
from cardwright.runtime.errors import CardwrightError, Diagnostic, printable, problem
from cardwright.table import limits
from cardwright.table.records import digest

Json = dict[str, Any]
Handler = Callable[["Guest", Json], Awaitable[Json | None]]

# Why a connection is closed. After any other code, the page connects again.
NOT_THE_HOST, NO_SUCH_TABLE, TOO_MANY = 4403, 4404, 4429
TRY_AGAIN = 1013
OUR_FAULT = Diagnostic("server-fault", "The server failed at this. Its terminal says why.")


class Guest:
    def __init__(self, socket: WebSocket) -> None:
        self.is_host = False
        self.has_greeted = False
        self.lang = "en"  # of its refusals
        self.keys: dict[str, str] = {}  # those that it has shown, by their digests
        self.looking: int | None = None  # whose view it gets
        self.lines_told = 0
        self.last_told: dict[str, str] = {}  # by the type of message
        self._socket = socket
        self._outbox: asyncio.Queue[str | int] = asyncio.Queue()
        self._unsent = 0
        self._is_leaving = False
        self._allowance, self._counted = float(limits.BURST), time.monotonic()
        self._hinting: asyncio.Task[None] | None = None

    def greet(self, message: Json, host_key: str, seats: Collection[str]) -> None:
        """Takes the first message, and keeps those of its keys that open something here."""
        match message:
            case {"type": "hello", "keys": list(keys)} if all(type(key) is str for key in keys):
                shown = {digest(key): key for key in keys}  # a digest's timing gives nothing away
                self.keys = {each: key for each, key in shown.items() if each in seats}
                self.is_host, self.has_greeted = digest(host_key) in shown, True
            case _:
                raise malformed()

    def send(self, text: str) -> None:
        if self._unsent > limits.UNSENT:
            self.dismiss(TRY_AGAIN)
        if not self._is_leaving:
            self._unsent += len(text)
            self._outbox.put_nowait(text)

    def send_if_new(self, message: Json) -> None:
        text = encoded(message)
        if self.last_told.get(message["type"]) != text:
            self.last_told[message["type"]] = text
            self.send(text)

    def dismiss(self, code: int) -> None:
        self._is_leaving = True
        self._outbox.put_nowait(code)

    async def converse(self, handle: Handler) -> None:
        """Answers each message until either side has had enough."""
        writer = asyncio.create_task(self._write())
        patience = asyncio.get_running_loop().call_later(limits.GREETING, self._expect_greeting)
        try:
            while (event := await self._socket.receive())["type"] == "websocket.receive":
                if not self._is_leaving:
                    await self._take(event.get("text"), handle)
                await asyncio.sleep(0)  # a flood from one must leave the others their turn
        finally:
            patience.cancel()
            writer.cancel()

    def _expect_greeting(self) -> None:
        if not self.has_greeted:
            self.dismiss(TRY_AGAIN)

    async def _write(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError, OSError):  # it has gone
            while isinstance(text := await self._outbox.get(), str):
                await self._socket.send_text(text)
                self._unsent -= len(text)
            await self._socket.close(text)

    async def _take(self, text: str | None, handle: Handler) -> None:
        message = _decoded(text)
        if not self._is_allowed_another():
            self._refuse(message, Diagnostic("too-many", "That is too many messages at once."))
        elif message.get("type") != "hint":
            await self._answer(message, handle)
        elif self._hinting and not self._hinting.done():
            self._refuse(message, Diagnostic("too-many", "A hint is on its way."))
        else:  # it takes a while, and a move need not wait for it
            self._hinting = asyncio.create_task(self._answer(message, handle))

    def _is_allowed_another(self) -> bool:
        now = time.monotonic()
        earned = (now - self._counted) * limits.RATE
        self._allowance, self._counted = min(limits.BURST, self._allowance + earned) - 1, now
        if self._allowance < -limits.BURST:
            self.dismiss(TOO_MANY)
        return self._allowance >= 0

    async def _answer(self, message: Json, handle: Handler) -> None:
        try:
            answer = await handle(self, message)
        except CardwrightError as error:
            self._refuse(message, error.diagnostics[0])
        except Exception:
            logging.getLogger(__name__).exception("A message could not be answered.")
            self._refuse(message, OUR_FAULT)
        else:
            if message["type"] == "move":
                self._allowance += 1
            self._reply(message, answer or {"type": "done"})

    def _refuse(self, message: Json, why: Diagnostic) -> None:
        place = f"{why.place}: " if why.place and self.is_host else ""
        reason = place + catalogue(self.lang)(why.message)
        told = {"code": why.code, "message": reason, "hint": why.hint}
        self._reply(message, {"type": "refused", **told})

    def _reply(self, message: Json, answer: Json) -> None:
        number = message.get("id")
        self.send(encoded({**answer, "id": number} if type(number) is int else answer))


def encoded(message: object) -> str:
    try:
        return orjson.dumps(message).decode()
    except TypeError:  # it is ten times as fast, but takes no huge number or half of a character
        return json.dumps(message, separators=(",", ":"))


def malformed() -> CardwrightError:
    return problem("bad-message", "The server does not understand that message.")


def typed_text(text: str, what: str, most: int) -> str:
    """What a person has typed, fit to be shown to others, in a terminal too."""
    lines = [printable(" ".join(line.split())) for line in text.strip().split("\n")]
    if not 0 < len(tidy := "\n".join(lines)) <= most:
        raise problem("bad-message", f"{what} has from 1 to {most:,} letters.")
    return tidy


def _decoded(text: str | None) -> Json:
    """Anything else becomes a message of no type, which is refused in its turn."""
    try:
        message = json.loads(text or "")
    except (ValueError, RecursionError):
        return {}
    return message if isinstance(message, dict) else {}
