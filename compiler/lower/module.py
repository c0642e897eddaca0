"""The game being lowered: what has been made so far, and the symbols that name its parts."""

from collections.abc import Callable

from cardwright.compiler.ir.expressions import Symbol
from cardwright.compiler.ir.game import Constant, Entry, Placed
from cardwright.compiler.ir.names import Names
from cardwright.compiler.ir.statements import Function
from cardwright.compiler.lower.census import Census, Topic
from cardwright.compiler.secrets.flow import secrecy_of
from cardwright.compiler.secrets.recipes import Recipes
from cardwright.compiler.typed.effects import Ability, Deadline, Procedure
from cardwright.compiler.typed.game import GameRules
from cardwright.compiler.typed.words import Counter, Field, Option, Printed, Term, Value, Zone
from cardwright.compiler.wording.script import Script
from cardwright.runtime.definition import NOBODY, Prompt
from cardwright.runtime.errors import Place


class Module:
    def __init__(self, game: GameRules, source_name: Callable[[str], str], examples: bool) -> None:
        self.game = game
        self.source_name = source_name
        self.census = Census(game)
        self.secrecy = secrecy_of(game, examples)
        self.recipes = Recipes(self.secrecy)
        self.names = Names()
        self.script = Script(game)
        self.functions: list[Placed] = []
        self.shared: list[Function] = []
        self.constants: dict[str, Constant] = {}
        self.entries: dict[str, Entry] = {}
        self.prompts: list[Prompt] = []
        self.groups: dict[tuple[str, ...], Symbol] = {}
        self.kind_groups: dict[tuple[str, ...], Symbol | None] = {}  # of all cards of some kinds
        # Each term's own function, if it is long enough for one, and how deep its loops go.
        self.terms: dict[Term, tuple[Symbol, int] | None] = {}
        self.asked_about: dict[Procedure, None] = {}  # the verbs that some rule asks "may I?" of
        self.card = ""  # the id of the card being lowered
        self.counters = [word for word in game.having(Counter) if not word.is_starter]
        self.zones: dict[Zone, int] = {}  # each with its number, or seat 0's
        self._symbols: dict[Zone | Option | Counter, Symbol] = {}
        self._owners: list[int] = []
        self._number_words()

    def symbol(self, word: Zone | Option | Counter) -> Symbol:
        return self._symbols[word]

    def topic(self, topic: Topic) -> Symbol:
        if isinstance(topic, Value):
            name = self.names.get("CHANGING_", topic.name, topic)
        else:
            moment = "" if topic[1] == "done" else f"_{topic[1]}"
            name = self.names.get("WHEN_", topic[0].name + moment, topic)
        return self._constant(name, self.census.topics[topic])

    def lapse(self, deadline: Deadline) -> Symbol:
        phase, moment, is_yours, is_next = deadline
        span = phase.name if phase else "game"
        words = {"your": is_yours, "next": is_next, span: True, "begins": moment == "begins"}
        name = self.names.get("UNTIL_", "_".join(word for word in words if words[word]), deadline)
        return self._constant(name, self.census.lapsing[deadline])

    def ranks(self, words: tuple[str, ...]) -> Symbol:
        ranks: dict[str | int, int] = {word: rank for rank, word in enumerate(words)}
        ranks[0] = -1  # the field of no card
        return self._constant(self.names.get("RANKS_", words[0], words), ranks)

    def group(self, word: str, ids: tuple[str, ...]) -> Symbol:
        """Where a set of cards starts among a state's groups, which has a row for each zone."""
        if ids not in self.groups:
            start = len(self.groups) * len(self._owners)
            self.groups[ids] = self._constant(self.names.fresh("GROUP_", word), start)
        return self.groups[ids]

    def entry(self, prefix: str, word: str, entry: Entry) -> Symbol:
        name = self.names.fresh(prefix, word)
        self.entries[name] = entry
        return Symbol(name)

    def procedure(self, procedure: Procedure) -> Symbol:
        prefix = "phase_" if procedure.is_phase else "verb_"
        return Symbol(self.names.get(prefix, procedure.name, procedure))

    def at_once(self, verb: Procedure) -> Symbol:
        return Symbol(self.names.get("at_once_", verb.name, verb))

    def allowed(self, verb: Procedure) -> Symbol:
        self.asked_about[verb] = None
        return Symbol(self.names.get("may_", verb.name, verb))

    def reader(self, word: Value) -> Symbol:
        return Symbol(self.names.get("value_", word.name, word))

    def attribute(self, word: Printed) -> str:
        """What a card keeps a field under, or a value before any rule changes it."""
        return self.names.get("field_" if isinstance(word, Field) else "base_", word.name, word)

    def ability(self, ability: Ability) -> str:
        return self.names.get("ability_", ability.name, ability)

    def readiness(self, ability: Ability) -> str:
        return self.names.get("ready_", ability.name, ability)

    def place(self, place: Place) -> Place:
        """As the compiled game keeps it: with no path of this machine."""
        return Place(self.source_name(place.file), place.line)

    def _constant(self, name: str, value: Constant) -> Symbol:
        self.constants[name] = value
        return Symbol(name)

    def _number_words(self) -> None:
        game, owners = self.game, self._owners
        for zone in sorted(game.having(Zone), key=lambda zone: not zone.is_box):
            owners.append(NOBODY)  # nobody's, just before seat 0's, is safe to read
            self.zones[zone] = len(owners) if zone.subject else len(owners) - 1
            owners += range(game.players[-1]) if zone.subject else ()
            self._name(zone, "ZONE_", self.zones[zone])
        self.constants["OWNERS"] = tuple(owners)
        for at, option in enumerate(game.having(Option)):
            self._name(option, "OPTION_", at)
        for at, counter in enumerate(self.counters):
            self._name(counter, "COUNTER_", at)

    def _name(self, word: Zone | Option | Counter, prefix: str, number: int) -> None:
        self._symbols[word] = self._constant(self.names.fresh(prefix, word.name), number)
