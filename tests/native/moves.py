"""Asks a bot for each move of a game in both engines, and compares the move and the luck left."""

from collections import Counter
from itertools import count

from cardwright.loading import add_native
from cardwright.runtime.bots import BOTS, chance_for, make_bot
from cardwright.runtime.chance import pick
from cardwright.runtime.errors import CardwrightError
from cardwright.runtime.native.bots import native_move
from cardwright.runtime.native.program import GaveUp

KINDS = [f"{kind}:16" if kind == "mcts" else kind for kind in BOTS]  # a short search is enough


def compare_moves(game, kinds, players, options=None, seeds=range(1), every=1, most=1000):
    """Counts moves as `comparing.compare` counts games.

    Each kind is asked at one in `every` of the decisions that leave a choice. The first of them
    makes that move, and the others are random.
    """
    add_native(game)
    endings = Counter()
    for seed in seeds:
        try:
            state, choices = game.start(players, seed, options), count(seed)
            while not state.is_over and len(state.history) < most:
                actions = state.legal_actions()
                moves = [pick(chance_for(seed, len(state.history)), actions)]
                if len(actions) > 1 and next(choices) % every == 0:
                    moves = [_compared(kind, state, endings) for kind in kinds]
                state.apply(moves[0])
        except CardwrightError:
            endings["failed"] += 1
    return endings


def _compared(kind, state, endings):
    where = f"{kind}, seed {state.seed}, decision {len(state.history)}"
    our_luck, their_luck = (chance_for(state.seed, len(state.history)) for _ in range(2))
    try:
        ours = native_move(make_bot(kind), state, our_luck)
    except GaveUp:
        ours = None
    try:
        theirs = make_bot(kind).choose(state.view(state.actor), their_luck)
    except CardwrightError as error:
        assert ours is None, f"{where}: only Python failed: {error}"
        raise
    if ours is not None:
        assert ours == theirs, f"{where}: {ours.key} but in Python {theirs.key}"
        assert our_luck.luck == their_luck.luck, f"{where}: they drew on their luck differently"
    endings["gave up" if ours is None else "agreed"] += 1
    return theirs
