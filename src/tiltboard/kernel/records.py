"""Writing a match as JSON. `docs/program/formats.md` describes the format; `loading` reads it."""

import json
from hashlib import blake2b
from typing import Any

from tiltboard.kernel.errors import TiltboardError
from tiltboard.kernel.position import AnyPosition, Turn
from tiltboard.kernel.state import plain
from tiltboard.kernel.table import AnyTable

FORMAT = 1


def digest(data: Any) -> str:
    """A fingerprint of JSON data that ignores layout and the order of keys."""
    text = json.dumps(data, sort_keys=True, separators=(",", ":"))
    return blake2b(text.encode(), digest_size=16).hexdigest()


def record_of(position: AnyPosition) -> dict[str, Any]:
    if position.turns_dropped:
        raise ValueError("This position has dropped checkpoints that a record needs.")
    if position.remembered is not None:
        raise TiltboardError("An imagined match has no record. Record the match it came from.")
    record = {
        **heading_of(position),
        "pack": plain(position.setup.pack.data),
        "turns": plain(turns_of(position)),
    }
    return {**record, "checksum": digest(record)}


def heading_of(position: AnyPosition) -> dict[str, Any]:
    """The small parts of a record."""
    setup = position.setup
    return {
        "format": FORMAT,
        "game": setup.rules.game,
        "revision": setup.rules.revision,
        "players": setup.players,
        "options": dict(setup.options),
        "key": position.table.start.chance.key.hex(),
        "result": plain(position.result),
    }


def turns_of(position: AnyPosition) -> list[dict[str, Any]]:
    """A record's turns, not yet plain. Each holds only the fields that changed."""
    return [start_of(position, place) | play_of(it) for place, it in enumerate(position.turns)]


def start_of(position: AnyPosition, number: int) -> dict[str, Any]:
    """The part of a turn that no answer changes."""
    past = position.past
    start = past[number].start if number < len(past) else position.table.start
    before, changed = past[number - 1].start.state if number else None, {}
    for name in start.state.__dataclass_fields__:
        value, old = getattr(start.state, name), getattr(before, name, ...)
        if value is not old and value != old:
            changed[name] = value
    return {
        "stage": start.stage,
        "turns": start.turns,
        "order": start.order,
        "active": start.active,
        "chance": start.chance.used,
        "state": changed,
    }


def play_of(turn: Turn[Any] | AnyTable) -> dict[str, Any]:
    return {"answers": turn.steps, "events": turn.events}
