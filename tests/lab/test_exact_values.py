"""The lab's estimates, with their intervals, against values that follow from the rulebooks."""

import re
import shutil
from collections import Counter
from dataclasses import replace
from math import comb

import pytest

from tiltboard.games.diversecity.rules import votes as diversecity
from tiltboard.games.registry import find_game
from tiltboard.lab.intervals import wilson
from tiltboard.lab.report import totals
from tiltboard.lab.simulate import Trial
from tiltboard.lab.workers import Workers
from tiltboard.reporting.estimate import Estimate

LIFE = "life-as-a-black-man"
EXACT = {
    "Neighborhood": 1 / 3,
    "Military": 1 / 6,
    "University": 1 / 3,
    "Hollywood": 1 / 6,
    "Spaces per Downtown roll: No Car": 209 / 350,
    "Spaces per Downtown roll: Bucket": 3 / 2,
    "Spaces per Downtown roll: Used Mid-Size": 5 / 2,
    "Spaces per Downtown roll: New Sub-Compact": 5 / 2,
    "Spaces per Downtown roll: New SUV": 5,
    "Hate Crime rolls that mean Prison": 1 / 2,
    "Right predictions that earn a move": 1 / 2,
    "Spaces from base cards, per first draw": 60 / 11,
    "First turns with no Identity to play": comb(56, 6) / comb(80, 6),
}
SIZES = [1, pytest.param(9, marks=pytest.mark.soak)]
CHECKS = len(EXACT) * len(SIZES)
"""By Bonferroni's allowance, sound rules pass all of them on at least 95% of seeds."""

each_size = pytest.mark.parametrize("times", SIZES)


@pytest.fixture(autouse=True)
def no_skill_matches(monkeypatch):
    monkeypatch.setattr(totals, "challenges", lambda *_: ())


def measured(trial, games):
    found = totals.measure(trial, games, Workers(1))
    return {figure.name: (figure, sums) for figure, sums in found.figures.items()}


def agrees(name, estimate, times, within):
    assert not estimate.excludes(EXACT[name]), estimate
    assert (estimate.high - estimate.low) / 2 < within / times**0.5, "too wide to show anything"


def reading_agrees(figures, name, times, within):
    figure, sums = figures[name]
    agrees(name, figure.estimate(sums, CHECKS), times, within)


@each_size
def test_lifes_starts(times):
    games, players = 40 * times, 9
    figures = measured(Trial(LIFE, players=players, options={"length": "short"}), games)
    for start in ("Neighborhood", "Military", "University", "Hollywood"):
        _wins, born = figures[start][1].totals
        seen = Estimate(born / (games * players), *wilson(born, games * players, CHECKS))
        agrees(start, seen, times, within=0.08)


@pytest.mark.parametrize(
    ("car", "name", "within"),
    [
        (None, "No Car", 0.05),
        ("bucket", "Bucket", 0.1),
        ("mid-size", "Used Mid-Size", 0.25),
        ("sub-compact", "New Sub-Compact", 0.25),
        ("suv", "New SUV", 0.8),
    ],
)
@each_size
def test_lifes_spaces_per_downtown_roll(times, car, name, within, use_game, tmp_path):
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
    use_game(replace(game, rules=rules, steady=no_deals))
    figures = measured(Trial(LIFE, players=2, pack=board.parent), 30 * times)
    reading_agrees(figures, f"Spaces per Downtown roll: {name}", times, within)


@each_size
def test_hate_crime_jails_and_a_right_prediction_moves_half_the_time(times):
    figures = measured(Trial("diversecity", ("random",), 8), 25 * times)
    reading_agrees(figures, "Hate Crime rolls that mean Prison", times, within=0.2)
    reading_agrees(figures, "Right predictions that earn a move", times, within=0.15)


def test_the_reading_of_predictions_counts_exactly_the_dice_that_fell(monkeypatch):
    """So a miss above is the dice's own, and no fault of the counting."""
    roll, fell = diversecity.roll, Counter()

    def noted(table, seat, dice, reason):
        total = roll(table, seat, dice, reason)
        fell[reason, total % 2 == 0] += 1
        return total

    monkeypatch.setattr(diversecity, "roll", noted)
    figures = measured(Trial("diversecity", ("random",), 8), 4)
    even, odd = fell["prediction", True], fell["prediction", False]
    assert min(even, odd) > 5
    assert figures["Right predictions that earn a move"][1].totals == [even, even + odd]


@each_size
def test_city_escapes_base_cards(times):
    figures = measured(Trial("city-escape", options={"length": "short"}), 150 * times)
    reading_agrees(figures, "Spaces from base cards, per first draw", times, within=0.9)


@each_size
def test_no_identity_in_six_cards(times):
    trial = Trial("check-your-privilege", players=2, options={"length": "short"})
    figures = measured(trial, 500 * times)
    reading_agrees(figures, "First turns with no Identity to play", times, within=0.05)
