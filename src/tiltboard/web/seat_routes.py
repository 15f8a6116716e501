"""Routes by which a seat changes hands."""

from fastapi import APIRouter, Response

from tiltboard.rooms import lobby, manners
from tiltboard.web.callers import Member, TheRooms
from tiltboard.web.messages import Number
from tiltboard.web.room_routes import commanded

router = APIRouter(prefix="/api/rooms/{code}", include_in_schema=False)


@router.delete("/seats/{seat}")
async def free_seat(seat: Number, caller: Member, rooms: TheRooms) -> Response:
    return await commanded(rooms, caller, lambda room, _now: lobby.leave(room, caller.role, seat))


@router.post("/seats/{seat}/bot")
async def hand_to_bot(seat: Number, caller: Member, rooms: TheRooms) -> Response:
    role = caller.role
    return await commanded(
        rooms, caller, lambda room, now: manners.hand_to_bot(room, role, seat, now)
    )


@router.post("/back")
async def take_back(caller: Member, rooms: TheRooms) -> Response:
    return await commanded(
        rooms, caller, lambda room, now: manners.take_back(room, caller.seat, now)
    )
