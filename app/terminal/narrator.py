"""One seat's story of the game: the log, and why values changed."""

from cardwright.runtime.actions import player_name
from cardwright.runtime.card import Card
from cardwright.runtime.errors import listed
from cardwright.runtime.view import Reading, View
from cardwright.terminal.cards import label_of, visible_cards
from cardwright.terminal.screen import Screen

RECAP = 12  # the lines told again to someone who joins a game under way
NOTE = "  "  # starts a line that explains the ones before it

Values = dict[tuple[Card | int | None, str], Reading]


class Narrator:
    def __init__(self, view: View, recap: int | None = RECAP) -> None:
        self.lines = view.log()
        self._logged = len(self.lines)
        self._told = 0 if recap is None else max(0, len(self.lines) - recap)
        self._values = _values(view)

    def follow(self, view: View) -> None:
        """Takes in what has happened since the last view."""
        entries = view.log(self._logged)
        self._logged += len(entries)
        self.lines += entries
        before, self._values = self._values, _values(view)
        for (about, name), now in self._values.items():
            if (then := before.get((about, name))) and (why := _reason(about, then, now)):
                change = f"{label_of(now)} {then.text} -> {now.text}"
                self.lines.append(f"{NOTE}{_subject(about)}: {change} ({why})")

    def news(self) -> list[str]:
        """The lines not yet told."""
        fresh, self._told = self.lines[self._told :], len(self.lines)
        return fresh


def tell(screen: Screen, lines: list[str]) -> None:
    for line in lines:
        is_note = line.startswith(NOTE)
        screen.say(line.strip(), lead="    " if is_note else "  - ")


def _values(view: View) -> Values:
    worked_out = {spec.name for spec in view.game.definition.values}
    return {
        (about, reading.name): reading
        for about in (None, *range(view.players), *visible_cards(view))
        for reading in view.readings(about)
        if reading.name in worked_out
    }


def _reason(about: Card | int | None, then: Reading, now: Reading) -> str:
    if then.value == now.value:
        return ""
    came = [name for name in now.changed_by if name not in then.changed_by]
    went = [name for name in then.changed_by if name not in now.changed_by]
    reasons = [f"by {listed(came)}"] * bool(came) + [f"no longer by {listed(went)}"] * bool(went)
    if reasons:
        return "; ".join(reasons)
    if isinstance(about, Card):
        return f"by {listed(['its own text', *now.changed_by], 'or')}"
    # A player's total follows from the cards, whose own changes are told.
    if now.name == "points":
        return ""
    return f"by {listed(now.changed_by)}" if now.changed_by else ""


def _subject(about: Card | int | None) -> str:
    if about is None:
        return "The game"
    return about.name if isinstance(about, Card) else player_name(about)
