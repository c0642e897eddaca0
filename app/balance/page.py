"""A report as one HTML page that needs no other file, and the geometry of its charts."""

from importlib.resources import files
from typing import NamedTuple

from jinja2 import Environment, StrictUndefined

from cardwright.balance.report import Histogram, Report
from cardwright.runtime.errors import printable

MOST_BARS = 40
TONES = {"too strong": "strong", "advantage": "strong", "up": "strong", "fairest": "fair"}


class Bar(NamedTuple):
    """Its place and size are in hundredths of the chart."""

    left: float
    width: float
    height: float
    label: str
    tick: str
    tick_at: float


def as_html(report: Report) -> str:
    environment = Environment(
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    environment.filters |= {"bars": bars, "tone": _tone, "across": _across}
    template = files("cardwright.balance").joinpath("page.html").read_text(encoding="utf-8")
    return environment.from_string(template).render(report=report)


def bars(histogram: Histogram) -> list[Bar]:
    counts = histogram.counts
    step = _round_step((max(counts) - min(counts) + 1) / MOST_BARS)
    first = min(counts) // step
    heights = [0] * (max(counts) // step - first + 1)
    for value, count in counts.items():
        heights[value // step - first] += count
    # A few bars stay narrow, in the middle of the chart.
    slots = max(len(heights), 9)
    margin, ticks = (slots - len(heights)) / 2, _round_step(len(heights) / 8)
    found = []
    for at, count in enumerate(heights):
        low = (first + at) * step
        span = str(low) if step == 1 else f"{low} to {low + step - 1}"
        label = f"{span}: {count / counts.total():.1%}"
        tick = "" if (first + at) % ticks else str(low)
        left = 100 * (margin + at) / slots
        tick_at = left + 50 / slots / step  # over the middle of its lowest value
        found.append(Bar(left, 100 / slots, 100 * count / max(heights), label, tick, tick_at))
    return found


def _round_step(least: float) -> int:
    """The first of 1, 2, 5, 10, 20 and so on that is large enough."""
    scale = 1
    while 5 * scale < least:
        scale *= 10
    return next(step * scale for step in (1, 2, 5) if step * scale >= least)


def _tone(verdict: str) -> str:
    return TONES.get(verdict, "weak") if verdict else "plain"


def _across(rate: float) -> str:
    return f"{100 * rate:.2f}%"
