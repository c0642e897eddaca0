"""The four questions that a designer can ask, each as a plan to play and a report to make."""

import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, TypedDict, Unpack

from cardwright.balance.comparison import comparison
from cardwright.balance.overview import overview
from cardwright.balance.report import Report
from cardwright.balance.trials.inquiry import Inquiry, Play
from cardwright.balance.trials.reporting import worth_report
from cardwright.engines import Engine, checked_engine, with_engine
from cardwright.runtime.bots import Bot, bot_maker
from cardwright.runtime.bots.own import OwnBot
from cardwright.runtime.errors import Diagnostic, Place, did_you_mean, problem
from cardwright.runtime.game import Game, checked_seed
from cardwright.runtime.simulation.cluster import cluster_workers
from cardwright.runtime.simulation.local import cores, local_workers
from cardwright.runtime.simulation.plan import Edition, Plan, Player
from cardwright.runtime.simulation.running import INTERRUPTED, Run, run
from cardwright.runtime.simulation.tally import Tally

MOST_VALUES = 50
WORTH_GAMES = 2000
Progress = Callable[[str, int, int], None]  # what is being done, and how many games of how many
Kind = str | Callable[[], Bot]


@dataclass(frozen=True)
class Study:
    plan: Plan
    report: Callable[[Sequence[Tally]], Report]
    # Plays any experiments that follow, given the plan's own tallies.
    conduct: Callable[[Sequence[Tally], Play], None] = lambda tallies, play: None
    effort: int = 1  # roughly how many games are played for each of the plan's

    def play(
        self,
        jobs: int | None,
        cluster: str | None,
        progress: Progress = lambda name, done, total: None,
        engine: Engine = "auto",
        tell: Callable[[str], None] = lambda _: None,
    ) -> Run:
        """`tell` hears why the engine is a slower one than it might be."""
        processes = cores() if jobs is None else jobs
        if cluster is None:
            _count(processes, "jobs", "`--jobs 1`")
        whole = replace(self.plan, games=self.plan.games * self.effort)
        here = None if cluster is not None else min(processes, cores())
        ready = with_engine(whole, engine, here, tell, lambda name: progress(name, 0, whole.games))

        stopped: Diagnostic | None = None

        def run_part(part: Plan, name: str) -> Run:
            plan = replace(ready, editions=part.editions, games=part.games, first=part.first)
            plan = replace(plan, experiment=part.experiment)
            hired = (
                local_workers(plan, processes)
                if cluster is None
                else cluster_workers(plan, cluster)
            )
            return run(plan, hired, lambda done: progress(name, done, plan.games))

        def play_round(part: Plan, name: str) -> tuple[Tally, bool]:
            nonlocal stopped
            (tally,), stopped = run_part(part, name)
            at = [each.game for each in self.plan.editions].index(part.editions[0].game)
            tallies[at] += Tally(failed=tally.failed, failures=tally.failures)
            return tally, stopped is None

        tallies, stopped = run_part(self.plan, "Playing")
        if stopped is None:
            try:
                self.conduct(tallies, play_round)
            except KeyboardInterrupt:  # between two rounds
                stopped = INTERRUPTED
        return Run(tallies, stopped)


class Settings(TypedDict, total=False):
    players: Sequence[Kind]  # for each seat, a kind of bot or a bot's class
    seed: int
    options: Mapping[str, Any]
    jobs: int | None  # 1 unless given; None is one for each core
    cluster: str
    engine: Engine  # "auto" unless given


def simulate(game: Game, games: int, **settings: Unpack[Settings]) -> dict[str, Any]:
    """The balance report, as `simulate --json` gives it."""
    return _document(survey(_plan([game], games, settings)), settings)


def compare(base: Game, variant: Game, games: int, **settings: Unpack[Settings]) -> dict[str, Any]:
    """What changes from one game to the other, on the same seeds."""
    return _document(contrast(_plan([base, variant], games, settings)), settings)


def sweep(
    game: Game, number: str, values: Iterable[int], games: int, **settings: Unpack[Settings]
) -> dict[str, Any]:
    """Plays `games` games for each value of a card's number, such as `"harbour.score"`."""
    return _document(tuning(_plan([game], games, settings), number, values), settings)


def worth(
    game: Game, games: int = WORTH_GAMES, only: Sequence[str] = (), **settings: Unpack[Settings]
) -> dict[str, Any]:
    """The balance report, with what each card does to its holder's chance of winning."""
    return _document(appraisal(_plan([game], games, settings), only, None), settings)


def survey(plan: Plan) -> Study:
    return Study(plan, lambda tallies: overview(plan, plan.editions[0], tallies[0]))


