"""What a match leaves behind: its record, its replay, and its rows in a class's results."""

import gzip
from collections.abc import Awaitable, Callable
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool

from tiltboard.rooms.words import words_of
from tiltboard.web.dependencies import (
    AnyoneAtOutline,
    HostAtOutline,
    Teacher,
    TheExports,
    TheRooms,
)
from tiltboard.web.downloads import download
from tiltboard.web.limits import LARGE_PAGE, limits_of
from tiltboard.web.problems import REFUSALS
from tiltboard.web.slow_pages import when_ready

router = APIRouter()


@router.get(
    "/api/rooms/{code}/record",
    response_model=dict[str, Any],
    responses=REFUSALS,
    dependencies=[LARGE_PAGE],
)
async def record(host: HostAtOutline, exports: TheExports, request: Request) -> Response:
    """Only once the match is over, because a record holds every secret."""
    return await _sent(request, lambda: exports.record(host.room))


@router.get("/api/rooms/{code}/replay", include_in_schema=False, dependencies=[LARGE_PAGE])
async def replay(caller: AnyoneAtOutline, exports: TheExports, request: Request) -> Response:
    return await _sent(request, lambda: exports.replay(caller.room))


@router.get("/api/rooms/{code}/words", include_in_schema=False)
async def words(
    caller: AnyoneAtOutline,
    rooms: TheRooms,
    exports: TheExports,
    request: Request,
    shared: bool = False,
    frame: int | None = None,
) -> Response:
    """Of the table as it is, or at a frame of its replay."""
    if frame is not None:
        return await _sent(request, lambda: exports.frame_in_words(caller.room, frame))
    said = words_of(await rooms.get(caller.room.code), caller.role.seat, shared)
    return Response(said, media_type="application/json")


@router.get("/api/classes/{code}/results.csv", include_in_schema=False, dependencies=[LARGE_PAGE])
async def results(teacher: Teacher, exports: TheExports, request: Request) -> Response:
    async def written() -> Response:
        return download(await exports.results(teacher), f"{teacher.state.game}-{teacher.code}.csv")

    return await when_ready(request, written)


async def _sent(request: Request, gzipped_json: Callable[[], Awaitable[bytes]]) -> Response:
    with limits_of(request).pages_at_once.held():
        body = await gzipped_json()
    if "gzip" not in request.headers.get("accept-encoding", ""):
        body = await run_in_threadpool(gzip.decompress, body)
        return Response(body, media_type="application/json")
    headers = {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
    return Response(body, headers=headers, media_type="application/json")
