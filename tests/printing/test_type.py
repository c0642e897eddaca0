import io
import random
from pathlib import Path
from xml.etree import ElementTree

import pypdfium2
import pytest
from bidi import get_display
from mixed_scripts import FLAG, MAGE, THUMB, assert_inside, ink, mixed_texts
from PIL import Image, ImageChops
from printed import page_image, page_texts

import cardwright
from cardwright.printing.drawing import Drawing, Page
from cardwright.printing.output import typeset
from cardwright.printing.press import Press, Settings
from cardwright.printing.sizes import Size
from cardwright.printing.text import bidi
from cardwright.printing.text.font import Font

ALL_FONTS = [pytest.mark.needs(name) for name in ("cjk-font", "emoji-font", "world-fonts")]


def needing_all_fonts(test):
    for mark in ALL_FONTS:
        test = mark(test)
    return test


@pytest.fixture
def press(orchard):
    return Press(cardwright.load(orchard()), {}, Settings())


def drawn(press, bodies, route="pdf"):
    """Each on a page 80 mm square, at five pixels a millimetre."""
    pages = [Page.of(Drawing(Size(80, 80), str(body))) for body in bodies]
    if route == "png":
        return [Image.open(io.BytesIO(png)) for png in typeset.pngs(pages, press, 127)]
    document = pypdfium2.PdfDocument(typeset.pdf(pages, press, ""))
    return [page.render(127 / 72).to_pil() for page in document]


@needing_all_fonts
@pytest.mark.parametrize("route", ["pdf", "png"])
def test_no_ink_leaves_its_box_in_any_mix_of_scripts(press, route):
    cases = list(mixed_texts(press, 120))
    images = drawn(press, [body for body, _, _ in cases], route)
    for (body, width, height), image in zip(cases, images, strict=True):
        assert_inside(image, width, height, body)


@needing_all_fonts
@pytest.mark.parametrize(
    "text", ["Gain a ★ and go", "दो कार्ड खींचें", "น้ำ จั่ว", "اسحب بطاقتين", f"{MAGE}{FLAG}{THUMB}"]
)
def test_text_is_drawn_as_wide_as_it_is_measured(press, text):
    [image] = drawn(press, [press.toolbox.text(text, 5, 5, 70, 20, 6, align="left")])
    left, _, right, _ = ink(image).getbbox()
    assert (right - left) / 5 == pytest.approx(press.toolbox.text_width(text, 6), abs=1.2)


@pytest.mark.needs("emoji-font")
@pytest.mark.parametrize("emoji", [MAGE, FLAG, THUMB, "👩🏿\u200d🚒", "1\ufe0f\u20e3"])
def test_a_joined_emoji_is_one_coloured_sign(press, emoji):
    [image] = drawn(press, [press.toolbox.text(press.toolbox.rules(emoji), 5, 5, 70, 30, 20)])
    left, _, right, _ = ink(image).getbbox()
    assert 15 < (right - left) / 5 < 26
    assert image.convert("HSV").getchannel("S").getextrema()[1] > 60


def test_the_order_of_characters_is_that_of_another_implementation():
    chance = random.Random(9)
    unmirrored = str.maketrans(")]", "([")  # only some of its versions turn brackets round
    for _ in range(3000):
        text = "".join(chance.choices("abאבعم12٣٤ ,.+%!()[]", k=chance.randint(1, 14))).strip()
        _, levels = bidi.levels(text)
        ours = "".join(text[at] for at in bidi.visual_order(levels))
        assert ours.translate(unmirrored) == get_display(text).translate(unmirrored), text


def letter_lefts(pdf):
    letters = pypdfium2.PdfDocument(pdf)[0].get_textpage()
    found = range(letters.count_chars())
    return {letters.get_text_range(at, 1): letters.get_charbox(at)[0] for at in found}


@pytest.mark.needs("world-fonts")
def test_a_hebrew_sentence_ends_on_the_left(orchard, printed):
    game = orchard(
        'tool gadget "It" { text "קח 25 Xy שם!" }',
        {"print/face.svg": "{{ text(card.text | rules, 3, 3, 57, 20) }}"},
    )
    lefts = letter_lefts(printed(game, "cards.pdf"))
    assert sorted("קח25Xyשם!", key=lefts.get) == list("!םשXy25חק")
    assert lefts["ק"] * 25.4 / 72 > 10.5 + 55  # it starts at the right edge of its box


