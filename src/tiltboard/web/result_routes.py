"""What a match leaves behind: its record, its replay, and its rows in a class's results."""

from typing import Any

from fastapi import APIRouter
from fastapi.responses import JSONResponse, Response

from tiltboard.kernel.records import record_of
from tiltboard.rooms.classes.results import results_csv
from tiltboard.rooms.replay import replay_of
from tiltboard.web.callers import Anyone, Host, Teacher, TheClasses, TheWorkshop
from tiltboard.web.downloads import download
from tiltboard.web.limits import LARGE_PAGE
from tiltboard.web.problems import REFUSALS

router = APIRouter(dependencies=[LARGE_PAGE])


@router.get("/api/rooms/{code}/record", response_model=dict[str, Any], responses=REFUSALS)
async def record(host: Host, shop: TheWorkshop) -> JSONResponse:
    """Only once the match is over, because a record holds every secret."""
    return JSONResponse(await shop.in_thread(record_of, host.room.finished_match))


@router.get("/api/rooms/{code}/replay", include_in_schema=False)
async def replay(caller: Anyone, shop: TheWorkshop) -> JSONResponse:
    turns = replay_of(caller.room)
    return await shop.in_thread(lambda: JSONResponse(list(turns)))


@router.get("/api/classes/{code}/results.csv", include_in_schema=False)
async def results(teacher: Teacher, classes: TheClasses, shop: TheWorkshop) -> Response:
    rounds = [
        (played, (await classes.with_tables(teacher.code, played.rooms)).tables)
        for played in teacher.state.rounds
    ]
    written = await shop.in_thread(results_csv, rounds)
    return download(written, f"{teacher.state.game}-{teacher.code}.csv")
