"""Charts, as SVG that takes its colours from the page.

Altair draws those with two axes. Rows of intervals are tables with a small drawing in each, because
their labels are a pack's own words, which must wrap on a phone.
"""

from collections import Counter
from collections.abc import Mapping
from math import ceil, floor
from typing import Any

import altair as alt
import vl_convert
from markupsafe import Markup

from tiltboard.lab.intervals import Estimate, share
from tiltboard.lab.report.sections import Plot, Row, Tick
from tiltboard.scene import svg

MOST_BARS = 30
INK = "currentColor"
RUST = "var(--accent)"


class Scale:
    """The axis of a plot. Places are percentages, so its rows stretch to any screen."""

    def __init__(self, plot: Plot) -> None:
        ends = [100 * end for row in (*plot.rows, *plot.reach) for end in row.estimate]
        low, high = min(100 * plot.reference, *ends), max(100 * plot.reference, *ends)
        step = next((step for step in (1, 2, 5, 10, 20, 25) if high - low <= 4 * step), 50)
        self._low = floor(low / step) * step
        self._high = max(ceil(high / step) * step, self._low + step)
        self._reference = plot.reference
        self._ticks = [
            Tick(
                at / 100, (f"{at:+}" if at else "0").replace("-", "−") if plot.signed else f"{at}%"
            )
            for at in range(self._low, self._high + 1, step)
        ]

    def axis(self) -> Markup:
        labels = [svg.el("text", tick.label, x=self._at(tick.at), y="75%") for tick in self._ticks]
        return svg.el("svg", labels, class_="axis", aria_hidden="true")

    def row(self, row: Row) -> Markup:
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


def histogram(counts: Counter[int], unit: str) -> Markup:
    span = max(counts) - min(counts)
    widths = (digit * 10**power for power in range(9) for digit in (1, 2, 5))
    width = next(width for width in widths if span < width * MOST_BARS)
    bins: Counter[int] = Counter()
    for value, times in counts.items():
        bins[value // width * width] += times
    centre = (width - 1) / 2
    rows = [
        {"x": first + centre, **share(times, counts.total())._asdict()}
        for first, times in sorted(bins.items())
    ]
    for row in rows:
        row |= {"left": row["x"] - 0.45 * width, "right": row["x"] + 0.45 * width}
    axis = alt.Axis(grid=False, tickMinStep=1, tickCount=6, format="d")
    chart, scale = alt.Chart({"values": rows}), alt.Scale(zero=False, nice=False, padding=4)
    bars = chart.mark_rect(color=INK, opacity=0.5).encode(
        alt.X("left:Q", title=unit, axis=axis, scale=scale),
        alt.X2("right:Q"),
        alt.Y("value:Q", title="Share of matches", axis=alt.Axis(format="%", tickCount=5)),
        alt.Y2(datum=0),
    )
    whiskers = chart.mark_rule(color=INK, strokeWidth=1.5).encode(x="x:Q", y="low:Q", y2="high:Q")
    return _drawn(bars + whiskers)


def bands(lines: Mapping[str, Mapping[int, Estimate]]) -> Markup:
    """The chance of winning from each place, as a match goes on."""
    rows = [
        {"place": place, "x": through / 100, "end": through == max(line), **estimate._asdict()}
        for place, line in lines.items()
        for through, estimate in line.items()
    ]
    axis = alt.Axis(format="%", grid=False, tickCount=5)
    chart = alt.Chart({"values": rows}).encode(
        alt.X("x:Q", title="How far through the match", axis=axis, scale=alt.Scale(domain=[0, 1])),
        alt.Y(
            "value:Q",
            title="Chance of winning",
            axis=alt.Axis(format="%", tickCount=5),
            scale=alt.Scale(domain=[0, 1]),
        ),
        alt.Color("place:N", legend=None, scale=alt.Scale(domain=[*lines], range=[INK, RUST])),
    )
    band = chart.mark_area(opacity=0.25).encode(y="low:Q", y2="high:Q")
    names = chart.mark_text(align="left", dx=4, dy=-6, fontSize=12, fontWeight="bold")
    labels = names.encode(text="place:N").transform_filter("datum.end")
    return _drawn(chart.mark_line() + band + labels)


def _drawn(chart: Any) -> Markup:
    styled = (
        chart.properties(width=300, height=180, background="transparent")
        .configure_view(stroke=None)
        .configure_mark(aria=False)
        .configure_axis(
            labelColor=INK,
            titleColor=INK,
            gridColor=INK,
            domainColor=INK,
            tickColor=INK,
            gridOpacity=0.15,
            labelFontSize=11,
            titleFontSize=12,
            titleFontWeight="normal",
            aria=False,
        )
    )
    return Markup(vl_convert.vegalite_to_svg(styled.to_dict(), allowed_base_urls=[]))
