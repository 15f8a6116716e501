"""The pages of games and rooms, rendered on the server."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from tiltboard.games.registry import all_games
from tiltboard.rooms.classes.classroom import Classroom
from tiltboard.rooms.keys import code_in
from tiltboard.web.dependencies import TheClasses, TheGame, TheRooms
from tiltboard.web.replies.templates import page, prose
from tiltboard.web.security.code_throttle import stamped, with_code

router = APIRouter(include_in_schema=False, default_response_class=HTMLResponse)


@router.get("/")
async def home() -> HTMLResponse:
    return page(
        "home.html", games=sorted(all_games().values(), key=lambda game: game.box.for_adults)
    )


@router.get("/games/{name}/cover.svg")
async def cover(game: TheGame) -> Response:
    return Response(game.box.cover(), media_type="image/svg+xml")


@router.get("/deleted")
async def deleted() -> HTMLResponse:
    """Where an open page goes when its class or room is deleted."""
    return page("deleted.html")


@router.get("/join")
async def join_by_form(classes: TheClasses, code: str = "") -> RedirectResponse:
    return RedirectResponse(f"/join/{(await with_code(classes, code_in(code))).code}", 303)


@router.get("/join/{code}")
async def join_page(code: str, rooms: TheRooms, classes: TheClasses, request: Request) -> Response:
    found = await with_code(classes, code)
    if isinstance(found, Classroom):
        shown = page(
            "student.html",
            found.game,
            code=found.code,
            now=classes.clock(),
            setup=found.usual_setup,
        )
        return await stamped(shown, request, found)
    return await room_page(code, rooms, request)


@router.get("/room/{code}")
@router.get("/watch/{code}")
async def room_page(code: str, rooms: TheRooms, request: Request) -> Response:
    room = await rooms.get(code)
    rules = prose(room.game.folder / "rules.md")
    has_console = request.app.state.console is not None
    shown = page(
        "room.html", room.game, room=room, rules=rules, now=rooms.clock(), has_console=has_console
    )
    return await stamped(shown, request, room)
