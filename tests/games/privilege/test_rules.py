import pytest

from tiltboard.games.privilege.schema.squares import NAMES

WALL = "d5 e5 f5"


def pieces(match, seat):
    return sorted(NAMES[piece.at] for piece in match.state.players[seat].pieces)


def banks(match):
    return tuple(player.bank for player in match.state.players)


def targets(match):
    return {choice.split("-")[-1] for choice in match.choices}


# Rule 1


def test_a_piece_enters_only_squares_that_match_its_character(arrange):
    match = arrange(purples="e5", oranges="d5 d4", nobodys="f5 f4")
    assert targets(match) == {"e5", "d3", "e3", "f3"}


def test_money_dice_change_and_end_rows_are_open_to_all(arrange):
    match = arrange("e2", money_at="d3", dice_at="e3", change_at="f3", oranges="d2 f2")
    assert targets(match) == {"d3", "e3", "f3", "d1", "e1", "f1"}


def test_a_piece_moves_along_the_starting_row_even_when_stuck_and_broke(arrange):
    match = arrange("e1", oranges="d2 e2 f2", rules="as-written")
    assert match.choices == {"e1-d1", "e1-f1"}


# Rule 2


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


def test_no_legal_move_is_a_pass_that_counts_as_a_turn(arrange):
    match = arrange(banks=(1, 0), nobodys="d3 e3 f3 d4 f4 d5 e5 f5", rules="as-written")
    assert match.asked == (1, "move")
    assert (match.happened("pass"), match.position.table.turns) == ([(0,)], 2)


# Rule 3


def test_the_last_piece_home_wins_at_once(arrange):
    match = arrange("a10 b10 c10 d10 e9", banks=(3, 0)).play("e9-e10")
    assert (match.result.winners, match.result.ending) == ((0,), "won")


def test_a_piece_that_is_home_stays_there(arrange):
    assert all(choice.startswith("e4") for choice in arrange("a10 e4").choices)


# Rule 4


def test_a_richer_arrival_makes_the_other_owner_choose_where_to_go(arrange):
    match = arrange("e4 d6", "e6>e5", banks=(1, 0), purples="f6 f5", nobodys="d4").play("e4-e5")
    assert match.asked == (1, "give-way")
    assert targets(match) == {"e6", "d5", "e4", "f4"}
    match.play("e5-e4")
    assert (pieces(match, 0), pieces(match, 1)) == (["d6", "e5"], ["e4"])


def test_a_poorer_arrival_gives_way_and_gets_nothing_from_the_square(arrange):
    match = arrange("e4", "e5", banks=(0, 1), money_at="e5").play("e4-e5")
    assert match.asked == (0, "give-way")
    assert match.play("e5-e6").asked == (1, "move")
    assert match.happened("money") == []


@pytest.mark.parametrize("square", ["money_at", "dice_at", "change_at"])
def test_giving_way_sets_nothing_off(arrange, square):
    match = arrange("e4", "e5", banks=(0, 1), **{square: "e6"}).play("e4-e5", "e5-e6")
    assert match.asked == (1, "move")


def test_with_nowhere_to_go_the_poorer_piece_returns_to_where_it_came_from(arrange):
    match = arrange("e4", "e8>e5", banks=(1, 0), purples="d4 e4 f4 d5 f5 d6 e6 f6").play("e4-e5")
    assert match.choices == {"e5-e8"}


def test_every_piece_of_a_poorer_stack_gives_way(arrange):
    match = arrange("e4", "e6>e5 e6>e5", banks=(1, 0)).play("e4-e5", "e5-d4", "e5-f4")
    assert pieces(match, 1) == ["d4", "f4"]


def test_equal_banks_share_the_square(arrange):
    match = arrange("e4", "e5", banks=(2, 2)).play("e4-e5")
    assert (pieces(match, 0), pieces(match, 1), match.asked) == (["e5"], ["e5"], (0, "spend"))


def test_banks_are_compared_after_paying_for_the_move(arrange):
    match = arrange("e3", "e5", banks=(1, 1)).play("e3-e4", "e4-e5")
    assert match.asked == (0, "give-way")


def test_the_end_rows_are_shared_whatever_the_banks(arrange):
    match = arrange("e9 a1", "e10", banks=(0, 5)).play("e9-e10")
    assert (pieces(match, 0), match.asked) == (["a1", "e10"], (1, "move"))


def test_a_piece_can_be_pushed_home_and_win(arrange):
    match = arrange("e1", "e3>e2", banks=(1, 0)).play("e1-e2", "e2-d1")
    assert match.result.winners == (1,)


# Rule 5


def test_a_toll_buys_one_step_and_conserves_money(arrange):
    match = arrange(banks=(1, 4), oranges=WALL).play("toll:e4-e5")
    assert (pieces(match, 0), banks(match), match.asked) == (["e5"], (0, 5), (1, "move"))


def test_no_toll_is_offered_while_a_square_ahead_is_open(arrange):
    match = arrange(banks=(1, 0), oranges="d5 e5")
    assert not any(choice.startswith("toll") for choice in match.choices)


