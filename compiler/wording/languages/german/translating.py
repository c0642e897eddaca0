"""What a translator is asked for in German, and what is refused."""

from cardwright.compiler.wording.languages.german.declension import DECLENSIONS, GENDERS
from cardwright.compiler.wording.languages.german.frames import ASIDE, finite_in
from cardwright.compiler.wording.languages.realiser import PLURAL, Form
from cardwright.compiler.wording.lexicon import Entry, Role

FORMS: dict[Role, tuple[Form, ...]] = {
    "noun": (
        Form(PLURAL, "its plural", "if counted"),
        Form("gender", "its gender: m, f, n, or pl if it has no singular", "always", GENDERS),
        Form("genitive", "the noun's genitive, if that is irregular"),
        Form("declension", "how it is declined: weak, adjective or none", "no", DECLENSIONS),
        Form("place", "where things are: in, auf, an or bei", "no", ("in", "auf", "an", "bei")),
        Form("verb", "a value's verb, if the English has one: produzieren"),
    ),
    "name": (
        Form(PLURAL, "its plural, if rules count the cards of this name"),
        Form("gender", "the gender that goes with that plural: m, f or n", "no", GENDERS),
    ),
    "unit": (Form(PLURAL, "its plural", "if counted"),),
    "verb": (Form("forms", "its forms, if they are irregular: nimmt weg, nimm weg, weggenommen"),),
}
ADVICE: dict[Role, str] = {
    "noun": 'In the nominative, with no article: "schwarzes Schaf", "Dorf am Fluss".\n'
    'Add `place: auf` for "auf dem Stapel", `declension: weak` for "dem Helden",\n'
    "and `genitive:` where an -s or -es would be wrong.",
    "adjective": 'With no ending: "gemischt". Or as it follows a noun: "mit Hafen", "das brennt".',
    "verb": 'With the infinitive last: "{victim:dat} {amount} wegnehmen".\n'
    'Several verbs are joined by "und", "oder" or ", aber". An aside in brackets may follow.\n'
    "A gap is accusative, or in the case that its preposition takes; `:dat` or `:gen` overrules.\n"
    '{their} is "dein" or "sein": "aus {their}er Hand". If a verb comes out wrong, add\n'
    '`forms: "nimmt weg, nimm weg, weggenommen"`.',
    "statement": 'A main clause: "{target} wird gestohlen", "{victim:dat} wird Geld weggenommen".',
}


def fault(entry: Entry) -> str:
    words = ASIDE.sub("", entry.one).split(" ")
    if entry.role == "verb" and not (words[-1].isalpha() and words[-1].endswith("n")):
        return 'A German verb ends in its infinitive, as in "{amount} an die Bank zahlen".'
    if entry.features.get("forms", ",,").count(",") != 2:
        return '`forms` has three parts, as in "nimmt weg, nimm weg, weggenommen".'
    if entry.role == "statement" and not finite_in(words):
        return 'This must be a main clause with a verb, as in "{target} wird gestohlen".'
    if entry.role == "noun" and words[1:] and words[0] in ("der", "die", "das", "ein", "eine"):
        return "Leave the article out: `gender` gives it."
    return ""
