"""What a King or an Ace does for each character."""

from collections.abc import Callable

from tiltboard.games.city_escape.rules import playing_cards
from tiltboard.games.city_escape.rules.events import (
    CutKey,
    Lifted,
    LitNitro,
    Planned,
    TurnedLightsRed,
)
from tiltboard.games.city_escape.rules.movement import (
    choose_rival,
    draw_card,
    move_back,
    move_forward,
    roll,
)
from tiltboard.games.city_escape.rules.state import Table
from tiltboard.kernel import Question

HACK = Question("hack")
LIFT = Question("lift")
PLAN = Question("plan")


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
    table.emit(LitNitro(seat))
    move_forward(table, seat, roll(table, seat))


def red_lights(table: Table, seat: int, strength: int) -> None:
    rival = choose_rival(table, seat, HACK)
    table.state.players[rival].red_lights_until = two_turns_on(table)
    table.emit(TurnedLightsRed(seat, rival))
    move_forward(table, seat, roll(table, seat) + strength)


def lift(table: Table, seat: int, strength: int) -> None:
    players = table.state.players
    rival = choose_rival(table, seat, LIFT)
    if players[rival].bonus:
        players[seat].bonus.append(players[rival].bonus.pop())
        table.emit(Lifted(seat, rival, players[seat].bonus[-1]))
    face = roll(table, seat)
    move_back(table, rival, face)
    move_forward(table, seat, face + strength)


def skeleton_key(table: Table, seat: int, strength: int) -> None:
    table.state.players[seat].keys += 1
    table.emit(CutKey(seat))
    move_forward(table, seat, roll(table, seat) + strength)


def plan(table: Table, seat: int, count: int) -> str:
    """Turns up cards until there are so many that are no power cards, and chooses one."""
    turned: list[str] = []
    while len(turned) < count:
        card = draw_card(table, seat)
        table.state.discard.append(card)
        if playing_cards.rank_of(card) not in playing_cards.POWER_RANKS and card not in turned:
            turned.append(card)
    table.emit(Planned(seat, tuple(turned)))
    return table.ask(seat, PLAN, turned)


POWERS: dict[str, Callable[[Table, int, int], None]] = {
    "barge": barge,
    "nitro": nitro,
    "red-lights": red_lights,
    "lift": lift,
    "skeleton-key": skeleton_key,
}
"""All but the plan, which ends in a card to play and not in a move."""
