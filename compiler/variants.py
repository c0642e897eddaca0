"""`replace`, `adjust`, `remove` and `like`: changing a game without copying it."""

from collections.abc import Collection
from dataclasses import replace

from cardwright.compiler.check.shapes import misshapen, require_shape, single_name
from cardwright.compiler.check.vocabulary import Vocabulary
from cardwright.compiler.parse import syntax
from cardwright.compiler.parse.syntax import Name, Statement
from cardwright.compiler.typed.primitives import CHANGES
from cardwright.runtime.errors import CardwrightError, Diagnostic, Place, did_you_mean, problem

WHOLE = ""  # stands for every line of a card


class Edition:
    """The declarations so far. Two variants may change one card only in different lines."""

    def __init__(self, declarations: Collection[str]) -> None:
        self.declarations = declarations
        self.lines: list[Statement] = []
        self._changed: dict[tuple[str, str], dict[str, tuple[str, Place]]] = {}

    def apply(self, line: Statement, variant: str) -> None:
        if line.head == "replace":
            self._replace(line, variant)
        elif line.head == "adjust":
            require_shape(line, 'adjust id "New name" { bid 20 }', "_", "text {}")
            index = self._claim(
                line.names,
                line,
                variant,
                [*map(_slot, line.block or ()), *["name"] * bool(line.texts)],
            )
            self.lines[index] = _adjusted(self.lines[index], line)
        elif line.head == "remove":
            require_shape(line, "remove id", "_")
            del self.lines[self._claim(line.names, line, variant, [WHOLE])]
        else:
            self.lines.append(line)

    def finished(self, notes: Vocabulary) -> list[Statement]:
        """A card that is `like` another follows that card as the variants left it."""
        done = []
        for line in self.lines:
            with notes.noting(line.place):
                done.append(self._derived(line, []))
        return done

    def _derived(self, line: Statement, trail: list[Statement]) -> Statement:
        model = line.argument("like")
        if model is None or line.head in self.declarations:
            return line
        name = single_name(model, line, 'order id like other "Name" { … }')
        if line in trail:
            raise problem(
                "term-cycle",
                "These cards are each like the other.",
                name.place,
                "Write one of them out.",
            )
        original = self._derived(self.lines[self._find((name,), line)], [*trail, line])
        own = tuple(each for each in line.arguments if each.preposition != "like")
        return replace(line, arguments=own, block=_adjusted(original, line).block)

    def _replace(self, line: Statement, variant: str) -> None:
        first = line.argument()
        if not len(line.names) >= 1 or first is None:
            raise misshapen(
                "`replace` is followed by a whole card.",
                line.place,
                'replace order id "Name" { … }',
            )
        index = self._claim(line.names[:2], line, variant, [WHOLE])
        phrase = syntax.Phrase(line.names[1:], line.names[-1].place)
        value = replace(first, head=phrase) if isinstance(first, syntax.Chain) else phrase
        arguments = (replace(line.arguments[0], value=value),) * bool(
            line.names[1:]
        ) + line.arguments[1:]
        self.lines[index] = replace(line, word=line.names[0], arguments=arguments)

    def _find(self, names: tuple[Name, ...], line: Statement) -> int:
        """By `id` for a card, or by `term id` and its like for anything."""
        words = [name.text for name in names]
        if not 1 <= len(words) <= 2:
            raise misshapen(f"`{line.head}` names one card.", line.place, f"{line.head} id")
        head = words[0] if words[0] in self.declarations else ""
        candidates = {
            (each.names[0].text if each.names else each.head): index
            for index, each in enumerate(self.lines)
            if (each.head == head if head else each.head not in self.declarations)
        }
        if words[-1] in candidates:
            return candidates[words[-1]]
        if earlier := self._changed.get((head, words[-1]), {}).get(WHOLE):
            raise _collision(words[-1], "", line.place, earlier[1])
        hint = did_you_mean(words[-1], candidates, "`cardwright cards` lists the ids.")
        raise problem(
            "unknown-card",
            f"This game has no {head or 'card'} `{words[-1]}`.",
            names[-1].place,
            hint,
        )

    def _claim(
        self, names: tuple[Name, ...], line: Statement, variant: str, slots: list[str]
    ) -> int:
        index = self._find(names, line)
        head = names[0].text if names[0].text in self.declarations else ""
        changed = self._changed.setdefault((head, names[-1].text), {})
        for slot, (other, place) in changed.items():
            if other and other != variant and (slot in slots or WHOLE in slots):
                raise _collision(names[-1].text, slot, line.place, place)
        changed |= dict.fromkeys(slots, (variant, line.place))
        return index


def _slot(line: Statement) -> str:
    """Lines with the same slot replace each other."""
    if line.head == "without":
        return " ".join(syntax.words_of(line.argument()))
    changes_a_value = line.head in CHANGES and (line.head != "set" or line.arguments[1:])
    return f"{line.head} {line.names[-1].text}" if changes_a_value and line.names else line.head


def _adjusted(original: Statement, change: Statement) -> Statement:
    own = change.block or ()
    present = {_slot(line) for line in original.block or ()}
    for line in own:
        if line.head == "without" and _slot(line) not in present:
            raise problem(
                "unknown-key",
                f"There is no `{_slot(line)}` to leave out.",
                line.place,
                did_you_mean(_slot(line), sorted(present)),
            )
    slots = set(map(_slot, own))
    kept = [line for line in original.block or () if _slot(line) not in slots]
    block = (*kept, *(line for line in own if line.head != "without"))
    return replace(original, texts=change.texts or original.texts, block=block)


def _collision(name: str, slot: str, place: Place, other: Place) -> CardwrightError:
    what = f"the `{slot}` of `{name}`" if slot else f"`{name}`"
    hint = "Load only one of them, or take this change out of one."
    related = ((other, "the other change is here"),)
    return CardwrightError(
        Diagnostic("variants-collide", f"Two variants change {what}.", place, hint, related=related)
    )
