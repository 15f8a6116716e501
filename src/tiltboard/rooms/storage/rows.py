"""Rooms and classes as rows, and back. A command and all that it causes are one `Save`."""

import json
from collections.abc import Sequence
from typing import Any, TypeAlias

import orjson
from pydantic import TypeAdapter

from tiltboard.games import find_game
from tiltboard.kernel.loading import load_parts
from tiltboard.kernel.records import heading_of, turns_of
from tiltboard.kernel.rules import Pack, checked_setup
from tiltboard.rooms.classes.classroom import Classroom
from tiltboard.rooms.classes.state import ClassState
from tiltboard.rooms.room import Room
from tiltboard.rooms.state import RoomState
from tiltboard.rooms.storage.database import Row
from tiltboard.scene import showing

Change: TypeAlias = tuple[Room | None, Room]
"""A room before and after. A new one has no before."""

ROOM_STATE = TypeAdapter(RoomState)
CLASS_STATE = TypeAdapter(ClassState)

as_json = json.JSONEncoder(separators=(",", ":")).encode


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
            state = ROOM_STATE.dump_json(room.state).decode()
            heading = position and orjson.dumps(heading_of(position)).decode()
            self.commands.append((code, room.sequence, as_json(room.command)))
            self.rooms.append((room.sequence, state, heading, wake_at, now, code))
            if wake_at is not None:
                self.wakes.append(wake_at)
            if position is not None and (before is None or position is not before.position):
                for number, turn in enumerate(turns_of(position, room.open_turn), room.open_turn):
                    self.turns.append((code, number, showing.as_json(turn).decode()))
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
