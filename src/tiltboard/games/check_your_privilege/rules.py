"""A turn of Check Your Privilege, and the last call. `rules.md` says the same in words."""

from functools import partial

from tiltboard.games.check_your_privilege.events import EVENT, event_choices, play_event
from tiltboard.games.check_your_privilege.parts import Deck
from tiltboard.games.check_your_privilege.piles import draw
from tiltboard.games.check_your_privilege.state import (
    Player,
    Setup,
    State,
    Table,
    abilities_of,
    goal_of,
    is_duplicate,
    vp_of,
)
from tiltboard.kernel import Offer, Pile, Question, Rules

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
    draw(table, seat, 1 + abilities_of(deck, player).count("extra-draw"))
    own = Offer(seat, PLAY, partial(_own_choices, deck, state, seat))
    others = _any_time(table, table.others(seat))
    while (answer := table.ask_first([own, *_with_cards(state, others)])) != (seat, END):
        play_card(table, *answer)
    vp = vp_of(deck, player)
    table.emit("ends", seat, vp)
    player.extra_plays, player.no_buffs = 0, False
    if vp >= goal_of(table.setup):
        last_call(table, seat)
    state.played = []


def _own_choices(deck: Deck, state: State, seat: int) -> list[str]:
    return [*plays(deck, state, seat), *event_choices(deck, state, seat), END]


def _any_time(table: Table, seats: list[int]) -> list[Offer]:
    deck, state = table.pack, table.state
    return [
        Offer(seat, ANY_TIME, partial(event_choices, deck, state, seat), (), False)
        for seat in seats
    ]


def _with_cards(state: State, offers: list[Offer]) -> list[Offer]:
    """Whoever holds any card may answer, so that who is asked shows nothing."""
    return [offer for offer in offers if state.players[offer.seat].hand.cards]


def plays_left(deck: Deck, state: State, seat: int) -> tuple[int, int]:
    """The Identities, and the Buffs, that the active player may still play."""
    player = state.players[seat]
    abilities = abilities_of(deck, player)
    identities = 1 + player.extra_plays + abilities.count("extra-identity")
    buffs = 0 if player.no_buffs else 1 + player.extra_plays + abilities.count("extra-buff")
    for card in state.played:
        if card in deck.identities:
            identities -= 1
        elif card in deck.buffs:
            identities, buffs = 0, buffs - 1
    return max(0, identities), max(0, buffs)


def plays(deck: Deck, state: State, seat: int) -> list[str]:
    player, (identities, buffs), choices = state.players[seat], plays_left(deck, state, seat), []
    for card in player.hand.cards:
        if card in state.played:
            continue
        if identities and card in deck.identities:
            if not is_duplicate(deck, player, card):
                choices.append(f"identity:{card}")
        elif buffs and card in deck.buffs:
            for identity in player.tableau:
                if deck.identities[identity].type == deck.buffs[card].type:
                    choices.append(f"buff:{card}:{identity}")
    return choices


def play_card(table: Table, seat: int, choice: str) -> None:
    kind, card, *targets = choice.split(":")
    player = table.state.players[seat]
    player.hand.remove(card)
    table.state.played.append(card)
    if kind == "identity":
        player.tableau[card] = []
        table.emit("identity", seat, card)
    elif kind == "buff":
        player.tableau[targets[0]].append(card)
        table.emit("buff", seat, card, targets[0])
    else:
        play_event(table, seat, card, *targets)


def last_call(table: Table, leader: int) -> None:
    """Everyone else is asked, whatever they hold, until each has declined."""
    deck, state = table.pack, table.state

    def choices(seat: int) -> list[str]:
        return [*event_choices(deck, state, seat), DECLINE]

    table.emit("last-call", leader)
    undecided = table.others(leader)
    while undecided:
        offers = [Offer(seat, LAST_CALL, partial(choices, seat)) for seat in undecided]
        others = _any_time(table, [seat for seat in table.order if seat not in undecided])
        seat, choice = table.ask_first([*offers, *_with_cards(state, others)])
        if choice == DECLINE:
            undecided.remove(seat)
            table.emit("declines", seat)
        else:
            play_card(table, seat, choice)
    vp = vp_of(deck, state.players[leader])
    won = vp >= goal_of(table.setup)
    table.emit("won" if won else "stopped", leader, vp)
    if won:
        table.win(leader)


def laws(setup: Setup, state: State) -> dict[str, bool]:
    deck, players = setup.pack.contents, state.players
    columns = [column for player in players for column in player.tableau.items()]
    in_play = [card for identity, buffs in columns for card in (identity, *buffs)]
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
    any_time=(EVENT,),
)
