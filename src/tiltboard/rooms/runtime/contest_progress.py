"""How far each player in a contest has come. It decides nothing, and is never stored."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from tiltboard.rooms.commands.contests import bots_scores
from tiltboard.rooms.room import Room
from tiltboard.rooms.runtime.notifications import Notifications
from tiltboard.rooms.runtime.store import Store


class ContestProgress:
    def __init__(self, store: Store, notifications: Notifications) -> None:
        self._store, self._notifications = store, notifications
        self._poses: dict[str, dict[int, tuple[str, Sequence[float]]]] = {}
        self._watching: Counter[str] = Counter()
        self._present: Counter[tuple[str, int]] = Counter()

    @contextmanager
    def joined(self, code: str, seats: Sequence[int]) -> Iterator[None]:
        """For as long as a device that holds these seats is connected."""
        held = Counter((code, seat) for seat in seats)
        self._watching[code] += 1
        self._present += held
        try:
            yield
        finally:
            self._present -= held
            self._watching -= Counter([code])
            if code not in self._watching:
                self._poses.pop(code, None)

    def is_present(self, code: str, seat: int) -> bool:
        """At this process."""
        return (code, seat) in self._present

    def note(self, room: Room, seat: int, pose: Sequence[float]) -> None:
        """A pose is the score so far, and then whatever else its widget draws from."""
        if not room.seat(seat).in_contest:
            return
        news = [room.code, seat, room.prompt_id(seat), pose]
        self._hear(news)
        self._store.broadcast("pose", news)

    async def follow_others(self) -> None:
        """Notes the poses that other processes are sent, until it is cancelled."""
        async for news in self._notifications.read("pose"):
            self._hear(news)

    def _hear(self, news: list[Any] | None) -> None:
        if news and news[0] in self._watching:
            code, seat, prompt, pose = news
            self._poses.setdefault(code, {})[seat] = prompt, pose

    def of(self, room: Room, now: float) -> dict[int, Sequence[float]]:
        noted = self._poses.get(room.code, {}).items()
        poses = {
            seat: pose
            for seat, (prompt, pose) in noted
            if pose and prompt == room.prompt_id(seat) and room.seat(seat).in_contest
        }
        return poses | {seat: [round(so_far, 2)] for seat, so_far in bots_scores(room, now).items()}
