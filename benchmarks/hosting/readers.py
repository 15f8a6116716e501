"""A class that looks back on long matches, while a crowd plays at the same server."""

import asyncio
import time

import httpx2

from hosting.tables import Refused

STUDENTS = 30
FRAMES_IN_WORDS = 10
LONG_MATCH = {
    "game": "life-as-a-black-man",
    "players": 9,
    "options": {"play_on": "true"},
    "pace": "instant",
}
LONGEST_WAIT = 300
LEAVES_MEMORY = 45
"""Seconds, by which a server has only its database's copy of a finished match."""


class Readers:
    """Each visit is to a match that nobody has opened, so that nothing is ready for it."""

    def __init__(self, address: str) -> None:
        self._http = httpx2.AsyncClient(
            base_url=f"http://{address}", timeout=LONGEST_WAIT, trust_env=False
        )
        self._unread: list[dict[str, str]] = []
        self.turns: list[int] = []
        self.replay_waits: list[float] = []
        self.record_waits: list[float] = []

    async def have_bots_play(self, matches: int) -> None:
        self._unread = await asyncio.gather(*(self._played() for _match in range(matches)))
        await asyncio.sleep(LEAVES_MEMORY)

    async def visit(self) -> None:
        """All open its replay at once. Its host saves the record, and one has it in words."""
        made = self._unread.pop()
        room = f"/api/rooms/{made['code']}"

        async def in_words() -> None:
            for frame in range(0, min(self.turns), min(self.turns) // FRAMES_IN_WORDS):
                await self._fetch(f"{room}/words?frame={frame}")

        _, record, *replays = await asyncio.gather(
            in_words(),
            self._fetch(f"{room}/record", made["host_token"]),
            *(self._fetch(f"{room}/replay") for _student in range(STUDENTS)),
        )
        self.record_waits.append(record)
        self.replay_waits += replays

    async def leave(self) -> None:
        await self._http.aclose()

    async def _played(self) -> dict[str, str]:
        made = (await self._http.post("/api/rooms", json=LONG_MATCH)).raise_for_status().json()
        room, host = f"/api/rooms/{made['code']}", f"Bearer {made['host_token']}"
        (await self._http.post(f"{room}/start", headers={"Authorization": host})).raise_for_status()
        while not (view := (await self._http.get(f"{room}/view")).json())["over"]:
            await asyncio.sleep(1)
        self.turns.append(view["scene"]["turns"])
        return made

    async def _fetch(self, path: str, token: str = "") -> float:
        """Seconds to the last byte. It stays compressed, or the generator would be late."""
        began, headers = time.perf_counter(), {"Authorization": f"Bearer {token}"} if token else {}
        async with self._http.stream("GET", path, headers=headers) as reply:
            if reply.status_code != 200:
                raise Refused(f"{path}: {await reply.aread()!r}")
            async for _bytes in reply.aiter_raw():
                pass
        return time.perf_counter() - began
