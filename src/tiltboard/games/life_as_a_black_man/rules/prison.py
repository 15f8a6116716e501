"""Prison: a sentence is served in rolls, and then life starts again."""

from tiltboard.games.life_as_a_black_man.rules.careers import lose_career
from tiltboard.games.life_as_a_black_man.rules.decks import held
from tiltboard.games.life_as_a_black_man.rules.events import Released
from tiltboard.games.life_as_a_black_man.rules.movement import send
from tiltboard.games.life_as_a_black_man.rules.state import Table, board_of


def imprison(table: Table, seat: int, term: int) -> None:
    lose_career(table, seat)
    table.state.players[seat].sentence = term
    send(table, seat, "prison")


def release_if_served(table: Table, seat: int) -> None:
    player = table.state.players[seat]
    if not player.in_prison or player.sentence or player.misses:
        return
    board = board_of(table.setup)
    promises = held(table.pack, player, "release-to")
    places = {card: board.foot_of(effect.target) for card, effect in promises.items()}
    best = min(places, key=lambda card: board.to_freedom[places[card]], default=None)
    spent = [best, *table.pack.decks["prison"]]
    player.held = [card for card in player.held if card not in spent]
    table.emit(Released(seat))
    send(table, seat, places[best] if best else "neighborhood")
