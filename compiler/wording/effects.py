"""Plans for effects: "Each opponent pays 5 €." and the like."""

from __future__ import annotations

from dataclasses import replace
from typing import assert_never

from cardwright.compiler.typed import effects as typed
from cardwright.compiler.typed.effects import Block, Effect
from cardwright.compiler.typed.expressions import Expr, Not, Read, Variable
from cardwright.compiler.typed.sets import Slice
from cardwright.compiler.typed.walking import find, mentions
from cardwright.compiler.wording import (
    amounts,
    choices,
    conditions,
    counters,
    deeds,
    nouns,
    sets,
    timing,
)
from cardwright.compiler.wording.deeds import order
from cardwright.compiler.wording.joining import leading
from cardwright.compiler.wording.plan import (
    YOU,
    Clause,
    Number,
    Phrase,
    Plan,
    Thing,
    adjective,
    grouped,
    is_phrase,
    noun,
    phrase,
    series,
)
from cardwright.compiler.wording.pronouns import NOTED
from cardwright.compiler.wording.sequences import inlined, is_bare_order, is_open, run_on
from cardwright.compiler.wording.voice import Voice


def steps(block: Block, voice: Voice) -> list[Plan]:
    """What is done, one after the other. On a card, each is a sentence."""
    return [step for effect in block for step in _effect(effect, voice)]


def joined(block: Block, voice: Voice) -> Plan:
    """A block as one sentence."""
    return run_on(steps(block, voice), voice)


def _effect(effect: Effect, voice: Voice) -> list[Plan]:
    match effect:
        case typed.Call():
            return [deeds.called(effect, voice)]
        case typed.Primitive():
            return [deeds.built_in(effect, voice)]
        case typed.Say():
            return []
        case typed.Show() | typed.Tell():
            return [deeds.shown(effect, voice)]
        case typed.Resolve(ability, card):
            return [deeds.resolved(ability, card, voice)]
        case typed.Change():
            return [] if effect.counter.is_record else [counters.change(effect, voice)]
        case typed.Let():
            return _let(effect, voice)
        case typed.Choose():
            return choices.choose(effect, voice)
        case typed.Either():
            return choices.either(effect, voice)
        case typed.If(body=(typed.Change() as change,), changes=target) if target:
            return [counters.change(change, voice, target)]
        case typed.If(once_until=deadline) if deadline:
            span, body = timing.span(deadline, voice), joined(effect.body, voice)
            return [phrase("once per", phase=span, steps=body)]
        case typed.If():
            return _if(effect, voice)
        case typed.Each():
            return _make(effect, voice) if effect.acts else _each(effect, voice)
        case typed.Repeat():
            return _create(effect, voice) if effect.creates else [_repeat(effect, voice)]
        case typed.Leave():
            return [deeds.left(effect, voice)]
        case typed.Until():
            return [timing.until(effect, voice)]
    assert_never(effect)


def _let(let: typed.Let, voice: Voice) -> list[Plan]:
    """What could simply be written out has been; this one must be remembered."""
    var = let.var
    match let.body:
        case (
            typed.Change("set") as one,
            typed.Change("set", amount=Variable(kept)) as other,
            *rest,
        ):
            ends = [Read(x.counter, x.subject, x.counter.type) for x in (one, other)]
            if kept is var and [let.value, one.amount] == ends and not mentions(rest, var):
                first, second = (nouns.belonging(each, voice) for each in ends)
                return [
                    order("exchange", voice, one=first, other=second),
                    *steps(tuple(rest), voice),
                ]
    value, mention = nouns.definite(let.value, voice), voice.mention(var)
    if isinstance(mention, Thing) and mention.sort == "amount":
        voice.called[var] = _as_noted(let, value, voice) or replace(mention, adjectives=(NOTED,))
    body = steps(let.body, voice)
    is_thing = isinstance(value, Thing) and value.sort in ("thing", "player")
    if (
        is_thing
        and body
        and isinstance(body[0], Clause)
        and body[0].verb != "verb:note"
        and (said := inlined(body, var, value, voice))
    ):
        return said
    if is_thing:
        return [order("note", voice, what=voice.introducing(var, value)), *body]
    noted = order("note", voice, what=value)
    if isinstance(mention, Thing) and voice.is_mention(voice.mention(var), var):
        # Unsaid, but it tells the passes what "that" can now mean
        said_as = voice.mention(var)
        unsaid = replace(mention, article="the" if mention.plural else "a")
        unsaid = replace(unsaid, adjectives=getattr(said_as, "adjectives", ()))
        noted = replace(noted, parts=(*noted.parts, ("noted", unsaid)))
    return [noted, *body]


def _as_noted(let: typed.Let, value: Plan, voice: Voice) -> Plan | None:
    """ "your noted money", where there would else be a first and a second noted amount."""
    if not (isinstance(value, Thing) and value.owner == YOU and isinstance(let.value, Read)):
        return None
    said = replace(value, adjectives=(NOTED,))
    later = [each.value for each in find(typed.Let, let.body)]
    earlier = [x for x in voice.called.values() if isinstance(x, Thing) and NOTED in x.adjectives]
    is_clear = let.value not in later and said not in earlier and let.value.type.is_single("number")
    return said if is_clear and (later or any(each.owner for each in earlier)) else None


def _if(branch: typed.If, voice: Voice) -> list[Plan]:
    body, otherwise = steps(branch.body, voice), steps(branch.otherwise, voice)
    test = branch.condition
    if not body:
        test, body, otherwise = Not(test), otherwise, []
    if not body:
        return []
    condition, then = conditions.condition(test, voice), run_on(body, voice)
    if not otherwise:
        return [phrase("if", condition=condition, then=then)]
    then = grouped(then) if is_open(then) else then
    return [phrase("if else", condition=condition, then=then, otherwise=run_on(otherwise, voice))]


