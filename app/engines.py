"""Settles which engine plays. Both give the same results, so it is only a matter of time."""

import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from time import perf_counter, thread_time
from typing import Any, Literal, get_args
from weakref import WeakKeyDictionary

from cardwright.loading import add_native
from cardwright.runtime.actions import Action
from cardwright.runtime.bots import Bot
from cardwright.runtime.bots.learning import is_to_be_learnt, learnt_for
from cardwright.runtime.bots.mcts import MctsBot
from cardwright.runtime.bots.planner import PlannerBot
from cardwright.runtime.bots.random import RandomBot
from cardwright.runtime.chance import Chance, pick
from cardwright.runtime.errors import CardwrightError, did_you_mean, problem
from cardwright.runtime.game import Game
from cardwright.runtime.native import building
from cardwright.runtime.native.bots import choose, kind_of, learnt_natively, seed_of
from cardwright.runtime.native.engine import engine_for, is_built
from cardwright.runtime.native.program import NoCompiler, NotNative
from cardwright.runtime.simulation.plan import Edition, Plan
from cardwright.runtime.state import State
from cardwright.runtime.view import View

Engine = Literal["auto", "python", "native"]
Tell = Callable[[str], None]

GET_A_COMPILER = 'pip install "cardwright[fast]"'
BUILDING, LEARNING = "Compiling to C", "Learning the game"
KERNEL_SECONDS = 8  # to build it, once on each machine
BUILD_SECONDS, LETTERS_A_SECOND = 1, 50_000  # for each game, by the length of its Python
PATIENCE = 3  # seconds of searching in Python, after which a game at a table is worth building
PROBES, PROBE_DECISIONS = 2, 500
# What a bot's decision costs, in plain decisions.
SAMPLE_COST, TRY_COST, MOST_TRIED, ITERATION_COST = 10, 3, 20, 100
PLANNING_COST = 10  # beside `greedy`
LEARNING_GAMES = 100  # of the planner's, that take about as long as its learning


def checked_engine(engine: Any) -> Engine:
    if engine not in get_args(Engine):
        hint = did_you_mean(str(engine), get_args(Engine))
        raise problem("bad-option", f"There is no engine `{engine}`.", hint=hint)
    found: Engine = engine
    return found


def with_engine(plan: Plan, engine: Engine, jobs: int | None, tell: Tell, begin: Tell) -> Plan:
    """The plan, ready for the engine that suits it. `jobs` is None for a cluster.

    `begin` hears the name of a stage that may take a while.
    """
    bots = [player.make() for player in plan.players]
    ready = (
        plan if engine == "python" else _built_if_worth_it(plan, bots, engine, jobs, tell, begin)
    )
    for edition in plan.editions if jobs else ():  # once, rather than in each process
        if _has_to_learn(edition, bots, len(bots)):
            begin(LEARNING)
            _learn(edition, len(bots), ready.native)
    return ready


def _built_if_worth_it(
    plan: Plan, bots: Sequence[Bot], engine: Engine, jobs: int | None, tell: Tell, begin: Tell
) -> Plan:
    if engine == "native":
        with _insisting():
            _check_bots(bots)
            begin(BUILDING)
            for game, options in plan.editions:
                _build(game, len(bots), options)
        return replace(plan, native=True)
    try:
        _check_bots(bots)
    except NotNative:
        return plan
    try:
        unbuilt = [each for each in plan.editions if not _is_ready(each.game)]
        if unbuilt and jobs:
            _check_compiler()
        if unbuilt and _python_seconds(plan, bots) / (jobs or 1) < _build_seconds(unbuilt):
            return plan
        begin(BUILDING)
        for game, options in plan.editions:
            add_native(game)
            if jobs:
                engine_for(game, len(bots), options)
    except NotNative as reason:
        tell(_why_python(reason))
        return plan
    return replace(plan, native=True)


