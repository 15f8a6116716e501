"""A turn of Privilege. `rules.md` says the same in words."""

from tiltboard.games.privilege.rules.house_rules import HOUSE_RULES
from tiltboard.games.privilege.rules.moves import (
    Move,
    affords_toll,
    farthest,
    legal_moves,
    mover,
    pays,
    refuges,
    survey,
)
from tiltboard.games.privilege.rules.opening import fair_pair, lay_out, opening
from tiltboard.games.privilege.rules.state import Character, Setup, State, Table
from tiltboard.games.privilege.schema.checks import TRAITS, Contents
from tiltboard.games.privilege.schema.squares import (
    CHANGE,
    DICE,
    SQUARES,
    SUCCESS,
    is_home,
    rows_gained,
)
from tiltboard.kernel import Option, Question, Rules

MOVE = Question("move")
TAKE_OR_BANK = Question("money")
SPEND = Question("spend")
GIVE_WAY = Question("give-way")
ROLL_OR_STAY = Question("dice")
CHANGE_OR_KEEP = Question("change")

EARN = "earn"
BANK = "bank"
END = "end"
ROLL = "roll"
STAY = "stay"
KEEP = "keep"


def turn(table: Table, seat: int) -> None:
    move = first_move(table, seat, may_change=table.setup.has("change_anywhere"))
    while move is not None:
        found_money = make_move(table, seat, move)
        move = take_or_bank(table, seat) if found_money else spend(table, seat)
    if table.setup.has("equal_banks"):
        level_banks(table)


def first_move(table: Table, seat: int, may_change: bool) -> Move | None:
    state, setup = table.state, table.setup
    bank = state.players[seat].bank
    moves, stuck = survey(setup, state, seat, bank)
    may_earn = stuck and setup.repaired and not affords_toll(setup, bank)
    choices = [*moves, EARN] if may_earn else moves
    if may_change:
        choice = table.ask(seat, MOVE, [CHANGE, *choices]) if choices else CHANGE
    elif choices:
        choice = table.ask(seat, MOVE, choices)
    else:
        table.emit("pass", seat)
        return None
    if choice == CHANGE:
        offer_change(table, seat)
        return first_move(table, seat, may_change=False)
    if choice == EARN:
        state.money_issued += 1
        write_in_book(table, seat, "earned", +1)
    return moves.get(choice)


def make_move(table: Table, seat: int, move: Move) -> bool:
    """Moves, and does what the square says. Returns whether the piece found money."""
    state = table.state
    index = mover(table.setup, state, seat, move, state.players[seat].bank)
    piece = state.players[seat].pieces[index]
    if move.way == "toll":
        pay_toll(table, seat)
    if not enter(table, seat, index, move.target, move.way):
        return False
    if state.squares[piece.at] == DICE and not ride_dice(table, seat, index):
        return False
    if state.squares[piece.at] == CHANGE:
        offer_change(table, seat)
    if not pays(state, piece, piece.at):
        return False
    if table.setup.repaired:
        piece.paid_by += (piece.at,)
    table.emit("money", seat, piece.at)
    return True


# Rule 2: money is a free move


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


def write_in_book(table: Table, seat: int, reason: str, amount: int) -> None:
    player = table.state.players[seat]
    player.bank += amount
    table.emit("book", seat, reason, amount, player.bank)


# Rule 3: all pieces home


def place(table: Table, seat: int, index: int, target: int, how: str) -> None:
    pieces = table.state.players[seat].pieces
    piece = pieces[index]
    table.emit("move", seat, index, piece.at, target, how)
    piece.came_from, piece.at = piece.at, target
    if is_home(seat, target) and table.state.home(seat) == len(pieces):
        table.emit("won", seat)
        table.win(seat)


# Rule 4: the richer player has the right to a square


