"""Japanese noun phrases: modifiers, then the noun, then a number with its counter word."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import TYPE_CHECKING

from cardwright.compiler.wording.languages.japanese.counting import (
    ONE,
    counter,
    is_animate,
    is_indefinite,
    is_variety,
    quantity_of,
    with_counter,
)
from cardwright.compiler.wording.plan import (
    YOU,
    Key,
    Number,
    Phrase,
    Plan,
    Pronoun,
    Thing,
    adjective,
    is_phrase,
    narrowed,
    part,
    referent_of,
    walk,
)
from cardwright.compiler.wording.voice import HOST, THIS

if TYPE_CHECKING:
    from cardwright.compiler.wording.languages.japanese import Japanese

PLACES = ("in", "on", "within", "in any", "in every", "in own", "among", "of", "bound to")
SIZES = ("longest", "shortest", "largest", "smallest")  # these stand next to the noun
SUPERLATIVES = ("best", "first", "last", *SIZES)
SETS = [
    f"noun:{each}"
    for each in ("group", "run", "number run", "set", "line", "straight line", "block")
]
FIGURES = {
    adjective("total"): "の合計",
    adjective("highest"): "の最大値",
    adjective("lowest"): "の最小値",
}
LIKENESSES = ("same", "different", "consecutive")


def noun_phrase(ja: Japanese, thing: Thing, form: str) -> tuple[str, str]:
    """And apart its quantity, which may follow a particle: 工場 | 3枚以上."""
    thing = _with_likeness_on_members(thing)
    determiner, quantity = _determiner(thing, form), quantity_of(ja, thing, form)
    if form == "bare" and quantity:
        return "", quantity
    figure = _figure(thing)
    adjectives = [each for each in thing.adjectives if each != figure]
    if is_variety(thing):
        adjectives = [each for each in adjectives if each != adjective("different")]
    head = ja.listed([_noun(ja, key, thing) for key in (thing.noun, *thing.or_nouns)], "or")
    head += FIGURES[figure] if figure else ""
    if determiner == "各" and thing.or_nouns:
        determiner, quantity = "", "それぞれ"
    # An adjective that is a whole clause stands further out, with the other qualities.
    far = [each for each in adjectives if _is_clause(ja.say(each))]
    adjectives.sort(key=lambda each: each in map(adjective, SIZES))
    near = [ja.say(each) for each in adjectives if each not in far]
    # 両端の村も完成した says that the road is completed too.
    near = [x for x in near if not any(each.endswith(f"も{x}") for each in near)]
    if thing.referent == HOST and adjective("bound") in adjectives:
        far, near = [], ["このカードが付いている"]
    if thing.count and adjectives[:1] in ([adjective("top")], [adjective("bottom")]):
        near[0] = f"{near[0][2:-1]}から{with_counter(ja, thing, thing.count)}の"
        determiner, quantity = determiner.removeprefix("すべての"), ""
    # あなたの最低入札額が低い工場 would speak of your minimum bid.
    is_described = _is_clause("".join(near) + head) and not thing.parts
    if is_described and thing.sort == "thing" and thing.owner and ja.is_player(thing.owner):
        modifiers, asides = _modifiers(ja, replace(thing, owner=None), far, form)
        holder = ja.say(thing.owner, _owner_form(thing))
        modifiers = f"{holder}が持つ、{modifiers}"
    else:
        modifiers, asides = _modifiers(ja, thing, far, form)
    is_apart = near and modifiers and (far or len(near[0]) > 4) and thing.noun != "noun:number run"
    if is_apart and not modifiers.endswith(("の", "で", "、")):
        modifiers += "、"
    is_pointing = thing.article in ("this", "that")
    text = modifiers + "".join([determiner, *near] if is_pointing else [*near, determiner]) + head
    if thing.count and text == counter(ja, thing):  # 1票, not 票1票
        return "", quantity + asides
    if thing.pick == "random":
        return f"{text}からランダムに選んだ{with_counter(ja, thing, ONE)}{asides}", ""
    return (text, quantity + asides) if quantity else (text + asides, "")


def is_a_place(ja: Japanese, it: Pronoun) -> bool:
    """Whether it can be そこ. A card cannot."""
    is_card = counter(ja, Thing(it.noun)) == "枚"
    return it.person == "it" and not (is_card or it.plural or it.referent == THIS)


def _figure(thing: Thing) -> Phrase | None:
    """What is worked out over several things follows the noun: 得点の合計, 得点の最大値."""
    is_among = any(is_phrase(each, "among") for each in thing.details)
    found = [each for each in thing.adjectives if each in FIGURES]
    return found[0] if found and (is_among or found[0] == adjective("total")) else None


def _noun(ja: Japanese, key: Key, thing: Thing) -> str:
    if key in ("noun:amount", "noun:any amount") and ja.is_about_money:
        return ja.lexicon[key].one.replace("数量", "額")
    return ja.fill(ja.lexicon[key].one, thing.parts)


def _determiner(thing: Thing, form: str) -> str:
    if thing.article in ("this", "that"):
        this = "この" if thing.article == "this" else "それらの" if thing.plural else "その"
        return this + ("各" if thing.pick == "each" else "")
    if thing == Thing(thing.noun, "the") and thing.noun.startswith("part "):
        return "その"  # of the deed that was just told of
    if form == "per":
        return ""
    if "each" in (thing.article, thing.pick):
        return "どの" if form == "than" else "各"
    if is_indefinite(thing) and (form == "than" or (form == "any" and thing.sort == "player")):
        return "いずれかの"
    return "すべての" if thing.article == "all" and form != "marked" else ""


def _is_clause(adjective: str) -> bool:
    return adjective.endswith("る") or re.search("[がをに].", adjective[:-1]) is not None


def _modifiers(ja: Japanese, thing: Thing, adjectives: list[Phrase], form: str) -> tuple[str, str]:
    """Places, the owner, then qualities. A comma shows that one skips the next for the noun."""
    places, qualities, asides, whose = [], [], "", ""
    with ja.describing(thing):
        for detail in thing.details:
            text = _detail(ja, detail, thing, form)
            if text.startswith("（") and text.endswith("）") and not is_phrase(detail, "grouped"):
                asides += text
            elif is_phrase(detail, "counting"):  # a part of the noun: タイルの数
                whose = text
            elif is_phrase(detail, *PLACES, "owned", "owned by"):
                places.append(text)
            else:
                qualities.append(text)
    qualities += [ja.say(each) for each in adjectives]
    owner = _owner(ja, thing, bool(qualities))
    if thing.owner == YOU and qualities and owner:  # nothing can be taken to describe あなた
        is_open = len(qualities) + len(places) > 1 or qualities[-1].endswith("の")
        if is_open and thing.sort == "thing" and not places:
            return "、".join(["あなたが持つ", *qualities]) + whose, asides
        return "、".join([*places, *qualities]) + ("、" if is_open else "") + owner + whose, asides
    text = "、".join(filter(None, [*places, owner, *qualities]))
    return text + ("の" if text.endswith("のうち") else "") + whose, asides


def _owner(ja: Japanese, thing: Thing, is_far: bool) -> str:
    if thing.owner is None or (thing.owner == YOU and thing.noun == "noun:opponent"):
        return ""
    is_it = isinstance(thing.owner, Pronoun) and thing.owner.person == "it"
    if is_it and referent_of(thing.owner) != THIS and not (thing.plural or is_far):
        return "その"
    owner = ja.say(thing.owner, _owner_form(thing))
    is_held = is_far and thing.sort == "thing" and thing.owner != YOU and ja.is_player(thing.owner)
    return owner and (f"{owner}が持つ" if is_held else f"{owner}の")


def _owner_form(thing: Thing) -> str:
    return "owner" if not thing.plural and thing.article == "" else "any"


def _detail(ja: Japanese, detail: Plan, thing: Thing, form: str) -> str:
    if isinstance(detail, Phrase) and is_phrase(detail, "among"):
        if is_variety(thing) or _figure(thing):
            return f"{ja.say(part(detail, 'things'))}の"
        if any(adjective(each) in thing.adjectives for each in SUPERLATIVES):
            return f"{ja.say(part(detail, 'things'))}の中で"
    if isinstance(detail, Phrase) and is_phrase(detail, "of") and _is_open_amount(thing):
        return f"{ja.say(part(detail, 'owner'))}の範囲で好きな"
    if isinstance(detail, Phrase) and is_phrase(detail, "of") and thing.noun == "noun:any amount":
        source = part(detail, "owner")
        return ja.say(source) + ("の" if isinstance(source, Number) else "から")
    if is_phrase(detail, "in any"):
        is_one = form != "per" and (thing.count or is_indefinite(thing))
        return ja.say(detail, "noun" if is_one and not is_superlative(thing) else "everywhere")
    if isinstance(detail, Phrase) and is_phrase(detail, "in", "on"):
        place = part(detail, "place")
        where = ja.say(place, "place" if isinstance(place, Pronoun) else "any")
        noun = getattr(place, "noun", "")
        if noun == "noun:game":
            return "ゲーム内の"
        if noun in SETS or (thing.noun == "noun:tile" and is_phrase(detail, "in")):
            return where + ("に含まれる" if noun in SETS or noun == "noun:area" else "にある")
        if thing.noun == "noun:tile" and isinstance(place, Thing | Pronoun):
            return f"{where}が通る"
        if is_phrase(detail, "on") and where.endswith(("カード", "タイル")):
            return f"{where}上の"
        if where == "そこ":
            return "そこにいる" if is_animate(ja, thing) else "そこにある"
    text = ja.say(detail, "noun")
    if is_phrase(detail, *PLACES) and text.endswith("にある") and is_animate(ja, thing):
        return f"{text[:-2]}いる"
    return text


def _is_open_amount(thing: Thing) -> bool:
    return thing.noun == "noun:amount" and thing.article in ("a", "")


def is_superlative(thing: Thing) -> bool:
    inside = [each for detail in thing.details for each in walk(detail)]
    ends = (adjective("highest"), adjective("lowest"))
    return any(is_phrase(each, "most", "fewest", "least") or each in ends for each in inside)


def _with_likeness_on_members(thing: Thing) -> Thing:
    """It is a group's cards that have the same colour, so that goes before them."""
    match thing.details:
        case (Phrase("phrase:made of", ((name, Thing() as members),)) as made, alike, *rest):
            said = {each.key for each in walk(alike) if isinstance(each, Phrase)}
            if is_phrase(alike, "with") and said & {adjective(x).key for x in LIKENESSES}:
                made = replace(made, parts=((name, narrowed(members, alike)),))
                return replace(thing, details=(made, *rest))
    return thing
