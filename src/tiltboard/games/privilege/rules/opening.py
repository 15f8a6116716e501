"""Before the first move: characters, the board and who starts."""

from tiltboard.games.privilege.rules.board import lay_board
from tiltboard.games.privilege.rules.characters import build_character, characters_beside
from tiltboard.games.privilege.rules.events import GotCharacter, Started
from tiltboard.games.privilege.rules.state import Piece, Player, Setup, State, Table
from tiltboard.games.privilege.schema.squares import opposite


def lay_out(setup: Setup) -> State:
    starts = (1, 4, 7) if setup.short else (0, 2, 4, 6, 8)
    return State(
        [
            Player([Piece(square) for square in starts]),
            Player([Piece(opposite(square)) for square in starts]),
        ]
    )


def opening(table: Table) -> None:
    state = table.state
    for seat, player in enumerate(state.players):
        allowed = characters_beside(table.pack, state.players[1 - seat].character)
        if table.setup.options["characters"] == "built":
            build_character(table, seat, allowed)
        else:
            player.character = table.pick(allowed, "character", seat)
        table.emit(GotCharacter(seat, player.character))
    state.first_characters = tuple(player.character for player in state.players)
    state.squares = lay_board(table, *state.first_characters)
    table.start_with(table.pick((0, 1), "first"))
    table.emit(Started(table.order[0]))
