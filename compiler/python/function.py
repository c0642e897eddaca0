"""One generated function. If it can pause, it is a run of numbered steps."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from cardwright.compiler.python.expressions import Expressions
from cardwright.compiler.python.module import Code, Module
from cardwright.compiler.python.steps import JUMP, STEP, laid_out
from cardwright.compiler.typed.words import Var
from cardwright.runtime.errors import Place

LOCALS = "\0"  # stands in for them until all are known; `repr` keeps it out of users' text


@dataclass
class Label:
    number: int


class Function:
    def __init__(
        self,
        module: Module,
        name: str,
        parameters: Sequence[Var],
        place: Place,
        resumable: bool = False,
    ) -> None:
        self.module = module
        self.name = name
        self.place = place
        self.resumable = resumable
        self.expressions = Expressions(module)
        self.locals = [self.expressions.name(var) for var in parameters]
        self.required = len(self.locals)
        self.companions: list[tuple[str, str]] = []  # functions of the same locals
        self._steps: list[tuple[Label, Code]] = [(Label(0), [])]
        self._labels = 1
        self._depth = 0
        self._origin: Place | None = None

    def local(self, var: Var | str) -> str:
        """A name that survives a pause."""
        expressions = self.expressions
        name = expressions.names.fresh("", var) if isinstance(var, str) else expressions.name(var)
        if name not in self.locals:
            self.locals.append(name)
        return name

    def at(self, place: Place) -> None:
        self._origin = place

    def line(self, text: str) -> None:
        self._steps[-1][1].append(("    " * self._depth + text, self._origin))

    @contextmanager
    def nested(self, header: str) -> Iterator[None]:
        self.line(header)
        self._depth += 1
        written = len(self._steps[-1][1])
        yield
        if len(self._steps[-1][1]) == written:
            self.line("pass")
        self._depth -= 1

    def label(self) -> Label:
        self._labels += 1
        return Label(self._labels - 1)

    def jump(self, label: Label) -> None:
        self.line(f"{JUMP}{label.number}")

    def start(self, label: Label) -> None:
        """Begins a step. The one before runs into it, unless it has left."""
        code = self._steps[-1][1]
        if not code or not code[-1][0].startswith(("return", JUMP)):
            self.jump(label)
        self._steps.append((label, []))

    def frame(self, label: Label) -> str:
        return f"({self.name}, {STEP}{label.number}{STEP}, ({LOCALS},))"

    def companion(self, prefix: str, result: str) -> str:
        name = self.module.names.fresh(prefix, self.name)
        self.companions.append((name, result))
        return name

    def finish(self) -> str:
        saved = ", ".join(self.locals)
        later = [f"{name}=None" for name in self.locals[self.required :]] if self.resumable else []
        start = ["s", "step", "answer"] if self.resumable else ["s"]
        parameters = ", ".join([*start, *self.locals[: self.required], *later])
        body = laid_out({label.number: lines for label, lines in self._steps})
        code: Code = [(f"def {self.name}({parameters}):", None)]
        code += [("    " + text.replace(LOCALS, saved), origin) for text, origin in body]
        self.module.add_function(code, self.place)
        for name, result in self.companions:
            self.module.add_function(
                [(f"def {name}(s, {saved}):", self.place), (f"    return {result}", None)],
                Place(""),
            )
        return self.name
