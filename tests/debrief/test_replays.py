from dataclasses import replace

import pytest

from tests.debrief.tables import LIFE, PRIVILEGE, played, setup_of
from tiltboard.authoring.analysis.lesson import Replay
from tiltboard.authoring.analysis.study import facts
from tiltboard.debrief.moments import recalled, simulated_moments
from tiltboard.debrief.replays import Run, SeatReplays, replayed, typical
from tiltboard.games.privilege.rules.board import favoured_in
from tiltboard.games.registry import find_game


def hook_of(game):
    return find_game(game).study.lesson.replays


def runs_of(table, seat):
    """Each start, with the end of the very replay that the page shows."""
    hook, ends = hook_of(table.match.setup.rules.game), []
    replayed(replace(hook, outcome=lambda end, _seat: ends.append(end)), table, seat, "")
    return [*zip(hook.starts(table.match, seat), ends, strict=True)]


def rolls_in_common(seat, *rolled):
    """How many of this seat's rolls were compared. Each list must begin the longest."""
    faces = sorted(([face for who, face, *_ in one if who == seat] for one in rolled), key=len)
    assert [one for one in faces if one != faces[-1][: len(one)]] == []
    return len(faces[-2])


@pytest.mark.parametrize("options", [{}, {"play_on": "true", "starting_car": "true"}])
def test_a_life_gets_the_real_rolls_from_every_start(options):
    table = played(setup_of(LIFE, 3, **options), 5, bot="random")
    for seat, real in enumerate(table.match.table.state.players):
        runs = runs_of(table, seat)
        lives = [end.state.players[seat] for _start, end in runs]
        assert [life.start for life in lives] == [start.name.lower() for start, _end in runs]
        assert len({life.start for life in lives}) == 4
        assert [start.name.lower() for start, _end in runs if start.real] == [real.start]
        assert {life.type for life in lives} == {real.type}
        assert [end.winners for _start, end in runs] == [(seat,)] * 4
        for _start, end in runs:
            assert rolls_in_common(seat, [*facts(table.match, "rolls")], end.facts["rolls"]) > 5


@pytest.mark.parametrize("characters", ["dealt", "built"])
@pytest.mark.parametrize("board", ["even", "tilted"])
def test_only_the_tilt_changes_between_a_seats_boards(board, characters):
    compared = 0
    for seed in range(4):
        setup = setup_of(PRIVILEGE, board=board, characters=characters)
        table, seat = played(setup, seed, bot="random", stop=40), seed % 2
        real, runs = table.match.table.state, runs_of(table, seat)
        assert [favoured_in(end.state) for _start, end in runs] == [seat, None, 1 - seat]
        assert [end.state.squares == real.squares for _, end in runs] == [s.real for s, _ in runs]
        assert sum(start.real for start, _end in runs) == 1
        even = runs[1][1].state.squares
        changed = [sum(map(str.__ne__, end.state.squares, even)) for _start, end in runs]
        assert changed == [9, 0, 9]
        for _start, end in runs:
            assert end.state.first_characters == real.first_characters
            assert end.facts["starts"] == [*facts(table.match, "starts")]
        rolled = [[*facts(table.match, "roll")], *(end.facts["roll"] for _start, end in runs)]
        compared += rolls_in_common(0, *rolled) + rolls_in_common(1, *rolled)
    assert compared >= 4


def test_the_real_start_is_played_by_the_bot_too():
    setup, hook = setup_of(PRIVILEGE, board="tilted"), hook_of(PRIVILEGE)
    careless, careful = played(setup, 1, bot="random", stop=20), played(setup, 1)
    assert replayed(hook, careless, 0, "") == replayed(hook, careful, 0, "")


@pytest.mark.parametrize("game", [PRIVILEGE, LIFE, "diversecity"])
def test_a_simulated_match_has_the_rounds_and_events_of_a_recorded_one(game):
    def seen(moments):
        return [(one.rounds, one.winners, repr(one.state), len(one.facts)) for one in moments]

    match = played(setup_of(game), 2).match
    rounds = seen(recalled(match))
    assert rounds == seen(simulated_moments(match.setup, match.table.chance.key))
    assert rounds[-1][:2] == (-(-match.result.turns // match.setup.players), match.result.winners)


def test_the_example_is_the_typical_seat_and_not_the_most_striking():
    def seat(name, *outcomes):
        return SeatReplays(name, [Run(Replay("", one, False), "", False, []) for one in outcomes])

    seats = [seat("Striking", 20, -20), seat("Backward", -4, 4), seat("Typical", 105, 95)]
    assert typical(seats).name == "Typical"