def contrast(plan: Plan) -> Study:
    return Study(plan, partial(comparison, plan))


def appraisal(plan: Plan, only: Sequence[str], saves: Path | None) -> Study:
    if len(plan.players) == 1:
        message = "A lone player always wins, so no card is worth anything."
        raise problem("bad-option", message, hint="Name two or more players.")
    game, named = plan.editions[0].game, [only] if isinstance(only, str) else [*dict.fromkeys(only)]
    inquiry = Inquiry(plan, named)
    for card in (card for card in named if card not in inquiry.subjects.copies):
        if any(piece.id == card for piece in game.pieces):
            message = f"`{card}` is a tile or a die, and only a card can be withheld."
            raise problem("unknown-card", message, hint="The plain report has its win rate.")
        hint = did_you_mean(card, inquiry.subjects.copies, "`cardwright cards` lists the ids.")
        raise problem("unknown-card", f"This game's deck has no card `{card}`.", hint=hint)
    effort = 2 + len(named or inquiry.subjects.copies) // 2
    return Study(plan, partial(worth_report, inquiry, saves), inquiry.conduct, effort)


def tuning(plan: Plan, address: str, wanted: Iterable[int]) -> Study:
    from cardwright.balance.card_numbers import find_number, with_number
    from cardwright.balance.fair_value import Sweep

    ((game, options),) = plan.editions
    if len(plan.players) == 1:
        hint = "Name two or more players."
        raise problem("bad-sweep", "A lone player always wins, so no value is fairest.", hint=hint)
    number = find_number(game, address)
    if number.card not in {card.id for card in game.pieces}:
        raise problem("bad-sweep", f"`{number.card}` is not in the deck.", hint="Add it first.")
    given = [value for value, _ in zip(wanted, range(MOST_VALUES + 1), strict=False)]
    if not 0 < len(given) <= MOST_VALUES or any(type(value) is not int for value in given):
        hint = "Take steps through a wide range, as in `10..90:20`."
        raise problem("bad-sweep", f"A sweep takes 1 to {MOST_VALUES} whole numbers.", hint=hint)
    values = list(dict.fromkeys([number.value, *given]))
    others = [Edition(with_number(game, number, value), options) for value in values[1:]]
    plan = Plan((*plan.editions, *others), plan.players, plan.seed, plan.games)
    trying = Sweep(plan, number, values)
    return Study(plan, trying.report, trying.conduct)


def make_plan(
    editions: Sequence[Edition], games: int, players: Sequence[Player], seed: int | None
) -> Plan:
    _count(games, "games", "`-n 1000`")
    seed = checked_seed(seed)
    for game, options in editions:
        game.table(len(players), options)
    for player in players:
        player.make()
    return Plan(tuple(editions), tuple(players), seed, games)


def player_of(kind: Kind, place: Place | None = None, typed: bool = True) -> Player:
    if not isinstance(kind, str):
        name = getattr(kind, "__name__", type(kind).__name__)
        return Player(name, partial(OwnBot, name, kind))
    if kind.lower() == "human":
        hint = "Name bots, as in `--players greedy,greedy`."
        raise problem("unknown-player", "A simulation has no seat for a human.", place, hint)
    return Player(kind if ":" in kind else kind.lower(), bot_maker(kind, place, typed=typed))


def usual_players(game: Game) -> list[Player]:
    return [player_of("planner")] * game.usual_players


def _plan(compared: Sequence[Game], games: int, settings: Settings) -> Plan:
    if unknown := sorted(settings.keys() - Settings.__optional_keys__):
        hint = did_you_mean(unknown[0], Settings.__annotations__)
        raise TypeError(f"There is no argument `{unknown[0]}`. {hint}")
    kinds = settings.get("players")
    if isinstance(kinds, str):
        kinds = [kind.strip() for kind in kinds.split(",")]
    players = usual_players(compared[0]) if kinds is None else list(map(player_of, kinds))
    editions = [Edition(game, settings.get("options") or {}) for game in compared]
    return make_plan(editions, games, players, settings.get("seed"))


def _count(count: int, things: str, example: str) -> int:
    if type(count) is not int or count < 1:
        hint = f"Give 1 or more, as in {example}."
        raise problem("bad-count", f"The number of {things} cannot be {count}.", hint=hint)
    return count


def _document(study: Study, settings: Settings) -> dict[str, Any]:
    engine = checked_engine(settings.get("engine", "auto"))
    tallies, stopped = study.play(settings.get("jobs", 1), settings.get("cluster"), engine=engine)
    if stopped:
        message = f"{stopped.message} The report is of the finished games. {stopped.hint}"
        warnings.warn(message.strip(), stacklevel=3)
    return study.report(tallies).to_dict()
