"""The race: a turn, its cards and what comes of contests. `rules.md` says the same in words."""

from itertools import chain

from tiltboard.games.city_escape.rules import playing_cards
from tiltboard.games.city_escape.rules.contests import (
    CONTESTS,
    POOLS,
    SAFE_CRACK,
    get_ready,
    referee,
)
from tiltboard.games.city_escape.rules.contests.common import AGAIN, NOBODY, Outcome
from tiltboard.games.city_escape.rules.movement import (
    choose_rival,
    draw_card,
    move_back,
    move_forward,
    put,
)
from tiltboard.games.city_escape.rules.powers import POWERS
from tiltboard.games.city_escape.rules.state import (
    Contest,
    Player,
    Setup,
    State,
    Table,
    route_of,
    to_seat,
)
from tiltboard.games.city_escape.schema.models import Heist
from tiltboard.kernel import Option, Pile, Question, Rules, Stage

RESET = Question("reset")
CHARACTER = Question("character")
DRAW = Question("draw")
BONUS = Question("bonus")
WILD = Question("wild")
NINE = Question("nine")
SWITCH = Question("switch")
PLAN = Question("plan")
CHALLENGE = Question("challenge")
CONTEST = Question("contest")

WILD_MOVES = tuple(str(spaces) for spaces in range(1, 11))
AHEAD = "ahead"
NINE_MOVES = 8
BOTH_LOSE = 3


def lay_out(setup: Setup) -> State:
    return State(
        players=[Player() for _seat in range(setup.players)],
        main_deck=Pile("main", list(playing_cards.MAIN_DECK)),
        discard=[],
        game_deck=Pile("game", list(playing_cards.GAME_DECK)),
        trash=Pile("game"),
        unplayed={pool: list(names) for pool, names in POOLS.items()},
    )


def opening(table: Table) -> None:
    table.ask(0, RESET, ("reset",))
    table.order = tuple(table.shuffled(table.order, "order"))
    table.emit("order", table.order[0], table.order)
    free = list(table.pack.characters)
    for seat in table.order:
        character = table.ask(seat, CHARACTER, tuple(free))
        free.remove(character)
        table.state.players[seat].character = character
        table.emit("picks", seat, character)


def turn(table: Table, seat: int) -> Stage | None:
    table.state.bonus_due = len(table.state.players[seat].bonus)
    table.state.turn_over = False
    return play_cards(table)


def play_cards(table: Table) -> Stage | None:
    """Bonus cards and then the draw. A contest breaks in, and this goes on after it."""
    state, seat = table.state, table.seat
    player = state.players[seat]
    while not state.turn_over:
        if state.bonus_due:
            table.ask(seat, BONUS, ("play",), player.bonus[0])
            state.bonus_due -= 1
            card, source = player.bonus.pop(0), "bonus"
        else:
            table.ask(seat, DRAW, ("draw",))
            state.turn_over = True
            card, source = draw_card(table, seat), "deck"
        state.discard.append(card)
        if play_card(table, seat, card, source) and arrive(table, seat):
            return play_round
    return None


def play_card(table: Table, seat: int, card: str, source: str) -> bool:
    """Returns whether the player moved forward."""
    players, rank = table.state.players, playing_cards.rank_of(card)
    table.emit("plays", seat, card, source, players[seat].character)
    match rank:
        case playing_cards.WILD:
            move_forward(table, seat, int(table.ask(seat, WILD, WILD_MOVES)))
        case playing_cards.LOSE_TURN:
            return False
        case playing_cards.NINE:
            rivals = to_seat("back", table.others(seat))
            choice = table.ask(seat, NINE, (AHEAD, *rivals))
            if choice != AHEAD:
                move_back(table, rivals[choice], NINE_MOVES)
                return False
            move_forward(table, seat, NINE_MOVES)
        case playing_cards.SWITCH:
            rival = choose_rival(table, seat, SWITCH)
            here, there = players[seat].at, players[rival].at
            put(table, seat, there, "switch")
            put(table, rival, here, "switch")
            return False
        case _ if rank in playing_cards.POWER_RANKS:
            return use_power(table, seat)
        case _:
            move_forward(table, seat, playing_cards.BASE_MOVES[rank])
    return True


def use_power(table: Table, seat: int) -> bool:
    character = table.pack.characters[table.state.players[seat].character]
    if character.power == "none":
        return False
    if character.power == "plan":
        return play_card(table, seat, plan(table, seat, character.strength), "plan")
    POWERS[character.power](table, seat, character.strength)
    return True


