"""Plans to Japanese, in the plain style of a card's text.

A clause's form says how it ends (`clauses.ENDINGS`). A noun phrase's forms are "per" (before
につき), "than" (before より), "any" (one player of several is いずれかの), "bare" (the quantity
alone), "marked", "owner" and "place" (it is そこ). A game's noun may give a `counter` word, and a
verb its `conjugation`.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from babel.lists import format_list
from babel.numbers import format_decimal

from cardwright.compiler.wording.joining import leading
from cardwright.compiler.wording.languages.japanese import (
    bound_idioms,
    clauses,
    counting,
    echoes,
    idioms,
    nouns,
    whole_texts,
)
from cardwright.compiler.wording.languages.japanese.conjugation import is_dictionary_form
from cardwright.compiler.wording.languages.japanese.idiom_patterns import OWN
from cardwright.compiler.wording.languages.japanese.patterns import (
    BUILT_IN,
    MODIFIERS,
)
from cardwright.compiler.wording.languages.japanese.phrases import phrase_text
from cardwright.compiler.wording.languages.japanese.series import series_text
from cardwright.compiler.wording.languages.realiser import Form, Realiser
from cardwright.compiler.wording.lexicon import Entry
from cardwright.compiler.wording.plan import (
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
    part,
    referent_of,
    walk,
)
from cardwright.compiler.wording.voice import THIS
from cardwright.runtime.phrasebook import Pieces

QUESTIONS = ("verb:choose", "verb:choose order", "verb:choose one", "verb:name")
CONJUGATION = Form(
    "conjugation", "its class, if that is guessed wrong", choices=("godan", "ichidan")
)


class Japanese(Realiser):
    language = "ja"
    BUILT_IN = BUILT_IN
    SLOT_FORMS = ("quoted",)  # in running text, a card's name has corner brackets
    FULL_STOP = "。"
    FORMS = {
        "noun": (Form("counter", "its counter word, such as 枚, 個, 人 or 匹", "offered"),),
        "verb": (CONJUGATION,),
        "statement": (CONJUGATION,),
    }
    ADVICE = {
        "noun": "Without a `counter`, a noun is counted with つ. 人, 名, 匹, 頭 and 羽 take いる.",
        "adjective": "As it stands before a noun: 完成した, 単作の, 有名な.",
        "verb": "With no subject, and the verb last, in its dictionary form: {target}を盗む.",
        "statement": "A whole clause in the dictionary form: {target}が盗まれる.",
        "unit": "A noun goes first, and the counter word after the number: マーカー{}個, {}円.",
    }
    FREE_GAPS = {"verb": ("their",)}

    def __init__(self, source: Mapping[Key, Entry], translated: Mapping[Key, Entry]) -> None:
        super().__init__(source, {**OWN, **translated})
        self.is_about_money = False  # if so, an amount is 額
        self._heads: list[Thing] = []
        self._subjects: list[Plan | None] = []

    @classmethod
    def fault(cls, entry: Entry) -> str:
        if entry.role in ("verb", "statement") and not is_dictionary_form(entry.one):
            return "It must end with a verb in the dictionary form, such as 置く or 除外する."
        return ""

    def text(self, plan: Plan, form: str = "") -> str:
        stuffs = {_stuff_key(x.unit) for x in walk(plan) if isinstance(x, Number) and x.unit}
        self.is_about_money = any(map(self.is_money, stuffs or self.lexicon.entries))
        plan = plan if form else whole_texts.recast(plan)
        return super().text(clauses.with_needless_you_left_out(plan), form)

    def pieces(self, plan: Plan, form: str = "") -> Pieces:
        asked = dict(plan.parts).get("question", plan) if isinstance(plan, Phrase) else plan
        deed = None if isinstance(asked, Series) else leading(asked)
        is_question = deed and deed.verb in QUESTIONS
        return super().pieces(plan, "request" if is_question and not form else form)

    def label(self, plan: Plan) -> str:
        return self.text(plan)

    def say(self, plan: Plan, form: str = "") -> str:
        form = "" if form == "label" else form
        if isinstance(plan, Phrase) and is_phrase(plan, "all while bound"):
            plan = bound_idioms.while_bound(part(plan, "rules"), self.lexicon)
        return super().say(idioms.idiom(echoes.echo(self, plan) or plan, form), form)

    def slot(self, slot: Slot, form: str) -> str:
        return super().slot(slot, "quoted")

    def digits(self, value: int | Slot) -> str:
        if isinstance(value, Slot):
            return super().slot(value, "")
        return format_decimal(value, locale=self.language).replace("-", "−")

    def number(self, number: Number, form: str) -> str:
        return "".join(self._measured(number)[form == "bare" :])

    def thing(self, thing: Thing, form: str) -> str:
        return "".join(nouns.noun_phrase(self, thing, form))

    def pronoun(self, pronoun: Pronoun, form: str) -> str:
        """それ and 彼 are not a rule's words: the noun is said again."""
        if pronoun.person == "which":
            return ""
        if pronoun.person == "you":
            return "あなた自身" if pronoun.reflexive else "あなた"
        if self.head and pronoun.referent == self.head.referent:
            return "それ自身" if pronoun.person == "it" else "本人"
        if pronoun.person == "they":
            is_own = any(referent_of(each) == pronoun.referent for each in self._subjects[-1:])
            return "自分自身" if pronoun.reflexive else "自分" if is_own else "そのプレイヤー"
        if form == "place" and nouns.is_a_place(self, pronoun):
            return "そこ"
        noun = self.lexicon[pronoun.noun].one
        this = "この" if pronoun.referent == THIS else "それらの" if pronoun.plural else "その"
        return this + ("カード" if "{" in noun else noun)

    def clause(self, clause: Clause, form: str) -> str:
        return clauses.clause_text(self, clause, form)

    def phrase(self, phrase: Phrase, form: str) -> str:
        return phrase_text(self, phrase, form)

    def series(self, series: Series, form: str) -> str:
        return series_text(self, series, form)

    def listed(self, texts: Sequence[str], joint: str) -> str:
        if joint in ("or", "either"):
            said = format_list(texts, "or", locale=self.language)
        else:
            said = "と".join(texts) if len(texts) == 2 else format_list(texts, locale=self.language)
        return f"（{said}）" if joint in ("both", "either") else said

    def marked(self, plan: Plan, particle: str) -> str:
        """Next to its verb, a quantity follows the particle: マーカーを1個置く."""
        match plan:
            case Thing() if isinstance(said := idioms.idiom(plan, "marked"), Thing):
                text, quantity = nouns.noun_phrase(self, said, "marked")
                if quantity == "すべて" and self.is_player(said):
                    text, quantity = f"{text}全員", ""
            case Number():
                text, quantity = self._measured(plan)
                text, quantity = (text, quantity) if text or plan.bound else (quantity, "")
            case Phrase("phrase:per") if not is_phrase(part(plan, "each"), "every full"):
                each = self.say(part(plan, "each"), "per")
                return f"{each}につき{self.marked(part(plan, 'amount'), particle)}"
            case Phrase("phrase:more" | "phrase:fewer"):
                text, quantity = self.say(part(plan, "things")), self.say(plan, "adverb")
            case _:
                text, quantity = self.say(plan), ""
        return f"{text}{particle}{quantity}" if text else quantity

    def modifies(self, plan: Plan) -> bool:
        """Whether it is worded to stand before a noun."""
        if not isinstance(plan, Phrase):
            return False
        return is_phrase(plan, *MODIFIERS) or self.lexicon[plan.key].role == "adjective"

    def is_player(self, plan: Plan) -> bool:
        return clauses.is_player(plan)

    def is_money(self, key: Key) -> bool:
        entry = self.lexicon.entries.get(key) if key.startswith("stuff ") else None
        return entry is not None and entry.one.endswith("金")

    def stuff(self, number: Number) -> str:
        """What its unit measures: マーカー, お金."""
        entry = self.lexicon.entries.get(_stuff_key(number.unit))
        return self._measured(number)[0] or (entry.one if entry else "")

    @property
    def head(self) -> Thing | None:
        """The noun that is being described."""
        return self._heads[-1] if self._heads else None

    @contextmanager
    def describing(self, head: Thing) -> Iterator[None]:
        self._heads.append(head)
        yield
        self._heads.pop()

    @contextmanager
    def acting(self, subject: Plan | None) -> Iterator[None]:
        self._subjects.append(subject)
        yield
        self._subjects.pop()

    def _measured(self, number: Number) -> tuple[str, str]:
        """A unit's noun, and the rest: マーカー | 3個以上."""
        number = counting.inclusive(number)
        before, _, after = (self.lexicon[number.unit].one if number.unit else "{}").partition("{}")
        noun, sign = (before, "") if after else ("", before)  # as in $5
        ends = [sign + self.digits(x) + after for x in (number.value, number.high) if x is not None]
        return noun, self.bounded(number, "〜".join(ends), "amount")


def _stuff_key(unit: Key) -> Key:
    return f"stuff {unit.removeprefix('unit ')}"
