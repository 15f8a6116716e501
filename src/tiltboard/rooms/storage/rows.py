"""Rooms and classes as rows, and back."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import orjson
from pydantic import TypeAdapter

from tiltboard.games.registry import find_game
from tiltboard.kernel.position import Turn
from tiltboard.kernel.record_loader import load_parts
from tiltboard.kernel.records import heading_of, play_of, start_of
from tiltboard.kernel.rules import Pack, checked_setup
from tiltboard.kernel.table import AnyTable
from tiltboard.rooms.classes.state import ClassState
from tiltboard.rooms.room import Room
from tiltboard.rooms.runtime.store import Save
from tiltboard.rooms.state import RoomState
from tiltboard.rooms.storage.database import Row

ROOM_STATE = TypeAdapter(RoomState)
CLASS_STATE = TypeAdapter(ClassState)


def as_json(stored: object) -> str:
    """All that orjson needs help with here is named tuples."""
    return orjson.dumps(stored, tuple, orjson.OPT_NON_STR_KEYS).decode()


class SavedRows:
    """What some saves write to the tables of commands, rooms and turns."""

    def __init__(self, saves: Sequence[Save]) -> None:
        self.commands: list[tuple[str, int, str]] = []
        self.rooms: list[Row] = []
        self.turns: list[Row] = []
        for save in saves:
            for before, room in save.changes:
                self._add(before, room, save.now)

    def _add(self, before: Room | None, room: Room, now: float) -> None:
        code, position, was = room.code, room.position, before.position if before else None
        new_heading = position and not (was and was.result is position.result)
        heading = as_json(heading_of(position)) if position and new_heading else None
        self.commands.append((code, room.sequence, as_json(room.command)))
        self.rooms.append((room.sequence, as_json(room.state), heading, room.wake_at, now, code))
        if position is None or position is was:
            return
        dropped = position.turns_dropped
        first = before.open_turn - dropped if before else 0
        turns: list[Turn[Any] | AnyTable] = [*position.past[first:], position.table]
        for place, turn in enumerate(turns, first):
            body = as_json({**start_of(position, place), **play_of(turn)})
            self.turns.append((code, dropped + place, body))
        room.open_turn = dropped + len(position.past)


def room_from(
    code: str, row: Row, pack: Pack[Any], turns: Sequence[str], known: Room | None
) -> Room:
    """With `known`, the turns are only those from its open turn on."""
    sequence, state, heading = row[0], ROOM_STATE.validate_json(row[1]), row[2]
    setup = checked_setup(find_game(state.game).rules, len(state.seats), state.options, pack)
    if heading is None:
        return Room(code, state, setup, None, sequence)
    parts = {**orjson.loads(heading), "pack": None, "turns": [*map(orjson.loads, turns)]}
    if known and (was := known.position):
        earlier = was.past[: known.open_turn - was.turns_dropped]
        position = replace(load_parts(parts, lambda *_: setup, earlier), remembered=was.remembered)
    else:
        position = load_parts(parts, lambda *_: setup)
    open_turn = (known.open_turn if known else 0) + len(turns) - 1
    return Room(code, state, setup, position, sequence, open_turn)
