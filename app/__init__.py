"""Cardwright: write a card once, then check, play, balance and print it."""

from cardwright.loading import load
from cardwright.runtime.actions import Action
from cardwright.runtime.errors import CardwrightError
from cardwright.runtime.game import Game
from cardwright.runtime.state import State
from cardwright.runtime.view import View

__all__ = ["Action", "CardwrightError", "Game", "State", "View", "load"]