class TableEngine:
    """For bots that move one at a time. Under `auto` nobody waits for a build."""

    def __init__(self, engine: Engine = "auto", tell: Tell = lambda _: None) -> None:
        self.engine = engine
        self._tell = tell
        self._searched = WeakKeyDictionary[Game, float]()  # seconds, in Python
        self._ready = WeakKeyDictionary[Game, bool]()

    def check(self, state: State, bots: Sequence[Bot]) -> None:
        """Under `native`, it builds the game or says why it cannot. A planner learns it now."""
        if self.engine == "native":
            with _insisting():
                _check_bots(bots)
                seed_of(state)
                _build(state.game, state.players, state.given_options)
        if _has_to_learn(edition := Edition(state.game, state.given_options), bots, state.players):
            self._tell("`planner` first learns this game, by playing it. That is done once.")
            _learn(edition, state.players, self.engine != "python")

    def prepare(self, game: Game) -> None:
        """The same, before there is a state."""
        if self.engine == "native":
            with _insisting():
                _build(game, game.usual_players, {})

    def move_of(self, bot: Bot, view: View, chance: Chance) -> Action:
        if self.is_native(view.game, bot):
            return choose(bot, view, chance)
        started = perf_counter()
        action = bot.choose(view, chance)
        self.note_search(view.game, bot, perf_counter() - started)
        return action

    def is_native(self, game: Game, bot: Bot) -> bool:
        if self.engine != "auto" or type(bot) is not MctsBot:  # the others are quick enough
            return self.engine == "native"
        if game not in self._ready:
            self._ready[game] = _is_ready(game)
        return self._ready[game]

    def note_search(self, game: Game, bot: Bot, seconds: float) -> None:
        """Starts a build once searches in Python have taken long enough."""
        if self.engine != "auto" or type(bot) is not MctsBot or self.is_native(game, bot):
            return
        before = self._searched.get(game, 0)
        self._searched[game] = before + seconds
        if before < PATIENCE <= before + seconds:
            try:
                _check_compiler()
            except NotNative as reason:
                self._tell(_why_python(reason))
                return
            threading.Thread(target=self._build_aside, args=[game], daemon=True).start()

    def _build_aside(self, game: Game) -> None:
        with suppress(NotNative, CardwrightError):
            _build(game, game.usual_players, {})
            self._ready[game] = True


@contextmanager
def _insisting() -> Iterator[None]:
    try:
        yield
    except NotNative as reason:
        is_lacking = isinstance(reason, NoCompiler)
        hint = f"Get one with `{GET_A_COMPILER}`." if is_lacking else "Use `--engine auto`."
        message = f"The native engine cannot play this game: {reason}."
        raise problem("not-native", message, hint=hint) from None


def _why_python(reason: NotNative) -> str:
    if isinstance(reason, NoCompiler):
        return f"Playing in Python: {reason}. `{GET_A_COMPILER}` makes long runs much faster."
    return f"Playing in Python, which is slower: {reason}."


def _check_bots(bots: Sequence[Bot]) -> None:
    for bot in bots:
        kind_of(bot)


def _check_compiler() -> None:
    if not any(building.compilers()):
        raise NoCompiler("there is no C compiler")


def _build(game: Game, players: int, options: Mapping[str, Any]) -> None:
    add_native(game)
    engine_for(game, players, options)


def must_learn(bot: Bot, state: State) -> bool:
    """Whether it will learn the game before its next move, which may take minutes."""
    return _has_to_learn(Edition(state.game, state.given_options), [bot], state.players)


def _has_to_learn(edition: Edition, bots: Sequence[Bot], players: int) -> bool:
    has_planner = any(type(bot) is PlannerBot for bot in bots)
    return has_planner and is_to_be_learnt(edition.game, players, edition.options)


def _learn(edition: Edition, players: int, natively: bool) -> None:
    game, options = edition
    if natively:
        with suppress(NotNative):
            add_native(game)
            learnt_natively(game, players, options)
    learnt_for(game, players, options)


def _is_ready(game: Game) -> bool:
    add_native(game, only_if_cached=True)
    return is_built(game)


def _build_seconds(editions: Sequence[Edition]) -> float:
    each = [BUILD_SECONDS + len(game.python) / LETTERS_A_SECOND for game, _ in editions]
    return sum(each) + (0 if building.has_kernel() else KERNEL_SECONDS)


def _python_seconds(plan: Plan, bots: Sequence[Bot]) -> float:
    """A rough guess. The quickest try counts, since a game's first play fills its tables."""
    each = min(_seconds_a_game(plan, bots) for _ in range(PROBES))
    learners = sum(_has_to_learn(edition, bots, len(bots)) for edition in plan.editions)
    return each * (plan.games * len(plan.editions) + learners * LEARNING_GAMES)


def _seconds_a_game(plan: Plan, bots: Sequence[Bot]) -> float:
    (game, options), chance = plan.editions[0], Chance(plan.seed)
    started, decisions, cost = thread_time(), 1, 1
    with suppress(CardwrightError):  # the run itself will tell of it
        state = game.start(len(bots), plan.seed_of(0), options)
        while not state.is_over and decisions < PROBE_DECISIONS:
            actions = state.legal_actions()
            decisions, cost = decisions + 1, cost + _cost(bots[state.actor], len(actions))
            state.apply(pick(chance, actions))
    return (thread_time() - started) * cost / decisions


def _cost(bot: Bot, actions: int) -> int:
    if actions == 1 or isinstance(bot, RandomBot):
        return 1
    if isinstance(bot, MctsBot):
        return ITERATION_COST * bot.iterations
    glance = SAMPLE_COST + TRY_COST * min(actions, MOST_TRIED)
    return glance * (PLANNING_COST if isinstance(bot, PlannerBot) else 1)
