import pytest

from tests.games.privilege.arranged import pieces, targets


def test_a_richer_arrival_makes_the_other_owner_choose_where_to_go(arrange):
    match = arrange("e4 d6", "e6>e5", banks=(1, 0), purples="f6 f5", nobodys="d4").play("e4-e5")
    assert match.asked == (1, "give-way")
    assert targets(match) == {"e6", "d5", "e4", "f4"}
    match.play("e5-e4")
    assert (pieces(match, 0), pieces(match, 1)) == (["d6", "e5"], ["e4"])


def test_a_poorer_arrival_gives_way_and_gets_nothing_from_the_square(arrange):
    match = arrange("e4", "e5", banks=(0, 1), money_at="e5").play("e4-e5")
    assert match.asked == (0, "give-way")
    assert match.play("e5-e6").asked == (1, "move")
    assert match.happened("money") == []


@pytest.mark.parametrize("square", ["money_at", "dice_at", "change_at"])
def test_giving_way_sets_nothing_off(arrange, square):
    match = arrange("e4", "e5", banks=(0, 1), **{square: "e6"}).play("e4-e5", "e5-e6")
    assert match.asked == (1, "move")


def test_with_nowhere_to_go_the_poorer_piece_returns_to_where_it_came_from(arrange):
    match = arrange("e4", "e8>e5", banks=(1, 0), purples="d4 e4 f4 d5 f5 d6 e6 f6").play("e4-e5")
    assert match.choices == {"e5-e8"}


def test_every_piece_of_a_poorer_stack_gives_way(arrange):
    match = arrange("e4", "e6>e5 e6>e5", banks=(1, 0)).play("e4-e5", "e5-d4", "e5-f4")
    assert pieces(match, 1) == ["d4", "f4"]


def test_equal_banks_share_the_square(arrange):
    match = arrange("e4", "e5", banks=(2, 2)).play("e4-e5")
    assert (pieces(match, 0), pieces(match, 1), match.asked) == (["e5"], ["e5"], (0, "spend"))


def test_banks_are_compared_after_paying_for_the_move(arrange):
    match = arrange("e3", "e5", banks=(1, 1)).play("e3-e4", "e4-e5")
    assert match.asked == (0, "give-way")


def test_the_end_rows_are_shared_whatever_the_banks(arrange):
    match = arrange("e9 a1", "e10", banks=(0, 5)).play("e9-e10")
    assert (pieces(match, 0), match.asked) == (["a1", "e10"], (1, "move"))


def test_a_piece_can_be_pushed_home_and_win(arrange):
    match = arrange("e1", "e3>e2", banks=(1, 0)).play("e1-e2", "e2-d1")
    assert match.result.winners == (1,)
