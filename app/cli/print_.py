"""`cardwright print`."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cardwright.cli.language import book_for, lang_flag
from cardwright.cli.paths import FILE
from cardwright.cli.request import Request, is_sheet
from cardwright.cli.sheets import SheetRequest, loads_game_or_sheet
from cardwright.loading import add_language, build
from cardwright.outputs import write_outputs
from cardwright.runtime.boards import Listed, pieces_of
from cardwright.runtime.errors import CardwrightError, printable, problem
from cardwright.runtime.files.document import read_document
from cardwright.runtime.game import Game
from cardwright.runtime.state import State

if TYPE_CHECKING:
    from cardwright.printing.cards import PrintedCard


def _commas(ctx: click.Context, parameter: click.Parameter, given: tuple[str, ...]) -> Any:
    names = tuple(name.strip() for text in given for name in text.split(",") if name.strip())
    if given and not names:
        raise click.BadParameter("name at least one.")
    return names


def _several(flag: str, metavar: str, help: str) -> Callable[[Any], Callable[..., Any]]:
    return click.option(flag, multiple=True, metavar=metavar, callback=_commas, help=help)


@click.command("print")
@loads_game_or_sheet
@click.option(
    "-o",
    "--output",
    type=FILE,
    required=True,
    metavar="FILE",
    help="Its ending sets the format: .pdf, .html, .png or .svg; .md for a list or the rules; "
    ".csv for a list; .json for Tabletop Simulator. With --shop, a folder.",
)
@click.option(
    "--what",
    default="sheets",
    metavar="THING",
    help="sheets (the default), list, rules, box for a whole playable copy, or a thing of the "
    "game's own, such as tiles, atlas or ledger.",
)
@click.option(
    "--shop",
    metavar="NAME",
    help="Files for a print shop: thegamecrafter, makeplayingcards, or pdf for any other.",
)
@_several("--only", "ID,…", "Only these cards, or tiles.")
@click.option("--where", metavar="CONDITION", help='Only the cards that meet it: "bid < 20".')
@click.option("--changed-since", metavar="GAME", help="Only what differs from this earlier copy.")
@_several("--sort", "FIELD,…", "Order the cards; -FIELD puts the highest first.")
@_several("--columns", "FIELD,…", "The columns of a list.")
@click.option("--once", is_flag=True, help="One of each card, whatever its count.")
@click.option("--from", "table", type=FILE, metavar="FILE", help="The save or position to draw.")
@click.option("--size", metavar="SIZE", help="poker, bridge, mini, tarot, square, or mm: 63x88.")
@click.option("--paper", default="a4", metavar="SIZE", help="a4 (the default), letter, a3, or mm.")
@click.option("--bleed", type=float, default=0, metavar="MM", help="Paint this far past each cut.")
@click.option("--backs", is_flag=True, help="Add the backs, for two-sided printing.")
@click.option("--no-marks", is_flag=True, help="Leave the crop marks out.")
@click.option("--ink-saving", is_flag=True, help="Outlines on white.")
@click.option("--dpi", type=click.IntRange(20, 2400), default=300, metavar="N", help="For PNG.")
@click.option(
    "--templates", type=FILE, multiple=True, metavar="FOLDER", help="Override parts of the design."
)
@click.option(
    "--font", multiple=True, metavar="FONT", help="A font's file or name, for other scripts."
)
@lang_flag
def command(request: Request, output: Path, what: str, table: Path | None, **flags: Any) -> None:
    """Print card sheets, lists, tiles and play aids.

    GAME may also be a spreadsheet of cards: .csv, .tsv, .xlsx or .ods.
    """
    from cardwright.printing import sizes
    from cardwright.printing.jobs import print_files, shop_files
    from cardwright.printing.press import Settings
    from cardwright.printing.selection import Selection
    from cardwright.printing.shops import read_shop
    from cardwright.printing.wording import own_texts
    from cardwright.rulebook import STAGE

    if not 0 <= flags["bleed"] <= 10:
        raise click.BadParameter("give from 0 to 10 mm.", param_hint="--bleed")
    shop = None if flags["shop"] is None else read_shop(flags["shop"])
    if shop and table:
        raise problem("unused-flag", "--from does not apply with --shop.", hint="Leave it out.")
    settings = Settings(
        size=None if flags["size"] is None else sizes.read_size(flags["size"], sizes.CARDS),
        paper=sizes.read_size(flags["paper"], sizes.PAPERS),
        bleed=flags["bleed"],
        backs=flags["backs"],
        marks=not flags["no_marks"],
        ink_saving=flags["ink_saving"],
        dpi=flags["dpi"],
        templates=flags["templates"],
        fonts=flags["font"],
        lang=flags["lang"],
    )
    game, options, state = _load(request, table)
    if settings.lang != "en":
        book_for(game, settings.lang, own_texts(game.sources, settings.templates))
    since = flags["changed_since"]
    earlier = (
        None if since is None else _earlier_cards(since, request, game, options, settings.lang)
    )
    has_pieces = since is not None and what not in ("sheets", "list") and pieces_of(game)
    selection = Selection(
        only=flags["only"],
        where=flags["where"],
        earlier=earlier,
        earlier_pieces=_earlier_pieces(since) if has_pieces else None,
        sort=flags["sort"],
        once=flags["once"],
        columns=flags["columns"],
    )
    if shop:
        printed = shop_files(game, options, what, output, settings, selection, shop)
    else:
        printed = print_files(game, options, what, output, settings, selection, STAGE, state)
    for warning in map(request.located, printed.warnings):
        click.echo(f"{warning}\n", err=True)
    has_folder = any(path.parent != output.parent for path in printed.files)
    write_outputs(printed.files, make_folders=shop is not None or has_folder)
    first, *others = printed.files
    more = f" and {len(others)} more" if others else ""
    click.echo(printable(f"Wrote {first}{more}. {printed.summary}".strip()), err=True)


def _load(request: Request, table: Path | None) -> tuple[Game, dict[str, Any], State | None]:
    if table is None:
        return *request.load(), None
    from cardwright.runtime.files.position import read_position
    from cardwright.runtime.files.save import read_save

    document = read_document(table)
    if "decisions" in map(str.lower, document.mapping("A save or position")):
        game, options = request.load()
        save = read_save(table)
        state = save.resume(build(save.sources))
        if not state.boards:
            raise problem("no-board", f"This is a save of {state.game.name}.", document.place)
        return game, options, state
    game, options = request.for_position(document, table).load()
    return game, options, read_position(document, game, options)


def _earlier_cards(
    name: str, request: Request, game: Game, options: dict[str, Any], lang: str
) -> list["PrintedCard"]:
    """Its tiles don't matter here, so a copy of the `.cards` files alone will do."""
    from cardwright.printing.cards import printed_cards

    earlier = Request(name)
    if is_sheet(name):
        like = request if isinstance(request, SheetRequest) else SheetRequest(name)
        earlier = SheetRequest(
            name, columns=like.columns, encoding=like.encoding, tell=lambda _: None
        )
    if earlier.match or is_sheet(name):
        old, options = earlier.load()
    else:
        try:
            old = build(earlier.sources())
        except CardwrightError:
            old = build(replace(earlier.sources(), tiles=game.sources.tiles))
    known = {option.name for option in old.definition.options}
    add_language(old, lang)
    return printed_cards(old, {key: value for key, value in options.items() if key in known}, lang)


def _earlier_pieces(name: str) -> dict[str, Listed] | None:
    """None if that copy lacks its tile file, so that every tile counts as new."""
    try:
        return pieces_of(Request(name).load()[0])
    except CardwrightError as error:
        if error.diagnostics[0].code != "missing-file":
            raise
    return None
