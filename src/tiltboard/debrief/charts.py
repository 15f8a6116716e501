"""The debrief's three kinds of chart, and samples of their marks for legends.

Text in a drawing shrinks with it, so each is drawn twice: for a projector and for a phone. Users'
words stay out of them, in legends that can wrap.
"""

from collections import Counter
from collections.abc import Sequence
from math import hypot
from statistics import fmean
from typing import NamedTuple

from markupsafe import Markup

from tiltboard.authoring.analysis.lesson import Bar, Row
from tiltboard.debrief.plotting import ACCENT, GREY, INK, PAPER, SOFT, Axis, Plot
from tiltboard.lab.intervals import Estimate
from tiltboard.scene import svg

DASHES = ((1, 0), (4, 1.5), (1, 1), (5, 1, 1, 1), (2, 2), (8, 2), (1, 2.5), (4, 1, 4, 3), (2, 1))
"""In widths of a line."""


class Size(NamedTuple):
    width: int
    height: int
    font: int
    bins: int

    @property
    def ticks(self) -> int:
        return self.width // self.font // 4


WIDE = Size(1100, 320, 21, 56)
HALF = Size(560, 320, 24, 30)
SMALL = Size(270, 170, 13, 28)


class Line(NamedTuple):
    mark: str
    pen: str
    values: Sequence[int]


def lines(
    series: Sequence[Line],
    title: str,
    size: Size,
    goal: int | None = None,
    marked: Sequence[int] = (),
) -> Markup:
    """Values by round. Each line ends in its mark, and `marked` rounds are numbered from 1."""
    everything = [value for line in series for value in line.values]
    low, high = min(0, *everything), max(goal or 1, *everything)
    last = max(len(line.values) for line in series) - 1
    stroke, badge = size.font / 5.5, 1.6 * size.font
    plot = Plot(*size[:3], Axis(0, last, "Round", size.ticks), Axis(low, high, title, 5))
    levels = [{"y": level} for level in (goal, 0 if low < 0 else None) if level is not None]
    plot.add("rule", levels, color=SOFT, strokeWidth=stroke / 3)
    if goal:
        plot.write(
            [{"x": 0, "y": goal, "text": "Goal"}],
            0.85,
            color=SOFT,
            align="left",
            dx=size.font / 3,
            dy=-0.6 * size.font,
        )
    points = [
        {"x": number, "y": value, "stroke": _pen(line), "strokeDash": _dash(place, stroke)}
        for place, line in enumerate(series)
        for number, value in enumerate(line.values)
    ]
    plot.add("line", points, strokeWidth=stroke, strokeJoin="round")

    across, up = 1.1 * badge * last / size.width, 1.1 * badge * (high - low) / size.height
    flags = _apart([(number, high + up) for number in marked], across, up)
    poles = [{"x": number, "y": low, "y2": high + up} for number in marked]
    plot.add("rule", poles, color=INK, strokeDash=[2, 4], strokeWidth=stroke / 2.5)
    plot.add("square", flags, color=INK, size=0.7 * badge**2)
    plot.write([at | {"text": number} for number, at in enumerate(flags, 1)], color=PAPER)

    places = _apart([(len(line.values) - 1, line.values[-1]) for line in series], across, up)
    ends = [*zip(places, series, strict=True)]
    rings = [at | {"stroke": _pen(line)} for at, line in ends]
    plot.add("point", rings, fill=PAPER, size=badge**2, strokeWidth=0.7 * stroke)
    plot.write([at | {"text": line.mark} for at, line in ends], 0.8)
    return plot.drawn()


def _apart(
    places: Sequence[tuple[float, float]], across: float, up: float
) -> list[dict[str, float]]:
    """Moves each badge to the right until it covers no other."""
    taken: list[dict[str, float]] = []
    for x, y in places:
        while any(hypot((x - at["x"]) / across, (y - at["y"]) / up) < 0.95 for at in taken):
            x += across / 4
        taken.append({"x": x, "y": y})
    return taken


