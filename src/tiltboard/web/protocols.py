"""Uvicorn's connections, made to let go of a client that is too slow or says too much."""

import asyncio
from collections.abc import Callable, Iterable, Mapping
from math import inf
from struct import pack
from time import monotonic
from typing import Any, cast

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import OPEN

from tiltboard.web.compressing import COMPRESSION, deflated_message
from tiltboard.web.sizes import MOST_BYTES

READ_WITHIN = 20.0
SEND_WITHIN = 120.0
CONNECTION = "tiltboard.connection"
WHOLE_TEXT, DEFLATED = 0x81, 0x40
"""In the first byte of a frame."""


class _Impatient(asyncio.Protocol):
    """Drops a client that takes nothing. Closing would wait for it to read what is queued."""

    transport: asyncio.Transport
    config: Any
    _stuck: asyncio.TimerHandle | None = None

    def pause_writing(self) -> None:
        super().pause_writing()
        self._look_again()

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._stuck:
            self._stuck.cancel()

    def _look_again(self, queued_before: int | None = None) -> None:
        queued = self.transport.get_write_buffer_size()
        if queued_before is None or 0 < queued < queued_before:
            loop = asyncio.get_running_loop()
            self._stuck = loop.call_later(READ_WITHIN, self._look_again, queued)
        elif queued:
            self._drop("slow_client")

    def _drop(self, limit: str) -> None:
        self.config.app.state.metrics.refusals.labels(limit).inc()
        self.transport.abort()


class Sockets(_Impatient, WebSocketsSansIOProtocol):
    gather: Callable[[Callable[[], None]], None] | None = None
    """If it is set, it picks the moment at which what has come is read."""
    answered_at = -inf
    """When an answer last came on it and was stored."""
    _unread = b""

    def data_received(self, data: bytes) -> None:
        if self.gather and not self._unread:
            self._unread = data
            self.gather(self._read)
        else:
            self._unread += data
            self._read()

    def _read(self) -> None:
        data, self._unread = self._unread, b""
        if data and not self.transport.is_closing():
            super().data_received(data)

    def eof_received(self) -> None:
        self._read()
        super().eof_received()

    def send_receive_event_to_app(self) -> None:
        """Reading stops only for a message that has to wait behind another, and not for each."""
        first = self.queue.empty() and not self.read_paused
        self.read_paused |= first
        super().send_receive_event_to_app()
        self.read_paused &= not first

    def send_keepalive_ping(self) -> None:
        """An answer and its reply do a ping's work: for this end, and for a proxy between."""
        left = self.answered_at + (self.ping_interval or 0) - monotonic()
        if left > 0:
            self.ping_timer = self.loop.call_later(left, self.send_keepalive_ping)
        else:
            super().send_keepalive_ping()

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self.conn.available_extensions = [COMPRESSION]
        transport.set_write_buffer_limits(0)  # Newer views replace one that has to wait.

    def handle_connect(self, event: Any) -> None:
        super().handle_connect(event)
        if hasattr(self, "scope"):  # A refused handshake has none.
            self.scope["extensions"][CONNECTION] = {"protocol": self}

    def connection_lost(self, exc: Exception | None) -> None:
        """Cycles are broken, as the collector may not come for many minutes."""
        super().connection_lost(exc)
        self.conn.parser.close()
        if hasattr(self, "scope"):
            del self.scope["extensions"][CONNECTION]["protocol"]

    @property
    def takes_more(self) -> bool:
        return self.writable.is_set()

    def send_at_once(self, parts: Iterable[bytes]) -> None:
        """A text message, with none of the tasks and copies that lie between a route and here."""
        if self.conn.extensions:
            agreed: Any = self.conn.extensions[0]
            deflated = deflated_message(parts, agreed.local_max_window_bits)
            frame = _frame(WHOLE_TEXT | DEFLATED, deflated)
        else:
            frame = _frame(WHOLE_TEXT, b"".join(parts))
        self.loop.call_soon(self._write, frame)  # The other views are made first, in a row.

    def _write(self, frame: bytes) -> None:
        if self.conn.state is OPEN and not self.transport.is_closing():
            self.transport.write(frame)


def connection_of(scope: Mapping[str, Any]) -> Sockets | None:
    """None under any other server than ours, or once the client has gone."""
    return cast(Sockets | None, scope["extensions"].get(CONNECTION, {}).get("protocol"))


def _frame(kind: int, payload: bytes) -> bytes:
    """RFC 6455, 5.2."""
    size = len(payload)
    if size < 126:
        return pack("!BB", kind, size) + payload
    return (
        pack("!BBH", kind, 126, size) if size < 2**16 else pack("!BBQ", kind, 127, size)
    ) + payload


class Requests(_Impatient, HttpToolsProtocol):
    """The parser would wait for ever for the rest of a request, and keep headers of any size."""

    _unfinished = True
    _head_bytes: int | None = 0
    _late: asyncio.TimerHandle | None = None

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._await_the_rest()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._stop_waiting()

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self._head_bytes is not None and not self.transport.is_closing():
            self._head_bytes += len(data)
            if self._head_bytes > MOST_BYTES:
                self.send_400_response(f"Headers hold at most {MOST_BYTES:,} bytes. Send less.")
        if self._unfinished:
            self._await_the_rest()

    def handle_websocket_upgrade(self) -> None:
        super().handle_websocket_upgrade()
        del self.parser  # Or each would hold the other.

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._unfinished, self._head_bytes = True, 0

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        super().on_message_complete()
        self._stop_waiting()

    def _await_the_rest(self) -> None:
        self._late = self._late or self.loop.call_later(SEND_WITHIN, self._drop, "slow_request")

    def _stop_waiting(self) -> None:
        if self._late:
            self._late.cancel()
        self._unfinished, self._late = False, None
