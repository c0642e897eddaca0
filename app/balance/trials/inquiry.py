"""Decides, a round at a time, which trials need more games."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import ceil
from statistics import median

from cardwright.balance.intervals import Estimate
from cardwright.balance.prices import prices_in
from cardwright.balance.probing import purse_of, undealt
from cardwright.balance.trials.judging import EACH, Judge, is_broken
from cardwright.balance.trials.pairs import is_settled, likely_pairs
from cardwright.balance.trials.silent_rules import still_watched
from cardwright.balance.trials.subjects import Subjects, synergy_key
from cardwright.runtime.simulation.experimenting import TRIED
from cardwright.runtime.simulation.plan import Edition, Plan
from cardwright.runtime.simulation.tally import Tally
from cardwright.runtime.simulation.trials import Experiment, Trial

PRECISION = 0.03  # half the interval of a card's worth
PRICE_PRECISION = 0.04  # of its surplus over the stake
NEAR_ENOUGH = 1.1  # times either, to be spared another round
PILOT_TRIALS = 8  # to see if the game survives them, since a broken game is slow
FEWEST_TRIALS = 100
MOST_GAMES = 10_000  # beyond what the middle card would need, in case another never comes
PEER_TRIALS = 300
MOST_PEERS = 8
SCOUTING_GAMES = 300
FAR_OFF = 0.03  # a stake that surely leaves a surplus, and more than this, is moved
MOST_STAKES = 5
HOPE = 1.5  # a doubt is left if it would take this many times the trials that are allowed
LONGEST_ROUND = 1.2  # times the games that the middle card wants

# Plays a round, which has a name for whoever waits. It says whether the work may go on.
Play = Callable[[Plan, str], tuple[Tally, bool]]


class Rounds:
    """The games of one edition's experiment, whose seeds follow those of the plain report."""

    def __init__(self, plan: Plan, edition: Edition) -> None:
        self.plan, self.edition = plan, edition
        self.tally = Tally()
        self.next_game = plan.games
        self.goes_on = True
        self.subjects = Subjects(edition.game, self.tally, None)

    def scout(self, play: Play, experiment: Experiment) -> None:
        self.play(play, "Scouting", min(SCOUTING_GAMES, 3 * self.plan.games), experiment)
        purse = purse_of(self.edition, len(self.plan.players))
        self.subjects = Subjects(self.edition.game, self.tally, purse)

    def play(self, play: Play, name: str, games: int, experiment: Experiment) -> None:
        if not self.goes_on:
            return
        first, self.next_game = self.next_game, self.next_game + games
        plan = replace(self.plan, editions=(self.edition,), games=games, first=first)
        tally, self.goes_on = play(replace(plan, experiment=experiment), name)
        self.tally += tally

    def play_trials(
        self, play: Play, name: str, wanted: Sequence[tuple[Trial, float]], rest: Experiment
    ) -> None:
        """Each trial comes with the number of games that it wants."""
        trials = tuple(each._replace(until=self.next_game + ceil(games)) for each, games in wanted)
        games = max(each.until for each in trials) - self.next_game
        self.play(play, name, games, rest._replace(trials=trials))


