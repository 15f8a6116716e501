"""What a report is made of. Every string is plain text, unless it is `Markup`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from markupsafe import Markup

from tiltboard.reporting.charts import IntervalPlot
from tiltboard.reporting.estimate import Estimate
from tiltboard.reporting.pages.parts import Figure


class EstimateTable(NamedTuple):
    title: str
    rows: Sequence[tuple[str, str, str]]
    """A name, a value and its interval."""


class HeatMap(NamedTuple):
    drawing: Markup
    legend: Sequence[tuple[str, str]]
    """A colour and the values that it stands for."""
    caption: str


class Finding(NamedTuple):
    headline: str
    detail: str


@dataclass(frozen=True, slots=True)
class ReportSection:
    id: str
    title: str
    findings: Sequence[Finding]
    notes: Sequence[str]
    plots: Sequence[IntervalPlot] = ()
    charts: Sequence[Figure] = ()
    heat: HeatMap | None = None
    tables: Sequence[EstimateTable] = ()
    folded: Sequence[IntervalPlot] = ()


def percent(rate: Estimate) -> str:
    return f"{rate.value:.1%} ({rate.low * 100:.1f} to {rate.high * 100:.1f})"


def points(change: Estimate) -> str:
    value, low, high = (f"{100 * end:+z.1f}".replace("-", "−") for end in change)
    return f"{value} points ({low} to {high})"
