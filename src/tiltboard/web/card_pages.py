"""A game's page and the page of its cards, which share one choice of cards."""

from itertools import groupby

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from tiltboard.web.callers import TheGame, TheRooms, TheWorkshop
from tiltboard.web.limits import LARGE_PAGE
from tiltboard.web.pack_routes import KEPT_FOR_DAYS, stored_pack
from tiltboard.web.rendering import page, prose

router = APIRouter(include_in_schema=False, default_response_class=HTMLResponse)


@router.get("/games/{name}")
async def game_page(game: TheGame, rooms: TheRooms, pack: str = "") -> HTMLResponse:
    await stored_pack(rooms, game, pack)
    return page("game.html", game, rules=prose(game.folder / "rules.md"), pack=pack)


@router.get("/games/{name}/cards", dependencies=[LARGE_PAGE])
async def cards_page(
    game: TheGame, rooms: TheRooms, shop: TheWorkshop, pack: str = ""
) -> HTMLResponse:
    chosen = await stored_pack(rooms, game, pack)

    def render() -> HTMLResponse:
        faces = groupby(game.kit.faces(chosen.contents), lambda face: face.deck)
        decks = [list(deck) for _name, deck in faces]
        about = chosen.data["about"]
        return page("cards.html", game, decks=decks, pack=pack, about=about, days=KEPT_FOR_DAYS)

    return await shop.in_thread(render)
