"""An example in the docs that passes whatever its card says shows nothing.

So each card is made wrong in every small way, and its example must notice.
"""

import re
import shutil
from pathlib import Path

import pytest

from cardwright.compiler.pipeline import analyse
from cardwright.examples import run_examples
from cardwright.gathering import gather

ROOT = Path(__file__).resolve().parents[2]
BLOCK = re.compile(r"^```cards ?(\S*)\n(.*?)^```", re.S | re.M)
EXAMPLE = re.compile(r"^  example\b.*?^  }\n", re.S | re.M)
CARD = re.compile(r'^\w+ (\w+) "', re.M)
TERM = re.compile(r"^term (\w+?)s?\b", re.M)
# The lines of a card that say nothing of what it does.
NO_RULE = re.compile(r'\s*(set \w+,|text |flavour |#|}$|$)|\w+ \w+ "')
END = r"(?= \{| \}|$| as |\])"
SLIPS = [
    # numbers
    (r"\b\d+\b", lambda found: str(int(found[0]) * 2)),
    (r"\b\d+\b", lambda found: str(int(found[0]) // 2)),
    (r" per .*?" + END, ""),
    (r"\blowest\b", "highest"),
    (r"\bmost\b", "least"),
    (r"\bdifferent terrains of ", ""),
    # narrowing
    (r"\b(your|other|completed|coastal|not|no|may) ", ""),
    (r"\b(line|road|river)(?=s?\b)", lambda found: "row" if found[0] == "line" else "area"),
    (r"\bnorthern_tiles\b", "tiles"),
    (r" > ", " >= "),
    (r" (where|with|if) .*?" + END, ""),
    (r" of (an opponent|yours|theirs)", ""),
    (r" and ", " or "),
    (r"\b(lake|village|grassland|field)(?=s?\b)", "area"),
    (r"\b(factories|statuses)\b", "cards"),
    (r"\b(factory|status)\b", "card"),
    (r"^\s*(require|prevent|pay|gain|bonus|when|instead) [^{]*(\{.*\})?$", ""),
    # the thing that it is about
    (r"\bper tile\b", "per tile in island"),
    (r"\bper marker\b", "per marker on cards"),
    (r"\bof an opponent\b", "of yours"),
    (r"\bof (yours|theirs)\b", "of an opponent"),
    (r"\bopponent\b", "player"),
    (r"\ban opponent\b", "you"),
    (r"\b(them|to you)\b", lambda found: "you" if found[0] == "them" else "to them"),
    (r"\bhost\b", "factories"),
    (r"\bto this\b", "to each card"),
    (r"\bof mine\b", "of this"),
]
# No table can tell these from the right card.
SAME_IN_PLAY = (
    # With the game's tiles, cows stand only on grassland, and 4 houses only in a village.
    "3 per cow in areas",
    "4 per area with 2 or more cows",
    "6 per completed area where",
    # Outside an area, the tiles are those of the island.
    *("per tile in island with", "per tile in island of", "per tile in island in"),
    # `rolls` says what comes up, so a side too many stays unseen.
    *("=>  let one = random 0..6", "=>  let two = random 0..6", "= random 1..12"),
    # On a card that has no money, that is yours.
    "=>  when round ends if money >= 200",
    # Nobody can swap with themselves, and taking from yourself changes nothing.
    "choose factories where bid <= bid of mine",
    "choose factories of an player where bid <= bid of mine",
    "when an player wins a factory { take 5 from them }",
)


def cards_with_examples(game):
    for page in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]:
        for label, block in BLOCK.findall(page.read_text("utf-8")):
            extends = f"extends {game}\n"
            if (label == game or extends in block) and EXAMPLE.search(block):
                yield block.replace(extends, "")


def cards_of(expansion):
    """Each with the term that stands before it."""
    for path in sorted(expansion.glob("*.cards")):
        yield from re.findall(r"(?ms)^(?:term [^\n]*\n\n)?order .*?^}\n", path.read_text("utf-8"))


def wrong_cards(block):
    """Each with the line that was changed."""
    example = EXAMPLE.search(block)
    start = 0
    for line in block[: example.start()].splitlines(keepends=True):
        rule = re.sub(r'".*', "", line.rstrip("\n"))
        for pattern, wrong in () if NO_RULE.match(line.rstrip()) else SLIPS:
            for found in re.finditer(pattern, rule):
                changed = rule[: found.start()] + (wrong(found) if callable(wrong) else wrong)
                changed += line[found.end() :]
                if changed != line:
                    text = block[:start] + changed + block[start + len(line) :]
                    yield text, f"{line.strip()}  =>  {changed.strip()}"
        start += len(line)


def renamed(text, number):
    for name in CARD.findall(text):
        text = text.replace(f' {name} "', f' {name}_{number} "')
    for name in TERM.findall(text):
        text = re.sub(rf"\b{name}(s?)\b", rf"{name}_{number}\1", text)
    return text


@pytest.mark.parametrize("game", ["frontier", "friesematenten"])
def test_an_example_fails_if_its_card_is_made_wrong(game, tmp_path):
    assert_noticed(cards_with_examples(game), game, tmp_path)


def test_an_example_fails_if_an_order_of_far_shores_is_made_wrong(tmp_path):
    folder = shutil.copytree(ROOT / "examples/expansions/far-shores", tmp_path / "far-shores")
    assert_noticed(cards_of(folder), '"far-shores"', tmp_path)


def assert_noticed(blocks, game, tmp_path):
    wrong = [each for block in blocks for each in wrong_cards(block)]
    cards = {renamed(text, number): slip for number, (text, slip) in enumerate(wrong)}
    path = tmp_path / "wrong.cards"
    while True:  # All go into one variant, to be compiled once. Some are no longer cards at all.
        path.write_text(f"extends {game}\n" + "".join(cards), encoding="utf-8")
        by_line = [None, None, *(text for text in cards for _ in text.splitlines())]
        errors = analyse(gather(path)).errors
        if not errors:
            break
        refused = {by_line[error.place.line] for error in errors}
        cards = {text: slip for text, slip in cards.items() if text not in refused}
    outcomes = list(run_examples(gather(path), {}))
    failing = {by_line[example.place.line] for example, error in outcomes if error}
    assert len(outcomes) >= len(cards) > 50
    unnoticed = [slip for text, slip in cards.items() if text not in failing]
    unnoticed = [slip for slip in unnoticed if not any(same in slip for same in SAME_IN_PLAY)]
    assert not unnoticed, "\n".join(unnoticed)
