"""Event cards: anyone may play one at any time, and this is what each does."""

from tiltboard.games.check_your_privilege.rules.event_targets import (
    AT_PLAYERS,
    aimed_at,
    event_choices,
    last_salvageable,
)
from tiltboard.games.check_your_privilege.rules.events import Gained, PlayedEvent, Salvaged, Took
from tiltboard.games.check_your_privilege.rules.piles import discard, draw
from tiltboard.games.check_your_privilege.rules.scoring import buff_vp, vp_of
from tiltboard.games.check_your_privilege.rules.state import (
    State,
    Table,
    exposed,
    having,
    holder_of,
    is_duplicate,
)
from tiltboard.games.check_your_privilege.schema.models import Deck, Effect
from tiltboard.kernel import Pile, Question, StandingOffer

ANY_TIME = Question("event")
# Whoever holds any card may answer, so that who is asked shows nothing.
OUT_OF_TURN = StandingOffer(
    ANY_TIME, event_choices, open_to=lambda table, seat: bool(table.state.players[seat].hand)
)


def play_event(table: Table, seat: int, card: str, targets: list[str]) -> None:
    state, event = table.state, table.pack.events[card]
    victim = aimed_at(state, targets[0]) if targets else None
    table.emit(PlayedEvent(seat, card, victim))
    if victim is None:
        _untargeted(table, seat, event.effect, event.amount)
    else:
        rebounds = having(table.pack, state.players[victim], "rebound")
        if event.effect in AT_PLAYERS:
            _on_player(table, seat, victim, event.effect, event.amount)
        else:
            _on_card(table, seat, event.effect, *targets)
        if rebounds:
            draw(table, victim, rebounds)
    state.discards.append(card)


def _on_card(table: Table, seat: int, effect: Effect, target: str, onto: str = "") -> None:
    players = table.state.players
    victim, identity = holder_of(table.state, target)
    tableau = players[victim].tableau
    match effect:
        case "discard-identity":
            discard(table, victim, "loses", [identity, *tableau.pop(identity)])
        case "steal-identity":
            _hand_over(table, victim, identity, seat)
        case "give-identity":
            trailing = min(table.others(victim), key=lambda one: vp_of(table.pack, players[one]))
            _hand_over(table, victim, identity, trailing)
        case "strip-buffs":
            discard(table, victim, "loses", tableau[identity])
            tableau[identity] = []
        case "discard-buff":
            tableau[identity].remove(target)
            discard(table, victim, "loses", [target])
        case "steal-buff":
            tableau[identity].remove(target)
            players[seat].tableau[onto].append(target)
            table.emit(Gained(seat, victim, (target,)))


def _hand_over(table: Table, giver: int, identity: str, taker: int) -> None:
    players = table.state.players
    buffs = players[giver].tableau.pop(identity)
    table.emit(Gained(taker, giver, (identity, *buffs)))
    if is_duplicate(table.pack, players[taker], identity):
        discard(table, taker, "duplicate", [identity, *buffs])
    else:
        players[taker].tableau[identity] = buffs


def _on_player(table: Table, seat: int, victim: int, effect: Effect, amount: int) -> None:
    own, theirs = table.state.players[seat], table.state.players[victim]
    count = min(amount, len(theirs.hand))
    match effect:
        case "no-buffs":
            theirs.no_buffs = True
        case "discard-cards":
            discard(table, victim, "hand", [table.draw(theirs.hand, victim) for _ in range(count)])
        case "steal-card":
            for _card in range(count):
                taken = table.draw(theirs.hand, seat, seen_by=(seat, victim))
                own.hand.add(taken, seen_by=(victim,))
                table.emit(Took(seat, victim, taken), to=(seat, victim))
        case "swap-hands":
            own.hand, theirs.hand = (
                _passed(theirs.hand, victim, seat),
                _passed(own.hand, seat, victim),
            )


def _passed(hand: Pile, giver: int, taker: int) -> Pile:
    """The giver still knows every card."""
    known = {card: tuple(sorted({*hand.known.get(card, ()), giver} - {taker})) for card in hand}
    return Pile(hand.deck, hand.cards, taker, known)


def _untargeted(table: Table, seat: int, effect: Effect, amount: int) -> None:
    state, player = table.state, table.state.players[seat]
    match effect:
        case "draw":
            draw(table, seat, amount)
        case "all-draw":
            draw(table, seat, 1 + amount)
            for other in table.others(seat):
                draw(table, other, 1)
        case "redraw":
            old, player.hand = player.hand.cards, Pile(player.hand.deck, owner=seat)
            discard(table, seat, "hand", old)
            draw(table, seat, len(old) + amount)
        case "salvage" if card := last_salvageable(table.pack, state):
            state.discards.remove(card)
            player.hand.add(card, seen_by=tuple(sorted(table.others(seat))))
            table.emit(Salvaged(seat, card))
        case "extra-plays":
            player.extra_plays += 1
        case "all-lose-buff":
            for each in (seat, *table.others(seat)):
                if best := best_buff(table.pack, state, each):
                    _on_card(table, seat, "discard-buff", best)


def best_buff(deck: Deck, state: State, seat: int) -> str | None:
    player = state.players[seat]
    worths = {
        buff: buff_vp(deck, identity, buff)
        for identity in exposed(deck, player)
        for buff in player.tableau[identity]
    }
    return max(worths, key=worths.__getitem__, default=None)
