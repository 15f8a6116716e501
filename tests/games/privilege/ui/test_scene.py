from tests.support.suite import received
from tiltboard.games.privilege import GAME


def test_a_closed_square_says_which_trait_closes_it(arrange):
    marks = received(GAME, arrange(nobodys="e5", purples="d5").position, 0)["scene"]["marks"]
    notes = {name: (mark["look"], mark["note"]) for mark in marks for name in mark["anchors"]}
    assert notes["e5"] == ("closed", "Closed to you: your character has blue eyes.")
    assert notes["d5"][0] == "open"
