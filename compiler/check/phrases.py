"""Works out what a run of words means: `chosen factory of an opponent`, `fish in lakes`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from cardwright.compiler.check import (
    board_phrases,
    board_pieces,
    doubts,
    expressions,
    families,
    history,
    narrowing,
    parameters,
    places,
    quantifiers,
    reading,
    sets,
    summaries,
)
from cardwright.compiler.check.conversions import as_many, as_number, kept, opened
from cardwright.compiler.check.scope import Pick, Scope
from cardwright.compiler.check.word_lists import list_named
from cardwright.compiler.parse import syntax
from cardwright.compiler.parse.syntax import Link, Name
from cardwright.compiler.typed import expressions as typed
from cardwright.compiler.typed.expressions import Expr
from cardwright.compiler.typed.types import (
    NUMBER,
    TRUTH,
    NumberType,
    Type,
    fits,
    member_of,
    of_board,
)
from cardwright.compiler.typed.words import MemberWord, Var
from cardwright.runtime import limits
from cardwright.runtime.errors import Place, did_you_mean, listed, problem

DETERMINERS = {
    *("the", "a", "an", "any", "each", "every", "all", "no", "chosen", "random"),
    *("first", "last", "top", "bottom", "your", "their", "its", "other", "another"),
    *("this", "that"),
}
OF_MANY = {"each", "every", "all", "no", "chosen", "random"}
CHOOSABLE = ("card", "player", "number", "word", "text")


class Rest:
    """The links after a phrase that nothing has taken yet."""

    def __init__(self, links: Sequence[Link], where: syntax.Expression | None) -> None:
        self.links = list(links)
        self.where = where

    def names_subject(self) -> bool:
        return bool(self.links) and self.links[0].word.text in ("of", "in", "on")

    def places(self) -> list[Link]:
        """Takes the links up to the first `with` or `without`."""
        taken = []
        while self.names_subject():
            taken.append(self.links.pop(0))
        return taken


def check_chain(
    head: syntax.Expression,
    links: Sequence[Link],
    where: syntax.Expression | None,
    scope: Scope,
    expect: Type | None = None,
) -> Expr:
    if len(links) > limits.NESTING // 2:
        raise RecursionError
    rest = Rest(links, where)
    found = take(head, rest, scope, expect)
    if rest.links and rest.links[0].word.text == "in" and not opened(found).type.many:
        link = rest.links.pop(0)
        found = expressions.member(found, take(link.operand, rest, scope), link.word.place)
    if rest.links or rest.where:
        word = rest.links[0].word if rest.links else None
        message = (
            f"`{word.text if word else 'where'}` narrows several things, but follows just one."
        )
        place = word.place if word else head.place
        raise problem("wrong-type", message, place, "Put brackets around what belongs together.")
    return found


def take(
    head: syntax.Expression,
    rest: Rest,
    scope: Scope,
    expect: Type | None = None,
    narrow: bool = True,
) -> Expr:
    """The phrase with as many of the links as belong to it."""
    if not isinstance(head, syntax.Phrase):
        found = expressions.check(head, scope, expect)
        return narrowing.narrowed(found, (), rest, scope) if narrow else found
    if head.bound and head.words:  # 5 if 3 or more lakes
        counted = take(replace(head, amount=None, bound=""), rest, scope)
        least = typed.Literal(head.amount, NUMBER, written=True)
        operator = expressions.ORDERS[head.bound]
        return quantifiers.compared(operator, as_number(counted, head.place), least, scope)
    if head.amount is not None:
        return _amount(head, scope)
    words = families.joined(head.words, scope)
    if head.noun:
        words.append(Name("", head.noun.place))
    if not head.noun and (earlier := history.looked_back(head.words, scope)):
        return earlier
    if head.words and (summary := summaries.summary(head, rest, scope)):
        return summary
    if head.words and (largest := sets.by_size(head, rest, scope, narrow)):
        return largest
    alone = len(words) == 1 and not (head.noun or rest.links or rest.where)
    if alone and expect == TRUTH and (quality := reading.quality(words[0], scope)):
        return quality
    leading = []
    while len(words) > 1 and _is_determiner(words[0].text, scope):
        leading.append(words.pop(0))
    said = {word.text: word for word in leading}
    if len(words) == 1 and not head.noun and (recalled := reading.recalled(words[0], said, scope)):
        return recalled
    if pointer := said.get("this") or said.get("that"):
        doubts.doubt_pointer(pointer, scope)
    possessor = said.get("your") or said.get("their") or said.get("its")
    owner = reading.pronoun(possessor, scope) if possessor else None
    bare = len(words) == 1 and set(said) <= {"no"} and not (rest.links or rest.where)
    if head.noun:
        found = expressions.check(head.noun, scope, expect)
    elif bare and (counted_here := reading.of_the_focus(words[0], scope)):
        found = counted_here
    elif listed_words := _all_words(words, said, rest, scope):
        found = listed_words
    else:
        index = None if "all" in said else families.take_index(words, rest, scope)
        found, owner = _noun(words, owner, rest, scope, expect)
        found = families.picked_by(found, index) if index else found
    if words[1:] or owner or not {"other", "another"}.isdisjoint(said):
        found = narrowing.selection(as_many(found, words[-1].place))
        found = narrowing.owned_by(found, owner, words[-1].place) if owner else found
        if other := said.get("other") or said.get("another"):
            found = narrowing.without_itself(found, other, scope)
    found = narrowing.narrowed(found, words[:-1], rest if narrow else Rest((), None), scope)
    return _determined(found, said, scope)


def split_amount(node: syntax.Expression) -> tuple[int | None, str, syntax.Expression | None]:
    """`3 or more houses` as 3, ">=" and `houses`."""
    head = syntax.head_of(node)
    if not isinstance(head, syntax.Phrase) or head.amount is None:
        return None, "", node
    counted = replace(head, amount=None, bound="") if head.words else head.noun
    if counted and isinstance(node, syntax.Chain):
        return head.amount, head.bound, replace(node, head=counted)
    return head.amount, head.bound, counted


def _is_determiner(word: str, scope: Scope) -> bool:
    return word in DETERMINERS and word not in scope.names and not scope.vocabulary.gives_way(word)


def _amount(phrase: syntax.Phrase, scope: Scope) -> Expr:
    if phrase.bound:
        hint = "It belongs after `with`, `has` or `is`. Elsewhere, compare with `>=` or `<=`."
        raise problem("misplaced", "`or more` cannot stand here.", phrase.place, hint)
    if phrase.noun:
        hint = "To count it, write `per` before it. To multiply, write `*`."
        raise problem("unknown-unit", "A bracket cannot follow a number.", phrase.noun.place, hint)
    if not phrase.words:
        return typed.Literal(phrase.amount, NUMBER, written=True)
    name, units = phrase.words[0], scope.game.units
    unit = next(
        (unit for unit in units if name.text in (unit, f"{unit}s", units[unit].stuff)), None
    )
    if unit is None or phrase.words[1:]:
        stray = phrase.words[-1] if unit else name
        hint = "To count it, write `per` before it. Between two settings, put a comma."
        message = f"`{stray.text}` cannot follow a number here."
        if name.text in ("chosen", "random"):
            hint = f"For several, write `repeat {phrase.amount} {{ … }}`."
            if name.text == "chosen":
                hint = f"For several, first write `choose {phrase.amount} … as name`."
        elif unit is None:
            known = listed(f"`{each}`" for each in units)
            hint = did_you_mean(name.text, units, f"This game counts in {known}. {hint}")
        raise problem("unknown-unit", message, stray.place, hint)
    return typed.Literal(phrase.amount, NumberType(unit), written=True)


def _noun(
    words: list[Name], owner: Expr | None, rest: Rest, scope: Scope, expect: Type | None
) -> tuple[Expr, Expr | None]:
    """What the last word stands for, and the owner that is still to be applied to it."""
    name = words[-1]
    if len(words) == 2 and words[0].text == "option":
        words.pop(0)
        return reading.option(name, scope), owner
    if name.text in scope.names:
        var = scope.names[name.text]
        return scope.constants.get(var) or typed.ref(var), owner
    if expect and expect.base == "word" and name.text in expect.among and not rest.links:
        return typed.Literal(name.text, expect.one), None
    if expect and expect.is_single("word") and name.text == "nothing":
        return typed.Literal(0, expect), None  # as the field of no card is
    if pronoun := reading.pronoun(name, scope):
        return pronoun, owner
    if on_board := board_phrases.noun(words, rest, scope):
        return on_board, owner
    if some_sets := sets.noun(name, rest, scope):
        return some_sets, owner
    scope = parameters.taken(name, rest, scope)
    meanings = scope.vocabulary.find(name.text)
    attributes = [word for word in meanings if word.subject and not isinstance(word, MemberWord)]
    if owner and (word := next((w for w in attributes if fits(w.subject, owner.type)), None)):
        return reading.read(word, owner, name, scope), None
    stands_alone = [word for word in meanings if word not in attributes]
    is_owned_piece = owner and board_pieces.noun_called(name, scope)
    if attributes and rest.names_subject() and not is_owned_piece:
        found = _said_of(name, rest, scope, certain=not stands_alone)
        if found:
            return found, owner
    if pieces := board_pieces.named(name, owner is not None, rest, scope):
        return pieces, owner
    if not meanings and expect and expect.base == "word":
        message = f"`{name.text}` is not among the words that belong here."
        raise problem("unknown-name", message, name.place, did_you_mean(name.text, expect.among))
    if not meanings:
        raise scope.unknown(name)
    return reading.unqualified(name, meanings, scope), owner


def _all_words(words: list[Name], said: dict[str, Name], rest: Rest, scope: Scope) -> Expr | None:
    """`each suit` goes through a field's words, even where `suit` alone is some card's."""
    name = words[-1]
    if name.text in scope.names or rest.names_subject() or OF_MANY.isdisjoint(said):
        return None
    meanings = scope.vocabulary.find(name.text)
    noun = list_named(name, scope.context) if len(meanings) == 1 else None
    return reading.read(noun, None, name, scope) if noun else None


def _said_of(name: Name, rest: Rest, scope: Scope, certain: bool) -> Expr | None:
    """`fish in lakes`. If the word is a noun too, as in `tiles in deck`, this may not be it."""
    trial = Rest(rest.links[1:], rest.where)
    picked = len(scope.picks or ())
    link = rest.links[0]
    words = [word for word in scope.vocabulary.find(name.text) if not isinstance(word, MemberWord)]
    wanted = {word.subject.base: word.subject for word in words if word.subject}
    subject = take(link.operand, trial, scope, wanted.get("word"), narrow=certain)
    subject = subject if "zone" in wanted else kept(subject)
    if not any(fits(word.subject, subject.type) for word in words):
        subject = places.spoken_of(opened(subject), words, scope)
    word = next((word for word in words if fits(word.subject, subject.type)), None)
    if word is None and certain:
        raise reading.not_said_of(name, words, subject, link.operand.place)
    if word is None:
        del (scope.picks or [])[picked:]
        return None
    if not certain and word.type.base == "number":
        subject = narrowing.narrowed(subject, (), trial, scope)
    found = reading.read(word, subject, name, scope)
    if rest.where and not trial.where:
        doubts.doubt_where(name, link, found, subject, scope)
    rest.links, rest.where = trial.links, trial.where
    return found


def _determined(found: Expr, said: dict[str, Name], scope: Scope) -> Expr:
    for word in ("chosen", "random"):
        if word in said:
            return _picked(as_many(found, said[word].place), said[word], scope)
    for word, is_last in summaries.IS_LAST.items():
        if word in said:
            return summaries.end_of(found, is_last, said[word].place)
    if "no" in said:
        found = opened(found)
        if found.type.is_single("number"):
            return typed.Compare("==", found, typed.number(0))
        return typed.Not(typed.exists(as_many(found, said["no"].place)))
    if opened(found).type.many:
        if not {"a", "an", "any", "another"}.isdisjoint(said):
            return replace(narrowing.selection(opened(found)), determiner="a")
        if not {"each", "every", "all"}.isdisjoint(said):
            return replace(
                narrowing.selection(opened(found)), determiner="all" if "all" in said else "each"
            )
    return found


def _picked(options: Expr, word: Name, scope: Scope) -> Expr:
    if scope.picks is None:
        message = f"Nothing can be {word.text} here: this is worked out, not played."
        hint = "Choose beforehand, on a line of its own: `choose … as name`."
        raise problem("impure", message, word.place, hint)
    choosable(options, word.place)
    element = narrowing.element_of(options)
    var = Var(element.name, element.type, "local", element.noun)
    scope.picks.append(Pick(var, options, word.text == "random"))
    return typed.ref(var)


def choosable(options: Expr, place: Place) -> None:
    thing = of_board(options.type)
    if not (thing.choosable if thing else member_of(options.type).base in CHOOSABLE):
        hint = "A player can choose among cards, players, numbers, words and the moves of a board."
        raise problem("wrong-type", "This cannot be chosen.", place, hint)
