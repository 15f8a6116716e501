"""What each Event card may be aimed at.

Every seat's choices are listed at every answer, so these loops are kept flat.
"""

from tiltboard.games.check_your_privilege.rules.state import State, Table, holder_of
from tiltboard.games.check_your_privilege.schema.models import SEAT, Deck

EVENT = "event:"
AT_BUFFS = frozenset({"strip-buffs", "discard-buff", "steal-buff"})
AT_IDENTITIES = frozenset({"discard-identity", "steal-identity", "give-identity"})
AT_PLAYERS = frozenset({"no-buffs", "steal-card", "discard-cards", "swap-hands"})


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