class Inquiry(Rounds):
    """Puts some cards on trial, or all. `plan.games` is the most trials of any one."""

    def __init__(self, plan: Plan, only: Sequence[str]) -> None:
        super().__init__(plan, plan.editions[0])
        self.only = only
        self.asked: list[str] = []
        self.peers: list[str] = []  # tried only to see what is usual
        self.pairs: list[tuple[str, str]] = []
        self.prices = prices_in(self.edition.game, Tally())
        self.stakes: dict[str, list[int]] = {}  # of each card, with the one in force last

    def conduct(self, tallies: Sequence[Tally], play: Play) -> None:
        (survey,) = tallies
        cards = list(self.subjects.copies)
        unmet = [card for card in cards if ("taken", card) not in survey.sums]
        boxed = undealt(self.edition, len(self.plan.players), unmet)
        dealt = [card for card in cards if card not in boxed]
        self.asked = list(self.only) or dealt
        self.prices = prices_in(self.edition.game, survey)
        self.scout(play, self._watching())
        self.peers = self._peers(dealt)
        self._set_stakes()
        while self.goes_on and (wanted := self._wanted_by_cards()):
            self.play_trials(play, f"Unsure cards: {len(wanted)}", wanted, self._watching())
            self._move_stakes()
        self.pairs = likely_pairs(self.edition, self.tally, self.asked, dealt)
        while self.goes_on and (wanted := self._wanted_by_pairs()):
            rest = self._watching()._replace(sought=tuple(self.pairs))
            self.play_trials(play, f"Unsure pairs: {len(wanted)}", wanted, rest)

    def judge(self) -> Judge:
        kinds = {card: self.subjects.kind(card) for card in self.asked + self.peers}
        return Judge(self.tally, kinds, self.prices.of, self.stakes, len(self.asked))

    def _watching(self) -> Experiment:
        return Experiment(watched=still_watched(self.edition.game, self.tally, self.asked))

    def _peers(self, dealt: Sequence[str]) -> list[str]:
        """A few others of each kind, from all over the deck."""
        peers, kind_of = [], self.subjects.kind
        for kind in dict.fromkeys(map(kind_of, self.asked)):
            others = [card for card in dealt if kind_of(card) == kind and card not in self.asked]
            peers += others[:: max(1, ceil(len(others) / MOST_PEERS))]
        return peers

    def _set_stakes(self) -> None:
        """A card is first set against its own price, within sums that show what money does."""
        prices = self.prices.of
        if self.subjects.purse is not None and prices:
            usual = max(2, median(map(abs, prices.values())))
            for card in (card for card in self.asked + self.peers if card in prices):
                price = min(max(prices[card], -2 * usual), 2 * usual)
                self.stakes[card] = [round(price if abs(price) > usual / 2 else usual / 2)]

    def _move_stakes(self) -> None:
        """Toward the fair price, so that little of it rests on what money usually does."""
        judge = self.judge()
        for card, tried in self.stakes.items():
            surplus, fair = judge.surplus(card), judge.fair.get(card)
            is_far_off = surplus and surplus.lies_outside(0, 0) and abs(surplus.value) > FAR_OFF
            is_new = fair and all(abs(round(fair.value) - each) > abs(each) / 10 for each in tried)
            if is_far_off and fair and is_new and len(tried) < MOST_STAKES:
                tried.append(round(fair.value))

    def _wanted_by_cards(self) -> list[tuple[Trial, float]]:
        judge, wanted = self.judge(), []
        for card in self.asked + self.peers:
            most = self.plan.games if card in self.asked else min(self.plan.games, PEER_TRIALS)
            for_worth, for_price = _needed(judge, card, most)
            trial = self.subjects.of_card(card, judge.stakes.get(card, 0) if for_price else 0)
            if trial and (more := self._more(trial, max(for_worth, for_price), most)):
                wanted.append((trial, more / self.subjects.rate(card)))
        # A rare card goes on in the next round, where others share the cost of its games.
        usual = median(games for _, games in wanted) if wanted else 0
        return [(trial, min(games, LONGEST_ROUND * usual)) for trial, games in wanted]

    def _wanted_by_pairs(self) -> list[tuple[Trial, float]]:
        wanted: list[tuple[Trial, float]] = []
        for pair in self.pairs:
            synergy = EACH.contrast(self.tally, synergy_key(*pair))
            trial = self.subjects.of_pair(*pair)
            needed = 0 if synergy and is_settled(synergy, len(self.pairs)) else self.plan.games
            if trial and (more := self._more(trial, needed, self.plan.games)):
                wanted.append((trial, more))
        return wanted

    def _more(self, trial: Trial, needed: float, most: int) -> float:
        """How many trials to play next. They at most double, as what is needed is a guess."""
        done = self.tally.counts[TRIED, trial.name]
        if is_broken(self.tally, trial.name) or done >= 0.97 * most:
            return 0
        if self.next_game > MOST_GAMES + 8 * self.plan.games / self.subjects.usual_rate:
            return 0
        if done < 0.9 * FEWEST_TRIALS:
            return min(FEWEST_TRIALS if done else PILOT_TRIALS, most) - done
        return min(max(min(needed, done), done / 10), most - done) if needed else 0


def _needed(judge: Judge, card: str, most: int) -> tuple[float, float]:
    """About how many more trials would make its worth sure enough, and how many its price."""
    judgement, surplus = judge.judgement(card), judge.surplus(card)
    if judgement is None:
        return FEWEST_TRIALS, FEWEST_TRIALS
    if 0 < judgement.games_to_settle < HOPE * most:
        return judgement.worth.games / 2, judgement.worth.games / 2
    for_worth = _to_narrow(judgement.worth, PRECISION)
    if not judge.stakes.get(card):
        return for_worth, 0
    if not judge.slope:  # it may yet show, but is not worth a trial by itself
        return for_worth, for_worth
    return for_worth, _to_narrow(surplus, PRICE_PRECISION) if surplus else FEWEST_TRIALS


def _to_narrow(estimate: Estimate, reach: float) -> float:
    is_near = estimate.reach < NEAR_ENOUGH * reach
    return 0 if is_near else estimate.games * ((estimate.reach / reach) ** 2 - 1)
