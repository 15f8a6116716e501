"""The web application, put together."""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib.metadata import version
from pathlib import Path

from fastapi import Depends, FastAPI, HTTPException
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from tiltboard.console.link import Link
from tiltboard.console.session import Console
from tiltboard.debrief.exports import Exports
from tiltboard.debrief.service import DebriefService
from tiltboard.games.registry import all_games
from tiltboard.rooms.classes.service import Classes
from tiltboard.rooms.errors import StorageFailed
from tiltboard.rooms.expiry import Sweeper
from tiltboard.rooms.faults import running
from tiltboard.rooms.health import Health
from tiltboard.rooms.service import Rooms
from tiltboard.web import (
    card_pages,
    class_live,
    class_pages,
    class_routes,
    contest_socket,
    debriefs,
    learning_routes,
    live,
    metrics,
    pack_routes,
    pages,
    password,
    result_routes,
    room_routes,
    seat_routes,
    student_routes,
    table_routes,
    teacher_routes,
)
from tiltboard.web.code_throttle import admit_request
from tiltboard.web.guards import Guards
from tiltboard.web.limits import Limits
from tiltboard.web.network import Network
from tiltboard.web.problems import EXPECTED
from tiltboard.web.refusals import refuse
from tiltboard.web.settings import Settings
from tiltboard.web.workshop import Workshop

ROUTES = (
    *(room_routes, seat_routes, result_routes, table_routes, learning_routes, pages),
    *(live, contest_socket),
    *(class_routes, teacher_routes, student_routes, class_live, class_pages),
    *(debriefs, card_pages, pack_routes, password, metrics),
)

# The Windows registry may give these other types, and browsers then refuse them.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")
mimetypes.add_type("image/svg+xml", ".svg")


def make_app(
    rooms: Rooms,
    network: Network | None = None,
    link: Link | None = None,
    desk: DebriefService | None = None,
    settings: Settings | None = None,
    open_files: int | None = None,
) -> FastAPI:
    classes, desk, settings = Classes(rooms), desk or DebriefService(), settings or Settings()
    limits = Limits(rooms.steady, settings.limits, open_files)
    console = Console(link, rooms) if link else None
    sweeper = Sweeper(rooms, classes)

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        loops = {**rooms.loops(), **classes.loops(), "The sweeper": sweeper.run}
        if console:
            loops["The console"] = console.run
        with suppress(StorageFailed):  # So that no view shows times from before the server stopped.
            await rooms.timeline.now()
        async with running(loops):
            yield
        desk.close()
        app.state.exports.close()

    # The interactive pages of the API would load scripts from outside.
    app = FastAPI(
        title="Tiltboard",
        version=version("tiltboard"),
        docs_url=None,
        redoc_url=None,
        lifespan=lifespan,
        dependencies=[Depends(admit_request)],
    )
    app.state.rooms, app.state.console, app.state.sweeper = rooms, console, sweeper
    app.state.classes, app.state.desk, app.state.workshop = classes, desk, Workshop(limits)
    app.state.exports = Exports(rooms)
    app.state.network = network or Network()
    app.state.settings, app.state.limits = settings, limits
    app.state.metrics = metrics.Metrics(rooms, limits)
    app.state.password_gate = (
        password.PasswordGate(settings.password, limits.wrong_passwords)
        if settings.password
        else None
    )
    app.add_middleware(Guards, settings, app.state.metrics)
    app.add_middleware(GZipMiddleware, compresslevel=5)
    app.add_middleware(ProxyHeadersMiddleware, list(settings.proxies))
    for error in EXPECTED:
        app.add_exception_handler(error, refuse)

    checks = Health(rooms)

    @app.get("/healthz", responses={503: {"description": "Commands cannot be served"}})
    async def health() -> dict[str, str]:
        if trouble := await checks.trouble():
            raise HTTPException(503, trouble)
        return {"status": "ok"}

    for routes in ROUTES:
        app.include_router(routes.router)
    for game in all_games().values():
        if game.static_files:
            app.mount(f"/static/games/{game.id}", StaticFiles(directory=game.folder / "static"))
    app.mount("/static", StaticFiles(directory=Path(__file__).parent / "static"))
    return app
