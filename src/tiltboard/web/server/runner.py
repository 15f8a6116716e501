"""Running the application on uvicorn: on loopback, and on the local network when asked."""

import asyncio
import socket
import sys
from collections.abc import Callable
from contextlib import closing, suppress

import uvicorn
from fastapi import FastAPI

from tiltboard.console.link import Link
from tiltboard.debrief.service import DebriefService
from tiltboard.kernel.errors import TiltboardError
from tiltboard.rooms.server.service import Rooms
from tiltboard.rooms.storage import Storage
from tiltboard.rooms.timings import USUAL_TIMINGS, Timings
from tiltboard.web.network import Network, lan_addresses
from tiltboard.web.security.sizes import MOST_BYTES
from tiltboard.web.server.app import make_app
from tiltboard.web.server.logs import start_logging
from tiltboard.web.server.signals import Stop, stopping_on_signals
from tiltboard.web.settings import Settings

USUAL_PORTS = range(8000, 8020)
LOOPBACK = "127.0.0.1"
OPEN_FILES = (1_048_576, 65_536, 10_240)
"""Tried in turn, as macOS allows fewer than it says."""
PING_EVERY = 45
"""Seconds. Most proxies close a connection that has been silent for 60."""
STUCK_FOR = 60
"""Seconds for which the system keeps a connection whose client takes nothing."""

Ready = Callable[[str, list[str]], None]
"""Gets the local address, and those on the network."""


def serve(
    db: str,
    port: int | None,
    lan: bool,
    console: str | None,
    settings: Settings,
    ready: Ready,
    timings: Timings = USUAL_TIMINGS,
    debriefs: DebriefService | None = None,
) -> None:
    """Runs until interrupted. `console` is the serial port of an Arduino."""
    link = None if console is None else Link(console)
    if link:
        link.check()
    start_logging(settings)
    storage = Storage(db)  # It may wait for another process, which Ctrl-C must be able to end.
    with (
        stopping_on_signals() as stop,
        closing(Rooms(storage, timings=timings)) as rooms,
        _bound("0.0.0.0" if lan else LOOPBACK, port) as listener,
        asyncio.Runner(loop_factory=_fastest_loop()) as runner,
    ):
        runner.run(_run(rooms, listener, lan, link, debriefs, settings, ready, stop))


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
            return listening(host, candidate)
        except OSError as error:
            failure = f"Port {candidate} cannot be used: {str(error.strerror).partition(' (')[0]}."
    raise TiltboardError(f"{failure} Give another with --port.")


def listening(host: str, port: int) -> socket.socket:
    listener = socket.create_server((host, port))
    # Connections inherit this. Without it, each reply's second packet waits 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if sys.platform == "linux":
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, STUCK_FOR * 1000)
    return listener


def uvicorn_config(app: FastAPI, main: bool) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        lifespan="on" if main else "off",
        log_config=None,
        access_log=False,
        proxy_headers=False,  # The application reads them, from the proxies that it trusts.
        server_header=False,
        http="h11",  # The other parser keeps headers of any size.
        h11_max_incomplete_event_size=MOST_BYTES,
        ws="websockets-sansio",
        ws_ping_interval=PING_EVERY,
        ws_max_size=MOST_BYTES,
        timeout_graceful_shutdown=2,
    )


async def _run(
    rooms: Rooms,
    listener: socket.socket,
    lan: bool,
    link: Link | None,
    debriefs: DebriefService | None,
    settings: Settings,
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
                    sockets[address] = listening(address, port)
            addresses = list(sockets)
            if sockets:
                server = uvicorn.Server(uvicorn_config(app, main=False))
                companions[server] = asyncio.create_task(server.serve(list(sockets.values())))
        return [f"http://{address}:{port}" for address in addresses]

    network = Network(listen_on_lan, await listen_on_lan() if lan else [])
    app = make_app(rooms, network, link, debriefs, settings, _raise_open_files())
    ready(f"http://{LOOPBACK}:{port}", network.origins)
    try:
        main = uvicorn.Server(uvicorn_config(app, main=True))
        stop.pass_to(main)
        await main.serve([listener])
    finally:
        for companion in companions:
            companion.should_exit = True
        await asyncio.gather(*companions.values())
