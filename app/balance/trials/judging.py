"""What the trials so far say of each card: its worth, its fair price, and whether it is fair."""

from collections.abc import Mapping, Sequence
from math import atanh, hypot, sqrt
from statistics import median
from typing import NamedTuple

from cardwright.balance.card_rows import TOLERANCE, TOO_STRONG, TOO_WEAK
from cardwright.balance.intervals import FEWEST_FOR_FINDING, Estimate, Estimator
from cardwright.balance.trials.subjects import money_key, surplus_key, worth_key
from cardwright.runtime.simulation.experimenting import BROKEN, TRIED
from cardwright.runtime.simulation.tally import ONE, Tally

EACH = Estimator(1)
# A price is fair within this share of it, or the money that does this much for a chance of winning.
PRICE_TOLERANCE, PRICE_MARGIN = 0.25, 0.03
MOST_BROKEN = 0.1  # of a card's trials. With more, those that are left may not be like the rest
FEWEST_PEERS = 3
SURE_SLOPE = 0.25  # the most error in what money does in one card's place, if that is to be used
MOST_MARKUP = 1.5  # of a fair price, over what so much worth usually costs


class Slope(NamedTuple):
    """What one unit of money does to a chance of winning."""

    value: float
    error: float  # as a share of the value


class Judgement(NamedTuple):
    worth: Estimate
    fair_price: Estimate | None
    usual: float | None  # the worth of the middle card of its kind, if it has no price
    verdict: str
    # If it looks out of balance, but is not yet shown to be: how many trials in all might show it.
    games_to_settle: float = 0


class Judge:
    """`kinds` are those of the cards on trial, and `stakes` the sums that each was set against.

    Intervals are each card's own. A verdict allows for the `family` of all the cards that get one.
    """

    def __init__(
        self,
        tally: Tally,
        kinds: Mapping[str, str],
        prices: Mapping[str, float],
        stakes: Mapping[str, Sequence[int]],
        family: int,
    ) -> None:
        self.tally, self.kinds, self.prices = tally, kinds, prices
        self.stakes = {card: tried[-1] for card, tried in stakes.items()}
        self.caution = Estimator(family).z / EACH.z
        found = {card: EACH.contrast(tally, worth_key(card)) for card in kinds}
        self.worths = {c: worth for c, worth in found.items() if worth and not is_broken(tally, c)}
        self.slope = _money_slope(tally, {card: tried[0] for card, tried in stakes.items()})
        self.market = None if self.slope else self._market_slope()
        self.fair = {card: fair for card in self.worths if (fair := self._fair_price(card))}
        markups = [
            fair.value / prices[card] for card, fair in self.fair.items() if prices[card] > 0
        ]
        # Where cards are auctioned, the printed price is usually well under what they are worth.
        self.markup = max(median(markups), 0) if len(markups) > FEWEST_PEERS else 1

    def judgement(self, card: str) -> Judgement | None:
        if (worth := self.worths.get(card)) is None:
            return None
        if (fair := self.fair.get(card)) and (slope := self.slope or self.market):
            price = self.prices[card]
            margin = max(PRICE_MARGIN / slope.value, PRICE_TOLERANCE * abs(price))
            low, high = sorted((price, price * self.markup))
            return Judgement(worth, fair, None, *self._verdict(fair, (low, high), margin))
        peers = self._peers(card)
        if not peers or card in self.prices:
            return Judgement(worth, None, None, "")
        usual = median(each.value for each in [worth, *peers])
        doubt = 1.25 * median(each.reach for each in peers) / sqrt(len(peers) + 1)
        return Judgement(
            worth, None, usual, *self._verdict(worth, (usual, usual), TOLERANCE, doubt)
        )

    def surplus(self, card: str) -> Estimate | None:
        return EACH.contrast(self.tally, surplus_key(card, self.stakes.get(card, 0)))

    def _verdict(
        self, figure: Estimate, fair: tuple[float, float], margin: float, doubt: float = 0
    ) -> tuple[str, float]:
        """`doubt` is how far off the `fair` range may itself be."""
        beyond = max(figure.value - fair[1], fair[0] - figure.value)
        if beyond < margin or figure.interval is None:
            return "", 0
        is_strong = figure.value > fair[1]
        reach = hypot(figure.value - figure.interval[0 if is_strong else 1], doubt)
        if figure.games < FEWEST_FOR_FINDING or beyond <= reach * self.caution:
            return "", max(FEWEST_FOR_FINDING, figure.games * (reach * self.caution / beyond) ** 2)
        return TOO_STRONG if is_strong else TOO_WEAK, 0

    def _peers(self, card: str) -> list[Estimate]:
        kind = self.kinds[card]
        return [x for each, x in self.worths.items() if each != card and self.kinds[each] == kind]

    def _fair_price(self, card: str) -> Estimate | None:
        """The stake, and as much more money as would do what is left of the card's worth."""
        if card not in self.prices or (usual := self.slope or self.market) is None:
            return None
        worth, stake, surplus = self.worths[card], self.stakes.get(card, 0), self.surplus(card)
        if not self.slope or surplus is None:
            stake, surplus = 0, worth
        own = _money_slope(self.tally, {card: stake})
        slope = own if own and own.error < SURE_SLOPE else usual
        way = _way_to_certainty(slope.value * stake)
        last = slope.value * (1 - way * way) * atanh(way) / way  # what the stake's last unit does
        assert surplus.interval and worth.interval
        slopes = [slope.value * (1 + slope.error), last * (1 - slope.error)]
        ends = [stake + end / each for end in surplus.interval for each in slopes]
        value = stake + surplus.value / (last if surplus.value * stake > 0 else slope.value)
        # Money comes too late to match a card that ends the game, however much there is of it.
        low, high = (_usual_price(end, usual) for end in worth.interval)
        if value > MOST_MARKUP * high > 0:
            value, ends = MOST_MARKUP * high, [low, *ends]
        return Estimate(value, (min(ends), max(ends)), surplus.games)

    def _market_slope(self) -> Slope | None:
        """Where no money is kept, what the other cards give for theirs."""
        priced = [(self.prices[c], worth) for c, worth in self.worths.items() if c in self.prices]
        paid = sum(price for price, _ in priced)
        if len(priced) <= FEWEST_PEERS or paid <= 0:
            return None
        total, reach = sum(x.value for _, x in priced), hypot(*(x.reach for _, x in priced))
        return Slope(total / paid, reach / total / EACH.z) if total > reach else None


def is_broken(tally: Tally, name: str) -> bool:
    return tally.counts[BROKEN, name] > max(2, MOST_BROKEN * tally.counts[TRIED, name])


def _way_to_certainty(gain: float) -> float:
    """Each unit of a large sum does less than the one before. This goes by the curve of `tanh`."""
    return min(max(abs(2 * gain), 0.01), 0.9)


def _usual_price(worth: float, slope: Slope) -> float:
    way = _way_to_certainty(worth)
    return worth / slope.value * atanh(way) / way


def _money_slope(tally: Tally, stakes: Mapping[str, int]) -> Slope | None:
    """Over the trials in which these cards were set against these sums."""
    gain = money = squares = 0
    for card, stake in stakes.items():
        games, total, its_squares = tally.sums.get(money_key(card, stake), [0, 0, 0])
        gain += total if stake > 0 else -total
        money += games * abs(stake)
        squares += its_squares
    error = sqrt(squares)
    return Slope(gain / ONE / money, error / gain) if gain > 3 * error else None
