"""Rooms and classes as rows, and back. A command and all that it causes are one `Save`."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import orjson
from pydantic import TypeAdapter

from tiltboard.games.registry import find_game
from tiltboard.kernel.position import AnyPosition, Turn
from tiltboard.kernel.record_loader import load_parts
from tiltboard.kernel.records import heading_of, play_of, start_of
from tiltboard.kernel.rules import Pack, checked_setup
from tiltboard.kernel.table import AnyTable
from tiltboard.rooms.classes.classroom import Classroom
from tiltboard.rooms.classes.state import ClassState
from tiltboard.rooms.room import Room
from tiltboard.rooms.state import RoomState
from tiltboard.rooms.storage.database import Row

Change: TypeAlias = tuple[Room | None, Room]
"""A room before and after. A new one has no before."""

ROOM_STATE = TypeAdapter(RoomState)
CLASS_STATE = TypeAdapter(ClassState)


def as_json(stored: object) -> str:
    """All that orjson needs help with here is named tuples."""
    return orjson.dumps(stored, tuple, orjson.OPT_NON_STR_KEYS).decode()


class Save:
    """Its rows are made at once, so that the database's thread has little Python to run."""

    def __init__(
        self, now: float, changes: Sequence[Change], classroom: Classroom | None = None
    ) -> None:
        self.classroom = classroom
        self.new_rooms = [room for before, room in changes if before is None]
        self.commands: list[Row] = []
        self.rooms: list[Row] = []
        self.turns: list[Row] = []
        self.wakes: list[float] = []
        for before, room in changes:
            code, position, wake_at = room.code, room.position, room.wake_at
            was = before.position if before else None
            new_heading = position and not (was and was.result is position.result)
            heading = as_json(heading_of(position)) if position and new_heading else None
            self.commands.append((code, room.sequence, as_json(room.command)))
            self.rooms.append((room.sequence, as_json(room.state), heading, wake_at, now, code))
            if wake_at is not None:
                self.wakes.append(wake_at)
            if position is not None and position is not was:
                self._add_turns(room, position)

    def _add_turns(self, room: Room, position: AnyPosition) -> None:
        turns: list[Turn[Any] | AnyTable] = [*position.past[room.open_turn :], position.table]
        for number, turn in enumerate(turns, room.open_turn):
            body = as_json({**start_of(position, number), **play_of(turn)})
            self.turns.append((room.code, number, body))
        room.open_turn = len(position.past)


def room_from(
    code: str, row: Row, pack: Pack[Any], turns: Sequence[str], known: Room | None
) -> Room:
    """With `known`, the turns are only those from its open turn on."""
    sequence, state, heading = row[0], ROOM_STATE.validate_json(row[1]), row[2]
    setup = checked_setup(find_game(state.game).rules, len(state.seats), state.options, pack)
    if heading is None:
        return Room(code, state, setup, None, sequence)
    earlier = known.position.past[: known.open_turn] if known and known.position else ()
    parts = {**orjson.loads(heading), "pack": None, "turns": [*map(orjson.loads, turns)]}
    position = load_parts(parts, lambda *_: setup, earlier).compacted(len(earlier))
    return Room(code, state, setup, position, sequence, len(earlier) + len(turns) - 1)
