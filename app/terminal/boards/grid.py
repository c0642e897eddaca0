"""Grids in a terminal: letters across, numbers down, and a cell is named `c2`."""

from collections.abc import Collection

from rich.cells import cell_len
from rich.text import Text

from cardwright.runtime.actions import Action
from cardwright.runtime.card import Card
from cardwright.runtime.errors import capitalised, problem
from cardwright.runtime.mechanics.grid.cells import GRID, Cell, Grid, letter, named
from cardwright.runtime.mechanics.grid.interface import grids_in
from cardwright.runtime.view import View
from cardwright.terminal.boards.face import Face
from cardwright.terminal.cards import in_brief, name_of, show_card
from cardwright.terminal.menus import Menu
from cardwright.terminal.screen import Screen, styled

MARGIN = 3  # room for a row's number
WIDEST = 14
LISTED = 8  # with more open cells than this, the question doesn't name them
EMPTY, FACE_DOWN = ".", "##"


class GridFace(Face):
    def show(self, screen: Screen, view: View, is_played: bool = True) -> bool:
        show_grids(screen, view, ())
        return True

    def menu(self, view: View) -> Menu | None:
        grids, actions = grids_in(view), view.legal_actions()
        if actions[0].prompt.holds not in ("board", "card"):
            return None
        cells = [grids.cell_meant(view, each.value) for each in actions if each.value is not None]
        distinct = list(dict.fromkeys(filter(None, cells)))
        return CellMenu(view, distinct) if cells and len(distinct) == len(cells) else None

    def look_at(self, screen: Screen, view: View, name: str) -> bool:
        grids, at = grids_in(view), named(name.partition(" ")[0])
        cells = [grid.at[at] for grid in grids.in_play(view.players) if at and at in grid.at]
        cells = [cell for cell in cells if name.lower() in (cell.name, cell.key)]
        for cell in cells:
            assert cell.grid is not None
            pile = grids.seen(view, cell.grid)[cell]
            screen.say(f"{cell.in_words(view.book)}:" + ("" if pile else " " + screen.tr("empty")))
            for card in pile:
                if card:
                    show_card(screen, view, card)
                else:
                    screen.say(screen.tr("a face-down card"), 2)
        return bool(cells)


class CellMenu(Menu):
    """A cell is typed by its name, by its column alone if that is clear, or by its number."""

    draws = GRID

    def __init__(self, view: View, cells: list[Cell]) -> None:
        self.view, self.cells = view, cells
        self.actions = view.legal_actions()
        on_one_grid = len({cell.zone for cell in cells}) == 1
        self.by_column = on_one_grid and len({cell.column for cell in cells}) == len(cells) > 1
        self.names = [cell.name if on_one_grid else cell.key for cell in cells]
        # Where cells go by their columns, a list's numbers would be taken for those.
        self.numbers = {str(at): at - 1 for at in range(1, len(cells) + 1)}
        if self.by_column:
            self.names = [letter(cell.column) for cell in cells]
            self.numbers = {"1": 0} | {str(cell.column): at for at, cell in enumerate(cells)}

    @property
    def prompt(self) -> str:
        what = self.tr("a column") if self.by_column else self.tr("a cell")
        return self.tr.listed([what, "pass"], "or") if self.actions[-1].value is None else what

    def show(self, screen: Screen) -> None:
        show_grids(screen, self.view, self.cells)
        screen.say()
        screen.say(styled(self.view.question, "bold"))
        if len(self.names) <= LISTED:
            screen.say(
                self.tr("Type {answer}.", answer=self.tr.listed(sorted(self.names), "or")), 2
            )
        else:
            screen.say(self.tr("Type a cell in brackets, such as {cell}.", cell=self.names[0]), 2)

    def has_letter(self, typed: str) -> bool:
        grid = self.cells[0].grid
        assert grid is not None
        return self.by_column and typed in [letter(cell.column) for cell in grid.rows[0]]

    def read(self, typed: str) -> Action | None:
        typed = typed.lower()
        if typed in self.names:
            return self.actions[self.names.index(typed)]
        if typed in self.numbers:
            return self.actions[self.numbers[typed]]
        if len(typed) == 1 or typed.isdigit():
            hint = self.tr("Type {answer}, such as {cell}.", answer=self.prompt, cell=self.names[0])
            raise problem(
                "illegal-action", self.tr("`{typed}` cannot be chosen now.", typed=typed), hint=hint
            )
        return None


