"""What is on show: the last good cards, and the error that has come since, if any."""

import asyncio
from collections.abc import AsyncIterator, Callable
from hashlib import sha256
from typing import Any, NamedTuple

import click

from cardwright.gathering import variant_names
from cardwright.preview.variants import own_cards
from cardwright.printing.jobs import Gallery
from cardwright.runtime.errors import CardwrightError
from cardwright.runtime.game import Game


class Drawn(NamedTuple):
    gallery: Gallery
    game: Game


class Showing:
    def __init__(self, draw: Callable[[], Drawn]) -> None:
        self._draw = draw
        self._changed = asyncio.Event()
        self.cards = b""
        self.status: dict[str, Any] = {"edition": "", "cards": [], "warnings": [], "problem": ""}

    async def refresh(self) -> None:
        before = self.status
        try:
            self.cards, self.status = await asyncio.to_thread(self._drawn)
        except CardwrightError as error:
            self.status = before | {"problem": str(error)}
        if self.status["problem"] != before["problem"]:
            click.echo(f"\n{self.status['problem'] or 'No errors now.'}", err=True)
        if self.status != before:
            self._changed.set()
            self._changed = asyncio.Event()

    async def news(self) -> AsyncIterator[dict[str, Any]]:
        """The status now, and after each change."""
        while True:
            changed = self._changed
            yield self.status
            await changed.wait()

    def _drawn(self) -> tuple[bytes, dict[str, Any]]:
        gallery, game = self._draw()
        own = own_cards(game)
        return gallery.html.encode(), {
            "edition": _digest(gallery.html),
            "variants": variant_names(game.sources),
            "cards": [
                {
                    "id": piece.id,
                    "name": piece.name,
                    "text": piece.text,
                    "look": _digest(piece.front.body),
                    "own": piece.id in own,
                }
                for piece in gallery.pieces
            ],
            "warnings": list(map(str, gallery.warnings)),
            "problem": "",
        }


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]
