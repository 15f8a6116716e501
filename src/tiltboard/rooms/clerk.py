"""The one queue of commands. Those that wait together run together, and share a commit.

A commit costs far more than a row, and code that has just run is about three times as fast as code
that has left the processor's cache. So a busy server lets commands gather.
"""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from time import monotonic

from tiltboard.rooms.cache import Cache, Entry
from tiltboard.rooms.classes.classroom import Classroom
from tiltboard.rooms.disk import Disk
from tiltboard.rooms.room import Room
from tiltboard.rooms.storage import Change, Save

JointCommand = Callable[[list[Room], float], Classroom | None]
"""Changes drafts at a given time. It may add rooms to them, and return a class to store."""

GATHER_FOR = 0.025


@dataclass(slots=True, eq=False)
class _Order:
    entries: Sequence[Entry[Room]]
    command: JointCommand
    done: asyncio.Future[list[Room]]
    changes: list[Change] = field(default_factory=list)

    def finish(self, failure: Exception | None = None) -> None:
        """Its caller may have left. The command counts all the same."""
        if self.done.cancelled():
            return
        if failure:
            self.done.set_exception(failure)
        else:
            self.done.set_result([entry.value for entry in self.entries])


class Clerk:
    def __init__(self, cache: Cache[Room], disk: Disk, clock: Callable[[], float]) -> None:
        self._cache, self._disk, self._clock = cache, disk, clock
        self._waiting: list[_Order] = []
        self._working: asyncio.Task[None] | None = None
        self._gathering: asyncio.TimerHandle | None = None
        self._began = 0.0
        self._last_rooms: Sequence[Entry[Room]] = ()
        self._hurried = False

    def order(
        self, entries: Sequence[Entry[Room]], command: JointCommand, hurried: bool
    ) -> asyncio.Future[list[Room]]:
        """One try, stored whole or not at all. It gives the rooms as they then are."""
        alone = not self._waiting and entries == self._last_rooms  # Such as a table of bots.
        self._hurried |= hurried or alone
        self._waiting.append(order := _Order(entries, command, asyncio.Future()))
        self._plan()
        return order.done

    def _plan(self) -> None:
        if self._working or not self._waiting:
            return
        left = self._began + GATHER_FOR - monotonic()
        if self._hurried or left <= 0:
            self._begin()
        elif self._gathering is None:
            self._gathering = asyncio.get_running_loop().call_later(left, self._begin)

    def _begin(self) -> None:
        if self._gathering:
            self._gathering.cancel()
        self._gathering, self._began = None, monotonic()
        self._working = asyncio.create_task(self._work())

    async def _work(self) -> None:
        orders = self._take_orders()
        saves = {order: save for order in orders if (save := self._run(order))}
        for order, failure in zip(saves, await self._disk.save([*saves.values()]), strict=True):
            if not failure:
                for _before, room in order.changes:
                    self._cache.take_in(room)
            order.finish(failure)
        self._working = None
        self._plan()

    def _take_orders(self) -> list[_Order]:
        """The first of each room. Any other needs its outcome, and comes straight after."""
        waiting, self._waiting, orders = self._waiting, [], list[_Order]()
        taken: set[Entry[Room]] = set()
        for order in waiting:
            (orders if taken.isdisjoint(order.entries) else self._waiting).append(order)
            taken.update(order.entries)
        self._hurried, self._last_rooms = bool(self._waiting), orders[-1].entries
        return orders

    def _run(self, order: _Order) -> Save | None:
        """An order that leaves nothing to store is finished."""
        before = [entry.value for entry in order.entries]
        try:
            drafts, now = [*map(Room.draft, before)], self._clock()
            classroom = order.command(drafts, now)
            order.changes = [pair for pair in zip(before, drafts, strict=False) if pair[1].command]
            order.changes += [(None, room) for room in drafts[len(before) :]]
            if order.changes or classroom:
                return Save(now, order.changes, classroom)
        except Exception as error:
            order.finish(error)
        else:
            order.finish()
        return None
