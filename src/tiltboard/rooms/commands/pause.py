"""Commands that come from outside a table: a class's pause and time to end, and a halt."""

import logging
from collections.abc import Callable

from tiltboard.kernel.errors import TiltboardError
from tiltboard.rooms.commands.play import stop
from tiltboard.rooms.commands.questions import call_bots
from tiltboard.rooms.room import Room

log = logging.getLogger(__name__)


def pause(room: Room) -> None:
    if not room.state.paused and not room.over:
        room.state.paused = True
        room.did("pause")


def resume(room: Room, now: float) -> None:
    """Everyone's time starts afresh."""
    state = room.state
    if not state.paused:
        return
    state.paused, state.shown_until = False, now
    for seat in state.seats:
        seat.asked_at = now
        seat.race_from = seat.race_from and now
        seat.plan = seat.plan if seat.has_claimed else None
    room.did("resume")
    halting_at_a_fault(call_bots, room, now)


def end_at(room: Room, time: float | None) -> None:
    if room.state.ends_at != time and not room.over:
        room.state.ends_at = time
        room.did("end-at", time=time)


def halting_at_a_fault(command: Callable[[Room, float], object], room: Room, now: float) -> None:
    """If a rule or a bot raises, this match stops where it stood, and no other."""
    position = room.position
    try:
        command(room, now)
    except TiltboardError:
        raise
    except BaseException:
        log.exception("The rules failed in room %s, whose match is stopped", room.code)
        room.position, room.state.halted = position, True
        stop(room, now)
