"""The lab's estimates, with their intervals, against values that follow from the rulebooks."""

import re
import shutil
from dataclasses import replace
from math import comb

import pytest

from tiltboard.games import find_game, shelf
from tiltboard.lab.intervals import Estimate, wilson
from tiltboard.lab.report import survey as surveying
from tiltboard.lab.simulate import Trial
from tiltboard.lab.workers import Workers

LIFE = "life-as-a-black-man"
AMONG = 26
"""Thirteen values, at two sizes each. Their intervals hold together 95% of the time."""

pytestmark = pytest.mark.parametrize("times", [1, pytest.param(9, marks=pytest.mark.soak)])


@pytest.fixture(autouse=True)
def no_skill_matches(monkeypatch):
    monkeypatch.setattr(surveying, "challenges", lambda *_: ())


def measured(trial, games):
    found = surveying.survey(trial, games, Workers(1))
    return {figure.name: (figure, sums) for figure, sums in found.figures.items()}


def agrees(estimate, exact, times, within):
    assert not estimate.excludes(exact), estimate
    assert (estimate.high - estimate.low) / 2 < within / times**0.5, "too wide to show anything"


def estimate_of(figures, name):
    figure, sums = figures[name]
    return figure.estimate(sums, AMONG)


def test_lifes_starts(times):
    games, players = 40 * times, 9
    figures = measured(Trial(LIFE, players=players, options={"length": "short"}), games)
    starts = {"Neighborhood": 1 / 3, "Military": 1 / 6, "University": 1 / 3, "Hollywood": 1 / 6}
    for start, exact in starts.items():
        _wins, born = figures[start][1].totals
        seen = Estimate(born / (games * players), *wilson(born, games * players, AMONG))
        agrees(seen, exact, times, within=0.08)


@pytest.mark.parametrize(
    ("car", "name", "exact", "within"),
    [
        (None, "No Car", 209 / 350, 0.05),
        ("bucket", "Bucket", 3 / 2, 0.1),
        ("mid-size", "Used Mid-Size", 5 / 2, 0.25),
        ("sub-compact", "New Sub-Compact", 5 / 2, 0.25),
        ("suv", "New SUV", 5, 0.8),
    ],
)
def test_lifes_spaces_per_downtown_roll(times, car, name, exact, within, monkeypatch, tmp_path):
    """The rulebook's figure is for a long, undisturbed drive: an empty Downtown and one car."""
    game = find_game(LIFE)
    board = shutil.copytree(game.folder / "pack", tmp_path / "pack") / "board.toml"
    empty = "downtown = [" + '".......",' * 30 + "]"
    board.write_text(re.sub(r"downtown = \[.*?\]", empty, board.read_text(), flags=re.DOTALL))

    def lay_out(setup):
        state = game.rules.lay_out(setup)
        for player in state.players:
            player.car, player.money = car, 100_000
        return state

    def no_deals(sight, chance):
        return "roll" if "roll" in sight.choices else game.steady(sight, chance)

    rules = replace(game.rules, lay_out=lay_out)
    monkeypatch.setitem(shelf(), LIFE, replace(game, rules=rules, steady=no_deals))
    figures = measured(Trial(LIFE, players=2, pack=board.parent), 30 * times)
    agrees(estimate_of(figures, f"Spaces per Downtown roll: {name}"), exact, times, within)


def test_hate_crime_jails_and_a_right_prediction_moves_half_the_time(times):
    figures = measured(Trial("diversecity", ("random",), 8), 25 * times)
    agrees(estimate_of(figures, "Hate Crime rolls that mean Prison"), 1 / 2, times, within=0.2)
    agrees(estimate_of(figures, "Right predictions that earn a move"), 1 / 2, times, within=0.15)


def test_city_escapes_base_cards(times):
    figures = measured(Trial("city-escape", options={"length": "short"}), 150 * times)
    estimate = estimate_of(figures, "Spaces from base cards, per first draw")
    agrees(estimate, 60 / 11, times, within=0.9)


def test_no_identity_in_six_cards(times):
    exact = comb(56, 6) / comb(80, 6)
    assert round(exact, 4) == 0.1080
    trial = Trial("check-your-privilege", players=2, options={"length": "short"})
    estimate = estimate_of(measured(trial, 500 * times), "First turns with no Identity to play")
    agrees(estimate, exact, times, within=0.05)
