"""`cardwright serve`."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cardwright.cli.engine import engine_flag, tell
from cardwright.cli.language import book_for, lang_flag
from cardwright.cli.paths import FILE
from cardwright.cli.play import save_of
from cardwright.cli.request import Request, loads_game
from cardwright.gathering import means_bundled
from cardwright.runtime.errors import printable
from cardwright.runtime.game import Game
from cardwright.server.site import LOOPBACK, Site, listen, public_origin
from cardwright.sitting.seats import seat_for, usual_seats

if TYPE_CHECKING:
    from cardwright.engines import Engine
    from cardwright.table.hall import Hall, Order
    from cardwright.table.records import Recipe

USUAL_PORT = 8420


def _origin(ctx: click.Context, parameter: click.Parameter, url: str | None) -> str:
    origin = "" if url is None else public_origin(url)
    if origin is None:
        raise click.BadParameter("write it as https://cards.example.org, with no path.")
    return origin


@click.command("serve")
@loads_game(required=False)
@click.option(
    "--host",
    default=LOOPBACK,
    metavar="ADDRESS",
    help="Listen here. Default: 127.0.0.1, this machine alone; 0.0.0.0 lets in your network.",
)
@click.option(
    "--port", type=click.IntRange(0, 65535), metavar="N", help="Default: the same as last time."
)
@click.option(
    "--saves",
    type=FILE,
    default="cardwright-saves",
    metavar="FOLDER",
    help="Keep the tables here. Default: cardwright-saves.",
)
@click.option("--public-url", metavar="URL", callback=_origin, help="The address of your proxy.")
@engine_flag
@lang_flag
@click.option("--no-open", is_flag=True, help="Don't open a browser.")
def command(
    request: Request,
    host: str,
    port: int | None,
    saves: Path,
    public_url: str,
    engine: Engine,
    lang: str,
    no_open: bool,
) -> None:
    """Play in a browser, with friends and bots. A match file's table is opened at once."""
    from cardwright.engines import TableEngine
    from cardwright.server.running import open_browser, run
    from cardwright.table.folder import SavesFolder
    from cardwright.table.hall import Hall
    from cardwright.table.lobby import Lobby
    from cardwright.table.routes import Routes
    from cardwright.table.services import Services
    from cardwright.table.thinking import Thinkers
    from cardwright.table.workshop import Workshop

    if request.game is None and request != Request(None):
        raise click.UsageError("Name the game that those flags are for.")
    if not host.strip():
        raise click.UsageError("--host needs an address, such as 0.0.0.0.")
    preset = None if request.game is None else _order(request, lang)
    thinkers = Thinkers(TableEngine(engine, tell))
    if preset and engine == "native":
        thinkers.engine.prepare(request.load()[0])
    folder = SavesFolder(saves)
    with folder.claimed():
        ports = [folder.last_port() or USUAL_PORT, 0] if port is None else [port]
        with listen(host, ports) as listener:
            site = Site(host, listener.getsockname()[1], public_url)
            folder.remember_port(site.port)
            origin = site.origin_for_friends()
            services = Services(folder, Workshop(_load), folder.host_key(), origin, tell, thinkers)
            hall = Hall(services)
            table = _table_for(hall, preset) if preset and request.match else None
            address = f"{site.origin}/#host={services.host_key}"
            click.echo(address)
            click.echo(_welcome(site, saves, table and services.invitation(table)), err=True)
            if not no_open:
                open_browser(address)
            run(Routes(Lobby(hall, preset, lang)).app(), site, listener)


def _order(request: Request, lang: str) -> Order:
    """What is wrong with it is told now, and not in the browser."""
    from cardwright.table.hall import Order
    from cardwright.table.records import Recipe

    game, options = request.load()
    book_for(game, lang)
    match, name = request.match, request.game or ""
    named = match.players if match else []
    seats = [seat_for(each.text("A player"), each.place) for each in named] or usual_seats(game)
    seed = match.seed if match else None
    for warning in request.start(game, len(seats), seed, options).warnings:
        click.echo(str(warning), err=True)
    recipe = Recipe(
        name if means_bundled(name) else os.path.abspath(name),
        tuple(map(os.path.abspath, request.variants)),
        os.path.abspath(request.tiles) if request.tiles else None,
        os.path.abspath(request.deck) if request.deck else None,
        request.settings,
    )
    return Order(recipe, [seat.kind for seat in seats], lang, options, seed, save=save_of(match))


def _load(recipe: Recipe) -> tuple[Game, dict[str, Any]]:
    tiles, deck = (Path(each) if each else None for each in (recipe.tiles, recipe.deck))
    variants = tuple(map(Path, recipe.variants))
    return Request(recipe.game, recipe.settings, variants, tiles, deck).load()


def _table_for(hall: Hall, order: Order) -> str:
    """The same command goes on with the same game, until that is over or closed."""
    for record in hall.open_records():
        if (record.recipe, record.lang) == (order.recipe, order.lang) and not record.is_over:
            return record.id
    return hall.book(order)


def _welcome(site: Site, saves: Path, invitation: str | None) -> str:
    lines = ["That address is the host's: keep it to yourself. Each table has one for friends."]
    if invitation:
        lines.append(f"This match's is {invitation}")
    if site.is_private:
        lines.append("Only this machine can join. To let in your network, add --host 0.0.0.0.")
    lines.append(f"Every move is saved in {printable(str(saves))}. Ctrl+C stops.")
    return "\n".join(lines)
