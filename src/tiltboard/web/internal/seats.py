"""Routes by which a seat, or the host's role, changes hands. They are internal."""

from fastapi import APIRouter, Response

from tiltboard.rooms.commands import host, seats
from tiltboard.web.api.rooms import commanded
from tiltboard.web.dependencies import Host, Member, TheRooms
from tiltboard.web.messages import Number

router = APIRouter(prefix="/api/rooms/{code}", include_in_schema=False)


@router.delete("/seats/{seat}")
async def leave(seat: Number, caller: Member, rooms: TheRooms) -> Response:
    return await commanded(rooms, caller, lambda it, now: seats.leave(it, caller.role, seat, now))


@router.post("/seats/{seat}/bot")
async def hand_to_bot(seat: Number, caller: Member, rooms: TheRooms) -> Response:
    role = caller.role
    return await commanded(rooms, caller, lambda it, now: seats.hand_to_bot(it, role, seat, now))


@router.post("/back")
async def take_back(caller: Member, rooms: TheRooms) -> Response:
    return await commanded(rooms, caller, lambda it, now: seats.take_back(it, caller.seat, now))


@router.post("/seats/{seat}/host")
async def make_host(seat: Number, caller: Host, rooms: TheRooms) -> Response:
    return await commanded(rooms, caller, lambda it, _now: host.hand_on(it, seat))
