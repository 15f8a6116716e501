from dataclasses import replace

import tiltboard
from tests.games.check_your_privilege.arranged import AtTheTable


def test_after_twenty_rounds_the_match_is_capped_and_ranked_by_vp():
    match = AtTheTable([], ["man-3", "", "asian-5"])
    match._start = replace(match._start, turns=59)
    assert match.play("end").result == tiltboard.Result((), (2, 0, 1), 60, "capped")
