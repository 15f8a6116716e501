"""Keeping one socket's view up to date."""

import asyncio
from contextlib import suppress

from fastapi import WebSocket

from tiltboard.rooms.room import Room
from tiltboard.rooms.service import Rooms
from tiltboard.rooms.views import view_parts
from tiltboard.web.protocols import connection_of


class Pusher:
    """A view goes straight to the connection if it can. Otherwise `run` sends the latest one."""

    def __init__(self, socket: WebSocket, rooms: Rooms, code: str, token: str | None) -> None:
        self._socket, self._connection = socket, connection_of(socket.scope)
        self._rooms, self._code, self._token = rooms, code, token
        self._owed = asyncio.Event()
        self._behind = True
        self._owed.set()

    def push(self) -> None:
        connection, room = self._connection, self._rooms.cache.held(self._code)
        if connection and room and not self._behind and connection.takes_more:
            with suppress(Exception):  # `run` meets the same fault, where it ends only this socket.
                connection.send_at_once(self._view_of(room))
                return
        self._behind = True
        self._owed.set()

    async def run(self) -> None:
        while await self._owed.wait():
            self._owed.clear()
            room = await self._rooms.latest(self._code)
            await self._socket.send_text(b"".join(self._view_of(room)).decode())
            self._behind = self._owed.is_set()

    def _view_of(self, room: Room) -> tuple[bytes, ...]:
        return view_parts(room, room.role(self._token).seat, self._rooms.stalled)
