"""The WebSocket: views are pushed, and answers taken."""

from time import perf_counter

from fastapi import APIRouter, WebSocket

from tiltboard.rooms import manners
from tiltboard.rooms.errors import NoSuchRoom, UnknownToken
from tiltboard.rooms.service import Rooms
from tiltboard.web.callers import Caller, TheRooms
from tiltboard.web.limits import limits_of
from tiltboard.web.messages import Hello, NewAnswer
from tiltboard.web.metrics import metrics_of
from tiltboard.web.problems import EXPECTED
from tiltboard.web.pushing import Pusher
from tiltboard.web.refusals import noted
from tiltboard.web.sockets import hello, message, refusing, side_by_side

router = APIRouter()


@router.websocket("/api/rooms/{code}/live")
async def live(socket: WebSocket, code: str, rooms: TheRooms) -> None:
    async with refusing(socket):
        token = (await hello(socket, Hello)).token
        room = await rooms.get(code)
        seat = room.role(token).seat
        if seat is not None:
            await rooms.change(room.code, lambda room, now: manners.take_back(room, seat, now))
        pusher = Pusher(socket, rooms, room.code, token)
        with rooms.cache.following(room.code, pusher.push):
            await side_by_side(pusher.run(), _take_answers(socket, rooms, room.code, token, pusher))


async def _take_answers(
    socket: WebSocket, rooms: Rooms, code: str, token: str | None, pusher: Pusher
) -> None:
    answers, latency = limits_of(socket).answers, metrics_of(socket).answer_seconds
    while True:
        received = await message(socket)
        try:
            began = perf_counter()
            given = NewAnswer.model_validate_json(received)
            room = await rooms.get(code)
            seat = Caller(room, room.role(token)).seat
            answers.take((code, seat))
            version = room.state.version
            room = await rooms.answer(code, seat, given.prompt, given.choice, given.reaction)
            latency.observe(perf_counter() - began)
            if room.state.version == version:
                pusher.push()  # An answer with no effect is acknowledged by the same view.
        except (NoSuchRoom, UnknownToken):
            raise
        except EXPECTED as error:
            await socket.send_json(noted(socket, error).model_dump())
