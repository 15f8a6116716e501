"""Event cards: what each may be aimed at, and what it does."""

from collections.abc import Iterator

from tiltboard.games.check_your_privilege.parts import Deck, Effect
from tiltboard.games.check_your_privilege.piles import discard, draw
from tiltboard.games.check_your_privilege.state import (
    State,
    Table,
    buff_vp,
    exposed,
    holder_of,
    is_duplicate,
    times_able,
    vp_of,
)
from tiltboard.kernel import Pile

EVENT = "event:"
SEAT = "seat-"


def event_choices(deck: Deck, state: State, seat: int) -> list[str]:
    """Such as `event:hot-take`, or with targets `event:cropped:tote:asian-5`."""
    return [
        f"{EVENT}{card}{target}"
        for card in state.players[seat].hand.cards
        if card in deck.events and card not in state.played
        for target in _targets(deck, state, seat, deck.events[card].effect)
    ]


def _targets(deck: Deck, state: State, seat: int, effect: Effect) -> list[str]:
    rivals = [(other, player) for other, player in enumerate(state.players) if other != seat]

    def in_reach() -> Iterator[tuple[str, list[str]]]:
        for _other, player in rivals:
            yield from ((one, player.tableau[one]) for one in exposed(deck, player))

    match effect:
        case "discard-identity" | "steal-identity" | "give-identity":
            return [f":{identity}" for identity, _buffs in in_reach()]
        case "strip-buffs":
            return [f":{identity}" for identity, buffs in in_reach() if buffs]
        case "discard-buff":
            return [f":{buff}" for _identity, buffs in in_reach() for buff in buffs]
        case "steal-buff":
            return [
                f":{buff}:{own}"
                for own in exposed(deck, state.players[seat])
                for _identity, buffs in in_reach()
                for buff in buffs
                if deck.buffs[buff].type == deck.identities[own].type
            ]
        case "no-buffs":
            return [f":{SEAT}{other}" for other, player in rivals if not player.no_buffs]
        case "steal-card" | "discard-cards" | "swap-hands":
            return [f":{SEAT}{other}" for other, player in rivals if player.hand]
        case "salvage" if last_salvageable(deck, state) is None:
            return []
    return [""]


def last_salvageable(deck: Deck, state: State) -> str | None:
    return next((card for card in reversed(state.discards) if card not in deck.events), None)


def aimed_at(state: State, target: str) -> int:
    if target.startswith(SEAT):
        return int(target.removeprefix(SEAT))
    return holder_of(state, target)[0]


def play_event(table: Table, seat: int, card: str, *targets: str) -> None:
    state, event = table.state, table.pack.events[card]
    victim = aimed_at(state, targets[0]) if targets else None
    table.emit("event", seat, card, victim)
    if victim is None:
        _untargeted(table, seat, event.effect, event.amount)
    else:
        rebounds = times_able(table.pack, state.players[victim], "rebound")
        if targets[0].startswith(SEAT):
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
            table.emit("gains", seat, victim, (target,))


def _hand_over(table: Table, giver: int, identity: str, taker: int) -> None:
    players = table.state.players
    buffs = players[giver].tableau.pop(identity)
    table.emit("gains", taker, giver, (identity, *buffs))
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
                table.emit("took", seat, victim, taken, to=(seat, victim))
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
            table.emit("salvages", seat, card)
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
