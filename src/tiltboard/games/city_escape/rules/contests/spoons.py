"""Spoons for Sinners: cards flow round the circle, and each round one player gets no spoon."""

from functools import partial

from tiltboard.games.city_escape.rules.contests.common import (
    AGAIN,
    Outcome,
    break_tie,
    count_down,
    gather_cards,
    scoreboard_of,
)
from tiltboard.games.city_escape.rules.events import DeckRanOut, Grabbed, SpoonsRound
from tiltboard.games.city_escape.rules.playing_cards import most_of_a_kind
from tiltboard.games.city_escape.rules.state import Contest, Place, Table, timed
from tiltboard.kernel import Offer, Pile, Question

FLOW = Question("spoons")
SCRAMBLE = Question("scramble")

HAND = 3
PASS_ON, SWAP, GRAB = "pass-on", "swap:", "grab"


def play(table: Table, contest: Contest) -> Outcome:
    if contest.round > 1:
        count_down(table, contest)
    _deal(table, contest)
    circle = {place.seat: place for place in contest.circle}
    if not _flow(table, contest, circle):
        table.emit(DeckRanOut(contest.seats[0]))

    loser = (_scramble if timed(table.setup) else _share_out)(table, circle)
    hands = tuple((place.seat, tuple(place.hand)) for place in contest.circle)
    table.emit(SpoonsRound(contest.seats[0], scoreboard_of(table.setup, contest), loser, hands))
    gather_cards(table, contest)
    contest.still_in.remove(loser)
    return AGAIN if len(contest.still_in) > 1 else contest.still_in[0]


def _deal(table: Table, contest: Contest) -> None:
    contest.circle = [
        Place(seat, Pile("game", owner=seat), Pile("game", owner=seat)) for seat in contest.still_in
    ]
    for place in contest.circle:
        for _card in range(HAND):
            place.hand.add(table.draw(table.state.game_deck, place.seat, seen_by=(place.seat,)))


def _flow(table: Table, contest: Contest, circle: dict[int, Place]) -> bool:
    """Returns whether it ends in a grab. None is waited for, as that would show a hand."""
    idle = {
        seat: Offer(seat, FLOW, partial(_choices, one), (), False) for seat, one in circle.items()
    }
    busy = {seat: Offer(seat, FLOW, offer.choices) for seat, offer in idle.items()}
    against_the_clock, grabbed = timed(table.setup), False
    while not grabbed and _pick_up(table, contest):
        offers = [(busy if place.fresh.cards else idle)[place.seat] for place in contest.circle]
        if against_the_clock:
            moves = dict([table.ask_first(offers)])
        else:
            moves = table.ask_all(FLOW, {one.seat: one.choices for one in offers if one.required})
        for seat, choice in moves.items():
            if choice == GRAB:
                _grab(table, circle[seat])
                grabbed = True
            else:
                _pass_on(table, contest, circle[seat], choice)
    return grabbed


def _pick_up(table: Table, contest: Contest) -> bool:
    """Each player with no fresh card takes the next. Returns whether any card is on its way."""
    dealer, deck, flowing = contest.circle[0], table.state.game_deck, False
    if deck.cards and not dealer.fresh.cards:
        dealer.fresh.add(table.draw(deck, dealer.seat, seen_by=(dealer.seat,)))
    for place in contest.circle:
        if place.queue and not place.fresh.cards:
            place.fresh = place.queue.pop(0)
            place.fresh.owner = place.seat
        flowing = flowing or bool(place.fresh.cards)
    return flowing


def _choices(place: Place) -> list[str]:
    one, two, three = place.hand.cards
    passes = [PASS_ON, SWAP + one, SWAP + two, SWAP + three] if place.fresh.cards else []
    # No two ranks begin alike, and this is much quicker than `most_of_a_kind`.
    return [GRAB, *passes] if one[0] == two[0] == three[0] else passes


def _pass_on(table: Table, contest: Contest, place: Place, choice: str) -> None:
    (card,) = place.fresh.cards
    place.fresh.remove(card)
    if choice != PASS_ON:
        place.hand.add(card)
        card = choice.removeprefix(SWAP)
        place.hand.remove(card)
    following = contest.still_in.index(place.seat) + 1
    if following < len(contest.circle):
        contest.circle[following].queue.append(Pile("game", [card], known={card: (place.seat,)}))
    else:
        table.state.trash.add(card, seen_by=(place.seat,))


def _grab(table: Table, place: Place) -> None:
    place.has_spoon = True
    table.emit(Grabbed(place.seat))


def _scramble(table: Table, circle: dict[int, Place]) -> int:
    """Returns the slowest."""
    while len(reaching := [seat for seat, place in circle.items() if not place.has_spoon]) > 1:
        seat, _grab_it = table.ask_first([Offer(seat, SCRAMBLE, (GRAB,)) for seat in reaching])
        _grab(table, circle[seat])
    return reaching[0]


def _share_out(table: Table, circle: dict[int, Place]) -> int:
    """Untimed: the worst hand goes without, and the die hands out spoons among equals."""
    merits = {seat: (one.has_spoon, most_of_a_kind(one.hand)) for seat, one in circle.items()}
    worst = [seat for seat, merit in merits.items() if merit == min(merits.values())]
    while len(worst) > 1:
        worst.remove(break_tie(table, worst))
    return worst[0]
