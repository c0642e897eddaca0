"""A save: the game's sources, options, seed and decisions. Opening one plays it again."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cardwright.runtime import limits
from cardwright.runtime.errors import CardwrightError, Place, problem
from cardwright.runtime.files.document import FORMAT, Value, parse_document
from cardwright.runtime.files.match import MOST_SEED
from cardwright.runtime.files.sources import EDITION, FIRST_EDITION, Source, Sources
from cardwright.runtime.files.text import decode, read_bytes, tidy
from cardwright.runtime.files.writing import write_file

if TYPE_CHECKING:
    from hashlib import _Hash

    from cardwright.runtime.game import Game
    from cardwright.runtime.state import State

REQUIRED = ("game", "players", "seed", "options", "decisions", "sources", "checksum")
OPTIONAL = ("edition", "over", "tiles", "added_tiles", "deck", "early")
RESTORE = "Go back to a copy of the file, if you have one."
_UNSAFE = re.compile("[^ -~]")
_as_json = json.JSONEncoder(ensure_ascii=False).encode

Early = Mapping[int, Sequence[str]]  # by seat: answers given ahead, in a choice made at once


@dataclass(frozen=True)
class Save:
    sources: Sources
    players: tuple[str, ...]
    seed: int
    options: dict[str, Any]
    decisions: tuple[str, ...]
    over: bool = False
    places: tuple[Place, ...] = ()  # of the decisions
    players_place: Place | None = None
    early: Early = field(default_factory=dict)

    def steps(self, game: Game, log: bool = False) -> Iterator[State]:
        """One state, yielded at the start and again after each decision."""
        state = game.start(len(self.players), self.seed, self.options, log=log)
        yield state
        for decision, place in zip(self.decisions, self.places, strict=True):
            try:
                state.apply(decision)
            except CardwrightError as error:
                cause = error.diagnostics[0].message
                message = f"This saved decision cannot be played. {cause}"
                raise problem("damaged-save", message, place, RESTORE) from None
            yield state

    def resume(self, game: Game, log: bool = False) -> State:
        *_, state = self.steps(game, log)
        return state

    def checksum(self) -> str:
        """Covers all but the kinds of player, which may be changed by hand."""
        sources = self.sources
        content: list[Any] = [len(self.players), self.seed]
        content += [sorted(self.options.items()), self.decisions]
        if sources.edition != FIRST_EDITION:
            content.append(sources.edition)
        if sources.added_tiles:
            content.append(sources.added_tiles)
        if self.early:
            content.append(sorted(self.early.items()))
        digest = _begun_digest(sources).copy()
        digest.update(f", {json.dumps(content)[1:]}".encode())
        return digest.hexdigest()[:32]


@lru_cache(maxsize=32)
def _begun_digest(sources: Sources) -> _Hash:
    """The checksum is of one JSON list, whose long start never changes in a game."""
    return sha256(json.dumps([sources.files, sources.tiles, sources.deck])[:-1].encode())


def write_save(path: Path, state: State, players: Sequence[str]) -> None:
    write_file(path, save_text(state, players))


def save_text(
    state: State, players: Sequence[str], early: Early | None = None, keys: Sequence[str] = ()
) -> str:
    """`keys` are those of its decisions, if they are at hand."""
    if state.seed is None:
        raise problem("unsaveable", "A sampled or laid-out state has no decisions to save.")
    options = {name: _as_text(value) for name, value in state.given_options.items()}
    decisions = tuple(keys or (action.key for action in state.history))
    sources = state.game.sources
    save = Save(sources, tuple(players), state.seed, options, decisions, early=early or {})
    lines = [
        "# A Cardwright save. Go on with it: cardwright play --resume FILE",
        f"format: {FORMAT}",
        *([] if sources.edition == FIRST_EDITION else [f"edition: {sources.edition}"]),
        f"game: {_quoted(state.game.id)}",
        f"players: {_quoted(save.players)}",
        f"seed: {save.seed}",
        f"options: {_quoted(options)}",
        f"over: {_quoted(state.is_over)}",
        "decisions:" if decisions else "decisions: []",
        *map(_decision_line, decisions),
    ]
    if early:
        lines.append(f"early: {_quoted([early.get(seat, []) for seat in range(len(players))])}")
    return "\n".join([*lines, _sources_text(sources), f'checksum: "{save.checksum()}"', ""])


@lru_cache(maxsize=32)
def _sources_text(sources: Sources) -> str:
    """Most of a save, and the same after each move."""
    lines = ["sources:", *_entries(sources.files)]
    if sources.tiles:
        lines += ["tiles:", f"  file: {_quoted(sources.tiles.name)}"]
        lines.append(f"  text: {_quoted(sources.tiles.text)}")
    if sources.added_tiles:
        lines += ["added_tiles:", *_entries(sources.added_tiles)]
    if sources.deck is not None:
        lines.append(f"deck: {_quoted(dict(sources.deck))}")
    return "\n".join(lines)


def read_save(path: Path) -> Save:
    text = tidy(decode(read_bytes(path, most=8 * limits.FILE_BYTES), str(path)))
    document = parse_document(text, str(path))
    if not isinstance(document.content, dict) or "decisions" not in document.content:
        hint = "`cardwright play GAME --save FILE` writes one."
        raise document.error("This is not a saved game.", hint, "not-a-save")
    if "checksum" not in document.content:
        place = Place(str(path), text.count("\n") + 1)
        raise problem("damaged-save", "This save stops before its end.", place, RESTORE)
    keys = document.record("A save", REQUIRED, OPTIONAL)
    added = keys["added_tiles"].items("The added tiles") if "added_tiles" in keys else []
    deck = keys["deck"].mapping("The deck").items() if "deck" in keys else None
    sources = Sources(
        tuple(map(_source, keys["sources"].items("The sources"))),
        _source(keys["tiles"]) if "tiles" in keys else None,
        None if deck is None else tuple((card, n.whole("A count", 1)) for card, n in deck),
        edition=_edition(keys["edition"]) if "edition" in keys else FIRST_EDITION,
        added_tiles=tuple(map(_source, added)),
    )
    cards = sum(count for _, count in sources.deck or ())
    if not 0 < len(sources.files) <= limits.FILES or cards > limits.CARDS:
        message = "This save holds no game that can be played."
        raise keys["sources"].error(message, RESTORE, "damaged-save")
    decisions = keys["decisions"].items("The decisions")
    save = Save(
        sources,
        tuple(player.text("A player") for player in keys["players"].items("The players")),
        keys["seed"].whole("The seed", 0, MOST_SEED),
        {name: value.plain() for name, value in keys["options"].mapping("The options").items()},
        tuple(decision.exact_text("A decision") for decision in decisions),
        "over" in keys and keys["over"].content == "true",
        tuple(decision.place for decision in decisions),
        keys["players"].place,
        _early(keys["early"]) if "early" in keys else {},
    )
    if keys["checksum"].text("The checksum") != save.checksum():
        message = "This save has been changed or damaged since it was written."
        raise keys["checksum"].error(message, RESTORE, "damaged-save")
    return save


def earlier_save(path: Path) -> Save | None:
    """The save that writing here would replace. Any other file with content is an error."""
    if not os.path.isfile(path) or not os.path.getsize(path):
        return None
    try:
        return read_save(path)
    except CardwrightError:
        message = f"`{path}` is not a save that this Cardwright can open, so it is left as it is."
        hint = "Save under another name, or remove that file first."
        raise problem("not-a-save", message, Place(str(path)), hint) from None


def _early(value: Value) -> Early:
    seats = [seat.items("A seat's answers") for seat in value.items("The early answers")]
    return {
        seat: [each.exact_text("An answer") for each in answers]
        for seat, answers in enumerate(seats)
        if answers
    }


def _edition(value: Value) -> int:
    edition = value.whole("The edition", FIRST_EDITION)
    if edition > EDITION:
        message = "This save's cards are in a later edition of the language."
        raise value.error(message, "Open it with a newer Cardwright.", "not-a-save")
    return edition


@lru_cache(maxsize=20_000)
def _decision_line(decision: str) -> str:
    return f"  - {_quoted(decision)}"


def _entries(files: Sequence[Source]) -> Iterator[str]:
    for file in files:
        yield f"  - {'variant' if file.variant else 'file'}: {_quoted(file.name)}"
        yield f"    text: {_quoted(file.text)}"


def _source(value: Value) -> Source:
    variant = "variant" in value.mapping("A source")
    name = "variant" if variant else "file"
    keys = value.record("A source", [name, "text"])
    return Source(keys[name].exact_text("A name"), keys["text"].exact_text("The text"), variant)


def _as_text(value: Any) -> Any:
    return [str(item) for item in value] if isinstance(value, tuple) else str(value).lower()


def _quoted(value: Any) -> str:
    """JSON is YAML. What is not ASCII is escaped, so that no editor's tidying changes it."""
    return _UNSAFE.sub(_escaped, _as_json(value))


def _escaped(found: re.Match[str]) -> str:
    code = ord(found[0])
    return f"\\u{code:04x}" if code < 0x10000 else f"\\U{code:08x}"
