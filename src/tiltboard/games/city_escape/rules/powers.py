"""What a King or an Ace does for each character. The Mastermind's plan is a card, so in `rules`."""

from collections.abc import Callable

from tiltboard.games.city_escape.rules.movement import choose_rival, move_back, move_forward, roll
from tiltboard.games.city_escape.rules.state import Table
from tiltboard.kernel import Question

HACK = Question("hack")
LIFT = Question("lift")


def two_turns_on(table: Table) -> int:
    """For a power, a turn is a whole cycle of the players."""
    return table.turns + 2 * table.setup.players


def barge(table: Table, seat: int, strength: int) -> None:
    players = table.state.players
    start, face = players[seat].at, roll(table, seat)
    move_forward(table, seat, 2 * face + strength)
    for rival in table.others(seat):
        if start < players[rival].at <= players[seat].at:
            move_back(table, rival, face)


def nitro(table: Table, seat: int, _strength: int) -> None:
    table.state.players[seat].nitro_until = two_turns_on(table)
    table.emit("nitro", seat)
    move_forward(table, seat, roll(table, seat))


def red_lights(table: Table, seat: int, strength: int) -> None:
    rival = choose_rival(table, seat, HACK)
    table.state.players[rival].red_lights_until = two_turns_on(table)
    table.emit("red-lights", seat, rival)
    move_forward(table, seat, roll(table, seat) + strength)


def lift(table: Table, seat: int, strength: int) -> None:
    players = table.state.players
    rival = choose_rival(table, seat, LIFT)
    if players[rival].bonus:
        players[seat].bonus.append(players[rival].bonus.pop())
        table.emit("lifts", seat, rival, players[seat].bonus[-1])
    face = roll(table, seat)
    move_back(table, rival, face)
    move_forward(table, seat, face + strength)


def skeleton_key(table: Table, seat: int, strength: int) -> None:
    table.state.players[seat].keys += 1
    table.emit("cuts-key", seat)
    move_forward(table, seat, roll(table, seat) + strength)


POWERS: dict[str, Callable[[Table, int, int], None]] = {
    "barge": barge,
    "nitro": nitro,
    "red-lights": red_lights,
    "lift": lift,
    "skeleton-key": skeleton_key,
}
