import pytest

from tests.games.privilege.arranged import banks, pieces

WALL = "d5 e5 f5"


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
