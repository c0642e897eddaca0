"""Plans for what a player decides: `choose`, `may` and `either`."""

from __future__ import annotations

from dataclasses import replace

from cardwright.compiler import english
from cardwright.compiler.typed import effects as typed
from cardwright.compiler.typed.effects import Block
from cardwright.compiler.typed.expressions import Read, Select, is_var
from cardwright.compiler.typed.several import can_be_made
from cardwright.compiler.typed.walking import mentions
from cardwright.compiler.typed.words import Var
from cardwright.compiler.wording import conditions, effects, nouns, sequences, several
from cardwright.compiler.wording.deeds import order
from cardwright.compiler.wording.joining import leading
from cardwright.compiler.wording.plan import (
    YOU,
    Clause,
    Number,
    Phrase,
    Plan,
    Pronoun,
    Thing,
    clause,
    grouped,
    is_phrase,
    narrowed,
    part,
    phrase,
    referent_of,
    series,
    walk,
)
from cardwright.compiler.wording.voice import Voice


def choose(effect: typed.Choose, voice: Voice) -> list[Plan]:
    var, parts = effect.var, _choosing(effect, voice)
    if effect.optional:
        return may(parts, effects.steps(effect.otherwise, voice), voice)
    may_fail = var.type.base == "card" and not (effect.several and not can_be_made(effect, ()))
    needless = [each for each in effect.body if not mentions(each, var)]
    if effect is voice.opening and (parts[3:] or any(map(sequences.is_open, parts[1:-1]))):
        may_fail = False  # the card could not have been played, and "if you do" would drag on
    if needless and parts[1:] and may_fail:
        # These lines are skipped with the choice, though they don't use it.
        parts = [
            phrase(
                "if done",
                deed=parts[0],
                doing=_does_so(voice),
                then=sequences.run_on(parts[1:], voice),
            )
        ]
    if otherwise := effects.steps(effect.otherwise, voice):
        parts.append(phrase("if none", then=sequences.run_on(otherwise, voice)))
    return parts


def _choosing(effect: typed.Choose, voice: Voice) -> list[Plan]:
    if several.is_die(effect):
        return several.rolled(effect, voice)
    body = effects.steps(effect.body, voice)
    said = several.choosing(effect, voice)
    match effect.body:
        case (typed.Change("set", counter, subject, value),) if is_var(value, effect.var):
            if said.verb == "verb:choose" and not mentions(subject, effect.var):
                role = nouns.belonging(Read(counter, subject, counter.type), voice)
                return [order("choose as", voice, what=part(said, "what"), role=role)]
        case (typed.Each(var, source, (only,), inline=True),) if is_var(source, effect.var):
            deed = effects.joined((only,), voice)
            is_plain = isinstance(deed, Clause) and voice.mentions(deed, var) == 1
            if effect.several and is_plain and not (effect.random or mentions(only, effect.var)):
                return [several.done_to_each(effect, deed, var, voice)]
        case (typed.If(condition, rest, required=True),) if effect.several:
            if mentions(condition, effect.var):
                so = phrase("so that", condition=conditions.condition(condition, voice))
                return [replace(said, adverbs=(so,)), *effects.steps(rest, voice)]
    if not effect.several and (inlined := _inline(effect, body, voice)):
        return inlined
    if len(body) == 2 and all(_is_brief_deed(each, effect.var, voice) for each in body):
        body = [series("then", *body)]  # three short sentences in a row would sound clipped
    return [said, *body]


def _is_brief_deed(step: Plan, chosen: Var, voice: Voice) -> bool:
    if not isinstance(step, Clause) or step.adverbs or not sequences.is_bare_order(step):
        return False
    is_brief = not any(isinstance(each, Phrase) for each in walk(step))
    return is_brief and chosen.type.is_single("card") and voice.mentions(step, chosen) > 0


def either(effect: typed.Either, voice: Voice) -> list[Plan]:
    if effect.optional:
        parts = effects.steps(effect.branches[0], voice)
        return may(parts, effects.steps(effect.otherwise, voice), voice)
    *others, last = [branch(each, voice) for each in effect.branches]
    others = [grouped(each) if sequences.is_open(each) else each for each in others]
    if (first := leading(others[0] if others else last)) and first.subject == voice.doer:
        return [series("choice", *others, last)]
    return [
        phrase("as follows", deed=order("choose one", voice), steps=series("choice", *others, last))
    ]


