"""`cardwright preview`."""

from dataclasses import replace

import click

from cardwright.cli.language import lang_flag, untranslated
from cardwright.cli.request import Request
from cardwright.cli.sheets import SheetRequest, loads_game_or_sheet
from cardwright.gathering import locate
from cardwright.loading import add_language


@click.command("preview")
@loads_game_or_sheet
@click.option(
    "--port", type=click.IntRange(0, 65535), default=0, metavar="N", help="Default: a free one."
)
@click.option("--no-open", is_flag=True, help="Don't open a browser.")
@lang_flag
def command(request: Request, lang: str, port: int, no_open: bool) -> None:
    """Show the cards in a browser, and follow each save. GAME may also be a spreadsheet."""
    from cardwright.compiler.pipeline import analyse
    from cardwright.preview.routes import preview_app
    from cardwright.preview.showing import Drawn, Showing
    from cardwright.printing.jobs import gallery
    from cardwright.printing.wording import own_texts
    from cardwright.server.running import open_browser, run
    from cardwright.server.site import LOOPBACK, Site, listen

    named = [locate(request.game or ""), *request.variants, request.tiles, request.deck]
    paths = set(filter(None, named))

    accounts = [""]

    def tell(account: str) -> None:
        if account != accounts[0]:
            click.echo(account, err=True)
        accounts[0] = account

    def draw() -> Drawn:
        # A request remembers its match file, or its sheet.
        fresh = (
            replace(request, tell=tell) if isinstance(request, SheetRequest) else replace(request)
        )
        with fresh.locating():
            sources = fresh.sources()
            paths.update(sources.paths.values())
            game, options = fresh.load(sources)
            add_language(game, lang)
            drawn = gallery(game, options, lang)
            lacking = None if lang == "en" else untranslated(game.book(lang), own_texts(sources))
        of_sheet = fresh.sheet.warnings if isinstance(fresh, SheetRequest) else []
        of_cards = map(fresh.located, [*analyse(sources).diagnostics, *drawn.warnings])
        warnings = [*of_sheet, *of_cards, *filter(None, [lacking])]
        return Drawn(drawn._replace(warnings=warnings), game)

    with listen(LOOPBACK, [port]) as listener:
        site = Site(LOOPBACK, listener.getsockname()[1])
        click.echo(f"{site.origin}/")
        click.echo("Save a file to refresh the page. Ctrl+C stops.", err=True)
        if not no_open:
            open_browser(f"{site.origin}/")
        run(preview_app(Showing(draw), paths.copy), site, listener)
