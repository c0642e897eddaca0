"""The one place where the differential test reads the inside of a compiled game."""

from cardwright.compiler import pipeline
from cardwright.loading import with_pieces
from cardwright.runtime.card import NO_CARD, Card
from cardwright.runtime.definition import NOBODY
from cardwright.runtime.dice import turned_up


def checked_and_compiled(sources):
    """The typed rules and the `Game`, past the cache."""
    analysis = pipeline.analyse(sources)
    rules = analysis.checked()
    assert {each.severity for each in analysis.diagnostics} <= {"warning"}  # nor may these crash
    return rules, with_pieces(sources, pipeline.to_program(rules, sources), None)


def zones(state):
    """The keys of each zone's cards, by its name and owner."""
    game = state.game
    return {
        (spec.name, _seat(owner)): [card.key for card in cards]
        for spec, owner, cards in zip(game.slots, game.owners, state.zones, strict=True)
        if not spec.per_player or 0 <= owner < state.players
    }


def cells(state):
    """The column and row of each card that lies on a grid."""
    lying = state.boards["grid"].lying if "grid" in state.boards else {}
    pairs = [zip(state.zones[zone], lying[zone], strict=True) for zone in lying]
    return {card.key: cell.at for each in pairs for card, cell in each}


def counters(state):
    """By name and by whose it is: a card's key, a seat, or None for the table's."""
    found = {("starter", None): state.starter}
    for spec, held in zip(state.game.definition.counters, state.counters, strict=True):
        for whose, subject in _subjects(state, spec.subject).items():
            value = held[subject.index if spec.subject == "card" else subject or 0]
            value = turned_up(state, value) if isinstance(value, Card) else value
            found[spec.name, whose] = _plain(value, spec.holds)
    return found


def values(state):
    """Keyed like `counters`, each as a function that works it out."""
    return {
        (spec.name, whose): lambda spec=spec, subject=subject: state.evaluate(spec.read, subject)
        for spec in state.game.definition.values
        for whose, subject in _subjects(state, spec.subject).items()
        if spec.subject != "card" or subject.kind in spec.kinds
    }


def hosts(state):
    return {card.key: _plain(host, "") for card, host in state.hosts.items()}


def revealed(state):
    return {card.key for card in state.shown}


def _subjects(state, subject):
    if subject == "card":
        return {card.key: card for cards in state.zones for card in cards}
    return {seat: seat for seat in range(state.players)} if subject == "player" else {None: None}


def _seat(seat):
    return None if seat == NOBODY else seat


def _plain(value, holds):
    if isinstance(value, Card):
        return None if value is NO_CARD else value.key
    if holds == "word":
        return value or None  # a field of nothing
    return _seat(value) if holds == "player" else value
