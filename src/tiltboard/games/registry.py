"""Finding games. Each folder here that holds a `GAME` is one. Internal."""

import pkgutil
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from tiltboard.authoring.game import AnyGame
from tiltboard.kernel import Setup
from tiltboard.kernel.errors import TiltboardError, unknown
from tiltboard.kernel.rules import Pack, checked_setup
from tiltboard.packs import Fault
from tiltboard.packs.files import read_folder
from tiltboard.packs.validation import ABOUT_FILE, BadPack, checked_pack

_FOLDERS = [one.name for one in pkgutil.iter_modules([Path(__file__).parent]) if one.ispkg]


@cache
def all_games() -> dict[str, AnyGame]:
    """Imports every game. `find_game` imports only the one that is asked for."""
    return {game.id: game for game in map(_game_in, _FOLDERS)}


def find_game(name: object) -> AnyGame:
    if isinstance(name, str):
        folder, all_loaded = name.replace("-", "_"), all_games.cache_info().currsize
        if not all_loaded and folder in _FOLDERS and _game_in(folder).id == name:
            return _game_in(folder)
        if name in all_games():
            return all_games()[name]
    raise unknown("game", name, all_games())


@cache
def _game_in(folder: str) -> AnyGame:
    game: AnyGame = import_module(f"{__package__}.{folder}").GAME
    return game


def recorded_setup(name: str, players: int, options: dict[str, str], data: Any) -> Setup[Any, Any]:
    """The setup that a record names, with the pack that the record carries."""
    game = find_game(name)
    pack = game.built_in_pack
    if data != pack.data:
        pack = checked_pack(game.id, game.pack_shape, data)
    return checked_setup(game.rules, players, options, pack)


def pack_in(folder: Path) -> Pack[Any]:
    """A pack for whichever game its folder names."""
    data = read_folder(folder)
    try:
        game = find_game(data["about"].get("game", ""))
    except TiltboardError as error:
        raise BadPack([Fault(ABOUT_FILE, "game", str(error))]) from None
    return checked_pack(game.id, game.pack_shape, data)
