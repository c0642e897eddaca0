"""Syntax tree to typed rules. Every name, field and type is checked, used or not."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from cardwright.compiler.check import (
    attributes,
    choices,  # noqa: F401 (it adds statements)
    declarations,
    procedures,
    showing,  # noqa: F401 (it adds statements)
    zones,
)
from cardwright.compiler.check.boards import BOARDS_OF_CARDS, BOARDS_WITH_PIECES
from cardwright.compiler.check.builtins import add_builtins
from cardwright.compiler.check.cards import declare_card
from cardwright.compiler.check.context import Context
from cardwright.compiler.check.examples import check_examples
from cardwright.compiler.check.families import or_family
from cardwright.compiler.check.namesakes import is_card, kinds_in
from cardwright.compiler.check.shields import limit_reach
from cardwright.compiler.check.texts import circular_blanks
from cardwright.compiler.check.whole import check_whole
from cardwright.compiler.check.word_lists import declare_list
from cardwright.compiler.parse.syntax import Statement
from cardwright.runtime.errors import Diagnostic, did_you_mean, problem
from cardwright.runtime.files.sources import FIRST_EDITION, Sources

Declarer = Callable[[Statement, Context], declarations.Later]

# In the order that they are declared: each may name those of the ones before it.
BEFORE_BUILTINS: dict[str, Declarer] = {
    "game": declarations.declare_game,
    "unit": declarations.declare_unit,
    "kind": declarations.declare_kind,
    **BOARDS_WITH_PIECES,
}
AFTER_BUILTINS: dict[str, Declarer] = {
    **BOARDS_OF_CARDS,
    "list": declare_list,
    "option": attributes.declare_option,
    "field": or_family(attributes.declare_attribute),
    "zone": or_family(zones.declare_zone),
    "counter": or_family(attributes.declare_attribute),
    "value": or_family(attributes.declare_attribute),
    "ability": procedures.declare_ability,
    "term": attributes.declare_term,
    "verb": procedures.declare_verb,
    "phase": procedures.declare_phase,
    "result": procedures.declare_result,
    "report": procedures.declare_report,
    "example": lambda line, context: None,  # checked last
}
DECLARATIONS = BEFORE_BUILTINS | AFTER_BUILTINS


def check_game(lines: Sequence[Statement], sources: Sources) -> Context:
    """The game and its diagnostics."""
    context = _check(lines, sources)
    if context.notes.diagnostics and context.readings.count:
        # A file that once loaded still does, even if it leans on a reading since corrected.
        earlier = _check(lines, replace(sources, edition=FIRST_EDITION))
        if not earlier.notes.diagnostics:
            earlier.notes.doubts += map(_read_as_before, context.notes.diagnostics)
            return earlier
    return context


def _read_as_before(error: Diagnostic) -> Diagnostic:
    message = f"{error.message} Only the language's first edition allows this."
    hint = "Until it is changed, the whole game is read by that edition, with its mistakes."
    return Diagnostic("old-reading", message, error.place, hint, "warning")


def _check(lines: Sequence[Statement], sources: Sources) -> Context:
    context, kinds = Context(sources), kinds_in(lines)
    postponed: list[tuple[Statement, Callable[[], None]]] = []

    def declare(line: Statement, declarer: Declarer) -> None:
        with context.notes.noting(line.place, *[name.text for name in line.names[:1]]):
            if later := declarer(line, context):
                postponed.append((line, later))

    def declare_all(declarers: dict[str, Declarer]) -> None:
        for head, declarer in declarers.items():
            for line in lines:
                if line.head == head and not is_card(line, kinds):
                    declare(line, declarer)

    declare_all(BEFORE_BUILTINS)
    add_builtins(context)
    declare_all(AFTER_BUILTINS)
    card_kinds = context.game.card_kinds()
    for line in lines:
        if line.head in DECLARATIONS and not is_card(line, kinds):
            continue
        if line.head in card_kinds:
            declare(line, declare_card)
        elif line.head not in context.notes.broken:
            declare(line, _unknown)
    for line, later in postponed:
        with context.notes.noting(line.place):
            later()
    if not context.notes.diagnostics:
        check_examples(lines, context)
    if not context.notes.diagnostics or not context.game.id:
        context.notes.diagnostics += check_whole(
            context.game, sources.place(sources.files[0].name, 1)
        )
    if not context.notes.diagnostics:
        context.notes.diagnostics += circular_blanks(context.game)
        limit_reach(context)
    return context


def _unknown(line: Statement, context: Context) -> None:
    if line.block is None and line.place.column > 1:
        hint = "Put it between the card's `{` and `}`."
        raise problem("misplaced", "This line stands outside any card.", line.place, hint)
    if line.head in ("when", "before", "prevent", "instead", "while"):
        hint = "For a rule of the game itself, add its lines to the verb or phase, with `adjust`."
        raise problem("misplaced", "Only a card can have a lasting rule.", line.place, hint)
    kinds = list(context.game.card_kinds())
    otherwise = (
        f"A card starts with its kind: {', '.join(kinds)}." if kinds else "Declare it with `kind`."
    )
    hint = did_you_mean(line.head, [*kinds, *DECLARATIONS], otherwise)
    raise problem("unknown-kind", f"This game has no kind of card `{line.head}`.", line.place, hint)
