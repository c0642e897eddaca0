"""A line that is worked out on the other side of a deed than it seems to be."""

from collections.abc import Iterator
from dataclasses import replace

from cardwright.compiler import english
from cardwright.compiler.typed import effects as typed
from cardwright.compiler.typed.consequences import destination, destination_of, goes_to_doer
from cardwright.compiler.typed.effects import Procedure
from cardwright.compiler.typed.expressions import Count, Expr, Read, Select, Variable, is_var, ref
from cardwright.compiler.typed.game import CardRules, GameRules
from cardwright.compiler.typed.walking import find, mentions, walk
from cardwright.compiler.typed.words import Counter, Var, Word, Zone, is_fact
from cardwright.compiler.warnings.lines import written_cards
from cardwright.compiler.wording.binding import serves_its_owner
from cardwright.runtime.errors import Diagnostic, Place


def mistimed_readings(game: GameRules) -> Iterator[Diagnostic]:
    varying = _varying_values(game)
    for card in written_cards(game):
        for node in walk(card.effects(), into_terms=False):
            if isinstance(node, typed.Reaction):
                yield from _in_reaction(node, card, varying)
            if isinstance(node, typed.Choose | typed.Each | typed.Let | typed.If | typed.Reaction):
                yield from _in_block(node.body, varying)
        for block in card.abilities.values():
            yield from _in_block(block, varying)


def _varying_values(game: GameRules) -> set[Word]:
    """Those that some card has otherwise while it is in play than once it has left."""
    points = game.points_of("card")
    rules = [(points, line.points) for card in game.cards for line in card.scores]
    own = [*rules, *(each for card in game.cards for each in card.fields.items())]
    found: set[Word] = {word for word, rule in own if any(find(Variable, rule))}
    lasting = find(typed.Modify, [card.effects() for card in game.cards])
    return found | {each.value for each in lasting}


def _in_reaction(
    reaction: typed.Reaction, card: CardRules, varying: set[Word]
) -> Iterator[Diagnostic]:
    event, verb = reaction.event, reaction.event.procedure
    has_owner = any(
        isinstance(each, Select) and isinstance(each.owner, Select) for each in event.patterns
    )
    if event.patterns[0] is None and has_owner and mentions(reaction.body, event.vars[0]):
        message = f"Here, `they` is whoever does the `{verb.name}`, not the card's owner."
        hint = (
            f"For the doer, write `… by a player`. For the owner, write `instead of`, use "
            f"`owner of it`, and then `{verb.name} it`."
        )
        yield Diagnostic("two-readings", message, reaction.place, hint, "warning")
    if reaction.does != "trigger" or event.moment == "before":
        return
    if event.condition and (changed := _changed_by_the_deed(event)):
        message = f"This `if` takes the {changed} from before the `{verb.name}`."
        hint = (
            "For afterwards, move the `if` into the block. "
            "For before, put the trigger inside `while … { }`."
        )
        yield Diagnostic("two-readings", message, reaction.place, hint, "warning")
    parts = zip(verb.parameters, event.vars[1:], event.patterns[1:], strict=True)
    for (_, parameter), var, pattern in parts:
        zone = destination_of(verb, parameter)
        is_arriving = goes_to_doer(verb, parameter) and not _changes_hands(verb)
        if is_arriving and any(each.extreme and not each.within for each in find(Select, pattern)):
            message = f"This looks among the cards in play, before the `{verb.name}` brings one."
            hint = "Say among which it must stand out, with `in`, or put an `if` in the block."
            yield Diagnostic("two-readings", message, reaction.place, hint, "warning")
        if zone and zone.subject and is_var(pattern, card.this):
            yield from _new_owner(reaction, parameter, card)
        if event.patterns[0] and _changes_hands(verb) and goes_to_doer(verb, parameter):
            reads = find(Read, reaction.body)
            if any(is_fact(read.word, "owner") and is_var(read.subject, var) for read in reads):
                message = f"After the `{verb.name}`, the card's `owner` is whoever did it."
                hint = (
                    "For them, write `you` or `they`. For the one who loses it, write "
                    f"`instead of … {{ …, {verb.name} it }}`."
                )
                yield Diagnostic("two-readings", message, reaction.place, hint, "warning")
        if zone and (lost := _lost(reaction.body, [ref(var), pattern], zone, varying)):
            hint = "To read it in time, write `before` in place of `when`."
            yield _too_late(lost, verb, reaction.place, hint)


