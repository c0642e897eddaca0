"""German clauses: the verb second, first or last, and all else in its place between."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal

from cardwright.compiler.wording.languages.german import gaps
from cardwright.compiler.wording.languages.german.conjugation import (
    MOVING,
    in_past,
    verb_of,
    with_person,
)
from cardwright.compiler.wording.languages.german.declension import DU, EIN_ENDINGS
from cardwright.compiler.wording.languages.german.frames import (
    Frame,
    deeds,
    frame_of,
    framed,
    with_aside,
)
from cardwright.compiler.wording.languages.german.gaps import OPEN, Gap
from cardwright.compiler.wording.lexicon import BREAK
from cardwright.compiler.wording.plan import (
    YOU,
    Clause,
    Phrase,
    Plan,
    Pronoun,
    Series,
    Slot,
    Thing,
    is_phrase,
    part,
    phrase,
)

if TYPE_CHECKING:
    from cardwright.compiler.wording.languages.german import German

MODALS = {"may": "dürfen", "can": "können", "soon": "wollen"}
# A card says "du erhältst", since nobody can be told to do these.
BEFALLING = ("erhalten", "bekommen", "verlieren", "gewinnen", "haben", "sein", "werden")
PARTICLES = {
    "": "",
    "also": "zugleich",
    "either": "entweder",
    "instead": "stattdessen",
    "next": "das nächste Mal",
    "then": "dann",
}
ASIDES = ("(aber ", "(bei ")  # adverbs that follow the whole clause
DEFINITE = re.compile(r"(der|die|das|den|dem|dein\w*|sein\w*|ihr\w*) ")
# What is known comes first. Adverbs and "nicht" stand before the first of the rest.
Rank = Literal["relative", "pronoun", "known", "rest"]


@dataclass
class Piece:
    text: str
    rank: Rank = "rest"
    case: str = ""  # of an object with no preposition


def is_imperative(german: German, clause: Clause) -> bool:
    is_order = clause.mood == "order" and clause.subject == YOU
    return is_order and frame_of(german, clause).verb.infinitive not in BEFALLING


def said(german: German, clause: Clause, form: str) -> str:
    """The orders are "main", "inverted", "sub", and "urging" for one more imperative, and "aim"."""
    wording, aside = with_aside(german.wording(clause))
    first, *others = deeds(clause, wording)
    text = _said(german, clause, first, form)
    order = (
        "sub" if form.startswith("sub") else "urging" if is_imperative(german, clause) else "main"
    )
    order = form if form == "aim" else order
    for joint, other in zip(others[::2], others[1::2], strict=True):
        text += joint + _said(german, replace(clause, adverbs=()), other, order, is_second=True)
    return text + german.fill(aside, clause.parts)


def _said(german: German, clause: Clause, wording: str, form: str, is_second: bool = False) -> str:
    order, _, particle = form.partition("_")
    frame = framed(german, clause, wording)
    pieces, after, is_denied = _pieces(german, clause, frame)
    front = [" ".join(each.text for each in pieces[: frame.front])] if frame.front else []
    is_relative = any(each.rank == "relative" for each in pieces)
    if front and (order in ("inverted", "sub") or is_relative):
        front, middle = [], pieces
    else:
        middle = pieces[frame.front :]
    is_urged = order == "urging" and clause.subject == YOU and clause.mood == "order"
    is_urged = order != "sub" and (is_urged or is_imperative(german, clause))
    is_shared = is_second or (clause.shares_subject and clause.subject != YOU)
    is_both = _is_you_both(clause) and "sich" not in wording.split()
    if clause.subject and not is_urged and not is_shared and order != "aim":
        doer = phrase("you both") if is_both else clause.subject
        subject = _piece(german, doer, Gap("", "", "nom"), "nom")
        if order in ("inverted", "sub"):
            is_late = particle == "then" and getattr(doer, "count", None)  # "dann 3 Marker"
            rank = subject.rank if is_late else _subject_rank(subject)
            middle = [replace(subject, rank=rank), *middle]
        else:
            front = [subject.text]
    adverbs = [german.say(each) for each in clause.adverbs]
    after += "".join(each for each in adverbs if each.startswith(OPEN))
    after += "".join(f" {each}" for each in adverbs if each.startswith(ASIDES))
    adverbs = [each for each in adverbs if not each.startswith((OPEN, *ASIDES))]
    adverbs += ["nicht"] if clause.negated and not is_denied else []
    words = _in_order(middle, PARTICLES[particle], adverbs)
    finite, rest = _verbs(clause, frame, is_urged, any(each.case == "acc" for each in pieces))
    if is_both:
        finite = finite.removesuffix("en") + "t"
    if order == "aim":
        particle, verb = frame.verb.particle, frame.verb.infinitive
        finite, rest = "", f"{particle}zu{verb}" if particle else f"zu {verb}"
    if is_second and order != "sub" and clause.mood not in ("fact", "order"):
        finite = ""  # "darfst du würfeln und ziehen"
    if order == "sub":
        is_particle = rest == frame.verb.particle
        finite, rest = "", (rest + finite if is_particle else f"{rest} {finite}".strip())
    if words and (rest or frame.end) and not after:  # no lone verb after a relative clause
        words[-1], after = gaps.last_clause(words[-1])
    return " ".join(filter(None, [*front, finite, *words, frame.end, rest])) + after


def _is_you_both(clause: Clause) -> bool:
    """ "könnt ihr", for "können du und dieser Spieler"."""
    match clause.subject:
        case Series("and", (Pronoun("you"), Thing("noun:player", "that", False))):
            return clause.mood in MODALS
    return False


def _verbs(clause: Clause, frame: Frame, is_urged: bool, has_object: bool) -> tuple[str, str]:
    """The finite verb, and what closes the clause."""
    verb, person = frame.verb, frame.person
    if is_urged:
        return verb.imperative, verb.particle
    if clause.mood == "would" and verb.infinitive == "werden" and frame.end:
        return with_person("würde", person), ""
    if clause.mood == "would":
        return with_person("würde", person), verb.particle + verb.infinitive
    if clause.mood in MODALS:
        return verb_of(MODALS[clause.mood]).present(person), verb.particle + verb.infinitive
    if clause.mood != "past":
        return verb.present(person), verb.particle
    if simple := in_past(verb, person):
        return simple, ""
    auxiliary = "sein" if MOVING.search(verb.infinitive) and not has_object else "haben"
    return verb_of(auxiliary).present(person), verb.particle + verb.participle


def _pieces(german: German, clause: Clause, frame: Frame) -> tuple[list[Piece], str, bool]:
    """And what follows the verb, and whether a "kein" has done the work of "nicht"."""
    pieces: list[Piece] = []
    after, is_denied = "", False
    given = _with_owners(frame)
    is_single = sum(BREAK in german.say(each) for each in _amounts(clause)) < 2
    for at, each in enumerate(given):
        may_deny = clause.negated and not is_denied
        if isinstance(each, str):
            text = _denied(german, each.strip()) if may_deny else each.strip()
            is_denied |= text != each.strip()
            pieces.append(_literal(text, frame, given))
            continue
        plan, case = part(clause, each.name), each.case("acc", "acc")
        is_topic = at < frame.front and case == "nom"
        may_deny &= not (is_topic and getattr(plan, "plural", False))
        if may_deny and not each.preposition and _is_indefinite(plan) and case in ("nom", "acc"):
            assert isinstance(plan, Thing)
            plan, is_denied = replace(plan, article="no"), True
        piece = _piece(german, plan, each, case)
        if case == "nom" and clause.subject is not None:  # what the subject is said to be
            piece.rank = "rest"
        elif is_topic and piece.rank == "rest":
            piece.rank = "known"
        head, _, tail = piece.text.partition(BREAK)
        tail, is_last = tail.replace(BREAK, ""), at == len(given) - 1 and not frame.end
        if is_phrase(plan, "per") and not (is_last and not frame.verb.particle):
            piece.text = f"{tail.strip()} {head}"  # "für jede Fabrik 1 € an die Bank"
        elif is_single and not is_phrase(plan, "per"):
            piece.text, after = head, after + tail
        else:
            piece.text = head + tail
        if case == "gen" and not each.preposition and pieces and at != frame.front:
            pieces[-1].text = _owned(german, pieces[-1].text, plan, piece.text)
            piece.text = ""
        pieces.append(piece)
    return _glued(pieces, given), after, is_denied


def _glued(pieces: list[Piece], given: list[str | Gap]) -> list[Piece]:
    """What touches a gap, such as a quotation mark, moves with it. The others are left empty."""
    for at in range(len(given) - 1, 0, -1):
        before, after = given[at - 1 : at + 1]
        touches = isinstance(before, str) and before[-1:].strip() and isinstance(after, Gap)
        if touches or (isinstance(after, str) and after[:1].strip() and isinstance(before, Gap)):
            pieces[at - 1].text += pieces[at].text
            pieces[at].text = ""
    return pieces


def _owned(german: German, noun: str, owner: Plan, genitive: str) -> str:
    """ "die Produktion dieser Fabrik", but "ihre Produktion"."""
    article, _, rest = noun.partition(" ")
    ending = {"die": "e", "das": "", "der": "", "den": "en", "dem": "em"}.get(article)
    if isinstance(owner, Pronoun) and owner.person != "which" and ending is not None:
        return f"{german.say(owner, 'owner')}{ending} {rest}"
    return f"{noun} {genitive}"


def _amounts(clause: Clause) -> list[Plan]:
    """Only if there are several can the rest of one be taken for the other's."""
    amounts: list[Plan] = [each for _, each in clause.parts if isinstance(each, Phrase)]
    return amounts if amounts[1:] else []


