"""A zone, counter, field or value for each word of a list: `counter tokens of player per gem`.

Each word gets an ordinary one of its own, such as `ruby_tokens`, so no later stage knows of
families. `tokens` is a term for their sum, and with a word for the one that it picks.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import reduce

from cardwright.compiler import english
from cardwright.compiler.check import narrowing, phrases
from cardwright.compiler.check.context import Context
from cardwright.compiler.check.conversions import opened
from cardwright.compiler.check.declarations import Later, labelled
from cardwright.compiler.check.declared_types import name_and_subject
from cardwright.compiler.check.scope import Scope
from cardwright.compiler.check.shapes import misshapen, single_name
from cardwright.compiler.check.word_lists import list_named
from cardwright.compiler.parse import syntax
from cardwright.compiler.parse.syntax import Name, Statement
from cardwright.compiler.typed import effects
from cardwright.compiler.typed import expressions as typed
from cardwright.compiler.typed.expressions import Expr, Read, ref
from cardwright.compiler.typed.types import PLAYER
from cardwright.compiler.typed.walking import rewrite
from cardwright.compiler.typed.words import Counter, Family, Field, Value, Var, Word, Zone
from cardwright.runtime.errors import CardwrightError, did_you_mean, problem

FORM = "counter tokens of player per gem"
Declarer = Callable[[Statement, Context], Later]


def or_family(declare: Declarer) -> Declarer:
    """The same declaration, which may also end in `per` and a list."""

    def declare_any(line: Statement, context: Context) -> Later:
        match line.argument():
            case syntax.Binary("per", each, words):
                return _declare(line, each, single_name(words, line, FORM), declare, context)
        return declare(line, context)

    return declare_any


def family_named(name: Name, scope: Scope) -> Family | None:
    found = () if name.text in scope.names else scope.vocabulary.find(name.text)
    return next((word for word in found if isinstance(word, Family)), None)


def goes_by(name: Name, var: Var, scope: Scope) -> bool:
    """Whether it is a family with one for each word that `var` may be."""
    family = family_named(name, scope)
    return family is not None and family.per.type.one == var.type


def joined(words: Sequence[Name], scope: Scope) -> list[Name]:
    """`ruby tokens` as the one word `ruby_tokens`."""
    if words[1:] and words[-2].text not in scope.names:
        family = family_named(words[-1], scope)
        if family and (member := family.members.get(words[-2].text)):
            place = syntax.spanning(words[-2].place, words[-1].place)
            return [*words[:-2], Name(member.name, place)]
    return list(words)


def take_index(words: list[Name], rest: phrases.Rest, scope: Scope) -> Expr | None:
    """Takes the word that picks one of a family, if any: `g tokens`, or `tokens of g`."""
    if (family := family_named(words[-1], scope)) is None:
        return None
    wanted = family.per.type.one
    if words[1:] and words[-2].text in ("all", "total"):
        del words[-2]
        return None
    if words[1:] and (var := scope.names.get(words[-2].text)) and var.type == wanted:
        del words[-2]
        return ref(var)
    if rest.names_subject():
        operand, picked = rest.links[0].operand, len(scope.picks or ())
        after = phrases.Rest(rest.links[1:], rest.where)
        # In `tokens of ruby of you`, the second `of` is the tokens', though `ruby` could take it.
        alone = family.subject and after.names_subject() and _ends_in_a_word(operand, family)
        index = phrases.take(operand, phrases.Rest((), None) if alone else after, scope, wanted)
        if index.type.one == wanted:
            rest.links, rest.where = after.links, after.where
            return index
        del (scope.picks or [])[picked:]
    # Like any bare word, it is said of what is being looked at.
    return next((ref(var) for var in reversed(scope.focus) if var.type == wanted), None)


def picked_by(found: Expr, index: Expr) -> Expr:
    """What was read of the whole family, for just that word or those words."""
    if index.type.many:
        var = narrowing.element_of(index)
        return _over(var, index, picked_by(found, ref(var)))
    match found:
        case typed.Aggregate(_, var, source, body):
            return _over(var, source, picked_by(body, index))
        case Read(Family() as family, subject):
            reads = {word: Read(each, subject, each.type) for word, each in family.members.items()}
            if isinstance(index, typed.Literal) and index.value:
                return reads[str(index.value)]
            *others, (_, meaning) = cases = list[tuple[str, Expr]](reads.items())
            for word, read in reversed(others):
                meaning = typed.Conditional(read, _is(index, word), meaning, read.type)
            return Read(family, subject, cases[0][1].type, meaning, index=index)
    return found


def changed(target: Read, change: effects.Change) -> effects.Effect:
    """The change to whichever of a family's counters `target` picks."""
    assert isinstance(target.word, Family) and target.index is not None
    # The author wrote its numbers once, and an own text quotes them by their places.
    amount = rewrite(change.amount, _unwritten)
    block: effects.Block = ()
    for word, counter in reversed(target.word.members.items()):
        assert isinstance(counter, Counter)
        each = replace(change, counter=counter, amount=amount if block else change.amount)
        block = (effects.If(_is(target.index, word), (each,), block, change.place),)
    (first,) = block
    assert isinstance(first, effects.If)
    return replace(first, changes=target)


