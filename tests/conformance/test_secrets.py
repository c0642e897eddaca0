"""Each way that a secret can travel: a seat gets nothing of it, and forgets nothing it saw."""

import random

import pytest
from conformance.secrecy import assert_the_same_is_received, check_a_sample_agrees_with_the_view

import cardwright
from cardwright.runtime.card import NO_CARD

TABLE = """game g "G" { players 2 }
kind gem
kind trick
field rank of gem: 1..9
gem stone "Stone {rank}" { every rank }
zone deck { holds gems, seen by nobody }
zone table { holds gems }
zone hand of player { holds gems, seen by you }
zone sealed of player { holds gems, seen by you }
zone row of player { active }
zone plots of player { active, seen by you }
counter wins of player
counter hoard of player { seen by you }
counter sign of player: [rock, paper] { seen by you }
counter note { internal }
counter prize: gem
counter marks of card
ability use of trick
verb name pick: number "name {pick}" { raise wins by 0 }
verb stash amount: number { guessing, raise wins of left of you by 1 if amount is note }
verb discard target: gem "discard {target}" { move target to deck, guessing }
phase guessing { make left of starter { choose 1..9 as g "Guess", set note to g } }
phase shuffling { move gems in box to deck, shuffle deck }
result { score wins "Wins" }
"""
HIDE = 'choose 1..9 as n "Hide a number"'
SETTLE = "guessing, raise wins of left of starter by 1 if note is"

# Seat 0 answers one way in one game and another in the other. Then seat 1 is asked.
CHOICES = {
    "a name": (f"make starter {{ {HIDE}, {SETTLE} n }}", "2", "7"),
    "a sum": (f"make starter {{ {HIDE}, let m = n + 1, {SETTLE} m }}", "2", "7"),
    "a verb's part": (f"make starter {{ {HIDE}, stash n }}", "2", "7"),
    "a hidden counter": (f"make starter {{ {HIDE}, raise hoard by n, {SETTLE} hoard }}", "2", "7"),
    "an internal counter": (
        f"make starter {{ {HIDE}, set note to n }}\n"
        "make left of starter { choose 1..9 as g, raise wins by 1 if g is note }",
        "2",
        "7",
    ),
    "a quiet if": (
        f"make starter {{ {HIDE}, if n > 5 {{ set hoard to 9 }} else {{ set hoard to 1 }}\n"
        f"{SETTLE} hoard }}",
        "2",
        "7",
    ),
    "a quiet branch": (
        "make starter { either { set sign to rock } or { set sign to paper } }\n"
        "guessing, raise wins of left of starter by 1 if sign of starter is paper",
        "choice 1",
        "choice 2",
    ),
    "a player": (
        "make starter { choose players as p, guessing, raise wins of p by note }",
        "player 1",
        "player 2",
    ),
    "an open card": (
        f"move gems in box to table, make starter {{ choose table as c, {SETTLE} rank of c }}",
        "stone_2",
        "stone_7",
    ),
    "a card from a hand that all know": (
        "make starter { move gems in box to hand, move chosen card in hand to sealed }\n"
        f"{SETTLE} rank of sealed of starter",
        "stone_2",
        "stone_7",
    ),
    "a discarded card": (
        "make starter { move gems in box to hand, discard chosen card in hand }",
        "stone_2",
        "stone_7",
    ),
    "a lasting rule": (
        "make starter { move first trap in box to row, resolve use of first trap in row }\n"
        "make left of starter { choose 1..9 as g, name g } }\n"
        f'trick trap "Trap" {{ use {{ {HIDE}\n'
        "until main ends { when an opponent names if pick is n { raise wins of they by 1 } } }",
        "2",
        "7",
    ),
    "a lasting change": (
        "make starter { move first trap in box to row, resolve use of first trap in row }\n"
        f"{SETTLE} might of starter }}\nvalue might of player = 0\n"
        f'trick trap "Trap" {{ use {{ {HIDE}, until main ends {{ raise might of you by n }} }}',
        "2",
        "7",
    ),
}
# These differ only in the seed.
DEALS = {
    "a number read from a card": f"shuffling, let m = rank of top of deck, {SETTLE} m",
    "a card by its place": f"shuffling, let c = top of deck, {SETTLE} rank of c",
    "a place before a shuffle": (
        f"shuffling, let c = top of deck, shuffle deck, {SETTLE} rank of c"
    ),
    "a list": f"shuffling, let some = gems in deck where rank > 4, {SETTLE} rank of first of some",
    "a loop": f"shuffling, for each deck as c {{ {SETTLE} rank of c }}",
    "a draw": f"let n = random (1..9), {SETTLE} n",
    "a counter's card in a shuffle": (
        "move gems in box to table, set prize to first of table, move table to deck, shuffle deck\n"
        "make left of starter { choose deck as g, raise wins by 1 if g is prize }"
    ),
    "a counter's place in a shuffle": (
        f"shuffling, set prize to top of deck, shuffle deck, {SETTLE} rank of prize"
    ),
    "a card's counter in a shuffle": (
        f"shuffling, set marks of top of deck to 5, shuffle deck\n{SETTLE} marks of top of deck"
    ),
    "a named card's owner": (
        "shuffling, deal 4 from deck to hand of starter\n"
        "let p = owner of first stone_1 in the game, guessing, raise wins of p by 1"
    ),
    "a search": (
        "shuffling, move first gem in deck where rank > 4 to hand of starter\n"
        f"{SETTLE} rank of hand of starter"
    ),
    "one kind among others": (
        "shuffle box, deal 4 from box to plots of starter\n"
        f"let m = rank of gems of starter, {SETTLE} m }}\n"
        'trick blank "Blank" { copies 9'
    ),
    "a value": (
        "shuffling, deal 2 from deck to hand of starter, guessing }\n"
        "value strength of player = rank of hand\nphase unused { shuffling"
    ),
    "a hidden card's change": (
        "move tricks in box to plots of starter, shuffle plots of starter\n"
        "deal 1 from plots of starter to box, guessing }\nvalue might of player = 0\n"
        'trick weak "Weak" { raise might of you by 1 }\n'
        'trick strong "Strong" { raise might of you by 5'
    ),
}


