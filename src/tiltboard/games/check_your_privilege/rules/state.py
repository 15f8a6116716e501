"""Where a match of Check Your Privilege stands. The hands and the Draw Pile are its secrets."""

from dataclasses import dataclass, field
from typing import TypeAlias

from tiltboard import kernel
from tiltboard.games.check_your_privilege.schema.models import Ability, Deck
from tiltboard.kernel import Pile


@dataclass(slots=True)
class Player:
    hand: Pile
    tableau: dict[str, list[str]] = field(default_factory=dict)
    """Each Identity in play, with the Buffs that are tucked under it."""
    extra_plays: int = 0
    no_buffs: bool = False

    @property
    def in_play(self) -> list[str]:
        return [card for identity, buffs in self.tableau.items() for card in (identity, *buffs)]


@dataclass(slots=True)
class State:
    players: list[Player]
    draw_pile: Pile
    discards: list[str]
    played: list[str]
    """Every card played in this turn, by anyone."""


Table: TypeAlias = kernel.Table[State, Deck]
Sight: TypeAlias = kernel.Sight[State, Deck]
Setup: TypeAlias = kernel.Setup[State, Deck]


def having(deck: Deck, player: Player, ability: Ability) -> int:
    """How many of a player's Identities have it."""
    return len(deck.having[ability].intersection(player.tableau))


def is_duplicate(deck: Deck, player: Player, identity: str) -> bool:
    return not deck.namesakes[identity].isdisjoint(player.tableau)


def exposed(deck: Deck, player: Player) -> list[str]:
    """The Identities that Events can touch."""
    return [one for one in player.tableau if one not in deck.having["shield"]]


def holder_of(state: State, card: str) -> tuple[int, str]:
    """The seat in front of which a card lies, and the Identity that it is or is under."""
    for seat, player in enumerate(state.players):
        for identity, buffs in player.tableau.items():
            if card == identity or card in buffs:
                return seat, identity
    raise LookupError(f"{card} is not in play.")
