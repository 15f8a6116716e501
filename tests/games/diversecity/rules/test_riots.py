import pytest

from tiltboard.games.diversecity.schema.models import GROUPS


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
