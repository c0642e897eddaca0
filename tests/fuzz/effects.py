"""Makes well-typed effects and lasting rules for the charms of `quarry.cards`."""

from fuzz.scoring_rules import Writer

EVENTS = [
    "you earn coins",
    "an opponent earns coins",
    "a player claims a card",
    "a mine of yours is smashed",
    "this is smashed",
    "you is robbed",
    "an opponent robs coins from you",
]


class EffectWriter:
    def __init__(self, luck):
        self.luck = luck
        self.expressions = Writer(luck)

    def card(self):
        """The lines of one charm."""
        pick = self.luck.choice
        lines = [f"use {self.block(3)}", *(self.lasting(2) for _ in range(pick([0, 1, 1])))]
        if self.luck.random() < 0.25:
            host, change = pick([("other card", "output"), ("opponent", "wage")])
            lines += [f"binds to chosen {host}", f"while bound {{ raise {change} of host by 2 }}"]
        return "\n".join(lines)

    def block(self, depth, in_loop=False):
        lines = [self.effect(depth - 1, in_loop) for _ in range(self.luck.randint(1, 2))]
        return "{\n" + "\n".join(lines) + "\n}"

    def effect(self, depth, in_loop):
        if depth <= 0:
            return self.deed(in_loop)
        n, name = self.luck.randint(1, 3), f"pick{depth}"
        cards, players = self.expressions.cards(1), self.expressions.players(1)

        def block():
            return self.block(depth, in_loop)

        def loop():
            return self.block(depth, True)

        def using(deed):
            return f"{{\n{self.effect(depth - 1, in_loop)}\n{deed}\n}}"

        return self.luck.choice(
            [
                lambda: self.deed(in_loop),
                lambda: f"if {self.expressions.truth(1)} {block()}",
                lambda: f"if {self.expressions.truth(1)} {block()} else {block()}",
                lambda: f"may {block()}",
                lambda: f"may {block()} else {block()}",
                lambda: f"either {block()} or {block()}",
                lambda: f"repeat {n} times {loop()}",
                lambda: f"for each mine {loop()}",
                lambda: f"for {cards} as {name} {using(f'raise dust of {name} by 1')}",
                lambda: f"make each opponent {loop()}",
                lambda: f"make chosen opponent {block()}",
                lambda: f"choose {cards} as {name} {using(f'claim {name}')} else {block()}",
                lambda: f"may choose {players} as {name} {using(f'rob {n} from {name}')}",
                lambda: f"choose 1..cash as {name} {using(f'earn {name}')}",
                lambda: f"let {name} = {self.expressions.number(1)}\nearn {name}",
                lambda: f"until season ends {{\n{self.lasting(depth)}\n}}",
            ]
        )()

    def deed(self, in_loop):
        pick, amount = self.luck.choice, self.expressions.number(self.luck.randint(0, 1))
        cards = ["mine", "card of yours", "card in market", "statue of an opponent", "card in heap"]
        target = pick(["this", f"{pick(['chosen', 'random', 'each'])} {pick(cards)}"])
        victim = pick(["chosen opponent", "each opponent", "left of you"])
        deeds = [
            f"earn {amount}",
            f"rob {amount} from {victim}",
            f"smash {target}",
            f"claim {target}",
            f"move {target} to {pick(['market', 'heap', 'pouch', 'yard of (left of you)'])}",
            f"{pick(['raise', 'lower'])} dust of {target} by {amount}",
            f"set cash to {amount}",
            f"reveal {target}",
        ]
        rare = [
            f"require {self.expressions.truth(0)}",
            "claim chosen card in pouch of (left of you)",
            "deal 1 from heap to pouch",
            "shuffle heap",
            'say "{you} has {cash}"',
            "stop" if in_loop else "finish",
            "end game if year > 1",
        ]
        return pick(deeds * 3 + rare)

    def lasting(self, depth):
        pick, amount = self.luck.choice, self.expressions.number(1)
        value = pick(["wage", "wage of opponents", "output of your mines", "points of statues"])
        return pick(
            [
                lambda: f"{pick(['raise', 'lower'])} {value} by {amount}",
                lambda: f"set {value} to {amount}",
                lambda: f"{pick(['double', 'halve'])} {value}",
                lambda: f"while {self.expressions.truth(0)} {{\n{self.lasting(depth)}\n}}",
                lambda: (
                    f"when {pick([*EVENTS, 'season ends', 'season begins'])} {self.block(depth)}"
                ),
                lambda: f"prevent {pick(['this', 'a mine'])} being smashed",
                lambda: f"instead of a card of yours being smashed {self.block(depth)}",
            ]
        )()
