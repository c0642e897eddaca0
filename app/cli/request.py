"""The flags of every command that loads a game, and the match files that can stand for them."""

import functools
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import click

from cardwright.cli.paths import FILE
from cardwright.cli.refusals import blamed
from cardwright.compiler.header import cached_header
from cardwright.gathering import bundled_games, gather, locate
from cardwright.loading import build
from cardwright.runtime.errors import CardwrightError, Diagnostic, Place, problem
from cardwright.runtime.files.document import Faults, Value, loosely, read_document
from cardwright.runtime.files.match import Match, read_match
from cardwright.runtime.files.named import NamedFile, named_file
from cardwright.runtime.files.options import stated_options
from cardwright.runtime.files.shell import command_line
from cardwright.runtime.files.sources import Sources
from cardwright.runtime.files.text import decode, files_read, read_bytes, read_text, tidy
from cardwright.runtime.game import Game
from cardwright.runtime.options import read_option
from cardwright.runtime.state import State

SHEET_ENDINGS = (".csv", ".tsv", ".tab", ".txt", ".xlsx", ".xlsm", ".ods", ".xls", ".numbers")


@dataclass(frozen=True)
class Request:
    """A game as the user asked for it. Flags win over the match file, if there is one."""

    game: str | None
    settings: tuple[tuple[str, str], ...] = ()
    variants: tuple[Path, ...] = ()
    tiles: Path | None = None
    deck: Path | None = None

    @functools.cached_property
    def match(self) -> Match | None:
        is_match = self.game and self.game.lower().endswith((".yaml", ".yml"))
        return read_match(Path(self.game or "")) if is_match else None

    @functools.cached_property
    def deck_list(self) -> Value | None:
        if self.deck:
            return read_document(self.deck)
        if self._deck_file:
            return read_document(self._deck_file.path)
        return self.match.deck if self.match else None

    @functools.cached_property
    def _deck_file(self) -> NamedFile | None:
        match = self.match
        if match and match.deck and isinstance(match.deck.content, str) and not self.deck:
            return named_file(match.deck, "The deck list", match.path)
        return None

    def sources(self) -> Sources:
        earlier = set(files_read)
        sources = self._gathered()
        # To find the game, all `.cards` files beside it were opened. Only its own are inputs.
        own = {Path(os.path.abspath(path)) for path in sources.paths.values()}
        opened = {path for path in files_read - earlier if path.suffix == ".cards"}
        files_read.difference_update(opened - own)
        return sources

    def _gathered(self) -> Sources:
        if self.game is None:
            raise click.UsageError("Name a game or a match file.")
        if is_sheet(self.game):
            message = f"`{self.game}` is a spreadsheet, and this needs a game."
            hint = f"Make one of it with: cardwright new NAME --from {command_line(self.game)}"
            raise problem("unknown-game", message, Place(self.game), hint)
        match = self.match
        if match is None:
            return gather(self.game, self.variants)
        game = locate(
            match.game.text("The game").replace("\\", "/"), match.path.parent, match.game.place
        )
        own = [named_file(each, "A variant", match.path) for each in match.variants]
        if game not in bundled_games().values():
            _require_cards(named_file(match.game, "The game", match.path))
        return gather(game, [*map(_require_cards, own), *self.variants])

    def load(self, sources: Sources | None = None) -> tuple[Game, dict[str, Any]]:
        """The game, and the options to start it with."""
        match, tiles = self.match, self.tile_path()
        sources, deck = sources or self.sources(), self._deck_file
        with deck.unquoted("a deck list", "give it with --deck") if deck else nullcontext():
            game = build(sources, tiles, self.deck_list)
        specs, faults = game.definition.options, Faults()
        options = stated_options(match.options if match else None, specs, faults)
        for name, text in self.settings:
            with faults.noting():
                options[name] = read_option(specs, name, text)
        faults.stop_if_any()
        return game, options

    def tile_path(self) -> Path | None:
        if self.match and self.match.tiles and not self.tiles:
            return _tile_file(self.match.tiles, self.match.path)
        return self.tiles

    def for_position(self, document: Value, path: Path) -> "Request":
        """With the tiles that a position names, unless a flag names others."""
        keys = {key.lower(): value for key, value in document.mapping("A position").items()}
        if "tiles" in keys and keys["tiles"].content and not self.tiles:
            return replace(self, tiles=_tile_file(keys["tiles"], path))
        return self

    def located(self, diagnostic: Diagnostic) -> Diagnostic:
        """With a place that the user can open."""
        return diagnostic

    @contextmanager
    def locating(self) -> Iterator[None]:
        try:
            yield
        except CardwrightError as error:
            raise CardwrightError(*map(self.located, error.diagnostics)) from None

    def start(
        self, game: Game, players: int, seed: int | None, options: dict[str, Any], log: bool = False
    ) -> State:
        """As `Game.start`, but a refusal points to the user's own file where that is the cause."""
        try:
            return game.start(players, seed, options, log=log)
        except CardwrightError as error:
            named = self.match.players if self.match else []
            seats_place = named[0].place if named and len(named) == players else None
            told, *others = error.diagnostics
            places = self._option_places(options)
            told = blamed(told, game, players, options, self.deck_list, places, seats_place)
            raise CardwrightError(told, *others) from None

    def _option_places(self, options: dict[str, Any]) -> dict[str, Place]:
        """Where the match sets each option that no flag overrules."""
        written = self.match.options.key_places if self.match and self.match.options else {}
        names = {loosely(name): name for name in options if name not in dict(self.settings)}
        return {names[loosely(key)]: at for key, at in written.items() if loosely(key) in names}


