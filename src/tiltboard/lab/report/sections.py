"""What the page is made of. Every string is plain text, unless it is `Markup`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from markupsafe import Markup

from tiltboard.lab.intervals import Estimate


class Row(NamedTuple):
    name: str
    estimate: Estimate
    clear: bool = False
    note: str = ""


class Tick(NamedTuple):
    at: float
    label: str


@dataclass(frozen=True, slots=True)
class Plot:
    """Rows of a dot with its interval, beside a line that marks no effect."""

    title: str
    rows: Sequence[Row]
    reference: float
    note: str = ""
    signed: bool = False
    """Whether its values are changes, in percentage points."""
    reach: Sequence[Row] = ()
    """Other rows that its scale must hold, so that plots can be compared."""


class Chart(NamedTuple):
    title: str
    drawing: Markup
    note: str


class Table(NamedTuple):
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
class Section:
    id: str
    title: str
    findings: Sequence[Finding]
    notes: Sequence[str]
    plots: Sequence[Plot] = ()
    charts: Sequence[Chart] = ()
    heat: HeatMap | None = None
    tables: Sequence[Table] = ()
    folded: Sequence[Plot] = ()


def percent(rate: Estimate) -> str:
    return f"{rate.value:.1%} ({rate.low * 100:.1f} to {rate.high * 100:.1f})"


def points(change: Estimate) -> str:
    value, low, high = (f"{100 * end:+z.1f}".replace("-", "−") for end in change)
    return f"{value} points ({low} to {high})"
