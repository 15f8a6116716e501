from tests.games.privilege.arranged import pieces, targets
from tests.support.suite import NAMES, received
from tiltboard.games.privilege import GAME


def test_one_piece_takes_one_step_in_any_direction_and_the_turn_passes(arrange):
    match = arrange()
    assert targets(match) == {"d3", "e3", "f3", "d4", "f4", "d5", "e5", "f5"}
    assert match.play("e4-f3").asked == (1, "move")
    assert pieces(match, 0) == ["f3"]


def test_steps_do_not_wrap_round_the_edge(arrange):
    assert targets(arrange("a4")) == {"a3", "b3", "b4", "a5", "b5"}


def test_own_pieces_stack_and_leave_one_at_a_time(arrange):
    match = arrange("e4 e5").play("e4-e5", "j10-j9")
    assert pieces(match, 0) == ["e5", "e5"]
    assert pieces(match.play("e5-e6"), 0) == ["e5", "e6"]


def test_no_legal_move_is_a_pass_that_counts_as_a_turn(arrange):
    match = arrange(banks=(1, 0), nobodys="d3 e3 f3 d4 f4 d5 e5 f5", rules="as-written")
    assert match.asked == (1, "move")
    assert (match.happened("pass"), match.position.table.turns) == ([(0,)], 2)
    lines = [line["text"] for line in received(GAME, match.position, 0)["log"]]
    assert f"{NAMES[0]} has no legal move, and passes." in lines
