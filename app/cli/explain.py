"""`cardwright explain`."""

import click

from cardwright.cli.request import Request, loads_game


@click.command("explain")
@loads_game()
@click.argument("card", required=False)
def command(request: Request, card: str | None) -> None:
    """Show a card's source, text and Python.

    CARD is a card's id or name, or another word of the game, such as a term or a verb. Without
    it, list the words that the game's cards may use.
    """
    from cardwright.cli.explanations import explain_game, explain_word

    game, options = request.load()
    for heading, body in explain_game(game) if card is None else explain_word(game, options, card):
        click.secho(heading, bold=True)
        click.echo(f"{body}\n" if body else "")