def _each(each: typed.Each, voice: Voice) -> list[Plan]:
    every = _everywhere(nouns.thing(each.source, voice, "each"))
    if isinstance(each.source, Variable) and not each.source.type.many:
        voice.called[each.var] = every
        return steps(each.body, voice)
    body = steps(each.body, voice)
    is_once = len(body) == 1 and voice.mentions(body[0], each.var) == 1
    named = _all_of(each.source, body[0], every, voice) if is_once else every
    if is_once and each.inline and (said := inlined(body, each.var, named, voice)):
        return [phrase("all at once", deed=said[0])] if each.at_once else said
    if not body:
        return []
    if len(body) == 2 and all(is_bare_order(step) for step in body):
        body = [series("and", *body)]
    if isinstance(every, Phrase):  # "each of them" brings in one, for "it" to mean
        one = nouns.one(nouns.member_noun(each.source, voice))
        one = replace(one, article="a", referent=voice.referent(each.var))
        every = replace(every, parts=(*every.parts, ("unsaid", one)))
    how = "for each" if len(body) == 1 else "all for each"
    whole = phrase(how, each=voice.introducing(each.var, every), steps=run_on(body, voice))
    return [phrase("all at once", deed=grouped(whole)) if each.at_once else whole]


def _everywhere(things: Plan) -> Plan:
    """After an order, "each factory in any empire" would seem to let the player pick an empire."""
    match things:
        case Thing(article="each", details=(*others, Phrase("phrase:in any", zone))):
            return replace(things, details=(*others, Phrase("phrase:in every", zone)))
    return things


def _all_of(things: Expr, deed: Plan, every: Plan, voice: Voice) -> Plan:
    """ "reveal the top 5 cards", "discard them": but with an amount, "each" must be said."""
    has_amount = not isinstance(deed, Clause) or any(
        isinstance(part, Number | Phrase) or getattr(part, "count", 0) for _, part in deed.parts
    )
    is_picked = is_phrase(every, "each of") or isinstance(things, Slice)
    is_plain = is_picked and things.type.base == "card" and not has_amount
    return nouns.definite(things, voice) if is_plain else every


def _make(each: typed.Each, voice: Voice) -> list[Plan]:
    """Others act."""
    who = nouns.thing(each.source, voice, "each")
    is_known = isinstance(each.source, Variable) or getattr(who, "article", "") == "that"
    if is_known and not each.source.type.many:
        voice.called[each.var] = who
    with voice.acting(each.var):
        body = steps(each.body, voice)
        if each.var in voice.called or not body:
            return body
        whole = run_on(body, voice)
    first = leading(whole)
    if first and voice.is_mention(first.subject, each.var):
        if each.together:
            return [phrase("together", deed=voice.inlined(whole, each.var, who))]
        if len(body) == 1 or not each.source.type.many:
            return [voice.inlined(whole, each.var, who)]
        return [phrase("in turn", deed=voice.inlined(whole, each.var, who))]
    said = phrase("for player", each=voice.introducing(each.var, who), steps=whole)
    return [phrase("together", deed=said) if each.together else said]


def _create(create: typed.Repeat, voice: Voice) -> list[Plan]:
    (one,) = create.body
    assert isinstance(one, typed.Each) and create.times
    move, *then = one.body  # its line for the log has been folded away
    assert isinstance(move, typed.Primitive)
    id = next(card.id for card in voice.game.cards if card.name == create.creates)
    name = voice.words.card(id, create.creates)
    tokens = noun("named token", plural=True, parts=(("name", name),), sort="thing")
    tokens = sets.within_sizes(tokens, create.times, create.times, voice)
    if tokens.count == Number(1):
        tokens = replace(tokens, count=None, article="a")
    what = tokens if tokens.plural else voice.introducing(one.var, tokens)
    made = order("create", voice, what=what, place=nouns.thing(move.arguments[1], voice))
    voice.called[one.var] = noun("token", "that", sort="thing", referent=voice.referent(one.var))
    if not (after := steps(tuple(then), voice)):
        return [made]
    if not tokens.plural:
        return [made, *after]
    each = voice.introducing(one.var, noun("token", "each", adjectives=(adjective("new"),)))
    return [made, phrase("for each", each=each, steps=run_on(after, voice))]


def _repeat(repeat: typed.Repeat, voice: Voice) -> Plan:
    how: list[Plan] = []
    if repeat.times:
        count = amounts.amount(repeat.times, "", voice)
        named = (
            {Number(1): "once", Number(2): "two times"}.get(count)
            if isinstance(count, Number)
            else "as often as"
        )
        count = count if isinstance(count, Number) else amounts.operand(repeat.times, voice)
        how.append(phrase(named or "so many times", number=count))
    if repeat.until:
        how.append(phrase("until", condition=conditions.condition(repeat.until, voice)))
    adverbs = tuple(how) or (phrase("again and again"),)
    if repeat.turn is None:
        doing = replace(order("do this", voice), adverbs=adverbs)
        return phrase("as follows", deed=doing, steps=joined(repeat.body, voice))
    players = voice.introducing(repeat.turn, noun("player", "each"))
    doing = Clause("verb:take turns", players, (), "order", adverbs=adverbs)
    with voice.acting(repeat.turn):
        return phrase("as follows", deed=doing, steps=joined(repeat.body, voice))
