from tests.games.check_your_privilege.arranged import AtTheTable
from tiltboard.games.check_your_privilege import GAME
from tiltboard.kernel import Chance, Sight
from tiltboard.kernel.chance import key_from

ATTACKS = "spreadsheet ratio mute"
LEADER = "man-5+pin+gala asian-5 adhd-5"


def choice_of(match, seat):
    return GAME.steady(Sight.of(match.position, seat), Chance(key_from(0)))


def test_it_holds_its_attacks_while_nobody_is_near_the_goal():
    match = AtTheTable(["", ATTACKS], ["man-5+gala"])
    assert (choice_of(match, 1), choice_of(match.play("end"), 1)) == ("pass", "end")


def test_it_hinders_a_player_in_reach_of_the_goal_on_their_turn():
    assert choice_of(AtTheTable(["", ATTACKS], [LEADER]), 1) == "event:mute:seat-0"


def test_it_stops_a_win_with_the_weakest_event_that_is_enough_and_then_stops():
    narrow = AtTheTable(["", ATTACKS], [f"{LEADER}+likes"]).play("end")
    wide = AtTheTable(["", ATTACKS], [f"{LEADER} white-5"]).play("end")
    assert choice_of(narrow, 1) == "event:ratio:gala"
    assert choice_of(wide, 1) == "event:spreadsheet:man-5"
    assert choice_of(narrow.play("event:ratio:gala"), 1) == "decline"


def test_it_steals_only_when_that_wins():
    def choice(own):
        return choice_of(AtTheTable(["mood-board"], [own, "white-5"], cards=["tote"]), 0)

    assert (choice("man-5 woman-5"), choice("man-5 woman-5 adhd-5")) == (
        "end",
        "event:mood-board:white-5",
    )


def test_it_plays_an_identity_before_a_buff_and_puts_the_buff_where_it_is_worth_most():
    match = AtTheTable(["man-5 gala"], ["nonbinary-3"], cards=["tote"])
    assert choice_of(match, 0) == "identity:man-5"
    assert choice_of(match.play("identity:man-5"), 0) == "buff:gala:nonbinary-3"
