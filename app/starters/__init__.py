"""The files that `new` starts with. It never writes over one."""

import os
import re
from importlib.resources import files
from pathlib import Path
from string import Template

from cardwright.compiler.check.vocabulary import GRAMMAR_WORDS
from cardwright.gathering import bundled_games, gather, locate, quoted_path
from cardwright.loading import build
from cardwright.outputs import write_new
from cardwright.runtime.errors import Place, capitalised, printable, problem
from cardwright.starters.first_card import first_card


def start_game(name: Path) -> Path:
    path = game_file(name)
    id, title = names_from(path)
    return _write(path, _filled("game.cards", id=id, name=f'"{title}"'))


def game_file(name: Path) -> Path:
    """A free one in the folder `name`, unless that names a `.cards` file."""
    stem = Path(os.path.abspath(name)).name
    path = name if _is_cards_file(name) else name / f"{stem}.cards"
    if path.parent == name and name.is_dir() and any(name.glob("*.cards")):
        hint = "Choose another name. For a variant of that game, add `--extends`."
        raise problem("file-exists", f"`{name}` already holds a game.", Place(str(name)), hint)
    _require_free(path)
    return path


def names_from(path: Path) -> tuple[str, str]:
    """The id and the title of a game that is named after this file."""
    words = re.findall(r'[^-_\s"“”„{}\\]+', printable(path.stem)) or ["game"]
    title = " ".join(map(capitalised, words))
    id = "_".join(re.findall(r"[^\W_]+", path.stem.lower())) or "game"
    id = f"my_{id}" if id[0].isnumeric() or id in GRAMMAR_WORDS else id
    return id, title


def start_variant(name: Path, game: str) -> Path:
    path = name if _is_cards_file(name) else Path(f"{name}.cards")
    _require_free(path)
    base = build(gather(game))
    card, model = first_card(base, path)
    folder = locate(game)
    named = folder.name if folder in bundled_games().values() else quoted_path(folder, path.parent)
    text = _filled("variant.cards", game=printable(base.name), base=named, card=card, model=model)
    return _write(path, text)


def _is_cards_file(path: Path) -> bool:
    return path.suffix.lower() == ".cards"


def _filled(starter: str, **gaps: str) -> str:
    return Template(files(__name__).joinpath(starter).read_text(encoding="utf-8")).substitute(gaps)


def _require_free(path: Path) -> None:
    if os.path.lexists(path):
        message = f"`{path}` is already there."
        raise problem("file-exists", message, Place(str(path)), "Choose another name.")


def _write(path: Path, text: str) -> Path:
    write_new({path: text}, make_folders=True)
    return path
