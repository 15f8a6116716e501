"""Waking the rooms in which a bot's move or a deadline is due.

Every process may try. Only one can store a room's next command, so each happens once.
"""

import asyncio
from typing import TYPE_CHECKING

from tiltboard.rooms import waking
from tiltboard.rooms.errors import NoSuchRoom, StorageFailed
from tiltboard.rooms.faults import contained, report
from tiltboard.rooms.room import Room
from tiltboard.rooms.thinking import Thinkers, Thought, seat_to_think

if TYPE_CHECKING:
    from tiltboard.rooms.service import Rooms

TICK = 0.05
"""The shortest rest, as a room may be due and yet left alone."""
LOOK_EVERY = 0.5
"""Seconds between looks at the database while nothing is known to be due."""
WHILE_STALLED = 0.5
TIDY_EVERY = 10
RETRY_AFTER = 30
LEFT_TO_OTHERS = 1.5
"""Seconds for which a room that this process does not hold is left to one that may."""


class Timekeeper:
    def __init__(self, rooms: "Rooms") -> None:
        self._rooms, self._clock, self._steady = rooms, rooms.clock, rooms.steady
        self._tidied_at = self._steady()
        self._failed_at: dict[str, float] = {}
        self.failing = False
        """Whether the last look for due rooms ended in a fault."""
        self._thinkers = Thinkers()
        self._thinking: dict[str, asyncio.Task[None]] = {}

    def close(self) -> None:
        self._thinkers.close()

    async def run(self) -> None:
        """Until it is cancelled."""
        with self._rooms.disk.listening():
            while True:
                try:
                    due, self.failing = await self.tick(), False
                    await (asyncio.sleep(0) if due else self._rest())
                except StorageFailed:
                    await asyncio.sleep(WHILE_STALLED)
                except Exception:
                    self.failing = True
                    raise

    async def _rest(self) -> None:
        """Until a room is due, or it is time to look anyway."""
        disk, loop, over = self._rooms.disk, asyncio.get_running_loop(), asyncio.Event()
        alarms = [loop.call_later(LOOK_EVERY, over.set)]

        def set_alarm() -> None:
            if (left := disk.next_due - self._clock()) < LOOK_EVERY:
                alarms.append(loop.call_later(max(left, TICK), over.set))

        disk.on_sooner = set_alarm
        set_alarm()
        try:
            await over.wait()
        finally:
            disk.on_sooner = lambda: None
            for alarm in alarms:
                alarm.cancel()

    async def tick(self) -> int:
        """Wakes each room that is due, and forgets idle ones. Returns how many were due."""
        rooms = self._rooms
        await rooms.disk.recover()
        if self._steady() >= self._tidied_at + TIDY_EVERY:
            self._tidy(self._steady())
        now = rooms.timeline.look()
        overdue = now - LEFT_TO_OTHERS * rooms.storage.shared
        due = [
            code
            for code, at in await rooms.disk.due(now)
            if (at <= overdue or code in rooms.cache)
            and code not in self._failed_at
            and code not in self._thinking
        ]
        if rooms.disk.any_waiting:
            await rooms.timeline.now()
        await asyncio.gather(*map(self._wake, due))
        if rooms.stalled:
            raise StorageFailed
        return len(due)

    def _tidy(self, now: float) -> None:
        self._tidied_at = now
        # A class reads all its tables at the teacher's next step, and loading one stalls the rest.
        self._rooms.cache.forget_idle(is_done=lambda room: room.over and not room.state.in_class)
        self._failed_at = {
            code: at for code, at in self._failed_at.items() if now < at + RETRY_AFTER
        }

    async def _wake(self, code: str, thought: Thought | None = None) -> None:
        rooms = self._rooms
        try:
            room = await rooms.get(code)
            seat = contained(f"Waking room {code}", seat_to_think, room, self._clock())
            if thought is None and seat is not None:
                self._thinking[code] = asyncio.create_task(self._think(room, seat))
                return
            since = rooms.disk.working_since
            await rooms.play(code, lambda room, now: waking.wake(room, now, since, thought))
        except (StorageFailed, NoSuchRoom):
            pass  # It is still due, or else it has just been deleted.
        except Exception as error:  # One room's fault must not stop the clock of the others.
            report(f"Waking room {code}", error)
            self._failed_at[code] = self._steady()

    async def _think(self, room: Room, seat: int) -> None:
        try:
            await self._wake(room.code, await self._thinkers.think(room, seat))
        except Exception as error:
            report(f"Thinking in room {room.code}", error)
            self._failed_at[room.code] = self._steady()
        finally:
            del self._thinking[room.code]
