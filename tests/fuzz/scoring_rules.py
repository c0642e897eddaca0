"""Makes well-typed expressions for `quarry.cards`, each with its meaning in plain Python."""

import operator
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

COLOURS = ["red", "green", "blue"]
ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul}
COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "is": operator.eq,
    "is not": operator.ne,
}
BOUNDS = {"": operator.eq, " or more": operator.ge, " or fewer": operator.le}


@dataclass(eq=False)
class Piece:
    kind: str
    size: int
    colour: str
    dust: int
    zone: str
    owner: int | None


@dataclass(frozen=True)
class Table:
    """A table, from the point of view of one card."""

    pieces: list[Piece]  # by seat, then in each zone's order
    cash: list[int]
    year: int
    this: Piece
    you: int
    card: Piece  # the card that a bare `size` speaks of
    player: int  # the player that a bare `cash` speaks of

    def yard(self, seat):
        return [piece for piece in self.pieces if (piece.zone, piece.owner) == ("yard", seat)]


class Rule(NamedTuple):
    text: str
    meaning: Callable

    def __call__(self, table):
        return self.meaning(table)

    def __str__(self):
        return f"({self.text})" if " " in self.text else self.text

    def __repr__(self):
        return self.text


def literal(n):
    return Rule(str(n), lambda t: n)


def arithmetic(sign, a, b):
    return Rule(f"{a} {sign} {b}", lambda t: ARITHMETIC[sign](a(t), b(t)))


