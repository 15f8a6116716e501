"""Guessing at codes. A network that guesses is refused any code, except by those who hold it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from fastapi import Response
from starlette.requests import HTTPConnection

from tiltboard.rooms.classes.classroom import Classroom
from tiltboard.rooms.errors import NoSuchRoom, NotAllowed, UnknownToken
from tiltboard.rooms.keys import CODE_LENGTH, code_in, repeatable_token
from tiltboard.rooms.room import Room
from tiltboard.rooms.runtime.live_classes import Classes
from tiltboard.web.security.addresses import address_of
from tiltboard.web.security.credentials import bearer_of, set_cookie
from tiltboard.web.security.limits import limits_of

STAMPS = "tiltboard-stamps"
"""A page's address carries no token, so a browser is stamped for each code that it gets right."""
MOST_STAMPS = 12
STAMP_LENGTH = 16
STAMPED_FOR = 30 * 86_400


async def with_code(classes: Classes, code: str) -> Room | Classroom:
    try:
        return await classes.rooms.get(code)
    except NoSuchRoom as no_room:
        try:
            return await classes.get(code)
        except NoSuchRoom:
            raise no_room from None


def code_of(connection: HTTPConnection) -> str | None:
    """Cut short, but never to a code that it is not."""
    code = connection.path_params.get("code")
    if code is None and connection.scope["path"] == "/join":
        code = connection.query_params.get("code")
    return None if code is None else code_in(code)[: CODE_LENGTH + 1]


def note_wrong_code(connection: HTTPConnection) -> None:
    limits, address, code = limits_of(connection), address_of(connection), code_of(connection)
    if code and limits.lately.allows((address, code)):
        limits.lately.spend((address, code))
        limits.wrong_codes.spend(address)


@contextmanager
def trying_a_return_code(connection: HTTPConnection, code: str) -> Iterator[None]:
    """`code` is the room's or the class's."""
    wrong_tries, guesser = limits_of(connection).wrong_return_codes, (address_of(connection), code)
    wrong_tries.check(guesser)
    try:
        yield
    except NotAllowed:
        wrong_tries.spend(guesser)
        raise


async def admit_request(connection: HTTPConnection) -> None:
    """Every route's dependency. A socket is admitted later, by its greeting."""
    if connection.scope["type"] == "http":
        await admit(connection)


async def admit(connection: HTTPConnection, tokens: Iterable[str] = ()) -> None:
    """A right code is refused just as a wrong one is, or guessing could go on."""
    wrong_codes, address = limits_of(connection).wrong_codes, address_of(connection)
    if wrong_codes.allows(address) or not (code := code_of(connection)):
        return
    held, stamps = (
        [token for token in (*tokens, bearer_of(connection)) if token],
        _stamps(connection),
    )
    classes: Classes = connection.app.state.classes
    if held or stamps:
        with suppress(NoSuchRoom):
            found = await with_code(classes, code)
            if (
                any(_opens(found, token) for token in held)
                or await _stamp(classes, found) in stamps
            ):
                return
    raise wrong_codes.refusal(address)


async def stamped(reply: Response, request: HTTPConnection, found: Room | Classroom) -> Response:
    stamps = dict.fromkeys([await _stamp(request.app.state.classes, found), *_stamps(request)])
    set_cookie(reply, request, STAMPS, ".".join([*stamps][:MOST_STAMPS]), STAMPED_FOR)
    return reply


async def _stamp(classes: Classes, found: Room | Classroom) -> str:
    """A class's serves for all its tables, and a room's for its rematches."""
    if isinstance(found, Room) and found.state.in_class:
        found = await classes.get(found.state.in_class)
    # Shorter than any Idempotency-Key, so that a stamp is no part of anyone's token.
    return repeatable_token(found.state.salt, "stamp")[:STAMP_LENGTH]


def _stamps(connection: HTTPConnection) -> list[str]:
    stamps = connection.cookies.get(STAMPS, "").split(".")[:MOST_STAMPS]
    return [stamp for stamp in stamps if len(stamp) == STAMP_LENGTH and stamp.isascii()]


def _opens(found: Room | Classroom, token: str) -> bool:
    try:
        if isinstance(found, Room):
            found.role(token)
        elif not (found.is_teacher(token) or found.removed_with(token)):
            found.student_with(token)
    except UnknownToken:
        return False
    return True
