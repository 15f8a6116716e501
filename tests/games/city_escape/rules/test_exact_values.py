"""Figures that follow from the rulebook."""

from fractions import Fraction
from functools import cache
from itertools import combinations
from math import comb, prod
from statistics import NormalDist

import pytest

from tests.games.city_escape.arranged import OnTheRun
from tiltboard.games.city_escape.bot.contests import odds_of_dialling, outlook
from tiltboard.games.city_escape.rules import playing_cards
from tiltboard.games.city_escape.rules.contests.tic_tac_toe import free_places, line_in, marked
from tiltboard.games.city_escape.ui.console import NOTCHES


def test_the_main_deck_has_44_cards_of_which_8_are_power_cards():
    deck = OnTheRun().state.main_deck.cards
    assert len(set(deck)) == 44
    assert sum(playing_cards.rank_of(card) in playing_cards.POWER_RANKS for card in deck) == 8


def test_base_cards_move_60_elevenths_of_a_space_a_draw():
    base = [
        card
        for card in playing_cards.MAIN_DECK
        if playing_cards.rank_of(card) in playing_cards.BASE_MOVES
    ]
    moved = sum(OnTheRun(cards=[card]).play("draw").spaces[0] for card in base)
    assert Fraction(moved, 44) == Fraction(60, 11)


def test_a_dealt_three_of_a_kind_is_1_in_425():
    dealt = sum(
        playing_cards.most_of_a_kind(hand) == 3 for hand in combinations(playing_cards.GAME_DECK, 3)
    )
    assert Fraction(dealt, comb(52, 3)) == Fraction(1, 425)


def test_a_two_card_21_is_32_in_663():
    dealt = sum(
        playing_cards.blackjack_total(hand) == 21
        for hand in combinations(playing_cards.GAME_DECK, 2)
    )
    assert Fraction(dealt, comb(52, 2)) == Fraction(32, 663)


def test_tic_tac_toe_has_255168_games_and_perfect_play_draws():
    @cache
    def games(grid, mark, other):
        places = [] if line_in(grid) else free_places(grid)
        return sum(games(marked(grid, place, mark), other, mark) for place in places) or 1

    assert (games("." * 9, "x", "o"), outlook("." * 9, "x")) == (255_168, 0)


def test_either_safe_opens_about_half_the_time():
    hand = NormalDist(0, 60)
    timed = prod(2 * hand.cdf(width * step / 2) - 1 for width, step in NOTCHES)
    assert (timed, odds_of_dialling(11, 3)) == pytest.approx((0.52, 13 / 27), abs=0.01)
