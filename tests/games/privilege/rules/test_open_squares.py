from tests.games.privilege.arranged import targets


def test_a_piece_enters_only_squares_that_match_its_character(arrange):
    match = arrange(purples="e5", oranges="d5 d4", nobodys="f5 f4")
    assert targets(match) == {"e5", "d3", "e3", "f3"}


def test_money_dice_change_and_end_rows_are_open_to_all(arrange):
    match = arrange("e2", money_at="d3", dice_at="e3", change_at="f3", oranges="d2 f2")
    assert targets(match) == {"d3", "e3", "f3", "d1", "e1", "f1"}


def test_a_piece_moves_along_the_starting_row_even_when_stuck_and_broke(arrange):
    match = arrange("e1", oranges="d2 e2 f2", rules="as-written")
    assert match.choices == {"e1-d1", "e1-f1"}
