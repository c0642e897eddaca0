"""Any game as a PettingZoo environment. It needs the `rl` extra."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from cardwright.loading import AnyPath, load
from cardwright.runtime.errors import problem
from cardwright.runtime.game import Game

if TYPE_CHECKING:
    from cardwright.rl.environment import GameEnv

__all__ = ["env"]


def env(
    game: Game | AnyPath,
    players: int | None = None,
    options: Mapping[str, Any] | None = None,
    render_mode: str | None = None,
) -> GameEnv:
    """An AEC environment with action masks, for a loaded game or one that `load` can find."""
    try:
        import pettingzoo  # noqa: F401
    except ImportError:
        hint = "Install Cardwright with its `rl` extra, or `pip install pettingzoo`."
        raise problem("missing-extra", "An environment needs PettingZoo.", hint=hint) from None
    from cardwright.rl.environment import GameEnv

    return GameEnv(game if isinstance(game, Game) else load(game), players, options, render_mode)
