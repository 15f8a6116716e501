import pytest

import tiltboard
from tests.games.check_your_privilege.arranged import TWENTY, AtTheTable


@pytest.mark.parametrize(
    ("length", "tableau", "vp"), [("full", TWENTY, 20), ("short", "man-5+merch asian-5", 12)]
)
def test_ending_a_turn_on_the_goal_wins_once_all_have_declined_whatever_they_hold(
    length, tableau, vp
):
    match = AtTheTable(["", "", "ratio"], [tableau], length=length).play("end")
    assert (match.vp[0], match.waiting, match.offered(1)) == (vp, (1, 2), {"decline"})
    assert match.say(2, "decline").result is None
    assert match.say(1, "decline").result == tiltboard.Result((0,), (0, 1, 2), 1, "won")


def test_one_short_of_the_goal_is_no_win():
    assert AtTheTable([], ["man-5+pin+gala asian-5 adhd-5"]).play("end").asked == (1, "play")


def test_reaching_the_goal_on_anothers_turn_wins_only_at_the_end_of_ones_own():
    match = AtTheTable(["", "mood-board"], ["woman-5", "asian-5 man-5 adhd-5"])
    match.say(1, "event:mood-board:woman-5").play("end")
    assert (match.vp[1], match.result) == (20, None)
    assert match.play("end", "decline").result.winners == (1,)


def test_the_last_call_counts_again():
    def called():
        hands = ["cropped", "ratio"]
        match = AtTheTable(hands, ["man-5+merch asian-5 adhd-5 white-3", "woman-5+gala"])
        return match.play("end").say(1, "event:ratio:merch")

    assert (called().waiting, called().say(1, "decline").asked) == ((1,), (1, "play"))
    assert called().say(0, "event:cropped:gala:man-5").say(1, "decline").result.winners == (0,)


def test_what_is_played_in_a_last_call_lasts_into_the_next_turn():
    match = AtTheTable(["pin", "mute spreadsheet"], [TWENTY]).play("end")
    match.say(1, "event:mute:seat-0", "event:spreadsheet:asian-5", "decline", "end")
    assert match.choices == {"end"}
