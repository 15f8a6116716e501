from tiltboard.games.check_your_privilege.art.pictures import PICTURES
from tiltboard.games.check_your_privilege.schema.drawings import DRAWINGS


def test_a_pack_may_name_exactly_the_drawings_that_there_are():
    assert set(PICTURES) == DRAWINGS
