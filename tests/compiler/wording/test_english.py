"""Rules, and the text that an editor would want for each."""

import random

import pytest

from cardwright import load

EFFECTS = {
    "play { choose some factories of yours as s, for each card in s { destroy it, gain 25 } }": (
        "Choose any number of factories you own."
        " For each of them, remove it from the game and gain 25 €."
    ),
    "play { let d = random 1..6, if d >= 4 { gain 9 } else { pay 10 } }": (
        "Roll a die. If that roll is 4 or more, gain 9 €; otherwise pay 10 € to the bank."
    ),
    "play { choose cards with markers as c, strip markers of c from c }": (
        "Choose a card with markers in any empire. Remove all markers from it."
    ),
    "play { pay your money }": "Pay all your money to the bank.",
    "play { gain your money }": "Gain money equal to your money.",
    "play { lower money by 5 }": "Lose 5 €.",
    "play { add 1 marker to each factory }": "Put 1 marker on each factory in every empire.",
    "play { destroy chosen factory with highest bid }": (
        "Remove the factory with the highest minimum bid in any empire (your choice if tied)"
        " from the game."
    ),
    "play { reveal top 2 of draw_pile, move top 2 of draw_pile to exchange }": (
        "Reveal the top 2 cards of the draw pile. Move them to the Exchange."
    ),
    "when you win a card { once per round { gain 5 } }": (
        "Once per round, when you win a card, gain 5 €."
    ),
    "when an opponent wins a card if price >= 50 { take 5 from them }": (
        "When an opponent wins a card for 50 € or more, take 5 € from them."
    ),
    "when round ends { add 1 marker to this, if markers >= 3 { gain 9 } }": (
        "At the end of each round, put 1 marker on this card."
        " Then, if this card has 3 or more markers, gain 9 €."
    ),
    "when another card is destroyed { destroy this }": (
        "When another card is removed by an effect, remove this card from the game."
    ),
    "prevent opponents playing actions, prevent opponents winning statuses": (
        "Opponents cannot play action cards or win status symbols."
    ),
    "use { require money >= 5, once per game { gain 30 } }": (
        "Use only once per game and only if you have 5 € or more: Gain 30 €."
    ),
    "score 1 per 10 your stash": "1 point for every full 10 € of your stash.",
    "score 1 per 10 money of each opponent": (
        "1 point for every full 10 € each opponent has (count each separately)."
    ),
    "score different bids of your factories": (
        "1 point for each different minimum bid among your factories."
    ),
    "play { make each opponent { either { pay 10 } or { discard chosen card of theirs } } }": (
        "Each opponent must either pay 10 € to the bank or discard one of their cards."
    ),
    "play { make each opponent { either { require money >= 9, pay 9 } or { gain 1 } } }": (
        "Each opponent must either pay 9 € to the bank or gain 1 €."
        " They can choose to pay only if they have the full amount."
    ),
    "play { make each opponent { either { require money >= 9, pay 5 } or { gain 1 } } }": (
        "Each opponent must either pay 5 € to the bank or gain 1 €."
        " They can choose the first only if they have 9 € or more."
    ),
    "play { either { add 1 marker to this } or { add 1 marker to chosen card in exchange } }": (
        "Put 1 marker on this card, or on a card in the Exchange."
    ),
    "play { destroy each factory with lowest production }": (
        "Remove the factory with the lowest production in any empire from the game"
        " (each of them, if tied)."
    ),
    "play { make each opponent with most money { pay 5 } }": (
        "The opponent with the most money pays 5 € to the bank. If several are tied, each does so."
    ),
    "play { discard each factory at once }": ("Discard all players' factories simultaneously."),
    "play { for each opponent { take 2 from them, gain 1 } }": (
        "Take 2 € from each opponent, and gain 1 € for each of those opponents."
    ),
    "play { make each opponent { discard random card of theirs } }": (
        "Each opponent discards one of their cards at random."
    ),
    "play { choose factories of yours as f, add 2 markers to f, collect f }": (
        "Choose one of your factories. Put 2 markers on it, then collect its production."
        " (This includes any markers it produces.)"
    ),
    "play { choose 0..money as n, pay n, raise stash by n }": (
        "Pay the bank any amount of your money. Raise your stash by that amount."
    ),
    "play { gain bid of best 3 of (your factories) by bid }": (
        "Gain money equal to the sum of the 3 highest minimum bid values among your factories."
    ),
    "play { let cash = your money, let kept = your stash, pay 5, gain cash, pay kept }": (
        "Note your money. Note your stash. Pay 5 € to the bank. Gain your noted money."
        " Pay money equal to your noted stash to the bank."
    ),
    "raise production of your factories by 1 per your statuses": (
        "Each of your factories produces 1 € more for each of your status symbols."
    ),
    "lower marker_production of factories of an opponent by 2": (
        "Each of your opponents' factories produces 2 fewer markers."
    ),
    "before an opponent steals a card { may { pay 10, cancel } }": (
        "When an opponent would steal a card, you may pay 10 € to the bank to prevent that."
    ),
    "instead of an opponent winning a card { make them { win it for price + 3 } }": (
        "When an opponent wins a card, the price is 3 € higher."
    ),
    "play { choose names of cards as g, reveal top 2 of draw_pile,"
    " move first card in (top 2 of draw_pile) where name is g to empire, gain 1 }": (
        "Name a card. Reveal the top 2 cards of the draw pile."
        " If the named card is among them, move it to your empire. Gain 1 €."
    ),
    "when round ends { require money >= 4, may { pay 4, add 1 marker to this } }": (
        "At the end of each round, you may pay 4 € to the bank to put 1 marker on this card."
    ),
    "when round ends { require money >= 4, may { gain 4, add 1 marker to this } }": (
        "At the end of each round, if you have 4 € or more, you may gain 4 €."
        " If you do, put 1 marker on this card."
    ),
    "when this is marked { if markers >= 2 { gain 5 } }": (
        "Whenever markers are put on this card and it then has 2 or more, gain 5 €."
    ),
    "use { require auction_time, once per round { gain 2 } }": (
        "Once per round, during the Auction phase, you may gain 2 €."
    ),
    "before an opponent steals a card { may { destroy this, cancel, destroy it } }": (
        "When an opponent would steal a card, you may prevent that."
        " If you do, remove both that card and this card from the game."
    ),
    "score 2 if you have factories and you have actions": (
        "2 points if you have a factory and an action card."
    ),
    "prevent opponents bidding for factories": "Opponents cannot bid for factories.",
    "score 5 if different bids of your factories >= 3": (
        "5 points if your factories have 3 or more different minimum bids."
    ),
}
SCORES = {
    "1 per (lakes + fields * 2)": (
        "1 point for each lake, plus 2 points for each field."
        " (A lake is a completed area of water.)"
    ),
    "2 per 3 (fields + villages)": "2 points for every 3 fields and villages, counted together.",
    "2 per tile where mirrored": "2 points for each mirrored tile.",
    "4 per completed grassland where trees > stones": (
        "4 points for each completed grassland with more trees than stones."
    ),
    "best of fields { 3 per tile }": "3 points for each tile of the largest field.",
    "best of grasslands { 2 per cow, -1 per tree }": (
        "Score only the best grassland: 2 points for each cow in it,"
        " minus 1 point for each tree in it."
    ),
    "5 if fields >= villages": "5 points if there are at least as many fields as villages.",
    "1 per field where village in neighbours": "1 point for each field next to a village.",
    "1 per tile where twinned": "1 point for each tile that has a twin.",
    "1 per lake, score 2 per heart, bonus 3 per lake": (
        "1 point for each lake. Also 2 points for each heart. Bonus: 3 points for each lake."
        " (A lake is a completed area of water."
        " A heart is a completed village, field or lake that lies on exactly two tiles.)"
    ),
}
SHOP = """game shop "Shop" { players 1 }
    kind ware { about "Wares are for sale." }
    field cost of card: number = 0
    zone shelf of player { active }
    counter luck of player { reminder "Luck lasts all game." }
    term bargain = wares where cost < 2
    verb wish "make a wish" { reminder "A wish brings luck.", raise luck by 1 }
    ability use of card
    ware charm "Charm" { score 1 per bargain, use { wish }, reminder "Keep it dry." }
    ware clover "Clover 4" { cost 4, score luck }
    ware cloth "Cloth" { cost 4, score luck, text "As lucky as you." }
    phase main { make starter { move box to shelf, may "Stay?" { } } }
    result { score points of shelf }"""


