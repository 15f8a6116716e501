import pytest

from tests.games.privilege.arranged import pieces


def test_a_dice_square_is_optional(arrange):
    match = arrange(dice_at="e5").play("e4-e5", "stay")
    assert (pieces(match, 0), match.asked) == (["e5"], (1, "move"))


@pytest.mark.parametrize(
    ("roll", "closed", "lands"),
    [(3, "", "e6"), (3, "e6", "e5"), (3, "e4 e5", "e6"), (2, "e4 e5", "e3"), (6, "", "e9")],
)
def test_a_roll_goes_straight_to_the_farthest_open_square(arrange, roll, closed, lands):
    match = arrange("e2", dice_at="e3", dice=[roll], nobodys=closed).play("e2-e3", "roll")
    assert pieces(match, 0) == [lands]


def test_orange_jumps_the_other_way_and_stops_on_its_home_row(arrange):
    match = arrange("a1", "e4 j10", dice_at="e3", dice=[6]).play("a1-a2", "e4-e3", "roll")
    assert pieces(match, 1) == ["e1", "j10"]


def test_a_jump_onto_another_dice_square_does_not_roll_again(arrange):
    match = arrange(dice_at="e5 e7", dice=[2]).play("e4-e5", "roll")
    assert (pieces(match, 0), match.asked) == (["e7"], (1, "move"))


def test_the_square_that_a_jump_lands_on_counts(arrange):
    assert arrange(dice_at="e5", money_at="e7", dice=[2]).play("e4-e5", "roll").asked[1] == "money"
    contested = arrange("e4", "e7", (0, 1), dice_at="e5", dice=[2]).play("e4-e5", "roll")
    assert contested.asked == (0, "give-way")
