"""What is legal but surely wrong. These checks run on a game without errors."""

from collections.abc import Iterator, Sequence

from cardwright.compiler.check.context import Context
from cardwright.compiler.parse.syntax import Statement
from cardwright.compiler.warnings.adjusting import dropped_scores
from cardwright.compiler.warnings.aftermath import mistimed_readings
from cardwright.compiler.warnings.counting import idle_comparisons, miscounts
from cardwright.compiler.warnings.lines import placed_nodes
from cardwright.compiler.warnings.names import shared_names
from cardwright.compiler.warnings.narrowing import ignored_things
from cardwright.compiler.warnings.playing import idle_verbs, unplayable_cards
from cardwright.compiler.warnings.reactions import idle_reactions
from cardwright.compiler.warnings.scoring import idle_scores
from cardwright.compiler.warnings.secrets import spilt_secrets
from cardwright.compiler.warnings.terms import unused_terms
from cardwright.compiler.warnings.texts import disagreeing_texts, outdated_texts
from cardwright.compiler.warnings.wording import involved_rules
from cardwright.runtime.errors import Diagnostic
from cardwright.runtime.files.sources import Sources


def find_warnings(
    context: Context, lines: Sequence[Statement], sources: Sources
) -> Iterator[Diagnostic]:
    found = list(_mistakes(context, lines, sources))
    yield from found
    yield from involved_rules(context.game, [each.place for each in found if each.place])


def _mistakes(
    context: Context, lines: Sequence[Statement], sources: Sources
) -> Iterator[Diagnostic]:
    game = context.game
    yield from context.notes.doubts
    yield from idle_scores(game)
    yield from unplayable_cards(game)
    yield from idle_verbs(game)
    nodes = placed_nodes(game)
    yield from ignored_things(game, nodes)
    yield from idle_comparisons(nodes)
    yield from miscounts(game, nodes)
    yield from idle_reactions(game, nodes, context.mechanics)
    yield from mistimed_readings(game)
    yield from dropped_scores(sources)
    yield from unused_terms(context, sources)
    yield from disagreeing_texts(game, lines)
    yield from outdated_texts(game, lines)
    yield from shared_names(game)
    yield from spilt_secrets(game)
