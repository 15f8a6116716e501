"""Drawing from the twelve decks. A card that someone holds is out of its deck."""

from collections.abc import Callable
from itertools import filterfalse

from tiltboard.games.life_as_a_black_man.rules.state import Player, State, Table
from tiltboard.games.life_as_a_black_man.schema.contents import Contents
from tiltboard.games.life_as_a_black_man.schema.effects import Effect


def in_hand(state: State) -> list[str]:
    cards = []
    for player in state.players:
        cards += player.held
        if player.career:
            cards.append(player.career)
        if player.wife and player.wife.career:
            cards.append(player.wife.career)
    return cards


def draw(
    table: Table, seat: int, deck: str, fits: Callable[[str], bool] | None = None
) -> str | None:
    free = filterfalse(set(in_hand(table.state)).__contains__, table.pack.decks[deck])
    cards = [*filter(fits, free)]
    return table.turn_up(cards, table.state.used[deck], deck, seat) if cards else None


def held(pack: Contents, player: Player, effect_name: str) -> dict[str, Effect]:
    return {
        card: effect
        for card in player.held
        for branch in pack.cards[card].branches
        for effect in branch
        if effect.name == effect_name
    }
