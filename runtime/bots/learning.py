"""Learns a valuation in self-play, for a game that has none. The same game learns the same."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cardwright.runtime.bots.judgement import has_rivals, signed_points
from cardwright.runtime.bots.pondering import Learner
from cardwright.runtime.bots.traits import Learnt, Weights, amounts_of, traits_of
from cardwright.runtime.chance import Chance, below
from cardwright.runtime.errors import CardwrightError
from cardwright.runtime.game import Game
from cardwright.runtime.shelf import KEY_LENGTH, Shelf
from cardwright.runtime.state import State

if TYPE_CHECKING:
    from cardwright.runtime.bots.fitting import Moment


ROUNDS = 3  # each plays by what those before it learnt
GAMES, DECISIONS = 150, 20_000  # a round ends at either
LONGEST_GAME = 2_000  # decisions, after which a game is judged as it stands
MOMENTS = 8  # of each game, to learn from
VALUATIONS = Shelf("valuations", 200)

# Given a valuation, a seed and the most decisions: where each move stood among the legal ones.
Practice = Callable[[Learnt | None, int, int], Sequence[int] | None]


def learnt_for(
    game: Game, players: int, options: Mapping[str, Any], quickly: Practice | None = None
) -> Learnt | None:
    """None if the game has a valuation of its own. `quickly` plays the same games as Python."""
    if game.definition.result.valuation:
        return None
    if (asked := (players, repr(options))) not in game.learnt:
        key = _key(game, players, options)
        if (stored := VALUATIONS.fetch(key)) is None:
            learnt = _learn(game, players, options, quickly)
            stored = json.dumps([[*trait, *weights] for trait, weights in learnt.items()]).encode()
            VALUATIONS.store(key, stored)
        game.learnt[asked] = {tuple(row[:3]): Weights(*row[3:]) for row in json.loads(stored)}
    return game.learnt[asked] or None


def is_to_be_learnt(game: Game, players: int, options: Mapping[str, Any]) -> bool:
    if game.definition.result.valuation or (players, repr(options)) in game.learnt:
        return False
    return VALUATIONS.fetch(_key(game, players, options)) is None


def _learn(
    game: Game, players: int, options: Mapping[str, Any], quickly: Practice | None
) -> Learnt:
    from cardwright.runtime.bots.fitting import fit

    learnt: Learnt = {}
    moments: list[Moment] = []
    for number in range(ROUNDS):
        decisions = 0
        for seed in range(number * GAMES, (number + 1) * GAMES):
            try:
                start = game.start(players, seed, options)
                moves = quickly and quickly(learnt or None, seed, LONGEST_GAME)
                moves = moves or list(_practise(start.clone(), learnt or None, seed))
                moments += _moments(start, moves, Chance(seed))
                rivalry = has_rivals(start)
            except CardwrightError:  # a run of the game itself will tell of it
                moves = range(LONGEST_GAME)
            if (decisions := decisions + len(moves)) >= DECISIONS:
                break
        if moments:
            learnt = fit(moments, rivalry)
    return learnt


def _practise(state: State, learnt: Learnt | None, seed: int) -> Iterator[int]:
    learner = Learner(learnt)
    while not state.is_over and len(state.history) < LONGEST_GAME:
        action = learner.choose(state.view(state.actor), Chance(seed, len(state.history)))
        yield state.legal_actions().index(action)
        state.apply(action)


def _moments(state: State, moves: Sequence[int], chance: Chance) -> list["Moment"]:
    """One at random from each stretch of the game."""
    from cardwright.runtime.bots.fitting import Moment

    count = len(moves)
    chosen = {(at * count + below(chance, count)) // MOMENTS for at in range(MOMENTS) if count}
    traits, tables = list(traits_of(state.game.definition)), []
    for at, position in enumerate(moves):
        if at in chosen:
            tables.append((amounts_of(state, traits, signed_points(state)), 1 - at / count))
        state.apply(state.legal_actions()[position])
    points, winners = signed_points(state), state.winners()
    wins = [seat in winners for seat in range(state.players)]
    return [Moment(amounts, left, points, wins) for amounts, left in tables]


def _key(game: Game, players: int, options: Mapping[str, Any]) -> str:
    """Options that are written differently, or left out, may come to the same."""
    told = repr(
        (_runtime_digest(), game.fingerprint, players, game.table(players, options).options)
    )
    return sha256(told.encode()).hexdigest()[:KEY_LENGTH]


@cache
def _runtime_digest() -> bytes:
    """Any change to it may change the practice games."""
    paths = sorted(Path(__file__).parent.parent.rglob("*.py"))
    return sha256(b"".join(path.read_bytes() for path in paths)).digest()
