"""What must hold whenever play pauses."""

from itertools import chain

from tiltboard.games.city_escape.rules import playing_cards
from tiltboard.games.city_escape.rules.state import Setup, State, route_of


def laws(setup: Setup, state: State) -> dict[str, bool]:
    bonus = [card for player in state.players for card in player.bonus]
    last = route_of(setup).last
    return {
        "the Main Deck is conserved": tuple(sorted([*state.main_deck, *state.discard, *bonus]))
        == playing_cards.MAIN_DECK,
        "the Game Deck is conserved": _game_deck(state) == playing_cards.GAME_DECK,
        "every pawn is on the route": all(0 <= player.at <= last for player in state.players),
        "at most one is at the safe": sum(player.at == last for player in state.players) <= 1,
        "no pool is empty": all(state.unplayed.values()),
    }


def _game_deck(state: State) -> tuple[str, ...]:
    hands, circle = (state.contest.hands, state.contest.circle) if state.contest else ([], [])
    piles = [pile for place in circle for pile in (place.hand, place.fresh, *place.queue)]
    held = [card for hand in hands for card in hand.cards]
    return tuple(sorted(chain(held, state.game_deck, state.trash, *piles)))
