"""Plans to English. Its forms are "subject", "owner", and "either" for a choice's first clause."""

import re
from collections import ChainMap
from collections.abc import Mapping

from cardwright.compiler import english
from cardwright.compiler.wording.languages.english.deed_idioms import worded
from cardwright.compiler.wording.languages.english.idiom_patterns import OWN
from cardwright.compiler.wording.languages.english.idioms import idiom
from cardwright.compiler.wording.languages.english.line_idioms import TIME, alone
from cardwright.compiler.wording.languages.english.patterns import BUILT_IN
from cardwright.compiler.wording.languages.english.verbs import finite, statement_in
from cardwright.compiler.wording.languages.realiser import Realiser
from cardwright.compiler.wording.lexicon import Entry, Lexicon
from cardwright.compiler.wording.plan import (
    YOU,
    Clause,
    Key,
    Number,
    Phrase,
    Plan,
    Pronoun,
    Series,
    Slot,
    Thing,
    is_phrase,
    is_plural,
)
from cardwright.runtime.errors import listed

# As a subject, as an object, as an owner, and reflexive.
PRONOUNS = {
    "you": ("you", "you", "your", "yourself"),
    "they": ("they", "them", "their", "themselves"),
    "it": ("it", "it", "its", "itself"),
    "which": ("that", "that", "whose", "that"),
}
PLURALS = {"is": "are", "has": "have"}
PLURAL_ARTICLES = {"this": "these", "that": "those"}
PICKS = {"": "", "a": "one of ", "each": "each of ", "random": "one of "}
OPENING = re.compile(r"\bthen (?=if |for |until |at |in )")  # these want a comma after "then"
DURING = re.compile(rf" only if {TIME}$")
OF_GAP = re.compile(r"\bthe (\w+) of \{(\w+)\}")  # "its production", not "the production of it"
OWN_ARTICLE = re.compile(r"\b(?:the|an?) (\{(\w+)\})")


