from tests.games.check_your_privilege.arranged import DECK, AtTheTable


def test_the_discards_become_the_draw_pile_as_soon_as_it_runs_out():
    match = AtTheTable(cards=[])
    *match.state.discards, last = match.state.draw_pile.cards
    match.state.draw_pile.cards = [last]
    assert match.asked == (0, "play")
    assert (match.players[0].hand.cards, len(match.state.draw_pile)) == ([last], 79)
    assert match.state.discards == []


def test_with_both_piles_empty_the_draw_is_skipped_and_there_is_no_hand_limit():
    match = AtTheTable(["", " ".join(DECK.cards)]).play("end").play("end")
    assert match.held == [0, 80]
