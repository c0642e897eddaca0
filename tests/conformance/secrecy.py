"""Change only what a seat may not know, and all that it gets must stay the same."""

from contextlib import suppress

from conformance.invariants import check_invariants, snapshot

from cardwright import CardwrightError
from cardwright.runtime.bots import chance_for, make_bot
from cardwright.runtime.card import Card
from cardwright.runtime.definition import NOBODY
from cardwright.runtime.state import seat_bit
from cardwright.runtime.zones import regroup


def check_secrets_are_kept(state, seat, luck, bot):
    twin = _with_other_secrets(state, NOBODY if seat is None else seat, luck)
    given, given_twin = _all_given_to(state, seat, bot), _all_given_to(twin, seat, bot)
    for name in given:
        assert given[name] == given_twin[name], f"the {name} of seat {seat} gives a secret away"


def check_a_hidden_choice_is_kept(state, luck):
    """Where two answers leave the same table in a seat's sight, it cannot tell them apart."""
    actions = state.legal_actions()
    if len(actions) < 2 or state.players < 2:
        return
    seat = luck.choice([seat for seat in range(state.players) if seat != state.actor])
    one, other = state.clone(), state.clone()
    for branch, at in zip((one, other), luck.sample(range(len(actions)), 2), strict=True):
        if actions[at].value is None or state.prompt.holds == "branch":
            return  # a pass may be announced
        branch.apply(actions[at])
    if _in_sight(one, seat) == _in_sight(other, seat) and one.zones != other.zones:
        assert one.view(seat).to_dict() == other.view(seat).to_dict()


def check_a_sample_agrees_with_the_view(state, luck):
    view = state.view(state.actor)
    sample = view.sample(luck.randrange(1000))
    check_invariants(sample)
    assert _in_sight(sample, state.actor) == _in_sight(state, state.actor)
    assert sample.legal_actions() == view.legal_actions()
    for _ in range(10):
        if not sample.is_over:
            sample.apply(luck.choice(sample.legal_actions()))
            check_invariants(sample)


def _all_given_to(state, seat, bot):
    view = state.view(seat)
    actions = view.legal_actions()
    visible = [card for zone in view.zones() for card in zone.cards if card]
    given = {
        "view": view.to_dict(),
        "actions": [(action.key, str(action)) for action in actions[:50]],
        "points": [view.points(each) for each in range(state.players)],
        "scores": [view.score(card) for card in visible[-10:] if card.kind != "tile"],
    }
    with suppress(*[CardwrightError] * (seat != state.actor)):  # only the actor is owed a sample
        sample = view.sample(1)
        given["sample"] = (snapshot(sample), sample.seed, sample.history, sample.log)
        given["sample's actions"] = [action.key for action in sample.legal_actions()[:50]]
    if actions:
        given["bot"] = make_bot(bot).choose(view, chance_for(1, 1)).key
    return given


def _in_sight(state, seat):
    def masked(value):
        return None if isinstance(value, Card) and not state.sees(seat, value) else value

    zones, counters = [list(map(masked, cards)) for cards in state.zones], []
    for spec, counts in zip(state.game.definition.counters, state.counters, strict=True):
        if spec.subject == "card":
            seen = [card.index for cards in zones for card in cards if card]
        else:
            seen = [owner for owner in _owners(state, spec) if _sees(state, seat, spec, owner)]
        counters.append([masked(counts[at]) for at in seen])
    return state.actor, state.prompt, zones, counters, state.board and state.board.laid


def _owners(state, counter):
    return range(state.players) if counter.subject == "player" else [NOBODY]


def _sees(state, seat, counter, owner):
    return state.audience(counter.seen_by, owner) & seat_bit(seat)


def _with_other_secrets(state, seat, luck):
    twin = state.clone()
    twin.seed, twin.luck = luck.getrandbits(32), luck.getrandbits(64)
    swaps = _other_hidden_cards(state, seat, luck)

    def swapped(value):
        if type(value) in (tuple, list):
            return type(value)(map(swapped, value))
        return swaps.get(value, value) if isinstance(value, Card) else value

    twin.zones, twin.stack, twin.counters, twin.choices = swapped(
        [twin.zones, twin.stack, twin.counters, twin.choices]
    )
    for card, other in swaps.items():
        twin.where[other.index] = state.where[card.index]
        for index in state.game.card_counters:
            twin.counters[index][other.index] = swapped(state.counters[index][card.index])
    for zone in range(len(twin.zones)):
        regroup(twin, zone)
    twin.log = [_retold(entry, seat, swaps) for entry in state.log]
    _change_secret_counters(twin, seat)
    return twin


def _other_hidden_cards(state, seat, luck):
    """For each unseen card, the one that lies in its place instead."""
    slots = state.game.slots
    tied = {*state.hosts, *state.hosts.values()}
    places = [card for card in state.game.pieces if not state.sees(seat, card) and card not in tied]
    zones, cards = [slots[state.where[card.index]] for card in places], places.copy()

    def fits(card, zone):
        return card.kind in zone.kinds and not (card.rules and zone.active)

    for here in range(len(cards)):
        there = luck.randrange(len(cards))
        if all(fits(cards[a], zones[b]) for a in (here, there) for b in (here, there)):
            cards[here], cards[there] = cards[there], cards[here]
    return dict(zip(places, cards, strict=True))


def _retold(entry, seat, swaps):
    """The same event, about other cards where this seat did not see them."""
    others = {
        card: swaps[card]
        for card, seats in entry.sight.items()
        if not seats & seat_bit(seat) and swaps.get(card, card) not in entry.sight
    }

    def swapped(value):
        if type(value) is tuple:
            return tuple(map(swapped, value))
        return others.get(value, value) if isinstance(value, Card) else value

    sight = {swapped(card): seats for card, seats in entry.sight.items()}
    return entry._replace(
        arguments=swapped(entry.arguments), cause=swapped(entry.cause), sight=sight
    )


def _change_secret_counters(state, seat):
    for spec, counts in zip(state.game.definition.counters, state.counters, strict=True):
        for owner in _owners(state, spec):
            if not _sees(state, seat, spec, owner):
                if spec.holds == "number":
                    counts[owner] += 7
                elif spec.holds == "truth":
                    counts[owner] = not counts[owner]
                elif spec.holds == "player":
                    counts[owner] = (counts[owner] + 1) % state.players
                elif spec.holds == "card":
                    counts[owner] = state.game.pieces[0]
