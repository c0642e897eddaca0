"""Saves of format 1, each one move from its end. They must open in every later release.

Never write these again: add new ones beside them. `endings.json` records how each ended when saved.
"""

import json
from pathlib import Path

import pytest

from cardwright.loading import build
from cardwright.runtime.files.save import read_save

SAVES = Path(__file__).parent / "saves"
ENDINGS = json.loads((SAVES / "endings.json").read_text())


@pytest.mark.parametrize("name", sorted(path.name for path in SAVES.glob("*.yaml")))
def test_an_old_save_opens_and_ends_as_it_did(name):
    save, ending = read_save(SAVES / name), ENDINGS[name]
    state = save.resume(build(save.sources))
    state.apply(ending["last_move"])
    assert state.is_over and len(state.history) == ending["decisions"]
    assert (state.scores(), state.winners()) == (ending["scores"], ending["winners"])
