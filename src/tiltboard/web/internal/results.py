"""What a match leaves behind: its replay, and its rows in a class's results."""

from fastapi import APIRouter, Request, Response

from tiltboard.rooms.views.screen_reader import words_of
from tiltboard.web.dependencies import (
    AnyoneAtOutline,
    Teacher,
    TheExports,
    TheRooms,
)
from tiltboard.web.replies.downloads import download, export
from tiltboard.web.replies.slow_pages import when_ready
from tiltboard.web.security.limits import LARGE_PAGE

router = APIRouter(include_in_schema=False)


@router.get("/api/rooms/{code}/replay", dependencies=[LARGE_PAGE])
async def replay(caller: AnyoneAtOutline, exports: TheExports, request: Request) -> Response:
    return await export(request, lambda: exports.replay(caller.room))


@router.get("/api/rooms/{code}/words")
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
        return await export(request, lambda: exports.frame_in_words(caller.room, frame))
    said = words_of(await rooms.get(caller.room.code), caller.role.seat, shared)
    return Response(said, media_type="application/json")


@router.get("/api/classes/{code}/results.csv", dependencies=[LARGE_PAGE])
async def results(teacher: Teacher, exports: TheExports, request: Request) -> Response:
    async def written() -> Response:
        return download(await exports.results(teacher), f"{teacher.state.game}-{teacher.code}.csv")

    return await when_ready(request, written)
