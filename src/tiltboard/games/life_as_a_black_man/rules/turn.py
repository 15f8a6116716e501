"""The beginning of the game and a turn of it. `rules.md` says the same in words."""

from tiltboard.games.life_as_a_black_man.rules.actions import draw_action
from tiltboard.games.life_as_a_black_man.rules.careers import offer_career
from tiltboard.games.life_as_a_black_man.rules.court import CHURCH, release_if_served, stand_trial
from tiltboard.games.life_as_a_black_man.rules.decks import in_hand
from tiltboard.games.life_as_a_black_man.rules.house_rules import HOUSE_RULES, STARTING_CAR
from tiltboard.games.life_as_a_black_man.rules.money import (
    count_debt_roll,
    deal,
    deals,
    payday,
    post,
    settle_debt,
)
from tiltboard.games.life_as_a_black_man.rules.movement import go_to_church, routes_for, send, walk
from tiltboard.games.life_as_a_black_man.rules.state import Player, Setup, State, Table, board_of
from tiltboard.games.life_as_a_black_man.rules.tariffs import (
    START_BY_FACE,
    STARTING_MONEY,
    STILL_ROLLS,
    TYPE_BY_FACE,
)
from tiltboard.games.life_as_a_black_man.schema.board import CHURCH_DOOR, FREEDOM
from tiltboard.games.life_as_a_black_man.schema.checks import Contents
from tiltboard.kernel import Option, Question, Rules

BEGIN = Question("begin")
ROLL = Question("roll")
MOVE = Question("move")
CRIME = Question("crime")

RISK, REFUSE = "risk", "refuse"
MOST_ROUNDS = 150


def lay_out(setup: Setup) -> State:
    used: dict[str, list[str]] = {deck: [] for deck in setup.pack.contents.decks}
    return State([Player() for _seat in range(setup.players)], used)


def opening(table: Table) -> None:
    table.ask_all(BEGIN, dict.fromkeys(table.order, ("roll",)))
    for seat, player in enumerate(table.state.players):
        player.type = TYPE_BY_FACE[table.roll(seat, purpose="type") - 1]
        player.at = player.start = START_BY_FACE[table.roll(seat, purpose="district") - 1]
        post(table, seat, {"start": STARTING_MONEY})
    table.emit("born", 0, tuple((player.type, player.start) for player in table.state.players))
    if table.setup.has("starting_car"):
        for seat, player in enumerate(table.state.players):
            player.car = STARTING_CAR
            table.emit("given-car", seat, player.car)
    table.start_with_highest_roll(dice=1)


def turn(table: Table, seat: int) -> None:
    player = table.state.players[seat]
    if player.misses:
        player.misses -= 1
        table.emit("misses", seat, player.misses)
    else:
        move(table, seat, roll(table, seat))
    if player.at == FREEDOM:
        reach_freedom(table, seat)
    else:
        release_if_served(table, seat)
        settle_debt(table, seat)
    if table.state.free and table.turns >= MOST_ROUNDS * table.setup.players:
        table.win(table.state.free[0])  # The others were playing on for places.


def roll(table: Table, seat: int) -> int:
    """Until the die is rolled the car dealer is open, and so is Church to those outside Prison."""
    player = table.state.players[seat]
    while True:
        usual = ("roll",) if player.sentence or player.in_church else ("roll", CHURCH)
        choice = table.ask(seat, ROLL, usual + deals(player.car, player.money))
        if choice == "roll":
            break
        if choice == CHURCH:
            go_to_church(table, seat)
        else:
            deal(table, seat, choice)
    count_debt_roll(table, seat)
    face = table.roll(seat, 4)
    table.emit("rolls", seat, face)
    return face


def move(table: Table, seat: int, face: int) -> None:
    player = table.state.players[seat]
    routes = routes_for(table.setup, player, face)
    if not routes:
        player.still_rolls += 1
        table.emit("waits", seat, player.still_rolls)
        return
    destination = table.ask(seat, MOVE, routes, face) if len(routes) > 1 else next(iter(routes))
    if player.sentence:
        player.sentence -= 1
    walk(table, seat, routes[destination], "rolled")
    land(table, seat)


def land(table: Table, seat: int) -> None:
    player = table.state.players[seat]
    kind = board_of(table.setup).spaces[player.at].kind
    if player.at == CHURCH_DOOR and player.return_to:
        send(table, seat, player.return_to)
        player.return_to = None
        if player.summons:
            stand_trial(table, seat, player.summons)
    elif kind == "payday":
        payday(table, seat)
    elif kind == "career":
        offer_career(table, seat)
    elif kind == "crime" and table.ask(seat, CRIME, (REFUSE, RISK)) == REFUSE:
        table.emit("refuses", seat)
    elif kind:
        draw_action(table, seat, kind)


def reach_freedom(table: Table, seat: int) -> None:
    free = table.state.free
    free.append(seat)
    table.emit("free", seat, len(free))
    if not table.setup.has("play_on") or len(free) == table.setup.players - 1:
        table.win(free[0])
    table.retire(seat)


def steps_to_freedom(setup: Setup, player: Player) -> int:
    """From Prison the way leads through Neighborhood, and from Church by the space to return to."""
    board = board_of(setup)
    return board.to_freedom.get(
        player.return_to or player.at, board.to_freedom["neighborhood"] + player.sentence
    )


def score(setup: Setup, state: State, seat: int) -> tuple[int, int, int]:
    player = state.players[seat]
    place = state.free.index(seat) if seat in state.free else len(state.free)
    return -place, -steps_to_freedom(setup, player), player.money


def laws(setup: Setup, state: State) -> dict[str, bool]:
    board, players, held = board_of(setup), state.players, in_hand(state)
    return {
        "the ledger balances": sum(state.ledger.values()) == sum(one.money for one in players),
        "no card is held twice": len(set(held)) == len(held),
        "every pawn is on the board": all(one.at in board.spaces for one in players),
        "sentences are served in Prison, with no career": all(
            not one.career if one.in_prison else not one.sentence for one in players
        ),
        "whoever is in Church has a way back": all(
            one.at.startswith("church") == one.in_church for one in players
        ),
        "nobody waits more than three rolls": all(
            one.still_rolls <= STILL_ROLLS for one in players
        ),
        "nobody pays for what a house rule makes free": not any(
            setup.has(rule) and state.ledger.get(heading)
            for rule, heading in (("same_lawyer", "lawyers"), ("no_rent", "rent"))
        ),
    }


RULES: Rules[State, Contents] = Rules(
    game="life-as-a-black-man",
    revision=1,
    players=range(2, 10),
    state=State,
    lay_out=lay_out,
    opening=opening,
    turn=turn,
    cap=lambda players: MOST_ROUNDS * players,
    score=score,
    laws=laws,
    own_options=(
        Option("play_on", "Ends with", {"false": "The first free", "true": "Every place"}),
        *HOUSE_RULES,
    ),
)
