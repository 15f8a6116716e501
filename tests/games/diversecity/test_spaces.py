from collections import Counter

import pytest

from tiltboard.games.diversecity.schema.models import GROUPS
from tiltboard.kernel.chance import key_from


def others_sit_out(match):
    for player in match.players[1:]:
        player.misses = 9
    return match


def misses_one_turn(match):
    return match.asked == (0, "roll") and match.happened("misses").count((0,)) == 1


# The quiz


def test_a_right_answer_wins_that_groups_card_and_no_second_roll(arrange):
    match = arrange().land_on("night-market")
    assert match.state.quiz.group == "asian"
    match.answer(rightly=True)
    assert (match.cards[0], match.state.stack["asian"], match.asked) == (["asian"], 9, (1, "roll"))


def test_a_wrong_answer_wins_nothing(arrange):
    match = arrange().land_on("night-market").answer(rightly=False)
    assert (match.cards[0], match.asked) == ([], (1, "roll"))


def test_a_player_keeps_one_duplicate_in_all(arrange):
    match = arrange().give(0, "asian").land_on("night-market").answer(rightly=True)
    assert match.cards[0] == ["asian", "asian"]
    match = arrange().give(0, "asian", "latino", "latino").land_on("night-market").answer(True)
    assert (match.cards[0], match.state.stack["asian"]) == (["asian", "latino", "latino"], 9)


def test_six_cards_is_the_most(arrange):
    assert len(arrange().give(0, *GROUPS).land_on("old-mill").answer(True).cards[0]) == 6
    assert len(arrange().give(0, *GROUPS, "asian").land_on("old-mill").answer(True).cards[0]) == 6


def test_a_duplicate_does_not_keep_out_a_new_group(arrange):
    match = arrange().give(0, "latino", "latino").land_on("night-market").answer(rightly=True)
    assert match.cards[0] == ["asian", "latino", "latino"]


def test_an_empty_stack_gives_nothing(arrange):
    match = arrange()
    match.state.stack["asian"] = 0
    assert match.land_on("night-market").answer(rightly=True).cards[0] == []


def test_no_quiz_card_comes_again_until_the_rest_have(arrange):
    deck = list(arrange().setup.pack.contents.quizzes["asian"])
    for used, left in [(deck[1:], 50), (deck, 1)]:
        match = arrange()
        match.state.quizzes_used["asian"] = list(used)
        match.land_on("night-market")
        assert len(set(match.state.quizzes_used["asian"])) == left


def test_the_right_choice_is_in_each_place_as_often(arrange):
    places = Counter()
    for seed in range(400):
        match = arrange(key=key_from(seed)).land_on("night-market")
        quiz = match.state.quiz
        places[
            quiz.choices.index(match.setup.pack.contents.quizzes["asian"][quiz.card].answer)
        ] += 1
    assert sorted(places) == [0, 1, 2, 3]
    assert all(75 < count < 125 for count in places.values())


# Trouble


def test_prison_costs_a_card_of_ones_choice_and_one_turn(arrange):
    match = others_sit_out(arrange()).give(0, "asian", "latino").land_on("prison")
    assert match.choices == {"asian", "latino"}
    assert match.play("latino").cards[0] == ["asian"]
    assert misses_one_turn(match)


def test_with_no_card_prison_costs_only_the_turn(arrange):
    match = arrange().land_on("prison")
    assert (match.asked, match.players[0].misses) == ((1, "roll"), 1)


@pytest.mark.parametrize(
    ("space", "ends_on"),
    [("impound", "impound"), ("accident-west", "accident-west"), ("tow-away-south", "impound")],
)
def test_impound_an_accident_and_a_tow_each_cost_one_turn_in_all(arrange, space, ends_on):
    match = others_sit_out(arrange()).give(0, "asian").land_on(space)
    assert (match.players[0].at, match.cards[0]) == (ends_on, ["asian"])
    assert misses_one_turn(match)


def test_a_hate_crime_jails_on_exactly_the_three_odd_faces(arrange):
    def ends_on(face):
        return arrange(dice=[face]).land_on("hate-crime-lane").play("roll").players[0].at

    assert [ends_on(face) for face in range(1, 7)] == ["prison", "hate-crime-lane"] * 3


def test_a_permit_stops_a_tow_and_goes_back_to_the_stack(arrange):
    match = arrange().give(0, face_down=["permit"]).land_on("tow-away-south").play("permit")
    player = match.players[0]
    assert (player.at, player.misses, len(player.face_down)) == ("tow-away-south", 0, 0)
    assert match.state.used == ["permit"]


def test_a_permit_does_not_cover_landing_in_impound(arrange):
    match = arrange().give(0, face_down=["permit"]).land_on("impound")
    assert (match.asked, match.players[0].misses) == ((1, "roll"), 1)


