"""A user's own bot class: loading it, and turning its mistakes into messages."""

import reprlib
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from functools import cache, partial
from hashlib import sha256
from importlib import import_module
from pathlib import Path
from traceback import extract_tb
from types import ModuleType
from typing import Any

from cardwright.runtime.actions import Action
from cardwright.runtime.chance import Chance
from cardwright.runtime.errors import CardwrightError, Diagnostic, Place, did_you_mean, problem
from cardwright.runtime.files.text import read_bytes
from cardwright.runtime.view import View


class BotError(CardwrightError):
    """The bot is at fault, not the game."""


class OwnBot:
    """Stands between a game and a bot that we didn't write."""

    def __init__(self, name: str, make: Callable[[], Any]) -> None:
        self.name = name
        with _blamed(name, "could not be made", "Its class must take no arguments."):
            self.bot = make()
        if not callable(getattr(self.bot, "choose", None)):
            hint = "Give it a method `choose(self, view, chance)` that returns a legal action."
            raise BotError(Diagnostic("bad-bot", f"`{name}` has no `choose`.", hint=hint))

    def choose(self, view: View, chance: Chance) -> Action:
        actions = view.legal_actions()
        with _blamed(self.name, "failed", "Mend its `choose(self, view, chance)`."):
            answer = self.bot.choose(view, chance)
        if isinstance(answer, Action) and answer in actions:
            return actions[actions.index(answer)]
        message = f"The bot `{self.name}` chose {reprlib.repr(answer)}, which is not a legal move."
        hint = "Its `choose` must return one of `view.legal_actions()`."
        raise BotError(Diagnostic("bad-bot", message, hint=hint))


def own_bot_maker(home: str, name: str) -> Callable[[], OwnBot]:
    """`home` is a Python file or a module. A file's text goes along to other machines."""
    source = read_bytes(Path(home)) if home.endswith(".py") else None
    return partial(_make, home, source, name)


def _make(home: str, source: bytes | None, name: str) -> OwnBot:
    module = _load(home, source)
    if not callable(getattr(module, name, None)):
        classes = [key for key, value in vars(module).items() if hasattr(value, "choose")]
        hint = did_you_mean(name, classes)
        raise problem("bad-bot", f"`{home}` has no class `{name}`.", hint=hint)
    return OwnBot(name, getattr(module, name))


@cache
def _load(home: str, source: bytes | None) -> ModuleType:
    if source is None:
        hint = "Install that module, or name a file, as in `mybot.py:MyBot`."
        with _blamed(home, "could not be imported", hint):
            return import_module(home)
    module = ModuleType(f"cardwright_bot_{sha256(source).hexdigest()[:24]}")
    module.__file__ = home
    sys.modules[module.__name__] = module  # dataclasses look for it there
    with _blamed(home, "could not be loaded", "Check that Python can run it."):
        exec(compile(source, home, "exec"), vars(module))
    return module


@contextmanager
def _blamed(name: str, what: str, hint: str) -> Iterator[None]:
    try:
        with redirect_stdout(sys.stderr):  # its prints must not spoil a JSON document
            yield
    except (Exception, SystemExit) as error:
        cause = f"{type(error).__name__}: {error}"
        if isinstance(error, CardwrightError):
            cause = error.diagnostics[0].message
        message = f"The bot `{name}` {what}: {cause.rstrip('.')}."
        raise BotError(Diagnostic("bad-bot", message, _place_of(error), hint)) from error


def _place_of(error: BaseException) -> Place | None:
    """The deepest line of the first file that isn't this one, which is the bot's."""
    if isinstance(error, SyntaxError) and error.filename:
        return Place(error.filename, error.lineno or 1, error.offset or 1)
    frames = [
        frame
        for frame in extract_tb(error.__traceback__)
        if frame.filename != __file__ and "importlib" not in frame.filename
    ]
    own = [frame for frame in frames if frame.filename == frames[0].filename]
    return Place(own[-1].filename, own[-1].lineno or 1) if own else None
