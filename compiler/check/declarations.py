"""Declares a game's words. Their rules are checked later, once every word is known."""

from collections.abc import Callable

from cardwright.compiler import english
from cardwright.compiler.check.conversions import describe, opened
from cardwright.compiler.check.declared_types import (
    allowed_numbers,
    declared_type,
    name_and_subject,
    whole_number,
)
from cardwright.compiler.check.expressions import check, check_as
from cardwright.compiler.check.scope import Scope
from cardwright.compiler.check.shapes import (
    argument,
    misshapen,
    require_shape,
    settings,
    single_name,
    text_of,
    text_setting,
)
from cardwright.compiler.check.vocabulary import Vocabulary, duplicate
from cardwright.compiler.parse import syntax
from cardwright.compiler.parse.syntax import Name, Statement
from cardwright.compiler.typed.expressions import Expr, Items, Literal, Read
from cardwright.compiler.typed.game import Kind
from cardwright.compiler.typed.walking import walk
from cardwright.compiler.typed.words import NUMBER, PLAYER, TRUTH, Role, Type, UnitWord, Var, Word
from cardwright.runtime import limits
from cardwright.runtime.errors import listed, problem

Later = Callable[[], None] | None


def declare_game(line: Statement, vocabulary: Vocabulary) -> Later:
    game, form = vocabulary.game, 'game id "Name" { players 2..4 }'
    if game.id:
        raise duplicate("The `game` line", line.place, game.place)
    game.id, game.place = "game", line.place
    require_shape(line, form, "_ text {}")
    game.id, game.name = single_name(line.argument(), line, form).text, text_of(line)
    found = settings(line.block, "A game", ["players", "credit"], vocabulary)
    game.credit = text_setting(found, "credit")
    if "players" not in found:
        raise misshapen("The game doesn't say how many play it.", line.place, form)
    require_shape(found["players"], "players 2..4", "_")
    node = argument(found["players"])
    numbers = allowed_numbers(node) or [whole_number(node)]
    if not 1 <= min(numbers[0], numbers[-1]) <= max(numbers[0], numbers[-1]) <= limits.PLAYERS:
        raise misshapen(f"A game is for 1 to {limits.PLAYERS} players.", node.place, "players 2..4")
    game.players = range(min(numbers), max(numbers) + 1)
    return None


def declare_unit(line: Statement, vocabulary: Vocabulary) -> Later:
    form = 'unit coin "{} coin" "{} coins" "money"'
    require_shape(line, form, "_", "text text2 text3")
    name = single_name(line.argument(), line, form).text
    if name in vocabulary.game.units or name in ("point", "card"):
        raise problem(
            "duplicate", f"The unit `{name}` is given twice.", line.place, "Remove this one."
        )
    one = text_of(line, 0, "{} " + name)
    many = text_of(line, 1, one if line.texts else "{} " + english.plural(name))
    if "{}" not in one or "{}" not in many:
        raise misshapen("A unit's text needs `{}`, for the number.", line.place, form)
    stuff = text_of(line, 2, many.replace("{}", "").strip())
    vocabulary.game.units[name] = UnitWord(name, one, many, stuff)
    return None


def declare_kind(line: Statement, vocabulary: Vocabulary) -> Later:
    form = 'kind factory "factory" { colour "#c0392b" }'
    require_shape(line, form, "_", "text text2 {}")
    name = single_name(line.argument(), line, form)
    word = labelled(Word(name.text, "noun", Type("card", among=(name.text,))), line, name, True)
    word.flags.add("kind")
    vocabulary.game.kinds[name.text] = Kind(vocabulary.add(word))
    colour = colour_setting(settings(line.block, "A kind", ["colour"], vocabulary))
    vocabulary.game.kinds[name.text] = Kind(word, colour)
    return None


def declare_option(line: Statement, vocabulary: Vocabulary) -> Later:
    form = 'option name: [a, b] = a "What it does"'
    require_shape(line, form, "_ =", ": text")
    name, default, written = (
        single_name(line.argument(), line, form),
        line.equals,
        line.arguments[0].type,
    )
    assert default is not None
    is_truth = syntax.words_of(default) in (["yes"], ["no"], ["true"], ["false"])
    type = declared_type(written, vocabulary) if written else TRUTH if is_truth else NUMBER
    _require_base(type, line, "number", "truth", "word")
    type = type.several if isinstance(default, syntax.Items) else type
    word = Word(name.text, "option", type, None, name.text.replace("_", " "), place=name.place)
    word.about, word.numbers = text_of(line), allowed_numbers(written)
    if type.many and len(word.numbers or ()) > limits.RANGE:
        message = f"An option can list at most {limits.RANGE:,} numbers."
        raise problem("too-large", message, line.place, "Use a shorter range.")
    earlier = vocabulary.game.having("option")
    vocabulary.add(word)

    def later() -> None:
        word.start = _before_play(check_as(default, Scope(vocabulary), type), default, earlier)
        require_allowed(word, word.start, default)

    return later


