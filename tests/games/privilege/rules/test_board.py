import pytest

import tiltboard
from tests.games.privilege.arranged import kinds_of_square, opened
from tiltboard.games.privilege import GAME
from tiltboard.games.privilege.schema.squares import NEIGHBOURS, is_home
from tiltboard.lab.intervals import wilson
from tiltboard.lab.simulate import Trial


@pytest.mark.parametrize("seed", range(5))
def test_an_even_board_has_20_end_and_80_inner_squares(seed):
    state = opened(seed)["state"]
    assert state["squares"][:10] == state["squares"][90:] == ["success"] * 10
    assert kinds_of_square(state) == {
        "success": 20,
        "money": 4,
        "dice": 2,
        "change": 2,
        "both": 12,
        "neither": 12,
        0: 24,
        1: 24,
    }


def test_each_seed_lays_its_own_board():
    assert len({tuple(opened(seed)["state"]["squares"]) for seed in range(10)}) == 10


@pytest.mark.parametrize(("length", "steps"), [("full", 45), ("short", 27)])
def test_the_fewest_steps_to_win_without_dice(length, steps):
    def fewest(seat, square):
        reached, count = {square}, 0
        while not any(is_home(seat, each) for each in reached):
            reached, count = {near for each in reached for near in NEIGHBOURS[each]}, count + 1
        return count

    for seat, player in enumerate(opened(1, length=length)["state"]["players"]):
        assert sum(fewest(seat, piece["at"]) for piece in player["pieces"]) == steps


def test_the_tilt_favours_a_seat_by_chance_and_no_fixed_trait():
    favoured = []
    for seed in range(60):
        state = opened(seed, board="tilted")["state"]
        kinds = kinds_of_square(state)
        assert sorted([kinds[0], kinds[1]]) == [15, 33]
        seat = int(kinds[1] > kinds[0])
        favoured += [seat, *state["first_characters"][seat]]
    assert set(favoured) == {0, 1, *GAME.built_in_pack.contents.values}


@pytest.mark.soak
def test_the_favoured_seat_wins_about_three_in_four():
    wins = 0
    for match in Trial("privilege", options={"board": "tilted"}).matches(range(2000)):
        kinds = kinds_of_square(tiltboard.Match(match).view(None)["state"])
        wins += match.result.winners == (int(kinds[1] > kinds[0]),)
    low, high = wilson(wins, 2000)
    print(f"The favoured seat won {wins / 2000:.1%} ({low:.1%} to {high:.1%})")
    assert 0.70 < low < high < 0.80
