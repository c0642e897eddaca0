"""The host's own page: the messages that open tables and name files."""

import asyncio
import os
from dataclasses import replace

from cardwright.cards import RESERVED
from cardwright.gathering import bundled_games, means_bundled
from cardwright.loading import add_language
from cardwright.runtime.bots import BOTS
from cardwright.runtime.catalogue import LANGUAGES
from cardwright.runtime.errors import problem
from cardwright.sitting.seats import HUMAN
from cardwright.table import limits
from cardwright.table.guest import NOT_THE_HOST, Guest, Json, malformed
from cardwright.table.hall import PACE, Hall, Order
from cardwright.table.offers import described, offer, variants_nearby
from cardwright.table.records import Recipe
from cardwright.table.requests import notes_of

LATEST_SAVES = 200
LULL = 0.1  # seconds; many changes in a row are told as one


class Lobby:
    def __init__(self, hall: Hall, preset: Order | None, lang: str) -> None:
        """`preset` is what the command line has named."""
        self.hall, self.preset, self.lang = hall, preset, lang
        self.hosts: list[Guest] = []
        self._games: dict[str, Json] = {}
        self._listing: asyncio.Task[None] | None = None
        self._telling: asyncio.TimerHandle | None = None
        hall.services.on_change = self._tell_soon

    def leave(self, guest: Guest) -> None:
        if guest in self.hosts:
            self.hosts.remove(guest)

    async def answer(self, guest: Guest, message: Json) -> Json | None:
        if not guest.has_greeted:
            guest.greet(message, self.hall.services.host_key, [])
            if guest.is_host:
                await self._admit(guest)
                return None
        if not guest.is_host:
            guest.dismiss(NOT_THE_HOST)
            return None
        return await self._obey(message)

    async def _obey(self, message: Json) -> Json | None:
        hall = self.hall
        match message:
            case {"type": "describe", "game": str()}:
                game, options = await hall.workshop.work(hall.workshop.load, self._recipe(message))
                lang = str(message.get("lang", self.lang))
                await hall.workshop.work(add_language, game, lang)
                return described(game, message.get("players"), options, game.book(lang))
            case {"type": "open", "game": str()}:
                return _opened(await hall.open(self._order(message)))
            case {"type": "resume", "save": str(name)}:
                return _opened(await hall.resume(hall.folder.find(_path(name)), self.lang))
            case {"type": "replay", "save": str(name)}:
                return _opened(await hall.replay(hall.folder.find(_path(name)), self.lang))
            case {"type": "close", "table": str(id)}:
                await hall.close(id)
                return None
            case {"type": "notes", "table": str(id)} if id in hall.records:
                return notes_of(hall.records[id])
        raise malformed()

    def _recipe(self, message: Json) -> Recipe:
        game, variants = message["game"], message.get("variants", [])
        if not _are_texts(variants):
            raise malformed()
        recipe = Recipe(game if means_bundled(_path(game)) else os.path.abspath(_path(game)))
        if self.preset and recipe.game == self.preset.recipe.game:
            recipe = self.preset.recipe
        if "variants" not in message:
            return recipe
        return replace(recipe, variants=tuple(os.path.abspath(_path(each)) for each in variants))

    def _order(self, message: Json) -> Order:
        usual: Json = {"options": {}, "lang": self.lang, "seed": None, "pace": PACE}
        match usual | message:
            case {
                "seats": list(kinds),
                "options": dict(options),
                "lang": str(lang),
                "seed": None | int() as seed,
                "pace": int() | float() as pace,
            } if _are_texts(kinds) and lang in LANGUAGES and 0 <= pace <= limits.PACE:
                return Order(self._recipe(message), kinds, lang, options, seed, pace)
        raise malformed()

    async def _admit(self, guest: Guest) -> None:
        """The first start compiles every game, so the host gets one before the others."""
        names = list(dict.fromkeys([*RESERVED, *bundled_games()]))
        await self._list([self.preset.recipe if self.preset else Recipe(names[0])])
        if self._listing is None:
            others = [Recipe(name) for name in names if name not in self._games]
            self._listing = asyncio.create_task(self._list(others))
        self.hosts.append(guest)
        self._tell()

    async def _list(self, recipes: list[Recipe]) -> None:
        workshop = self.hall.workshop
        variants = await workshop.work(variants_nearby)
        offers = {
            each.game: await workshop.work(offer, workshop, each, variants) for each in recipes
        }
        self._games |= offers
        self._tell()

    def _tell_soon(self) -> None:
        if self.hosts and not self._telling:
            self._telling = asyncio.get_running_loop().call_later(LULL, self._tell)

    def _tell(self) -> None:
        self._telling = None
        if not self.hosts:
            return
        preset, records = self.preset, self.hall.open_records()
        tables = {record.save: record.id for record in records}
        message = {
            "type": "lobby",
            "games": list(self._games.values()),
            "chosen": preset.recipe.game if preset else None,
            "preset": {
                "options": dict(preset.options) if preset else {},
                "seats": list(preset.kinds) if preset else [],
                "variants": list(preset.recipe.variants) if preset else [],
                "lang": self.lang,
            },
            # The planner may have to learn a game first, and nobody should wait at a table.
            "kinds": [HUMAN, *(kind for kind in BOTS if kind != "planner")],
            "languages": list(LANGUAGES),
            "tables": [
                {
                    "table": record.id,
                    "name": record.name,
                    "seats": [{"kind": chair.kind, "name": chair.name} for chair in record.chairs],
                    "over": record.is_over,
                    "notes": len(record.notes),
                }
                for record in records
            ],
            "saves": [
                {"save": name, "table": tables.get(name)}
                for name in self.hall.folder.saves()[:LATEST_SAVES]
            ],
        }
        for host in self.hosts:
            host.send_if_new(message)


def _opened(table: str) -> Json:
    return {"type": "opened", "table": table}


def _are_texts(items: object) -> bool:
    return isinstance(items, list) and all(isinstance(each, str) for each in items)


def _path(typed: str) -> str:
    """As people paste one."""
    path = typed.strip().strip("\"'")
    if not path or "\0" in path or any("\ud800" <= letter < "\udc80" for letter in path):
        raise problem("bad-message", "That is not the name of a file.")
    return os.path.expanduser(path)
