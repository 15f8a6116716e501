"""The deal, a turn, abilities, the last call and the end."""

from collections import Counter
from dataclasses import replace
from math import comb

import pytest

import tiltboard
from tests.games.check_your_privilege.arranged import DECK, TWENTY, AtTheTable
from tiltboard.games.check_your_privilege import GAME


def test_the_deck_is_24_identities_24_buffs_and_32_events():
    assert [len(one) for one in (DECK.identities, DECK.buffs, DECK.events)] == [24, 24, 32]
    assert len({card.text for card in DECK.cards.values()}) == 80
    assert comb(80 - len(DECK.identities), 6) / comb(80, 6) == pytest.approx(0.1080, abs=5e-5)


def test_every_name_has_the_same_two_cards_and_every_type_the_same_buffs():
    names = {card.title: card.type for card in DECK.identities.values()}
    assert Counter(names.values()) == {"race": 4, "gender": 4, "psych": 4}
    for name in names:
        own = [(one.vp, bool(one.ability)) for one in DECK.identities.values() if one.title == name]
        assert sorted(own) == [(3, True), (5, False)]
    for kind in set(names.values()):
        assert sorted(one.vp for one in DECK.buffs.values() if one.type == kind) == [
            1,
            1,
            1,
            2,
            2,
            2,
            3,
            3,
        ]


def test_there_are_six_abilities_and_sixteen_effects_of_which_few_touch_an_identity():
    effects = Counter(card.effect for card in DECK.events.values())
    assert len({card.ability for card in DECK.identities.values()} - {""}) == 6
    assert (len(effects), sum(n for name, n in effects.items() if "identity" in name)) == (16, 3)


def test_the_pack_carries_its_own_licence():
    assert GAME.built_in_pack.data["about"]["licence"] == "CC BY-NC-SA 2.0"


@pytest.mark.parametrize("players", range(2, 7))
def test_five_are_dealt_to_each_and_the_first_player_draws_a_sixth(players):
    table = tiltboard.new_match("check-your-privilege", players, seed=1)._position.table
    assert len(table.start.state.draw_pile) == 80 - 5 * players
    assert [len(table.state.players[seat].hand) for seat in table.order] == [6] + [5] * (
        players - 1
    )


def test_anyone_may_start_and_play_goes_round():
    orders = {
        tuple(tiltboard.new_match("check-your-privilege", 3, n).view(None)["order"])
        for n in range(20)
    }
    assert orders == {(0, 1, 2), (1, 2, 0), (2, 0, 1)}


def test_the_discards_become_the_draw_pile_as_soon_as_it_runs_out():
    match = AtTheTable(cards=[])
    *match.state.discards, last = match.state.draw_pile.cards
    match.state.draw_pile.cards = [last]
    assert match.asked == (0, "play")
    assert (match.players[0].hand.cards, len(match.state.draw_pile)) == ([last], 79)
    assert match.state.discards == []


def test_with_both_piles_empty_the_draw_is_skipped_and_there_is_no_hand_limit():
    match = AtTheTable(["", " ".join(DECK.cards)]).play("end").play("end")
    assert match.held == [0, 80]


def test_one_identity_and_then_one_buff_each_optional():
    match = AtTheTable(["man-5 woman-5 pin gala"])
    assert match.choices == {"identity:man-5", "identity:woman-5", "end"}
    assert match.play("identity:man-5").choices == {"buff:pin:man-5", "buff:gala:man-5", "end"}
    assert match.play("buff:gala:man-5").choices == {"end"}
    assert (match.vp[0], match.play("end").asked) == (8, (1, "play"))


def test_after_a_buff_it_is_too_late_for_an_identity():
    assert AtTheTable(["woman-5 pin"], ["man-5"]).play("buff:pin:man-5").choices == {"end"}


def test_no_duplicate_name_but_any_number_of_one_type_and_a_rivals_name_too():
    match = AtTheTable(["man-3 woman-3 nonbinary-5"], ["man-5 genderfluid-5", "woman-5"])
    assert match.offered(0, "identity") == {"identity:woman-3", "identity:nonbinary-5"}


def test_a_buff_goes_on_ones_own_identity_of_its_type_however_many_it_has():
    match = AtTheTable(["tote gala"], ["asian-5+panel+thread black-5", "man-5 white-5"])
    assert match.offered(0, "buff") == {"buff:tote:asian-5", "buff:tote:black-5"}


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


def test_after_twenty_rounds_the_match_is_capped_and_ranked_by_vp():
    match = AtTheTable([], ["man-3", "", "asian-5"])
    match._start = replace(match._start, turns=59)
    assert match.play("end").result == tiltboard.Result((), (2, 0, 1), 60, "capped")


def test_what_is_played_in_a_last_call_lasts_into_the_next_turn():
    match = AtTheTable(["pin", "mute spreadsheet"], [TWENTY]).play("end")
    match.say(1, "event:mute:seat-0", "event:spreadsheet:asian-5", "decline", "end")
    assert match.choices == {"end"}
