"""Checks one card: its fields, score lines, abilities and lasting rules."""

from dataclasses import replace

from cardwright.compiler import english
from cardwright.compiler.check import effects, families, lasting, own_texts, texts
from cardwright.compiler.check.context import Context
from cardwright.compiler.check.conversions import mismatch
from cardwright.compiler.check.declarations import Later
from cardwright.compiler.check.declared_types import whole_number
from cardwright.compiler.check.every import combinations, faces_lines
from cardwright.compiler.check.expressions import check, check_as
from cardwright.compiler.check.namesakes import is_own_line
from cardwright.compiler.check.notes import duplicate
from cardwright.compiler.check.procedures import check_score
from cardwright.compiler.check.scope import Scope
from cardwright.compiler.check.shapes import (
    argument,
    misshapen,
    require_shape,
    single_name,
    text_of,
    texts_of,
    unknown_setting,
)
from cardwright.compiler.check.starting import require_constant
from cardwright.compiler.check.statements import STATEMENTS
from cardwright.compiler.parse import syntax
from cardwright.compiler.parse.syntax import Statement
from cardwright.compiler.typed.effects import NAMED_GAP
from cardwright.compiler.typed.expressions import Expr, Literal, number
from cardwright.compiler.typed.folding import folded, printed_value
from cardwright.compiler.typed.game import CardRules
from cardwright.compiler.typed.types import NUMBER, PLAYER, TRUTH, CardType
from cardwright.compiler.typed.words import NOWHERE, CardId, Field, Printed, Var, Zone
from cardwright.runtime import limits
from cardwright.runtime.errors import Diagnostic, capitalised, problem

TEXTS = ("text", "checked", "reminder", "flavour", "flavor")
ABOUT_THE_CARD = (*TEXTS, "picture", "copies", "token", "binds")
BUILT_IN = ("score", "bonus", "let", *ABOUT_THE_CARD, *lasting.WORDS)


def declare_card(line: Statement, context: Context) -> Later:
    form = f'{line.head} id "Name" {{ … }}'
    require_shape(line, form, "_ text", "{}")
    name = single_name(line.argument(), line, form)
    if not text_of(line).strip():
        raise misshapen("This card's name is empty.", line.texts[0].place, form)
    type = CardType((line.head,))
    fields = {word.name: word for word in context.game.printed_on(line.head)}
    cards, game = [], context.game
    room = limits.CARDS - len(context.game.cards)
    for chosen, face in combinations(line, fields, room, faces_lines(line, context)):
        shown = {word.name: str(value).replace("_", " ") for word, value in chosen.items()}
        title = NAMED_GAP.sub(lambda gap, shown=shown: shown.get(gap[1], gap[0]), text_of(line))  # type: ignore[misc]
        id = "_".join([name.text, *(str(value).replace("-", "minus") for value in chosen.values())])
        card = CardRules(
            id,
            capitalised(title) if chosen else title,
            line.head,
            Var("this", type, "this"),
            Var("you", PLAYER, "you"),
            name.place,
            line.last_line,
            face=face,
        )
        card.fields = {word: Literal(value, word.type) for word, value in chosen.items()}
        context.vocabulary.add(
            CardId(id, type, label=card.name, plural=card.name, place=name.place)
        )
        if any(e.head == "token" and not is_own_line(e, line.head, game) for e in line.block or ()):
            texts.declare_token(card, game)
        cards.append(card)
    context.game.cards += cards

    def later() -> None:
        reported = len(context.notes.diagnostics)
        for card in cards:
            if len(context.notes.diagnostics) == reported:  # a family's faults are all the same
                _CardChecker(card, fields, context).check(line)

    return later