class English(Realiser):
    language = "en"
    BUILT_IN = BUILT_IN

    def __init__(self, source: Mapping[Key, Entry], translated: Mapping[Key, Entry]) -> None:
        # The source is itself English, and grows while a game is being worded.
        self.lexicon = Lexicon(ChainMap(dict(translated), BUILT_IN, source, OWN), source)  # type: ignore[arg-type]

    def say(self, plan: Plan, form: str = "") -> str:
        return super().say(plan if form == "label" else idiom(plan, self.lexicon), form)

    def sentence(self, plan: Plan) -> str:
        return super().sentence(alone(plan))

    def pronoun(self, pronoun: Pronoun, form: str) -> str:
        person = "they" if pronoun.plural and pronoun.person == "it" else pronoun.person
        at = 3 if pronoun.reflexive else {"subject": 0, "owner": 2}.get(form, 1)
        is_who = person == "which" and at < 2 and pronoun.noun in ("noun:player", "noun:opponent")
        return "who" if is_who else PRONOUNS[person][at]

    def phrase(self, phrase: Phrase, form: str) -> str:
        said = super().phrase(phrase, form)
        if is_phrase(phrase, "highest of", "lowest of") and _is_pair(phrase.parts[0][1]):
            return said.replace("est of ", "er of ", 1)
        if is_phrase(phrase, "usable"):
            return DURING.sub(r" only during \1", said).replace(" and only during", ", during")
        if is_phrase(phrase, "once during"):
            return re.sub(f"only if {TIME}", r"during \1", said, count=1)
        return OPENING.sub("then, ", said) if is_phrase(phrase, "and then") else said

    def number(self, number: Number, form: str) -> str:
        said = self._with_unit(number.value, number.unit)
        if number.high is not None:
            said += f" to {self._with_unit(number.high, number.unit)}"
        return self.bounded(number, said, "amount")

    def thing(self, thing: Thing, form: str) -> str:
        adjectives = [self.say(each) for each in thing.adjectives]
        before = [each for each in adjectives if not english.TRAILING.match(each)]
        after = [each for each in adjectives if english.TRAILING.match(each)]
        head = listed([self._noun(key, thing) for key in (thing.noun, *thing.or_nouns)], "or")
        if before and before[-1].endswith(f" {self.lexicon[thing.noun].one}"):
            before[-1] = before[-1].rpartition(" ")[0]  # "action card", not "action card card"
        if thing.count:
            is_end = thing.article == "the"  # "the top 3 cards"
            before.insert(len(before) if is_end else 0, self._count(thing.count))
        text, owner = " ".join([*before, head]), thing.owner
        if owner and _is_short(owner) and thing.article in ("", "the", "all"):
            text = f"{'all ' if thing.article == 'all' else ''}{self._owning(owner)} {text}"
        else:
            text = _with_article(thing, text)
            text += f" of {self.say(owner)}" if owner else ""
        how = ["(picked at random)"] if thing.pick == "random" else []
        return PICKS[thing.pick] + " ".join([text, *self._details(thing, after), *how])

    def clause(self, clause: Clause, form: str) -> str:
        clause, pattern = worded(clause, self.lexicon)
        parts = dict(clause.parts)
        pattern = OWN_ARTICLE.sub(
            lambda m: m[1] if _has_article(parts.get(m[2])) else m[0], pattern
        )
        pattern = OF_GAP.sub(
            lambda m: f"{{{m[2]}:owner}} {m[1]}" if _is_it(parts.get(m[2])) else m[0], pattern
        )
        pattern = pattern.replace("{their}", "{their:owner}")
        either = ["either"] if form == "either" else []
        if clause.subject is None:
            lead, pattern = either, statement_in(pattern, clause, _agrees_as_plural)
        else:
            is_order = clause.mood == "order" and clause.subject == YOU
            pattern = self._predicate(clause) or finite(
                pattern, clause, _agrees_as_plural(clause.subject)
            )
            is_said = not (is_order or clause.shares_subject)
            lead = [self.say(clause.subject, "subject"), *either] if is_said else either
            for name, part in clause.parts:  # "cards that you won"
                if isinstance(part, Pronoun) and part.person == "which":
                    lead, pattern = ["that", *lead], pattern.replace(f" {{{name}}}", "")
        text, tail = self.fill_verb(pattern, clause.parts)
        return " ".join([*lead, text + tail, *map(self.text, clause.adverbs)])

    def series(self, series: Series, form: str) -> str:
        if series.joint == "sentences":
            first, *rest = series.items
            return ". ".join([self.text(first), *map(self.label, rest)])
        if series.joint == "choice":
            return self._choice(series)
        forms = [form, *[form if form != "either" else ""] * len(series.items[1:])]
        texts = list(map(self.text, series.items, forms))
        match series.joint:
            case "then":
                return OPENING.sub("then, ", ", then ".join(texts)).replace(", then,", "; then,")
            case "nor":
                return _none_of(texts)
            case "rules" if any("," in text for text in texts[:-1]):
                return "; and ".join(texts)
            case "rules":
                return ", and ".join(texts) if " or " in "".join(texts) else listed(texts)
            case "both" | "either":
                last = "and" if series.joint == "both" else "or"
                return f"{series.joint} {f' {last} '.join(texts)}"
        if any(isinstance(each, Series) for each in series.items):
            return f", {series.joint} ".join(texts)
        return listed(texts, series.joint)

    def _choice(self, choice: Series) -> str:
        first, *others = choice.items
        is_plain = isinstance(first, Clause | Series) or is_phrase(first, "only if")
        texts = [self.text(first, "either") if is_plain else f"either {self.text(first)}"]
        texts += map(self.text, others)
        return ("; or " if any("," in text for text in texts) else ", or ").join(texts)

    def _predicate(self, clause: Clause) -> str:
        """An adjective that follows its noun needs one here, unless it brings its own verb."""
        what = clause.parts[0][1] if clause.verb == "verb:be" else None
        if not isinstance(what, Phrase) or self.lexicon[what.key].role != "adjective":
            return ""
        label, is_several = self.text(what), _agrees_as_plural(clause.subject)
        if label.startswith("that ") and not (clause.negated or is_several):
            return label.removeprefix("that ")
        one = "ones" if is_plural(clause.subject) else "one"
        return (
            finite(f"be {one} {{what}}", clause, is_several)
            if english.TRAILING.match(label)
            else ""
        )

    def _noun(self, key: Key, thing: Thing) -> str:
        entry = self.lexicon[key]
        many = entry.many or english.plural(entry.one)
        return self.fill(many if thing.plural else entry.one, thing.parts)

    def _count(self, count: Number) -> str:
        high = "" if count.high is None else f" to {self.digits(count.high)}"
        return self.bounded(count, self.digits(count.value) + high, "count")

    def _with_unit(self, value: int | Slot, unit: Key) -> str:
        if not unit:
            return self.digits(value)
        entry = self.lexicon[unit]
        return (entry.one if value in (1, -1) else entry.many).replace("{}", self.digits(value))

    def _owning(self, owner: Plan) -> str:
        said = self.say(owner, "owner")
        return said if isinstance(owner, Pronoun) else english.possessive(said)

    def _details(self, thing: Thing, adjectives: list[str]) -> list[str]:
        """Adjectives that follow the noun come after its place, with its other qualities."""
        texts = [self.text(each) for each in thing.details]
        if not adjectives:
            return texts
        at = next((at for at, each in enumerate(thing.details) if _is_quality(each)), len(texts))
        joined = " and ".join([*adjectives, *texts[at : at + 1]])
        joined = joined.replace(" and with ", " and ") if joined.startswith("with ") else joined
        if joined.startswith("that ") and joined.count("that ") == joined.count(" and that ") + 1:
            joined = listed(joined.split(" and that "))
        if thing.plural:
            joined = re.sub(r"\b(that|and) (is|has) ", lambda m: f"{m[1]} {PLURALS[m[2]]} ", joined)
        return [*texts[:at], joined, *texts[at + 1 :]]


