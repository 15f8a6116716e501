"""The teacher's pages, and the projector's."""

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import HTMLResponse

from tiltboard.games.registry import all_games
from tiltboard.rooms.classes.state import KEPT_FOR_DAYS
from tiltboard.web.dependencies import TheClasses, TheGame
from tiltboard.web.replies.templates import has_lesson, page, prose
from tiltboard.web.security.code_throttle import stamped

router = APIRouter(include_in_schema=False, default_response_class=HTMLResponse)


@router.get("/teach")
async def choose_game() -> HTMLResponse:
    games = sorted(all_games().values(), key=lambda game: not has_lesson(game))
    return page("teach.html", games=games, days=KEPT_FOR_DAYS)


@router.get("/teach/{code}")
async def teacher_page(code: str, classes: TheClasses, request: Request) -> Response:
    classroom = await classes.get(code)
    shown = page("teacher.html", classroom.game, code=classroom.code, now=classes.clock())
    return await stamped(shown, request, classroom)


@router.get("/projector/{code}")
async def projector_page(code: str, classes: TheClasses, request: Request) -> Response:
    classroom = await classes.get(code)
    shown = page(
        "projector.html",
        classroom.game,
        code=classroom.code,
        now=classes.clock(),
        setup=classroom.usual_setup,
    )
    return await stamped(shown, request, classroom)


@router.get("/games/{name}/lesson")
async def lesson_plan(game: TheGame) -> HTMLResponse:
    if not has_lesson(game):
        raise HTTPException(
            404, f"{game.box.title} has no lesson plan. See /teach for those that do."
        )
    return page("lesson.html", game, plan=prose(game.folder / "analysis/lesson.md"))