def test_effects_and_lasting_rules(compile_game):
    cards = [f'action c{n} "C" {{ set 1, bid 1, {rule} }}' for n, rule in enumerate(EFFECTS)]
    words = [
        "counter stash of player: €",
        'term auction_time = stage is gavel "it is the Auction phase"',
    ]
    game = compile_game("\n".join(["extends friesematenten", *words, *cards]))
    assert [card.text for card in game.cards()[-len(cards) :]] == list(EFFECTS.values())


def test_scores(compile_game):
    cards = [f'order o{n} "O" {{ set basic, number 30, score {x} }}' for n, x in enumerate(SCORES)]
    twin = 'term twinned of tile as t = any tile where row is column of t "that has a twin"'
    mirrored = "term mirrored of tile as t = tiles where row is column of t"
    game = compile_game("\n".join(["extends frontier", twin, mirrored, *cards]))
    assert [card.text for card in game.cards()[-len(cards) :]] == list(SCORES.values())


@pytest.mark.parametrize("expansion", ["far-shores", "shadow-market"])
def test_no_bundled_card_is_too_involved(expansion, checkout, cli):
    assert cli("check", checkout / "examples/expansions" / expansion, "--json").stdout == "[]\n"


@pytest.mark.parametrize(
    "rule",
    [
        "play { raise tally by 2, gain tally }",
        "score 1 per 5 (money of each opponent + income of each opponent)",
    ],
)
def test_bookkeeping_and_sums_counted_apart_are_too_involved(rule, game_folder, cli):
    source = f"""extends friesematenten
        counter tally of player: € {{ internal }}
        action odd "Odd" {{ set 1, bid 1, {rule} }}"""
    assert "The rule of Odd is too involved" in cli("check", game_folder(source)).output


