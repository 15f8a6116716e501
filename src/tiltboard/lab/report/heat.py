"""A heat map, laid over the anchors of a game's own drawing."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple
from xml.etree import ElementTree

from markupsafe import Markup

from tiltboard.authoring.analysis.study import Heat
from tiltboard.lab.intervals import Sums, mean
from tiltboard.lab.report.sections import EstimateTable, Finding, HeatMap, ReportSection
from tiltboard.lab.report.totals import Totals
from tiltboard.reporting.estimate import Estimate
from tiltboard.scene import svg

SHADES = ("#fff3bf", "#fdc968", "#f58b3c", "#cf3f27", "#7d1230")
FIRST_DARK_SHADE = 3
LISTED = 8
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


class Anchor(NamedTuple):
    name: str
    label: str
    transform: str
    outline: Markup


def heat(totals: Totals, about: Heat[Any, Any], drawing: str) -> ReportSection | None:
    if not totals.visits:
        return None
    root = ElementTree.fromstring(re.sub(' xmlns="[^"]*"', "", _NOT_XML.sub(" ", drawing), count=1))
    anchors = [anchor for anchor in _anchors(root, "") if anchor.name in totals.visits]
    if not about.labelled:
        anchors = [anchor._replace(label=anchor.name) for anchor in anchors]
    labels = Counter(anchor.label for anchor in anchors)
    anchors = [
        one._replace(label=f"{one.label} ({one.name})") if labels[one.label] > 1 else one
        for one in anchors
    ]
    often = {anchor: _per_match(totals.visits[anchor.name], totals.games) for anchor in anchors}
    ranked = sorted(anchors, key=lambda anchor: -often[anchor].value)
    # Fifths, because one space that everyone must visit would wash out an even scale.
    values = sorted(estimate.value for estimate in often.values())
    steps = [values[len(values) * step // len(SHADES)] for step in range(len(SHADES))]
    size = float(root.get("data-token-size", 40)) * 0.38
    patches = [_patch(anchor, often[anchor], steps, size) for anchor in anchors]
    _left, _top, width, height = root.attrib["viewBox"].split()
    drawn = svg.drawing(
        float(width),
        float(height),
        svg.el("g", Markup(drawing), class_="board"),
        patches,
        role="img",
        aria_label=f"{about.title}: a heat map",
    )
    legend = [(shade, f"{_written(step)}+") for shade, step in zip(SHADES, steps, strict=True)]
    caption = (
        f"{about.unit.capitalize()} in an average match, all players together. Each colour holds "
        "a fifth of them, and what has no colour had none."
    )
    ends = {"Most": ranked[:LISTED], "Fewest": ranked[LISTED:][: -LISTED - 1 : -1]}
    tables = [
        EstimateTable(f"{end} {about.unit}", [_row(anchor, often[anchor]) for anchor in listed])
        for end, listed in ends.items()
        if listed
    ]
    busiest = values[-max(1, len(values) // len(SHADES)) :]
    taken = sum(busiest) / sum(values)
    finding = Finding(
        f"The busiest fifth of the heat map gets {taken:.0%} of the {about.unit}.",
        f"An even spread would give it {len(busiest) / len(values):.0%}. "
        f"{about.unit.capitalize()} in an average match run from {_written(values[0])} to "
        f"{_written(values[-1])}, among the {len(values)} that had any.",
    )
    notes = [f"{about.note} This shows how often, and not whether it helps."]
    return ReportSection(
        "heat", about.title, [finding], notes, heat=HeatMap(drawn, legend, caption), tables=tables
    )


def _anchors(element: ElementTree.Element, above: str) -> Iterator[Anchor]:
    transform = f"{above} {element.get('transform', '')}".strip()
    halo = element.find("g[@class='halo']")
    if halo is not None and "data-anchor" in element.attrib:
        outline = Markup("".join(ElementTree.tostring(shape, "unicode") for shape in halo))
        yield Anchor(
            element.attrib["data-anchor"], element.attrib["data-label"], transform, outline
        )
    for child in element:
        yield from _anchors(child, transform)


def _per_match(visits: Sums, games: int) -> Estimate:
    """Only matches with a visit were counted, and the rest add nothing but their number."""
    (total,), (squares,) = visits.totals, visits.products
    return mean(Sums(games, [total, games], [squares, total, total, games]))


def _row(anchor: Anchor, often: Estimate) -> tuple[str, str, str]:
    value, low, high = (_written(max(0, end)) for end in often)
    return anchor.label, value, f"{low} to {high}"


def _written(times: float) -> str:
    return f"{times:.3f}" if times < 0.01 else f"{times:.2f}"


def _patch(anchor: Anchor, often: Estimate, steps: list[float], size: float) -> Markup:
    shade = bisect_right(steps, often.value) - 1
    ink = "#fff" if shade >= FIRST_DARK_SHADE else "#26201b"
    figure = f"{often.value:.2f}".lstrip("0") if often.value < 0.995 else f"{often.value:.1f}"
    return svg.el(
        "g",
        svg.el("title", "{}: {} ({})".format(*_row(anchor, often))),
        svg.el("g", anchor.outline, fill=SHADES[shade], class_="patch"),
        svg.el(
            "g",
            svg.rect(-size * 1.05, -size * 0.7, size * 2.1, size * 1.4, rx=size / 2),
            fill=SHADES[shade],
        ),
        svg.text(figure, size, y=size * 0.36, fill=ink),
        transform=anchor.transform,
    )