def divided(a, n):
    return Rule(f"{a} / {n}", lambda t: a(t) // n)


def negative(a):
    return Rule(f"- {a}", lambda t: -a(t))


def per(a, cards):
    return Rule(f"{a} per {cards}", lambda t: a(t) * len(cards(t)))


def provided(a, test, b=None):
    text = f"{a} if {test}" + (f" else {b}" if b else "")
    return Rule(text, lambda t: a(t) if test(t) else b(t) if b else 0)


def best(cards, *clauses):
    def worth(t):
        return [sum(clause(replace(t, card=card)) for clause in clauses) for card in cards(t)]

    inside = ", ".join(clause.text for clause in clauses)
    return Rule(f"best of {cards} {{ {inside} }}", lambda t: max(worth(t), default=0))


def compared(sign, a, b):
    return Rule(f"{a} {sign} {b}", lambda t: COMPARISONS[sign](a(t), b(t)))


def both(a, b):
    return Rule(f"{a} and {b}", lambda t: a(t) and b(t))


def either(a, b):
    return Rule(f"{a} or {b}", lambda t: a(t) or b(t))


def untrue(a):
    return Rule(f"not {a}", lambda t: not a(t))


def cards_where(cards, test):
    def kept(t):
        return [card for card in cards(t) if test(replace(t, card=card))]

    return Rule(f"{cards} where {test}", kept)


def players_where(players, test):
    def kept(t):
        return [seat for seat in players(t) if test(replace(t, player=seat))]

    return Rule(f"{players} where {test}", kept)


def count(things):
    return Rule(f"count of {things}", lambda t: len(things(t)))


CASH = Rule("cash", lambda t: t.cash[t.player])
YEAR = Rule("year", lambda t: t.year)
SIZE = Rule("size", lambda t: t.card.size)
DUST = Rule("dust", lambda t: t.card.dust)
PLAYERS = Rule("players", lambda t: [0, 1, 2])
OPPONENTS = Rule("opponents", lambda t: [seat for seat in range(3) if seat != t.you])
SEATS = [
    Rule("you", lambda t: t.you),
    Rule("left of you", lambda t: (t.you + 1) % 3),
    Rule("right of you", lambda t: (t.you - 1) % 3),
    Rule("starter", lambda t: 0),
]
PLACES = {
    "{}": lambda t, piece: piece.zone == "yard",
    "your {}": lambda t, piece: piece in t.yard(t.you),
    "{} of opponents": lambda t, piece: piece.zone == "yard" and piece.owner != t.you,
    "{} of (left of you)": lambda t, piece: piece in t.yard((t.you + 1) % 3),
    "{} in market": lambda t, piece: piece.zone == "market",
    "{} in heap": lambda t, piece: piece.zone == "heap",
    "{} in your pouch": lambda t, piece: (piece.zone, piece.owner) == ("pouch", t.you),
}


def named_cards(noun, place="{}", colour=""):
    def found(t):
        pieces = [piece for piece in t.pieces if PLACES[place](t, piece)]
        return [p for p in pieces if noun in ("card", p.kind) and colour in ("", p.colour)]

    return Rule(place.format(f"{colour} {noun}s".strip()), found)


class Writer:
    """Each method makes one random expression, at most `depth` deep."""

    def __init__(self, luck):
        self.luck = luck

    def number(self, depth):
        pick, n, d = self.luck.choice, self.luck.randint(1, 4), depth - 1
        if depth <= 0:
            seat = pick(SEATS)
            cash = Rule(f"cash of {seat}", lambda t: t.cash[seat(t)])
            own = Rule("size of this", lambda t: t.this.size)
            prize = Rule("prize", lambda t: 7)
            return pick([literal(n), literal(n - 1), CASH, YEAR, SIZE, DUST, cash, own, prize])
        return pick(
            [
                lambda: self.number(0),
                lambda: arithmetic(pick([*ARITHMETIC]), self.number(d), self.number(d)),
                lambda: divided(self.number(d), n),
                lambda: negative(self.number(d)),
                lambda: per(self.number(d), self.cards(d)),
                lambda: Rule(f"3 per {n} cash", lambda t: 3 * (CASH(t) // n)),
                lambda: provided(self.number(d), self.truth(d), pick([None, self.number(0)])),
                lambda: best(self.cards(d), self.number(d), self.number(0)),
                lambda: count(pick([self.cards, self.players])(d)),
                lambda: self._summary(self.cards(d)),
                lambda: self._cash_of(self.players(d)),
            ]
        )()

    def truth(self, depth):
        pick, d, colour = self.luck.choice, depth - 1, self.luck.choice(COLOURS)
        plain = [
            lambda: compared(pick([*COMPARISONS]), self.number(d), self.number(d)),
            lambda: Rule(f"colour is {colour}", lambda t: t.card.colour == colour),
            lambda: Rule("colour > red", lambda t: t.card.colour != "red"),
            lambda: Rule("size is in 2..3", lambda t: t.card.size in (2, 3)),
            lambda: Rule("colour is colour of this", lambda t: t.card.colour == t.this.colour),
            lambda: Rule("owner is you", lambda t: t.card.owner == t.you),
            self._holding,
        ]
        nested = [
            lambda: pick([both, either])(self.truth(d), self.truth(d)),
            lambda: untrue(self.truth(d)),
            lambda: self._among(self.cards(d)),
            lambda: compared(">=", count(self.cards(d)), literal(1)),
        ]
        return pick(plain + nested * 2 * (depth > 0))()

    def cards(self, depth):
        pick = self.luck.choice
        cards = named_cards(
            pick(["card", "mine", "statue"]), pick([*PLACES]), pick(["", "", "red"])
        )
        if depth <= 0:
            return cards
        return pick(
            [
                lambda: cards,
                lambda: cards_where(self.cards(depth - 1), self.truth(depth - 1)),
                lambda: self._with(self.cards(depth - 1)),
            ]
        )()

    def players(self, depth):
        players = self.luck.choice([PLAYERS, OPPONENTS])
        return players_where(players, self.truth(depth - 1)) if depth > 0 else players

    def _summary(self, cards):
        words, name, summed = self.luck.choice(
            [
                ("size of", "size", sum),
                ("total dust of", "dust", sum),
                ("highest size of", "size", max),
                ("lowest dust of", "dust", min),
                ("different colours of", "colour", lambda values: len(set(values))),
                ("size of first of", "size", lambda values: values[0]),
                ("dust of last of", "dust", lambda values: values[-1]),
            ]
        )

        def meaning(t):
            return summed([getattr(card, name) for card in cards(t)]) if cards(t) else 0

        return Rule(f"{words} {cards}", meaning)

    def _cash_of(self, players):
        words, summed = self.luck.choice([("", sum), ("highest ", max), ("lowest ", min)])
        text = f"{words}cash of {players}"
        return Rule(text, lambda t: summed([t.cash[seat] for seat in players(t)] or [0]))

    def _with(self, cards):
        n, bound = self.luck.randint(1, 3), self.luck.choice([*BOUNDS])
        words, keeps = self.luck.choice(
            [
                ("with dust", lambda card, _: card.dust > 0),
                ("without dust", lambda card, _: card.dust == 0),
                (f"with {n}{bound} dust", lambda card, _: BOUNDS[bound](card.dust, n)),
                ("with highest size", lambda card, all: card.size == max(c.size for c in all)),
                ("with least dust", lambda card, all: card.dust == min(c.dust for c in all)),
            ]
        )

        def kept(t):
            found = cards(t)
            return [card for card in found if keeps(card, found)]

        return Rule(f"{cards} {words}", kept)

    def _holding(self):
        n, bound = self.luck.randint(1, 2), self.luck.choice([*BOUNDS])
        words, seats = self.luck.choice(
            [("you have", lambda t: [t.you]), ("an opponent has", OPPONENTS)]
        )

        def holds(t):
            mines = [sum(card.kind == "mine" for card in t.yard(seat)) for seat in seats(t)]
            return any(BOUNDS[bound](held, n) for held in mines)

        return Rule(f"{words} {n}{bound} mines", holds)

    def _among(self, cards):
        return Rule(f"this is in {cards}", lambda t: t.this in cards(t))