def which_one(family: Family, node: syntax.Expression) -> CardwrightError:
    first = next(iter(family.members))
    hint = f"Write `{first} {family.name}`, or `{family.name} of each {family.per.name}`."
    if not isinstance(family.members[first], Counter):
        hint = f"Write `{first} {family.name}`, with a line for each that changes."
    return problem(
        "unclear-target", f"This doesn't say for which {family.per.label}.", node.place, hint
    )


def card_lines(line: Statement, scope: Scope) -> list[Statement]:
    """`cost 2 ruby + 1 onyx` as a line for each."""
    family = family_named(line.word, scope)
    printed = family and isinstance(next(iter(family.members.values())), Field | Value)
    if not family or not printed or len(line.arguments) != 1:
        return [line]
    return [_card_line(part, family, line) for part in _added(line.arguments[0].value)]


def _ends_in_a_word(node: syntax.Expression, family: Family) -> bool:
    last = english.singular("".join(syntax.words_of(node)[-1:]))
    return last in family.members or last == english.singular(family.per.name)


def _declare(
    line: Statement, each: syntax.Expression, per: Name, declare: Declarer, context: Context
) -> Later:
    words = list_named(per, context)
    if words is None:
        hint = f"Declare it first: `list {per.text}: [one, other]`."
        raise problem("unknown-name", f"This game has no list `{per.text}`.", per.place, hint)
    plain = replace(line, arguments=(replace(line.arguments[0], value=each), *line.arguments[1:]))
    name, subject = name_and_subject(plain, FORM, context)
    family = Family(name.text, words.type, subject, place=name.place, per=words)
    labelled(family, line, name, line.head != "zone" and english.singular(name.text) != name.text)
    checks = []
    for word in words.type.among:
        checks.append(declare(_for_word(plain, word, family), context))
        member = context.vocabulary.find(f"{word}_{name.text}")[0]
        if not isinstance(member, Zone) and member.type.base != "number":
            raise misshapen("One for each word holds a number.", line.place, FORM)
        family.members[word] = member
    _give_meaning(family)
    context.terms.used.add(context.vocabulary.add(family))

    def later() -> None:
        for check in filter(None, checks):
            check()

    return later


def _for_word(line: Statement, word: str, family: Family) -> Statement:
    first, name = line.arguments[0], Name(f"{word}_{family.name}", family.place)
    value: syntax.Expression = syntax.Phrase((name,), name.place)
    if isinstance(first.value, syntax.Chain):
        value = replace(first.value, head=value)
    spoken = word.replace("_", " ")
    labels = [f"{spoken} {label}" for label in (family.label, family.plural) if label]
    if line.head == "zone" and family.subject is None:
        labels = [f"the {spoken} {family.label.removeprefix('the ')}"]
    texts = tuple(syntax.Text(label, name.place) for label in labels)
    # A card names only the words that it has any of.
    zero = syntax.Phrase((), name.place, amount=0) if line.head == "field" else None
    arguments = (replace(first, value=value), *line.arguments[1:])
    return replace(line, arguments=arguments, texts=texts, equals=line.equals or zero)


def _give_meaning(family: Family) -> None:
    family.you = Var("you", PLAYER, "you")
    if family.subject:
        family.its = Var(family.subject.base, family.subject, "element", family.subject.base)
    subject = ref(family.its) if family.its else None
    reads: list[Expr] = [Read(each, subject, each.type) for each in family.members.values()]
    if reads[0].type.base == "number":
        family.meaning = reduce(lambda a, b: typed.Arithmetic("+", a, b, a.type), reads)
    else:
        assert family.per.meaning is not None
        var = narrowing.element_of(family.per.meaning)
        one = picked_by(Read(family, subject, reads[0].type), ref(var))
        assert isinstance(one, Read) and one.meaning
        family.meaning = _over(var, family.per.meaning, one.meaning)
    family.type = family.meaning.type


def _over(var: Var, source: Expr, body: Expr) -> Expr:
    if (body := opened(body)).type.many:
        return typed.Aggregate("gather", var, source, body, body.type)
    return typed.Aggregate("sum", var, source, body, body.type)


def _is(index: Expr, word: str) -> Expr:
    return typed.Compare("==", index, typed.Literal(word, index.type))


def _unwritten(node: object) -> object:
    return replace(node, written=False) if isinstance(node, typed.Literal) else node


def _added(node: syntax.Expression) -> list[syntax.Expression]:
    if isinstance(node, syntax.Binary) and node.operator in ("+", "and"):
        return [*_added(node.left), *_added(node.right)]
    return [node]


def _card_line(part: syntax.Expression, family: Family, line: Statement) -> Statement:
    form = f"{family.name} 2 {next(iter(family.members))}"
    if not isinstance(part, syntax.Phrase) or len(part.words) != 1 or part.bound or part.noun:
        raise misshapen(
            f"`{family.name}` takes a number and a {family.per.label}.", part.place, form
        )
    word, members = part.words[0], family.members
    member: Word | None = members.get(word.text) or members.get(english.singular(word.text))
    if member is None:
        message = f"`{word.text}` is no {family.per.label}."
        raise problem("unknown-name", message, word.place, did_you_mean(word.text, members))
    amount = replace(part, words=(), amount=1 if part.amount is None else part.amount)
    return replace(
        line, word=Name(member.name, part.place), arguments=(syntax.Argument("", amount),)
    )
