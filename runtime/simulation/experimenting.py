"""Plays an experiment's games, and adds up what its trials show."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from cardwright.runtime.chance import scramble
from cardwright.runtime.game import Game
from cardwright.runtime.simulation.branches import End, Trunk, play_branches, play_trunk
from cardwright.runtime.simulation.firing import note_firings
from cardwright.runtime.simulation.plan import Plan
from cardwright.runtime.simulation.tally import ONE, Example, Failure, Tally
from cardwright.runtime.simulation.trials import Experiment, Trial
from cardwright.runtime.watch import Arrival, Change

AS_IT_WENT = Change()
# What the tally has, besides each contrast.
COMES, HOME, BROKEN, TRIED = "comes", "home ", "broken", "tried"
LEAD, BESIDE, WON_WITH = "lead", "beside ", "won with "


def play_experiment(plan: Plan, experiment: Experiment, numbers: range) -> Tally:
    tally, game = Tally(), plan.editions[0].game
    for number in numbers:
        trunk = play_trunk(plan, number)
        if isinstance(trunk, Failure):
            tally.fail(trunk)
            continue
        tally.games += 1
        held = _note_arrivals(tally, game, trunk.arrivals)
        example = Example(number, tuple(trunk.moves))
        for one, other in experiment.sought:
            if any({one, other} <= held[seat] for seat in trunk.end.winners):
                tally.examples.setdefault((WON_WITH + one, other), example)
        if watched := experiment.watched & set().union(*held.values()):
            note_firings(tally, plan, example, watched)
        cued = list(_cued(experiment.trials, trunk, number, plan.seed_of(number)))
        branches = [
            (cue, each) for _, cue, changes in cued for each in changes if each != AS_IT_WENT
        ]
        played = iter(play_branches(plan, number, trunk, branches))
        for trial, cue, changes in cued:
            ends = [trunk.end if each == AS_IT_WENT else next(played) for each in changes]
            seat = game.owners[cue.zone]
            _note_trial(tally, game, trial, seat, ends, held[seat])
    return tally


def _note_arrivals(tally: Tally, game: Game, arrivals: Sequence[Arrival]) -> dict[int, set[str]]:
    """Gives the cards that came to each seat."""
    held: dict[int, set[str]] = defaultdict(set)
    for piece, zone, _ in arrivals:
        card = game.pieces[piece].id
        tally.counts[COMES, card] += 1
        tally.counts[HOME + card, game.slots[zone].slot] += 1
        held[game.owners[zone]].add(card)
    return held


def _cued(
    trials: Sequence[Trial], trunk: Trunk, number: int, seed: int
) -> Iterator[tuple[Trial, Arrival, Sequence[Change]]]:
    """The trials that this game has a moment for."""
    arrivals, luck = {each.piece: each for each in trunk.arrivals}, seed
    for trial in trials:
        luck = scramble(luck)
        if number >= trial.until:
            continue
        if not trial.is_own:
            if moments := [arrivals[piece] for piece in trial.cues if piece in arrivals]:
                yield trial, moments[luck % len(moments)], trial.changes
        # The copy is picked blindly, since which ones come depends on how the game goes on.
        elif cue := arrivals.get(trial.cues[luck % len(trial.cues)]):
            own = (cue.piece,)
            yield trial, cue, [c._replace(withheld=own) if c.withheld else c for c in trial.changes]


def _note_trial(
    tally: Tally, game: Game, trial: Trial, seat: int, played: Sequence[End | None], held: set[str]
) -> None:
    ends = [end for end in played if end]
    tally.counts[TRIED, trial.name] += 1
    if len(ends) < len(played):
        tally.counts[BROKEN, trial.name] += 1
        return
    shares = [ONE // len(end.winners) if seat in end.winners else 0 for end in ends]
    for key, weights in trial.contrasts:
        tally.measure(key, sum(map(int.__mul__, weights, shares)))
    if trial.is_own:
        # Points are less noisy than wins, so they are what hints at a pair. A win counts as one.
        gain = (
            (_lead(game, ends[0], seat) - _lead(game, ends[1], seat)) * ONE + shares[0] - shares[1]
        )
        tally.measure((LEAD, trial.name), gain)
        for other in held - {trial.name}:
            tally.measure((BESIDE + trial.name, other), gain)


def _lead(game: Game, end: End, seat: int) -> int:
    """Over the best of those who fared otherwise, which a partner never does."""
    sign, has_won = -1 if game.definition.result.lowest_wins else 1, seat in end.winners
    rivals = [sign * x for at, x in enumerate(end.scores) if (at in end.winners) != has_won]
    return sign * end.scores[seat] - max(rivals) if rivals else 0
