"""What a process holds in memory of its rooms, or of its classes, and who is watching each."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Generic, Protocol, TypeVar
from weakref import WeakValueDictionary

from tiltboard.kernel.errors import TiltboardError
from tiltboard.rooms.errors import NoSuchRoom, StorageFailed
from tiltboard.rooms.keys import tidy_code
from tiltboard.rooms.runtime.faults import UnexpectedError
from tiltboard.rooms.runtime.notifications import Notifications
from tiltboard.rooms.runtime.store import Kind, Store

IDLE_AFTER = 600
DONE_AFTER = 30
"""A finished match is the largest, and a busy server finishes one every second."""


class Kept(Protocol):
    code: str
    sequence: int

    @property
    def version(self) -> int:
        """Changes whenever there is something new to show."""


T = TypeVar("T", bound=Kept)


@dataclass(slots=True, eq=False)
class CacheEntry(Generic[T]):
    value: T
    used_at: float
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class Cache(Generic[T]):
    def __init__(
        self,
        load: Callable[[str, T | None], Awaitable[T]],
        kind: Kind,
        store: Store,
        notifications: Notifications,
        clock: Callable[[], float],
    ) -> None:
        """`load` also gets what is already known."""
        self._load, self._kind, self._clock = load, kind, clock
        self._store, self._notifications = store, notifications
        self._entries: dict[str, CacheEntry[T]] = {}
        self._loading = WeakValueDictionary[str, asyncio.Lock]()
        self._watchers: dict[str, list[asyncio.Event]] = {}
        self._heard_of: set[str] = set()
        self._catching_up: asyncio.Task[None] | None = None

    def __len__(self) -> int:
        return len(self._entries)

    def __contains__(self, code: str) -> bool:
        return code in self._entries

    async def entry(self, typed: str) -> CacheEntry[T]:
        """As last heard of."""
        entry = self._entries.get(typed) or self._entries.get(code := tidy_code(typed))
        if entry is None:
            entry = await self._load_once(code)
        entry.used_at = self._clock()
        return entry

    async def _load_once(self, code: str) -> CacheEntry[T]:
        """However many ask at once: a long match holds the database's thread for a while."""
        async with self._loading.setdefault(code, asyncio.Lock()):
            if (entry := self._entries.get(code)) is None:
                entry = self.add(await self._load(code, None))
                if self._store.shared:  # News that came meanwhile found nobody.
                    self._hear([code])
            return entry

    async def current(self, typed: str) -> T:
        """With all that any process has acknowledged, of which news may be still on its way."""
        entry = await self.entry(typed)
        if self._store.shared:
            async with entry.lock:
                await self.reload(entry)
        return entry.value

    async def bring_up_to_date(self, entries: Sequence[CacheEntry[T]]) -> None:
        for entry in await self.behind(entries):
            async with entry.lock:
                with suppress(NoSuchRoom):
                    await self.reload(entry)

    async def behind(self, entries: Sequence[CacheEntry[T]]) -> list[CacheEntry[T]]:
        """Found with one query, as a class may have a hundred tables."""
        codes = [entry.value.code for entry in entries]
        stored = await self._store.sequences(self._kind, codes)
        return [entry for entry in entries if stored.get(entry.value.code) != entry.value.sequence]

    def add(self, value: T) -> CacheEntry[T]:
        return self._entries.setdefault(value.code, CacheEntry(value, self._clock()))

    def held(self, code: str) -> T | None:
        """As last heard of, if it is in memory."""
        if entry := self._entries.get(code):
            entry.used_at = self._clock()
        return entry.value if entry else None

    def take_in(self, stored: T) -> None:
        """What this process has just stored, unless a reload has brought it already."""
        if (entry := self._entries.get(stored.code)) is None:
            self.add(stored)
            self.announce(stored.code)
        elif stored.sequence > entry.value.sequence:
            self._put(entry, stored)

    async def reload(self, entry: CacheEntry[T]) -> None:
        """For whoever holds its lock."""
        while True:
            known = entry.value
            try:
                loaded = await self._load(known.code, known)
            except NoSuchRoom:
                self.forget(known.code)
                raise
            if entry.value is known:  # Or a command was stored meanwhile, and may be the newer.
                return self._put(entry, loaded)

    def _put(self, entry: CacheEntry[T], value: T) -> None:
        before, entry.value = entry.value, value
        if value.version != before.version:
            self.announce(value.code)

    async def follow_store(self) -> None:
        """Keeps up with changes that were made elsewhere, until it is cancelled."""
        async for codes in self._notifications.read(self._kind):
            self._hear(codes)

    def _hear(self, codes: list[str] | None) -> None:
        """Another process has changed these, or with None any."""
        for code in [*self._entries, *self._watchers] if codes is None else codes:
            if code not in self._entries:
                self.announce(code)
            else:
                self._heard_of.add(code)
                self._catching_up = self._catching_up or asyncio.create_task(self._catch_up())

    async def _catch_up(self) -> None:
        try:
            while self._heard_of:
                codes, self._heard_of = self._heard_of, set()
                for entry in await self.behind([*filter(None, map(self._entries.get, codes))]):
                    await self._reload_or_forget(entry)
        except (StorageFailed, UnexpectedError):
            pass  # Everything is looked at again once the database is back.
        finally:
            self._catching_up = None

    async def _reload_or_forget(self, entry: CacheEntry[T]) -> None:
        """One that cannot be read must not leave the others behind."""
        async with entry.lock:
            try:
                await self.reload(entry)
            except (TiltboardError, UnexpectedError):
                self.forget(entry.value.code)

    def forget(self, code: str) -> None:
        """Its watchers wake, and find it gone."""
        self._entries.pop(code, None)
        self.announce(code)

    def forget_idle(self, is_done: Callable[[T], bool] = lambda _value: False) -> None:
        now = self._clock()
        for code, entry in list(self._entries.items()):
            since = now - (DONE_AFTER if is_done(entry.value) else IDLE_AFTER)
            if entry.used_at < since and not entry.lock.locked():
                del self._entries[code]

    def announce(self, code: str) -> None:
        for changed in self._watchers.get(code, ()):
            changed.set()

    def announce_all(self) -> None:
        for code in [*self._watchers]:
            self.announce(code)

    @contextmanager
    def watching(self, code: str) -> Iterator[asyncio.Event]:
        """An event that is set at each change. A slow watcher skips versions and queues none."""
        watchers = self._watchers.setdefault(code, [])
        watchers.append(changed := asyncio.Event())
        try:
            yield changed
        finally:
            watchers.remove(changed)
            if not watchers:
                del self._watchers[code]