def enter(table: Table, seat: int, index: int, target: int, how: str) -> bool:
    """Puts a piece on a square. Returns whether it may stay."""
    state = table.state
    place(table, seat, index, target, how)
    if state.squares[target] == SUCCESS or not state.pieces_on(target, 1 - seat):
        return True
    mine, theirs = state.players[seat].bank, state.players[1 - seat].bank
    if mine == theirs:
        table.emit("share", seat, target)
        return True
    if table.setup.has("equal_banks"):
        table.emit("share-anyway", seat, target)
        return True
    poorer = seat if mine < theirs else 1 - seat
    table.emit("outranked", poorer, target, min(mine, theirs), max(mine, theirs))
    for loser in state.pieces_on(target, poorer):
        moves = refuges(state, poorer, loser)
        move = moves[table.ask(poorer, GIVE_WAY, moves, loser)]
        place(table, poorer, loser, move.target, "gives-way")
    return poorer != seat


# Rule 5: a stuck piece may pay its way. `moves.survey` says when.


def pay_toll(table: Table, seat: int) -> None:
    if table.setup.has("free_tolls"):
        table.emit("toll-waived", seat)
    else:
        write_in_book(table, seat, "toll-paid", -1)
        write_in_book(table, 1 - seat, "toll-received", +1)


# Rule 6: dice squares


def ride_dice(table: Table, seat: int, index: int) -> bool:
    """Offers the roll. Returns False if it ends with the piece giving way."""
    player = table.state.players[seat]
    start = player.pieces[index].at
    if table.ask(seat, ROLL_OR_STAY, (ROLL, STAY), index) == STAY:
        return True
    roll = table.roll(seat)
    target = farthest(table.state.squares, player.character, seat, start, roll)
    table.emit("roll", seat, roll, target != start)
    return target == start or enter(table, seat, index, target, "dice")


# Rule 7: CHANGE


def changes(pack: Contents, character: Character, other: Character) -> dict[str, Character]:
    """Each value that a character may take on, with the character that results."""
    altered = {
        value: (*character[:index], value, *character[index + 1 :])
        for index, trait in enumerate(TRAITS)
        for value in pack.by_trait[trait]
        if value not in character
    }
    return {value: new for value, new in altered.items() if fair_pair(new, other)}


def offer_change(table: Table, seat: int) -> None:
    player, other = table.state.players[seat], table.state.players[1 - seat]
    offered = changes(table.pack, player.character, other.character)
    value = table.ask(seat, CHANGE_OR_KEEP, [*offered, KEEP])
    if value != KEEP:
        (old,) = set(player.character).difference(offered[value])
        player.character = offered[value]
        table.emit("change", seat, old, value)


# The house rule of equal banks


def level_banks(table: Table) -> None:
    """An odd 1 stays where it is."""
    first, second = (player.bank for player in table.state.players)
    if share := abs(first - second) // 2:
        richer = int(second > first)
        write_in_book(table, richer, "share-given", -share)
        write_in_book(table, 1 - richer, "share-received", +share)


# The standings, and what must always hold


def score(_setup: Setup, state: State, seat: int) -> tuple[int, int]:
    pieces = state.players[seat].pieces
    return state.home(seat), sum(rows_gained(seat, piece.at) for piece in pieces)


def laws(setup: Setup, state: State) -> dict[str, bool]:
    banks = [player.bank for player in state.players]
    return {
        "money is conserved": sum(banks) == state.money_issued - state.money_spent,
        "no bank is overdrawn": min(banks) >= 0,
        "every piece is on the board": all(
            sum(piece.at in SQUARES for piece in player.pieces) == (3 if setup.short else 5)
            for player in state.players
        ),
        "characters are two or three traits apart": not state.squares
        or fair_pair(*(player.character for player in state.players)),
    }


RULES: Rules[State, Contents] = Rules(
    game="privilege",
    revision=1,
    players=range(2, 3),
    state=State,
    lay_out=lay_out,
    opening=opening,
    turn=turn,
    cap=lambda _players: 300,
    score=score,
    laws=laws,
    own_options=(
        Option("board", "Board", {"even": "Even", "tilted": "Tilted"}, in_class="tilted"),
        Option("characters", "Characters", {"dealt": "Dealt", "built": "Built"}),
        *HOUSE_RULES,
    ),
)
