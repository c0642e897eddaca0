"""German for an ability whose name is a verb: "Du darfst diese Karte einmal nutzen"."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from cardwright.compiler.wording.languages.german import gaps
from cardwright.compiler.wording.languages.german.conjugation import (
    verb_of,
)
from cardwright.compiler.wording.plan import (
    Clause,
    Phrase,
    Pronoun,
    Series,
    part,
)

if TYPE_CHECKING:
    from cardwright.compiler.wording.languages.german import German

WHILE_RUNNING = re.compile(r"du darfst diese Karte (.+) (\w+)\W+wenn die (\w+) läuft\W*$")


def using(german: German, usable: Phrase) -> str:
    """ "Du darfst diese Karte einmal pro Spiel nutzen", if the ability's name is a verb."""
    name, limits = german.say(part(usable, "ability")).lower(), part(usable, "limits")
    if not (name.isalpha() and name.endswith(("en", "eln", "ern"))):
        return ""
    match limits:
        case Series("and", (Phrase("phrase:only once", once), Phrase("phrase:only when", when))):
            often = german.fill("einmal pro {phase}", once)
            during = gaps.subordinate(german.fill("wenn {condition:sub}", when))
            return f"du darfst diese Karte {often} {name}{during}"
    verb = verb_of(name)
    return f"{verb.imperative} diese Karte {german.say(limits)} {verb.particle}".strip()


def using_to(german: German, ability: Phrase) -> str:
    """ "Einmal pro Spiel darfst du diese Karte in der Baurunde nutzen, um 3 € zu erhalten"."""
    match part(ability, "label"), part(ability, "text"):
        case Phrase("phrase:usable") as usable, Clause(
            _, Pronoun("you"), _, "order", _, ()
        ) as deed:
            if (found := WHILE_RUNNING.match(using(german, usable))) and len(deed.parts) == 1:
                often, verb, phase = found.groups()
                aim = gaps.subordinate(f"um {german.say(deed, 'aim')}")
                return f"{often} darfst du diese Karte in der {phase} {verb}{aim}"
    return ""
