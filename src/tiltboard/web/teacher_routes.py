"""Routes that only a class's own pages use. They are internal and may change."""

from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse

from tiltboard.rooms.cards import less
from tiltboard.rooms.classes import roll, seating, teaching, voting
from tiltboard.rooms.classes.classroom import Classroom
from tiltboard.rooms.classes.service import ClassCommand, Classes
from tiltboard.rooms.classes.views import teacher_view
from tiltboard.rooms.errors import NotAllowed
from tiltboard.rooms.keys import new_code
from tiltboard.web import class_messages as bodies
from tiltboard.web.addresses import address_of
from tiltboard.web.callers import (
    IdempotencyKey,
    Student,
    Teacher,
    TheClasses,
    TheWorkshop,
    token_for,
)
from tiltboard.web.debriefs import prepare_debrief, prepare_house_rules
from tiltboard.web.limits import LARGE_PAGE, limits_of
from tiltboard.web.messages import ChosenPack, NewStudent, Number
from tiltboard.web.network import invitation, opened_to_phones
from tiltboard.web.pack_routes import stored_pack

router = APIRouter(prefix="/api/classes/{code}", include_in_schema=False)


@router.get("")
async def view(teacher: Teacher, classes: TheClasses) -> JSONResponse:
    return JSONResponse(teacher_view(await classes.with_tables(teacher.code)))


@router.delete("", status_code=204)
async def delete(teacher: Teacher, classes: TheClasses) -> None:
    await classes.delete(teacher.code)


@router.get("/invitation")
async def invite(code: str, classes: TheClasses, request: Request) -> dict[str, Any]:
    return invitation(request, (await classes.get(code)).code)


@router.post("/network")
async def let_phones_join(teacher: Teacher, request: Request) -> dict[str, Any]:
    return await opened_to_phones(request, teacher.code)


@router.post("/settings")
async def adjust(wanted: bodies.Settings, teacher: Teacher, classes: TheClasses) -> JSONResponse:
    def command(draft: Classroom, now: float) -> None:
        teaching.set_up(draft, wanted.options, wanted.table_size)
        if wanted.timer is not None:
            teaching.set_timer(draft, wanted.timer, now)
        if wanted.closed is not None:
            draft.state.closed = wanted.closed

    return await _do(classes, teacher, command)


@router.post("/cards", dependencies=[LARGE_PAGE])
async def choose_cards(
    wanted: ChosenPack, teacher: Teacher, classes: TheClasses, shop: TheWorkshop
) -> JSONResponse:
    pack = await stored_pack(classes.rooms, teacher.game, wanted.pack)
    cards = await shop.in_thread(less, pack, wanted.left_out)
    choice = teaching.ChosenCards(wanted.pack, pack, sorted(set(wanted.left_out)), cards)
    return await _do(classes, teacher, lambda draft, _now: teaching.choose_cards(draft, choice))


@router.post("/rounds/{number}")
async def play_again(
    number: Number, teacher: Teacher, classes: TheClasses, request: Request
) -> JSONResponse:
    classroom = await classes.change(teacher.code, lambda it, now: seating.start(it, number, now))
    prepare_debrief(request, classroom)
    return JSONResponse(teacher_view(classroom))


@router.post("/pause")
async def pause(wanted: bodies.Pause, teacher: Teacher, classes: TheClasses) -> JSONResponse:
    return await _do(classes, teacher, lambda it, now: teaching.pause(it, wanted.paused, now))


@router.post("/finish")
async def finish(wanted: bodies.Finish, teacher: Teacher, classes: TheClasses) -> JSONResponse:
    return await _do(classes, teacher, lambda it, now: teaching.finish(it, wanted.seconds, now))


@router.post("/projector")
async def project(wanted: bodies.Projector, teacher: Teacher, classes: TheClasses) -> JSONResponse:
    screen, table = wanted.screen, wanted.table
    return await _do(classes, teacher, lambda draft, _now: teaching.project(draft, screen, table))


@router.delete("/students/{name}")
async def remove(name: str, teacher: Teacher, classes: TheClasses) -> JSONResponse:
    return await _do(classes, teacher, lambda draft, now: roll.remove(draft, name, now))


@router.post("/students/{name}/seat")
async def move(name: str, to: bodies.Move, teacher: Teacher, classes: TheClasses) -> JSONResponse:
    return await _do(
        classes, teacher, lambda draft, now: seating.move(draft, name, to.table, to.seat, now)
    )


@router.post("/students/{name}/return-code")
async def allow_return(name: str, teacher: Teacher, classes: TheClasses) -> dict[str, str]:
    code = new_code(roll.RETURN_CODE_LENGTH)
    await classes.change(teacher.code, lambda it, now: roll.allow_return(it, name, code, now))
    return {"return_code": code}


@router.post("/returns")
async def come_back(
    code: str,
    given: bodies.Return,
    classes: TheClasses,
    request: Request,
    key: IdempotencyKey = None,
) -> NewStudent:
    classroom = await classes.get(code)
    token = token_for(classroom.state.salt, key)
    wrong_tries, guesser = (
        limits_of(request).wrong_return_codes,
        (address_of(request), classroom.code),
    )
    wrong_tries.check(guesser)
    try:
        classroom = await classes.change(
            code, lambda draft, now: roll.come_back(draft, given.return_code, token, now)
        )
    except NotAllowed:
        wrong_tries.spend(guesser)
        raise
    return NewStudent(name=classroom.student_with(token).name, token=token)


@router.post("/ballot")
async def open_vote(teacher: Teacher, classes: TheClasses, request: Request) -> JSONResponse:
    classroom = await classes.change(teacher.code, lambda draft, _now: voting.open_vote(draft))
    prepare_house_rules(request, classroom)
    return JSONResponse(teacher_view(classroom))


@router.post("/vote", status_code=204)
async def vote(given: bodies.Vote, student: Student, classes: TheClasses) -> None:
    code, token = student.classroom.code, student.token
    await classes.change(code, lambda it, _now: voting.vote(it, token, given.rule), tables=False)


@router.post("/house-rule")
async def adopt(wanted: bodies.HouseRule, teacher: Teacher, classes: TheClasses) -> JSONResponse:
    return await _do(classes, teacher, lambda draft, _now: voting.adopt(draft, wanted.rule))


async def _do(classes: Classes, teacher: Classroom, command: ClassCommand) -> JSONResponse:
    return JSONResponse(teacher_view(await classes.change(teacher.code, command)))