@pytest.mark.parametrize(
    "way_in",
    [
        lambda match: match.land_on("prison"),
        lambda match: match.land_on("go-to-prison"),
        lambda match: match.land_on("hate-crime-lane").play("roll"),
        lambda match: match.on_top("go-to", "prison").land_on("diversecity-1"),
        lambda match: (
            match.give(1, "latino", face_down=["officer"], at="a6")
            .land_on("a6")
            .play("latino", "officer")
        ),
    ],
)
def test_bail_covers_every_way_into_prison(arrange, way_in):
    match = way_in(arrange(dice=[1]).give(0, "asian", face_down=["bail"])).play("bail")
    assert (match.cards[0], match.players[0].misses, match.asked) == (["asian"], 0, (1, "roll"))


def test_bail_on_a_go_to_leaves_the_pawn_where_it_stands(arrange):
    match = arrange().give(0, face_down=["bail"]).land_on("go-to-prison").play("bail")
    assert match.players[0].at == "go-to-prison"


def test_an_officer_does_not_keep_its_holder_out_of_prison(arrange):
    match = arrange().give(0, face_down=["officer"]).land_on("prison")
    assert match.choices == {"accept"}
    assert match.play("accept").players[0].misses == 1


def test_a_face_down_card_may_be_saved(arrange):
    player = arrange().give(0, face_down=["bail"]).land_on("prison").play("accept").players[0]
    assert (player.misses, len(player.face_down)) == (1, 1)


# Riots


def rioting(match, rioters):
    match.land_on("riot")
    players = range(len(match.players))
    return match.play_all({seat: "riot" if seat in rioters else "peace" for seat in players})


@pytest.mark.parametrize(
    ("rioters", "change"), [(0, 0), (1, 1), (2, -2), (3, -5), (4, -5), (5, -5)]
)
def test_the_number_of_rioters_sets_the_change_in_cards_held(arrange, rioters, change):
    match = arrange(5)
    for seat in range(5):
        match.give(seat, "asian")
    rioting(match, range(rioters))
    if rioters == 1:
        match.play("latino")
    assert sum(map(len, match.cards)) == 5 + change


def test_a_lone_rioter_chooses_from_what_the_stack_holds(arrange):
    match = arrange()
    match.state.stack["asian"] = 0
    rioting(match, [2])
    assert (match.asked, match.choices) == ((2, "loot"), set(GROUPS) - {"asian"})
    assert match.play("latino").cards == [[], [], ["latino"]]


def test_two_rioters_each_give_up_a_card_of_their_choice(arrange):
    match = arrange()
    for seat in range(3):
        match.give(seat, "asian", "latino")
    rioting(match, [0, 2]).play_all({2: "asian", 0: "latino"})
    assert match.cards == [["asian"], ["asian", "latino"], ["latino"]]


def test_a_jailed_player_still_riots_and_votes(arrange):
    for match in (arrange().on_top("riot"), arrange().on_top("question")):
        match.give(1, at="prison").players[1].misses = 1
        assert match.land_on("diversecity-1").position.waiting == (0, 1, 2)


# DiverseCity cards


def voting(match, *picks):
    match.on_top("question").land_on("diversecity-1")
    return match.play_all({seat: f"seat-{pick}" for seat, pick in enumerate(picks)})


def test_a_right_prediction_moves_on_exactly_the_three_even_faces(arrange):
    asked = [voting(arrange(dice=[face]), 2, 2, 2).play("roll").asked for face in range(1, 7)]
    assert asked == [(1, "roll"), (0, "jump")] * 3


def test_the_jump_goes_to_any_ethnic_space_with_its_cardjack_and_quiz(arrange):
    match = voting(arrange(dice=[2]).give(1, "asian", at="old-mill"), 0, 0, 0).play("roll")
    assert len(match.choices) == 10
    assert match.play("old-mill", "asian").answer(True).cards[0] == ["asian", "caucasian"]


def test_a_tie_for_most_votes_counts(arrange):
    assert voting(arrange(), 2, 1, 2).asked == (0, "roll")


def test_a_prediction_is_not_a_vote(arrange):
    assert voting(arrange(4), 1, 1, 2, 2).asked == (1, "roll")


def test_a_go_to_card_is_acted_on_at_once(arrange):
    match = arrange().on_top("go-to", "jazz-hall").land_on("diversecity-9")
    assert (match.players[0].at, match.asked) == ("jazz-hall", (0, "quiz"))


@pytest.mark.parametrize("kind", ["pepper-spray", "officer", "bail", "permit"])
def test_four_kinds_are_kept_face_down_and_not_read_out(arrange, kind):
    match = arrange().on_top(kind).land_on("diversecity-1")
    assert match.players[0].face_down.cards == [kind]
    assert kind in str(match.position.events(0))
    assert kind not in str(match.position.events(1))


def test_used_cards_come_back_only_when_the_deck_is_empty(arrange):
    match = arrange()
    match.state.used, match.state.deck.cards = match.state.deck.cards, []
    assert len(match.land_on("diversecity-1").state.deck) == 149
