import pytest

import tiltboard


@pytest.mark.parametrize("players", range(2, 7))
def test_five_are_dealt_to_each_and_the_first_player_draws_a_sixth(players):
    table = tiltboard.new_match("check-your-privilege", players, seed=1)._position.table
    assert len(table.start.state.draw_pile) == 80 - 5 * players
    assert [len(table.state.players[seat].hand) for seat in table.order] == [6] + [5] * (
        players - 1
    )


def test_anyone_may_start_and_play_goes_round():
    orders = {
        tuple(tiltboard.new_match("check-your-privilege", 3, n).view(None)["order"])
        for n in range(20)
    }
    assert orders == {(0, 1, 2), (1, 2, 0), (2, 0, 1)}
