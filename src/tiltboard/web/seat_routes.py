"""Routes by which a seat, or the host's role, changes hands. Those of return codes are public."""

from fastapi import APIRouter, Request, Response

from tiltboard.rooms import host, seats
from tiltboard.rooms.classes import roll
from tiltboard.rooms.return_codes import new_return_code
from tiltboard.web import messages
from tiltboard.web.code_throttle import trying_a_return_code
from tiltboard.web.dependencies import Host, IdempotencyKey, Member, TheClasses, TheRooms, token_for
from tiltboard.web.messages import Number, ReturnCode, TakenSeat
from tiltboard.web.problems import REFUSALS
from tiltboard.web.room_routes import commanded

router = APIRouter(prefix="/api/rooms/{code}", responses=REFUSALS)


@router.post("/seats/{seat}/return-code", status_code=201)
async def allow_return(
    seat: Number, caller: Member, classes: TheClasses, _nothing: messages.Request | None = None
) -> ReturnCode:
    """With the host's token or that seat's. The code is good once, for ten minutes."""
    (room, role), code = caller, new_return_code()
    if in_class := room.state.in_class:
        name = seats.owned_seat(room, role, seat).name
        await classes.change(in_class, lambda it, now: roll.allow_return(it, name, code, now))
    else:
        await classes.rooms.change(
            room.code, lambda it, now: seats.allow_return(it, role, seat, code, now)
        )
    return ReturnCode(code=code)


@router.post("/returns")
async def come_back(
    code: str, given: ReturnCode, classes: TheClasses, request: Request, key: IdempotencyKey = None
) -> TakenSeat:
    """The seat's old token stops working."""
    room = await classes.rooms.get(code)
    token, typed, table = token_for(room.state.salt, key), given.code, room.code
    with trying_a_return_code(request, room.state.in_class or table):
        if in_class := room.state.in_class:
            await classes.change(
                in_class, lambda it, now: roll.come_back(it, typed, token, now, table)
            )
        else:
            await classes.rooms.change(
                table, lambda it, now: seats.come_back(it, typed, token, now)
            )
    seat = (await classes.rooms.get(table)).role(token).seat
    return TakenSeat.model_validate({"seat": seat, "token": token})


@router.delete("/seats/{seat}", include_in_schema=False)
async def leave(seat: Number, caller: Member, rooms: TheRooms) -> Response:
    return await commanded(rooms, caller, lambda it, now: seats.leave(it, caller.role, seat, now))


@router.post("/seats/{seat}/bot", include_in_schema=False)
async def hand_to_bot(seat: Number, caller: Member, rooms: TheRooms) -> Response:
    role = caller.role
    return await commanded(rooms, caller, lambda it, now: seats.hand_to_bot(it, role, seat, now))


@router.post("/back", include_in_schema=False)
async def take_back(caller: Member, rooms: TheRooms) -> Response:
    return await commanded(rooms, caller, lambda it, now: seats.take_back(it, caller.seat, now))


@router.post("/seats/{seat}/host", include_in_schema=False)
async def make_host(seat: Number, caller: Host, rooms: TheRooms) -> Response:
    return await commanded(rooms, caller, lambda it, _now: host.hand_on(it, seat))
