"""What all the parts of one check share."""

from cardwright.compiler.check.editions import CORRECTED_IN, Readings
from cardwright.compiler.check.notes import Notes
from cardwright.compiler.check.terms import Terms
from cardwright.compiler.check.vocabulary import Vocabulary
from cardwright.compiler.typed.game import GameRules
from cardwright.runtime.files.sources import Sources


class Context:
    def __init__(self, sources: Sources) -> None:
        self.game = GameRules()
        self.vocabulary = Vocabulary(self.game)
        self.notes = Notes()
        self.terms = Terms(self.notes)
        self.readings = Readings(sources.edition)
        self.game.loose = sources.edition < CORRECTED_IN["loose ends"]
        names = [file.name for file in sources.files if file.is_mechanic]
        self.mechanics = set(map(sources.shown_name, names))  # as places name these files
