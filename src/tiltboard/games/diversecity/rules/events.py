"""What can happen in a match. Records store each event's kind, and its fields in this order."""

from typing import Literal, NamedTuple, TypeAlias

from tiltboard.games.diversecity.schema.city import Route
from tiltboard.kernel import EventTypes

EVENTS = EventTypes()

Penalty: TypeAlias = Literal["prison", "impound", "accident"]


# Moving


@EVENTS.declare("rolls")
class Rolled(NamedTuple):
    seat: int
    faces: tuple[int, ...]


@EVENTS.declare("drives")
class Drove(NamedTuple):
    seat: int
    route: Route


@EVENTS.declare("goes-to")
class WentTo(NamedTuple):
    seat: int
    space: str


@EVENTS.declare("parks")
class Parked(NamedTuple):
    """The pawn has had its last hop of the turn."""

    seat: int


@EVENTS.declare("won")
class Won(NamedTuple):
    seat: int


# Penalties


@EVENTS.declare("hate-crime")
class RolledForHateCrime(NamedTuple):
    seat: int
    perpetrator: bool


@EVENTS.declare("held-up")
class WasHeldUp(NamedTuple):
    """The seat will miss its next turn."""

    seat: int
    reason: Penalty


@EVENTS.declare("misses")
class MissedTurn(NamedTuple):
    seat: int


# Cardjacking


@EVENTS.declare("demands")
class Demanded(NamedTuple):
    thief: int
    victim: int
    group: str


@EVENTS.declare("takes")
class Cardjacked(NamedTuple):
    thief: int
    victim: int
    group: str


# The quiz


@EVENTS.declare("asked")
class WasAsked(NamedTuple):
    seat: int
    group: str
    card: str


@EVENTS.declare("answered")
class Answered(NamedTuple):
    """`given` is a place in `choices`."""

    seat: int
    group: str
    card: str
    choices: tuple[str, ...]
    given: int
    right: bool


# Ethnic Cards


@EVENTS.declare("gains")
class Gained(NamedTuple):
    seat: int
    group: str


@EVENTS.declare("loses")
class Lost(NamedTuple):
    seat: int
    group: str


@EVENTS.declare("cannot-keep")
class CouldNotKeep(NamedTuple):
    seat: int
    group: str


@EVENTS.declare("stack-empty")
class FoundStackEmpty(NamedTuple):
    seat: int
    group: str


# DiverseCity cards


@EVENTS.declare("reads")
class ReadOut(NamedTuple):
    seat: int
    card: str


@EVENTS.declare("keeps")
class KeptFaceDown(NamedTuple):
    seat: int


@EVENTS.declare("kept")
class SawKeptCard(NamedTuple):
    """Only this seat learns of it."""

    seat: int
    card: str


@EVENTS.declare("plays")
class TurnedOver(NamedTuple):
    seat: int
    card: str


@EVENTS.declare("vote")
class VoteBegan(NamedTuple):
    reader: int
    card: str


@EVENTS.declare("voted")
class VoteEnded(NamedTuple):
    """`picks` has whom each seat named. The reader's own is the prediction."""

    reader: int
    card: str
    picks: tuple[int, ...]
    most_voted: tuple[int, ...]


# Riots


@EVENTS.declare("unrest")
class UnrestBegan(NamedTuple):
    seat: int


@EVENTS.declare("declares")
class ChoseOpenly(NamedTuple):
    seat: int
    choice: str


@EVENTS.declare("riot")
class UnrestEnded(NamedTuple):
    """`seat` set it off. With no rioters, the peace held."""

    seat: int
    rioters: tuple[int, ...]


@EVENTS.declare("peace-reward")
class PeaceRewarded(NamedTuple):
    seat: int
