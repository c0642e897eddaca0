"""Two generated rules that play differently never read the same, in any language.

Rules that differ at random hardly ever read alike, so these differ in one place. Those that share a
text are played, and must give the same games. For a longer hunt, set DISTINCT_SEEDS=40.
"""

import os
import random
from collections import defaultdict
from functools import cache
from itertools import combinations

import pytest
from fuzz.near_rules import neighbours, written

from cardwright import CardwrightError, load
from cardwright.compiler.assembly import assemble
from cardwright.compiler.check import check_game
from cardwright.compiler.translation.layers import translated
from cardwright.compiler.translation.vocabulary import vocabulary
from cardwright.compiler.wording.script import Script
from cardwright.gathering import gather
from cardwright.runtime.catalogue import LANGUAGES
from cardwright.translations import translation_files

SEEDS = range(int(os.environ.get("DISTINCT_SEEDS", "1")))
RULES_PER_SEED = 400
# One of the cards is played on a random table, where things then happen that it may answer.
TABLE = """extends friesematenten
field serial of card: number = -1
option tried: 0..9999 = 0 "The card"
replace phase main {
  move cards in box where serial < 0 and (it is a factory or it is a status) and set is 1 to stock
  shuffle stock
  deal 3 from stock to exchange
  make each player { deal 5 from stock to empire, set money to random 59..61 }
  repeat 16 { add 1 marker to random card }
  let subject = first card in box where serial is tried
  make starter { move subject to empire, if subject is playable { resolve play of subject } }
  make each player { destroy random factory, destroy random status, payday }
  round
}
replace phase round { payday }
"""


def variant(rules, folder):
    cards = [f'action c{n} "C" {{ set 1, bid 0, serial {n}, {x} }}' for n, x in enumerate(rules)]
    (path := folder / "near.cards").write_text(TABLE + "\n".join(cards), encoding="utf-8")
    return path


def generated(seed):
    luck, rules = random.Random(seed), {}
    while len(rules) < RULES_PER_SEED:
        rules |= dict.fromkeys(map(str, neighbours(written("card", luck), luck)))
    return list(rules)


@cache
def words_of_the_game():
    return vocabulary(gather("friesematenten"))


def reading_alike(rules, folder):
    """Groups of rules, with the language and the text that they share."""
    sources = gather(variant(rules, folder))
    context = check_game(assemble(sources)[0], sources)
    assert context.notes.diagnostics == []
    script = Script(context.game)
    for card in script.game.cards[-len(rules) :]:
        script.wordings(card)
    words = words_of_the_game()
    groups = defaultdict(list)
    for language in LANGUAGES:
        entries = translated(translation_files(sources, language), words, language)
        cards = script.book(language, entries)[0].cards
        for n, rule in enumerate(rules):
            groups[language, " ".join(line.text for line in cards[f"c{n}"][0].lines)].append(rule)
    return {key: group for key, group in groups.items() if group[1:]}


def plays(rules, folder):
    """For each rule, how some seeded games with it go."""
    game = load(variant(rules, folder))

    def course(n, seed):
        luck, asked = random.Random(seed), []
        try:
            state = game.start(3, seed, options={"tried": n})
            while not state.is_over:
                asked.append((state.actor, len(state.legal_actions())))
                state.apply(luck.choice(state.legal_actions()))
        except CardwrightError as error:  # some rules answer themselves without end
            return error.diagnostics[0].code
        view = state.view(0)
        cards = [card for zone in view.zones() for card in zone.cards if card]
        table = [
            (card.name, [r.value for r in view.readings(card) if r.name != "serial"])
            for card in cards
        ]
        return asked, table, [[r.value for r in view.readings(seat)] for seat in range(3)]

    return {rule: repr([course(n, seed) for seed in range(10)]) for n, rule in enumerate(rules)}


@pytest.mark.parametrize("seed", SEEDS)
def test_rules_that_read_the_same_play_the_same(seed, tmp_path):
    groups = reading_alike(generated(seed), tmp_path)
    played = plays(list(dict.fromkeys(x for each in groups.values() for x in each)), tmp_path)
    confused = [
        "\n  ".join([f"{language}: {text}", *group])
        for (language, text), group in groups.items()
        if len({played[rule] for rule in group}) > 1
    ]
    assert not confused, "\n".join(confused)


def test_playing_tells_small_differences_apart(tmp_path):
    rules = [
        "play { if your money > 60 { gain 3, pay 1 } }",
        "play { if your money > 60 { gain 3 }, pay 1 }",
        "play { if your money >= 60 { gain 3, pay 1 } }",
        "play { destroy chosen factory }",
        "play { destroy random factory }",
        "when you destroy a factory { gain 3 }",
        "when a player destroys a factory { gain 3 }",
        "score 2 per 2 markers on (cards)",
        "score 2 per 2 markers on each (cards)",
    ]
    played = plays(rules, tmp_path)
    assert [(a, b) for a, b in combinations(rules, 2) if played[a] == played[b]] == []
