"""A report's advice as a variant, ready to play or to compare."""

import textwrap
from pathlib import Path

from cardwright.balance.report import Report
from cardwright.compiler.header import cached_header
from cardwright.gathering import bundled_games, quoted_path
from cardwright.runtime.errors import printable
from cardwright.runtime.game import Game


def as_variant(report: Report, path: Path) -> str:
    """Advice that comes to no one line stands in it as a comment."""
    blocks = [_comment(f"{report.title}: what to try. {report.summary}")]
    blocks += filter(None, [_extends(report.editions[-1].game, path.parent)])
    for finding in report.findings:
        if finding.advice:
            comment = _comment(f"{finding.headline} {finding.advice}")
            blocks.append(f"{comment}\n{finding.variant}".rstrip())
    return "\n\n".join(blocks) + "\n"


def _comment(text: str) -> str:
    return textwrap.fill(printable(text), 100, initial_indent="# ", subsequent_indent="# ")


def _extends(game: Game, folder: Path) -> str:
    """Only by extending a variant can it overrule that one's lines."""
    sources = game.sources
    variants = [file for file in sources.files if file.variant and cached_header(file.text).extends]
    name = (variants or sources.files[:1])[-1].name
    if name not in sources.paths:
        return ""
    path = sources.paths[name].resolve()
    for id, home in bundled_games().items():
        if path.parent == home.resolve():
            return f"extends {id}"
    return f"extends {quoted_path(path, folder)}"
