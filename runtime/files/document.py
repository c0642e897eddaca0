"""Reads YAML into values that remember their lines. Every YAML file comes in here."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cardwright.runtime import limits
from cardwright.runtime.errors import CardwrightError, Diagnostic, Place, did_you_mean, problem
from cardwright.runtime.files.composing import compose, place_in, too_many_values
from cardwright.runtime.files.text import read_text

FORMAT = 1
PLAIN_TAG = re.compile(r"tag:yaml\.org,2002:(?!python|binary)")
FENCE = re.compile(r"(?m)^```\w* *$")  # left over from copying out of a page
YAML_SIGN = re.compile(r"(?m)^[ \t]*[-\[{!&%]|^[^#\n]*:")
QUOTES = re.compile("[“”„‘’‚](.*)[“”‘’]", re.DOTALL)


@dataclass
class Value:
    """A scalar's text, a list of values or a mapping to them. Readers say which they need."""

    content: str | list[Value] | dict[str, Value] | None
    place: Place
    key_places: dict[str, Place] = field(default_factory=dict)

    def error(self, message: str, hint: str = "", code: str = "bad-value") -> CardwrightError:
        return problem(code, message, self.place, hint)

    def mapping(self, what: str) -> dict[str, Value]:
        if self.content is None:
            return {}
        if not isinstance(self.content, dict):
            hint = "Put a colon and a space after each name."
            raise self.error(f"{what} should be lines of `name: value`.", hint)
        return self.content

    def record(
        self, what: str, required: Collection[str] = (), optional: Collection[str] = ()
    ) -> dict[str, Value]:
        """A mapping with known keys, in any case. An optional key with no value is left out."""
        known = {loosely(key): key for key in (*required, *optional)}
        found: dict[str, Value] = {}
        faults = []
        for key, value in self.mapping(what).items():
            name = key if key in known.values() else known.get(loosely(key))
            if name is None:
                hint = did_you_mean(key, known.values())
                message = f"{what} has no setting `{key}`."
                faults.append(Diagnostic("unknown-key", message, self.key_places[key], hint))
            elif name in found:
                message = f"`{name}` is given twice."
                faults.append(Diagnostic("duplicate", message, self.key_places[key], "Keep one."))
            elif value.content is not None or name in required:
                found[name] = value
        for key in () if faults else [key for key in required if key not in found]:
            message = f"{what} lacks `{key}`."
            faults.append(Diagnostic("missing-key", message, self.place, f"Add `{key}: …`."))
        if faults:
            raise CardwrightError(*faults)
        return found

    def items(self, what: str) -> list[Value]:
        if self.content is None:
            return []
        if not isinstance(self.content, list):
            raise self.error(f"{what} should be a list.", "Start each entry with `- `.")
        return self.content

    def one_or_more(self) -> list[Value]:
        return self.content if isinstance(self.content, list) else [self]

    def exact_text(self, what: str) -> str:
        if self.content is None:
            raise self.error(f"{what} is left empty.", "Fill it in.")
        if not isinstance(self.content, str):
            raise self.error(f"{what} should be a single word or line.")
        return self.content

    def text(self, what: str) -> str:
        text = self.exact_text(what).strip()
        return quoted[1] if (quoted := QUOTES.fullmatch(text)) else text

    def whole(self, what: str, least: int = -limits.NUMBER, most: int = limits.NUMBER) -> int:
        text = re.sub("^[−–]", "-", self.text(what))
        number = re.fullmatch(r"([-+]?[0-9]{1,20})(\.00?)?", text)
        if not number:
            raise self.error(f"{what} should be a whole number, not `{text}`.")
        if not least <= int(number[1]) <= most:
            raise self.error(f"{what} should be from {least:,} to {most:,}, not {text}.")
        return int(number[1])

    def plain(self) -> Any:
        """A scalar's text, or a list of those."""
        if isinstance(self.content, list):
            return [item.text("An entry") for item in self.content]
        return None if self.content is None else self.text("This")

    def path(self, what: str, beside: Path) -> Path:
        return beside.parent / self.text(what).replace("\\", "/")


