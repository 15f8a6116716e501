import pytest

import tiltboard
from tests.games.privilege.arranged import opened


def traits_apart(state):
    return len(set(state["players"][0]["character"]) - set(state["players"][1]["character"]))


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
