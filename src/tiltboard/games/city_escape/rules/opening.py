"""Board Setup and Order of Play: two decks, the console's draw, and a character each."""

from tiltboard.games.city_escape.rules import playing_cards
from tiltboard.games.city_escape.rules.contests.catalog import POOLS
from tiltboard.games.city_escape.rules.events import DrewOrder, Picked
from tiltboard.games.city_escape.rules.state import Player, Setup, State, Table
from tiltboard.kernel import Pile, Question

RESET = Question("reset")
CHARACTER = Question("character")


def lay_out(setup: Setup) -> State:
    return State(
        players=[Player() for _seat in range(setup.players)],
        main_deck=Pile("main", list(playing_cards.MAIN_DECK)),
        discard=[],
        game_deck=Pile("game", list(playing_cards.GAME_DECK)),
        trash=Pile("game"),
        unplayed={pool: list(names) for pool, names in POOLS.items()},
    )


def begin(table: Table) -> None:
    table.ask(0, RESET, ("reset",))
    table.order = tuple(table.shuffled(table.order, "order"))
    table.emit(DrewOrder(table.order[0], table.order))
    free = list(table.pack.characters)
    for seat in table.order:
        character = table.ask(seat, CHARACTER, tuple(free))
        free.remove(character)
        table.state.players[seat].character = character
        table.emit(Picked(seat, character))
