"""Blackjack Blitz: both draw at once, toward 21."""

from functools import partial

from tiltboard.games.city_escape.rules.contests.common import (
    AGAIN,
    NOBODY,
    Outcome,
    break_tie,
    count_down,
    gather_cards,
    scoreboard_of,
)
from tiltboard.games.city_escape.rules.events import BlackjackRound
from tiltboard.games.city_escape.rules.playing_cards import blackjack_total
from tiltboard.games.city_escape.rules.state import Contest, Hand, Table, timed
from tiltboard.kernel import Offer, Pile, Question

BLITZ = Question("blitz")

HIT, STAND = "hit", "stand"
ROUNDS = 2


def play(table: Table, contest: Contest) -> Outcome:
    if contest.round > 1:
        count_down(table, contest)
    deck = table.state.game_deck
    contest.hands = [Hand(seat, Pile("game", owner=seat)) for seat in contest.seats]
    beat = 0
    while playing := {hand.seat: hand for hand in contest.hands if not hand.stands}:
        beat += 1
        for seat, choice in _next_moves(table, playing).items():
            hand = playing[seat]
            if choice == STAND:
                hand.stands = True
                continue
            hand.reached = beat
            if hand.up:
                hand.down.add(table.draw(deck, seat, seen_by=(seat,)))
            else:
                hand.up.append(table.draw(deck, seat))
    return _showdown(table, contest)


def _next_moves(table: Table, playing: dict[int, Hand]) -> dict[int, str]:
    choices = {seat: partial(_choices, hand) for seat, hand in playing.items()}
    if not timed(table.setup):
        return table.ask_all(BLITZ, choices)
    return dict([table.ask_first([Offer(seat, BLITZ, own) for seat, own in choices.items()])])


def _choices(hand: Hand) -> tuple[str, ...]:
    """A bust hand must still stand, or the other player would learn of it."""
    if not hand.up:
        return (HIT,)
    return (HIT, STAND) if blackjack_total(hand.cards) < 21 else (STAND,)


def _showdown(table: Table, contest: Contest) -> Outcome:
    merits = {
        hand.seat: (total, -hand.reached)
        for hand in contest.hands
        if (total := blackjack_total(hand.cards)) <= 21
    }
    best = tuple(seat for seat, merit in merits.items() if merit == max(merits.values()))
    hands = tuple(tuple(hand.cards) for hand in contest.hands)
    scoreboard = scoreboard_of(table.setup, contest)
    table.emit(BlackjackRound(contest.seats[0], scoreboard, hands, best))
    gather_cards(table, contest)
    if best:
        return break_tie(table, best)
    return AGAIN if contest.round < ROUNDS else NOBODY
