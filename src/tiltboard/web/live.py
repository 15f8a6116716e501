"""The WebSocket: views are pushed, and answers taken."""

import asyncio
from contextlib import suppress
from functools import partial
from time import monotonic

from fastapi import APIRouter, WebSocket

from tiltboard.rooms import host, seats
from tiltboard.rooms.errors import NoSuchRoom, SeatLost, StorageFailed, UnknownToken
from tiltboard.rooms.keys import hashed, tidy_code
from tiltboard.rooms.room import Role, Room
from tiltboard.rooms.service import Rooms
from tiltboard.rooms.views import view_parts
from tiltboard.web.callers import Caller, TheRooms
from tiltboard.web.limits import limits_of
from tiltboard.web.messages import Hello, NewAnswer
from tiltboard.web.metrics import metrics_of
from tiltboard.web.problems import EXPECTED
from tiltboard.web.protocols import connection_of
from tiltboard.web.refusals import noted
from tiltboard.web.sockets import hello, message, refusing, side_by_side

PING_EVERY = 45
"""Seconds. Most proxies close a connection that has been silent for 60."""
LOOK_FOR_HOST_EVERY = 3

router = APIRouter()


@router.websocket("/api/rooms/{code}/live")
async def live(socket: WebSocket, code: str, rooms: TheRooms) -> None:
    async with refusing(socket):
        line = _Line(socket, rooms, tidy_code(code), await hello(socket, Hello))
        try:
            await line.open()
            with rooms.cache.following(line.code, line.push), rooms.presence.connected(line.held):
                await side_by_side(line.catch_up(), line.take_answers(), line.stand_in_for_host())
        except SeatLost as lost:
            await socket.send_json(noted(socket, lost).model_dump() | {"seat": lost.seat})


class _Line:
    """Between one client and its room. It holds no version of the room, as that would keep it."""

    def __init__(self, socket: WebSocket, rooms: Rooms, code: str, greeting: Hello) -> None:
        self._socket, self._connection = socket, connection_of(socket.scope)
        self._rooms, self.code = rooms, code
        self._token_hash = None if greeting.token is None else hashed(greeting.token)
        self._seats = {number: hashed(token) for number, token in greeting.seats.items()}
        others = [hashed(greeting.host)] if greeting.host else []
        self.held = {*filter(None, [self._token_hash]), *self._seats.values(), *others}
        self._answers, self._latency = limits_of(socket).answers, metrics_of(socket).answer_seconds
        self._owed, self._behind = asyncio.Event(), True
        self._owed.set()

    async def open(self) -> None:
        rooms, room = self._rooms, await self._rooms.get(self.code)
        if (seat := self._role(room).seat) is not None and room.seat(seat).away:
            await rooms.change(self.code, lambda room, now: seats.take_back(room, seat, now))
        if self._seats:
            await rooms.change(self.code, lambda room, _now: seats.share_device(room, self.held))
        if self._connection:
            self._connection.ping_interval = PING_EVERY
            if not rooms.storage.shared:  # An answer would read the room first, and miss its turn.
                self._connection.gather = partial(rooms.gather, self.code)

    def push(self) -> None:
        """Straight to the connection if it can. Otherwise `catch_up` sends the latest view."""
        connection, room = self._connection, self._rooms.cache.held(self.code)
        if connection and room and not self._behind and connection.takes_more:
            try:
                return connection.send_at_once(self._view_of(room))
            except Exception:
                pass  # `catch_up` meets the same fault, where it ends only this socket.
        self._behind = True
        return self._owed.set()

    async def catch_up(self) -> None:
        while await self._owed.wait():
            self._owed.clear()
            view = self._view_of(await self._rooms.latest(self.code))
            await self._socket.send_text(b"".join(view).decode())
            self._behind = self._owed.is_set()

    async def stand_in_for_host(self) -> None:
        """Only for the built-in page. A program's token never gains a role unasked."""
        rooms, first = self._rooms, next(iter(self._seats.values()), None)
        is_here = rooms.presence.is_here
        while first:
            await asyncio.sleep(LOOK_FOR_HOST_EVERY)
            if host.has_gone(await rooms.latest(self.code), is_here):
                with suppress(StorageFailed):
                    await rooms.change(self.code, lambda it, _: host.take_over(it, first, is_here))
        await asyncio.Future()

    async def take_answers(self) -> None:
        while True:
            received = await message(self._socket)
            try:
                await self._take(NewAnswer.model_validate_json(received))
            except (NoSuchRoom, UnknownToken):
                raise
            except EXPECTED as error:
                await self._socket.send_json(noted(self._socket, error).model_dump())

    async def _take(self, given: NewAnswer) -> None:
        began, room = monotonic(), await self._rooms.get(self.code)
        seat = Caller(room, self._role(room)).seat
        self._answers.take((self.code, seat))
        after = await self._rooms.answer(
            self.code, seat, given.prompt, given.choice, given.reaction
        )
        self._latency.observe(monotonic() - began)
        if self._connection:
            self._connection.answered_at = began
        if after.version == room.version:
            self.push()  # An answer with no effect is acknowledged by the same view.

    def _role(self, room: Room) -> Role:
        for number, token_hash in self._seats.items():
            room.check_held(number, token_hash)
        return Role() if self._token_hash is None else room.role_of(self._token_hash)

    def _view_of(self, room: Room) -> tuple[bytes, ...]:
        return view_parts(room, self._role(room).seat, self._rooms.stalled)