def _with_owners(frame: Frame) -> list[str | Gap]:
    """ "{their}" is the doer's, and an ending may follow it: "aus {their}er Hand"."""
    found = list(frame.pieces)
    for at, gap in enumerate(found):
        if isinstance(gap, Gap) and gap.name == "their":
            owner = {"du": "dein", "f": "ihr", "pl": "ihr"}.get(frame.person, "sein")
            text, following = f"{gap.preposition} {owner}", found[at + 1 : at + 2]
            found[at] = text
            if following and isinstance(following[0], str):
                found[at : at + 2] = [text + following[0], ""]
    return found


def _literal(text: str, frame: Frame, given: list[str | Gap]) -> Piece:
    if text == "sich" or text.startswith("sich "):
        has_object = any(
            isinstance(each, Gap) and not each.preposition and each.form in ("", "acc")
            for each in given
        )
        own = DU["dat" if has_object else "acc"] if frame.person == "du" else "sich"
        return Piece(own + text[4:], "pronoun", "dat" if has_object else "acc")
    if text in ("das", "es"):
        return Piece(text, "pronoun")
    return Piece(text, "known" if DEFINITE.match(text) else "rest")


def _piece(german: German, plan: Plan, gap: Gap, case: str) -> Piece:
    text = german.governed(gap.preposition, plan, case)
    head = plan.owner if isinstance(plan, Thing) else plan
    if isinstance(head, Pronoun) and head.person == "which":
        return Piece(text, "relative", "" if gap.preposition else case)
    if gap.preposition:
        return Piece(text)
    if isinstance(plan, Pronoun) or is_phrase(plan, "each other"):
        return Piece(text, "pronoun", case)
    is_known = isinstance(plan, Slot) or (
        isinstance(plan, Thing) and (plan.article in ("the", "this", "that") or plan.owner)
    )
    is_known = is_known and not getattr(plan, "pick", "")
    return Piece(text, "known" if is_known else "rest", case)


