"""Has the kernel play a game and its branches. Python plays those that it gives up on."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from cardwright.runtime.native.bots import bots_for
from cardwright.runtime.native.coding import halves
from cardwright.runtime.native.engine import engine_for
from cardwright.runtime.native.program import GaveUp, NotNative
from cardwright.runtime.simulation.branches import Branch, End, Trunk
from cardwright.runtime.simulation.plan import Plan
from cardwright.runtime.watch import Arrival


def native_trunk(plan: Plan, number: int) -> Trunk | None:
    with suppress(NotNative, GaveUp):
        end, moves, arrivals = _call("play_trunk", plan, number)
        return Trunk(_end(end), moves, [Arrival(*each) for each in arrivals])
    return None


def native_branches(
    plan: Plan, number: int, trunk: Trunk, branches: Sequence[Branch], longest: int
) -> dict[int, End | None]:
    counters = plan.editions[0].game.definition.counters
    wanted = [
        [
            cue.piece,
            cue.decisions,
            *change,
            counters[change.purse].minimum if change.money else None,
        ]
        for cue, change in branches
    ]
    with suppress(NotNative, GaveUp):
        ends = _call("play_branches", plan, number, trunk.moves, longest, wanted)
        return {at: _end(end) if end else None for at, end in enumerate(ends) if end is not None}
    return {}


def _call(entry: str, plan: Plan, number: int, *more: object) -> Any:
    game, options = plan.editions[0]
    bots = [player.make() for player in plan.players]
    request = [bots_for(bots, game, len(bots), options), halves(plan.seed_of(number)), *more]
    return engine_for(game, len(bots), options).call(entry, request)


def _end(words: list[int]) -> End:
    winners, *scores = words
    return End([seat for seat in range(len(scores)) if winners >> seat & 1], scores)
