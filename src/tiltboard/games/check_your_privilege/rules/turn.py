"""A turn of Check Your Privilege, and the last call. `rules.md` says the same in words."""

from tiltboard.games.check_your_privilege.rules.event_cards import EVENT, event_choices, play_event
from tiltboard.games.check_your_privilege.rules.events import (
    EVENTS,
    Declined,
    EndedTurn,
    PlayedBuff,
    PlayedIdentity,
    ReachedGoal,
    WasStopped,
    Won,
)
from tiltboard.games.check_your_privilege.rules.piles import draw
from tiltboard.games.check_your_privilege.rules.state import (
    Player,
    Setup,
    State,
    Table,
    goal_of,
    having,
    is_duplicate,
    vp_of,
)
from tiltboard.games.check_your_privilege.schema.models import Deck
from tiltboard.kernel import Pile, Question, Rules, StandingOffer

PLAY = Question("play")
ANY_TIME = Question("event")
LAST_CALL = Question("last-call")

END, DECLINE = "end", "decline"
DEAL = 5


def lay_out(setup: Setup) -> State:
    players = [Player(Pile("cards", owner=seat)) for seat in range(setup.players)]
    return State(players, Pile("cards", sorted(setup.pack.contents.cards)), [], [])


def opening(table: Table) -> None:
    table.start_with(table.pick(table.order, "start"))
    for seat in table.order:
        draw(table, seat, DEAL)


def turn(table: Table, seat: int) -> None:
    deck, state, player = table.pack, table.state, table.state.players[seat]
    draw(table, seat, 1 + having(deck, player, "extra-draw"))
    while True:
        who, choice = table.ask_amid((seat,), _ON_A_TURN, _OUT_OF_TURN)
        if choice == END:
            break
        play_card(table, who, choice)
    vp = vp_of(deck, player)
    table.emit(EndedTurn(seat, vp))
    player.extra_plays, player.no_buffs = 0, False
    if vp >= goal_of(table.setup):
        last_call(table, seat)
    state.played = []


def plays_left(deck: Deck, state: State, seat: int) -> tuple[int, int]:
    """The Identities, and the Buffs, that the active player may still play."""
    player = state.players[seat]
    identities = buffs = 1 + player.extra_plays
    for identity in player.tableau:
        if identity in deck.abilities:
            identities += deck.abilities[identity] == "extra-identity"
            buffs += deck.abilities[identity] == "extra-buff"
    for card in state.played:
        if card in deck.buffs:
            identities, buffs = 0, buffs - 1  # Identities come first, or not at all.
        elif identities and card in deck.identities:
            identities -= 1
    return identities, 0 if player.no_buffs or buffs < 0 else buffs


def plays(deck: Deck, state: State, seat: int) -> list[str]:
    """Such as `identity:asian-5`, or `buff:tote:asian-5` to tuck a Buff under it."""
    player, (identities, buffs), choices = state.players[seat], plays_left(deck, state, seat), []
    if identities or buffs:
        for card in player.hand.cards:
            if card in state.played:
                continue
            if buffs and card in deck.buffs:
                for identity in player.tableau:
                    if deck.types[identity] == deck.types[card]:
                        choices.append(f"buff:{card}:{identity}")
            elif identities and card in deck.identities and not is_duplicate(deck, player, card):
                choices.append(f"identity:{card}")
    return choices


_ON_A_TURN = StandingOffer(
    PLAY,
    lambda table, seat: [*plays(table.pack, table.state, seat), *event_choices(table, seat), END],
)
_AT_LAST_CALL = StandingOffer(LAST_CALL, lambda table, seat: [*event_choices(table, seat), DECLINE])
# Whoever holds any card may answer, so that who is asked shows nothing.
_OUT_OF_TURN = StandingOffer(
    ANY_TIME, event_choices, open_to=lambda table, seat: bool(table.state.players[seat].hand)
)


def play_card(table: Table, seat: int, choice: str) -> None:
    kind, card, *targets = choice.split(":")
    player = table.state.players[seat]
    player.hand.remove(card)
    table.state.played.append(card)
    if kind == "identity":
        player.tableau[card] = []
        table.emit(PlayedIdentity(seat, card))
    elif kind == "buff":
        player.tableau[targets[0]].append(card)
        table.emit(PlayedBuff(seat, card, targets[0]))
    else:
        play_event(table, seat, card, targets)


def last_call(table: Table, leader: int) -> None:
    """Everyone else is asked, whatever they hold, until each has declined."""
    deck, state = table.pack, table.state
    table.emit(ReachedGoal(leader))
    undecided = table.others(leader)
    while undecided:
        seat, choice = table.ask_amid(undecided, _AT_LAST_CALL, _OUT_OF_TURN)
        if choice == DECLINE:
            undecided.remove(seat)
            table.emit(Declined(seat))
        else:
            play_card(table, seat, choice)
    vp = vp_of(deck, state.players[leader])
    if vp >= goal_of(table.setup):
        table.emit(Won(leader, vp))
        table.win(leader)
    table.emit(WasStopped(leader, vp))


def laws(setup: Setup, state: State) -> dict[str, bool]:
    deck, players = setup.pack.contents, state.players
    columns = [column for player in players for column in player.tableau.items()]
    in_play = [card for player in players for card in player.in_play]
    held = [card for player in players for card in player.hand]
    return {
        "cards are conserved": sorted([*state.draw_pile, *state.discards, *held, *in_play])
        == sorted(deck.cards),
        "Buffs match their Identity": all(
            deck.buffs[buff].type == deck.identities[identity].type
            for identity, buffs in columns
            for buff in buffs
        ),
        "nobody has a duplicate": all(
            len({deck.identities[one].title for one in player.tableau}) == len(player.tableau)
            for player in players
        ),
        "no card is played twice in a turn": len(set(state.played)) == len(state.played),
    }


RULES: Rules[State, Deck] = Rules(
    game="check-your-privilege",
    revision=1,
    players=range(2, 7),
    state=State,
    lay_out=lay_out,
    opening=opening,
    turn=turn,
    cap=lambda players: 20 * players,
    score=lambda setup, state, seat: (vp_of(setup.pack.contents, state.players[seat]),),
    laws=laws,
    events=EVENTS,
    any_time=(EVENT,),
)
