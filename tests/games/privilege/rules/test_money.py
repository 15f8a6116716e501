import pytest

from tests.games.privilege.arranged import banks, pieces


def test_money_can_be_taken_as_a_move_at_once(arrange):
    match = arrange("e4 a2", money_at="e5").play("e4-e5")
    assert match.asked == (0, "money")
    match.play("a2-a3")
    assert (pieces(match, 0), banks(match), match.asked) == (["a3", "e5"], (0, 0), (1, "move"))


def test_money_can_be_banked_and_is_written_in_the_book(arrange):
    match = arrange(money_at="e5").play("e4-e5", "bank")
    assert (banks(match), match.asked) == ((1, 0), (1, "move"))
    assert match.happened("book") == [(0, "banked", 1, 1)]


def test_banked_money_is_spent_after_any_move_while_it_lasts(arrange):
    match = arrange(banks=(2, 0)).play("e4-e5", "e5-e6", "e6-e7")
    assert (pieces(match, 0), banks(match), match.asked) == (["e7"], (0, 0), (1, "move"))


def test_banked_money_may_be_kept(arrange):
    match = arrange(banks=(2, 0)).play("e4-e5", "end")
    assert (banks(match), match.asked) == ((2, 0), (1, "move"))


@pytest.mark.parametrize(
    ("rules", "asked"), [("repaired", (1, "move")), ("as-written", (0, "money"))]
)
def test_a_money_square_pays_a_piece_twice_only_as_written(arrange, rules, asked):
    match = arrange(money_at="e5", rules=rules).play("e4-e5", "e5-e4", "j10-j9", "e4-e5")
    assert match.asked == asked


def test_of_two_stacked_pieces_the_one_that_would_be_paid_moves(arrange):
    match = arrange("e4 e4", money_at="e5").play("e4-e5", "e5-e4", "j10-j9", "e4-e5")
    assert match.asked == (0, "money")


def test_as_written_two_money_squares_make_a_turn_that_only_the_cap_ends(arrange):
    match = arrange(money_at="e5 e6", rules="as-written").play("e4-e5", *["e5-e6", "e6-e5"] * 249)
    assert match.result is None
    match.play("e5-e6")
    assert (match.result.ending, match.result.winners, match.result.turns) == ("capped", (), 1)
