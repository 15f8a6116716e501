"""Who is asked, in what order, and with which choices."""

from tests.adapters.walking import first, polls
from tiltboard.games.registry import find_game


def poll_where(game, players, fits):
    game = find_game(game)
    everything = (each for seed in range(200) for each in polls(game, game.setup(players), seed))
    return first(each for each in everything if fits(each.position.table))


def asking(kind, seats=1):
    return lambda table: sum(offer.question.kind == kind for offer in table.offers) >= seats


def test_each_seat_with_any_card_is_polled_once_even_with_nothing_to_play():
    def one_can_only_pass(table):
        return len(table.offers) == 4 and not all(offer.listed() for offer in table.offers)

    poll = poll_where("check-your-privilege", 4, one_can_only_pass)
    position, asked = poll.position, []
    while poll.next_up != position.waiting:
        (seat,) = poll.next_up
        asked.append(seat)
        assert poll.choices(seat) == (*position.choices(seat), "pass")
        poll = poll.after(seat, "pass")
    (active,) = position.waiting
    assert asked == [(active + offset) % 4 for offset in (1, 2, 3)]
    assert poll.position is position
    assert "pass" not in poll.choices(active)
    assert poll.after(active, poll.choices(active)[0]).passed == ()


def test_a_quiz_can_only_be_attempted():
    poll = poll_where("diversecity", 3, asking("quiz"))
    assert poll.choices(*poll.next_up) == ("attempt",)


def test_sealed_answers_are_given_in_seat_order():
    poll = poll_where("diversecity", 3, asking("riot", 3))
    for seat in range(3):
        assert poll.next_up == (seat,)
        poll = poll.after(seat, "peace")
    assert not poll.position.table.sealed


def test_a_race_is_left_to_chance():
    poll = poll_where("city-escape", 4, asking("scramble", 3))
    assert len(poll.next_up) >= 3
