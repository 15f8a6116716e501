"""A room's table in words. It is fetched when wanted, so that no pushed view pays for it."""

from collections.abc import Mapping

from typing_extensions import TypedDict

from tiltboard.kernel import Sight
from tiltboard.kernel.sight import AnySight
from tiltboard.render.screen_reader import table_in_words
from tiltboard.render.view import as_json
from tiltboard.rooms.room import Room
from tiltboard.rooms.stints import names_now
from tiltboard.rooms.views.replay import closing_names
from tiltboard.scene.description import Passage


class Worded(TypedDict):
    passages: list[Passage]
    leads_to: Mapping[str, str]
    prompt: str | None
    """The question whose choices `leads_to` is about."""


def words_of(room: Room, seat: int | None, shared: bool) -> bytes:
    """`shared` says that several players are at the device."""
    sight = _sight(room, seat, shared)
    asked = room.prompt_id(sight.asked) if sight.choices else None
    names = closing_names(room) if room.over else names_now(room)
    words = table_in_words(room.staging, sight, names)
    return as_json(Worded(passages=words["passages"], leads_to=words["leads_to"], prompt=asked))


def _sight(room: Room, seat: int | None, shared: bool) -> AnySight:
    """With no hand-over, only an arena can keep its secrets from the others at the device."""
    sight, staging = Sight.of(room.match, seat), room.staging
    if shared and staging.open_table:
        places = {widget.place for widget in staging.scene(sight, room.names).widgets}
        return Sight.of(room.match, None) if "arena" in places else sight
    return sight
