"""What several languages put more briefly, on cards that no game ships."""

import json

import pytest

LANGUAGES = ("en", "de", "ja")
# For each rule, a part of its text in each language.
SAID = {
    "binds to you, while bound { when an opponent plays an action { hand 1 to them } }": (
        "While it is bound, give 1 € to an opponent whenever they play an action card.",
        "Solange sie anliegt, gilt: Wenn ein Gegner eine Aktionskarte spielt",
        "付いている間、対戦相手がアクションカードをプレイするたびに",
    ),
    "binds to chosen opponent, while bound { when host wins a factory { gain 2 } }": (
        "choice. Whenever that player wins a factory, gain 2 €.",
        "an. Wenn dieser Spieler eine Fabrik ersteigert, erhältst du 2 €.",
        "そのプレイヤーが工場を落札するたびに、あなたは2€を得る。",
    ),
    "binds to you, while bound { when round ends { strip 2 markers from this } }": (
        "At the end of each round, if this card is bound, remove 2 markers from it.",
        "Entferne am Ende jeder Runde 2 Marker von dieser Karte, solange sie anliegt.",
        "このカードが付いていれば、その上のマーカーを2個取り除く。",
    ),
    "play { make each opponent with most statuses { destroy chosen status of theirs } }": (
        "removes one of them from the game. If several are tied, each does so.",
        "entfernt eines davon aus dem Spiel. Bei Gleichstand gilt das für alle beteiligten Gegner.",
        "ステータスシンボルが最も多いプレイヤー（複数なら全員）は",
    ),
    "play { look at top 2 of draw_pile, choose order of top 2 of draw_pile as o,"
    " move o onto draw_pile }": (
        "then put them back in any order.",
        "in beliebiger Reihenfolge zurück.",
        "見て、好きな順番で戻す。",
    ),
    "play { look at top 2 of draw_pile, choose order of top 2 of draw_pile as o,"
    " move o onto discard_pile }": (
        "Put them on top of the discard pile in any order.",
        "oben auf den Ablagestapel.",
        "捨て札置き場の一番上に置く。",
    ),
    "play { either { add 2 markers to chosen factory of yours }"
    " or { add 2 markers to chosen card in exchange } }": (
        "Put 2 markers on one of your factories, or on a card in the Exchange.",
        "Lege 2 Marker entweder auf eine deiner Fabriken oder auf eine Karte in der Börse.",
        "あなたの工場、または取引所のカードを1枚選び、マーカーを2個置く。",
    ),
    "play { make chosen opponent { either { pay 5 } or { discard chosen card of theirs } } }": (
        "Choose an opponent. They must either pay 5 € to the bank or discard one of their cards.",
        "Wähle einen Gegner. Er entscheidet: Entweder zahlt er 5 € an die Bank, oder er legt",
        "対戦相手を1人選ぶ。そのプレイヤーは、5€を銀行に支払うか、",
    ),
    "lower marker_production of factories of opponents by 2": (
        "produces 2 fewer markers.",
        "Jede gegnerische Fabrik produziert 2 Marker weniger.",
        "マーカー生産量は2減る。",
    ),
    "score 2 per group of production in your factories with 3 or more cards": (
        "2 points for each production value shared by 3 or more of your factories.",
        "2 Punkte für jeden Produktionswert, den mindestens 3 deiner Fabriken gemeinsam haben.",
        "生産額ごとに分けたとき、3枚以上あるグループ1つにつき2点。",
    ),
}


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    cards = [f'influence c{n} "C" {{ set 1, bid 1, {rule} }}' for n, rule in enumerate(SAID)]
    path = tmp_path_factory.mktemp("rephrased") / "rephrased.cards"
    path.write_text("\n".join(["extends friesematenten", *cards]), encoding="utf-8")
    return path


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_rule_reads_as_an_editor_would_put_it(cli, game, language):
    cards = json.loads(cli("cards", str(game), "--json", "--lang", language).stdout)
    texts = {card["id"]: card["text"] for card in cards}
    wanted = [said[LANGUAGES.index(language)] for said in SAID.values()]
    assert [texts[f"c{n}"] for n, part in enumerate(wanted) if part not in texts[f"c{n}"]] == []
