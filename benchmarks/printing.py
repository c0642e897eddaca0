"""Times Friesematenten's cards to PDF as a whole process, beside protograf on a like job.

protograf is installed into build/protograf on the first run; the project does not depend on it.
"""

import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import cardwright
from cardwright.gathering import bundled_games

PEER = Path(__file__).parent.parent / "build" / "protograf"
PEER_RELEASE = "protograf==0.5.2"
RUNS = 3

# The same cards, nine to a page: a frame in the kind's colour, panels, plates, five texts and
# four of our SVG icons. It draws no skyline and no icons within text, and it shrinks no text.
PEER_SCRIPT = """
import json
from protograf import *

Create(filename="peer.pdf", paper="A4", margin=0.5)
Data(data_list=json.load(open("cards.json", encoding="utf-8")))
Deck(cards=1, width=6.3, height=8.8, grid_marks=True)
Card("*", rectangle(x=0, y=0, width=6.3, height=8.8, fill=T("{{colour}}")))
Card("*", rectangle(x=0.3, y=0.3, width=5.7, height=8.2, fill="#fbf6ea"))
Card("*", circle(cx=3.15, cy=3, radius=1.15, fill="white"))
for left in (0.2, 4.1):
    Card("*", rectangle(x=left, y=4.5, width=2, height=0.8, rounding=0.16, fill="white"))
Card("*", image(T("{{kind}}.svg"), x=0.5, y=0.55, width=0.6, height=0.6))
Card("*", image(T("{{kind}}.svg"), x=2.4, y=2.25, width=1.5, height=1.5))
Card("*", image("bid.svg", x=0.3, y=4.6, width=0.6, height=0.6))
Card("*", image("crown.svg", x=4.2, y=4.6, width=0.6, height=0.6))
Card("*", text(text=T("{{name}}"), x=3.15, y=1, font_size=13))
Card("*", text(text=T("{{bid}}"), x=1.2, y=5.1, font_size=13))
Card("*", text(text=T("{{points}}"), x=5.1, y=5.1, font_size=13))
Card("*", text(text=T("{{kind}}"), x=3.15, y=8.3, font_size=8))
Card("*", text(text=T("{{text}}"), x=0.5, y=5.4, width=5.3, height=2.7, wrap=True, font_size=6))
Save()
"""


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float


def measure(command: Sequence[str | Path], folder: Path, cache: Path | None = None) -> Cost:
    environment = os.environ | {"CARDWRIGHT_CACHE": str(cache or tempfile.mkdtemp(dir=folder))}
    start = time.perf_counter()
    with (folder / "log.txt").open("w") as log:
        process = subprocess.Popen(command, cwd=folder, env=environment, stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit((folder / "log.txt").read_text())
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
    return Cost(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, megabytes)


def peer_python() -> Path:
    python = PEER.resolve() / "bin" / "python"
    if not python.exists():
        subprocess.run([sys.executable, "-m", "venv", PEER], check=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", PEER_RELEASE], check=True)
    return python


def write_peer_job(folder: Path) -> None:
    game = cardwright.load("friesematenten")
    colours = {kind.name: kind.colour for kind in game.definition.kinds}
    rows = [["name", "kind", "colour", "bid", "points", "text"]]
    for card in game.cards():
        bid, points = str(card.fields["bid"]), str(card.fields.get("points", 0))
        text = f"{card.text} {card.flavour}"
        rows.append([card.name, card.kind, colours[card.kind], bid, points, text])
    (folder / "cards.json").write_text(json.dumps(rows), encoding="utf-8")
    for icon in (bundled_games()["friesematenten"] / "print" / "icons").glob("*.svg"):
        shutil.copy(icon, folder)
    (folder / "peer.py").write_text(PEER_SCRIPT)


def write_nine_more_sets(path: Path) -> None:
    """Under new ids and names, so that no two of the 1,200 faces are the same."""
    files = sorted(bundled_games()["friesematenten"].glob("set-*.cards"))
    text = "\n".join(file.read_text(encoding="utf-8") for file in files)
    cards = re.findall(r'(?ms)^(factory|status|influence|action) (\w+) "(.*?)" (\{.*?^\})', text)
    assert len(cards) == 120
    copies = [
        f'{kind} {id}_{copy} "{name} {copy}" {body}\n'
        for copy in range(2, 11)
        for kind, id, name, body in cards
    ]
    path.write_text("".join(copies), encoding="utf-8")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_peer_job(folder)
        write_nine_more_sets(folder / "more.cards")
        small = [sys.executable, "-m", "cardwright", "print", "friesematenten", "-o", "cards.pdf"]
        large, cache = [*small, "--with", "more.cards"], folder / "cache"
        jobs: dict[str, tuple[Sequence[str | Path], Path | None]] = {
            "120 cards": (small, cache),
            "120 cards, compiled afresh": (small, None),
            "protograf, 120 cards": ([peer_python(), "peer.py"], None),
            "1,200 cards": (large, cache),
        }
        for command in (small, large):
            measure(command, folder, cache)
        runs = [[measure(job, folder, kept) for job, kept in jobs.values()] for _ in range(RUNS)]
    costs = [
        Cost(*map(statistics.median, zip(*job, strict=True))) for job in zip(*runs, strict=True)
    ]
    print(f"| median of {RUNS} | seconds | CPU seconds | peak MB | CPU against the first |")
    print("|---|--:|--:|--:|--:|")
    for label, (seconds, cpu, megabytes) in zip(jobs, costs, strict=True):
        ratio = cpu / costs[0].cpu_seconds
        print(f"| {label} | {seconds:.2f} | {cpu:.2f} | {megabytes:.0f} | {ratio:.1f} |")


if __name__ == "__main__":
    main()
