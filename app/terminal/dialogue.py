"""One question put to a person, with the commands that they may type instead of an answer."""

import os
from enum import Enum, auto
from pathlib import Path
from typing import NoReturn

from cardwright.runtime.actions import Action, parse_action
from cardwright.runtime.bots import make_bot
from cardwright.runtime.card import Card
from cardwright.runtime.catalogue import later
from cardwright.runtime.errors import CardwrightError, nearest, problem
from cardwright.runtime.view import View
from cardwright.sitting.narrator import Line, Narrator
from cardwright.sitting.sitting import ADVISER, Sitting, may_skip
from cardwright.terminal.boards import board_menu, faces_of
from cardwright.terminal.keyboard import Keyboard, is_same
from cardwright.terminal.looking import look_at, show_points
from cardwright.terminal.menus import ActionMenu, AmountMenu, DiceMenu, Menu
from cardwright.terminal.playing import Quit
from cardwright.terminal.screen import styled
from cardwright.terminal.table import show_counters, show_table, tell

COMMANDS = {
    "pass": later("decline, where the rules let you (or just `p`)"),
    "skip": later("pass, and don't ask about these cards again this phase"),
    "back": later("go back a step in a move on the board"),
    "table": later("show the table again"),
    "cards": later("show the table with the text of every card"),
    "look NAME": later("read a card, or what lies at a place on the board"),
    "look WORD": later("see what a word of the game means"),
    "score": later("see how your points come about"),
    "log": later("read what has happened; `log all` starts at the beginning"),
    "hint": later("ask a bot what it would do"),
    "undo": later("take back the last move that a person made"),
    "save FILE": later("save now and after every move; FILE may be left out"),
    "quit": later("save and stop"),
    "help": later("show this list"),
}
SHORT = {"?": "help", "h": "help", "p": "pass", "b": "back", "q": "quit", "exit": "quit"}
LOG_LINES = 30
MOST_GUESSED = 200  # choices, among which a typo is looked up
NO_CHOICE = later("`{typed}` is not among the choices.")


class Wish(Enum):
    MOVED = auto()
    UNDO = auto()