def declare_zone(line: Statement, vocabulary: Vocabulary) -> Later:
    form = 'zone hand of player "hand" { seen by you }'
    require_shape(line, form, "_", "text {}")
    name, subject = name_and_subject(line, form, vocabulary)
    if subject not in (None, PLAYER):
        raise misshapen("A zone is the table's, or each player's.", line.place, form)
    found = settings(line.block, "A zone", ["holds", "seen", "in", "active", "takes"], vocabulary)
    holds = vocabulary.card_type()
    if "holds" in found:
        require_shape(found["holds"], "holds factories or influences", "_")
        holds = declared_type(argument(found["holds"]), vocabulary)
        _require_base(holds, found["holds"], "card")
    label = name.text.replace("_", " ")
    word = Word(name.text, "zone", Type("zone", among=holds.among), subject, place=name.place)
    word.label = text_of(line, 0, label if subject else f"the {label}")
    for flag, words in (("active", []), ("in", ["play"]), ("takes", ["loose", "bindings"])):
        if flag in found:
            require_shape(found[flag], " ".join([flag, *words]), "_" * bool(words))
            if syntax.words_of(found[flag].argument()) != words:
                raise misshapen(
                    "This is not a setting.", found[flag].place, " ".join([flag, *words])
                )
            word.flags |= {"active": {"active", "in play"}, "in": {"in play"}, "takes": {"spent"}}[
                flag
            ]
    if "spent" in word.flags and (
        subject or "in play" in word.flags or holds != vocabulary.card_type()
    ):
        hint = "Use a zone of the table that is out of play and holds any card."
        raise problem(
            "misplaced", "This zone cannot take loose bindings.", found["takes"].place, hint
        )
    vocabulary.add(word)
    return lambda: _check_sight(word, found.get("seen"), vocabulary)


def declare_attribute(line: Statement, vocabulary: Vocabulary) -> Later:
    """A `field` is printed on a card, a `counter` is stored, and a `value` is worked out."""
    role: Role = (
        "field" if line.head == "field" else "counter" if line.head == "counter" else "value"
    )
    form = f'{role} name of card: number = 0 "label"'
    require_shape(line, form, "_", ": = text text2 {}")
    name, subject = name_and_subject(line, form, vocabulary)
    written = line.arguments[0].type
    type = declared_type(written, vocabulary) if written else NUMBER
    bases = {
        "field": ("truth", "word", "text"),
        "counter": ("truth", "word", "card", "player"),
        "value": (),
    }
    _require_base(type, line, "number", *bases[role])
    if (subject.base if subject else None) not in (
        ("card",) if role == "field" else ("card", "player", None)
    ):
        raise misshapen(f"A {role} cannot belong to this.", line.place, form)
    countable = type.base == "number" and english.singular(name.text) != name.text
    word = labelled(Word(name.text, role, type, subject), line, name, countable)
    word.numbers = allowed_numbers(written)
    if line.equals or type.base == "text":
        word.flags.add("optional")
    known = {"field": [], "counter": ["seen", "minimum", "internal"], "value": ["minimum"]}[role]
    found = settings(line.block, f"A {role}", known, vocabulary)
    if "minimum" in found:
        require_shape(found["minimum"], "minimum 0", "_")
        _require_base(type, found["minimum"], "number")
        word.minimum = whole_number(argument(found["minimum"]))
    if "internal" in found:
        require_shape(found["internal"], "internal")
        word.flags.add("internal")
    if "seen" in found and subject and subject.base == "card":
        raise problem(
            "misplaced",
            "A card's counters are seen with the card.",
            found["seen"].place,
            "Remove this line.",
        )
    vocabulary.add(word)
    declare_members(word, vocabulary)

    def later() -> None:
        _check_sight(word, found.get("seen"), vocabulary)
        if line.equals is None:
            if role == "value" and (subject is None or subject.base != "card"):
                raise misshapen("This value has no rule.", line.place, form)
            return
        scope = (
            _scope_of(word, vocabulary)
            if role == "value" or subject == PLAYER
            else Scope(vocabulary)
        )
        word.start = check_as(line.equals, scope, type)
        if role == "counter":
            _before_play(word.start, line.equals, vocabulary.game.having("option"))
        if role == "field":
            require_constant(word, word.start, line.equals)

    return later


