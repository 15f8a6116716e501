from itertools import pairwise

import pytest

from tests.games.diversecity.arranged import CITY
from tiltboard.games.diversecity.schema.models import GROUPS


def test_a_move_is_the_full_roll_of_two_dice_with_a_choice_at_each_junction(arrange):
    match = arrange(dice=[1, 3]).play("roll")
    assert match.choices == {"a6", "diversecity-12", "d9"}
    assert match.play("a6").asked == (1, "roll")
    assert match.happened("drives") == [(0, ("a9", "move-3", "diversecity-8", "a6"))]


@pytest.mark.parametrize("distance", range(2, 13))
def test_no_route_reverses_goes_against_the_one_way_street_or_ends_where_it_began(distance):
    for origin in CITY.spaces:
        for end, path in CITY.routes(origin, distance).items():
            cells = [CITY.spaces[name].at for name in (origin, *path)]
            assert (len(path), path[-1]) == (distance, end)
            assert end != origin
            assert all(cells[step] != cells[step + 2] for step in range(distance - 1))
            for (x, y), (to_x, to_y) in pairwise(cells):
                assert abs(to_x - x) + abs(to_y - y) == 1
                assert not (y == to_y == 3 and to_x > x)


def test_on_the_one_way_street_there_is_one_way_to_go(arrange):
    match = arrange(dice=[1, 1]).give(0, at="hate-crime-north").play("roll")
    assert match.choices == {"diversecity-6"}


def test_a_lap_of_the_block_cannot_end_where_it_began(arrange):
    assert "diversecity-10" in CITY.routes("j7", 11)
    assert "j7" not in arrange(dice=[6, 6]).give(0, at="j7").play("roll").choices


def test_returning_with_all_five_groups_wins_with_pips_to_spare(arrange):
    match = arrange(dice=[6, 5]).give(0, *GROUPS, at="a9").play("roll", "start")
    assert (match.result.winners, match.result.turns) == ((0,), 1)


def test_four_groups_and_a_duplicate_neither_stop_early_nor_win(arrange):
    cards = (*GROUPS[:4], "asian")
    assert "start" not in arrange(dice=[1, 2]).give(0, *cards, at="a9").play("roll").choices
    assert arrange().give(0, *cards).land_on("start").result is None


def test_five_groups_do_not_bring_start_within_a_short_roll(arrange):
    assert "start" not in arrange(dice=[1, 1]).give(0, *GROUPS, at="a6").play("roll").choices


def test_a_player_who_stands_on_start_with_all_five_must_leave_first(arrange):
    assert "start" not in arrange(dice=[6, 6]).give(0, *GROUPS).play("roll").choices


def test_the_short_game_needs_any_three_groups(arrange):
    assert arrange(length="short").give(0, *GROUPS[2:]).land_on("start").result.winners == (0,)
    assert arrange(length="short").give(0, *GROUPS[3:], "latino").land_on("start").result is None
