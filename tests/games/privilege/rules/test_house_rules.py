from tests.support.suite import received
from tiltboard.games.privilege import GAME
from tiltboard.kernel import Chance, Sight
from tiltboard.kernel.chance import key_from

WALL = "d5 e5 f5"


def banks(match):
    return [player.bank for player in match.players]


def steady(match):
    return GAME.steady(Sight.of(match.position, match.asked[0]), Chance(key_from(1)))


def log(match):
    return [line["text"] for line in received(GAME, match.position, 0)["log"]]


# Equal banks


def test_the_banks_are_split_evenly_at_the_end_of_the_turn(arrange):
    match = arrange(banks=(4, 0), house="equal_banks").play("e4-e5")
    assert banks(match) == [4, 0]
    assert banks(match.play("end")) == [2, 2]
    assert "Ann gives 2 to even out the banks (bank: 2)." in log(match)


def test_an_odd_one_stays_where_it_is(arrange):
    assert banks(arrange(banks=(0, 3), house="equal_banks").play("e4-e5")) == [1, 2]


def test_a_toll_between_equal_banks_comes_back(arrange):
    match = arrange(banks=(1, 1), oranges_at=WALL, house="equal_banks")
    assert banks(match.play("toll:e4-e5")) == [1, 1]


def test_nobody_gives_way_even_to_an_odd_one(arrange):
    match = arrange(orange="e5", banks=(0, 1), house="equal_banks").play("e4-e5")
    assert match.asked == (1, "move")
    assert match.players[0].pieces[0].at == match.players[1].pieces[0].at


# Tolls cost nothing


def test_a_stuck_piece_passes_with_an_empty_bank_and_the_opponent_gets_nothing(arrange):
    match = arrange("e3>e4", oranges_at=WALL, house="free_tolls")
    assert {"toll:e4-e5", "e4-d4"} < match.choices
    assert "earn" not in match.choices
    assert banks(match.play("toll:e4-e5")) == [0, 0]
    assert "Ann is stuck, but the toll is free." in log(match)


def test_a_piece_that_is_not_stuck_still_keeps_off_closed_squares(arrange):
    match = arrange(oranges_at="d5 e5", house="free_tolls")
    assert not {"toll:e4-e5", "e4-e5"} & match.choices


def test_as_written_a_free_toll_still_opens_only_the_opponents_squares(arrange):
    match = arrange(oranges_at="d5", nobodys_at="e5 f5", rules="as-written", house="free_tolls")
    assert {choice for choice in match.choices if "toll" in choice} == {"toll:e4-d5"}


def test_the_steady_bot_goes_through_a_wall_only_when_that_is_free(arrange):
    assert "toll" not in steady(arrange(banks=(1, 0), oranges_at=WALL))
    assert "toll" in steady(arrange(banks=(1, 0), oranges_at=WALL, house="free_tolls"))


# CHANGE from any square


def test_a_trait_may_be_changed_once_before_moving_and_the_move_is_kept(arrange):
    match = arrange(nobodys_at=WALL, house="change_anywhere")
    assert "e4-e5" not in match.choices
    match.play("change", "eyes-green")
    assert match.asked == (0, "move")
    assert "e4-e5" in match.choices
    assert "change" not in match.choices


def test_keeping_every_trait_uses_up_the_offer(arrange):
    assert "change" not in arrange(house="change_anywhere").play("change", "keep").choices


def test_a_player_with_no_move_may_change_before_passing(arrange):
    ring = f"{WALL} d4 f4 d3 e3 f3"
    match = arrange(nobodys_at=ring, rules="as-written", house="change_anywhere")
    assert match.asked == (0, "change")
    assert match.play("keep").happened("pass") == [(0,)]


def test_the_steady_bot_changes_only_when_that_shortens_its_way(arrange):
    assert steady(arrange(house="change_anywhere")) != "change"
    match = arrange(nobodys_at=WALL, house="change_anywhere")
    assert steady(match) == "change"
    assert steady(match.play("change")) == "eyes-green"