def test_an_open_bid_is_not_logged_as_a_secret(checkout):
    game = load("friesematenten", [checkout / "examples/expansions/shadow-market"])
    state, luck = game.start(2, 1, log=True), random.Random(1)
    while not state.is_over:
        state.apply(luck.choice(state.legal_actions()))
    log = "\n".join(state.view(0).log())
    assert " bids " in log and "secret amount" not in log


def test_a_reminder_that_another_contains_is_left_out():
    (text,) = [card.text for card in load("frontier").cards() if card.id == "building"]
    assert text.count("A yurt counts as a house.") == 1


def test_reminders_follow_the_words_that_a_text_uses(compile_game):
    assert [card.text.partition(" (")[2] for card in compile_game(SHOP).cards()] == [
        "A wish brings luck. Keep it dry.)",
        "Luck lasts all game.)",
        "",
    ]


@pytest.mark.parametrize(
    ("word", "told"),
    [
        ("wares", "Wares are for sale."),
        ("Luck", "Luck lasts all game."),
        ("bargains", "Bargains: wares with a cost of less than 2 in any shelf"),
        ("shelf", "Shelf: a place where the rules of cards apply"),
        ("wish", "A wish brings luck."),
        ("bargian", "Did you mean `bargain`?"),
        ("Clover 4", "cost 4"),
    ],
)
def test_look_explains_a_word(word, told, game_folder, cli, monkeypatch):
    monkeypatch.chdir(game_folder(SHOP))
    result = cli("play", "game.cards", "--players", "human", input=f"look {word}\n1\n")
    assert told in result.output.partition(f"look {word}")[2].partition("]>")[0]