def show_grids(screen: Screen, view: View, marked: Collection[Cell]) -> None:
    """Side by side where they fit, with one's own last."""
    grids = sorted(grids_in(view).in_play(view.players), key=lambda grid: grid.owner == view.seat)
    notes: dict[str, Text] = {}
    screen.side_by_side([_drawn(screen, view, grid, marked, notes) for grid in grids], 4)
    screen.flow(list(notes.values()), ";")


def _drawn(
    screen: Screen, view: View, grid: Grid, marked: Collection[Cell], notes: dict[str, Text]
) -> list[Text]:
    piles = grids_in(view).seen(view, grid)
    room = max(1, min(WIDEST, (screen.width - 2 - MARGIN) // grid.spec.columns - 2))
    labels = _labels(view, grid, room)
    texts = {}
    for cell, pile in piles.items():
        top = pile[0] if pile else None
        text = styled(FACE_DOWN[:room] if pile else EMPTY, "" if pile else "dim")
        if top:
            whole, short = labels[top.id]
            text = styled(short, name_of(view, top).spans[0].style)
            if short != whole:
                notes[short] = text + styled(" " + screen.tr("is {meaning}", meaning=whole))
            if _has_changed(view, top):
                notes[cell.key] = styled(f"{cell.in_words(view.book)}: ") + in_brief(view, top)
        if pile[1:]:
            notes[f"{cell.key} pile"] = styled(
                screen.tr(
                    "{cell} has {number} cards", cell=cell.in_words(view.book), number=len(pile)
                )
            )
        texts[cell] = text
    width = max([len(FACE_DOWN[:room]) | 1, *(cell_len(short) for _, short in labels.values())])
    own = grid.owner == view.seat
    title = capitalised(view.book.own_zone(*grid.name[:2]) if own else grid.in_words(view.book))
    ruler = "".join(letter(cell.column).center(width + 2) for cell in grid.rows[0])
    lines = [styled(title, "bold"), styled(" " * MARGIN + ruler, "dim")]
    for row in grid.rows:
        cells = [_framed(texts[cell], width, cell in marked) for cell in row]
        lines.append(Text.assemble(styled(f"{row[0].row:>2} ", "dim"), *cells))
    return lines


def _framed(text: Text, width: int, is_marked: bool) -> Text:
    text = text.copy()
    text.align("center", width)
    left, right = "[]" if is_marked else "  "
    return Text.assemble(left, text, right)


def _has_changed(view: View, card: Card) -> bool:
    """Whether it has a counter or a binding, which its label doesn't show."""
    counters = {counter.name for counter in view.game.definition.counters}
    has_counter = any(each.value for each in view.readings(card) if each.name in counters)
    return has_counter or view.host(card) is not None


def _labels(view: View, grid: Grid, room: int) -> dict[str, tuple[str, str]]:
    """For each card that may lie there, what stands for it: in full, and so as to fit."""
    fields = {field.name: field for kind in view.game.definition.kinds for field in kind.fields}
    whole = {}
    for card in view.game.definition.cards:
        if card.kind in grid.kinds:
            values = [(card.fields.get(name), fields[name]) for name in grid.spec.shows]
            parts = [
                view.book.show(value, field.holds, field.unit) for value, field in values if value
            ]
            whole[card.id] = " ".join(parts) or view.book.word(f"card {card.id}", card.name)
    shorts: dict[str, str] = {}
    for text in sorted(dict.fromkeys(whole.values()), key=lambda text: cell_len(text) > room):
        shorts[text] = _shortened(text, room, set(shorts.values()))
    return {id: (text, shorts[text]) for id, text in whole.items()}


def _shortened(text: str, room: int, taken: set[str]) -> str:
    """Each word is cut alike. A number tells apart those that still look the same."""
    words = text.split()
    cuts = [" ".join(word[:size] for word in words) for size in range(len(text), 0, -1)]
    cuts += ["".join(word[0] for word in words)[:size] for size in range(room, 0, -1)]
    short = next((cut for cut in cuts if cell_len(cut) <= room), "?")
    numbered = (f"{short[: room - len(str(n))]}{n}" for n in range(2, len(taken) + 3))
    return next((each for each in (short, *numbered) if each not in taken), short)
