"""What any card changes or answers, so that nothing else pays for being watched."""

from collections.abc import Iterator, Sequence

from cardwright.compiler.typed import effects as typed
from cardwright.compiler.typed.effects import Deadline, LastingRule, Procedure
from cardwright.compiler.typed.expressions import Expr, Literal
from cardwright.compiler.typed.feasibility import Outlook
from cardwright.compiler.typed.game import CardRules, GameRules
from cardwright.compiler.typed.node import Node
from cardwright.compiler.typed.walking import walk
from cardwright.compiler.typed.words import Field, Printed, Value

Topic = Value | tuple[Procedure, str]  # a value, or a moment of a verb or a phase
Rule = typed.Modify | typed.Reaction
Conditions = tuple[Expr | None, ...]  # of the `while` blocks around a rule; None is `while bound`


class Census:
    def __init__(self, game: GameRules) -> None:
        self.topics: dict[Topic, int] = {}
        self.self_aware: set[Topic] = set()  # those with a rule about its own card
        self.preventable: set[Procedure] = set()
        self.outlook = Outlook(self.preventable, game.loose, game.limits)
        self.lapsing: dict[Deadline, int] = {}  # the moments that rules last until
        # The values that are ever more than a printed number.
        self.varying: set[Printed] = {w for w in game.having(Value) if _varies(w.default)}
        self._defaults: dict[Printed, Expr] = {
            word: word.default for word in game.having(Field) if word.default
        }
        self.abilities = {ability for card in game.cards for ability in card.abilities}
        self.copiers: set[str] = set()  # the kinds of card that can become copies
        self.copied: set[Printed] = set()  # the fields and values that they can take on
        flow = [each.body for each in game.procedures.values()]
        flow += [step.effects for each in game.examples for step in each.steps]
        self.done_at_once: set[Procedure] = set()
        for node in walk(flow, into_terms=False):
            self._note_deed(node, game)
        timed: list[Rule] = []
        for card in game.cards:
            self.varying.update(word for word, value in card.fields.items() if _varies(value))
            if any(_varies(line.points) for line in card.scores):
                self.varying.add(game.points_of("card"))
            for node in walk(card.effects(), into_terms=False):
                if isinstance(node, Rule):
                    self._note(node)
                elif isinstance(node, typed.Primitive | typed.Each):
                    self._note_deed(node, game)
                elif isinstance(node, typed.Until):
                    for deadline in (node.deadline, node.deadline._replace(is_next=False)):
                        self.lapsing.setdefault(deadline, len(self.lapsing))
                    timed += [rule for rule, _ in flattened(node.rules)]
        if typed.BLANK in self.topics:
            self.varying.add(game.points_of("card"))
        self.timed = list(dict.fromkeys(self.topics[topic_of(rule)] for rule in timed))

    def printed(self, card: CardRules) -> dict[Printed, Expr]:
        """A card's fields, with the defaults of those that it leaves out. None can change."""
        fields = self._defaults | card.fields
        if card.kind in self.copiers:
            return {word: value for word, value in fields.items() if word not in self.copied}
        return fields

    def _note_deed(self, deed: Node, game: GameRules) -> None:
        if isinstance(deed, typed.Each) and deed.at_once:
            self.done_at_once.add(deed.call.procedure)
            self.topics.setdefault((deed.call.procedure, "done"), len(self.topics))
        elif isinstance(deed, typed.Primitive) and deed.name == "copy":
            models, copiers = (each.type.among or game.kinds for each in deed.arguments)
            self.copiers.update(copiers)
            self.copied.update(word for kind in models for word in game.printed_on(kind))
            self.copied.add(game.points_of("card"))

    def _note(self, rule: Rule) -> None:
        self.topics.setdefault(topic_of(rule), len(self.topics))
        if isinstance(rule, typed.Reaction) and rule.event.about_itself:
            self.self_aware.add(topic_of(rule))
        if isinstance(rule, typed.Reaction) and rule.does == "prevent":
            self.preventable.add(rule.event.procedure)


def topic_of(rule: Rule) -> Topic:
    if isinstance(rule, typed.Modify):
        return rule.value
    return rule.event.procedure, rule.event.moment


def flattened(
    rules: Sequence[LastingRule], conditions: Conditions = ()
) -> Iterator[tuple[Rule, Conditions]]:
    for rule in rules:
        if isinstance(rule, typed.While):
            yield from flattened(rule.rules, (*conditions, rule.condition))
        else:
            yield rule, conditions
            if isinstance(rule, typed.Reaction):
                yield from flattened(rule.implied, conditions)


def _varies(value: Expr | None) -> bool:
    return value is not None and not isinstance(value, Literal)
