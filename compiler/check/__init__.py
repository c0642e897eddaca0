"""Syntax tree to typed rules. Every name, field and type is checked, used or not."""

from collections.abc import Callable, Sequence

from cardwright.compiler.check import attributes, declarations, procedures, zones
from cardwright.compiler.check.builtins import add_builtins
from cardwright.compiler.check.cards import declare_card
from cardwright.compiler.check.examples import check_examples
from cardwright.compiler.check.maps import declare_map
from cardwright.compiler.check.vocabulary import Vocabulary
from cardwright.compiler.check.whole import check_whole
from cardwright.compiler.parse.syntax import Statement
from cardwright.runtime.errors import Place, did_you_mean, problem

Declarer = Callable[[Statement, Vocabulary], declarations.Later]

# In the order that they are declared: each may name those of the ones before it.
BEFORE_BUILTINS: dict[str, Declarer] = {
    "game": declarations.declare_game,
    "unit": declarations.declare_unit,
    "kind": declarations.declare_kind,
    "map": declare_map,
}
AFTER_BUILTINS: dict[str, Declarer] = {
    "option": attributes.declare_option,
    "field": attributes.declare_attribute,
    "zone": zones.declare_zone,
    "counter": attributes.declare_attribute,
    "value": attributes.declare_attribute,
    "ability": procedures.declare_ability,
    "term": attributes.declare_term,
    "verb": procedures.declare_verb,
    "phase": procedures.declare_phase,
    "result": procedures.declare_result,
    "report": procedures.declare_report,
    "example": lambda line, vocabulary: None,  # checked last
}
DECLARATIONS = BEFORE_BUILTINS | AFTER_BUILTINS


def check_game(lines: Sequence[Statement], start: Place) -> Vocabulary:
    """The game and its diagnostics. `start` is where to report what is missing altogether."""
    vocabulary = Vocabulary()
    postponed: list[tuple[Statement, Callable[[], None]]] = []

    def declare(line: Statement, declarer: Declarer) -> None:
        with vocabulary.noting(line.place, *[name.text for name in line.names[:1]]):
            if later := declarer(line, vocabulary):
                postponed.append((line, later))

    def declare_all(declarers: dict[str, Declarer]) -> None:
        for head, declarer in declarers.items():
            for line in lines:
                if line.head == head and head not in vocabulary.game.kinds:
                    declare(line, declarer)

    declare_all(BEFORE_BUILTINS)
    add_builtins(vocabulary)
    declare_all(AFTER_BUILTINS)
    for line in lines:
        if line.head in vocabulary.game.kinds and line.head != "tile":
            declare(line, declare_card)
        elif line.head not in (*DECLARATIONS, *vocabulary.broken):
            declare(line, _unknown)
    for line, later in postponed:
        with vocabulary.noting(line.place):
            later()
    if not vocabulary.diagnostics:
        check_examples(lines, vocabulary)
    if not vocabulary.diagnostics or not vocabulary.game.id:
        vocabulary.diagnostics += check_whole(vocabulary.game, start)
    return vocabulary


def _unknown(line: Statement, vocabulary: Vocabulary) -> None:
    if line.block is None and line.place.column > 1:
        hint = "Put it between the card's `{` and `}`."
        raise problem("misplaced", "This line stands outside any card.", line.place, hint)
    kinds = [kind for kind in vocabulary.game.kinds if kind != "tile"]
    otherwise = (
        f"A card starts with its kind: {', '.join(kinds)}." if kinds else "Declare it with `kind`."
    )
    hint = did_you_mean(line.head, [*kinds, *DECLARATIONS], otherwise)
    raise problem("unknown-kind", f"This game has no kind of card `{line.head}`.", line.place, hint)
