"""Rows of estimates with their intervals.

These are tables with a small drawing in each row, because their labels must wrap on a phone.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, floor
from typing import NamedTuple

from markupsafe import Markup

from tiltboard.reporting.estimate import Estimate
from tiltboard.scene import svg


class IntervalRow(NamedTuple):
    name: str
    estimate: Estimate
    clear: bool = False
    note: str = ""


class _Tick(NamedTuple):
    at: float
    label: str


@dataclass(frozen=True, slots=True)
class IntervalPlot:
    """Rows of a dot with its interval, beside a line that marks no effect."""

    title: str
    rows: Sequence[IntervalRow]
    reference: float
    note: str = ""
    signed: bool = False
    """Whether its values are changes, in percentage points."""
    reach: Sequence[IntervalRow] = ()
    """Other rows that its scale must hold, so that plots can be compared."""

    def scale(self) -> "Scale":
        return Scale(self)


class Scale:
    """The axis of a plot. Places are percentages, so its rows stretch to any screen."""

    def __init__(self, plot: IntervalPlot) -> None:
        ends = [100 * end for row in (*plot.rows, *plot.reach) for end in row.estimate]
        low, high = min(100 * plot.reference, *ends), max(100 * plot.reference, *ends)
        step = next((step for step in (1, 2, 5, 10, 20, 25) if high - low <= 4 * step), 50)
        self._low = floor(low / step) * step
        self._high = max(ceil(high / step) * step, self._low + step)
        self._reference = plot.reference
        self._ticks = [
            _Tick(
                at / 100, (f"{at:+}" if at else "0").replace("-", "−") if plot.signed else f"{at}%"
            )
            for at in range(self._low, self._high + 1, step)
        ]

    def axis(self) -> Markup:
        labels = [svg.el("text", tick.label, x=self._at(tick.at), y="75%") for tick in self._ticks]
        return svg.el("svg", labels, class_="axis", aria_hidden="true")

    def row(self, row: IntervalRow) -> Markup:
        value, low, high = map(self._at, row.estimate)
        return svg.el(
            "svg",
            [self._upright(tick.at, "grid") for tick in self._ticks],
            self._upright(self._reference, "reference"),
            svg.el("line", x1=low, x2=high, y1="50%", y2="50%", class_="interval"),
            svg.el("circle", cx=value, cy="50%", r=5),
            aria_hidden="true",
        )

    def _upright(self, value: float, look: str) -> Markup:
        return svg.el("line", x1=self._at(value), x2=self._at(value), y2="100%", class_=look)

    def _at(self, value: float) -> str:
        return f"{(100 * value - self._low) / (self._high - self._low):.1%}"
