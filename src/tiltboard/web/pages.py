"""The pages, rendered on the server."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markdown_it import MarkdownIt
from markupsafe import Markup

from tiltboard.games import AnyGame, find_game, shelf
from tiltboard.kernel.errors import TiltboardError
from tiltboard.rooms.keys import CODE_LENGTH
from tiltboard.rooms.lobby import LONGEST_NAME
from tiltboard.rooms.state import BOT_LEVELS
from tiltboard.scene import svg
from tiltboard.web.callers import TheRooms
from tiltboard.web.problems import Problem

router = APIRouter(include_in_schema=False, default_response_class=HTMLResponse)


def _icon(name: str) -> Markup:
    lines = svg.outlined(svg.strokes(name))
    return svg.el("svg", lines, viewBox="0 0 24 24", class_="icon", aria_hidden="true")


def _sprite(names: Iterable[str]) -> Markup:
    """Icons for scripts to use by name."""
    return svg.el("svg", map(svg.icon, names), class_="sprite", aria_hidden="true")


@cache
def _rules_of(folder: Path) -> Markup:
    source = (folder / "rules.md").read_text(encoding="utf-8")
    without_title = source.partition("\n")[2]
    return Markup(MarkdownIt("js-default").render(without_title))


_templates = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals.update(
    icon=_icon,
    sprite=_sprite,
    code_length=CODE_LENGTH,
    longest_name=LONGEST_NAME,
    bot_levels=BOT_LEVELS,
)


def _page(name: str, game: AnyGame | None = None, status: int = 200, **values: Any) -> HTMLResponse:
    return HTMLResponse(_templates.get_template(name).render(game=game, **values), status)


def problem_page(problem: Problem) -> HTMLResponse:
    return _page("problem.html", status=problem.status, problem=problem)


@router.get("/")
async def home() -> HTMLResponse:
    return _page("home.html", games=sorted(shelf().values(), key=lambda game: game.box.for_adults))


def _game(name: str) -> AnyGame:
    try:
        return find_game(name)
    except TiltboardError as error:
        raise HTTPException(404, str(error)) from None


@router.get("/games/{name}")
async def game_page(name: str) -> HTMLResponse:
    game = _game(name)
    return _page("game.html", game, rules=_rules_of(game.folder))


@router.get("/games/{name}/cover.svg")
async def cover(name: str) -> Response:
    return Response(_game(name).box.cover(), media_type="image/svg+xml")


@router.get("/join")
async def join_by_form(rooms: TheRooms, code: str = "") -> RedirectResponse:
    return RedirectResponse(f"/join/{(await rooms.get(code)).code}", 303)


@router.get("/join/{code}")
@router.get("/room/{code}")
@router.get("/watch/{code}")
async def room_page(code: str, rooms: TheRooms, request: Request) -> HTMLResponse:
    room = await rooms.get(code)
    rules = _rules_of(room.game.folder)
    has_console = request.app.state.console is not None
    page = _page(
        "room.html", room.game, room=room, rules=rules, now=rooms.clock(), has_console=has_console
    )
    page.headers["Cache-Control"] = "no-store"  # It carries the server's time.
    return page
