"""Rule 2: money is a free move, to take at once or to bank."""

from tiltboard.games.privilege.rules.bank_book import write_in_book
from tiltboard.games.privilege.rules.events import FoundMoney
from tiltboard.games.privilege.rules.moves import legal_moves, pays
from tiltboard.games.privilege.rules.state import Piece, Table
from tiltboard.games.privilege.rules.steps import Move
from tiltboard.kernel import Question

TAKE_OR_BANK = Question("money")
SPEND = Question("spend")

BANK = "bank"
END = "end"


def collect(table: Table, seat: int, piece: Piece) -> bool:
    """Returns whether the piece finds money where it stands."""
    if not pays(table.state, piece, piece.at):
        return False
    if table.setup.repaired:
        piece.paid_by += (piece.at,)
    table.emit(FoundMoney(seat, piece.at))
    return True


def take_or_bank(table: Table, seat: int) -> Move | None:
    state = table.state
    moves = legal_moves(table.setup, state, seat, state.players[seat].bank)
    choice = table.ask(seat, TAKE_OR_BANK, [*moves, BANK])
    if choice == BANK:
        state.money_issued += 1
        write_in_book(table, seat, "banked", +1)
    return moves.get(choice)


def spend(table: Table, seat: int) -> Move | None:
    state = table.state
    bank = state.players[seat].bank
    moves = legal_moves(table.setup, state, seat, bank - 1) if bank else {}
    if not moves or (choice := table.ask(seat, SPEND, [*moves, END])) == END:
        return None
    state.money_spent += 1
    write_in_book(table, seat, "spent", -1)
    return moves[choice]
