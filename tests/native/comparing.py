"""Plays random games in both engines, and compares all that can be seen after each decision."""

from collections import Counter

from cardwright.loading import add_native
from cardwright.runtime.actions import FaceDown
from cardwright.runtime.bots import chance_for
from cardwright.runtime.card import NO_CARD, Card
from cardwright.runtime.chance import pick
from cardwright.runtime.definition import NOBODY
from cardwright.runtime.errors import CardwrightError
from cardwright.runtime.native.coding import FACE_DOWN, Tagged
from cardwright.runtime.native.engine import engine_for
from cardwright.runtime.native.program import GaveUp
from cardwright.runtime.native.tables import cells_of
from cardwright.runtime.simulation.measuring import needs_log

PARTS = "prompt actor actions choices steps phase secrets events zones counters"
OF_A_BOARD = "a thing of a board"


def compare(game, players=None, options=None, seeds=range(3), log=None, most=1000):
    """Counts the games that `agreed`, that `failed` in both, and that only the C `gave up`."""
    add_native(game)
    players = players or game.usual_players
    engine, endings = engine_for(game, players, options), Counter()
    log = needs_log(game) if log is None else log
    for seed in seeds:
        try:
            moments, *ours = engine.call("trace_game", [seed, log, most])
        except GaveUp:
            moments = None
        try:
            theirs = _in_python(game, players, options, seed, log, most, moments)
        except CardwrightError as error:
            assert moments is None, f"seed {seed}: only Python failed: {error}"
            endings["failed"] += 1
            continue
        assert moments is None or ours == theirs, f"seed {seed}: {ours} but in Python {theirs}"
        endings["agreed" if moments else "gave up"] += 1
    return endings


def _in_python(game, players, options, seed, log, most, moments):
    state = game.start(players, seed, options, log=log)
    zones, counters = [None] * len(state.zones), [None] * len(cells_of(state))
    for decision in range(most + 1):
        if moments:
            *ours, changed_zones, changed_counters = moments[decision]
            for values, changes in (zones, changed_zones), (counters, changed_counters):
                for at, value in changes:
                    values[at] = value
            for part, a, b in zip(
                PARTS.split(), [*ours, zones, counters], _moment(state), strict=True
            ):
                if a != b and (part != "choices" or (a is not None and _is_listed(state))):
                    where = f"seed {seed}, decision {decision}, {part}"
                    assert _plain(a) == _plain(b), f"{where}: {a} but in Python {b}"
        if state.is_over or decision == most:
            break
        state.apply(pick(chance_for(seed, decision), state.legal_actions()))
    ending = None
    if state.is_over:
        ending = [state.scores(), sum(1 << seat for seat in state.winners())]
    return [ending, _log(state) if log else None]


def _is_listed(state):
    return state.prompt and state.prompt.holds != "board"


def _moment(state):
    asked = state.prompt.number if state.prompt else None
    counts = len(state.secrets), len(state.journal)
    question = asked, state.actor, len(state.legal_actions()), state.choices
    return *question, state.steps, state.phase, *counts, state.zones, cells_of(state)


def _plain(value):
    if value is None or isinstance(value, int | str | Card):
        return value
    if isinstance(value, FaceDown):
        return Tagged(FACE_DOWN, value.zone << 32 | value.position)
    if isinstance(value, Tagged) and value.tag == FACE_DOWN:
        return value
    return [*map(_plain, value)] if type(value) in (list, tuple, range) else OF_A_BOARD


def _log(state):
    definition = state.game.definition
    seen = {card for entry in state.log for card, seats in entry.sight.items() if seats}
    used, takings = set(), []
    for entry in state.log:
        card = next((each for each in entry.arguments[1:] if isinstance(each, Card)), NO_CARD)
        if card is not NO_CARD and entry.verb in definition.used_by:
            used.add(card)
        if card is not NO_CARD and entry.verb in definition.taken_by:
            takings += [[card, entry.arguments[0]]] if entry.arguments[0] != NOBODY else []
    in_order = [[card for card in state.game.pieces if card in some] for some in (seen, used)]
    return [*in_order, takings[::-1]]
