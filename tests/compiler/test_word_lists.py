"""Lists of words, what each word has one of, and zones and lists as a verb's parts."""

import pytest
from reference.differential import compare_text

from cardwright import CardwrightError

MARKET = """game market "Market" { players 2 }
list gem: [ruby, onyx, pearl]
kind mine
field bonus_gem of card: gem = ruby "gem"
field cost of card per gem
ability use of card
counter tokens of player per gem { minimum 0 }
counter supply per gem = 4
zone row
zone hand of player { seen by you }
zone stall of player per gem
zone yard of player { active }
counter cash of player
mine pit "Pit" { cost 2 ruby + 1 onyx, bonus_gem pearl }
mine shaft "Shaft" { cost 3 pearls, cost onyx, bonus_gem onyx }
verb buy target: card "buy {target}" {
  require no gem where tokens < cost of target
  for each gem { raise supply by cost of target, lower tokens by cost of target }
  move target to stall of bonus_gem of target
}
verb stow goods: some cards to place: zone "stow {goods} in {place}" {
  require goods
  move goods to place
  raise cash by goods
}
result { score cash }
"""
START = "move box to row, set ruby tokens to 3, set tokens of onyx to 1, set pearl_tokens to 2\n"


def playing(lines, more=""):
    return MARKET + more + f"\nphase main {{ make starter {{\n{START}{lines}\n}} }}\n"


@pytest.mark.parametrize(
    ("lines", "cash"),
    [
        ("set cash to tokens", 6),
        ("set cash to your ruby tokens", 3),
        ("set cash to tokens of ruby of opponents", 0),
        ("set cash to onyx tokens of players", 1),
        ("set cash to supply", 12),
        ("set cash to cost of row", 7),
        ("set cash to onyx cost of row", 2),
        ("set cash to tokens of bonus_gem of first pit in row", 2),
        ("set cash to count of gems", 3),
        ("set cash to count of (gems where tokens >= 2)", 2),
        ("set cash to count of (gems where all tokens >= 6)", 3),
        ("set cash to tokens of (gems where tokens >= 2)", 5),
        ("set cash to highest tokens of gems", 3),
        ("set cash to count of players with 3 or more ruby tokens", 1),
        ("set cash to count of (cards in row with onyx cost)", 2),
        ("for each gem as g { raise cash by g tokens * g tokens }", 14),
        ("for each bonus_gem as g { raise cash by 1 }", 3),
        ("raise tokens of each gem by 2, set cash to tokens", 12),
        ("raise tokens of each gem of each player by 1, set cash to tokens of players", 12),
        ("lower tokens of each gem by 2, set cash to tokens", 1),
        ("buy each card in row, set cash to 10 * tokens + ruby supply", 36),
        ("buy each card in row, set cash to count of pearl stall", 1),
        ("buy each card in row, set cash to count of your stalls", 1),
        ("stow row to hand", 2),
        ("stow row to ruby stall, stow ruby stall to hand, raise cash by hand", 6),
        ("stow hand to row", 0),
    ],
)
def test_it_counts_what_it_says_in_both_engines(lines, cash):
    outcome = compare_text(playing(lines))[0]
    assert (outcome.ending, outcome.play.scores()[0]) == ("over", cash)


def test_the_table_s_own_family_leaves_a_second_of_to_the_word(compile_game):
    more = "field colour of card: [red, blue] = blue\nzone bins per colour"
    lines = "for each row { move it to bins of colour of it }, set cash to count of blue bins"
    assert compile_game(playing(lines, more)).start().scores() == [2, 0]


def test_a_word_can_be_chosen(compile_game):
    state = compile_game(
        playing("raise tokens of chosen gem by 5\nset cash to onyx tokens")
    ).start()
    assert [action.key for action in state.legal_actions()] == ["ruby", "onyx", "pearl"]
    state.apply("onyx")
    assert state.scores() == [6, 0]
    assert state.view(1).to_dict()["players"][0]["onyx_tokens"] == 6


def test_a_card_answers_a_verb_of_several_cards_and_the_log_names_its_zone(compile_game):
    clerk = 'mine clerk "Clerk" { when you stow cards to hand if goods >= 2 { raise cash by 10 } }'
    lines = "move each clerk in row to yard, stow row to pearl stall, stow pearl stall to hand"
    state = compile_game(playing(lines, clerk)).start(log=True)
    assert state.scores() == [14, 0]
    assert state.view(0).log()[0] == "Player 1 stows Pit and Shaft in Player 1's pearl stall"


@pytest.mark.parametrize(
    ("rule", "text"),
    [
        ("score 2 per your ruby token", "2 points for each ruby token you have."),
        ("score 1 per your token", "1 point for each token you have."),
        (
            "score 3 per gem where tokens >= 2",
            "3 points for each gem where you have 2 or more tokens of that gem.",
        ),
        (
            "use { raise tokens of chosen gem by 1 }",
            "Raise your tokens of a gem of your choice by 1.",
        ),
        ("use { raise tokens of each gem by 1 }", "Raise your tokens of each gem by 1."),
        (
            "use { choose gems as g, lower g supply by 1, raise g tokens by 1 }",
            "Choose a gem. Lower the supply of that gem by 1. Raise your tokens of that gem by 1.",
        ),
        (
            "use { move this to stall of bonus_gem }",
            "Move this card to your stall of its gem.",
        ),
        (
            "use { stow cards in row where ruby cost to hand }",
            "Stow the cards in the row with a ruby cost of 1 or more in your hand.",
        ),
    ],
)
def test_it_reads_as_a_card_would(compile_game, rule, text):
    game = compile_game(playing("", f'mine new "New" {{ {rule} }}'))
    assert game.cards()[-1].text == text


@pytest.mark.parametrize(
    ("lines", "more", "code", "hint"),
    [
        ("raise tokens by 1", "", "unclear-target", "`ruby tokens`"),
        ("", 'mine odd "Odd" { cost 2 rubi }', "unknown-name", "ruby"),
        ("", 'mine odd "Odd" { cost 2 }', "wrong-form", "cost 2 ruby"),
        ("", 'mine odd "Odd" { cost 2 ruby, cost 1 ruby }', "duplicate", ""),
        ("", "counter piles per metal", "unknown-name", "list metal"),
        ("", "counter owned per gem: truth", "wrong-form", "per gem"),
        ("", "list size: 1..3", "wrong-form", "[ruby, onyx]"),
        ("", 'mine odd "Odd" { when you stow pit { } }', "wrong-form", "if goods"),
        ("stow row to bin", "kind junk\nzone bin { holds junk }", "wrong-type", "zone of junk"),
        ("let pile = row, move row to stall of (bonus_gem of it)", "", "wrong-type", "`pile` is"),
        ("move row to stall of (gems where tokens)", "", "wrong-type", "just one gem"),
    ],
)
def test_a_slip_gets_a_hint(compile_game, lines, more, code, hint):
    with pytest.raises(CardwrightError) as caught:
        compile_game(playing(lines, more))
    (found,) = caught.value.diagnostics
    assert found.code == code and hint in found.hint


def test_a_counter_can_hold_none_of_its_words(compile_game):
    game = compile_game("""game g "G" { players 1 }
        list gem: [ruby, onyx]
        counter best: gem = nothing
        phase main {
          say "{best}" if best is nothing and best < ruby
          set best to onyx
          say "{best}" if best is not nothing and best > nothing
          set best to nothing
        }
        result { score 1 if best is nothing }""")
    state = game.start(1, 0, log=True)
    assert (state.view(0).log(), state.scores()) == (["Nothing", "Onyx"], [1])
