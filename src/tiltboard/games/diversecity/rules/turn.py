"""A turn of DiverseCity: moving, cardjacking and the spaces. `rules.md` says the same in words."""

from collections import Counter

from tiltboard.games.diversecity.rules.activities import quiz, riot, vote
from tiltboard.games.diversecity.rules.holdings import lose_cards, offer_face_down, return_card
from tiltboard.games.diversecity.rules.house_rules import DEFENCES, HOUSE_RULES, deck_of
from tiltboard.games.diversecity.rules.state import Player, Setup, State, Table, groups_to_win
from tiltboard.games.diversecity.schema.city import City, Path
from tiltboard.games.diversecity.schema.models import GROUPS, KEPT
from tiltboard.kernel import Pile, Question, Rules

ROLL = Question("roll")
DRIVE = Question("drive")
CARDJACK = Question("cardjack")
DEFEND = Question("defend")
POST_BAIL = Question("bail")
SHOW_PERMIT = Question("permit")
JUMP = Question("jump")

LEAVE_THEM = "leave"
MOST_HOPS = 5


def lay_out(setup: Setup) -> State:
    city = setup.pack.contents
    return State(
        players=[
            Player(city.the("start"), Pile("diversecity", owner=seat))
            for seat in range(setup.players)
        ],
        stack={group: city.map.stack[group] for group in GROUPS},
        deck=Pile("diversecity", deck_of(setup)),
        used=[],
        quizzes_used={group: [] for group in GROUPS},
    )


def opening(table: Table) -> None:
    table.start_with_highest_roll(dice=2)


def turn(table: Table, seat: int) -> None:
    player = table.state.players[seat]
    if player.misses:
        player.misses -= 1
        table.emit("misses", seat)
    else:
        drive(table, seat, roll(table, seat, 2, "move"), hops=0)


def roll(table: Table, seat: int, dice: int, reason: str) -> int:
    table.ask(seat, ROLL, ("roll",), reason)
    faces = tuple(table.roll(seat) for _die in range(dice))
    table.emit("rolls", seat, faces)
    return sum(faces)


# Moving


def destinations(setup: Setup, player: Player, distance: int) -> dict[str, Path]:
    """Landing is exact, but a player who can win may stop at Start/Finish."""
    city = setup.pack.contents
    routes, home = city.routes(player.at, distance), city.way_home(player.at)
    if player.groups >= groups_to_win(setup) and 0 < len(home) <= distance:
        return {**routes, home[-1]: home}
    return routes


def drive(table: Table, seat: int, distance: int, hops: int) -> None:
    player = table.state.players[seat]
    routes = destinations(table.setup, player, distance)
    player.at = table.ask(seat, DRIVE, routes, distance)
    table.emit("drives", seat, routes[player.at])
    arrive(table, seat, hops)


def go_to(table: Table, seat: int, space: str, hops: int) -> None:
    if table.pack.spaces[space].kind == "prison":  # Bail must come before the pawn moves.
        go_to_prison(table, seat)
    else:
        put(table, seat, space)
        arrive(table, seat, hops)


def put(table: Table, seat: int, space: str) -> None:
    if table.state.players[seat].at != space:
        table.state.players[seat].at = space
        table.emit("goes-to", seat, space)


def may_hop(table: Table, seat: int, hops: int) -> bool:
    """A hop is being sent on by Go To, Move or Thru-Traffic. `hops` counts this turn's so far."""
    if hops == MOST_HOPS:
        table.emit("parks", seat)
    return hops < MOST_HOPS


# The spaces


def arrive(table: Table, seat: int, hops: int) -> None:
    player = table.state.players[seat]
    space = table.pack.spaces[player.at]
    if space.kind == "start" and player.groups >= groups_to_win(table.setup):
        table.emit("won", seat)
        table.win(seat)
    if may_cardjack(table.setup, space.kind) and not cardjack(table, seat):
        return
    match space.kind:
        case "ethnic" if space.group:
            quiz(table, seat, space.group)
        case "diversecity":
            draw_card(table, seat, hops)
        case "go-to" if may_hop(table, seat, hops):
            go_to(table, seat, space.to, hops + 1)
        case "move" if may_hop(table, seat, hops):
            drive(table, seat, space.spaces, hops + 1)
        case "thru-traffic" if may_hop(table, seat, hops):
            drive(table, seat, roll(table, seat, 2, "thru-traffic"), hops + 1)
        case "hate-crime":
            perpetrator = roll(table, seat, 1, "hate-crime") % 2 == 1
            table.emit("hate-crime", seat, perpetrator)
            if perpetrator:
                go_to_prison(table, seat)
        case "tow-away":
            if not offer_face_down(table, seat, SHOW_PERMIT, ("permit",)):
                put(table, seat, table.pack.the("impound"))
                lose_turn(table, seat, "impound")
        case "prison":
            go_to_prison(table, seat)
        case "impound" | "accident":
            lose_turn(table, seat, space.kind)
        case "riot":
            riot(table, seat)


