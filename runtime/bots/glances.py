"""A quick look at what a move comes to: one made-up world, played on to this phase's return.

By then a bid has been paid, a new card played, and what lasts for a round is over. To see the move
by itself, nobody makes a bid meanwhile, and the seat keeps the other cards that it could play now.
"""

from cardwright.runtime.actions import Action
from cardwright.runtime.bots.greedy import best_move, worth_trying
from cardwright.runtime.bots.judgement import advised, final_worth
from cardwright.runtime.bots.playouts import Habits, Imagination, has_lapped, is_bid, is_window
from cardwright.runtime.chance import Chance, below
from cardwright.runtime.knowledge.journal import seat_bit
from cardwright.runtime.state import State

# Moves for each player: within which the phase must return, and to make if it does not.
FAR, NEAR = 12, 3
MOST_STEPS = 400
CHECKS = 3  # other worlds in which a card must gain just the same, to be played without a search
RAISE = 4  # a bid goes up by this part of the room that is left, to keep auctions short

Rated = tuple[int, Action]


class Glances:
    def __init__(self, world: State) -> None:
        assert world.prompt is not None
        self._world, self._prompt = world, world.prompt
        self._habits = Habits()
        self._kept = world.choices if is_window(world) else ()
        self._is_quiet = world.prompt.optional
        self._horizon = 0
        # After the usual move: the table's worth, its unseen cards, and the seat's bids on the way.
        self._base, self._unseen, self._later = 0, 0, list[State]()
        self._is_chancy = False  # whether some future has rolled, or drawn otherwise than that one

    def finalists(self, imagination: Imagination, chance: Chance, is_hasty: bool) -> list[Action]:
        """The moves that a search should weigh, the likelier first. One alone needs no search.

        A hasty bot needs none where luck has no part in what a move gains.
        """
        world, prompt, kept = self._world, self._prompt, 1 if is_hasty else 2
        usual = Action(prompt, None) if prompt.optional else best_move(world, chance)
        gain, other = self._best_beside(usual)
        if not gain and is_window(world):  # the card may need others' bids to do anything
            self._is_quiet = False
            gain, other = self._best_beside(usual)
        if gain <= 0 and is_bid(world) and (advice := advised(world)) and self._is_untried(advice):
            return ([usual, advice] if self._spoils_a_better(advice, 0) else [advice, usual])[:kept]
        if gain > 0 and is_bid(world) and self._spoils_a_better(other, gain):
            return [usual, other][:kept]
        if not prompt.optional:  # without advice, the usual number was only a guess
            return [other, usual] if gain > 0 and not prompt.advice else [usual, other]
        if not gain and (is_hasty or is_window(world)):
            return [usual]
        best = [other, usual] if gain > 0 else [usual, other]
        if is_bid(world) and not self._is_chancy:
            return best[:kept]
        for _ in range(CHECKS if gain > 0 and not is_bid(world) else 1):
            again = imagination.world(below(chance, 1 << 32))
            if gain != self._worth(again, other) - self._worth(again, usual):
                return best if is_bid(world) else []
        return best[:kept]

    def _best_beside(self, usual: Action) -> Rated:
        """The best other move, with what it gains. The usual one settles how far to look."""
        world = self._world
        self._horizon = FAR * world.players
        end = self._future(world, usual, self._later if is_bid(world) else None)
        if end.is_over or end.laps:
            self._horizon = MOST_STEPS
        else:
            self._horizon, self._later = NEAR * world.players + 1, []
            end = self._future(world, usual)
        self._base, self._unseen = final_worth(end, world.actor), _unseen(end, world.actor)
        if is_bid(world):
            worth, move = self._best_bid()
        else:
            rated = [(self._worth(world, x), x) for x in worth_trying(world) if x != usual]
            worth, move = max(rated, key=lambda pair: pair[0])
        return worth - self._base, move

    def _best_bid(self) -> Rated:
        world, passing, last = self._world, self._base, len(self._world.choices) - 1
        advice = advised(world)
        if advice and advice.value is not None and (worth := self._worth(world, advice)) > passing:
            return worth, advice
        best = least = self._bid(0)
        if least[0] <= passing:
            return least if advice or not last else max(least, self._bid(last), key=lambda x: x[0])
        room = 0
        while room < last:
            higher = min(max(2 * room, RAISE), last)
            if (bid := self._bid(higher))[0] <= passing:
                break
            room, best = higher, bid if bid[0] > best[0] else best
        return self._bid(room // RAISE) if best is least and room >= RAISE else best

    def _bid(self, position: int) -> Rated:
        move = Action(self._prompt, self._world.choices[position])
        return self._worth(self._world, move), move

    def _is_untried(self, bid: Action) -> bool:
        """Whether it brings a card with lasting rules, which may do more than a glance can see."""
        if bid.value is None or (end := self._future(self._world, bid)).is_over:
            return False
        owners, before, seat = end.game.owners, self._world.where, self._world.actor
        return any(
            card.rules and owners[end.where[card.index]] == seat != owners[before[card.index]]
            for card in end.game.pieces
        )

    def _spoils_a_better(self, bid: Action, gain: int) -> bool:
        """Whether it leaves too little for a later lot, which would gain more at a middling bid."""
        left = self._world.choices[-1] - bid.value
        for later in self._later:
            middling = later.legal_actions()[(len(later.choices) - 1) // 2]
            if middling.value > left and self._worth(later, middling) - self._base > gain:
                after: list[State] = []  # the two may not be paid from one purse
                self._future(self._world, bid, after)
                return all(each.choices[-1] < middling.value for each in after)
        return False

    def _worth(self, world: State, move: Action) -> int:
        end = self._future(world, move)
        self._is_chancy |= end.luck != world.luck or _unseen(end, world.actor) != self._unseen
        return final_worth(end, world.actor)

    def _future(self, world: State, move: Action, bids: list[State] | None = None) -> State:
        """`bids` gets the table each time that the seat is asked for one."""
        state, chance, moves = world.clone(), Chance(0), 0
        state.apply(move)
        for _ in range(MOST_STEPS):
            if not state.prompt or moves == self._horizon or has_lapped(state):
                break
            if bids is not None and is_bid(state) and state.actor == world.actor and state.choices:
                bids.append(state.clone())
            move = Action(state.prompt, None)
            if not self._passes(state):
                move = self._habits.move(state, chance)
            moves += move.value is not None or not is_window(state)
            state.apply(move)
        return state

    def _passes(self, state: State) -> bool:
        if is_window(state):
            return state.actor == self._world.actor and all(x in self._kept for x in state.choices)
        return self._is_quiet and is_bid(state)


def _unseen(state: State, seat: int) -> int:
    zones = zip(state.zones, state.sight, strict=False)
    return sum(len(cards) for cards, seers in zones if not seers & seat_bit(seat))
