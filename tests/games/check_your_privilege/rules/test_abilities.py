from tests.games.check_your_privilege.arranged import AtTheTable


def test_an_extra_identity_works_at_once():
    match = AtTheTable(["man-3 black-3 woman-5 adhd-5"])
    match.play("identity:man-3", "identity:black-3", "identity:woman-5")
    assert match.offered(0, "identity") == set()


def test_an_extra_buff():
    match = AtTheTable(["tote panel thread"], ["white-3"])
    assert match.play("buff:tote:white-3", "buff:panel:white-3").choices == {"end"}


def test_extra_draws_add_up():
    match = AtTheTable([], ["latino-3 woman-3"])
    assert (match.asked, match.held) == ((0, "play"), [3, 0])


def test_a_boost_counts_for_each_of_its_own_buffs():
    assert AtTheTable([], ["nonbinary-3+pin+gala man-5+merch"]).vp[0] == 3 + 2 + 4 + 5 + 2


def test_a_shield_keeps_every_event_off_the_card_and_its_buffs():
    match = AtTheTable(["spreadsheet ratio new-owner outage"], ["", "genderfluid-3+gala"])
    assert match.offered(0, "event") == {"event:outage"}
    assert match.play("event:outage").vp == [0, 6]


def test_a_rebound_draws_when_an_event_is_aimed_at_its_player():
    match = AtTheTable(["mute outage spreadsheet"], ["", "asian-3"])
    assert match.play("event:outage").held[1] == 0
    assert match.play("event:mute:seat-1", "event:spreadsheet:asian-3").held[1] == 2
