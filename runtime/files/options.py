"""The `options` of a match or a position."""

from collections.abc import Sequence
from typing import Any

from cardwright.runtime.definition import OptionSpec
from cardwright.runtime.files.document import Faults, Value, loosely
from cardwright.runtime.options import read_option


def stated_options(
    options: Value | None, specs: Sequence[OptionSpec], faults: Faults
) -> dict[str, Any]:
    known = {loosely(spec.name): spec.name for spec in specs}
    found: dict[str, Any] = {}
    if options is None:
        return found
    for key, value in options.mapping("The options").items():
        name = known.get(loosely(key), key)
        with faults.noting():
            place = value.place if name in known.values() else options.key_places[key]
            found[name] = read_option(specs, name, value.plain(), place)
    return found