def crowd(
    rows: Sequence[Row], title: str, size: Size, sides: tuple[str, str] | None = None
) -> Markup:
    """For each row a heap of simulated results, its average, and a dot for each result of ours."""
    everything = [value for row in rows for value in (*row.simulated, *row.own)]
    if sides:  # Room to say what each side means.
        reach = max(3, *map(abs, everything)) * 2 // 3
        everything += [-reach, reach]
    step = (max(everything) - min(everything)) // size.bins + 1

    def binned(value: int) -> float:
        """With sides, zero stands alone, so that no bin holds results from both."""
        if sides and value <= 0:
            return value and -binned(-value)
        first = 1 if sides else 0
        return (value - first) // step * step + first + (step - 1) / 2

    low, high = binned(min(everything)) - 0.6 * step, binned(max(everything)) + 0.6 * step
    head = 1.6 * size.font
    pitch = max(size.height / len(rows), head + 2.6 * size.font)
    height, room = pitch * len(rows), pitch - head - 0.2 * size.font
    dot = min(size.font * (1.25 if len(rows) == 1 else 0.9), size.width * step / (high - low))
    # One spacing for every stack, so that their heights can be compared.
    tallest = max(max(Counter(map(binned, row.own)).values(), default=1) for row in rows)
    dot = max(0.8 * dot, min(dot, 1.3 * room / tallest))
    rise = min(dot, (room - dot) / max(1, tallest - 1))
    heaps, means, dots, labels = [], [], [], []
    floors = [place * pitch for place in reversed(range(len(rows)))]
    for floor, row in zip(floors, rows, strict=True):
        counts, stacks = Counter(map(binned, row.simulated)), Counter(map(binned, row.own))
        for at, count in counts.items():
            half = 0.45 * (1 if sides and not at else step)
            top = floor + room * count / max(counts.values())
            heaps.append({"x": at - half, "x2": at + half, "y": floor, "y2": top})
        for at, count in stacks.items():
            dots += [{"x": at, "y": floor + dot / 2 + rise * level} for level in range(count)]
        average = fmean(row.simulated or row.own)
        means.append({"x": average, "y": floor, "y2": floor + room})
        if row.name:
            words = f"{row.name}: average {round(average, 1) + 0:.1f}".replace("-", "−")
            labels.append({"x": low, "y": floor + room + 0.45 * head, "text": words})

    plot = Plot(size.width, height, size.font, Axis(low, high, title, size.ticks), Axis(0, height))
    plot.add("rule", [{"y": floor} for floor in floors], color=SOFT, opacity=0.5)
    plot.add("rect", heaps, color=GREY)
    if sides:
        plot.add("rule", [{"x": 0}], color=SOFT, strokeDash=[4, 4])
        for side, align, way in zip(sides, ("right", "left"), (-1, 1), strict=True):
            words_at = {"x": 0, "y": height - head / 2, "text": side}
            plot.write([words_at], align=align, dx=way * size.font / 2)
    plot.add("circle", dots, color=ACCENT, stroke=PAPER, strokeWidth=rise / 12, size=dot**2)
    plot.add("rule", means, color=INK, strokeWidth=size.font / 6)
    plot.write(labels, align="left")
    return plot.drawn()


def bars(shown: Sequence[Bar], size: Size, intervals: Sequence[Estimate] = ()) -> Markup:
    """Bars from zero, each under its label. With intervals, the first is grey, as the baseline."""
    pitch, thick = 4 * size.font, 1.8 * size.font
    rows = [(-place * pitch, bar) for place, bar in enumerate(shown)]
    tips = [one.high for one in intervals] or [bar.value for bar in shown]
    for_notes = (0.75 * max(len(bar.note) for bar in shown) + 1) * size.font
    x = Axis(0, (max(tips) or 1) * size.width / (size.width - for_notes))
    y = Axis(rows[-1][0] - 0.6 * thick, 1.3 * thick)
    plot = Plot(size.width, y.high - y.low, size.font, x, y)
    lengths = [
        {"x": 0, "x2": bar.value, "y": at - thick / 2, "y2": at + thick / 2} for at, bar in rows
    ]
    baselines = 1 if intervals else 0
    plot.add("rect", lengths[:baselines], color=GREY)
    plot.add("rect", lengths[baselines:], color=ACCENT)
    plot.add("rule", [{"x": 0, "y": one["y"], "y2": one["y2"]} for one in lengths], color=SOFT)
    whiskers = [
        {"x": one.low, "x2": one.high, "y": at}
        for (at, _bar), one in zip(rows, intervals, strict=False)
    ]
    for colour, width in ((PAPER, size.font / 2.5), (INK, size.font / 5)):
        plot.add("rule", whiskers, color=colour, strokeWidth=width, strokeCap="round")
    labels = [{"x": 0, "y": at + 0.92 * thick, "text": bar.label} for at, bar in rows]
    plot.write(labels, align="left", fontWeight="normal")
    notes = [
        {"x": tip, "y": at, "text": bar.note} for tip, (at, bar) in zip(tips, rows, strict=True)
    ]
    plot.write(notes, 1.15, align="left", dx=size.font / 2)
    return plot.drawn()


def _pen(line: Line) -> str:
    return f"var(--pen-{line.pen})"


def _dash(place: int, stroke: float) -> list[float]:
    return [length * stroke for length in DASHES[place % len(DASHES)]]


# Samples for legends


def _sample(*children: Markup, width: int = 24) -> Markup:
    return svg.el("svg", *children, viewBox=f"0 0 {width} 24", aria_hidden="true")


def line_sample(line: Line, place: int) -> Markup:
    dashes = " ".join(map(str, _dash(place, 3)))
    return _sample(
        svg.el("path", d="M0 12H32", stroke=_pen(line), stroke_width=3, stroke_dasharray=dashes),
        svg.el("circle", cx=42, cy=12, r=10.5, fill=PAPER, stroke=_pen(line), stroke_width=2),
        svg.text(line.mark, 11, x=42, y=16, fill=INK),
        width=54,
    )


DOT = _sample(svg.el("circle", cx=12, cy=12, r=8, fill=ACCENT))
HEAP = _sample(svg.el("path", d="M1 22V12h6v10zM9 22V2h6v20zM17 22V9h6v13z", fill=GREY))
AVERAGE = _sample(svg.rect(10, 1, 4, 22, fill=INK))
