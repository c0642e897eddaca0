"""Plans to German. A form is a case, or a word order with a particle: "dat", "inverted_instead".

A game gives a noun with its gender and plural, a verb as a dictionary would ("{victim:dat}
{amount} wegnehmen"), a statement as a main clause, and an adjective with no ending.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from typing import ClassVar

from babel import Locale
from babel.lists import format_list
from babel.numbers import format_decimal

from cardwright.compiler.wording.languages.german import (
    abilities,
    clauses,
    gaps,
    joints,
    things,
    translating,
)
from cardwright.compiler.wording.languages.german.conjugation import from_finite
from cardwright.compiler.wording.languages.german.declension import (
    CASES,
    DEFINITE,
    DU,
    PERSONAL,
    RELATIVE,
    After,
    Noun,
    gender_shown,
    inflected,
)
from cardwright.compiler.wording.languages.german.idioms import as_heading, idiomatic
from cardwright.compiler.wording.languages.german.mentions import with_mentions
from cardwright.compiler.wording.languages.german.own_forms import value_verbs, with_own_forms
from cardwright.compiler.wording.languages.german.patterns import OWN, PATTERNS
from cardwright.compiler.wording.languages.german.recasting import recast
from cardwright.compiler.wording.languages.german.shortening import shortened
from cardwright.compiler.wording.languages.german.table import DECLINED
from cardwright.compiler.wording.languages.german.words import WORDS
from cardwright.compiler.wording.languages.realiser import Realiser
from cardwright.compiler.wording.lexicon import BREAK, Entry
from cardwright.compiler.wording.plan import (
    Clause,
    Key,
    Number,
    Parts,
    Phrase,
    Plan,
    Pronoun,
    Series,
    Slot,
    Thing,
    is_phrase,
    is_plural,
    part,
)
from cardwright.compiler.wording.voice import THIS
from cardwright.runtime.errors import capitalised

LOCALE = Locale("de")
# A pattern's own noun, which takes the pattern's case: "[die Summe] aus {terms}".
OWN_NOUN = re.compile(r"\[(der|die|das) (.*?)\]")
OWN_RELATIVE = re.compile(r"\b(an|bei|für) …")
STAKE = re.compile(r"\{amount\} .* (bieten|wetten)")  # "Geld" goes without saying
GENDER_OF_ARTICLE = {"der": "m", "die": "f", "das": "n"}
ADVERBIAL = {"in": "darin", "auf": "darauf", "an": "daran", "aus": "daraus", "für": "dafür"}


class German(Realiser):
    language = "de"
    BUILT_IN = WORDS | PATTERNS
    SLOT_FORMS = ("nom", "acc", "dat")
    GAP_FORMS = (*CASES, "plain")
    FREE_GAPS: ClassVar = {"verb": ("their",)}
    FORMS = translating.FORMS
    ADVICE = translating.ADVICE

    def __init__(self, source: Mapping[Key, Entry], translated: Mapping[Key, Entry]) -> None:
        super().__init__(source, {**OWN, **dict(value_verbs(translated)), **translated})
        self._described = ["n"]  # the genders of the nouns whose details are being worded

    @classmethod
    def fault(cls, entry: Entry) -> str:
        return translating.fault(entry)

    def text(self, plan: Plan, form: str = "") -> str:
        plan = with_own_forms(plan, self.lexicon)
        plan = shortened(recast(plan if form else as_heading(plan)))
        return gaps.punctuated(super().text(idiomatic(with_mentions(self, plan)), form))

    def say(self, plan: Plan, form: str = "") -> str:
        if form == "label":
            return capitalised(self.say(plan).replace(BREAK, ""))
        return super().say(plan, form)

    def thing(self, thing: Thing, form: str) -> str:
        if form == "stem":
            return things.stem(self.lexicon[thing.noun].one)
        return things.noun_phrase(self, thing, form if form in CASES else "nom")

    def clause(self, clause: Clause, form: str) -> str:
        return clauses.said(self, clause, form)

    def series(self, series: Series, form: str) -> str:
        return joints.joined(self, series, form)

    def pronoun(self, pronoun: Pronoun, form: str) -> str:
        """The form "owner" is the possessive, with no ending."""
        if form == "gen":
            return "von " + self.pronoun(pronoun, "dat")
        case = "gen" if form == "owner" else form if form in CASES else "nom"
        if pronoun.person == "which":
            return RELATIVE[case, self._described[-1]]
        if pronoun.person == "you":
            return DU[case]
        if pronoun.reflexive and case in ("acc", "dat"):
            return "sich"
        return PERSONAL[case, self.person(pronoun)]

    def number(self, number: Number, form: str) -> str:
        if form == "gen":
            return "von " + self.number(number, "dat")
        said = self._with_unit(number.value, number.unit, form)
        if number.high is not None:
            said += f" bis {self._with_unit(number.high, number.unit, form)}"
        return self.bounded(number, said, "amount")

    def digits(self, value: int | Slot) -> str:
        if isinstance(value, Slot):
            return self.slot(value, "")
        return format_decimal(value, locale=LOCALE).replace("-", "−")

    def slot(self, slot: Slot, form: str) -> str:
        return "von " + super().slot(slot, "dat") if form == "gen" else super().slot(slot, form)

    def phrase(self, phrase: Phrase, form: str) -> str:
        entry = self.lexicon[phrase.key]
        if entry.role == "name":  # it is never declined, so within a sentence it is quoted
            return f"„{entry.one}“" if form in CASES else entry.one
        if entry.role != "phrase":
            return self.fill(entry.one, phrase.parts)
        pattern = DECLINED.get(phrase.key, {}).get(form, entry.one)
        pattern = OWN_RELATIVE.sub(self._relative, pattern)
        if "so viele {things" in pattern:
            is_counted = self.person(part(phrase, "things")) == "pl"
            many = ("vielen" if form == "dat" else "viele") if is_counted else "viel"
            pattern = pattern.replace("viele", many)
        order, _, particle = form.partition("_")
        passes_on = bool(re.match(r"\(?\{\w+:\*\}", pattern))
        if form == "gen" and not (passes_on or OWN_NOUN.match(pattern)):
            return "von " + self.phrase(phrase, "dat")
        case = form if form in CASES else "nom"
        pattern = OWN_NOUN.sub(lambda found: _own_noun(found[1], found[2], case), pattern)
        if is_phrase(phrase, "every full", "every one"):
            unit = self.say(part(phrase, "portion")).rpartition(" ")[2]
            gender = self.gender_of_word(unit).replace("pl", "m") or "m"
            with self.describing("pl" if is_phrase(phrase, "every full") else gender):
                return self.fill(pattern, phrase.parts, form)
        if is_phrase(phrase, "usable") and (using := abilities.using(self, phrase)):
            return using
        if is_phrase(phrase, "headed") and (using := abilities.using_to(self, phrase)):
            return using
        if is_phrase(phrase, "hyphened"):  # "Bohnen-Karte": one word needs no quotes
            return re.sub(r"^„(\w+)“", r"\1", self.fill(pattern, phrase.parts))
        if is_phrase(phrase, "grouped") and order == "inverted":
            return f"gilt: {self.fill(pattern, phrase.parts, 'label')}"
        said = self.fill(pattern, phrase.parts, form)
        if passes_on:
            return said
        if order == "inverted" and not pattern.startswith("führe "):
            said = f"gilt: {capitalised(said)}"
        return f"{clauses.PARTICLES[particle]} {said}" if particle else said

    def fill(self, pattern: str, parts: Parts, form: str = "") -> str:
        given, texts = dict(parts), []
        for at, gap in enumerate(gaps.split(pattern, set(given))):
            if isinstance(gap, str):
                texts.append(gap)
                continue
            plan, case = given[gap.name], gap.case("nom", "dat")
            if case == "*":  # a second "von" would be wrong: "von 3 € plus 2 €"
                is_von = at and form == "gen" and isinstance(plan, Number | Slot | Pronoun)
                case = "dat" if is_von else form
            text = self.governed(gap.preposition, plan, "" if case == "plain" else case)
            texts.append(text.replace(BREAK, "") if at else text)
        return "".join(texts)

    def governed(self, preposition: str, plan: Plan, case: str) -> str:
        """With its preposition: "im Imperium", "auf dem Stapel", "darin"."""
        if not preposition:
            said = self.say(plan, case)
            is_von = case == "gen" and said.startswith("von ")
            return gaps.contracted("von", said[4:]) if is_von else said
        if isinstance(plan, Thing | Pronoun) and plan.noun and preposition in ("in", "aus"):
            own = self.lexicon[plan.noun].features.get("place", "in")
            preposition = own if preposition == "in" else "aus" if own == "in" else "von"
        is_it = isinstance(plan, Pronoun) and plan.person == "it" and plan.referent != THIS
        if is_it and preposition in ADVERBIAL:
            return ADVERBIAL[preposition]
        said = self.say(plan, case)
        if is_phrase(plan, "each other"):
            return preposition + said
        is_relative = isinstance(plan, Pronoun) or said.endswith(gaps.CLOSE)
        return f"{preposition} {said}" if is_relative else gaps.contracted(preposition, said)

    def adjective(self, adjective: Phrase, case: str, gender: str, after: After) -> str:
        said = self.say(adjective)
        return said if self.is_untranslated(adjective.key) else inflected(said, case, gender, after)

    def attribute(self, adjective: Phrase) -> str:
        """One that follows its noun. If it is a relative clause, it is made to agree."""
        first, *rest = self.say(adjective).split(" ")
        if first not in RELATIVE.values():
            return " ".join([first, *rest])
        gender = self._described[-1]
        case = {"dessen": "gen", "deren": "gen", "dem": "dat", "den": "acc"}.get(first, "nom")
        if case == "nom" and "du" in rest:
            case = "acc"
        if case == "nom" and (verb := from_finite(rest[-1])):
            rest[-1] = verb.present(gender)
        return gaps.subordinate(" ".join([RELATIVE[case, gender], *rest]))

    def wording(self, clause: Clause) -> str:
        """Its verb's pattern. What follows a noun cannot simply follow "ist"."""
        pattern, what = self.lexicon[clause.verb].one, dict(clause.parts).get("what")
        if clause.verb == "verb:own" or (clause.verb == "verb:hold" and what):
            return f"{{what}} {pattern}"
        if STAKE.fullmatch(pattern) and isinstance(stake := part(clause, "amount"), Thing):
            is_bare = stake == Thing(stake.noun, plural=stake.plural)
            return pattern.removeprefix("{amount} ") if is_bare else pattern
        if clause.verb != "verb:be" or not isinstance(what, Phrase):
            return pattern
        if self.lexicon[what.key].role != "adjective" or not things.follows(self, what):
            return pattern
        first, *rest = self.say(what).split(" ")
        if first in ("der", "die", "das") and "du" not in rest and (verb := from_finite(rest[-1])):
            return " ".join([*rest[:-1], verb.infinitive])
        gender = self.person(clause.subject).replace("du", "m")
        with self.describing(gender):
            one = {"m": "einer", "f": "eine", "n": "eines", "pl": "solche"}[gender]
            return f"{one} {self.attribute(what)} sein"

    def person(self, plan: Plan | None) -> str:
        """ "du", or the gender that a verb or a pronoun agrees with."""
        match plan:
            case Pronoun("you"):
                return "du"
            case Pronoun("which"):
                return self._described[-1]
            case Pronoun("they"):
                return "pl" if plan.plural else "m"
            case Pronoun() | Thing():
                return Noun(self.lexicon[plan.noun or "noun:card"]).gender(is_plural(plan))
        return "pl" if is_plural(plan) else "m"

    @contextmanager
    def describing(self, gender: str) -> Iterator[None]:
        self._described.append(gender)
        yield
        self._described.pop()

    def listed(self, texts: list[str], joint: str) -> str:
        return format_list(texts, "or" if joint == "or" else "standard", LOCALE)

    def is_untranslated(self, key: Key) -> bool:
        return key not in self.lexicon.entries

    def gender_of_word(self, word: str) -> str:
        return self._genders.get(word, "")

    @cached_property
    def _genders(self) -> dict[str, str]:
        nouns = [each for each in self.lexicon.entries.values() if "gender" in each.features]
        plurals = {each.many: "pl" for each in nouns if each.many}
        return plurals | {each.one: each.features["gender"] for each in nouns}

    def _relative(self, found: re.Match[str]) -> str:
        return f"{found[1]} {RELATIVE[gaps.GOVERNS[found[1]] or 'dat', self._described[-1]]}"

    def _with_unit(self, value: int | Slot, unit: Key, case: str) -> str:
        if not unit:
            return self.digits(value)
        entry = self.lexicon[unit]
        is_one = isinstance(value, int) and LOCALE.plural_form(value) == "one"
        text = entry.one if is_one else entry.many or entry.one
        if text.startswith("{} ") and case in CASES and not self.is_untranslated(unit):
            words = text.removeprefix("{} ")
            own = gender_shown(words) or self.gender_of_word(words).replace("pl", "") or "n"
            gender = own if is_one else "pl"
            noun = Noun(Entry("noun", words, features={"gender": gender}))
            text = "{} " + noun.form(case, False, "ein" if is_one else "nothing")
        return text.replace("{}", self.digits(value))


def _own_noun(article: str, words: str, case: str) -> str:
    gender = GENDER_OF_ARTICLE[article]
    is_adjective = words.endswith(("Doppelte", "Erste", "Letzte", "-Fache", "fache"))
    features = {"gender": gender, "declension": "adjective" if is_adjective else ""}
    noun = Noun(Entry("noun", words, features=features))
    return f"{DEFINITE[case, gender]} {noun.form(case, False, 'der')}"
