"""Privilege as numbers. Squares run from a1 to j10 for both seats, as the choices name them."""

from collections.abc import Iterator

from tiltboard.authoring.encoding import (
    Encoding,
    Numbers,
    Parts,
    about,
    amount,
    joined,
    marks,
    one_hot,
    seats_from_own,
)
from tiltboard.games.privilege.rules import (
    bigger_bank,
    change,
    characters,
    dice,
    money,
    stuck,
    turn,
)
from tiltboard.games.privilege.rules.open_squares import openings
from tiltboard.games.privilege.rules.state import Piece, Player, Setup, Sight, State
from tiltboard.games.privilege.schema.models import TRAITS, Contents
from tiltboard.games.privilege.schema.squares import (
    CHANGE,
    DICE,
    MONEY,
    NAMES,
    NEIGHBOURS,
    OPEN_TO_ALL,
    SIDE,
    SQUARES,
    rows_gained,
)

LONGEST_RIDE = 6


def choices(setup: Setup) -> Iterator[str]:
    for origin in SQUARES:
        for target in NEIGHBOURS[origin]:
            yield f"{NAMES[origin]}-{NAMES[target]}"
            yield f"toll:{NAMES[origin]}-{NAMES[target]}"
        # A piece that rode the dice may have to go back the whole way, and then back again.
        for target in SQUARES[origin % SIDE :: SIDE]:
            if 0 < abs(target - origin) <= LONGEST_RIDE * SIDE:
                yield f"{NAMES[origin]}-{NAMES[target]}"
    yield from (stuck.EARN, money.BANK, money.END, dice.ROLL, dice.STAY, change.KEEP)
    yield from setup.pack.contents.values
    if setup.has("change_anywhere"):
        yield CHANGE


def observe(sight: Sight) -> Parts:
    state, seats, values = sight.state, seats_from_own(sight), tuple(sight.pack.values)
    players = [state.players[seat] for seat in seats]
    squares = state.squares or ("",) * len(SQUARES)
    planes = {mark: [0.0] * len(SQUARES) for mark in ("", *OPEN_TO_ALL, *values)}
    for square, mark in enumerate(squares):
        planes[mark][square] = 1.0
    money_squares = [square for square, mark in enumerate(squares) if mark == MONEY]
    money_squares += [-1] * (sight.pack.mix.money - len(money_squares))
    asked = about(sight, bigger_bank.GIVE_WAY, dice.ROLL_OR_STAY)
    return {
        "pieces": joined(marks((piece.at for piece in one.pieces), SQUARES) for one in players),
        "open": joined(map(float, openings(squares, one.character)) for one in players),
        "money": planes[MONEY],
        "dice": planes[DICE],
        "change": planes[CHANGE],
        "traits": joined(planes[value] for value in values),
        "each-piece": joined(
            _piece(piece, money_squares) for one in players for piece in one.pieces
        ),
        "characters": joined(marks(player.character, values) for player in players),
        "banks": [amount(player.bank, 3) for player in players],
        "progress": [_progress(seat, state.players[seat]) for seat in seats],
        "about-piece": one_hot(asked, range(len(players[0].pieces))),
        "about-trait": one_hot(about(sight, characters.BUILD), TRAITS),
    }


def _piece(piece: Piece, money_squares: list[int]) -> Numbers:
    """Where it is, where it came from, and which money squares it has emptied."""
    came_from = piece.at if piece.came_from is None else piece.came_from
    lines = (*divmod(piece.at, SIDE), *divmod(came_from, SIDE))
    return [*(line / (SIDE - 1) for line in lines), *marks(piece.paid_by, money_squares)]


def _progress(seat: int, player: Player) -> float:
    rows = sum(rows_gained(seat, piece.at) for piece in player.pieces)
    return rows / (len(player.pieces) * (SIDE - 1))


ENCODING: Encoding[State, Contents] = Encoding(
    questions=(
        characters.BUILD,
        turn.MOVE,
        money.TAKE_OR_BANK,
        money.SPEND,
        bigger_bank.GIVE_WAY,
        dice.ROLL_OR_STAY,
        change.CHANGE_OR_KEEP,
    ),
    choices=choices,
    observe=observe,
    perfect_information=True,
)
