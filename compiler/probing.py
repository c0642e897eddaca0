"""Compiles a game together with what a rulebook asks of it: expressions, and chosen examples."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardwright.compiler import pipeline
from cardwright.compiler.assembly import assemble
from cardwright.compiler.check import check_game
from cardwright.compiler.check.context import Context
from cardwright.compiler.check.conversions import as_number, mismatch, opened
from cardwright.compiler.check.examples import check_examples
from cardwright.compiler.check.expressions import check, check_as
from cardwright.compiler.check.scope import Scope
from cardwright.compiler.lower.messages import holds, unit
from cardwright.compiler.parse import parse_expression, parse_source
from cardwright.compiler.parse.syntax import Statement
from cardwright.compiler.typed.expressions import Compare, Expr, Literal, Read
from cardwright.compiler.typed.game import ExampleRules, ExampleStep, GameRules
from cardwright.compiler.typed.types import ANY_CARD, PLAYER, TRUTH
from cardwright.compiler.typed.words import Counter, Term, Value, Var, is_points
from cardwright.runtime.definition import Example, Function, Holds, Unit
from cardwright.runtime.errors import Diagnostic, Place
from cardwright.runtime.files.sources import Sources
from cardwright.runtime.program import Program, link

SHOWN = ("number", "word", "truth", "text", "card", "player")


class Question(NamedTuple):
    text: str
    place: Place
    is_condition: bool


class Probe(NamedTuple):
    """A value to read from a table."""

    read: Function  # (state, this, you), and in an example its other names too
    holds: Holds
    unit: Unit


class Watched(NamedTuple):
    """The number that an `expect` line is about."""

    label: str
    value: Probe
    subject: Probe
    is_points: bool


class Scene(NamedTuple):
    example: Example
    watched: dict[int, Watched]  # by step


class Probed(NamedTuple):
    program: Program
    answers: dict[Question, Probe]
    faults: dict[Question, Diagnostic]
    scenes: dict[str, Scene]  # by title; one that doesn't check under a variant is missing
    titles: list[str]  # of all the examples
    only_prints: bool


def probed(
    sources: Sources,
    whole: Sources,
    questions: Sequence[Question],
    titles: Collection[str],
    more: int,
) -> Probed:
    """`whole` adds the files of examples. So many `more` are taken from the start."""
    context = check_game(assemble(sources)[0], sources)
    game, written = context.game, dict(_examples(whole))
    every = list(written)
    game.examples.clear()
    for title in dict.fromkeys([*every[:more], *titles]):
        kept, context.notes.diagnostics = len(game.examples), []
        check_examples([written[title]] if title in written else [], context)
        if context.notes.diagnostics:
            del game.examples[kept:]
    chosen = list(game.examples)
    reads = [dict(_watched(example)) for example in chosen]
    for example, found in zip(chosen, reads, strict=True):
        parts = [part for read in found.values() for part in (read, _subject(read))]
        game.examples.append(_asking(example, parts))
    asker = ExampleRules("", game.place, "", [Var("this", ANY_CARD), Var("you", PLAYER, "you")])
    asked, faults = _checked(questions, asker.vars[1], context)
    game.examples.append(_asking(asker, list(asked.values())))

    program = pipeline.to_program(game, whole, examples=True)
    linked = link(program).examples
    *readers, last = (
        _probes(typed, example, game)
        for typed, example in list(zip(game.examples, linked, strict=True))[len(chosen) :]
    )
    scenes = {}
    for played, found, probes in zip(linked, reads, readers, strict=False):
        watched = {
            at: Watched(read.word.name_in_text, next(probes), next(probes), is_points(read.word))
            for at, read in found.items()
        }
        scenes[played.title] = Scene(played, watched)
    answers = dict(zip(asked, last, strict=True))
    return Probed(program, answers, faults, scenes, every, game.only_prints)


def _examples(sources: Sources) -> Iterator[tuple[str, Statement]]:
    """Each by its title. One that stands in a card comes with that card's first line."""
    for file in sources.files:
        if not file.is_mechanic:
            for line in parse_source(file.text, sources.shown_name(file.name))[0]:
                for each in [line] if line.head == "example" else line.block or ():
                    if each.head == "example" and (titled := each.texts or line.texts):
                        yield titled[0].text, line if each is line else replace(line, block=(each,))


def _checked(
    questions: Sequence[Question], you: Var, context: Context
) -> tuple[dict[Question, Expr], dict[Question, Diagnostic]]:
    asked, faults, scope = {}, {}, Scope(context, you, you, in_example=True)
    for question in questions:
        context.notes.diagnostics = []
        with context.notes.noting(question.place):
            node = parse_expression(question.text, question.place)
            expr = check_as(node, scope, TRUTH) if question.is_condition else check(node, scope)
            expr = opened(expr)
            if expr.type.many and expr.type.base not in ("word", "number"):
                expr = as_number(expr, question.place)
            if expr.type.base not in SHOWN:
                raise mismatch("something to show", expr, question.place)
            asked[question] = expr
        if context.notes.diagnostics:
            faults[question] = context.notes.diagnostics[0]
    return asked, faults


def _watched(example: ExampleRules) -> Iterator[tuple[int, Read]]:
    for at, step in enumerate(example.steps):
        match step.value:
            case Compare(left=Read(Counter() | Value() | Term() as word) as read):
                is_own = getattr(word, "internal", False) or getattr(word, "unlabelled", False)
                about = _subject(read).type
                is_plain = read.type.is_single("number") and not about.many and about.base in SHOWN
                if step.does == "expect" and is_plain and not is_own and "{" not in word.label:
                    yield at, read


def _subject(read: Read) -> Expr:
    return read.subject or Literal("", TRUTH)


def _asking(example: ExampleRules, values: Sequence[Expr]) -> ExampleRules:
    """An answer is the step that only works a value out."""
    steps = [ExampleStep("answer", example.place, value=value) for value in values]
    return ExampleRules("", example.place, example.card, example.vars, steps=steps)


def _probes(typed: ExampleRules, example: Example, game: GameRules) -> Iterator[Probe]:
    for asked, step in zip(typed.steps, example.steps, strict=True):
        assert asked.value and step.run
        yield Probe(step.run, holds(asked.value.type), unit(asked.value.type, game))
