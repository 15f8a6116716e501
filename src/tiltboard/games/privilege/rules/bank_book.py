"""Every change to a bank goes through its book."""

from tiltboard.games.privilege.rules.events import BookReason, WroteInBook
from tiltboard.games.privilege.rules.state import Table


def write_in_book(table: Table, seat: int, reason: BookReason, amount: int) -> None:
    player = table.state.players[seat]
    player.bank += amount
    table.emit(WroteInBook(seat, reason, amount, player.bank))
