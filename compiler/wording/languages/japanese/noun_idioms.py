"""What Japanese puts in another way than word by word: nouns, and what narrows them."""

from __future__ import annotations

from dataclasses import replace

from cardwright.compiler.wording.languages import rephrased_nouns
from cardwright.compiler.wording.languages.japanese.nouns import SETS, SIZES, is_superlative
from cardwright.compiler.wording.plan import (
    YOU,
    Clause,
    Phrase,
    Plan,
    Series,
    Thing,
    adjective,
    is_phrase,
    noun,
    phrase,
)
from cardwright.compiler.wording.voice import HOST


def thing(said: Thing, form: str) -> Plan:
    grouped = (_sorted_into_groups(said) or _members_of_run(said)) if form == "per" else None
    named = rephrased_nouns.sum_of_the_best(said) or rephrased_nouns.called(said) or _vacant(said)
    named = named or _by_lot(said)
    return grouped or named or _run(said) or _leader(said, form) or _narrowed(said)


def _narrowed(said: Thing) -> Thing:
    details = tuple(map(_detail, said.details))
    match said:
        case Thing(details=(Phrase("phrase:with", ((_, Thing("noun:tile") as tiles),)),)):
            is_plain = tiles.count and tiles == noun("tile", plural=True, count=tiles.count)
            if is_plain and said.sort == "thing" and said.noun not in SETS:
                details = (phrase("spanning", count=tiles),)
        case Thing(article="the", adjectives=(size, other), details=(), owner=None, plural=False):
            if size in map(adjective, SIZES) and other == adjective("completed"):
                among = phrase("among", things=Thing(said.noun, plural=True, adjectives=(other,)))
                return replace(said, adjectives=(size,), details=(among,))
    if adjective("bound") in said.adjectives and said.referent != HOST:
        others = tuple(each for each in said.adjectives if each != adjective("bound"))
        said = replace(said, adjectives=(adjective("bound to anything"), *others))
    return said if details == said.details else replace(said, details=details)


def _detail(said: Plan) -> Plan:
    match said:
        case Phrase("phrase:with", ((_, had),)) if rephrased_nouns.is_surrounded(had):
            return phrase("surrounded")
        case Phrase("phrase:with", ((_, Phrase() | Series("or") as what),)):
            same = rephrased_nouns.same_as(what.items if isinstance(what, Series) else (what,))
            return same if same and is_phrase(same, "in") else said
        case Clause("verb:be", _, ((_, Phrase("phrase:among", ((_, allies),))),), "fact", True):
            if allies == noun("ally", plural=True, owner=YOU, sort="player"):
                return phrase("not allied")
    return said


def _vacant(cells: Thing) -> Plan | None:
    if cells.noun == "noun:cell" and cells.adjectives == (adjective("empty"),):
        return replace(cells, noun="noun:empty cell", adjectives=())
    return None


def _by_lot(player: Thing) -> Plan | None:
    """The lot may fall on you."""
    is_anyone = (player.noun, player.article) == ("noun:player", "a") and not player.details
    if is_anyone and player.adjectives == (adjective("random"),):
        return replace(player, noun="noun:whole table", article="", adjectives=(), pick="random")
    return None


def _leader(said: Thing, form: str) -> Plan | None:
    """It is one opponent, but for a tie, and you are no part of the comparison."""
    is_plain = len(said.details) == 1 and not said.adjectives and form != "per"
    if (said.noun, said.article) != ("noun:opponent", "each") or not is_plain:
        return None
    if not (is_phrase(said.details[0], "with") and is_superlative(said)):
        return None
    among = phrase("among", things=noun("opponent", plural=True))
    details = (among, *said.details, phrase("ties all"))
    return replace(said, noun="noun:player", article="the", details=details)


def _likeness(said: Thing, how: str) -> tuple[Thing, Thing] | None:
    """The members of a set, and the measure in which they are alike."""
    match said.details:
        case (
            Phrase("phrase:made of", ((_, Thing() as members),)),
            Phrase("phrase:with", ((_, Thing() as measure),)),
        ) if measure.adjectives == (adjective(how),):
            return _owned(members), replace(measure, adjectives=())
    return None


def _owned(members: Thing) -> Thing:
    match members.details:
        case (Phrase("phrase:owned", ((_, Clause("verb:own", owner)),)),) if owner == YOU:
            return replace(members, details=(), owner=YOU)
    return members


def _sorted_into_groups(group: Thing) -> Plan | None:
    """工場を生産額ごとに分けたとき、2枚以上あるグループ."""
    found = _likeness(group, "same") if group.noun == "noun:group" else None
    if not found or group.adjectives or not found[0].count or found[0].count.bound != ">=":
        return None
    members, measure = found
    sorting = phrase(
        "sorted by", members=replace(members, count=None), measure=measure, size=members
    )
    return replace(group, details=(sorting,))


def _members_of_run(cards: Thing) -> Plan | None:
    """工場を得点が連番になるように並べたとき、最も長い連番に含まれる工場1枚."""
    match cards:
        case Thing(
            "noun:card", adjectives=(), details=(Phrase("phrase:in", ((_, Thing() as run),)),)
        ):
            found = _likeness(run, "consecutive")
            if (
                found
                and _run(run)
                and run.article == "the"
                and not (cards.owner or found[0].or_nouns)
            ):
                one = replace(cards, noun=found[0].noun, details=())
                whole = replace(run, noun="noun:number run", details=())
                return phrase(
                    "members of", members=found[0], measure=found[1], whole=whole, one=one
                )
    return None


def _run(run: Thing) -> Plan | None:
    """工場の得点で作れる連番."""
    found = _likeness(run, "consecutive") if run.noun == "noun:run" else None
    if not found or found[0].count:
        return None
    made = phrase("formed by", members=found[0], measure=found[1])
    return replace(run, noun="noun:number run", details=(made,))
