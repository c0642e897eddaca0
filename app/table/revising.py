"""The designer's loop: a game's files have changed, and its moves are tried on the new rules."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from cardwright.runtime.errors import CardwrightError
from cardwright.runtime.game import Game
from cardwright.runtime.state import State
from cardwright.sitting.sitting import Sitting
from cardwright.table.guest import Json


class LostMove(NamedTuple):
    seat: int
    label: str  # as that seat read it, so for no other


@dataclass
class Revision:
    """The game as its files are now, or why that cannot be loaded."""

    game: Game | None
    problem: str = ""
    _trial: State | None = None
    _tried: list[str] = field(default_factory=list)
    _lost: LostMove | None = None  # the first

    def offer(self, played: State, seat: int | None, lang: str) -> Json:
        """For a host who has this seat's view."""
        if self.game is None:
            return {"problem": self.problem, "kept": 0, "of": 0}
        moves = [action.key for action in played.history]
        try:
            if self._trial is None or moves[: len(self._tried)] != self._tried:
                self._trial = begin_like(played, self.game, played.seed)
                self._tried, self._lost = [], None
        except CardwrightError as error:
            return {"problem": str(error), "kept": 0, "of": 0}
        if self._lost is None:
            play_while_legal(self._trial, moves[len(self._tried) :])
            if len(self._trial.history) < len(moves):
                self._lost = _move_of(played, len(self._trial.history), lang)
        self._tried = moves
        offer = {"problem": "", "kept": len(self._trial.history), "of": len(moves)}
        offer["edit"] = self.game.fingerprint
        if lost := self._lost:
            offer["lost"] = {
                "seat": lost.seat,
                "label": lost.label if lost.seat == seat else "",
                "other_cards": _cards(self.game) != _cards(played.game),
            }
        return offer


class NewRules(NamedTuple):
    """The host has gone over to them. A seat hears of it until it has moved again."""

    era: int
    moves: str  # what became of them; how many there were may be a secret
    answers: list[int]

    @classmethod
    def of(cls, before: Sitting, now: Sitting, era: int) -> NewRules:
        old, new = before.state, now.state
        is_whole = len(new.history) == len(old.history)
        moves = "afresh" if new.seed != old.seed else "kept" if is_whole else "cut"
        return cls(era, moves, [now.answers_by(seat) for seat in range(new.players)])

    def news_for(self, seat: int | None, sitting: Sitting) -> Json | None:
        if seat is not None and sitting.answers_by(seat) > self.answers[seat]:
            return None
        return {"era": self.era, "moves": self.moves}


def begin_like(played: State, game: Game, seed: int | None) -> State:
    """An option that the game no longer has is left out."""
    names = {option.name for option in game.definition.options}
    options = {name: value for name, value in played.given_options.items() if name in names}
    return game.start(played.players, seed, options, log=True)


def play_while_legal(state: State, moves: list[str]) -> None:
    for move in moves:
        try:
            state.apply(move)
        except CardwrightError:
            return


def _move_of(played: State, at: int, lang: str) -> LostMove:
    state = begin_like(played, played.game, played.seed)
    for action in played.history[:at]:
        state.apply(action)
    view, key = state.view(state.actor, lang), played.history[at].key
    labels = (view.label(action) for action in view.legal_actions() if action.key == key)
    return LostMove(state.actor, next(labels, ""))


def _cards(game: Game) -> list[str]:
    return [piece.key for piece in game.pieces]
