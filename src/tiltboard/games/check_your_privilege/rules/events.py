"""What can happen in a match. Records store each event's kind, and its fields in this order."""

from typing import Literal, NamedTuple, TypeAlias

from tiltboard.kernel import EventTypes

EVENTS = EventTypes()

DiscardReason: TypeAlias = Literal["loses", "hand", "duplicate"]
"""Knocked out of the tableau, thrown from the hand, or a second Identity of one name."""


@EVENTS.declare("draws")
class Drew(NamedTuple):
    seat: int
    drawn: int


@EVENTS.declare("reshuffles")
class Reshuffled(NamedTuple):
    seat: int


@EVENTS.declare("identity")
class PlayedIdentity(NamedTuple):
    seat: int
    card: str


@EVENTS.declare("buff")
class PlayedBuff(NamedTuple):
    seat: int
    card: str
    identity: str


@EVENTS.declare("event")
class PlayedEvent(NamedTuple):
    seat: int
    card: str
    target: int | None


@EVENTS.declare("discards")
class Discarded(NamedTuple):
    seat: int
    reason: DiscardReason
    cards: tuple[str, ...]


@EVENTS.declare("gains")
class Gained(NamedTuple):
    """Cards from a rival's tableau."""

    seat: int
    giver: int
    cards: tuple[str, ...]


@EVENTS.declare("took")
class Took(NamedTuple):
    """A card from a rival's hand. Only the two of them learn of it."""

    seat: int
    victim: int
    card: str


@EVENTS.declare("salvages")
class Salvaged(NamedTuple):
    seat: int
    card: str


@EVENTS.declare("ends")
class EndedTurn(NamedTuple):
    seat: int
    vp: int


@EVENTS.declare("last-call")
class ReachedGoal(NamedTuple):
    """The last call begins."""

    seat: int


@EVENTS.declare("declines")
class Declined(NamedTuple):
    seat: int


@EVENTS.declare("stopped")
class WasStopped(NamedTuple):
    seat: int
    vp: int


@EVENTS.declare("won")
class Won(NamedTuple):
    seat: int
    vp: int
