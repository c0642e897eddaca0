"""The table's addresses."""

import asyncio
import io
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import lru_cache, partial

import click
import segno
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket

from cardwright.runtime.catalogue import LANGUAGES, catalogue
from cardwright.runtime.errors import CardwrightError
from cardwright.server.pages import Pages
from cardwright.server.watching import following
from cardwright.table import limits
from cardwright.table.guest import NO_SUCH_TABLE, TRY_AGAIN, Guest
from cardwright.table.lobby import Lobby
from cardwright.table.requests import answer
from cardwright.table.table import Table

SAVING_THREADS = 32  # each spends its time waiting for the disk
FOR_GOOD = {"Cache-Control": "private, max-age=31536000, immutable"}


class Routes:
    def __init__(self, lobby: Lobby) -> None:
        self.lobby, self.hall = lobby, lobby.hall
        self.pages = Pages("cardwright.table")
        self._at_lobby: list[Guest] = []

    def app(self) -> Starlette:
        routes = [
            Route("/", self._lobby_page),
            Route("/page/{name:path}", self.pages.by_name),
            Route("/words/{lang}", _words),
            WebSocketRoute("/socket", self._lobby_socket),
            Route("/t/{table}", self._table_page),
            WebSocketRoute("/t/{table}/socket", self._table_socket),
            Route("/t/{table}/qr.svg", self._qr_code),
            Route("/t/{table}/{run}/{name:path}", self._asset),
        ]
        app = Starlette(routes=routes, lifespan=self._running)
        app.router.redirect_slashes = False  # behind a proxy, that would lead off https
        return app

    @asynccontextmanager
    async def _running(self, app: Starlette) -> AsyncIterator[None]:
        hall = self.hall
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(SAVING_THREADS))
        with following(hall.watched_paths, hall.revise, but_for=hall.folder.path):
            yield
        for table in list(hall.tables.values()):
            await table.lock.acquire()  # no move is begun from now on, or left half saved
        hall.services.thinkers.stop()
        hall.workshop.close()

    async def _lobby_page(self, request: Request) -> Response:
        return self.pages.response(request, "lobby.html")

    async def _table_page(self, request: Request) -> Response:
        """The page itself tells of a table that is gone, once its socket has heard so."""
        is_there = self.hall.has(request.path_params["table"])
        return self.pages.response(request, "table.html", 200 if is_there else 404)

    async def _lobby_socket(self, socket: WebSocket) -> None:
        await socket.accept()
        self._at_lobby.append(guest := Guest(socket))
        for stranger in [each for each in self._at_lobby if not each.is_host][: -limits.WATCHERS]:
            stranger.dismiss(TRY_AGAIN)
        try:
            await guest.converse(self.lobby.answer)
        finally:
            self._at_lobby.remove(guest)
            self.lobby.leave(guest)

    async def _table_socket(self, socket: WebSocket) -> None:
        await socket.accept()
        if (table := await self._table(socket.path_params["table"])) is None:
            await socket.close(NO_SUCH_TABLE)
            return
        table.arrive(guest := Guest(socket))
        try:
            await guest.converse(partial(answer, self.hall, table))
        finally:
            async with table.lock:
                table.leave(guest)

    async def _qr_code(self, request: Request) -> Response:
        if not self.hall.has(table := request.path_params["table"]):
            raise HTTPException(404)
        picture = _as_qr_code(self.hall.services.invitation(table))
        return Response(picture, media_type="image/svg+xml")

    async def _asset(self, request: Request) -> Response:
        table = await self._table(request.path_params["table"])
        if table is None or table.print_run.name != request.path_params["run"]:
            raise HTTPException(404)
        try:
            found = await self.hall.workshop.asset(table.print_run, request.path_params["name"])
        except CardwrightError as error:
            click.echo(f"{error}\n", err=True)
            raise HTTPException(500, "The host's terminal says what is wrong.") from None
        if found is None:
            raise HTTPException(404)
        return Response(found[0], headers=FOR_GOOD, media_type=found[1])

    async def _table(self, id: str) -> Table | None:
        try:
            return await self.hall.table(id)
        except CardwrightError as error:  # its save is gone, or damaged
            click.echo(f"{error}\n", err=True)
            self.hall.records[id].is_open = False
            self.hall.services.on_change()
            return None


async def _words(request: Request) -> Response:
    """The page's own, in the language that it asks for or else in English."""
    lang = request.path_params["lang"] if request.path_params["lang"] in LANGUAGES else "en"
    return JSONResponse({"language": lang, "words": catalogue(lang).within("table")})


@lru_cache(limits.TABLES)
def _as_qr_code(address: str) -> bytes:
    picture = io.BytesIO()
    segno.make_qr(address).save(picture, kind="svg", scale=6, light="#fff")
    return picture.getvalue()