def _changes_hands(verb: Procedure) -> bool:
    """A verb that asks who owns its card takes it from somebody, and not from the table."""
    return any(is_fact(read.word, "owner") for read in find(Read, verb.requirement))


def _new_owner(reaction: typed.Reaction, parameter: Var, card: CardRules) -> Iterator[Diagnostic]:
    """`when this is stolen { gain 20 }`: the thief, or the victim?"""
    event, verb = reaction.event, reaction.event.procedure
    if (
        _changes_hands(verb)
        and not event.patterns[0]
        and serves_its_owner(replace(card, rules=[reaction]))
    ):
        who = f"you {verb.name}"
        if goes_to_doer(verb, parameter):
            who = f"an opponent {english.third_person(verb.name)}"
        hint = (
            f"For the old one, write `when {who} this`. For the new, `make owner of this {{ … }}`."
        )
        message = "This speaks to the card's new owner."
        yield Diagnostic("two-readings", message, reaction.place, hint, "warning")


def _changed_by_the_deed(event: typed.Event) -> str:
    """What the event's condition counts, and the deed itself is about to change."""
    verb = event.procedure
    parameters = [verb.you, *(var for _, var in verb.parameters)]
    # Each part can be spoken of by its variable, or as the sentence names it: `you`, `this`.
    names = {
        parameter: [ref(var), pattern]
        for parameter, var, pattern in zip(parameters, event.vars, event.patterns, strict=True)
    }
    for node in walk(event.condition):
        match node:
            case Read(Counter() as counter, subject):
                for change in verb.body:
                    if isinstance(change, typed.Change) and change.counter is counter:
                        whose = change.subject
                        same = names.get(whose.var, []) if isinstance(whose, Variable) else [None]
                        if subject in same and (subject or not whose):
                            return counter.name_in_text
            case Count(Select(owner=owner) as cards) if owner and owner in names[verb.you]:
                for parameter, var in zip(parameters, event.vars, strict=True):
                    counts_it = not set(var.type.among).isdisjoint(cards.type.among)
                    if counts_it and goes_to_doer(verb, parameter) and not mentions(cards, var):
                        return cards.noun.plural if cards.noun else "cards"
    return ""


def _in_block(block: typed.Block, varying: set[Word]) -> Iterator[Diagnostic]:
    for at, effect in enumerate(block[:-1], 1):
        if isinstance(effect, typed.Call):
            for moved in effect.arguments:
                zone = destination([effect], moved) if isinstance(moved, Variable) else None
                if zone and (lost := _lost(block[at:], [moved], zone, varying)):
                    hint = "Put this line after the one that reads it."
                    yield _too_late(lost, effect.procedure, effect.place, hint)


def _lost(block: typed.Block, cards: list[Expr | None], zone: Read, varying: set[Word]) -> str:
    """The first word that the block reads of a card, which its move to the zone has changed."""
    out_of_play = isinstance(zone.word, Zone) and not zone.word.in_play
    for node in walk(block):
        if isinstance(node, typed.Call | typed.Primitive) and any(
            destination([node], card) for card in cards if card
        ):
            return ""  # it moves on from there
        if not isinstance(node, Read):
            continue
        if node.subject and node.subject in cards:
            if is_fact(node.word, "owner") and zone.subject is None:
                return "owner"
            is_wiped = isinstance(node.word, Counter) or is_fact(node.word, "bindings")
            if out_of_play and (is_wiped or node.word in varying):
                return node.word.name
        elif out_of_play and is_fact(node.word, "host") and node in cards:
            return "host"
    return ""


def _too_late(word: str, verb: Procedure, place: Place, hint: str) -> Diagnostic:
    message = f"`{word}` is read after the `{verb.name}`, when the card has lost what it had."
    return Diagnostic("too-late", message, place, hint, "warning")
