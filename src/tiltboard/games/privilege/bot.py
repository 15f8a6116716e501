"""The steady bot: every piece takes its cheapest way home."""

from functools import lru_cache
from heapq import heappop, heappush
from statistics import fmean

from tiltboard.games.privilege.rules import bigger_bank, change, dice, money, turn
from tiltboard.games.privilege.rules.bigger_bank import refuges
from tiltboard.games.privilege.rules.change import changes
from tiltboard.games.privilege.rules.dice import farthest
from tiltboard.games.privilege.rules.moves import legal_moves, mover, pays
from tiltboard.games.privilege.rules.state import Character, Sight
from tiltboard.games.privilege.rules.steps import Move, Ways
from tiltboard.games.privilege.schema.squares import (
    CHANGE,
    DICE,
    MONEY,
    NEIGHBOURS,
    SQUARES,
    SUCCESS,
    is_home,
)
from tiltboard.kernel import Chance

TOLL = 2
"""In moves: the one that is given up, and the one that the opponent gains."""
WALLED_IN = 40
RESERVE = 1
"""Money kept back for tolls and for Rule 4."""


def steady(sight: Sight, chance: Chance) -> str:
    seat, state = sight.asked, sight.state
    player = state.players[seat]
    if not state.squares:
        return chance.pick(sight.choices)
    match sight.question:
        case dice.ROLL_OR_STAY:
            at = player.pieces[sight.about[0]].at
            return dice.ROLL if _gain_by_dice(sight, at) > 0 else dice.STAY
        case change.CHANGE_OR_KEEP:
            return _best_change(sight)
        case bigger_bank.GIVE_WAY:
            steps = _steps(sight, player.character)
            moves = refuges(state, seat, sight.about[0])
            return min(moves, key=lambda name: steps[moves[name].target])
    if sight.choices[0] == CHANGE and _best_change(sight) != change.KEEP:
        return CHANGE
    return _move_or_hold(sight, chance)


def _best_change(sight: Sight) -> str:
    players, seat = sight.state.players, sight.asked
    own, other = players[seat].character, players[1 - seat].character
    offered = {change.KEEP: own, **changes(sight.pack, own, other)}
    return min(offered, key=lambda value: _moves_left(sight, offered[value]))


def _move_or_hold(sight: Sight, chance: Chance) -> str:
    seat = sight.asked
    player = sight.state.players[seat]
    bank = player.bank - (sight.question is money.SPEND)
    moves = legal_moves(sight.setup, sight.state, seat, bank)
    hold = None if sight.choices[-1] in moves else sight.choices[-1]
    state, steps = sight.state, _steps(sight, player.character)
    squares, taken = state.squares, {piece.at for piece in state.players[1 - seat].pieces}
    gains = {
        name: _gain(sight, move, bank)
        if move.target in taken or move.way == "toll" or squares[move.target] in (DICE, MONEY)
        else steps[move.origin] - steps[move.target]
        for name, move in moves.items()
    }
    best = max(gains.values(), default=0)
    if hold is not None:
        can_finish = _moves_left(sight, player.character) <= bank + 1
        saving = sight.question is not turn.MOVE and bank < _reserve(sight) and not can_finish
        if best <= 0 or saving:
            return hold
    return chance.pick([name for name, gain in gains.items() if gain == best])


def _reserve(sight: Sight) -> int:
    return 0 if sight.setup.has("free_tolls") and sight.setup.has("equal_banks") else RESERVE


def _gain(sight: Sight, move: Move, bank: int) -> float:
    """The moves that this one saves."""
    seat, state = sight.asked, sight.state
    player = state.players[seat]
    steps = _steps(sight, player.character)
    gain: float = steps[move.origin] - steps[move.target]
    tolls = int(move.way == "toll" and not sight.setup.has("free_tolls"))
    contested = state.squares[move.target] != SUCCESS and state.pieces_on(move.target, 1 - seat)
    if contested and not sight.setup.has("equal_banks"):
        lead = bank - state.players[1 - seat].bank - 2 * tolls
        if lead < 0:
            return gain - TOLL * tolls - 0.5
    if state.squares[move.target] == DICE:
        gain += max(0, _gain_by_dice(sight, move.target))
    if state.squares[move.target] == MONEY:
        piece = player.pieces[mover(sight.setup, state, seat, move, bank)]
        gain += pays(state, piece, move.target)
    return gain - TOLL * tolls


def _gain_by_dice(sight: Sight, start: int) -> float:
    character = sight.state.players[sight.asked].character
    steps = _steps(sight, character)
    targets = [
        farthest(sight.state.squares, character, sight.asked, start, roll) for roll in range(1, 7)
    ]
    return steps[start] - fmean(steps[target] for target in targets)


def _moves_left(sight: Sight, character: Character) -> int:
    steps = _steps(sight, character)
    return sum(steps[piece.at] for piece in sight.state.players[sight.asked].pieces)


def _steps(sight: Sight, character: Character) -> list[int]:
    for_tolls = None if sight.setup.repaired else sight.state.players[1 - sight.asked].character
    toll = 0 if sight.setup.has("free_tolls") else TOLL
    return _steps_home(sight.state.squares, sight.asked, character, for_tolls, toll)


@lru_cache(maxsize=256)
def _steps_home(
    squares: tuple[str, ...],
    seat: int,
    character: Character,
    for_tolls: Character | None,
    toll: int,
) -> list[int]:
    """The cost of the cheapest way home from each square. Tolls open `for_tolls`, or anything."""
    steps = [0 if is_home(seat, square) else WALLED_IN for square in SQUARES]
    ways = Ways(squares, seat, character)
    frontier = [(0, square) for square in SQUARES if is_home(seat, square)]
    while frontier:
        cost, square = heappop(frontier)
        free = ways.open[square]
        if not free and for_tolls is not None and squares[square] not in for_tolls:
            continue
        cost += 1 if free else 1 + toll
        for before in NEIGHBOURS[square]:
            if cost < steps[before] and (free or ways.is_stuck(before)):
                steps[before] = cost
                heappush(frontier, (cost, before))
    return steps