def _is_it(plan: Plan | None) -> bool:
    return isinstance(plan, Pronoun) and plan.person != "which" and not plan.plural


def _is_pair(things: Plan) -> bool:
    return isinstance(things, Series) and len(things.items) == 2


def _agrees_as_plural(subject: Plan | None) -> bool:
    if isinstance(subject, Phrase) and (
        is_phrase(subject, "at least") or "than" in dict(subject.parts)
    ):
        return is_plural(subject.parts[0][1])
    if isinstance(subject, Pronoun) and subject.person in ("you", "they"):
        return True
    return is_plural(subject)


def _is_short(owner: Plan) -> bool:
    """Whether it can take an apostrophe and still be read at a glance."""
    if isinstance(owner, Thing):
        is_plain = not (owner.details or owner.parts or owner.pick or owner.or_nouns)
        is_plain &= bool(owner.article or owner.owner)  # not "lakes' neighbours"
        return is_plain and len(owner.adjectives) < 2 and isinstance(owner.owner, Pronoun | None)
    return isinstance(owner, Pronoun | Slot)


def _with_article(thing: Thing, text: str) -> str:
    if thing.article == "a" and text in english.UNCOUNTED:
        return text
    if thing.article == "a":
        return f"another{text[5:]}" if text.startswith("other ") else english.with_article(text)
    article = PLURAL_ARTICLES.get(thing.article, thing.article) if thing.plural else thing.article
    article = article or ("the" if thing.owner else "")
    return f"{article} {text}" if article else text


def _has_article(plan: Plan | None) -> bool:
    """If so, a verb's wording does without its own: "challenge the {role}"."""
    if isinstance(plan, Thing):
        return bool(plan.article or plan.owner or plan.pick)
    return isinstance(plan, Pronoun)


def _is_quality(detail: Plan) -> bool:
    return isinstance(detail, Clause | Series) or is_phrase(detail, "with", "without")


def _none_of(texts: list[str]) -> str:
    """ "It cannot be stolen or removed", where all start alike."""
    for cannot in (" cannot be ", " cannot "):
        subjects, joints, ends = zip(*[text.partition(cannot) for text in texts], strict=True)
        if all(joints) and set(subjects) <= {subjects[0], "it", "they"}:
            return f"{subjects[0]}{cannot}{listed(ends, 'or')}"
    return ", and ".join(texts)
