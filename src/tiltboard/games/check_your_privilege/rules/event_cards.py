"""Event cards: what each may be aimed at, and what it does."""

from tiltboard.games.check_your_privilege.rules.events import Gained, PlayedEvent, Salvaged, Took
from tiltboard.games.check_your_privilege.rules.piles import discard, draw
from tiltboard.games.check_your_privilege.rules.state import (
    State,
    Table,
    buff_vp,
    exposed,
    having,
    holder_of,
    is_duplicate,
    vp_of,
)
from tiltboard.games.check_your_privilege.schema.models import Deck, Effect
from tiltboard.kernel import Pile

EVENT = "event:"
SEAT = "seat-"
AT_BUFFS = frozenset({"strip-buffs", "discard-buff", "steal-buff"})
AT_IDENTITIES = frozenset({"discard-identity", "steal-identity", "give-identity"})
AT_PLAYERS = frozenset({"no-buffs", "steal-card", "discard-cards", "swap-hands"})


# What each may be aimed at. Every seat is listed at every answer, so these loops are kept flat.


def event_choices(table: Table, seat: int) -> list[str]:
    """Such as `event:hot-take`, or with targets `event:cropped:tote:asian-5`."""
    state, effects = table.state, table.pack.effects
    choices: list[str] = []
    for card in state.players[seat].hand.cards:
        if card in effects and card not in state.played:
            effect = effects[card]
            if effect in AT_BUFFS:
                _aim_at_buffs(table.pack, state, seat, card, choices)
            elif effect in AT_IDENTITIES:
                _aim_at_identities(table.pack, state, seat, card, choices)
            elif effect in AT_PLAYERS:
                for other, rival in enumerate(state.players):
                    exposed_to_it = not rival.no_buffs if effect == "no-buffs" else rival.hand.cards
                    if other != seat and exposed_to_it:
                        choices.append(f"event:{card}:seat-{other}")
            elif effect != "salvage" or last_salvageable(table.pack, state):
                choices.append(f"event:{card}")
    return choices


def _aim_at_identities(deck: Deck, state: State, seat: int, card: str, choices: list[str]) -> None:
    own, shielded = state.players[seat], deck.having["shield"]
    for rival in state.players:
        if rival is not own:
            for identity in rival.tableau:
                if identity not in shielded:
                    choices.append(f"event:{card}:{identity}")


def _aim_at_buffs(deck: Deck, state: State, seat: int, card: str, choices: list[str]) -> None:
    own, effect, shielded = state.players[seat], deck.effects[card], deck.having["shield"]
    for rival in state.players:
        if rival is own:
            continue
        for identity in rival.tableau:
            if not (buffs := rival.tableau[identity]) or identity in shielded:
                continue
            if effect == "strip-buffs":
                choices.append(f"event:{card}:{identity}")
            elif effect == "discard-buff":
                for buff in buffs:
                    choices.append(f"event:{card}:{buff}")
            else:
                for home in own.tableau:
                    if deck.types[home] == deck.types[identity] and home not in shielded:
                        for buff in buffs:
                            choices.append(f"event:{card}:{buff}:{home}")


def last_salvageable(deck: Deck, state: State) -> str | None:
    for card in reversed(state.discards):
        if card not in deck.events:
            return card
    return None


def aimed_at(state: State, target: str) -> int:
    if target.startswith(SEAT):
        return int(target.removeprefix(SEAT))
    return holder_of(state, target)[0]


# What each does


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
