def test_the_last_piece_home_wins_at_once(arrange):
    match = arrange("a10 b10 c10 d10 e9", banks=(3, 0)).play("e9-e10")
    assert (match.result.winners, match.result.ending) == ((0,), "won")


def test_a_piece_that_is_home_stays_there(arrange):
    assert all(choice.startswith("e4") for choice in arrange("a10 e4").choices)
