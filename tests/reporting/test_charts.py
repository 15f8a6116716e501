from collections import Counter
from xml.etree import ElementTree

import pytest

from tiltboard.reporting import charts
from tiltboard.reporting.estimate import Estimate

TITLES = ("Across", "Up")


def words_in(drawing):
    return [text for text in ElementTree.fromstring(drawing).itertext() if text.strip()]


@pytest.mark.parametrize(("span", "width"), [(1, 1), (30, 1), (31, 2), (61, 5), (5000, 200)])
def test_bins_have_the_narrowest_round_width_that_fits_and_lose_nothing(span, width):
    bins = charts.bins_of(Counter(range(span)), charts.PANEL)
    assert {len(values) for values in bins} == {width}
    assert sum(bins.values()) == span


def test_a_histogram_of_one_value_has_both_axes():
    drawing = charts.histogram({range(7, 8): Estimate(1, 0.2, 1)}, TITLES, charts.PANEL)
    assert {*TITLES, "7", "100%"} <= {*words_in(drawing)}
    assert "NaN" not in drawing


def test_bands_name_only_the_lines_that_have_points_and_use_the_pages_colours():
    line = {0.1: Estimate(0.5, 0.4, 0.6), 0.9: Estimate(0.8, 0.7, 0.9)}
    drawing = charts.bands({"Leader": line, "Last": {}}, TITLES, charts.PANEL)
    assert {"Leader", "Last"} & {*words_in(drawing)} == {"Leader"}
    assert "var(--chart-blue)" in drawing
    assert '="#' not in drawing


def test_an_interval_plots_scale_reaches_its_reference_and_the_rows_it_is_compared_with():
    near, far = (charts.IntervalRow("", Estimate(at, at - 0.02, at + 0.02)) for at in (0.1, -0.2))
    alone = charts.IntervalPlot("", [near], 0, signed=True)
    beside = charts.IntervalPlot("", [near], 0, signed=True, reach=[far])
    assert words_in(alone.scale().axis()) == ["0", "+5", "+10", "+15"]
    assert words_in(beside.scale().axis()) == ["−30", "−20", "−10", "0", "+10", "+20"]
