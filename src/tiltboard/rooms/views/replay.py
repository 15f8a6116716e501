"""A finished room, turn by turn, as a spectator saw it."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from tiltboard.render.screen_reader import table_in_words
from tiltboard.render.view import frames, named_turns
from tiltboard.rooms.room import Room
from tiltboard.rooms.stints import names_at
from tiltboard.rooms.views.credits import credits_of
from tiltboard.rooms.views.room import without_ranking
from tiltboard.scene import Names


def closing_names(room: Room) -> Names:
    return [credit.name for credit in credits_of(room)]


def replay_of(room: Room) -> Iterator[dict[str, Any]]:
    turns = frames(room.staging, room.finished_match, closing_names(room), partial(names_at, room))
    return (frame | {"scene": without_ranking(room, frame["scene"])} for frame in turns)


def replay_in_words(room: Room) -> Iterator[dict[str, Any]]:
    """The table at each frame."""
    staging = room.staging
    for turn in named_turns(room.finished_match, closing_names(room), partial(names_at, room)):
        yield {**table_in_words(staging, turn.sight, turn.names), "prompt": None}
