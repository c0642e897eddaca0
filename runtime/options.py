"""Checks the option values that a user gives."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from cardwright.runtime import limits
from cardwright.runtime.definition import OptionSpec
from cardwright.runtime.errors import Place, did_you_mean, listed, problem

TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def read_options(specs: Sequence[OptionSpec], given: Mapping[str, Any]) -> dict[str, Any]:
    return {name: read_option(specs, name, value) for name, value in given.items()}


def read_option(
    specs: Sequence[OptionSpec], name: str, value: Any, place: Place | None = None
) -> Any:
    """The value as the game holds it. Text, as typed after `--set`, is converted."""
    spec = next((spec for spec in specs if spec.name == name), None)
    if spec is None:
        hint = did_you_mean(str(name), [spec.name for spec in specs])
        raise problem("unknown-option", f"This game has no option `{name}`.", place, hint)
    if not spec.several:
        return _single(spec, value, place)
    if isinstance(value, str):
        if value.strip().lower() in ("all", "both") and spec.choices is not None:
            return tuple(spec.choices)
        value = [] if value.strip().lower() == "none" else re.findall(r"[^\s,;\[\]]+", value)
    items = value if isinstance(value, list | tuple | range) else [] if value is None else [value]
    return tuple(sorted({_single(spec, item, place) for item in items}))


def describe_choices(spec: OptionSpec) -> str:
    if spec.holds == "truth":
        return "true or false"
    if spec.choices is None:
        return "a whole number"
    if isinstance(spec.choices, range):
        return f"a whole number from {spec.choices.start} to {spec.choices.stop - 1}"
    return listed(map(str, spec.choices), "or")


def _single(spec: OptionSpec, value: Any, place: Place | None) -> Any:
    text = str(value).strip().lower()
    found: Any = None
    if spec.holds == "truth":
        found = TRUTHS.get(text)
    elif spec.holds == "word":
        found = next((word for word in spec.choices or () if word.lower() == text), None)
    elif re.fullmatch(r"[-+]?[0-9]{1,10}", text) and abs(int(text)) <= limits.NUMBER:
        found = int(text)
    if found is None or (spec.choices is not None and found not in spec.choices):
        hint = f"Write {describe_choices(spec)}"
        hint += ", or several with commas between." if spec.several else "."
        message = f"The option `{spec.name}` cannot be `{value}`."
        raise problem("bad-option", message, place, hint)
    return found
