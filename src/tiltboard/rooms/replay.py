"""A finished room, turn by turn, as a spectator saw it."""

from collections.abc import Iterator
from typing import Any

from tiltboard.rooms.room import Room
from tiltboard.rooms.views import without_ranking
from tiltboard.scene.showing import frames


def replay_of(room: Room) -> Iterator[dict[str, Any]]:
    turns = frames(room.game.staging, room.finished_match, room.names)
    return (frame | {"scene": without_ranking(room, frame["scene"])} for frame in turns)
