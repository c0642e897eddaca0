import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardwright import CardwrightError
from cardwright.compiler import formatting
from cardwright.compiler.formatting import format_text

TIDY = """\
# About this file.

order a "A  # not a comment" {  # about the card
  set basic, number 1; egg

  # about the score
  score -1 per (fish + 2) - 3 in lakes
  score best of areas {
    2 per sheep,
    5 if sheep >= 7
  }
  if a { b }
  else {
    choose 1..4 as n
  }
  else stop
  choose [
    a, b
  ] {
    say: 3 or more things
      and others
  }
  may { }
  # last in the block
}
term x of area =
  (1 if a) +
  2
  where b
"""


def test_a_tidy_text_is_left_alone():
    assert format_text(TIDY, "a.cards") == TIDY


@pytest.mark.parametrize(
    ("typed", "formatted"),
    [
        ('order   a"A"{set basic ,egg}', 'order a "A" { set basic, egg }\n'),
        ("score - 1 per( a+b )-3", "score -1 per (a + b) - 3\n"),
        ("field n of x:1 .. 9=2", "field n of x: 1..9 = 2\n"),
        ("\n\na {\n\n\tb\n\n\n\tc#why \n\n}\n\n", "a {\n  b\n\n  c  #why\n}\n"),
        ("a\u00a0b {\r\n c\r\n}", "a b {\n  c\n}\n"),
        ("a “18\u00a0€”  # 18\u00a0€", "a “18\u00a0€”  # 18\u00a0€\n"),
        ('注文  魚 "魚"{}', '注文 魚 "魚" { }\n'),
        ("a b\nand c {\nd\n}", "a b\n  and c {\n  d\n}\n"),
        ("", ""),
        ("  # only a comment", "# only a comment\n"),
    ],
)
def test_spacing(typed, formatted):
    assert format_text(typed, "a.cards") == formatted


@settings(max_examples=40)
@given(st.randoms(use_true_random=False))
def test_any_indentation_and_width_of_spaces_gives_the_same_text(random):
    def respaced(line):
        code, *rest = re.split(r'(["#].*| or more.*| of areas.*)', line.strip())
        return random.choice(["", "\t", "     "]) + code.replace(" ", "   ") + "".join(rest)

    assert format_text("\n".join(map(respaced, TIDY.split("\n"))), "a.cards") == TIDY


def test_a_syntax_error_is_reported_at_its_line():
    with pytest.raises(CardwrightError, match=r"^a\.cards:2:"):
        format_text('a b\norder c "C" {\n', "a.cards")


def test_a_layout_that_changed_the_meaning_is_refused(monkeypatch):
    monkeypatch.setattr(formatting, "lay_out", lambda text: "score 2\n")
    with pytest.raises(CardwrightError, match="cannot-format"):
        format_text("score 3", "a.cards")