def is_sheet(game: str | None) -> bool:
    path = Path(game or "")
    if path.suffix.lower() not in SHEET_ENDINGS or os.path.isdir(path):
        return False
    if path.suffix.lower() != ".txt":
        return True
    # Excel saves tab-separated text so, but Notepad saves a game so too.
    try:
        text = tidy(decode(read_bytes(path), ""))
    except CardwrightError:
        return True
    return not cached_header(text).names_its_game


def loads_game(required: bool = True) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """Gives a command GAME, --set, --with, --tiles and --deck, as one `request` argument."""

    def decorate(command: Callable[..., Any]) -> Callable[..., Any]:
        @functools.wraps(command)
        def run(
            game: str | None, settings: Any, variants: Any, tiles: Any, deck: Any, **others: Any
        ) -> Any:
            return command(request=Request(game, settings, variants, tiles, deck), **others)

        for option in (
            click.option(
                "--deck", type=FILE, metavar="FILE", help="Use the cards of this deck list."
            ),
            click.option("--tiles", type=FILE, metavar="FILE", help="Use the tiles of this file."),
            click.option(
                "--with",
                "variants",
                type=FILE,
                multiple=True,
                metavar="FILE",
                help="Add a variant's .cards file.",
            ),
            click.option(
                "--set",
                "settings",
                multiple=True,
                metavar="NAME=VALUE",
                callback=_split_settings,
                help="Set an option of the game.",
            ),
            click.argument("game", required=required, shell_complete=_complete_game),
        ):
            run = option(run)
        return run

    return decorate


def _tile_file(tiles: Value, named_in: Path) -> Path:
    """The file that a `tiles` setting leads to: its own, if it lists the tiles itself."""
    if not isinstance(tiles.content, str):
        return named_in
    file = named_file(tiles, "The tile file", named_in)
    if file.is_outside:
        with file.unquoted("a tile file", "give it with --tiles"):
            _require_tiles(read_document(file.path))
    return file.path


def _require_tiles(document: Value) -> None:
    """Once a file is known to hold tiles, its errors may quote it."""
    if isinstance(document.content, dict):
        keys = {key.lower(): value for key, value in document.content.items()}
        document = keys.get("tiles", document)
    if not any("picture" in map(str.lower, t.mapping("A tile")) for t in document.items("Tiles")):
        raise document.error("There are no tiles here.")


def _require_cards(file: NamedFile) -> Path:
    real = Path(os.path.realpath(file.path))
    if file.is_outside and not real.is_dir() and real.suffix.lower() != ".cards":
        what = "a game or a variant", "name it on the command line"
        with file.unquoted(*what):
            text = read_text(file.path)
            if not cached_header(text).names_its_game:
                raise file.refusal(*what)
    return file.path


def _split_settings(
    ctx: click.Context, parameter: click.Parameter, given: tuple[str, ...]
) -> tuple[tuple[str, str], ...]:
    pairs = [text.partition("=") for text in given]
    for name, equals, _ in pairs:
        if not equals:
            raise click.BadParameter(f"write it as {name}=VALUE.")
    return tuple((name.strip(), value) for name, _, value in pairs)


def _complete_game(ctx: click.Context, parameter: click.Parameter, start: str) -> list[Any]:
    from click.shell_completion import CompletionItem

    names = [CompletionItem(name) for name in bundled_games() if name.startswith(start)]
    return names or [CompletionItem(start, type="file")]