def plan(table: Table, seat: int, count: int) -> str:
    """Turns up cards until there are so many that are no power cards, and chooses one."""
    turned: list[str] = []
    while len(turned) < count:
        card = draw_card(table, seat)
        table.state.discard.append(card)
        if playing_cards.rank_of(card) not in playing_cards.POWER_RANKS and card not in turned:
            turned.append(card)
    table.emit("plans", seat, tuple(turned))
    return table.ask(seat, PLAN, turned)


# Contests


def arrive(table: Table, seat: int) -> bool:
    """Returns whether a contest has begun."""
    route, space = route_of(table.setup), table.state.players[seat].at
    if space == route.last:
        begin(table, SAFE_CRACK, seat)
    elif space in route.duels:
        rivals = table.others(seat)
        rival = choose_rival(table, seat, CHALLENGE) if len(rivals) > 1 else rivals[0]
        begin(table, choose_contest(table, seat, "duel"), seat, rival)
    elif space in route.firefights:
        begin(table, choose_contest(table, seat, "firefight"), seat, *table.others(seat))
    return table.state.contest is not None


def choose_contest(table: Table, seat: int, pool: str) -> str:
    unplayed = table.state.unplayed[pool]
    name = table.ask(seat, CONTEST, tuple(unplayed), pool)
    unplayed.remove(name)
    if not unplayed:
        unplayed += POOLS[pool]
    return name


def begin(table: Table, name: str, *seats: int) -> None:
    table.state.contest = Contest(name, seats, list(seats), [0] * table.setup.players)
    table.emit("contest", seats[0], name, seats)


def play_round(table: Table) -> Stage | None:
    """One round of the contest, so that none runs long without a checkpoint."""
    contest = table.state.contest
    assert contest is not None
    contest.round += 1
    if contest.round == 1:
        get_ready(table, contest)
    outcome = (referee if contest.for_real else CONTESTS[contest.name])(table, contest)
    if outcome == AGAIN:
        return play_round
    table.state.contest = None
    if contest.name == SAFE_CRACK:
        leave_the_safe(table, contest.seats[0], opened=outcome != NOBODY)
    else:
        settle(table, contest, outcome)
    if table.state.contest:  # A skeleton key has bought another try.
        return play_round
    return None if table.state.turn_over else play_cards


def settle(table: Table, contest: Contest, winner: Outcome) -> None:
    """The winner draws a bonus card. A Duel that nobody wins costs both players."""
    if winner != NOBODY:
        card = draw_card(table, winner)
        table.state.players[winner].bonus.append(card)
        table.emit("wins-contest", winner, contest.name, card)
        return
    table.emit("no-winner", contest.seats[0], contest.name)
    if contest.name in POOLS["duel"]:
        for seat in contest.seats:
            move_back(table, seat, BOTH_LOSE)


def leave_the_safe(table: Table, seat: int, opened: bool) -> None:
    player = table.state.players[seat]
    if opened:
        table.emit("won", seat)
        table.win(seat)
    elif player.keys:
        player.keys -= 1
        table.emit("uses-key", seat)
        begin(table, SAFE_CRACK, seat)
    else:
        put(table, seat, route_of(table.setup).safe_house, "flee")
        table.state.turn_over = True


# What must always hold


def laws(setup: Setup, state: State) -> dict[str, bool]:
    bonus = [card for player in state.players for card in player.bonus]
    last = route_of(setup).last
    return {
        "the Main Deck is conserved": tuple(sorted([*state.main_deck, *state.discard, *bonus]))
        == playing_cards.MAIN_DECK,
        "the Game Deck is conserved": _game_deck(state) == playing_cards.GAME_DECK,
        "every pawn is on the route": all(0 <= player.at <= last for player in state.players),
        "at most one is at the safe": sum(player.at == last for player in state.players) <= 1,
        "no pool is empty": all(state.unplayed.values()),
    }


def _game_deck(state: State) -> tuple[str, ...]:
    hands, circle = (state.contest.hands, state.contest.circle) if state.contest else ([], [])
    piles = [pile for place in circle for pile in (place.hand, place.fresh, *place.queue)]
    held = [card for hand in hands for card in hand.cards]
    return tuple(sorted(chain(held, state.game_deck, state.trash, *piles)))


RULES: Rules[State, Heist] = Rules(
    game="city-escape",
    revision=1,
    players=range(2, 5),
    state=State,
    lay_out=lay_out,
    opening=opening,
    turn=turn,
    stages={"play_cards": play_cards, "play_round": play_round},
    cap=lambda players: 40 * players,
    score=lambda _setup, state, seat: (state.players[seat].at,),
    laws=laws,
    own_options=(
        Option("reflexes", "Contests", {"timed": "Against the clock", "untimed": "Untimed"}),
        Option("in_person", "In person", {"false": "All on screen", "true": "Allowed"}),
    ),
    any_time=("grab",),
)
