def test_after_60_rounds_standings_go_by_groups_then_distance(arrange):
    match = arrange().give(0, at="a9").give(1, "asian", "asian", at="prison")
    match.give(2, "latino", at="a6")
    for player in match.players:
        player.misses = 60
    result = match.result
    assert (result.ending, result.turns, result.standings) == ("capped", 180, (2, 1, 0))