@pytest.fixture
def start(compile_game):
    def started(flow, *answers, seed=1):
        state = compile_game(f"{TABLE}phase main {{ {flow} }}").start(2, seed, log=True)
        for answer in answers:
            state.apply(answer)
        return state

    return started


def samples(state, count=60):
    return [state.view(state.actor).sample(seed) for seed in range(count)]


def ranks_in(state, name, owner=None):
    """As one who sees everything would find them."""
    zone = next(z for z in state.game.definition.zones if z.name == name).slot + (owner or 0)
    return [card.spec.fields["rank"] for card in state.zones[zone]]


def right_guesses(state):
    """The guesses that win in some sample."""
    right = set()
    for sample in samples(state):
        for action in sample.legal_actions():
            later = sample.clone()
            later.apply(action)
            right |= {action.value} if later.scores()[1] else set()
    return right


@pytest.mark.parametrize("way", CHOICES)
def test_a_choice_stays_secret_in(way, start):
    flow, one, other = CHOICES[way]
    state = start(flow)
    twin = state.clone()
    state.apply(one)
    twin.apply(other)
    assert state.actor == 1
    for seat in (1, None):
        assert_the_same_is_received(state, twin, seat)
    check_a_sample_agrees_with_the_view(state, random.Random(1))


@pytest.mark.parametrize("way", DEALS)
def test_luck_stays_secret_in(way, start):
    state = start(DEALS[way])
    assert state.actor == 1
    for seed in range(2, 6):
        assert_the_same_is_received(state, state.game.start(2, seed, log=True), 1)
    check_a_sample_agrees_with_the_view(state, random.Random(1))


@pytest.mark.parametrize(
    ("way", "possible"),
    [
        ("a name", range(1, 10)),
        ("a sum", range(2, 10)),
        ("a verb's part", range(1, 10)),
        ("a hidden counter", range(1, 10)),
        ("a quiet if", [1, 9]),
        ("a card from a hand that all know", range(1, 10)),
        ("a lasting rule", range(1, 10)),
        ("a lasting change", range(1, 10)),
    ],
)
def test_samples_try_all_that_a_choice_could_have_been(way, possible, start):
    assert right_guesses(start(*CHOICES[way][:2])) == set(possible)


@pytest.mark.parametrize(
    ("telling", "possible"),
    [
        ('say "I have {n}"', [7]),
        ('guessing, say "I have {n}"', [7]),
        ("name n", [7]),
        ("raise wins by n", [7]),
        ('say "Twice it is {2 * n}"', [7]),
        ("raise wins by 1 if n > 5", [6, 7, 8, 9]),
        ('set hoard to n, say "I keep {hoard}"', [7]),
    ],
)
def test_samples_agree_with_what_was_told_of_a_number(telling, possible, start):
    answers = ["7", "1"] if "guessing" in telling else ["7"]
    state = start(f"make starter {{ {HIDE}, {telling}, {SETTLE} n }}", *answers)
    assert right_guesses(state) == set(possible)


def test_the_log_tells_a_secret_that_play_goes_on_by(start):
    flow = f"make starter {{ {HIDE}, if n > 5 {{ guessing }} }}"
    assert start(flow, "7").view(1).log() == [
        "Everyone learns whether the secret number is more than 5: yes"
    ]


def test_the_log_tells_which_branch_a_player_took(start):
    flow = "make starter { either { guessing, raise wins by 1 } or { guessing } }"
    one, other = (start(flow, answer).view(1).log() for answer in ("choice 1", "choice 2"))
    assert one != other and one[0].startswith("Player 1 chooses")


