"""A term that nothing uses."""

from collections.abc import Iterator

from cardwright.compiler.check.context import Context
from cardwright.compiler.typed.words import Term
from cardwright.runtime.errors import Diagnostic
from cardwright.runtime.files.sources import Sources


def unused_terms(context: Context, sources: Sources) -> Iterator[Diagnostic]:
    # A variant may remove a term's last use. That is no fault of the game's files.
    names = {sources.shown_name(f.name) for f in sources.own_files if not f.is_mechanic}
    for term in context.game.having(Term):
        if term not in context.terms.used and term.place.file in names:
            message = f"Nothing uses the term `{term.name}`."
            yield Diagnostic("unused-term", message, term.place, "Use it, or remove it.", "warning")
