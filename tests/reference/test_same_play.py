"""The compiled code plays every game as the reference interpreter does.

For many more generated games, run `benchmarks/differential.py`.
"""

from collections import Counter
from typing import get_args

import pytest
from conformance.games import files_starting, tables
from fuzz.generator import generated_text
from reference import compiled_table
from reference.differential import compare, compare_generated
from reference.interpreter.nodes import nodes_in

from cardwright.compiler.boards import DEEDS
from cardwright.compiler.boards.grid import GridFact
from cardwright.compiler.boards.tile_map import MapFact, SurveyFact
from cardwright.compiler.typed import effects, expressions, words
from cardwright.gathering import gather

SEEDS = range(240)
# The attributes that tell apart the kinds of one class of node, with all that each may be.
VARIETIES = {
    effects.Primitive: ("name", tuple(DEEDS)),
    effects.Change: ("operation", get_args(effects.Operation)),
    effects.Modify: ("operation", get_args(effects.Operation)),
    effects.Say: ("how", ("say", "warn", "refuse")),
    effects.Leave: ("what", ("loop", "procedure", "game", "deed")),
    effects.Reaction: ("does", ("trigger", "prevent", "replace")),
    effects.Event: ("moment", ("before", "done", "begins", "ends")),
    effects.Choose: ("random", (False, True)),
    effects.Either: ("optional", (False, True)),
    effects.Several: ("ordered", (False, True)),
    effects.Each: ("together", (False, True)),
    effects.If: ("required", (False, True)),
    expressions.Aggregate: ("how", ("sum", "highest", "lowest", "different", "gather")),
    expressions.Arithmetic: ("operator", get_args(expressions.Operator)),
    expressions.Compare: ("operator", get_args(expressions.Comparison)),
    expressions.Logic: ("operator", ("and", "or")),
    expressions.Named: ("by", ("kind", "id")),
    expressions.Extreme: ("highest", (False, True)),
}


@pytest.fixture(scope="module")
def programs():
    """For each generated program, how its games went. This is where a difference shows."""
    found = []
    for seed in SEEDS:
        try:
            found.append(compare_generated(seed))
        except Exception as error:
            error.add_note(f"Program {seed}:\n{generated_text(seed)}")
            raise
    return found


def carried_out(outcomes):
    return {key: node for each in outcomes for key, node in each.play.table.ran.items()}


def test_generated_games_play_the_same_and_nearly_all_to_their_end(programs):
    endings = Counter(outcome.ending for outcomes in programs for outcome in outcomes)
    assert endings["over"] > 0.9 * endings.total(), endings
    errors = {"refused", "divide-by-zero", "value-cycle", "number-too-large", "range-too-long"}
    assert errors | {"endless-loop", "endless-chain"} <= endings.keys()


def test_every_kind_of_node_and_every_built_in_is_carried_out(programs):
    ran = [node for outcomes in programs for node in carried_out(outcomes).values()]
    kinds = {*get_args(expressions.Expr), *get_args(effects.Effect), *get_args(effects.LastingRule)}
    assert kinds - set(map(type, ran)) == set()
    for kind, (attribute, all_of_them) in VARIETIES.items():
        assert {getattr(node, attribute) for node in ran if type(node) is kind} == set(all_of_them)
    read = [node.word for node in ran if isinstance(node, expressions.Read)]
    assert {word.fact for word in read if isinstance(word, words.Builtin)} == set(
        get_args(words.Fact)
    )
    asked = {word.asks for word in read if isinstance(word, words.BoardWord)}
    facts = {*get_args(MapFact), *get_args(SurveyFact), *get_args(GridFact)}
    assert asked == facts - {"sought"}  # only in examples
    assert set(get_args(words.Word)) - set(map(type, read)) <= {words.CardId}  # that is a `Select`
    nouns = {node.type.base for node in ran if isinstance(node, expressions.Select)}
    assert nouns >= {"card", "player", "area", "path", "ground", "network", "cell"}


def test_most_of_what_generated_cards_say_is_carried_out(programs):
    written, done = Counter(), Counter()
    for outcomes in programs:
        ran, cards = carried_out(outcomes), outcomes[0].play.rules.cards
        nodes = list(nodes_in([[card.rules, *card.abilities.values()] for card in cards]))
        implied = {id(each) for node in nodes for each in getattr(node, "implied", ())}
        for node in nodes:
            if isinstance(node, effects.Effect | effects.LastingRule) and id(node) not in implied:
                kind = getattr(node, "does", type(node).__name__)
                written[kind] += 1
                done[kind] += any(id(each) in ran for each in (node, *getattr(node, "implied", ())))
    assert done.total() > 0.55 * written.total()
    common = [kind for kind in written if written[kind] >= 20]  # the share of fewer is luck
    assert [kind for kind in common if done[kind] < 0.33 * written[kind]] == []


@pytest.mark.parametrize("path", files_starting("game"), ids=lambda path: path.stem)
def test_a_bundled_game_plays_the_same(path):
    rules, game = compiled_table.checked_and_compiled(gather(path, []))
    found = tables(game)
    for seed, (players, options) in enumerate([found[0], found[-1]]):
        assert compare(rules, game, players, seed, options, most=5_000).ending == "over"