def lines_of(press, text, width):
    lines = {}
    for run in ElementTree.fromstring(press.toolbox.text(text, 0, 0, width, 500, 4)):
        lines[run.get("y")] = lines.get(run.get("y"), "") + run.text
    return list(lines.values())


@pytest.mark.needs("cjk-font")
@pytest.mark.parametrize("characters", range(5, 12))
def test_japanese_lines_neither_start_nor_end_with_what_they_may_not(press, characters):
    text = "「チャーハン」を、手札から12枚捨てる。ちょっと（本当に）待って！" * 2
    lines = lines_of(press, text, characters * 4)
    assert "".join(lines) == text and max(map(len, lines)) >= characters
    assert not [line for line in lines if line[0] in "、。」）！ャーょっ2" or line[-1] in "「（"]


@pytest.mark.needs("cjk-font")
@pytest.mark.parametrize(
    ("text", "family"),
    [
        ("★ 湖の魚1匹につき…2点。", b"CJKjp"),
        ("抽两张牌，然后弃一张。", b"CJKsc"),
        ("카드 2장", b"CJKkr"),
    ],
)
def test_east_asian_text_is_in_one_font_of_its_region(orchard, printed, text, family):
    face = {"print/face.svg": "{{ text(card.text, 3, 3, 57, 20) }}"}
    pdf = printed(orchard(f'tool gadget "It" {{ text "{text}" }}', face), "cards.pdf").read_bytes()
    assert family in pdf and pdf.count(b"/FontFile") == 1


def test_a_soft_hyphen_shows_only_at_a_break(press):
    assert lines_of(press, "Karten\xadstapel", 40) == ["Kartenstapel"]
    assert lines_of(press, "Karten\xadstapel", 14) == ["Karten-", "stapel"]


@pytest.mark.needs("variable-font")
def test_a_variable_font_prints_at_the_weight_asked_for(orchard, printed, press):
    [source] = [f.path for f in press.fonts._system.every if f.path.name == "Inter-roman.var.ttf"]
    game = orchard(
        'tool gadget "It" {}', {"print/face.svg": "{{ text('Hill', 3, 3, 57, 30, 20, data.role) }}"}
    )
    (game / "print/own.ttf").write_bytes(Path(source).read_bytes())

    def blackness(role, font):
        design = f"fonts: {{{role}: {font}}}\ndata: {{role: {role}}}"
        (game / "print/print.yaml").write_text(design)
        return ink(page_image(printed(game, "cards.pdf", "--no-marks"))).histogram()[255]

    thin, heavy = (blackness("text", f"{{font: own.ttf, weight: {w}}}") for w in (100, 900))
    usual, bold = blackness("text", "own.ttf"), blackness("bold", "own.ttf")
    assert thin * 1.5 < usual < bold / 1.25 and bold * 1.1 < heavy
    assert b"Inter-700Regular" in printed(game, "cards.pdf").read_bytes()


def test_a_font_that_only_we_can_shape_is_drawn_as_outlines(press, monkeypatch):
    [usual] = drawn(press, [press.toolbox.text("Größe", 5, 5, 70, 30, 20)])
    monkeypatch.setattr(Font, "is_intricate", lambda *_: True)
    body = press.toolbox.text("Größe", 5, 5, 71, 30, 20)
    [outlined] = drawn(press, [body])
    differing = ImageChops.difference(ink(usual), ink(outlined)).histogram()[255]
    assert "<path" in body and differing < 0.1 * ink(usual).histogram()[255]


@needing_all_fonts
def test_a_template_s_own_text_never_ends_in_a_crash(orchard, cli, tmp_path, capfd):
    face = {"print/face.svg": '<text x="3" y="20" font-size="4">{{ card.text }}</text>'}
    for text, code in (("羊 ★ sheep", {0}), (f"Cast {MAGE} first.", {0, 1})):
        game = orchard(f'tool gadget "It" {{ text "{text}" }}', face)
        result = cli("print", game, "-o", tmp_path / "cards.pdf")
        assert result.exit_code in code
        assert result.exit_code == 0 or "set emoji with `text(…)`" in result.stderr
    assert "panicked" not in capfd.readouterr().err and page_texts(tmp_path / "cards.pdf")[0]
