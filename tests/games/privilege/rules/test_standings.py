def test_after_300_turns_standings_go_by_pieces_home_then_rows(arrange):
    def capped(purple, orange):
        return arrange(purple, orange).play(*["a1-b1", "j10-i10", "b1-a1", "i10-j10"] * 75).result

    assert capped("a1 c9 d9", "j10 j1 j9").standings == (1, 0)
    result = capped("a1 c9 d9", "j10 j8 j9")
    assert (result.standings, result.winners, result.turns) == ((0, 1), (), 300)