def test_a_made_up_number_is_that_of_the_made_up_card(start):
    flow = (
        f"shuffling, let m = rank of top of deck, deal 1 from deck to hand of starter, {SETTLE} m"
    )
    for sample in samples(start(flow), 20):
        sample.apply(str(*ranks_in(sample, "hand")))
        assert sample.scores() == [0, 1]


def test_a_told_sum_holds_in_every_sample(start):
    flow = 'shuffling, make starter { deal 3 from deck to hand, say "{rank of hand}" }, guessing'
    state = start(flow)
    hands = [ranks_in(sample, "hand") for sample in samples(state)]
    assert set(map(sum, hands)) == {int(state.view(1).log()[0])}
    assert len(set(map(frozenset, hands))) > 1


def test_being_told_that_a_hand_has_none_outlasts_a_secret_move(start):
    flow = """shuffling, make starter {
      deal 2 from deck to hand
      if no gems in hand where rank > 6 { move random card in hand to sealed, guessing }
    }"""
    state = next(each for seed in range(20) if not (each := start(flow, seed=seed)).is_over)
    held = {r for s in samples(state) for r in ranks_in(s, "hand") + ranks_in(s, "sealed")}
    assert held == {1, 2, 3, 4, 5, 6}


def test_a_card_that_was_watched_into_a_hand_is_remembered(start):
    flow = """shuffling, make starter {
      deal 2 from deck to hand, deal 1 from deck to table, say "{table}", move table to hand
    }
    guessing, make starter { move chosen card in hand to sealed }, guessing"""
    state = start(flow)
    seen = ranks_in(state, "hand")[-1]
    hand = next(zone for zone in state.view(1).to_dict()["zones"] if zone["name"] == "hand")
    assert (hand["cards"], hand["remembered"]) == ([None] * 3, [f"stone_{seen}"])
    assert all(ranks_in(sample, "hand")[-1] == seen for sample in samples(state))
    state.apply("1")
    state.apply(state.legal_actions()[0])
    places = {(seen in ranks_in(s, "hand"), seen in ranks_in(s, "sealed")) for s in samples(state)}
    assert places == {(True, False), (False, True)}


def test_a_card_that_was_shuffled_into_a_deck_is_in_it_but_anywhere(start):
    flow = """shuffling, deal 4 from deck to hand of starter, deal 1 from deck to table
    say "{table}", move table onto deck, guessing, shuffle deck, guessing"""
    state = start(flow)
    seen = ranks_in(state, "deck")[0]
    assert {ranks_in(sample, "deck").index(seen) for sample in samples(state)} == {0}
    state.apply("1")
    assert {ranks_in(sample, "deck").index(seen) for sample in samples(state)} == set(range(5))


def test_a_value_is_unknown_to_those_who_cannot_work_it_out(start):
    state = start(DEALS["a value"])
    own, others = (state.view(seat).readings(0)[-1] for seat in (0, 1))
    assert (own.name, own.value) == ("strength", sum(ranks_in(state, "hand")))
    assert (others.value, others.text) == (None, "?")


def test_a_player_of_hearts_remembers_the_cards_that_they_passed(checkout):
    state, passed = cardwright.load(checkout / "examples/hearts").start(4, 3), {}
    for _ in range(12):
        action = state.legal_actions()[0]
        passed.setdefault(state.actor, set()).add(action.value)
        state.apply(action)
    seat, left = state.actor, (state.actor + 1) % 4
    hands = [
        set(
            next(
                z.cards
                for z in sample.view(left).zones()
                if (z.spec.name, z.owner) == ("hand", left)
            )
        )
        for sample in samples(state)
    ]
    assert set.intersection(*hands) == passed[seat]


def test_a_warning_names_no_hidden_card(start):
    state = start('shuffling, warn "The top is {top of deck}.", guessing')
    assert [each.message for each in state.warnings] == ["The top is a hidden card."]


def test_revealing_a_card_that_all_see_already_is_logged(start):
    flow = "move gems in box to table, make starter { reveal chosen card in table }, guessing"
    assert start(flow, "stone_4").view(1).log() == ["Stone 4 is revealed"]


def test_no_card_has_only_the_numbers_that_a_game_declares(start):
    assert start("raise wins of starter by 3 + rank of top of deck").scores() == [3, 0]
    assert not hasattr(NO_CARD, "misspelt")


def test_a_player_drawn_by_lot_is_not_called_secret_as_they_are_named(compile_game):
    game = compile_game("""
    game lots "Lots" { players 2 }
    counter steps of player
    phase main { make random player { choose 1..2 as step "Step?" { raise steps by step } } }
    result { score steps }
    """)
    state = game.start(seed=1, log=True)
    assert not any("secret" in line for line in state.view(None).log())
