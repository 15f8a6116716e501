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
