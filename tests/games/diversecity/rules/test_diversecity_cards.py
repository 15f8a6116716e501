import pytest


def test_a_go_to_card_is_acted_on_at_once(arrange):
    match = arrange().on_top("go-to", "jazz-hall").land_on("diversecity-9")
    assert (match.players[0].at, match.asked) == ("jazz-hall", (0, "quiz"))


@pytest.mark.parametrize("kind", ["pepper-spray", "officer", "bail", "permit"])
def test_four_kinds_are_kept_face_down_and_not_read_out(arrange, kind):
    match = arrange().on_top(kind).land_on("diversecity-1")
    assert match.players[0].face_down.cards == [kind]
    assert kind in str(match.position.events(0))
    assert kind not in str(match.position.events(1))


def test_used_cards_come_back_only_when_the_deck_is_empty(arrange):
    match = arrange()
    match.state.used, match.state.deck.cards = match.state.deck.cards, []
    assert len(match.land_on("diversecity-1").state.deck) == 149
