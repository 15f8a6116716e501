"""The one queue of commands. Those that wait together run together, and share a commit.

A commit costs far more than a row, and code that has just run is about twice as fast as code
that has left the processor's cache. So a busy server lets commands gather.
"""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from time import monotonic

from tiltboard.rooms.cache import Cache, Entry
from tiltboard.rooms.classes.classroom import Classroom
from tiltboard.rooms.disk import Disk
from tiltboard.rooms.errors import StorageFailed
from tiltboard.rooms.faults import Fault, contained, report
from tiltboard.rooms.room import Room
from tiltboard.rooms.storage import Change, Save
from tiltboard.rooms.timeline import Timeline

JointCommand = Callable[[list[Room], float], Classroom | None]
"""Changes drafts at a given time. It may add rooms to them, and return a class to store."""

GATHER_FOR = 0.06
"""Seconds from the start of one batch to the start of the next."""
ENOUGH = 8
"""Commands that start a batch sooner, as more would save little and keep the first waiting."""


@dataclass(slots=True, eq=False)
class _Order:
    entries: Sequence[Entry[Room]]
    command: JointCommand
    done: asyncio.Future[list[Room]]
    changes: Sequence[Change] = ()

    def run(self, now: float) -> Save | None:
        """What it leaves to store, if anything."""
        before = [entry.value for entry in self.entries]
        drafts = [*map(Room.draft, before)]
        classroom = self.command(drafts, now)
        self.changes = [(old, new) for old, new in zip_longest(before, drafts) if new.command]
        return Save(now, self.changes, classroom) if self.changes or classroom else None

    def finish(self, failure: Exception | None = None) -> None:
        """Its caller may have left. The command counts all the same."""
        if self.done.done():
            return
        if failure is None:
            self.done.set_result([entry.value for entry in self.entries])
        else:
            self.done.set_exception(failure)


class Clerk:
    def __init__(self, cache: Cache[Room], disk: Disk, timeline: Timeline) -> None:
        self._cache, self._disk, self._timeline = cache, disk, timeline
        self._waiting: list[_Order] = []
        self._unread: list[Callable[[], None]] = []
        self._working: asyncio.Task[None] | None = None
        self._gathering: asyncio.TimerHandle | None = None
        self._began = 0.0
        self._last_alone: str | None = None
        self._hurried = False

    def order(
        self, entries: Sequence[Entry[Room]], command: JointCommand, hurried: bool
    ) -> asyncio.Future[list[Room]]:
        """One try, stored whole or not at all. It gives the rooms as they then are."""
        self._hurried |= hurried or self._is_alone(entries[0].value.code if entries else "")
        self._waiting.append(order := _Order(entries, command, asyncio.Future()))
        self._plan()
        return order.done

    def gather(self, code: str, read: Callable[[], None]) -> None:
        """Calls `read` when a command for this room would run, so that it may order one."""
        self._hurried |= self._is_alone(code)
        self._unread.append(read)
        self._plan()

    def _is_alone(self, code: str) -> bool:
        """A room that has the server to itself, as a table of bots may, has none to wait for."""
        return code == self._last_alone and not (self._waiting or self._unread)

    def _plan(self) -> None:
        if self._working or not (count := len(self._waiting) + len(self._unread)):
            return
        left = self._began + GATHER_FOR - monotonic()
        if self._hurried or left <= 0 or count >= ENOUGH:
            self._begin()
        elif self._gathering is None:
            self._gathering = asyncio.get_running_loop().call_later(left, self._begin)

    def _begin(self) -> None:
        if self._gathering:
            self._gathering.cancel()
        self._gathering, self._began = None, monotonic()
        for read in self._unread:
            asyncio.get_running_loop().call_soon(read)
        self._working = asyncio.create_task(self._work())
        self._unread = []

    async def _work(self) -> None:
        await asyncio.sleep(0)  # What has been read wakes tasks, whose orders join the rest.
        orders = self._take_orders()
        try:
            await self._serve(orders)
        except StorageFailed as error:
            for order in orders:
                order.finish(error)
        except Exception as error:
            report("A batch of commands", error)
            for order in orders:
                order.finish(Fault("A batch of commands failed"))
        self._working = None
        self._plan()

    async def _serve(self, orders: Sequence[_Order]) -> None:
        now = await self._timeline.now()
        saves: dict[_Order, Save] = {}
        for order in orders:
            try:
                if save := contained("A command", order.run, now):
                    saves[order] = save
                else:
                    order.finish()
            except Exception as error:
                order.finish(error)
        for order, failure in zip(saves, await self._disk.save([*saves.values()]), strict=True):
            if failure is None:
                for _before, room in order.changes:
                    self._cache.take_in(room)
            order.finish(failure)

    def _take_orders(self) -> list[_Order]:
        """The first of each room. Any other needs its outcome, and comes straight after."""
        waiting, self._waiting, orders = self._waiting, [], list[_Order]()
        taken: set[Entry[Room]] = set()
        for order in waiting:
            (orders if taken.isdisjoint(order.entries) else self._waiting).append(order)
            taken.update(order.entries)
        self._hurried = bool(self._waiting)
        self._last_alone = taken.pop().value.code if len(taken) == 1 else None
        return orders
