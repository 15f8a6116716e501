from itertools import pairwise

import tiltboard


def test_everyone_begins_on_start_and_the_highest_roll_goes_first():
    ties = 0
    for seed in range(40):
        view = tiltboard.new_match("diversecity", players=4, seed=seed).view(None)
        assert {player["at"] for player in view["state"]["players"]} == {"start"}
        rounds = [dict(totals) for _kind, _seat, totals in view["events"]]
        for totals, following in pairwise([*rounds, [view["active"]]]):
            assert [seat for seat in totals if totals[seat] == max(totals.values())] == [*following]
        assert view["order"] == [(view["active"] + step) % 4 for step in range(4)]
        ties += len(rounds) > 1
    assert ties > 0
