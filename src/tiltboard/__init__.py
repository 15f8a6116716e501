"""Tabletop games as programs can play them.

The names in `__all__` and the two adapters are the public API. Every other module is internal.
"""

import secrets
from collections.abc import Mapping
from os import PathLike
from typing import Any

from tiltboard.kernel.chance import KEY_BYTES, key_from
from tiltboard.kernel.errors import IllegalMove, TiltboardError
from tiltboard.kernel.match import Match, checked_seed
from tiltboard.kernel.position import Position, Result

__all__ = ["IllegalMove", "Match", "Result", "TiltboardError", "load", "new_match"]


def new_match(
    game: str,
    players: int | None = None,
    seed: int | None = None,
    options: Mapping[str, str | bool] | None = None,
    pack: str | PathLike[str] | None = None,
) -> Match:
    """Starts a match. Without a seed its chance is unpredictable; `pack` is a pack's folder."""
    # Only now, since packs are slow to import and `--help` needs none.
    from tiltboard.games.registry import find_game

    setup = find_game(game).setup(players, options, pack)
    key = secrets.token_bytes(KEY_BYTES) if seed is None else key_from(checked_seed(seed))
    return Match(Position.new(setup, key))


def load(record: dict[str, Any]) -> Match:
    """The match that `Match.record` described, at the same point."""
    from tiltboard.games.registry import recorded_setup
    from tiltboard.kernel.record_loader import load_record

    return Match(load_record(record, recorded_setup))
