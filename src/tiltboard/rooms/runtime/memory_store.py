"""A store in memory, for rooms that last as long as their process."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from tiltboard.rooms.classes.classroom import Classroom
from tiltboard.rooms.errors import Clash
from tiltboard.rooms.room import Room
from tiltboard.rooms.runtime.notifications import Topic
from tiltboard.rooms.runtime.store import Due, Kind, Save


class MemoryStore:
    """Commands change only drafts, so what is saved need not be copied."""

    shared = False
    stalled = False

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock, self.working_since = clock, clock()
        self._rooms: dict[str, Room] = {}
        self._classes: dict[str, Classroom] = {}
        self._commands: dict[str, list[dict[str, Any]]] = defaultdict(list)

    async def save(self, saves: Sequence[Save]) -> Sequence[Exception | None]:
        return [self._save(save) for save in saves]

    def _save(self, save: Save) -> Clash | None:
        rooms, classroom = [room for _before, room in save.changes], save.classroom
        if not all(map(self._comes_next, rooms)) or (classroom and not self._comes_next(classroom)):
            return Clash()
        for room in rooms:
            self._rooms[room.code] = room
            self._commands[room.code].append(room.command)
        if classroom:
            self._classes[classroom.code] = replace(classroom, tables=[])
        return None

    def _comes_next(self, draft: Room | Classroom) -> bool:
        stored = self._rooms.get(draft.code) or self._classes.get(draft.code)
        return draft.sequence == (stored.sequence + 1 if stored else 0)

    async def load_room(self, code: str, known: Room | None) -> Room | None:
        return self._rooms.get(code)

    async def load_class(self, code: str, known: Classroom | None) -> Classroom | None:
        return self._classes.get(code)

    async def delete_class(self, code: str) -> list[str]:
        self._classes.pop(code, None)
        tables = [room.code for room in self._rooms.values() if room.state.in_class == code]
        for table in tables:
            del self._rooms[table], self._commands[table]
        return tables

    async def sequences(self, kind: Kind, codes: Sequence[str]) -> dict[str, int]:
        kept = self._rooms if kind == "rooms" else self._classes
        return {code: kept[code].sequence for code in codes if code in kept}

    async def has_command(self, code: str, command: dict[str, Any]) -> bool:
        return command in self._commands.get(code, ())

    async def due(self, by: float) -> Due:
        waiting = [(code, at) for code, room in self._rooms.items() if (at := room.wake_at)]
        soon = sorted((one for one in waiting if one[1] <= by), key=lambda one: one[1])
        return Due(soon, bool(waiting))

    async def beat(self, closing_gaps: bool) -> float:
        """It moves no times. After a gap, the timers give each open question its time afresh."""
        return self._clock()

    def broadcast(self, topic: Topic, items: list[Any]) -> None:
        """There is no other process."""
