"""All the rooms of a server. The database is the room, and memory is only a cache of it."""

import time
from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from tiltboard.kernel import Setup
from tiltboard.kernel.errors import quoted
from tiltboard.rooms import pausing, play
from tiltboard.rooms.cache import Cache
from tiltboard.rooms.clerk import Clerk, JointCommand
from tiltboard.rooms.disk import Disk
from tiltboard.rooms.errors import NoSuchRoom, NotNow
from tiltboard.rooms.keys import CODE_LENGTH, hashed, is_code, new_code, new_token, tidy_code
from tiltboard.rooms.presence import Presence
from tiltboard.rooms.pulses import Pulses
from tiltboard.rooms.room import Room
from tiltboard.rooms.state import Pace, RoomState, Seat
from tiltboard.rooms.storage import Clash, Storage
from tiltboard.rooms.storage.unparsed import RoomRows
from tiltboard.rooms.timekeeping import Timekeeper
from tiltboard.rooms.timeline import Expiry, Timeline

T = TypeVar("T")

Command = Callable[[Room, float], object]
"""Changes a draft at a given time. It may return a new room, which is stored with it."""

KEPT_FOR_DAYS = 30
DAY = 86_400


class Rooms:
    def __init__(self, storage: Storage, clock: Callable[[], float] | None = None) -> None:
        """Whoever gives a `clock` drives it, and its leaps count as time that passes."""
        driven = clock is not None
        self.steady = clock or time.monotonic
        """For what is only in memory. It is never set back."""
        self.clock = clock = clock or time.time
        self.storage, self.disk = storage, Disk(storage, clock)
        self.timeline = Timeline(self.disk, clock, self.steady, driven)
        self.pulses, self.presence = Pulses(self.disk), Presence(self.disk, clock)
        self.cache: Cache[Room] = Cache(self._loaded, "rooms", self.disk, self.steady)
        self.disk.on_stall = self.cache.announce_all
        self._clerk, self._timekeeper = (
            Clerk(self.cache, self.disk, self.timeline),
            Timekeeper(self),
        )
        self.stored, self.watching = self.disk.run, self.cache.watching
        self.get = self.cache.current
        self.tick, self.keep_time = self._timekeeper.tick, self._timekeeper.run

    @property
    def in_memory(self) -> int:
        return len(self.cache)

    @property
    def stalled(self) -> bool:
        """Whether the database is refusing commands."""
        return self.disk.stalled

    @property
    def keeps_time(self) -> bool:
        """Whether bots and deadlines are being seen to."""
        return not self._timekeeper.failing

    def close(self) -> None:
        self._timekeeper.close()
        self.disk.close()

    async def create(self, setup: Setup[Any, Any], timer: int, pace: Pace) -> tuple[str, str]:
        """A new room's code and its host's token."""
        token = new_token()
        seats = [Seat() for _ in range(setup.players)]
        options = dict(setup.options)
        state = RoomState(setup.rules.game, options, seats, hashed(token), new_token(), timer, pace)

        def add(drafts: list[Room], _now: float) -> None:
            drafts.append(Room(code, state, setup, command={"do": "create"}))

        while True:
            code = new_code()
            with suppress(Clash):
                await self.change_together((), add)
                return code, token

    async def latest(self, code: str) -> Room:
        """For a watcher, who is told of every change, so that the database need not be asked."""
        return (await self.cache.entry(code)).value

    async def change(self, code: str, command: Command) -> Room:
        """Runs a command on a draft of what `get` gave, which becomes the room once stored."""

        def run(drafts: list[Room], now: float) -> None:
            if isinstance(made := command(drafts[0], now), Room):
                drafts.append(made)

        while True:
            entries = [await self.cache.entry(code)]
            try:
                return (await self._clerk.order(entries, run))[0]
            except Clash:
                await self.cache.bring_up_to_date(entries)

    async def change_together(self, codes: Sequence[str], command: JointCommand) -> list[Room]:
        """One try, in one transaction."""
        entries = [await self.cache.entry(code) for code in codes]
        try:
            return await self._clerk.order(entries, command)
        except Clash:
            await self.cache.bring_up_to_date(entries)
            raise

    def play(self, code: str, command: Command) -> Coroutine[Any, Any, Room]:
        """Like `change`, for a command that runs rules. If one raises, this match alone stops."""
        return self.change(code, partial(pausing.halting_at_a_fault, command))

    async def answer(
        self, code: str, seat: int, prompt: str, choice: str, reaction: float | None = None
    ) -> Room:
        def give(room: Room, now: float) -> None:
            play.answer(room, seat, prompt, choice, now, reaction)

        try:
            room = await self.play(code, give)
        except NotNow:
            room = await self.get(code)
            same = {"do": "answer", "seat": seat, "prompt": prompt, "choice": choice}
            if await self.stored(self.storage.has_command, room.code, same):
                return room
            raise
        if room.state.halted:
            raise NotNow("The rules met a fault, so the match has stopped. Its record is kept.")
        return room

    async def sweep(self, expiry: Expiry) -> None:
        """Deletes the rooms and the uploaded packs whose time is up."""
        before = min(expiry.by - KEPT_FOR_DAYS * DAY, expiry.spared_after)
        while codes := await self.stored(self.storage.delete_idle_rooms, before):
            for code in codes:
                self.cache.forget(code)
        await self.stored(self.storage.tidy, expiry.by)

    async def outline(self, typed: str) -> Room:
        """A room whose match may be left out, so that it costs the same however long that is."""
        code = tidy_code(typed)
        held = None if self.storage.shared else self.cache.held(code)
        return held or await self._read(self.storage.unparsed.outline, code)

    async def rows(self, code: str) -> RoomRows:
        """For a side process to parse."""
        return await self._read(self.storage.unparsed.rows, code)

    async def _loaded(self, code: str, known: Room | None) -> Room:
        return await self._read(partial(self.storage.load, known=known), code)

    async def _read(self, read: Callable[[str], T | None], code: str) -> T:
        room = await self.stored(read, code) if is_code(code) else None
        if room is None:
            raise NoSuchRoom(
                f"No room has the code {quoted(code)}. "
                f"Check the {CODE_LENGTH} characters on the host's screen."
            )
        return room