def _subject_rank(subject: Piece) -> Rank:
    return "known" if subject.rank == "rest" else subject.rank


def _in_order(pieces: list[Piece], particle: str, adverbs: list[str]) -> list[str]:
    pieces = [each for each in pieces if each.text]
    cases = {"nom": 0, "": 0, "acc": 1}
    light = [each for each in pieces if each.rank == "relative"]
    light += [each for each in pieces if (each.case, each.rank) == ("nom", "known")][:1]
    light += sorted(
        (each for each in pieces if each.rank == "pronoun"), key=lambda x: cases.get(x.case, 2)
    )
    others = [each for each in pieces if not any(each is one for one in light)]
    at = next((at for at, each in enumerate(others) if each.rank == "rest"), len(others))
    texts = [each.text for each in others]
    # "Entferne am Ende der Runde diese Karte", but "kann diese Karte nicht entfernen".
    timing = [each for each in adverbs if each.startswith(("am ", "aus ", "zu Beginn ", "davon"))]
    late = [each for each in adverbs if each not in timing]
    words = [*(each.text for each in light), particle, *timing, *texts[:at], *late, *texts[at:]]
    return [each for each in words if each]


def _is_indefinite(plan: Plan) -> bool:
    if not isinstance(plan, Thing) or plan.owner or plan.pick:
        return False
    is_common = bool(plan.sort) or plan.plural or plan.noun.startswith("stuff ")
    return plan.article == "a" or (is_common and not plan.article and not plan.count)


def _denied(german: German, text: str) -> str:
    """ "ein Marker" and "Geld" become "kein Marker" and "kein Geld"."""
    if re.match("ein(e[mnr]?)? ", text):
        return "k" + text
    gender = german.gender_of_word(text.partition(" ")[0])
    return f"kein{EIN_ENDINGS['nom', gender]} {text}" if gender else text
