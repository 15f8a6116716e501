"""A room as one seat, or a spectator, sees it.

A view's JSON is written in three parts. The large middle one is mostly the same for all the seats,
so it is made once, and a socket compresses it once.
"""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import Any, NamedTuple

from tiltboard.kernel import Sight
from tiltboard.kernel.position import AnyPosition
from tiltboard.render.log import Lines, Log
from tiltboard.render.view import AnyStaging, as_json, shown_question, shown_scene
from tiltboard.rooms.credits import credits_of
from tiltboard.rooms.room import Room
from tiltboard.rooms.seats import QUIET_AFTER
from tiltboard.rooms.state import PACES, Remark, Seat
from tiltboard.rooms.stints import names_at, names_now
from tiltboard.scene.parts import OwnParts
from tiltboard.scene.staging import Names
from tiltboard.scene.text import initials

LONGEST_BACKLOG = 30
"""Seconds of news beyond which `table.js` skips ahead, so that it never acts out older cues."""
OWN_PARTS = OwnParts.__required_keys__
ROOMS_REMEMBERED = 2000
"""A room whose log has been forgotten only has it worded again."""
OPENING = b'{"version":%d,"over":%b,'
OWN = b'%b"prompt":%b,"scene":%b'
MIDDLE = b'%b,"log":[%b],"room":%b,'
ENDING = b'"seat":%b,"heard":%d}}'
NO_LINES = Lines(b"", {}, 0, {})


class _ForAll(NamedTuple):
    """What is the same in every view of a room."""

    of: tuple[int, int, bool]
    staging: AnyStaging
    names: Names
    opening: bytes
    has_scene: bool
    """Whether the middle holds the end of the scene, and leaves a seat only its own parts."""
    middles: dict[int | None, bytes]
    """Under None for any seat that has no private line in its log."""
    public_count: int
    own_count: dict[int | None, int]


def view_json(room: Room, seat: int | None, stalled: bool = False) -> bytes:
    return b"".join(view_parts(room, seat, stalled))


def view_parts(room: Room, seat: int | None, stalled: bool) -> tuple[bytes, bytes, bytes]:
    """`stalled` says that the database is refusing commands."""
    for_all: _ForAll | None = room.shown
    if for_all is None or for_all.of != (room.state.version, id(room.position), stalled):
        for_all = room.shown = _for_all(room, stalled)
    _of, staging, names, opening, has_scene, middles, public_count, own_count = for_all
    position, prompt, scene = room.position, b"null", b"null"
    if position is not None:
        if has_scene:
            scene = _own_parts(room, position, seat, staging, names)
        else:
            scene = as_json(
                without_ranking(room, shown_scene(staging, Sight.of(position, seat), names))
            )
        if seat is not None and position.table.offer_to(seat):
            question = shown_question(staging, Sight.of(position, seat), names)
            prompt = as_json(_prompt(room, seat, question))
    heard = public_count + own_count.get(seat, 0)
    ending = ENDING % (b"null" if seat is None else b"%d" % seat, heard)
    return OWN % (opening, prompt, scene), middles.get(seat) or middles[None], ending


def _own_parts(
    room: Room, position: AnyPosition, seat: int | None, staging: AnyStaging, names: Names
) -> bytes:
    """The start of a scene, which the middle ends."""
    basis = None
    if seat is not None and staging.own_basis:
        basis = names, staging.own_basis(position.table.state, seat)
        if (kept := room.own_parts.get(seat)) and kept[0] == basis:
            return kept[1]
    assert staging.own_parts
    parts = as_json(staging.own_parts(Sight.of(position, seat), names))[:-1]
    room.own_parts[seat] = basis, parts
    return parts


def _prompt(room: Room, seat: int, question: dict[str, Any] | None) -> dict[str, Any] | None:
    asked = room.seat(seat)
    if question is None or asked.has_claimed:
        return None
    return question | {"id": room.prompt_id(seat), "deadline": room.deadline(asked)}


def without_ranking(room: Room, scene: dict[str, Any]) -> dict[str, Any]:
    if scene["result"] and room.state.in_class:
        scene["result"] |= {"winners": [], "standings": []}  # A class sees no ranking.
    return scene


def _for_all(room: Room, stalled: bool) -> _ForAll:
    position, staging, names = room.position, room.staging, names_now(room)
    lines, scene, notes = NO_LINES, b"", ("",) * len(names)
    if room.over:
        names, notes = zip(*credits_of(room), strict=True)
    if position is not None:
        backlog = LONGEST_BACKLOG / (PACES[room.state.pace] or 1)
        lines = _log_of(room.code).follow(room.tell, position, partial(names_at, room), backlog)
        room.told.clear()
        if staging.own_parts and position.result is None:
            parts = shown_scene(staging, Sight.of(position, None), names)
            for name in OWN_PARTS:
                del parts[name]
            parts["panels"] = [panel._json for panel in parts["panels"]]
            scene = b",%b" % as_json(parts)[1:]
    about = _about(room, notes, lines.public_count, stalled)[:-1]
    logs = {None: lines.public, **lines.own}
    middles = {seat: MIDDLE % (scene, log, about) for seat, log in logs.items()}
    of = room.state.version, id(position), stalled
    opening = OPENING % (room.state.version, b"true" if room.over else b"false")
    counts = lines.public_count, lines.own_count
    return _ForAll(of, staging, names, opening, bool(scene), middles, *counts)


def _about(room: Room, notes: Sequence[str], public_lines: int, stalled: bool) -> bytes:
    state = room.state
    seats = zip(state.seats, names_now(room), _initials(tuple(room.names)), notes, strict=True)
    return as_json(
        {
            "code": room.code,
            "game": state.game,
            "options": state.options,
            "secrets": room.has_secrets,
            "seats": [_seat(room, *one) for one in seats],
            "host_seat": state.host_seat,
            "timer": state.timer,
            "pace": state.pace,
            "time_scale": PACES[state.pace],
            "bot_level": state.bot_level,
            "talk": [_remark(room, one) for one in state.talk],
            "public_lines": public_lines,
            "rematch": state.rematch,
            "in_class": state.in_class,
            "stalled": stalled,
            "halted": state.halted,
            "paused": state.paused,
            "ends_at": None if room.over else state.ends_at,
        }
    )


@lru_cache(ROOMS_REMEMBERED)
def _log_of(_code: str) -> Log:
    return Log()


_initials = lru_cache(ROOMS_REMEMBERED)(initials)


def _remark(room: Room, remark: Remark) -> dict[str, Any]:
    name = remark.name or room.seat(remark.seat).name
    said = {"seat": remark.seat, "name": name, "text": remark.text}
    return said | {"n": remark.number, "after": remark.after}


def _seat(room: Room, seat: Seat, label: str, letters: str, credit: str) -> dict[str, Any]:
    empty = "free" if room.position is None else "bot"
    player = "away" if seat.away else "person"
    awaited = seat.awaited and not room.state.paused
    return {
        "name": seat.name,
        "label": label,
        "credit": credit,
        "initials": letters,
        "player": player if seat.token_hash else empty,
        "deadline": room.deadline(seat) if awaited else None,
        "asked_at": seat.asked_at if awaited else None,
        "quiet_at": seat.asked_at + QUIET_AFTER if awaited else None,
    }
