"""Questions as short numbered lists, and what a typed answer picks from them."""

import re
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from rich.text import Text

from cardwright.runtime.actions import Action
from cardwright.runtime.card import Card
from cardwright.runtime.catalogue import Catalogue, later
from cardwright.runtime.errors import problem
from cardwright.runtime.view import View
from cardwright.terminal.cards import has_more_to_tell, in_brief, show_card, tidied
from cardwright.terminal.screen import Screen, styled

Choice = TypeVar("Choice")
LONGEST_LIST = 1_000  # more amounts than this can only have come from a range


class Menu:
    """One step of a question. `read` gives an action, the next step, or None if it cannot tell."""

    draws = ""  # the kind of board that it shows by itself
    view: View

    @property
    def tr(self) -> Catalogue:
        return self.view.book.tr

    def show(self, screen: Screen) -> None:
        raise NotImplementedError

    def read(self, typed: str) -> "Action | Menu | None":
        raise NotImplementedError

    def has_letter(self, typed: str) -> bool:
        """Whether this letter names a choice here, and so is not short for a command."""
        return False

    @property
    def prompt(self) -> str:
        raise NotImplementedError


class Numbered(Menu, Generic[Choice]):
    def __init__(self, choices: Sequence[Choice], take: Callable[[Choice], Action | Menu]) -> None:
        self.choices, self.take = choices, take

    @property
    def prompt(self) -> str:
        return f"1-{len(self.choices)}" if self.choices[1:] else self.tr("1 or Enter")

    def read(self, typed: str) -> Action | Menu | None:
        if not typed and len(self.choices) == 1:
            return self.take(self.choices[0])
        if not (number := re.fullmatch(r"\(?([0-9]{1,9})[.)]?", typed)):
            return None
        if not 1 <= int(number[1]) <= len(self.choices):
            tr, last = self.tr, len(self.choices)
            span = tr("from 1 to {last}", last=last) if last > 1 else "1"
            message = tr("There is no choice {number}.", number=number[1])
            raise problem("illegal-action", message, hint=tr("Type {answer}.", answer=span))
        return self.take(self.choices[int(number[1]) - 1])


class ActionMenu(Numbered[Action]):
    def __init__(self, view: View) -> None:
        order = {card: at for at, card in enumerate(c for z in view.zones() for c in tidied(z))}
        actions = sorted(view.legal_actions(), key=lambda act: order.get(act.value, len(order)))
        if actions[0].prompt.holds == "text":
            actions.sort(key=lambda act: (act.value is None, str(act).casefold()))
        super().__init__(actions, lambda action: action)
        self.view = view

    def show(self, screen: Screen) -> None:
        view = self.view
        screen.say(styled(view.question, "bold"))
        cards = [action.value for action in self.choices if isinstance(action.value, Card)]
        places = {c: zone.label for zone in view.zones() for c in zone.cards if c in cards}
        if len(set(places.values())) == 1:
            places = {}
        leads = [f"{number:>3}  " for number in range(1, len(self.choices) + 1)]
        lines = [styled(a) + self._label(b) for a, b in zip(leads, self.choices, strict=True)]
        wordy = places or any(has_more_to_tell(view, card) for card in cards)
        if not wordy and len(lines) > 5 and max(line.cell_len for line in lines) < 36:
            screen.side_by_side([[line] for line in lines])
            return
        for lead, action in zip(leads, self.choices, strict=True):
            if wordy and isinstance(action.value, Card):
                show_card(screen, view, action.value, lead, places.get(action.value, ""))
            else:
                screen.say(self._label(action), lead=lead)

    def _label(self, action: Action) -> Text:
        if isinstance(action.value, Card):
            return in_brief(self.view, action.value)
        return styled(self.view.label(action))


class DiceMenu(Menu):
    """A die that shows a number is typed as that, since a numbered list of numbers misleads."""

    def __init__(self, view: View) -> None:
        self.view = view
        actions = view.legal_actions()
        faces = sorted((str(each) for each in actions if each.value is not None), key=int)
        self.answers = faces + [view.label(each).lower() for each in actions if each.value is None]

    @staticmethod
    def suits(view: View) -> bool:
        dice = [action.value for action in view.legal_actions() if action.value is not None]
        are_dice = all(isinstance(die, Card) and die.sides and die.name.isdecimal() for die in dice)
        return bool(dice) and are_dice and len({die.name for die in dice}) == len(dice)

    @property
    def prompt(self) -> str:
        return self.tr.listed(self.answers, "or")

    def show(self, screen: Screen) -> None:
        screen.say(styled(self.view.question, "bold"))

    def read(self, typed: str) -> None:
        return None


class AmountMenu(Menu):
    """A number is typed as itself."""

    def __init__(self, view: View, piped: bool) -> None:
        self.view = view
        actions = view.legal_actions()
        self.may_pass = actions[-1].value is None
        self.first = actions[0]
        self.passing = view.label(Action(self.first.prompt, None)).lower()
        self.last = actions[-2] if self.may_pass else actions[-1]
        self.count = len(actions) - self.may_pass
        run = range(self.first.value, self.last.value + 1)
        opening = zip(actions, run[:LONGEST_LIST], strict=False)
        self.is_run = len(run) == self.count and all(a.value == n for a, n in opening)
        # A script can always answer 1, so it is given a list of one where 1 is no amount.
        has_one = self.first.value <= 1 <= self.last.value if self.is_run else "1" in self._keys()
        self.lists_first = piped and not has_one

    @property
    def prompt(self) -> str:
        run = self.tr("{first} to {last}", first=self.first.key, last=self.last.key)
        amounts = run if self.is_run else self.tr("a number")
        asked = amounts if self.count > 1 else self.first.key
        return self.tr.listed([asked, self.passing], "or") if self.may_pass else asked

    def show(self, screen: Screen) -> None:
        screen.say(styled(self.view.question, "bold"))
        tr, label = self.tr, self.view.label
        if self.count == 1:
            amounts = label(self.first)
        elif self.is_run:
            amounts = tr(
                "a number from {first} to {last}", first=label(self.first), last=label(self.last)
            )
        else:
            amounts = tr("one of {numbers}", numbers=", ".join(self._keys()))
        told = later("Type {answer}, or `{word}`.") if self.may_pass else later("Type {answer}.")
        screen.say(tr(told, answer=amounts, word=self.passing), 2)
        if self.lists_first:
            screen.say(label(self.first), lead="  1  ")

    def read(self, typed: str) -> Action | None:
        return self.first if self.lists_first and typed == "1" else None

    def _keys(self) -> list[str]:
        return [action.key for action in self.view.legal_actions()[: self.count]]
