"""Playing cards. Each is named by rank and suit, as in `10H` or `KS`."""

from collections.abc import Iterable

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = "CDHS"

GAME_DECK = tuple(sorted(rank + suit for rank in RANKS for suit in SUITS))
MAIN_DECK = tuple(card for card in GAME_DECK if card[0] not in "JQ")

BASE_MOVES = {str(number): 3 * number for number in range(2, 7)}
POWER_RANKS = ("K", "A")
WILD, LOSE_TURN, NINE, SWITCH = "7", "8", "9", "10"

_POINTS = {rank: min(number, 10) for number, rank in enumerate(RANKS, 1)}


def rank_of(card: str) -> str:
    return card[:-1]


def blackjack_total(cards: Iterable[str]) -> int:
    """One ace counts 11 where that does not bust."""
    points = [_POINTS[rank_of(card)] for card in cards]
    total = sum(points)
    return total + 10 if 1 in points and total <= 11 else total


def most_of_a_kind(cards: Iterable[str]) -> int:
    ranks = [*map(rank_of, cards)]
    return max(map(ranks.count, ranks), default=0)
