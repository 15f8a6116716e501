"""The one queue of commands. Those that wait together run together, and share a commit."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import zip_longest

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
        self._working: asyncio.Task[None] | None = None

    def order(
        self, entries: Sequence[Entry[Room]], command: JointCommand
    ) -> asyncio.Future[list[Room]]:
        """One try, stored whole or not at all. It gives the rooms as they then are."""
        self._waiting.append(order := _Order(entries, command, asyncio.Future()))
        self._working = self._working or asyncio.create_task(self._work())
        return order.done

    async def _work(self) -> None:
        while orders := self._take_orders():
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
        return orders
