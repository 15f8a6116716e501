from itertools import pairwise

import pytest

import tiltboard
from tiltboard.games.diversecity import GAME
from tiltboard.games.diversecity.schema.models import GROUPS

CITY = GAME.built_in_pack.contents


def test_everyone_begins_on_start_and_the_highest_roll_goes_first():
    ties = 0
    for seed in range(40):
        view = tiltboard.new_match("diversecity", players=4, seed=seed).view(None)
        assert {player["at"] for player in view["state"]["players"]} == {"start"}
        rounds = [dict(totals) for _kind, _seat, totals in view["events"]]
        for totals, following in pairwise([*rounds, [view["active"]]]):
            assert [seat for seat in totals if totals[seat] == max(totals.values())] == [*following]
        assert view["order"] == [(view["active"] + step) % 4 for step in range(4)]
        ties += len(rounds) > 1
    assert ties > 0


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


def test_go_to_counts_as_landing(arrange):
    match = arrange().give(1, "asian", at="community-garden").land_on("go-to-garden")
    assert match.asked == (0, "cardjack")
    assert match.play("leave").asked == (0, "quiz")


def test_a_go_to_that_leads_to_start_can_win(arrange):
    assert arrange().give(0, *GROUPS).land_on("go-to-start").result.winners == (0,)


def test_a_move_space_moves_that_many_more(arrange):
    match = arrange().land_on("move-3")
    assert match.choices == {"world-library", "diversecity-11"}
    assert match.play("world-library").asked == (0, "quiz")


def test_thru_traffic_rolls_and_moves_again(arrange):
    match = arrange(dice=[1, 1]).land_on("thru-traffic-north")
    assert match.asked == (0, "roll")
    assert match.play("roll", "lantern-garden").asked == (0, "quiz")


def test_a_chain_stops_after_five_hops(arrange, monkeypatch):
    for here, there in [("go-to-garden", "go-to-start"), ("go-to-start", "go-to-garden")]:
        monkeypatch.setitem(CITY.spaces, here, CITY.spaces[here].model_copy(update={"to": there}))
    match = arrange().land_on("go-to-garden")
    assert (len(match.happened("goes-to")), match.players[0].at) == (5, "go-to-start")
    assert match.asked == (1, "roll")


def test_after_60_rounds_standings_go_by_groups_then_distance(arrange):
    match = arrange().give(0, at="a9").give(1, "asian", "asian", at="prison")
    match.give(2, "latino", at="a6")
    for player in match.players:
        player.misses = 60
    result = match.result
    assert (result.ending, result.turns, result.standings) == ("capped", 180, (2, 1, 0))
