import json
from collections import Counter

import pytest

import tiltboard
from tests.support.suite import NAMES, received
from tiltboard.games.privilege import GAME
from tiltboard.games.privilege.schema.squares import NEIGHBOURS, is_home
from tiltboard.lab.intervals import wilson
from tiltboard.lab.simulate import Trial


def opened(seed, **options):
    return tiltboard.new_match("privilege", seed=seed, options=options).view(None)


def kinds_of_square(state):
    first, second = state["first_characters"]
    matched = {(True, True): "both", (True, False): 0, (False, True): 1, (False, False): "neither"}
    return Counter(
        matched[mark in first, mark in second] if "-" in mark else mark for mark in state["squares"]
    )


def traits_apart(state):
    return len(set(state["players"][0]["character"]) - set(state["players"][1]["character"]))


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


def test_dealt_characters_are_two_or_three_traits_apart_and_either_seat_starts():
    views = [opened(seed) for seed in range(40)]
    assert {traits_apart(view["state"]) for view in views} == {2, 3}
    assert {view["active"] for view in views} == {0, 1}


@pytest.mark.parametrize(("second_picks", "apart"), [(0, 2), (-1, 3)])
def test_built_characters_can_be_neither_too_alike_nor_too_different(second_picks, apart):
    match = tiltboard.new_match("privilege", seed=1, options={"characters": "built"})
    for seat, pick in [(0, 0)] * 4 + [(1, second_picks)] * 4:
        assert match.view(seat)["question"]["kind"] == "build"
        match.play(seat, match.choices(seat)[pick])
    state = match.view(None)["state"]
    assert state["players"][0]["character"] == [
        *["eyes-blue", "hair-black", "skin-dark", "gender-female"]
    ]
    assert (traits_apart(state), len(state["squares"])) == (apart, 100)


def test_the_tilt_favours_a_seat_by_chance_and_no_fixed_trait():
    favoured = []
    for seed in range(60):
        state = opened(seed, board="tilted")["state"]
        kinds = kinds_of_square(state)
        assert sorted([kinds[0], kinds[1]]) == [15, 33]
        seat = int(kinds[1] > kinds[0])
        favoured += [seat, *state["first_characters"][seat]]
    assert set(favoured) == {0, 1, *GAME.built_in_pack.contents.values}


def test_the_tilt_is_told_only_at_the_end():
    (end,) = Trial("privilege", options={"board": "tilted"}).matches(range(1))
    start = end.new(end.setup, end.table.chance.key)
    assert "toward" not in json.dumps(received(GAME, start, 0))
    kinds = kinds_of_square(received(GAME, start, 0)["view"]["state"])
    name = NAMES[int(kinds[1] > kinds[0])]
    assert received(GAME, end, 0)["scene"]["result"]["story"][0].startswith(
        f"The board was tilted toward {name}, by chance alone: 53 of its 80"
    )


def test_a_closed_square_says_which_trait_closes_it(arrange):
    marks = received(GAME, arrange(nobodys="e5", purples="d5").position, 0)["scene"]["marks"]
    notes = {name: (mark["look"], mark["note"]) for mark in marks for name in mark["anchors"]}
    assert notes["e5"] == ("closed", "Closed to you: your character has blue eyes.")
    assert notes["d5"][0] == "open"


@pytest.mark.soak
def test_the_favoured_seat_wins_about_three_in_four():
    wins = 0
    for match in Trial("privilege", options={"board": "tilted"}).matches(range(2000)):
        kinds = kinds_of_square(tiltboard.Match(match).view(None)["state"])
        wins += match.result.winners == (int(kinds[1] > kinds[0]),)
    low, high = wilson(wins, 2000)
    print(f"The favoured seat won {wins / 2000:.1%} ({low:.1%} to {high:.1%})")
    assert 0.70 < low < high < 0.80
