"""A translator's own text for a card whose English is generated.

The rule's stamp is noted after that English. Once the rule is another, the text is set aside.
"""

import re
from collections.abc import Iterable

from cardwright.compiler.typed.game import TEXT_GAP
from cardwright.compiler.wording.cards import CardPlan, LinePlan
from cardwright.compiler.wording.lexicon import Entry
from cardwright.compiler.wording.own_text import Quotes
from cardwright.compiler.wording.plan import Key, Phrase
from cardwright.runtime.definition import OPTION_MARK, Wording

OUTDATED = Entry("card text", "")
NUMBER = re.compile(r"\d+")
STAMP = re.compile(r"\[rule\s([\w\s]+)\]\s*$")


def source_of(wordings: Iterable[Wording], quotes: Quotes, stamp: str) -> Entry:
    """Its features are the gaps that the text may have, with what fills them."""
    texts = [" ".join(x.text for x in each.lines if x.role != "reminder") for each in wordings]
    text = "N".join(" / ".join(dict.fromkeys(texts)).split(OPTION_MARK)[::2])
    gaps = {gap: each if isinstance(each, str) else "" for gap, each in quotes.items()}
    return Entry("card text", f"{text} [rule {stamp}]", features=gaps)


def follows(text: str, old_english: str, source: Entry) -> bool:
    """Whether the rule is the same, but for numbers that the text quotes and does not spell out."""
    old, new = (
        found[1].split() if (found := STAMP.search(x)) else [] for x in (old_english, source.one)
    )
    quoted = {source.features.get(gap, "").lstrip("-") for gap in TEXT_GAP.findall(text)}
    typed = NUMBER.findall(TEXT_GAP.sub(" ", text))
    return (old[:1], len(old)) == (new[:1], len(new)) and all(
        was == now or (now in quoted and was not in typed)
        for was, now in zip(old[1:], new[1:], strict=True)
    )


def overruled(plan: CardPlan, key: Key, quotes: Quotes) -> CardPlan:
    reminders = [line for line in plan.lines if line.role == "reminder"]
    return plan._replace(lines=(LinePlan("text", Phrase(key), quotes=quotes), *reminders))
