"""A small game for testing the compiler, which no change to a bundled game can disturb."""

from cardwright.compiler.pipeline import analyse
from cardwright.loading import build
from cardwright.runtime.files.sources import Source, Sources

MARKET = """\
game market "Market" { players 2..4 }

unit € "{} €" "{} €" "money"
unit marker
kind stall
kind deal "shady deal"
field colour of card: [red, blue] = red
field floor of stall: 1..3 = 1
value price of card: € = 0
value rent of stall: € = 0
counter money of player: € = 20
counter markers of card: marker
ability play of deal

zone deck { seen by nobody }
zone shop of player { active }
zone bin { takes loose bindings }

term bargain = stalls where price <= 5
term lucky_stall = blue stalls

verb gain amount: € "gain {amount}" { require amount > 0, raise money by amount }
verb burn target: card "burn {target}" { move target to bin }
verb win target: card "win {target}" { passive won, move target to shop }

stall fruit "Fruit" {
  price 4, rent 1
  score 2
  bonus 1 per your bargain
  flavour "Mostly fresh."
}
stall fish "Fish" { price 9, score 3 per lucky_stall }
deal arson "Arson" { play { burn chosen stall of an opponent } }

phase main {
  move cards in box to deck
  shuffle deck
  take turns until no deck { round }
}
phase round {
  let drawn = top of deck
  win drawn
  resolve play of drawn
}
result { score points of shop "Shop" }
"""


def sources_of(*variants):
    files = [Source(f"v{n}.cards", text, variant=True) for n, text in enumerate(variants, 1)]
    return Sources((Source("market.cards", MARKET), *files))


def diagnostics_of(*variants):
    return analyse(sources_of(*variants)).diagnostics


def cards_of(*variants):
    return {card.id: card for card in build(sources_of(*variants)).cards()}
