"""Running the application on uvicorn: on loopback, and on the local network when asked."""

import asyncio
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from types import FrameType

import uvicorn
from fastapi import FastAPI

from tiltboard.console.link import Link
from tiltboard.kernel.errors import TiltboardError
from tiltboard.rooms.service import Rooms
from tiltboard.rooms.storage import Storage
from tiltboard.web.app import make_app
from tiltboard.web.collecting import keep_collecting
from tiltboard.web.hosting import Hosting
from tiltboard.web.logs import start_logging
from tiltboard.web.network import Network, lan_addresses
from tiltboard.web.protocols import Requests, Sockets
from tiltboard.web.signals import Stop, stopping_on_signals
from tiltboard.web.sizes import MOST_BYTES

USUAL_PORTS = range(8000, 8020)
LOOPBACK = "127.0.0.1"
OPEN_FILES = (1_048_576, 65_536, 10_240)
"""Tried in turn, as macOS allows fewer than it says."""

Ready = Callable[[str, list[str]], None]
"""Gets the local address, and those on the network."""


class _Main(uvicorn.Server):
    """Uvicorn would wake ten times a second to look for a signal. Here the signal wakes it."""

    _signalled: Callable[[], object] | None = None

    async def main_loop(self) -> None:
        loop, woken = asyncio.get_running_loop(), asyncio.Event()
        self._signalled = partial(loop.call_soon_threadsafe, woken.set)
        while not await self.on_tick(0):
            loop.call_later(1, woken.set)  # For the `Date` header.
            await woken.wait()
            woken.clear()

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        super().handle_exit(sig, frame)
        if self._signalled:
            self._signalled()


class _Companion(uvicorn.Server):
    """Serves more sockets beside the main server, which alone handles signals."""

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield


def serve(
    db: str, port: int | None, lan: bool, console: str | None, hosting: Hosting, ready: Ready
) -> None:
    """Runs until interrupted. `console` is the serial port of an Arduino."""
    link = None if console is None else Link(console)
    if link:
        link.check()
    start_logging(hosting)
    storage = Storage(db)  # It may wait for another process, which Ctrl-C must be able to end.
    with (
        stopping_on_signals() as stop,
        closing(Rooms(storage)) as rooms,
        _bound("0.0.0.0" if lan else LOOPBACK, port) as listener,
        asyncio.Runner(loop_factory=_fastest_loop()) as runner,
    ):
        runner.run(_run(rooms, listener, lan, link, hosting, ready, stop))


def _fastest_loop() -> Callable[[], asyncio.AbstractEventLoop] | None:
    try:
        import uvloop
    except ImportError:
        return None
    return uvloop.new_event_loop


def _raise_open_files() -> int | None:
    """Each socket is one, and the usual limit is 256 or 1,024. Gives the limit, if there is one."""
    if sys.platform == "win32":
        return None
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return None
    for wanted in OPEN_FILES:
        files = max(soft, wanted if hard == resource.RLIM_INFINITY else min(wanted, hard))
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard))
            return files
    return soft


def _bound(host: str, port: int | None) -> socket.socket:
    failure = None
    for candidate in USUAL_PORTS if port is None else [port]:
        try:
            return _listening(host, candidate)
        except OSError as error:
            failure = f"Port {candidate} cannot be used: {str(error.strerror).partition(' (')[0]}."
    raise TiltboardError(f"{failure} Give another with --port.")


def _listening(host: str, port: int) -> socket.socket:
    listener = socket.create_server((host, port))
    # Connections inherit this. Without it, each reply's second packet waits 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _config(app: FastAPI, main: bool) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        lifespan="on" if main else "off",
        log_config=None,
        access_log=False,
        proxy_headers=False,  # The application reads them, from the proxies that it trusts.
        server_header=False,
        http=Requests,
        ws=Sockets,
        ws_max_size=MOST_BYTES,
        timeout_graceful_shutdown=2,
    )


async def _run(
    rooms: Rooms,
    listener: socket.socket,
    lan: bool,
    link: Link | None,
    hosting: Hosting,
    ready: Ready,
    stop: Stop,
) -> None:
    port = listener.getsockname()[1]
    companions: dict[uvicorn.Server, asyncio.Task[None]] = {}

    async def listen_on_lan() -> list[str]:
        addresses = lan_addresses()
        if not lan:
            sockets = {}
            for address in addresses:
                with suppress(OSError):
                    sockets[address] = _listening(address, port)
            addresses = list(sockets)
            if sockets:
                server = _Companion(_config(app, main=False))
                companions[server] = asyncio.create_task(server.serve(list(sockets.values())))
        return [f"http://{address}:{port}" for address in addresses]

    network = Network(listen_on_lan, await listen_on_lan() if lan else [])
    app = make_app(rooms, network, link, hosting=hosting, open_files=_raise_open_files())
    ready(f"http://{LOOPBACK}:{port}", network.origins)
    collecting = asyncio.create_task(keep_collecting())
    try:
        main = _Main(_config(app, main=True))
        with stop.passed_to(main.handle_exit):
            await main.serve([listener])
    finally:
        collecting.cancel()
        for companion in companions:
            companion.should_exit = True
        await asyncio.gather(*companions.values())
