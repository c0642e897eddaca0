"""What the page is told of a kind of board. Its drawing is a module in `page/boards/`."""

from typing import Any

from cardwright.runtime.game import Game
from cardwright.runtime.phrasebook import Book
from cardwright.runtime.view import View


class Scenery:
    """Each method is asked of every board of the game, and passes over what is another's."""

    def boards(self, view: View) -> list[dict[str, Any]]:
        """Each has a `kind`, which picks its drawing."""
        raise NotImplementedError

    def pieces(self, game: Game, book: Book) -> dict[str, dict[str, Any]]:
        """What the catalogue adds for the pieces that it brings, by id."""
        return {}

    def bearings(self, book: Book) -> list[str]:
        """The words that say where on it a thing lies, with `{}` for each number.

        The page lights the place up instead, and keeps them for screen readers. The longest first.
        """
        return []

    def pointing(self, view: View, answer: object) -> dict[str, Any]:
        """Where on it an answer is given."""
        return {}

    def places(self, view: View, counted: object) -> list[Any]:
        """What to light up for a thing that a score has counted."""
        return []
