"""One deal, played in OpenSpiel and in our game at once. A game's adapter is a subclass.

Their moves are picked at random. Before each, all their legal moves are turned into our steps, and
at every step on the way we must offer just what those moves need.

To share the luck, the easy way is that theirs follows ours: `chance` reads our table, which has
already dealt or rolled, and names that outcome. Or ours follows theirs: `start` plays their chance
nodes first, and lays our table out with `put`.
"""

import random
from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Any

import cardwright
from cardwright.runtime.zones import move


class Disagreement(Exception):
    pass


class Adapter:
    """Give `name`, `chance` and `steps`. The rest has defaults, which any game may replace."""

    name: str  # as `pyspiel.load_game` takes it: "hanabi(players=3)"

    def __init__(self, game: cardwright.Game, seed: int) -> None:
        self.game, self.seed, self.luck = game, seed, random.Random(seed)
        self.moves = 0
        self.seen: list[str] = []  # rare things that happened, which the report counts
        self.theirs: Any = import_module("pyspiel").load_game(self.name).new_initial_state()
        self.ours = self.start()

    def start(self) -> cardwright.State:
        return self.game.start(self.theirs.num_players(), self.seed)

    def chance(self) -> int:
        """The outcome of their chance node. By default, any."""
        outcomes, odds = zip(*self.theirs.chance_outcomes(), strict=True)
        return int(self.luck.choices(outcomes, odds)[0])

    def steps(self, their_move: int) -> Sequence[str]:
        """The keys of our actions that make up a move: one, several, or none if we don't ask."""
        raise NotImplementedError

    def their_moves(self) -> list[int]:
        """Leave out those that a stated difference of rules denies us."""
        return list(self.theirs.legal_actions())

    def our_keys(self, state: cardwright.State, taken: Sequence[str]) -> set[str]:
        """What we offer after these steps of a move.

        Leave out what only our rules allow, and other orders of picking the same things.
        """
        return {action.key for action in state.legal_actions()}

    def pick(self, their_moves: list[int]) -> int:
        """Lean it, where even odds would seldom reach the end of a game or a rare rule."""
        return self.luck.choice(their_moves)

    def before_move(self) -> None:
        """Answers any question of ours that they don't ask."""

    def their_seat(self) -> int:
        return int(self.theirs.current_player())

    def results(self) -> tuple[object, object]:
        """Ours and theirs, which must be equal."""
        return self.ours.scores(), self.theirs.returns()

    def cards(self, zone: str, seat: int = 0) -> list[str]:
        """The keys of the cards in one of our zones, hidden or not, from the top."""
        return [card.key for card in self.ours.zones[self._slot(zone, seat)]]

    def put(self, state: cardwright.State, key: str, zone: str, seat: int = 0) -> None:
        """Moves a card to a zone's end: of a game in play, or between `game.table` and `begin`."""
        move(state, self.game.pieces_by_key[key], self._slot(zone, seat))

    def play(self, trace: bool = False, pick: Callable[[list[int]], int] | None = None) -> None:
        while not self.theirs.is_terminal():
            if self.theirs.is_chance_node():
                self._apply(self.chance(), (), trace)
                continue
            self.before_move()
            ways = {each: self.steps(each) for each in self.their_moves()}
            if any(ways.values()) and self.ours.actor != self.their_seat():
                raise Disagreement(f"we ask seat {self.ours.actor}, and they {self.their_seat()}")
            self._compare(self.ours, list(ways.values()), ())
            picked = (pick or self.pick)(list(ways))
            self._apply(picked, ways[picked], trace)
            self.moves += 1
        self.before_move()
        if not self.ours.is_over:
            raise Disagreement("their game is over, and ours is not")
        ours, theirs = self.results()
        if ours != theirs:
            raise Disagreement(f"our result is {ours}, and theirs {theirs}")

    def _compare(
        self, state: cardwright.State, ways: list[Sequence[str]], taken: tuple[str, ...]
    ) -> None:
        wanted = {way[0] for way in ways if way}
        if wanted and (offered := self.our_keys(state, taken)) != wanted:
            only = f"only we offer {sorted(offered - wanted)}, only they {sorted(wanted - offered)}"
            raise Disagreement(f"after {list(taken)}, {only}" if taken else only)
        for key in sorted({way[0] for way in ways if way[1:]}):
            after = state.clone()
            after.apply(key)
            self._compare(after, [way[1:] for way in ways if key in way[:1]], (*taken, key))

    def _apply(self, theirs: int, ours: Sequence[str], trace: bool) -> None:
        if trace:
            print(f"{self.theirs.current_player()}: {self.theirs.action_to_string(theirs)}", *ours)
        if theirs not in self.theirs.legal_actions():
            raise Disagreement(f"they don't allow {self.theirs.action_to_string(theirs)}")
        self.theirs.apply_action(theirs)
        for key in ours:
            self.ours.apply(key)

    def _slot(self, zone: str, seat: int) -> int:
        return next(each.slot for each in self.game.definition.zones if each.name == zone) + seat
