"""Keeps a serial port open to the board, on a thread, and hands its events to asyncio."""

import asyncio
import logging
import os
import threading
from collections.abc import AsyncGenerator, Callable
from contextlib import suppress
from time import monotonic
from typing import TYPE_CHECKING

from tiltboard.console import protocol
from tiltboard.console.protocol import Event, Exchange, Heard, Heartbeat, Order
from tiltboard.kernel.errors import TiltboardError, needing, one_of, quoted
from tiltboard.scene.console import Program

if TYPE_CHECKING:
    from serial import Serial

POLL = 0.02
"""Seconds that a read waits, and so the longest that a new program waits."""
RETRY = 0.5
"""Seconds between tries to open the port."""

log = logging.getLogger(__name__)


class Link:
    def __init__(self, port: str, heartbeat: Heartbeat | None = None) -> None:
        with needing("arduino", "The Arduino console"):
            import serial  # noqa: F401
        self.port, self._heartbeat = port, heartbeat or Heartbeat()
        self.connected = False
        """Whether a board with the right version of the protocol is answering."""
        self._order: Order | None = None

    def check(self) -> None:
        """Raises `TiltboardError` if the port cannot be opened. Call it before `events`."""
        from serial.tools.list_ports import comports

        try:
            self._open().close()
        except OSError as error:
            found = sorted(port.device for port in comports())
            ports = f"Ports found: {one_of(found)}." if found else "No serial ports were found."
            raise TiltboardError(
                f"Cannot open the console's port {quoted(self.port)}: {_cause(error)}. {ports}"
            ) from None

    def load(self, program: Program) -> None:
        """Makes this the current program. It starts afresh after each reconnection or reset."""
        number = protocol.after(self._order.number if self._order else 0)
        self._order = protocol.encode(number, program)

    async def events(self) -> AsyncGenerator[Event, None]:
        """Runs the link while it is iterated. The port is closed by the time that it ends."""
        loop = asyncio.get_running_loop()
        queue: asyncio.Queue[Heard] = asyncio.Queue()
        stop = threading.Event()

        def post(heard: Heard) -> None:
            try:
                loop.call_soon_threadsafe(queue.put_nowait, heard)
            except RuntimeError:  # The loop was closed without closing this.
                stop.set()

        thread = threading.Thread(target=self._run, args=(post, stop), name="console", daemon=True)
        thread.start()
        try:
            while True:
                event, number = await queue.get()
                # Judged here and not on the thread, as a program may be loaded while events queue.
                if number is None or (self._order and number == self._order.number):
                    yield event
        finally:
            stop.set()
            await asyncio.to_thread(thread.join)

    def _open(self) -> "Serial":
        from serial import Serial

        try:
            return Serial(self.port, protocol.BAUD, timeout=POLL, write_timeout=1, exclusive=True)
        except OSError:
            raise
        except Exception as error:  # pyserial lets termios.error and ValueError through.
            raise OSError(str(error)) from error

    def _run(self, post: Callable[[Heard], None], stop: threading.Event) -> None:
        while not stop.is_set():
            with suppress(OSError), self._open() as port:
                self._talk(port, post, stop)
            stop.wait(RETRY)

    def _talk(self, port: "Serial", post: Callable[[Heard], None], stop: threading.Event) -> None:
        exchange = Exchange(monotonic(), self._heartbeat)
        try:
            while not stop.is_set() and not exchange.hopeless(monotonic()):
                version = exchange.version
                news = exchange.hear(port.read(port.in_waiting or 1), monotonic())
                self.connected = exchange.connected
                for heard in news:
                    post(heard)
                if exchange.version not in (version, protocol.VERSION):
                    log.warning(
                        "The console speaks version %s, not %s. Upload the sketch again.",
                        exchange.version,
                        protocol.VERSION,
                    )
                if lines := exchange.say(self._order, monotonic()):
                    port.write(lines)
        finally:
            self.connected = False
            for heard in exchange.lose():
                post(heard)


def _cause(error: OSError) -> str:
    if isinstance(error.__context__, BlockingIOError):
        return "another program is using it"
    # Where pyserial has the system's number, its own wording repeats the port twice.
    return os.strerror(error.errno) if error.errno else str(error)
