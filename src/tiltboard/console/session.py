"""The one real console of a server, at work for whichever room's host last asked for it."""

import asyncio
from contextlib import aclosing, suppress
from dataclasses import dataclass

from tiltboard.console.link import Link
from tiltboard.console.protocol import Disconnected, Event, Pressed, Reset, Scored, ScoreSoFar
from tiltboard.kernel import Sight
from tiltboard.kernel.errors import TiltboardError
from tiltboard.rooms.commands import seats, timers
from tiltboard.rooms.errors import NotNow, StorageFailed
from tiltboard.rooms.room import Room
from tiltboard.rooms.runtime.live_rooms import LiveRooms
from tiltboard.scene.console import Program, Show

IDLE = Show("Tiltboard", "Host: Table menu")


@dataclass(frozen=True, slots=True)
class Job:
    """A program, and the question that it answers."""

    program: Program
    code: str = ""
    seat: int | None = None
    prompt: str = ""


class Console:
    def __init__(self, link: Link, rooms: LiveRooms) -> None:
        self._link, self._rooms = link, rooms
        self._following: asyncio.Task[None] | None = None
        self._job = Job(IDLE)
        link.load(IDLE)

    def attach(self, room: Room) -> None:
        if room.game.staging.console is None:
            raise NotNow("This game has no use for the console.")
        if self._following:
            self._following.cancel()
        self._following = asyncio.create_task(self._follow(room.code))

    async def run(self) -> None:
        """Until it is cancelled."""
        try:
            async with aclosing(self._link.events()) as events:
                async for event in events:
                    await self._heard(event, self._job)
        finally:
            if self._following:
                self._following.cancel()

    async def _follow(self, code: str) -> None:
        with self._rooms.watching(code) as changed:
            while True:
                changed.clear()
                room = await self._rooms.get(code)
                showing = room.state.shown_until - self._rooms.clock()
                if showing <= 0:  # A go must not start under its own countdown.
                    self._load(_job_of(room))
                with suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), showing if showing > 0 else None)

    def _load(self, job: Job) -> None:
        if job != self._job:
            self._job = job
            self._link.load(job.program)

    async def _heard(self, event: Event, job: Job) -> None:
        program, seat = job.program, job.seat
        if seat is None:
            return
        # The screen may have answered first, and it also remains if the database fails.
        with suppress(TiltboardError, StorageFailed):
            match event, program:
                case Scored(score), _:
                    await self._rooms.answer(job.code, seat, job.prompt, str(score))
                case (Pressed(), Show(on_press=choice)) | (Reset(), Show(on_reset=choice)) if (
                    choice
                ):
                    await self._rooms.answer(job.code, seat, job.prompt, choice)
                case ScoreSoFar(score), _:
                    room = await self._rooms.change(
                        job.code, lambda room, now: seats.note_presence(room, {seat: True}, now)
                    )
                    self._rooms.progress.note(room, seat, [score])
                case Disconnected() | Reset(), _ if not isinstance(program, Show):
                    room = await self._rooms.change(
                        job.code, lambda room, now: timers.renew(room, seat, now)
                    )
                    self._rooms.progress.note(room, seat, [])


def _job_of(room: Room) -> Job:
    program_of = room.game.staging.console
    if room.position is None or program_of is None:
        return Job(Show(room.game.box.title, f"Room {room.code}"))
    program = program_of(Sight.of(room.position, None), room.names)
    people = [seat for seat in room.position.waiting if room.seat(seat).awaited]
    if people:
        return Job(program, room.code, people[0], room.prompt_id(people[0]))
    return Job(program if isinstance(program, Show) else Show(program.top, "Bot's go"))
