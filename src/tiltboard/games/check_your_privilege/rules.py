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
    goal_of,
    is_duplicate,
    times_able,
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
    draw(table, seat, 1 + times_able(deck, player, "extra-draw"))
    own = Offer(
        seat, PLAY, lambda: [*plays(deck, state, seat), *event_choices(deck, state, seat), END]
    )
    while (answer := _ask_with_events(table, [own])) != (seat, END):
        play_card(table, *answer)
    table.emit("ends", seat, vp_of(deck, player))
    if vp_of(deck, player) >= goal_of(table.setup):
        last_call(table, seat)
    player.extra_plays, player.no_buffs, state.played = 0, False, []


def _ask_with_events(table: Table, required: list[Offer]) -> tuple[int, str]:
    """Everyone else who holds any card may answer too, so that who is asked shows nothing."""
    asked = [offer.seat for offer in required]
    optional = [
        Offer(seat, ANY_TIME, partial(event_choices, table.pack, table.state, seat), required=False)
        for seat, player in enumerate(table.state.players)
        if player.hand and seat not in asked
    ]
    return table.ask_first([*required, *optional])


def plays_left(deck: Deck, state: State, seat: int) -> tuple[int, int]:
    """The Identities, and the Buffs, that the active player may still play."""
    player = state.players[seat]
    identities = sum(card in deck.identities for card in state.played)
    buffs = sum(card in deck.buffs for card in state.played)
    more_identities = 1 + player.extra_plays + times_able(deck, player, "extra-identity")
    more_buffs = 1 + player.extra_plays + times_able(deck, player, "extra-buff")
    return (
        0 if buffs else max(0, more_identities - identities),
        0 if player.no_buffs else max(0, more_buffs - buffs),
    )


def plays(deck: Deck, state: State, seat: int) -> list[str]:
    player, (identities, buffs) = state.players[seat], plays_left(deck, state, seat)
    hand = [card for card in player.hand.cards if card not in state.played]
    return [
        f"identity:{card}"
        for card in hand
        if identities and card in deck.identities and not is_duplicate(deck, player, card)
    ] + [
        f"buff:{card}:{identity}"
        for card in hand
        if buffs and card in deck.buffs
        for identity in player.tableau
        if deck.identities[identity].type == deck.buffs[card].type
    ]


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
        seat, choice = _ask_with_events(table, offers)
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
