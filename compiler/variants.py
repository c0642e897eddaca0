"""`replace`, `adjust`, `remove` and `like`: changing a game without copying it."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from itertools import count

from cardwright.compiler.check.notes import Notes
from cardwright.compiler.check.shapes import misshapen, require_shape, single_name
from cardwright.compiler.parse import syntax
from cardwright.compiler.parse.syntax import Name, Statement
from cardwright.compiler.patching import kinds_meant, patched, slot_of, without_looks
from cardwright.compiler.rivalry import WHOLE, Key, Rivalry, collision
from cardwright.compiler.widening import is_widening, target, widened
from cardwright.runtime.errors import CardwrightError, Diagnostic, Place, did_you_mean, problem

CARD = ""  # in a key, stands for any kind of card
ONLY_ONE = ("game", "map", "result", "report")  # these need no name
STEPS = ("phase", "verb")  # their lines run in order, so one cannot stand for another
MOST_HINTS = 50  # each compares a name with every other


class Declarations:
    """The declarations so far. Two variants may change one card only in different lines."""

    def __init__(self, heads: Collection[str]) -> None:
        self._heads = heads  # the words that start anything but a card
        self._lines: dict[int, Statement] = {}  # by a number that each keeps as others go
        self._numbers = count()
        self._adders: dict[int, str] = {}
        self._named: dict[tuple[str, str], set[int]] = defaultdict(set)
        self._completed: dict[int, Statement] = {}  # by the `id` of the line as it was written
        self._misses = 0
        self._first: dict[Key, Statement] = {}
        self._removed: dict[Key, tuple[Statement, Place]] = {}
        self._adjustments: dict[Place, list[Statement]] = {}
        self.rivalry = Rivalry()

    def take_in(self, lines: Iterable[Statement], variant: str = "") -> None:
        """Adds declarations as they are."""
        for line in lines:
            self._put(index := next(self._numbers), line)
            self._adders[index] = variant

    def apply(self, line: Statement, variant: str) -> None:
        """`variant` names the line's file, unless that is one of the game's own."""
        if line.head == "replace":
            self._replace(line, variant)
        elif line.head == "adjust":
            self._adjust(line, variant)
        elif line.head == "remove":
            require_shape(line, "remove id", "_")
            if line.names and line.names[0].text == "all":
                self._remove_all(line, variant)
            else:
                self._remove(self._claim(line, variant, [WHOLE]), line)
        elif is_widening(line):
            index = self._find(target(line), variant)
            self._put(index, widened(self._lines[index], line))
            changed = self.rivalry.changed.setdefault(self._key(self._lines[index]), {})
            changed["list"] = variant, line.place  # a later `replace` would undo it
        else:
            self._add(line, variant)

    def finished(self, notes: Notes) -> list[Statement]:
        """A card that is `like` another follows that card as the variants left it."""
        models = {key: line for key, (line, _) in self._removed.items()}
        models |= {self._key(line): line for line in self._lines.values()}
        done = []
        for line in self._lines.values():
            with notes.noting(line.place):
                done.append(self._complete(line, models, ()))
        return done

    def _put(self, index: int, line: Statement) -> None:
        if index in self._lines:
            self._named[self._key(self._lines[index])[:2]].remove(index)
        self._lines[index] = line
        self._named[self._key(line)[:2]].add(index)

    def _remove(self, index: int, line: Statement) -> None:
        removed = self._lines.pop(index)
        self._named[self._key(removed)[:2]].remove(index)
        self._removed[self._key(removed)] = removed, line.place

    def _remove_all(self, line: Statement, variant: str) -> None:
        """The cards of what this variant extends. Its own stay, and those of its neighbours."""
        kinds = [key[1] for key in map(self._key, self._lines.values()) if key[0] == "kind"]
        meant = kinds_meant(line, kinds)
        for index, card in list(self._lines.items()):
            key = self._key(card)
            if key[0] == CARD and card.head in meant:
                adder = self._adders.get(index, "")
                if not adder or self.rivalry.builds_on(line.place.file, card.place.file):
                    self.rivalry.changed[key] = {WHOLE: (variant, line.place)}
                    self._remove(index, line)

    def _complete(
        self, line: Statement, models: dict[Key, Statement], trail: tuple[Place, ...]
    ) -> Statement:
        written = id(line)
        if written in self._completed:
            return self._completed[written]
        adjustments = self._adjustments.get(line.place, ())
        if line.head not in self._heads and (like := line.argument("like")):
            name = single_name(like, line, f'{line.head} id like other "Name" {{ … }}')
            model = models.get((CARD, name.text, ""))
            if model is None:
                raise self._unknown((CARD, name.text, ""), name.place)
            if line.place in trail:
                message = f"This card is like `{name.text}`, which comes back to this card."
                hint = "Write one of them out. To change a card under its own id, use `adjust`."
                raise problem("like-cycle", message, name.place, hint)
            original = without_looks(self._complete(model, models, (*trail, line.place)))
            own = tuple(each for each in line.arguments if each.preposition != "like")
            line = replace(line, arguments=own, block=patched(original, line).block)
        for adjustment in adjustments:
            line = patched(line, adjustment)
        self._completed[written] = line
        return line

    def _add(self, line: Statement, variant: str) -> None:
        key = self._key(line)
        is_card = key[0] == CARD and line.names and line.texts and not _is_family(line)
        if is_card and variant and key in self._first and key not in self._removed:
            first, name = self._first[key].names[0].place, line.names[0]
            if self.rivalry.rival(key, variant, line.place, [WHOLE]):
                hint = "Give one of them another id, or load only one."
                raise collision(f"both add a card `{name.text}`", name.place, first, hint)
            message = f"This game already has a card `{name.text}`."
            hint = f"Choose another id, or change that card with `adjust {name.text} {{ … }}`."
            related = ((first, "the first one is here"),)
            raise CardwrightError(
                Diagnostic("duplicate", message, name.place, hint, related=related)
            )
        if is_card:
            self._first[key] = line
            self.rivalry.changed[key] = {WHOLE: (variant, line.place)}
            self._removed.pop(key, None)
        self.take_in([line], variant)

    def _adjust(self, line: Statement, variant: str) -> None:
        what = " ".join(name.text for name in line.names)
        if line.names and (line.equals or line.names[0].text in STEPS and line.names[1:]):
            hint = f"Write it anew, starting with `replace {what}`."
            raise problem("wrong-form", f"`{what}` cannot be changed in part.", line.place, hint)
        if line.names[1:] and line.arguments[0].type:
            hint = f"To lengthen its list, write `add … to {what}`. Or start with `replace {what}`."
            raise problem("wrong-form", "`adjust` doesn't change a type.", line.place, hint)
        require_shape(line, 'adjust id "New name" { … }', "_", "text text2 {}")
        if not line.texts and not line.block:
            raise misshapen("This doesn't say what to change.", line.place, "adjust id { … }")
        slots = [slot_of(each) for each in line.block or ()]
        if line.texts:
            slots.append("name")
        original = self._lines[self._claim(line, variant, slots)]
        self._adjustments.setdefault(original.place, []).append(line)

    def _replace(self, line: Statement, variant: str) -> None:
        names, first = line.names, line.argument()
        is_declaration = names[1:] and names[0].text in self._heads
        says_more = line.texts or line.equals or line.block is not None
        if is_declaration and not (says_more or line.arguments[0].type or _subject(line)):
            what = f"{names[0].text} {names[1].text}"
            hint = f"Write all of it anew. To lengthen a list, write `add … to {what}`."
            message = "`replace` is followed by a whole declaration."
            raise problem("wrong-form", message, line.place, hint)
        if not names or first is None or not (says_more or is_declaration):
            form = 'replace kind id "Name" { … }'
            raise misshapen("`replace` is followed by a whole card.", line.place, form)
        index = self._claim(line, variant, [WHOLE])
        old = self._lines[index]
        if not names[1:] and old.head not in self._heads:  # the kind was left unsaid
            names = (Name(old.head, line.place), *names)
        arguments = line.arguments[1:]
        if names[1:]:
            phrase = syntax.Phrase(names[1:], syntax.spanning(names[1].place, names[-1].place))
            if old.head == "field" and not isinstance(first, syntax.Chain):
                first = old.arguments[0].value  # a field is always some cards'
            value = syntax.with_head(first, phrase)
            arguments = (replace(line.arguments[0], value=value), *arguments)
        self._put(index, replace(line, word=names[0], arguments=arguments))

    def _claim(self, line: Statement, variant: str, slots: Sequence[str]) -> int:
        """Finds what a line names, and notes that this variant changes these slots of it."""
        index = self._find(line, variant)
        key = self._key(self._lines[index])
        # One variant may change a card that another has added.
        added = key in self._first and self._first[key] is self._lines[index]
        rival = self.rivalry.rival(key, variant, line.place, slots)
        if rival and not (added and rival[1] == self._first[key].place):
            what = f"the `{rival[0]}` of `{key[1]}`" if rival[0] else f"`{key[1] or key[0]}`"
            raise collision(f"change {what}", line.place, rival[1])
        self.rivalry.changed.setdefault(key, {}).update(dict.fromkeys(slots, (variant, line.place)))
        return index

    def _find(self, line: Statement, variant: str) -> int:
        """By `id` or `kind id` for a card, and by `term id` and its like for the rest."""
        names = line.names[: 2 if line.head == "replace" else None]
        words, subject = [name.text for name in names], _subject(line)
        if not 1 <= len(words) <= 2:
            raise misshapen(f"`{line.head}` names one card.", line.place, f"{line.head} id")
        head = words[0] if words[0] in self._heads and words[1:] else CARD
        wanted = (head, "" if head in ONLY_ONE else words[-1], subject)
        keys = self._keys_named(*wanted[:2])
        found = [at for at, key in keys.items() if key == wanted]
        if not found and head != CARD:  # what it is said of may be left out
            found = list(keys)
        if not found and words[0] in ONLY_ONE and not words[1:]:
            keys = self._keys_named(words[0], "")
            found = list(keys)
        if not found and wanted in self._removed:
            raise self._gone(wanted, variant, line.place)
        if not found:
            raise self._unknown(wanted, names[-1].place)
        if len({keys[at] for at in found}) > 1:
            form = f"{line.head} {' '.join(words)} of {keys[found[0]][2] or '…'}"
            raise misshapen(f"This game has several of `{words[-1]}`.", names[-1].place, form)
        kind = self._lines[found[0]].head
        if words[1:] and head == CARD and words[0] != kind and line.head != "replace":
            form = f"{line.head} {words[-1]}, with a line for each card"
            raise misshapen(f"`{words[0]}` is not the kind of `{words[1]}`.", names[0].place, form)
        return found[0]

    def _keys_named(self, head: str, name: str) -> dict[int, Key]:
        return {at: self._key(self._lines[at]) for at in sorted(self._named[head, name])}

    def _key(self, line: Statement) -> Key:
        head = line.head if line.head in self._heads else CARD
        name = line.names[0].text if line.names and head not in ONLY_ONE else ""
        return head, name, _subject(line)

    def _gone(self, key: Key, variant: str, at: Place) -> CardwrightError:
        removal = self._removed[key][1]
        if self.rivalry.rival(key, variant, at, [WHOLE]):
            return collision(f"change `{key[1]}`", at, removal)
        message, hint = f"`{key[1]}` has been removed.", "Take out one of these lines."
        related = ((removal, "it is removed here"),)
        return CardwrightError(Diagnostic("unknown-card", message, at, hint, related=related))

    def _unknown(self, key: Key, place: Place) -> CardwrightError:
        head, name, _ = key
        self._misses += 1
        lines = self._lines.values() if self._misses <= MOST_HINTS else ()
        alike = [line for line in lines if line.names and self._key(line)[0] == head]
        ids = [line.names[0].text for line in alike]
        hint = did_you_mean(name, ids, "`cardwright explain GAME` lists the game's words.")
        if head == CARD:
            hint = did_you_mean(name, ids, "`cardwright cards GAME` lists the ids.")
            for line in lines:
                other = line.names[0].text if line.names else ""
                if other == name and line.head in self._heads:
                    hint = f"Say what it is: `{line.head} {name}`."
                elif name.startswith(f"{other}_") and _is_family(line):
                    hint = f"Cards made by `every` or `faces` are changed together, as `{other}`."
        return problem("unknown-card", f"This game has no {head or 'card'} `{name}`.", place, hint)


def _is_family(line: Statement) -> bool:
    return any(each.head in ("every", "faces") for each in line.block or ())


def _subject(line: Statement) -> str:
    """`area`, of `term sheep of area`."""
    named = line.argument()
    if isinstance(named, syntax.Chain) and [each.word.text for each in named.links[:1]] != ["with"]:
        return " ".join(syntax.words_of(named.links[0].operand) if named.links else ()) or "…"
    return ""
