"""Plans for what is said during play: questions, menus, refusals and the log."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace

from cardwright.compiler.typed import effects as typed
from cardwright.compiler.typed.effects import Event, Procedure, Template
from cardwright.compiler.typed.expressions import Expr, Literal, Variable, is_var, ref
from cardwright.compiler.typed.walking import free_vars
from cardwright.compiler.typed.words import Counter, Term, Var, Word
from cardwright.compiler.wording import (
    amounts,
    conditions,
    deeds,
    effects,
    nouns,
    sequences,
    several,
)
from cardwright.compiler.wording.folding import folded, folded_block
from cardwright.compiler.wording.plan import (
    Clause,
    Mood,
    Plan,
    Slot,
    Thing,
    adjective,
    clause,
    is_involved,
    phrase,
    series,
)
from cardwright.compiler.wording.voice import Voice
from cardwright.compiler.wording.words import Words

NAMEABLE = ("card", "player", "word", "number")
IsKnown = Callable[[Var], bool]


class Speech:
    """Some texts with the same gaps, and the expressions that fill those."""

    def __init__(self, words: Words, listener: Expr | None = None) -> None:
        assert listener is None or isinstance(listener, Variable)
        self.words = words
        self.gaps: list[Expr] = []
        self.voice = Voice(words, listener.var if listener else None)
        self.voice.quotes_options = False

    def slot(self, expr: Expr) -> Slot:
        if expr not in self.gaps:
            self.gaps.append(expr)
        return Slot(self.gaps.index(expr), plural=expr.type.many)

    def naming(self, tree: object, is_known: IsKnown) -> None:
        """From now on, the cards, players and words that a rule was given are named outright."""
        for var in free_vars(tree):
            if var.role == "this" or var is self.voice.you:
                continue
            if not var.type.many and var.type.base in NAMEABLE and is_known(var):
                self.voice.called[var] = self.slot(ref(var))
            elif var.role == "you":
                self.voice.called[var] = phrase("card's owner")

    def written(self, template: Template, with_gaps: bool = True) -> Plan:
        """An author's own text."""
        gaps = [part for part in template if not isinstance(part, str)]
        numbers = iter(range(len(gaps)))
        text = "".join(x if isinstance(x, str) else f"{{{next(numbers)}}}" for x in template)
        parts = [self.slot(each) if with_gaps else phrase("left out") for each in gaps]
        return self.words.text(text, *parts)

    def deed(
        self, verb: Procedure, variables: Iterable[Var], is_known: IsKnown, mood: Mood
    ) -> Plan:
        """`variables` are the one who does it, and its parts."""
        doer, *parts = [
            self.slot(ref(var)) if is_known(var) else deeds.anything(var, self.voice)
            for var in variables
        ]
        key, names = self.words.verb(verb), [var.name for _, var in verb.parameters]
        given = deeds.in_order(key, zip(names, parts, strict=True), doer, self.voice)
        return Clause(key, doer, given, mood)

    def on_occasion(
        self, question: Plan, event: Event, has_happened: bool, is_known: IsKnown
    ) -> Plan:
        """A question that a card asks because of a deed starts by telling of that deed."""
        told = self.deed(event.procedure, event.vars, is_known, "fact" if has_happened else "soon")
        return phrase("occasion", event=told, question=question)

    def question(self, choose: typed.Choose) -> Plan:
        if choose.question:
            return self.written(choose.question)
        choose = replace(choose, options=folded(choose.options))
        for size in (choose.several.least, choose.several.most) if choose.several else ():
            if size and not isinstance(size, Literal):
                self.voice.numbers[size] = self.slot(size)
        said: Plan = several.choosing(choose, self.voice)
        if is_involved(said):
            kind = nouns.member_noun(choose.options, self.voice)
            said = deeds.order("choose", self.voice, what=nouns.formed(kind, "a"))
        if choose.several and choose.several.ordered:
            return phrase("last on top" if _stacks(choose) else "from the first", deed=said)
        return said

    def wanted(self, choose: typed.Choose, is_narrowed: bool) -> Plan | None:
        """What may be chosen, unless that takes too many words to help."""
        things = nouns.thing(folded(choose.options), self.voice)
        if is_involved(things) or any(map(_serves_the_code, self.voice.said)):
            return None
        if choose.in_steps:
            return phrase("as far as they go", things=things)
        return phrase("unless prevented", things=things) if is_narrowed else things

    def branches(self, either: typed.Either) -> list[Plan]:
        if either.labels:
            return [self.words.text(label) for label in either.labels]
        blocks = [effects.steps(_offered(each), self.voice) for each in either.branches]
        if either.optional and not blocks[0] and either.otherwise:
            return [deeds.order("accept", self.voice)]
        return [
            series("sentences", *each) if each[2:] else sequences.run_on(each, self.voice)
            for each in blocks
        ]

    def chosen(self, actor: Expr, branch: Plan) -> Plan:
        return clause("choose branch", self.slot(actor), branch=branch)

    def telling(self, expr: Expr, is_known: IsKnown) -> Plan:
        """A secret that play goes on by. The last gap is for its value."""
        if isinstance(expr, Variable):  # to call it secret as it is told would only puzzle
            if expr.type.is_single("player"):
                return phrase("told player", answer=self.last_slot(expr))
            if expr.type.is_single("number"):
                return phrase("told cap", answer=self.last_slot(expr))
        self._naming_secrets(expr, is_known)
        voice, inner = self.voice, folded(expr)
        if expr.type.is_single("truth"):
            name, parts = "told truth", {"condition": conditions.condition(inner, voice)}
        elif expr.type.is_single("number"):
            name, parts = "told number", {"number": amounts.value(inner, voice)}
        else:
            name, parts = "told thing", {"thing": nouns.definite(inner, voice)}
        return phrase(name, **parts, answer=self.last_slot(expr))

    def shown(self, expr: Expr, is_known: IsKnown) -> Plan:
        """What those who are not shown something see of it."""
        if isinstance(expr, Variable):
            kind = Thing(self.words.common(expr.type.base), "a")
            said = phrase("some", things=replace(kind, article="", plural=True))
            return phrase("shown", things=said if expr.type.many else kind)
        self._naming_secrets(expr, is_known)
        return phrase("shown", things=nouns.definite(folded(expr), self.voice))

    def last_slot(self, expr: Expr) -> Slot:
        self.gaps.append(expr)
        return Slot(len(self.gaps) - 1)

    def _naming_secrets(self, expr: Expr, is_known: IsKnown) -> None:
        secrets = [var for var in free_vars(expr) if not is_known(var)]
        for var in free_vars(expr):
            said = self.voice.mention(var)
            if var not in secrets:
                self.voice.called[var] = self.slot(ref(var))
            elif isinstance(said, Thing):
                alike = [each for each in secrets if each.type.base == var.type.base]
                which = (
                    [adjective(("first", "second")[alike.index(var)])] if len(alike) == 2 else []
                )
                adjectives = (*which, adjective("secret"))
                self.voice.called[var] = Thing(said.noun, "the", said.plural, adjectives=adjectives)


def _serves_the_code(word: Word | Procedure) -> bool:
    """Whether its name was never meant for players."""
    if isinstance(word, Term):
        is_plain = not word.parameters and (not word.subject or word.type.is_single("truth"))
        return word.unlabelled and not is_plain
    return isinstance(word, Counter) and word.internal


def _offered(block: typed.Block) -> typed.Block:
    """A branch is only in the menu if it can be taken."""
    match block := folded_block(block):
        case (typed.If(_, body, required=True),):
            return body
    return block


def _stacks(choose: typed.Choose) -> bool:
    return any(
        isinstance(deed, typed.Primitive) and deed.name == "stack"
        for each in choose.body
        if isinstance(each, typed.Each) and is_var(each.source, choose.var)
        for deed in each.body
    )
