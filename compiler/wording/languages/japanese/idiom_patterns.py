"""The phrasing that only Japanese's idioms bring."""

from cardwright.compiler.wording.lexicon import Entry, patterns

NOUNS = {
    "any amount": ("好きな数量", "つ"),
    "called card": ("{names}", "枚"),
    "empty cell": ("空きマス", "つ"),
    "host card": ("付けた先のカード", "枚"),
    "named value": ("{name}", "つ"),
    "number run": ("連番", "つ"),
    "whole table": ("あなたを含む全員", "人"),
}
PHRASES = {
    "and extra": "{amount}。{condition:if}、追加で{extra}",
    "and so": "{first:stem}、{second:*}",
    "as": "{event:plain}とき、{steps:*}",
    "as long as": "{condition:plain}かぎり、{event:*}",
    "besides": "また、{rules:*}",
    "each time": "{deed}。{those:per}につき{reward:*}",
    "but this": "（このカードを除く）",
    "extra per": "同じ{place}の{each:per}につき、追加で{extra}",
    "if bound": "{moment}に、このカードが付いていれば、その上の{deed:*}",
    "if most": "あなたの{things}が全員の中で最も多い場合（同率1位を含む）、{amount:*}",
    "only then": "{limits:limits}、{deed:*}",
    "spanning": "{count:bare}のタイルにまたがる",
    "formed by": "{members}の{measure}で作れる",
    "if found": "{among}に宣言したカードがあれば、{deed:*}",
    "if total": "合計{total:bare}あれば、{then:*}",
    "in them": "その中",
    "inside": "{it}の中",
    "limited at least": "（最低{amount:bare}）",
    "limited at most": "（最大{amount:bare}）",
    "members of": "{members}を{measure}が連番になるように並べたとき、{whole}に含まれる{one:per}",
    "not allied": "あなたと同盟していない",
    "on reaching": "{event:and}、合計{total:bare}になったとき、{then:*}",
    "one of those": "1枚",
    "one or other": "{one}、または{other}、{deed:*}",
    "picks either": "{who}は、{first}か、{second}かを選ぶ",
    "picks numbered": "{who}は次のどちらかを選ぶ。①{first}（{condition:if}のみ）。②{second}",
    "some of those": "そのうち{amount:bare}",
    "sorted by": "{members}を{measure}ごとに分けたとき、{size:bare}ある",
    "sum of best": "{among}{values}の合計",
    "surrounded": "四方をタイルに囲まれた",
    "that deed": "その{verb}",
    "throughout": "全プレイヤーの{zone}で、{steps:*}",
    "ties all": "（複数なら全員）",
    "used to": "{limits:limits}、このカードを{ability}して{deed:*}",
    "whenever": "{event:whenever}、{steps:*}",
    "whenever they": "{who}は、{event:whenever}{deed:*}",
}
VERBS = {
    "be affected": "{by}の効果を受ける",
    "bind to": "{0}に、{card}を付ける",
    "cancel": "{deed}を打ち消す",
    "give up": "{amount}を手放す",
    "move to own": "{0}を{1}に加える",
    "spend": "{amount}を支払う",
    "copy it": "{1}をそのコピーにする",
}

OWN = {
    **{
        f"noun:{name}": Entry("noun", text, features={"counter": counter})
        for name, (text, counter) in NOUNS.items()
    },
    **patterns("phrase", PHRASES),
    **patterns("verb", VERBS),
    **patterns("statement", {"found in": "{kinds:bare}の地形に、{things}がある"}),
    **patterns("adjective", {"bound to anything": "プレイヤーかカードに付いている"}),
}
