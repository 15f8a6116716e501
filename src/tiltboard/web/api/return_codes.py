"""The public routes by which a seat moves to another device."""

from fastapi import APIRouter, Request

from tiltboard.rooms.classes import roster
from tiltboard.rooms.commands import seats
from tiltboard.rooms.commands.return_codes import new_return_code
from tiltboard.web import messages
from tiltboard.web.dependencies import IdempotencyKey, Member, TheClasses, token_for
from tiltboard.web.messages import Number, ReturnCode, TakenSeat
from tiltboard.web.replies.problems import REFUSALS
from tiltboard.web.security.code_throttle import trying_a_return_code

router = APIRouter(prefix="/api/rooms/{code}", responses=REFUSALS)


@router.post("/seats/{seat}/return-code", status_code=201)
async def allow_return(
    seat: Number, caller: Member, classes: TheClasses, _nothing: messages.Request | None = None
) -> ReturnCode:
    """With the host's token or that seat's. The code is good once, for ten minutes."""
    (room, role), code = caller, new_return_code()
    if in_class := room.state.in_class:
        name = seats.owned_seat(room, role, seat).name
        await classes.change(in_class, lambda it, now: roster.allow_return(it, name, code, now))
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
                in_class, lambda it, now: roster.come_back(it, typed, token, now, table)
            )
        else:
            await classes.rooms.change(
                table, lambda it, now: seats.come_back(it, typed, token, now)
            )
    seat = (await classes.rooms.get(table)).role(token).seat
    return TakenSeat.model_validate({"seat": seat, "token": token})