class Dialogue:
    def __init__(
        self, sitting: Sitting, view: View, keyboard: Keyboard, narrator: Narrator
    ) -> None:
        self.sitting, self.view, self.keyboard, self.narrator = sitting, view, keyboard, narrator
        self.screen, self.tr = keyboard.screen, view.book.tr
        self.steps = [self._first_menu()]

    def run(self) -> Wish:
        """Asks until the person has moved, or wants an undo."""
        self._ask()
        while True:
            typed = self.keyboard.read(f"[{self.steps[-1].prompt}]>")
            try:
                if wish := self._obey(typed):
                    return wish
            except CardwrightError as error:
                reason = error.diagnostics[0]
                if reason.code not in ("illegal-action", "unwritable-file", "not-a-save"):
                    raise
                self.screen.say(styled(f"{reason.message} {reason.hint}", "red"))

    def _first_menu(self) -> Menu:
        first = self.view.legal_actions()[0]
        if menu := board_menu(self.view):
            return menu
        if first.prompt.holds == "number" and first.value is not None:
            return AmountMenu(self.view, piped=not self.keyboard.is_live)
        if self.keyboard.is_live and DiceMenu.suits(self.view):
            return DiceMenu(self.view)
        return ActionMenu(self.view)

    def _ask(self) -> None:
        self.steps[-1].show(self.screen)
        if may_skip(self.view.legal_actions()):
            self.screen.say(self.tr("Or `skip`: don't ask again this phase."), 5)
        if self.view.legal_actions()[0].prompt.in_steps and not self.view.chosen():
            self.screen.say(self.tr("One at a time, or all at once with spaces between them."), 5)

    def _obey(self, typed: str) -> Wish | None:
        if self.steps[-1].has_letter(typed.lower()):
            return self._answer(typed)
        word, _, rest = SHORT.get(typed.lower(), typed).partition(" ")
        screen, view = self.screen, self.view
        match word.lower(), rest:
            case "quit", "":
                self._quit()
            case "undo", "":
                return Wish.UNDO
            case "pass", "":
                return self._play("pass")
            case "skip", "":
                self.sitting.skip(view)
                return Wish.MOVED
            case "back", "":
                del self.steps[max(1, len(self.steps) - 1) :]
                self._ask()
            case (("table" | "cards") as which, ""):
                show_table(screen, view, self.sitting.kinds, which == "cards")
                show_counters(screen, view)
                self._ask()
            case "score", "":
                show_points(screen, view)
            case "log", "" | "all":
                lines = self.narrator.lines[0 if rest else -LOG_LINES :]
                tell(screen, lines or [Line(self.tr("Nothing has happened yet."))])
            case "help", "":
                self._help()
            case "hint", "":
                self._hint()
            case "look", _ if not self._names_a_choice(typed):
                look_at(screen, view, rest)
            case "save", _ if not self._names_a_choice(typed):
                self._save(rest)
            case _:
                return self._answer(typed)
        return None

    def _answer(self, typed: str) -> Wish | None:
        if several := self._several(typed):
            self.sitting.answer_several(several)
            return Wish.MOVED
        answer = self.steps[-1].read(typed)
        if isinstance(answer, Menu):
            self.steps.append(answer)
            self._ask()
            return None
        if answer is not None:
            return self._play(answer)
        if not typed:
            return None
        try:
            return self._play(self._translated(typed) or typed)
        except CardwrightError as error:
            if error.diagnostics[0].code == "illegal-action" and f"`{typed}`" in str(error):
                raise self._typo(typed, error) from None
            raise

    def _several(self, typed: str) -> list[object]:
        """What `1 3 4` or `Copper, Estate` stands for, where several things are asked for."""
        actions, state = self.view.legal_actions(), self.sitting.state
        if not actions[0].prompt.in_steps or typed.lower() in (str(a).lower() for a in actions):
            return []
        words = typed.replace(",", " ").split()
        parts = words if all(word.lstrip("-").isdigit() for word in words) else typed.split(",")
        if len(parts) < 2:
            return []
        read = [
            self.steps[-1].read(part.strip())
            or self._translated(part.strip())
            or parse_action(state, part)
            for part in parts
        ]
        return [each.value for each in read if isinstance(each, Action) and each.value is not None]

    def _typo(self, typed: str, error: CardwrightError) -> CardwrightError:
        told = error.diagnostics[0]
        otherwise = self.tr("Type {answer}, or `help`.", answer=self.steps[-1].prompt)
        actions = self.view.legal_actions()
        commands = [command.split()[0] for command in COMMANDS]
        is_amount = actions[0].prompt.holds == "number"
        labels = [] if is_amount else map(self.view.label, actions[:MOST_GUESSED])
        if near := nearest(typed, commands) or nearest(typed, labels):
            otherwise = self.tr("Did you mean `{word}`?", word=near)
        message = told.message
        if message.startswith(f"`{typed}` is not "):
            wrong = later("`{typed}` is not a whole number.") if is_amount else NO_CHOICE
            message = self.tr(wrong, typed=typed)
        return problem("illegal-action", message, hint=otherwise)

    def _play(self, action: Action | str) -> Wish:
        view = self.view
        if view.book.language != "en":  # the rules would refuse it in English
            value = self._meant(action)
            if value not in self.sitting.state.choices and not (
                value is None and view.legal_actions()[0].prompt.optional
            ):
                raise problem("illegal-action", view.refusal(value))
        self.sitting.answer(view.actor, action)
        return Wish.MOVED

    def _meant(self, action: Action | str) -> object:
        if not isinstance(action, str):
            return action.value
        try:
            return parse_action(self.sitting.state, action).value
        except CardwrightError:
            if card := self._card_called(action):
                return card
            raise

    def _translated(self, typed: str) -> Action | None:
        """A choice by the name that the screen gives it."""
        actions = self.view.legal_actions()
        if self.view.book.language == "en":
            return None
        named = [actions[-1]] if actions[0].prompt.holds in ("number", "board") else actions
        return next((each for each in named if is_same(typed, self.view.label(each))), None)

    def _card_called(self, typed: str) -> Card | None:
        asks_for_card = self.view.legal_actions()[0].prompt.holds == "card"
        for card in self.view.game.pieces if asks_for_card else ():
            if any(
                is_same(typed, name) for name in (card.key, card.name, self.view.book.card(card))
            ):
                return card
        return None

    def _names_a_choice(self, typed: str) -> bool:
        actions = self.view.legal_actions()
        return actions[0].prompt.holds == "card" and typed.lower() in (
            str(action).lower() for action in actions
        )

    def _help(self) -> None:
        self.screen.say(self.tr("Answer with a number from the list or with a name. Or type:"))
        for command, meaning in COMMANDS.items():
            if command != "back" or any(face.has_steps for face in faces_of(self.view)):
                self.screen.say(self.tr(meaning), lead=f"  {command:<11}")

    def _hint(self) -> None:
        try:
            with self.screen.waiting(self.tr("Thinking")):
                action = self.sitting.move_of(make_bot(ADVISER))
        except CardwrightError as error:
            cause = error.diagnostics[0].message
            self.screen.say(self.tr("There is no hint, since a move ahead fails.") + f" {cause}")
            return
        self.screen.say(
            self.tr(
                "The {kind} bot would choose: {move}", kind=ADVISER, move=self.view.label(action)
            )
        )
        for face in faces_of(self.view):
            face.show_move(self.screen, self.view, action)

    def _quit(self) -> NoReturn:
        try:
            if self.keyboard.is_live:
                self.sitting.keeper.secure(self.sitting.state)
        except CardwrightError as error:
            hint = self.tr("Make room, or type `save FILE`. Ctrl-C leaves even if it cannot save.")
            raise problem("unwritable-file", error.diagnostics[0].message, hint=hint) from None
        raise Quit

    def _save(self, name: str) -> None:
        keeper, state = self.sitting.keeper, self.sitting.state
        if name:
            keeper.begin(state, Path(os.path.expanduser(name.strip("\"'"))))
        else:
            keeper.secure(state)
        self.screen.say(self.tr("Saved to {file}, which now follows every move.", file=keeper.path))
