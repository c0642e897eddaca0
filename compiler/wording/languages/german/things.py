"""German noun phrases: "jedes deiner anderen Statussymbole mit Markern"."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from cardwright.compiler.wording.languages.german.declension import (
    DEFINITE,
    EIN_ENDINGS,
    ENDINGS,
    RELATIVE,
    After,
    Noun,
    inflected,
)
from cardwright.compiler.wording.languages.german.gaps import CLOSE, GOVERNS, OPEN, subordinate
from cardwright.compiler.wording.languages.rephrased_nouns import RANKS
from cardwright.compiler.wording.plan import (
    WHICH,
    Clause,
    Number,
    Phrase,
    Plan,
    Pronoun,
    Series,
    Thing,
    adjective,
    clause,
    is_phrase,
    part,
    phrase,
)

if TYPE_CHECKING:
    from cardwright.compiler.wording.languages.german import German

LIKE_DER = {"this": "dies", "each": "jed", "all": "all"}
PICKS = {"a": "ein", "each": "jed", "random": "ein"}


def noun_phrase(german: German, thing: Thing, case: str) -> str:
    if case == "gen" and not shows_genitive(thing):
        return "von " + noun_phrase(german, thing, "dat")
    nouns = [Noun(german.lexicon[key]) for key in (thing.noun, *thing.or_nouns)]
    if (thing.article, thing.details) == ("a", (phrase("of those"),)):  # "eine davon"
        return f"ein{ENDINGS[case, nouns[0].gender()]} davon"
    is_plural = thing.plural and not thing.pick
    is_every = "each" in (thing.article, thing.pick) or (is_plural and thing.owner)
    joint = "and" if is_every or (is_plural and thing.article in ("all", "the")) else "or"
    if len({noun.gender(is_plural) for noun in nouns}) == 1:
        text = _core(german, thing, nouns, case, joint)
    else:
        text = german.listed([_core(german, thing, [noun], case, joint) for noun in nouns], joint)
    if thing.owner and not _possessive(german, thing):
        text += " " + german.say(thing.owner, "gen")
    with german.describing(nouns[-1].gender(thing.plural)):
        following = [each for each in thing.adjectives if follows(german, each)]
        details = [_detail(german, each) for each in (*thing.details, *following)]
    # A relative clause comes last, or its noun's place would seem to be a part of it.
    clauses = [each[1:-1] for each in details if each.startswith(OPEN)]
    text = " ".join([text, *[each for each in details if not each.startswith(OPEN)]])
    return text + subordinate(" und ".join(clauses)) if clauses else text


def stem(word: str) -> str:
    """As it starts a compound with "wert": "Produktions"."""
    if word.endswith(("ion", "ung", "heit", "keit", "schaft", "tät", "kommen", "gebot")):
        return word + "s"
    return word.removesuffix("wert") if word.isalpha() and word != "Wert" else word + "-"


def shows_genitive(thing: Thing) -> bool:
    """If not, "von" stands in: "von 3 Karten", "von Geld"."""
    if thing.count and not thing.article:
        return False
    return bool(thing.article or thing.owner or thing.pick or (thing.plural and thing.adjectives))


def follows(german: German, adjective: Phrase) -> bool:
    """Whether it is a relative clause or the like, and no true adjective."""
    first, *rest = german.lexicon[adjective.key].one.split(" ")
    if german.is_untranslated(adjective.key):
        return bool(rest)
    if rest and first in RELATIVE.values():
        return True
    return bool(rest) and (first in GOVERNS or first in ("am", "im")) and not rest[-1].islower()


def _core(german: German, thing: Thing, nouns: list[Noun], case: str, joint: str) -> str:
    if thing.pick:
        gender = nouns[0].gender().replace("pl", "n")
        one = PICKS[thing.pick] + ENDINGS[case, gender]
        if thing.pick == "random":
            chance = inflected("zufällig bestimmt", case, gender, "ein")
            one = f"ein{EIN_ENDINGS[case, gender]} {chance}"
        whole = replace(thing, pick="", article=thing.article or "the")
        return f"{one} {_core(german, whole, nouns, 'gen', joint)}"
    gender = nouns[0].gender(thing.plural)
    if thing.count and thing.owner and not thing.article:  # "2 deiner Fabriken"
        owned = _core(german, replace(thing, count=None), nouns, "gen", joint)
        return f"{_count(german, thing.count, case, gender)} {owned}"
    determiner, after = _determiner(german, thing, nouns[0], case)
    if thing.count and not determiner and gender != "pl":
        after = "ein"
    words = [
        german.adjective(each, case, gender, after)
        for each in thing.adjectives
        if not follows(german, each)
    ]
    if thing.count:  # "die obersten 3 Karten"
        is_late = determiner and not {adjective("opposing"), *RANKS} & set(thing.adjectives)
        words.insert(len(words) if is_late else 0, _count(german, thing.count, case, gender))
    heads = [german.fill(noun.form(case, thing.plural, after), thing.parts) for noun in nouns]
    heads = [each.replace(", ", OPEN, 1) + CLOSE if _has_clause(each) else each for each in heads]
    return " ".join(filter(None, [determiner, *words, german.listed(heads, joint)]))


def _has_clause(noun: str) -> bool:
    return ", " in noun.partition("„")[0]


def _determiner(german: German, thing: Thing, noun: Noun, case: str) -> tuple[str, After]:
    gender, article = noun.gender(thing.plural), thing.article
    if owner := _possessive(german, thing):
        if owner in RELATIVE.values():
            return owner, "nothing"
        every = f"all{ENDINGS[case, gender]} " if article == "all" else ""
        return every + owner + EIN_ENDINGS[case, gender], "ein"
    if article in ("a", "no"):
        if (article, gender) == ("a", "pl"):
            return "", "nothing"
        return ("ein" if article == "a" else "kein") + EIN_ENDINGS[case, gender], "ein"
    if article == "that":  # "diese Karte" is always the one that is being read
        is_card = noun.entry.one.lower().endswith("karte") or thing.noun.startswith("kind ")
        if is_card and gender != "pl":
            return f"{DEFINITE[case, gender]} {inflected('betreffend', case, gender, 'der')}", "der"
        return "dies" + ENDINGS[case, gender], "der"
    if article in LIKE_DER:
        stem = "all" if (article, gender) == ("each", "pl") else LIKE_DER[article]
        return stem + ENDINGS[case, gender], "der"
    return (DEFINITE[case, gender], "der") if article or thing.owner else ("", "nothing")


def _possessive(german: German, thing: Thing) -> str:
    """ "dein", "ihr" or "dessen", if one can stand for the owner."""
    if isinstance(thing.owner, Pronoun) and thing.article in ("", "the", "all"):
        return german.pronoun(thing.owner, "owner")
    return ""


def _count(german: German, count: Number, case: str, gender: str) -> str:
    said = german.digits(count.value)
    if count.high is not None:
        said += f" bis {german.digits(count.high)}"
    said = german.bounded(count, said, "count")
    if count.bound == "some":
        return said + EIN_ENDINGS[case, gender]
    return inflected(said, case, gender, "nothing") if count.bound == "any" else said


def _detail(german: German, detail: Plan) -> str:
    match detail:
        case Clause():
            return subordinate(german.say(detail, "sub"))
        case Phrase() if german.lexicon[detail.key].role == "adjective":
            return german.attribute(detail)
        case Series(joint, items) if not all(isinstance(each, Phrase) for each in items):
            return subordinate(german.say(Series(joint, tuple(map(_as_clause, items))), "sub"))
    return german.say(detail)


def _as_clause(detail: Plan) -> Plan:
    """ "mit Markern" cannot be joined to a relative clause, but "die Marker hat" can."""
    if isinstance(detail, Series):
        return Series(detail.joint, tuple(map(_as_clause, detail.items)))
    if isinstance(detail, Phrase) and is_phrase(detail, "with", "without"):
        having = clause("have", WHICH, what=part(detail, "what"))
        return replace(having, negated=is_phrase(detail, "without"))
    return detail