def lose_turn(table: Table, seat: int, reason: str) -> None:
    table.state.players[seat].misses = 1
    table.emit("held-up", seat, reason)


def go_to_prison(table: Table, seat: int) -> bool:
    """Returns False if the player posts bail."""
    if offer_face_down(table, seat, POST_BAIL, ("bail",)):
        return False
    put(table, seat, table.pack.the("prison"))
    lose_turn(table, seat, "prison")
    lose_cards(table, [seat])
    return True


# Cardjacking


def may_cardjack(setup: Setup, kind_of_space: str) -> bool:
    return kind_of_space not in ("prison", "impound") and not setup.has("no_cardjacking")


def cardjack(table: Table, thief: int) -> bool:
    """Offers one card from each player here. Returns False if it ends in prison."""
    players = table.state.players
    here = players[thief].at
    victims = [seat for seat, other in enumerate(players) if seat != thief and other.at == here]
    # The safest come first, as any cardjacker would choose: an Officer ends it.
    for victim in sorted(victims, key=lambda seat: len(players[seat].face_down)):
        if not (groups := sorted(set(players[victim].cards))):
            continue
        group = table.ask(thief, CARDJACK, [*groups, LEAVE_THEM], victim)
        if group == LEAVE_THEM:
            continue
        table.emit("demands", thief, victim, group)
        defence = offer_face_down(table, victim, DEFEND, DEFENCES, thief, group)
        if defence == "officer":
            return not go_to_prison(table, thief)
        if defence is None:
            take_card(table, thief, victim, group)
    return True


def take_card(table: Table, thief: int, victim: int, group: str) -> None:
    players = table.state.players
    table.emit("takes", thief, victim, group)
    if players[thief].can_keep(group):
        players[victim].cards.remove(group)
        players[thief].cards.append(group)
    else:
        return_card(table, victim, group)
        table.emit("cannot-keep", thief, group)


# DiverseCity cards


def draw_card(table: Table, seat: int, hops: int) -> None:
    state = table.state
    state.deck.refill(state.used)
    if not state.deck:
        return
    name = table.draw(state.deck, seat, seen_by=(seat,))
    card = table.pack.cards[name]
    if card.kind in KEPT:
        state.players[seat].face_down.add(name)
        table.emit("keeps", seat)
        table.emit("kept", seat, name, to=(seat,))
        return
    state.used.append(name)
    if card.kind == "question":
        if vote(table, seat, name) and roll(table, seat, 1, "prediction") % 2 == 0:
            go_to(table, seat, table.ask(seat, JUMP, table.pack.of_kind["ethnic"]), hops)
        return
    table.emit("reads", seat, name)
    if card.kind == "riot":
        riot(table, seat)
    elif may_hop(table, seat, hops):
        go_to(table, seat, card.to, hops + 1)


# The standings, and what must always hold


def score(setup: Setup, state: State, seat: int) -> tuple[int, int]:
    player = state.players[seat]
    return player.groups, -len(setup.pack.contents.way_home(player.at))


def laws(setup: Setup, state: State) -> dict[str, bool]:
    city, players = setup.pack.contents, state.players
    held = Counter(group for player in players for group in player.cards)
    face_down = [card for player in players for card in player.face_down]
    return {
        "Ethnic Cards are conserved": min(state.stack.values()) >= 0
        and held + Counter(state.stack) == city.map.stack,
        "nobody holds two duplicates": all(len(one.cards) - one.groups <= 1 for one in players),
        "DiverseCity cards are conserved": sorted([*state.deck, *state.used, *face_down])
        == deck_of(setup),
        "only four kinds lie face down": all(city.cards[card].kind in KEPT for card in face_down),
        "every pawn is in the city": all(player.at in city.spaces for player in players),
    }


RULES: Rules[State, City] = Rules(
    game="diversecity",
    revision=1,
    players=range(3, 9),
    state=State,
    lay_out=lay_out,
    opening=opening,
    turn=turn,
    cap=lambda players: 60 * players,
    score=score,
    laws=laws,
    own_options=HOUSE_RULES,
    back_of=lambda city, card: "kept" if city.cards[card].kind in KEPT else "read",
)
