"""The words that a game asks of a translator."""

from typing import NamedTuple

from cardwright.compiler.assembly import assemble
from cardwright.compiler.pipeline import script_of
from cardwright.compiler.stamps import rule_stamps
from cardwright.compiler.typed.types import TRUTH
from cardwright.compiler.typed.words import (
    BoardWord,
    CardId,
    Counter,
    MemberWord,
    Option,
    Term,
    Word,
)
from cardwright.compiler.wording.lexicon import Entry
from cardwright.compiler.wording.plan import Key
from cardwright.compiler.wording.words import Words
from cardwright.runtime.files.sources import Sources


class Vocabulary(NamedTuple):
    """In English. Together with a realiser's own words, it is all that a translation may give."""

    said: dict[Key, Entry]
    spare: dict[Key, Entry]  # no text has them yet, but a variant's may
    generated: dict[Key, Entry]  # cards' texts: never asked for, but they can be overruled

    @property
    def whole(self) -> dict[Key, Entry]:
        return self.said | self.spare


def vocabulary(sources: Sources) -> Vocabulary:
    script = script_of(sources)
    script.complete()
    said, words = dict(script.words.entries), Words(script.game)
    for word in script.game.words:
        _add_word(word, words)
    for procedure in script.game.procedures.values():
        amounts = tuple(var for _, var in procedure.parameters if var.type.base == "number")
        if procedure.is_phase:
            words.phase(procedure)
            continue
        if procedure.reminder:
            words.text(procedure.reminder)
        words.verb(procedure)
        words.verb(procedure, amounts)
        if procedure.passive:
            words.passive(procedure)
        for var in amounts:
            if var.name != "amount":
                words.part(var)
    for ability in script.game.abilities.values():
        words.text(ability.label) if ability.label else words.ability(ability)
    for unit in script.game.units:
        words.stuff(unit)
    spare = {key: each for key, each in words.entries.items() if key not in said}
    stamps = rule_stamps(script.game, assemble(sources)[0])
    return Vocabulary(said, spare, script.generated_texts(stamps))


def _add_word(word: Word, words: Words) -> None:
    is_own = word.is_declared or isinstance(word, BoardWord) and word.is_own
    is_internal = isinstance(word, Counter) and word.internal
    if not is_own or is_internal or isinstance(word, CardId | Option):
        return
    if word.reminder:
        words.text(word.reminder)
    if word.type != TRUTH or isinstance(word, MemberWord):
        words.noun(word)
    elif not isinstance(word, Term) or word.subject and "{}" not in word.label:
        words.adjective(word)
    elif word.subject or not word.unlabelled:
        words.statement(word)