class _CardChecker:
    def __init__(self, card: CardRules, fields: dict[str, Printed], context: Context) -> None:
        self.card = card
        self.fields = fields
        self.family = dict(card.fields)  # what `every` has set
        self.context = context
        self.abilities = {n: a for n, a in context.game.abilities.items() if card.kind in a.kinds}
        self.scope = Scope(context, card.you, card.you, card.this, card.this, rivals=(card.you,))
        self.seen: dict[str, Statement] = {}

    def check(self, declaration: Statement) -> None:
        faces = faces_lines(declaration, self.context)
        lines = [
            line
            for line in declaration.block or ()
            if line not in faces and (line.head not in ("every", "example") or self._is_own(line))
        ]
        reported = len(self.context.notes.diagnostics)
        lets = [line for line in lines if line.head == "let" and not self._is_own(line)]
        for line in lets:
            lines.remove(line)
            with self.context.notes.noting(line.place, *[name.text for name in line.names[:1]]):
                self.scope = own_texts.with_named_number(line, self.card, self.scope)
        binds = next((e for e in lines if e.head == "binds" and not self._is_own(e)), None)
        if binds:
            with self.context.notes.noting(binds.place):
                lines = self._binding_first(binds, lines)
            if self.scope.host is None:
                return
        # The author's text comes last, since it quotes the numbers of the rest.
        for line in sorted(lines, key=lambda line: line.head == "text"):
            with self.context.notes.noting(line.place):
                for each in families.card_lines(line, self.scope):
                    self._line(each)
        slipped = any(d.code == "unknown-key" for d in self.context.notes.diagnostics[reported:])
        if not slipped:
            self._require_fields()

    def _require_fields(self) -> None:
        card = self.card
        for name, word in self.fields.items():
            if word not in card.fields and name not in self.seen and not word.optional:
                sample = (word.type.among or word.numbers or [1])[0]
                message, hint = (
                    f"{card.name} has no `{name}`.",
                    f"Add a line such as `{name} {sample}`.",
                )
                self.context.notes.diagnostics.append(
                    Diagnostic("missing-key", message, card.place, hint)
                )

    def _binding_first(self, binds: Statement, lines: list[Statement]) -> list[Statement]:
        """`binds to …` is the first step of the card's first ability."""
        require_shape(binds, "binds to chosen card", "to")
        host = check(argument(binds, "to"), replace(self.scope, picks=[]))
        if host.type.many or host.type.base not in ("card", "player"):
            raise mismatch(
                "one card or player",
                host,
                argument(binds, "to").place,
                "Say which one, with `chosen`.",
            )
        if not self.abilities:
            raise problem(
                "misplaced",
                f"Cards of the kind `{self.card.kind}` are never played, so they cannot bind.",
                binds.place,
                "Give the kind an `ability`.",
            )
        if not any(zone.takes_bindings for zone in self.context.game.having(Zone)):
            raise problem(
                "misplaced",
                "The game doesn't say where a card goes when its host leaves.",
                binds.place,
                "Add `takes loose bindings` to a zone.",
            )
        self.scope = replace(self.scope, host=host.type)
        self.card.hosts = host.type.among or ("player",)
        self.seen["binds"] = binds
        name = next(iter(self.abilities))
        ability = next((line for line in lines if line.head == name), None)
        joined = replace(
            ability or Statement(replace(binds.word, text=name)),
            block=(binds, *(ability.block or () if ability else ())),
        )
        return [joined, *(line for line in lines if line is not binds and line is not ability)]

    def _is_own(self, line: Statement) -> bool:
        is_named = line.head in self.fields or line.head in self.abilities
        return is_named and is_own_line(line, self.card.kind, self.context.game)

    def _line(self, line: Statement) -> None:
        head, card = line.head, self.card
        # A line that suits neither is taken for the game's, whose error says more.
        is_named = head in self.fields or head in self.abilities
        is_own = is_named and (head not in BUILT_IN or self._is_own(line))
        is_field = is_own and head in self.fields
        if is_own or head in ABOUT_THE_CARD:
            if head in self.seen or (is_field and self.fields[head] in card.fields):
                raise duplicate(
                    f"`{head}`", line.place, self.seen[head].place if head in self.seen else NOWHERE
                )
            self.seen[head] = line
        if is_field:
            card.fields[self.fields[head]] = self._field(self.fields[head], line)
        elif is_own:
            require_shape(line, f"{head} {{ … }}", "{}")
            card.abilities[self.abilities[head]] = effects.check_block(line.block, self.scope)
        elif head in ("score", "bonus"):
            score = check_score(line, self.scope)
            points = folded(score.points, card.this, self.family) if self.family else score.points
            if points != number(0) or not self.family:
                card.scores.append(replace(score, points=points))
        elif head in lasting.WORDS:
            card.rules.append(lasting.check_rule(line, self.scope))
        elif head in ABOUT_THE_CARD:
            self._about(line)
        else:
            kind = english.with_article(self.context.game.kinds[card.kind].noun.label)
            known = [*self.fields, *self.abilities, *BUILT_IN]
            if head == "if":
                message = "A card's own lines take their condition at the end."
                hint = "Write `score 5 if …`, or `while … { }` for a lasting change."
                raise problem("misplaced", message, line.place, hint)
            if head in self.context.game.procedures or head in STATEMENTS:
                where = next(iter(self.abilities), "when …")
                raise problem(
                    "misplaced",
                    f"This doesn't say when to `{head}`.",
                    line.place,
                    f"Put it inside `{where} {{ }}`.",
                )
            if head not in self.context.notes.broken:
                raise unknown_setting(line, capitalised(kind), known)

    def _field(self, word: Printed, line: Statement) -> Expr:
        if word.type.base == "text":
            return Literal("\n".join(texts_of(line, f'{word.name} "…"')), word.type)
        if word.type == TRUTH and not line.arguments and not line.equals:
            require_shape(line, word.name)
            return Literal(True, TRUTH)
        require_shape(line, f"{word.name} …", "=" if line.equals else "_")
        node = line.equals or argument(line)
        value = check_as(node, self.scope, word.type)
        if isinstance(word, Field):
            require_constant(word, value, node)
        return folded(value, self.card.this, self.family) if self.family else value

    def _copies(self, node: syntax.Expression) -> int:
        """Under `every`, it may depend on those fields."""
        if self.family and not isinstance(node, syntax.Phrase):
            settled = printed_value(check_as(node, self.scope, NUMBER), self.card.this, self.family)
            if isinstance(settled, int):
                return settled
        return whole_number(node)

    def _about(self, line: Statement) -> None:
        card = self.card
        if line.head == "token":
            require_shape(line, "token")
            self._note_twins()
            return
        if line.head == "copies":
            require_shape(line, "copies 3", "_")
            card.copies = self._copies(argument(line))
            if not 0 <= card.copies <= limits.CARDS:
                raise misshapen(
                    f"A card has from 0 to {limits.CARDS:,} copies.", line.place, "copies 3"
                )
            self._note_twins()
            return
        form = f'{line.head} "…"'
        if line.head == "text":
            card.own_text = own_texts.check_own_text(line, card, self.context.game)
        elif line.head == "checked":  # see `compiler/stamps.py`
            require_shape(line, form, "text")
        elif line.head == "reminder":
            require_shape(line, form, "text")
            card.reminder = text_of(line)
        elif line.head == "picture":
            require_shape(line, form, "text")
            card.picture = text_of(line)
        else:
            card.flavour = "\n".join(texts_of(line, form))

    def _note_twins(self) -> None:
        for word in self.context.vocabulary.find(self.card.id):
            if isinstance(word, CardId):
                word.has_twins = self.card.copies > 1
