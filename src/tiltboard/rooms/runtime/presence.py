"""Who is here: whose token has a socket open, or was lately sent with a request.

It is never stored. Processes that share a database tell each other.
"""

import asyncio
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager

from tiltboard.rooms.runtime.notifications import Notifications
from tiltboard.rooms.runtime.store import Store
from tiltboard.rooms.runtime.timeline import Timeline
from tiltboard.rooms.timings import Timings

KEY_LENGTH = 16
"""Of a token's hash. It tells people apart, and keeps a notice between processes short."""
TOLD_AT_ONCE = 300


class Presence:
    def __init__(
        self,
        store: Store,
        notifications: Notifications,
        timeline: Timeline,
        clock: Callable[[], float],
        timings: Timings,
    ) -> None:
        self._store, self._notifications = store, notifications
        self._timeline, self._clock, self._timings = timeline, clock, timings
        self._sockets: Counter[str] = Counter()
        self._here_until: dict[str, float] = {}
        self._elsewhere_until: dict[str, float] = {}

    def is_here(self, token_hash: str) -> bool:
        key = token_hash[:KEY_LENGTH]
        # After a restart or a laptop's sleep, everyone needs time to find the server again.
        grace = self._timeline.running_since() + self._timings.here_after_request
        untils = grace, self._elsewhere_until.get(key, 0)
        return any(map(self._holds, untils)) or self._is_at_this_process(key)

    def note_request(self, token_hash: str) -> None:
        key = token_hash[:KEY_LENGTH]
        self._tell_of_newcomers([key])
        self._here_until[key] = self._clock() + self._timings.here_after_request

    @contextmanager
    def connected(self, token_hashes: Collection[str]) -> Iterator[None]:
        keys = {token_hash[:KEY_LENGTH] for token_hash in token_hashes}
        self._tell_of_newcomers(keys)
        self._sockets.update(keys)
        try:
            yield
        finally:
            for key in keys:
                self._here_until[key] = self._clock() + self._timings.here_after_socket
                self._sockets[key] -= 1
                if not self._sockets[key]:
                    del self._sockets[key]

    async def run(self) -> None:
        """Until it is cancelled."""
        while True:
            await asyncio.sleep(self._timings.tell_who_is_here_every)
            for times in (self._here_until, self._elsewhere_until):
                for key in [key for key, until in times.items() if not self._holds(until)]:
                    del times[key]
            self._tell([*{*self._sockets, *self._here_until}])

    async def follow_others(self) -> None:
        """Notes who is at other processes, until it is cancelled."""
        async for keys in self._notifications.read("presence"):
            until = self._clock() + 2 * self._timings.tell_who_is_here_every
            self._elsewhere_until |= dict.fromkeys(keys or (), until)

    def _is_at_this_process(self, key: str) -> bool:
        return key in self._sockets or self._holds(self._here_until.get(key, 0))

    def _holds(self, until: float) -> bool:
        """One that is further ahead dates from before the clock was set back."""
        return 0 < until - self._clock() <= self._timings.here_after_request

    def _tell_of_newcomers(self, keys: Collection[str]) -> None:
        self._tell([key for key in keys if not self._is_at_this_process(key)])

    def _tell(self, keys: list[str]) -> None:
        for first in range(0, len(keys), TOLD_AT_ONCE):
            self._store.broadcast("presence", keys[first : first + TOLD_AT_ONCE])