def branch(block: Block, voice: Voice) -> Plan:
    match block:
        case (typed.If(condition, body, required=True),):
            deed = effects.joined(body, voice)
            deed = grouped(deed) if sequences.is_open(deed) else deed
            return phrase("only if", deed=deed, condition=conditions.condition(condition, voice))
    return effects.joined(block, voice)


def may(parts: list[Plan], otherwise: list[Plan], voice: Voice) -> list[Plan]:
    if not parts:  # to decline is then the only thing to do
        parts, otherwise = otherwise, []
    if not parts:
        return []
    first, *rest = parts
    if isinstance(first, Clause) and first.subject == voice.doer and _is_plain_order(first):
        said: Plan = replace(first, mood="may")
        if rest:
            then = sequences.run_on(rest, voice)
            then = grouped(then) if otherwise and sequences.is_open(then) else then
            said = phrase("if done", deed=said, doing=_does_so(voice), then=then)
    else:
        whole = sequences.run_on(parts, voice)
        whole = grouped(whole) if otherwise and sequences.is_open(whole) else whole
        said = phrase("as follows", deed=replace(order("do this", voice), mood="may"), steps=whole)
    if not otherwise:
        return [said]
    declining = replace(_does_so(voice), negated=True)
    return [phrase("if done", deed=said, doing=declining, then=sequences.run_on(otherwise, voice))]


def _is_plain_order(deed: Clause) -> bool:
    return deed.mood == "order" and not any(is_phrase(each, "provided") for each in deed.adverbs)


def _does_so(voice: Voice) -> Clause:
    return clause("do so", voice.doer)


def _inline(effect: typed.Choose, body: list[Plan], voice: Voice) -> list[Plan] | None:
    """ "Steal an opponent's factory", where the first deed says what is chosen."""
    var, first = effect.var, leading(body[0]) if body else None
    is_subject = first is not None and voice.is_mention(first.subject, var)
    if not (effect.inline or effect.random) or (effect.optional and is_subject):
        return None
    if not is_subject and sum(voice.mentions(each, var) for each in body) != 1:
        return None
    if effect.random:
        return sequences.inlined(body, var, nouns.thing(effect.options, voice, "random"), voice)
    chosen = _chosen(effect, first, voice)
    if first and not is_subject and _is_heavy(chosen, voice) and not _ends_with(first, var, voice):
        return None
    return sequences.inlined(body, var, chosen, voice)


def _is_heavy(said: Plan, voice: Voice) -> bool:
    """Whether the rest of a sentence would get lost behind it."""
    if not isinstance(said, Thing) or said.article == "the":
        return False
    if any(english.TRAILING.match(voice.words.english(each.key)) for each in said.adjectives):
        return True
    return any(isinstance(x, Clause | Number) for each in said.details for x in walk(each))


def _ends_with(deed: Clause, var: Var, voice: Voice) -> bool:
    names = [name for name, each in deed.parts if voice.mentions(each, var)]
    wording = voice.words.english(deed.verb)
    return not deed.adverbs and (not wording or wording.endswith(f"{{{''.join(names)}}}"))


def _chosen(effect: typed.Choose, deed: Clause | None, voice: Voice) -> Plan:
    """It goes without saying that whoever acts picks the card that they act on."""
    one, doer = nouns.thing(effect.options, voice, "a"), voice.doer
    is_extreme = isinstance(effect.options, Select) and effect.options.extreme
    if effect.var.type.base == "card" and deed and deed.subject == doer and not is_extreme:
        return one
    chooser: Plan = (
        YOU if doer == YOU else Pronoun("they", "noun:player", referent=referent_of(doer))
    )
    if doer != YOU and not (deed and deed.subject == doer):
        chooser = doer
    if not isinstance(one, Thing):
        return phrase("chosen among", things=one, chooser=chooser)
    if is_extreme:
        the_one = replace(one, article="the", plural=False, pick="")
        return narrowed(the_one, phrase("ties chosen", chooser=chooser))
    if one.pick and one.owner == doer and one.sort == "player":
        one = replace(one, article="a", plural=False, pick="", owner=None)
    return replace(one, details=(phrase("chosen by", chooser=chooser), *one.details))
