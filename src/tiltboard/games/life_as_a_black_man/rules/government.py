"""The Government, which pays and collects all money, and keeps the ledger."""

from collections.abc import Mapping

from tiltboard.games.life_as_a_black_man.rules.events import ClearedDebt
from tiltboard.games.life_as_a_black_man.rules.state import Table


def post(table: Table, seat: int, entries: Mapping[str, int]) -> None:
    """The only place where money changes hands."""
    player, ledger = table.state.players[seat], table.state.ledger
    for heading, amount in entries.items():
        player.money += amount
        ledger[heading] = ledger.get(heading, 0) + amount
    if player.money >= 0 and player.debt_rolls is not None:
        player.debt_rolls = None
        table.emit(ClearedDebt(seat))
