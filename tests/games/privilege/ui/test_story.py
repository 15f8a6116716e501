import json

from tests.games.privilege.arranged import kinds_of_square
from tests.support.suite import NAMES, received
from tiltboard.games.privilege import GAME
from tiltboard.lab.simulate import Trial


def test_the_tilt_is_told_only_at_the_end():
    (end,) = Trial("privilege", options={"board": "tilted"}).matches(range(1))
    start = end.new(end.setup, end.table.chance.key)
    assert "toward" not in json.dumps(received(GAME, start, 0))
    kinds = kinds_of_square(received(GAME, start, 0)["view"]["state"])
    name = NAMES[int(kinds[1] > kinds[0])]
    assert received(GAME, end, 0)["scene"]["result"]["story"][0].startswith(
        f"The board was tilted toward {name}, by chance alone: 53 of its 80"
    )