class Faults:
    """Collects errors, so that one run reports all of a file's."""

    def __init__(self) -> None:
        self.found: list[Diagnostic] = []

    @contextmanager
    def noting(self) -> Iterator[None]:
        try:
            yield
        except CardwrightError as error:
            self.found += error.diagnostics

    def add(self, code: str, message: str, place: Place, hint: str = "") -> None:
        self.found.append(Diagnostic(code, message, place, hint))

    def stop_if_any(self) -> None:
        if self.found:
            raise CardwrightError(*self.found)


def read_document(path: Path, named_at: Place | None = None) -> Value:
    return parse_document(read_text(path, named_at), str(path))


def parse_document(text: str, name: str) -> Value:
    """The file's one document, without its `format` line, which is checked."""
    text = FENCE.sub("", text)
    document = _Reader(text, name).read() if YAML_SIGN.search(text) else _plain_lines(text, name)
    if isinstance(document.content, dict):
        for key in [key for key in document.content if key.lower() == "format"]:
            version = document.content.pop(key)
            if version.whole("The format", 1) > FORMAT:
                message = f"This file has format {version.content}, from a later Cardwright."
                hint = f"This one reads up to format {FORMAT}. Upgrade Cardwright to open it."
                raise version.error(message, hint, "later-format")
    return document


def _plain_lines(text: str, name: str) -> Value:
    """A file of bare lines is a list of them, as a deck list often is."""
    lines = text.split("\n")
    if len(lines) > limits.YAML_VALUES:
        raise too_many_values(name)
    entries = [
        Value(entry, Place(name, number, line.index(entry) + 1, len(entry), line))
        for number, line in enumerate(lines, 1)
        if (entry := f" {line}".replace("\t#", " #").partition(" #")[0].strip())
    ]
    return Value(entries or None, Place(name))


def loosely(key: str) -> str:
    return re.sub("[- ]", "_", key.lower())


class _Reader:
    def __init__(self, text: str, name: str) -> None:
        self.nodes, self.lines = compose(text, name)
        self.name = name
        self.count = 0
        self.known: dict[int, tuple[Value, int]] = {}  # what each anchor stands for, and its size

    def read(self) -> Value:
        values = [self._value(node, 0) for node in self.nodes]
        values = [value for value in values if value.content is not None]
        if len(values) > 1:
            raise values[1].error("A second document starts here.", "Remove the `---` line.")
        return values[0] if values else Value(None, Place(self.name))

    def _value(self, node: Any, depth: int) -> Value:
        start, end = node.start_mark, node.end_mark
        place = place_in(self.name, self.lines, start.line, start.column, end.index - start.index)
        before = self.count
        value, size = self.known.get(id(node), (None, 1))
        self.count += size
        if depth > limits.NESTING or self.count > limits.YAML_VALUES:
            message = "This file is nested too deeply, or its aliases repeat too much."
            raise problem("too-deep", message, place)
        if value is None:
            value = self._new_value(node, place, depth)
            if node.anchor:
                self.known[id(node)] = (value, self.count - before)
        return value

    def _new_value(self, node: Any, place: Place, depth: int) -> Value:
        tag = str(node.tag)
        if not PLAIN_TAG.match(tag):
            raise problem("yaml-tag", f"The tag `{tag}` is not allowed.", place, "Remove it.")
        if node.id == "scalar":
            return Value(None if tag.endswith(":null") else node.value, place)
        if node.id == "sequence":
            return Value([self._value(item, depth + 1) for item in node.value], place)
        return self._mapping(node, place, depth)

    def _mapping(self, node: Any, place: Place, depth: int) -> Value:
        own: dict[str, Value] = {}
        merged: dict[str, Value] = {}
        places: dict[str, Place] = {}
        for key_node, value_node in node.value:
            key, value = self._value(key_node, depth + 1), self._value(value_node, depth + 1)
            name = key_node.value if key.content is None else key.text("A name")
            if value.content is None:  # the parser places an empty value at whatever follows it
                value = Value(None, key.place)
            if name == "<<":
                for other in value.one_or_more():
                    merged = other.mapping("What is merged") | merged
                    places = other.key_places | places
            elif name in own:
                raise key.error(f"`{name}` is given twice.", "Keep one.", "duplicate")
            else:
                own[name], places[name] = value, key.place
        return Value(merged | own, place, places)
