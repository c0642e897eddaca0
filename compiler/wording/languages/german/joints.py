"""German series: steps, choices and bans."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from cardwright.compiler.wording.joining import leading
from cardwright.compiler.wording.languages import rephrasing
from cardwright.compiler.wording.languages.german import clauses
from cardwright.compiler.wording.languages.german.frames import frame_of
from cardwright.compiler.wording.languages.german.gaps import Gap
from cardwright.compiler.wording.plan import (
    YOU,
    Clause,
    Phrase,
    Plan,
    Series,
    Thing,
    is_phrase,
)
from cardwright.runtime.errors import capitalised

if TYPE_CHECKING:
    from cardwright.compiler.wording.languages.german import German

PAIRS = {"both": ("sowohl", " als auch "), "either": ("entweder", " oder ")}


def joined(german: German, series: Series, form: str) -> str:
    first, *rest = series.items
    order = form.partition("_")[0]
    match series.joint:
        case "sentences":
            return ". ".join([german.say(first, form), *(german.say(x, "label") for x in rest)])
        case "then":
            return _steps(german, series.items, form)
        case "choice":
            return _choice(german, series.items, order)
        case "nor" if said := _none_of(german, series.items, form):
            return said
        case "nor" | "rules":
            return _rules(german, series.items, order)
    if _is_imperative(german, first) and order != "sub":
        order = "urging"
    texts = [german.say(first, form), *(german.say(each, order) for each in rest)]
    if (
        series.joint in PAIRS
        and order == "sub"
        and all(isinstance(x, Clause) for x in series.items)
    ):
        if series.joint == "both":
            return " und ".join([texts[0], *(german.say(each, "sub_also") for each in rest)])
        return " oder ".join([german.say(first, "sub_either"), *texts[1:]])
    if series.joint in PAIRS:
        start, joint = PAIRS[series.joint]
        return f"{start} {joint.join(texts)}"
    if any(isinstance(each, Series) for each in series.items):
        return (", und " if series.joint == "and" else ", oder ").join(texts)
    return german.listed(texts, series.joint)


def _steps(german: German, steps: tuple[Plan, ...], form: str) -> str:
    text = german.say(steps[0], form)
    is_urging = _is_imperative(german, steps[0])
    for at, step in enumerate(steps[1:], 2):
        deed = leading(step)
        goes_on = deed and (
            is_urging and deed.mood == "order" if deed.subject == YOU else deed.shares_subject
        )
        if goes_on and not (isinstance(step, Series) and step.joint == "choice"):
            is_last = at == len(steps)
            text += (" und " if is_last else ", ") + german.say(step, "urging" + "_then" * is_last)
        elif isinstance(step, Phrase) and is_phrase(step, "if", "if else"):
            pattern = german.lexicon[step.key].one.replace(":sub}", ":sub_then}")
            text += "; " + german.fill(pattern, step.parts)
        else:
            is_shared = deed and deed.shares_subject and deed.subject != YOU
            text += " und " if is_shared else ", danach "
            text += german.say(step, "main" if is_shared else "inverted")
            is_urging = _is_imperative(german, step)
    return text


def _is_imperative(german: German, step: Plan) -> bool:
    deed = leading(step)
    return deed is not None and clauses.is_imperative(german, deed)


def _choice(german: German, branches: tuple[Plan, ...], order: str) -> str:
    is_urging = any(_is_imperative(german, each) for each in branches)
    found = rephrasing.one_deed(Series("choice", branches))
    if is_urging and found and (said := _or_elsewhere(german, *found)):
        return said
    start = f"{'urging' if is_urging else order or 'main'}_either"
    verbs = {deed.verb for deed in map(leading, branches) if deed}
    if is_urging and len(verbs) > 1:  # "entweder" would stand within the first deed
        texts = [f"wähle eins: {capitalised(german.say(branches[0], 'urging'))}"]
    else:
        texts = [german.say(branches[0], start)]
    texts += [german.say(each, "urging" if is_urging else "main") for each in branches[1:]]
    is_long = any("," in each or " und " in each for each in texts)
    return (
        "; oder " if is_long else ", oder " if texts[2:] or " oder " in "".join(texts) else " oder "
    ).join(texts)


def _or_elsewhere(german: German, deed: Clause, other: Thing) -> str:
    """ "Lege 1 Marker entweder auf eine Fabrik oder auf eine Karte in der Börse"."""
    (name, one), gap = deed.parts[-1], frame_of(german, deed).pieces[-1]
    if not (isinstance(gap, Gap) and gap.name == name and gap.preposition):
        return ""
    case = gap.case("acc", "acc")
    here, there = (german.governed(gap.preposition, each, case) for each in (one, other))
    if not (whole := german.say(deed, "urging")).endswith(here):
        return ""
    either = "" if " oder " in here else "entweder "
    return f"{whole.removesuffix(here)}{either}{here} oder {there}"


def _rules(german: German, rules: tuple[Plan, ...], order: str) -> str:
    if order == "inverted" and all(isinstance(each, Clause) for each in rules):
        texts = [german.say(each, order) for each in rules]
        verb = texts[0].partition(" ")[0] + " "
        if all(each.startswith(verb) for each in texts):  # "ist dies höher und jenes niedriger"
            return verb + german.listed([each.removeprefix(verb) for each in texts], "and")
    texts = [german.say(each, "main") for each in rules]
    text = ("; und " if any("," in each for each in texts[:-1]) else ", und ").join(texts)
    return f"gilt: {capitalised(text)}" if order == "inverted" else text


def _none_of(german: German, bans: tuple[Plan, ...], form: str) -> str:
    """ "Sie kann weder gestohlen noch entfernt werden", where all start with their subject."""
    rests = []
    for ban in bans:
        if not isinstance(ban, Clause) or ban.subject is not None:
            return ""
        frame = frame_of(german, ban)
        subject = frame.pieces[0] if frame.front == 1 else ""
        if frame.verb.infinitive != "werden" or not isinstance(subject, Gap):
            return ""
        if subject.form != "nom" or subject.preposition:
            return ""
        whole = german.say(replace(ban, negated=False), "main")
        start = german.say(dict(ban.parts)[subject.name], "nom")
        modal, _, rest = whole.removeprefix(f"{start} ").partition(" ")
        rests.append((start, modal, rest.removesuffix(" werden")))
    start, modal, _ = rests[0]
    lead = f"{modal} {start}" if form.startswith("inverted") else f"{start} {modal}"
    deeds = [rest for *_, rest in rests]
    if deeds[2:]:
        return f"{lead} nicht {german.listed(deeds, 'or')} werden"
    return f"{lead} weder {' noch '.join(deeds)} werden"
