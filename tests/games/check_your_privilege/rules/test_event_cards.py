"""Each Event's effect, and playing them at any time."""

import json

import pytest

import tiltboard
from tests.games.check_your_privilege.arranged import AtTheTable

RIVAL = "man-5+pin+gala asian-5"


def test_any_holder_may_play_any_number_on_anyones_turn_and_nobody_is_waited_for():
    match = AtTheTable(["woman-5", "tote", "hot-take mute"])
    assert (match.waiting, match.offered(1)) == ((0,), set())
    match.say(2, "event:hot-take").play("identity:woman-5").say(2, "event:mute:seat-0")
    assert (match.waiting, match.state.discards) == ((0,), ["hot-take", "mute"])


def test_the_same_card_cannot_be_played_twice_in_a_turn():
    match = AtTheTable(["hot-take doomscroll"], cards=[])
    match.players[1].hand.cards, match.state.draw_pile.cards = match.state.draw_pile.cards, []
    match.play("event:hot-take", "event:doomscroll")
    assert (match.players[0].hand.cards, match.offered(0)) == (["hot-take"], {"end"})
    assert match.play("end").offered(0) == {"event:hot-take"}


def test_an_event_with_no_target_cannot_be_played_nor_aimed_at_oneself():
    hand = "spreadsheet mood-board delivery ratio cropped new-owner brain coffee screenshot"
    assert AtTheTable([hand], [RIVAL]).offered(0, "event") == set()


@pytest.mark.parametrize(
    ("choice", "vp", "discarded"),
    [
        ("spreadsheet:man-5", [5, 5, 3], ["man-5", "pin", "gala"]),
        ("mood-board:man-5", [14, 5, 3], []),
        ("delivery:man-5", [5, 5, 12], []),
        ("ratio:gala", [5, 11, 3], ["gala"]),
        ("cropped:gala:woman-5", [8, 11, 3], []),
        ("new-owner:man-5", [5, 10, 3], ["pin", "gala"]),
    ],
)
def test_what_events_do_to_cards_in_play_and_buffs_follow_their_identity(choice, vp, discarded):
    card = choice.partition(":")[0]
    match = AtTheTable([card], ["woman-5", RIVAL, "white-3"]).play(f"event:{choice}")
    assert (match.vp, match.state.discards) == (vp, [*discarded, card])


def test_a_duplicate_that_is_handed_over_is_discarded_with_its_buffs():
    match = AtTheTable(["mood-board"], ["man-3", RIVAL]).play("event:mood-board:man-5")
    assert (match.vp, match.state.discards[:3]) == ([3, 5], ["man-5", "pin", "gala"])


def test_a_stolen_buff_needs_a_matching_identity():
    match = AtTheTable(["cropped"], ["white-5 adhd-5", "man-5+pin asian-5+tote"])
    assert match.offered(0, "event") == {"event:cropped:tote:white-5"}


def test_everyone_loses_their_best_buff():
    match = AtTheTable(["outage"], ["white-5+tote", RIVAL, "adhd-5"]).play("event:outage")
    assert match.state.discards == ["tote", "gala", "outage"]


def test_no_buffs_and_extra_plays_last_until_that_players_turn_next_ends():
    hands = ["mute", "intern tote panel keynote man-5 woman-5 black-5"]
    match = AtTheTable(hands, ["", "asian-5"]).say(1, "event:intern")
    match.play("event:mute:seat-1", "end", "identity:man-5", "identity:woman-5")
    assert match.choices == {"end"}
    match.play("end", "end", "identity:black-5", "buff:tote:asian-5")
    assert match.choices == {"end"}


def test_extra_plays_add_a_buff_too():
    match = AtTheTable(["intern tote panel keynote"], ["asian-5"]).play("event:intern")
    assert match.play("buff:tote:asian-5", "buff:panel:asian-5").choices == {"end"}


@pytest.mark.parametrize(
    ("choice", "held", "discards"),
    [
        ("hot-take", [4, 3, 0], 1),
        ("pizza", [4, 4, 1], 1),
        ("rebrand", [3, 3, 0], 3),
        ("brain:seat-1", [3, 2, 0], 1),
        ("reply-all:seat-1", [2, 1, 0], 3),
        ("wrong-account:seat-1", [3, 2, 0], 1),
    ],
)
def test_what_events_do_to_hands(choice, held, discards):
    hands = [f"{choice.partition(':')[0]} tote", "pin gala merch", ""]
    match = AtTheTable(hands).play(f"event:{choice}")
    assert (match.held, len(match.state.discards)) == (held, discards)


def test_salvage_takes_the_last_identity_or_buff_that_was_discarded():
    match = AtTheTable(["ratio screenshot"], ["", RIVAL]).play(
        "event:ratio:pin", "event:screenshot"
    )
    assert ("pin" in match.players[0].hand.cards, match.state.discards) == (
        True,
        ["ratio", "screenshot"],
    )


def test_only_the_two_who_saw_a_stolen_card_know_where_it_is():
    match = AtTheTable(["brain", "keynote", "tote"]).play("event:brain:seat-1")
    views = [json.dumps(tiltboard.Match(match.position).view(seat)) for seat in (0, 1, 2, None)]
    assert ["keynote" in view for view in views] == [True, True, False, False]
