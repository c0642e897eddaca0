"""A report as data: findings and tables, which each format shows in its own way."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from cardwright.balance.intervals import Estimate

FORMAT = 1
DIGITS = 6


class Column(NamedTuple):
    key: str
    label: str
    is_rate: bool = False
    signed: bool = False

    def show(self, value: float) -> str:
        number = f"{value * (100 if self.is_rate else 1):{'+' if self.signed else ''}z.1f}"
        return f"{number}%" if self.is_rate else number

    def show_interval(self, estimate: Estimate) -> str:
        if estimate.interval is None:
            return ""
        low, high = (self.show(bound).rstrip("%") for bound in estimate.interval)
        return f"{low} to {high}"

    def tell(self, estimate: Estimate) -> str:
        interval = self.show_interval(estimate)
        return self.show(estimate.value) + (f" ({interval})" if interval else "")


@dataclass(frozen=True)
class Row:
    id: str
    name: str
    figures: Mapping[str, Estimate | None]
    details: Mapping[str, Any] = field(default_factory=dict)  # its other keys in JSON
    verdict: str = ""
    fair: tuple[float, float] | None = None  # where the first column would lie if all were well
    columns: Sequence[Column] = ()  # if not the table's

    @property
    def games(self) -> int:
        """Behind its first figure."""
        first = next(iter(self.figures.values()))
        return first.games if first else 0

    def to_dict(self) -> dict[str, Any]:
        plain = {"id": self.id, "name": self.name, **self.details}
        plain |= {"verdict": self.verdict or None, "games": self.games}
        for key, figure in self.figures.items():
            interval = figure and figure.interval
            plain[key] = figure and rounded(figure.value)
            plain[f"{key}_interval"] = list(map(rounded, interval)) if interval else None
        return plain


@dataclass(frozen=True)
class Table:
    key: str
    title: str
    columns: Sequence[Column]
    rows: Sequence[Row]
    note: str = ""
    charted: bool = False  # its first column is a rate, to draw against what is fair
    ranked: bool = False  # people get its rows by the first column, and only those with figures

    @cached_property
    def shown_columns(self) -> list[Column]:
        return [c for c in self.columns if any(row.figures[c.key] for row in self.rows)]

    @property
    def shown_rows(self) -> list[Row]:
        if not self.ranked:
            return list(self.rows)

        def rank(row: Row) -> float:
            first = row.figures[self.columns[0].key]
            return -first.value if first else 1

        return sorted((row for row in self.rows if any(row.figures.values())), key=rank)

    @property
    def shown_names(self) -> list[str]:
        """Rows that share a name are told apart by their ids."""
        rows = self.shown_rows
        counts = Counter(row.name for row in rows)
        return [row.name if counts[row.name] == 1 else f"{row.name} ({row.id})" for row in rows]

    def cells(self, row: Row) -> list[tuple[str, str]]:
        """The value and the interval in each shown column."""
        own = {column.key: column for column in row.columns}
        columns = [own.get(column.key, column) for column in self.shown_columns]
        return [
            (column.show(figure.value), column.show_interval(figure)) if figure else ("", "")
            for column in columns
            for figure in [row.figures[column.key]]
        ]


class Finding(NamedTuple):
    verdict: str
    id: str
    headline: str
    evidence: str


class Histogram(NamedTuple):
    key: str
    title: str
    counts: Counter[int]


@dataclass(frozen=True)
class Report:
    title: str
    summary: str
    findings: Sequence[Finding]
    all_clear: str  # what to say if there are none
    tables: Sequence[Table]
    histograms: Sequence[Histogram]
    notes: Sequence[str]
    facts: Mapping[str, Any]  # the first keys of its JSON

    def table(self, key: str) -> Table:
        return next(table for table in self.tables if table.key == key)

    def to_dict(self) -> dict[str, Any]:
        document = {"format": FORMAT, **self.facts}
        document["findings"] = [finding._asdict() for finding in self.findings]
        document |= {table.key: [row.to_dict() for row in table.rows] for table in self.tables}
        if self.histograms:
            document["histograms"] = {
                each.key: [list(pair) for pair in sorted(each.counts.items())]
                for each in self.histograms
            }
        return document | {"notes": list(self.notes)}


def rounded(value: float) -> float:
    return round(value, DIGITS) + 0.0  # the sum has no minus zero
