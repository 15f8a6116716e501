from tiltboard.games.diversecity.schema.models import GROUPS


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