def declare_term(line: Statement, vocabulary: Vocabulary) -> Later:
    form = 'term lake = completed water "lake"'
    require_shape(line, form, "_ =", "text text2")
    name, subject = name_and_subject(line, form, vocabulary)
    word = vocabulary.add(Word(name.text, "term", NUMBER, subject, place=name.place))

    def settle() -> None:
        assert line.equals is not None
        meaning = check(line.equals, _scope_of(word, vocabulary))
        meaning = meaning if meaning.type.base == "zone" else opened(meaning)
        if sum(1 for _ in walk(meaning)) > limits.TERM_SIZE:
            hint = "Make a part of it a `value`."
            raise problem("too-large", "Written out, this term is too long.", line.place, hint)
        counts = meaning.type.is_single("number") and english.singular(name.text) != name.text
        labelled(word, line, name, meaning.type.many or counts)
        word.type, word.start = meaning.type, meaning
        if not line.texts:
            word.flags.add("unlabelled")

    vocabulary.unsettled[word] = settle
    return lambda: vocabulary.settle(word, line.place)


def declare_members(word: Word, vocabulary: Vocabulary) -> None:
    """Lets `hearts` stand for the cards whose suit is hearts."""
    for name in word.type.among if word.type.base == "word" and word.subject else ():
        label = name.replace("_", " ")
        member = Word(name, "member", TRUTH, word.subject, label, place=word.place, owner=word)
        vocabulary.add(member)


def labelled(word: Word, line: Statement, name: Name, countable: bool) -> Word:
    spelt = name.text.replace("_", " ")
    word.place = name.place
    word.label = text_of(line, 0, english.singular(spelt) if countable else spelt)
    if countable or line.texts[1:]:
        word.plural = text_of(line, 1, english.plural(word.label))
    return word


def colour_setting(found: dict[str, Statement]) -> str:
    colour = text_setting(found, "colour")
    if colour and not (
        len(colour) == 7 and colour[0] == "#" and set(colour[1:]) <= set("0123456789abcdefABCDEF")
    ):
        raise misshapen("This is not a colour.", found["colour"].texts[0].place, 'colour "#2e86c1"')
    return colour


def require_constant(word: Word, value: Expr, node: syntax.Expression) -> None:
    if not isinstance(value, Literal):
        hint = "Write it out. A number that varies is declared as a `value`."
        raise problem(
            "not-constant", f"`{word.name}` is printed, so it cannot vary.", node.place, hint
        )
    require_allowed(word, value, node)


def require_allowed(word: Word, value: Expr, node: syntax.Expression) -> None:
    numbers = word.numbers
    for each in value.items if isinstance(value, Items) else [value]:
        if numbers and isinstance(each, Literal) and each.value not in numbers:
            allowed = (
                f"{numbers[0]} to {numbers[-1]}"
                if isinstance(numbers, range)
                else listed(map(str, numbers), "or")
            )
            raise problem(
                "bad-value",
                f"`{word.name}` cannot be {each.value}.",
                node.place,
                f"It can be {allowed}.",
            )


def _scope_of(word: Word, vocabulary: Vocabulary) -> Scope:
    """For a player's word, `you` is that player; for a term, whoever uses it."""
    word.you = word.you or Var("you", PLAYER, "you")
    if word.subject == PLAYER and word.role != "term":
        word.its = word.you
    elif word.subject:
        word.its = word.its or Var(word.subject.base, word.subject, "element", word.subject.base)
    knows_you = word.role == "term" or word.subject is not None
    scope = Scope(vocabulary, word.you, word.you) if knows_you else Scope(vocabulary)
    return scope.about(word.its) if word.its else scope


def _check_sight(word: Word, line: Statement | None, vocabulary: Vocabulary) -> None:
    if line:
        require_shape(line, "seen by you", "by")
        node = argument(line, "by")
        seen_by = check_as(node, _scope_of(word, vocabulary), PLAYER.several)
        word.seen_by = _before_play(seen_by, node, vocabulary.game.having("option"))


def _before_play(value: Expr, node: syntax.Expression, options: list[Word]) -> Expr:
    for part in walk(value):
        on_table = (
            part.type.base not in ("number", "truth", "word", "player", "nothing")
            if hasattr(part, "type")
            else False
        )
        if (
            on_table
            or isinstance(part, Read)
            and part.word.role in ("counter", "value", "option")
            and part.word not in options
        ):
            hint = "It may use numbers, the players and the options declared before it."
            raise problem(
                "misplaced", "This is needed before the table is set up.", node.place, hint
            )
    return value


def _require_base(type: Type, line: Statement, *bases: str) -> None:
    if type.base not in bases:
        hint = f"It can hold: {', '.join(bases)}."
        raise problem(
            "wrong-type", f"`{line.head}` cannot hold {describe(type)}.", line.place, hint
        )