def test_a_stuck_piece_with_money_may_also_step_aside(arrange):
    assert "e4-d4" in arrange(banks=(1, 0), oranges=WALL).choices


def test_a_stuck_piece_with_no_money_can_only_go_back(arrange):
    match = arrange("d3>e4 a2", oranges=f"{WALL} d3", rules="as-written")
    assert {choice for choice in match.choices if choice.startswith("e4")} == {"e4-d3"}
    assert "a2-a3" in match.choices


def test_going_back_never_leads_forward_through_the_wall(arrange):
    match = arrange("e5>e4", oranges=f"{WALL} d4 f4 d3 f3", rules="as-written")
    assert match.choices == {"e4-e3"}


def test_the_last_coin_cannot_pay_for_both_a_move_and_its_toll(arrange):
    match = arrange("e3", banks=(1, 0), oranges=WALL).play("e3-e4")
    assert match.choices == {"e4-e3", "end"}


# Rule 6


def test_a_dice_square_is_optional(arrange):
    match = arrange(dice_at="e5").play("e4-e5", "stay")
    assert (pieces(match, 0), match.asked) == (["e5"], (1, "move"))


@pytest.mark.parametrize(
    ("roll", "closed", "lands"),
    [(3, "", "e6"), (3, "e6", "e5"), (3, "e4 e5", "e6"), (2, "e4 e5", "e3"), (6, "", "e9")],
)
def test_a_roll_goes_straight_to_the_farthest_open_square(arrange, roll, closed, lands):
    match = arrange("e2", dice_at="e3", dice=[roll], nobodys=closed).play("e2-e3", "roll")
    assert pieces(match, 0) == [lands]


def test_orange_jumps_the_other_way_and_stops_on_its_home_row(arrange):
    match = arrange("a1", "e4 j10", dice_at="e3", dice=[6]).play("a1-a2", "e4-e3", "roll")
    assert pieces(match, 1) == ["e1", "j10"]


def test_a_jump_onto_another_dice_square_does_not_roll_again(arrange):
    match = arrange(dice_at="e5 e7", dice=[2]).play("e4-e5", "roll")
    assert (pieces(match, 0), match.asked) == (["e7"], (1, "move"))


def test_the_square_that_a_jump_lands_on_counts(arrange):
    assert arrange(dice_at="e5", money_at="e7", dice=[2]).play("e4-e5", "roll").asked[1] == "money"
    contested = arrange("e4", "e7", (0, 1), dice_at="e5", dice=[2]).play("e4-e5", "roll")
    assert contested.asked == (0, "give-way")


# Rule 7


def test_change_alters_one_trait_for_all_pieces_and_moves_none(arrange):
    match = arrange("e4 a4", change_at="e5", purples="a4 b5", nobodys="a5")
    match.play("e4-e5", "eyes-green", "j10-j9")
    assert match.state.players[0].character[:2] == ("eyes-green", "hair-red")
    assert pieces(match, 0) == ["a4", "e5"]
    assert "a4-a5" in match.choices
    assert "a4-b5" not in match.choices


def test_change_is_optional_and_keeps_the_characters_apart(arrange):
    match = arrange(change_at="e5").play("e4-e5")
    assert {"keep", "skin-dark", "hair-blond"} <= match.choices
    assert not {"eyes-brown", "hair-black"} & match.choices
    before = match.state.players[0].character
    assert match.play("keep").state.players[0].character == before


# Repairs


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


@pytest.mark.parametrize(("rules", "opened"), [("repaired", "d5 e5 f5"), ("as-written", "e5")])
def test_a_toll_opens_nobodys_squares_only_when_repaired(arrange, rules, opened):
    match = arrange(banks=(1, 0), oranges="e5", nobodys="d5 f5", rules=rules)
    assert {name[-2:] for name in match.choices if name.startswith("toll")} == set(opened.split())


def test_a_stuck_player_with_no_money_may_spend_the_turn_earning(arrange):
    match = arrange("e3>e4", nobodys=WALL).play("earn")
    assert (pieces(match, 0), banks(match), match.asked) == (["e4"], (1, 0), (1, "move"))


@pytest.mark.parametrize(
    "unless", [{"rules": "as-written", "nobodys": WALL}, {"banks": (1, 0), "nobodys": WALL}, {}]
)
def test_nobody_else_may_earn(arrange, unless):
    assert "earn" not in arrange("e3>e4", **unless).choices


# The cap


def test_after_300_turns_standings_go_by_pieces_home_then_rows(arrange):
    def capped(purple, orange):
        return arrange(purple, orange).play(*["a1-b1", "j10-i10", "b1-a1", "i10-j10"] * 75).result

    assert capped("a1 c9 d9", "j10 j1 j9").standings == (1, 0)
    result = capped("a1 c9 d9", "j10 j8 j9")
    assert (result.standings, result.winners, result.turns) == ((0, 1), (), 300)
