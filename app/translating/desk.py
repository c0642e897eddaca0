"""One translator's file, brought up to date with its game. No work in it is ever dropped."""

import os
from collections.abc import Iterable
from dataclasses import replace

from cardwright.compiler.translation.checking import faults_in, is_about, unknown_word
from cardwright.compiler.translation.layers import english_of, translated
from cardwright.compiler.translation.records import (
    Record,
    Translation,
    by_known_keys,
    read_translation,
)
from cardwright.compiler.translation.vocabulary import vocabulary
from cardwright.compiler.wording.languages import realiser_of
from cardwright.compiler.wording.lexicon import Entry, is_built_in
from cardwright.compiler.wording.plan import Key
from cardwright.runtime.errors import Diagnostic
from cardwright.runtime.files.document import Faults
from cardwright.runtime.files.text import read_text
from cardwright.runtime.game import Game
from cardwright.translations import own_translation, translation_files


class Desk:
    def __init__(self, game: Game, language: str, printed: Iterable[str] = ()) -> None:
        """`printed` are the texts of the game's own templates."""
        self.language, self.realiser = language, realiser_of(language)
        self.path = own_translation(game.sources, language)
        self.text = read_text(self.path) if os.path.lexists(self.path) else ""
        self.old = read_translation(self.text, str(self.path), language)
        words = vocabulary(game.sources)
        for text in printed:
            words.said.setdefault(f"text {text}", Entry("text", text))
        self.english = english_of(words, language)
        self.spare = words.spare.keys() - words.said.keys()
        files = translation_files(game.sources, language)
        given = translated([each for each in files if not each.is_topmost], words, language)
        self.asked = [
            key
            for key in words.whole
            if key not in given
            and key not in self.realiser.BUILT_IN
            and not (is_built_in(key) and key in self.spare)
        ]
        self.set_aside: list[Diagnostic] = []  # a warning for each word that is newly unused
        self.new = self._updated()

    def is_done(self, key: Key) -> bool:
        record = self.new.words[key]
        return self.language in record.forms and not record.was

    def faults(self) -> list[Diagnostic]:
        return [
            fault
            for key, record in self.new.words.items()
            if not record.was
            for fault in faults_in(record, self.english[key], self.realiser)
        ]

    def take(self, records: Iterable[Record]) -> int:
        """Words back from a sheet or a PO file: all, or none. Says how many replace others."""
        faults, taken, replaced = Faults(), dict[Key, Record](), 0
        for record in by_known_keys((x for x in records if x.holds_work), self.english):
            key = record.key
            if key not in self.english:
                if key.startswith("text ") or any(each.key == key for each in self.new.unused):
                    self._retire(record)
                else:
                    faults.found.append(unknown_word(record, self.english, "Or delete it here."))
                continue
            old = self.new.words.get(key, Record(key))
            record = self._current(key, _merged(old, record, self.language))
            if key in taken and taken[key].forms != record.forms:
                faults.add("duplicate", f"`{key}` is given twice.", record.place, "Keep one.")
            if not record.was:
                faults.found += faults_in(record, self.english[key], self.realiser)
            taken[key] = record
            replaced += bool(old.forms.items() - record.forms.items())
        faults.stop_if_any()
        self.new.words |= taken
        return replaced

    def _retire(self, record: Record) -> None:
        if all((x.key, x.forms) != (record.key, record.forms) for x in self.new.unused):
            self.new.unused.append(record)

    def _updated(self) -> Translation:
        given = {x.key: x for x in by_known_keys(self.old.words.values(), self.english)}
        kept = {key: x for key, x in given.items() if key in self.english and x.holds_work}
        loose = [x for key, x in given.items() if key not in self.english and x.holds_work]
        unused, words = [*self.old.unused, *loose], {}
        for key in dict.fromkeys([*self.asked, *kept]):
            words[key] = self._current(key, kept.get(key) or self._recovered(key, unused))
        advice = "Its translation is kept at the end of the file, under `unused`."
        self.set_aside = [
            replace(unknown_word(each, self.english, advice), severity="warning", place=None)
            for each in loose
            if each in unused
        ]
        return Translation(words, unused)

    def _recovered(self, key: Key, unused: list[Record]) -> Record:
        """The work on a word that has come back, or that has only been renamed."""
        head, english = key.split()[0], self.english[key].one.strip()
        for record in reversed(unused):
            is_renamed = record.key.split()[:1] == [head] and record.key not in self.english
            if record.key == key or is_renamed and record.english == english:
                unused.remove(record)
                return record
        return Record(key)

    def _current(self, key: Key, record: Record) -> Record:
        source = self.english[key]
        was = record.was or ("" if is_about(record, source) else record.english)
        if not record.forms or was.split() == source.one.split():
            was = ""
        return replace(record, key=key, english=source.one.strip(), was=was)


def _merged(old: Record, new: Record, language: str) -> Record:
    """An empty word erases nothing, and nor does a column that has been deleted."""
    if not new.forms:
        return replace(old, note=new.note)
    is_same = old.forms.get(language) == new.forms.get(language)
    unasked = {name: x for name, x in old.forms.items() if is_same and name not in new.places}
    return replace(new, forms=new.forms | unasked, note=new.note or old.note)
