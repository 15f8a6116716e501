"""Finding games. Each folder here that holds a `GAME` is one, and more can be registered."""

import pkgutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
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
_registered: dict[str, AnyGame] = {}


def all_games() -> Mapping[str, AnyGame]:
    """Imports every game. `find_game` imports only the one that is asked for."""
    return {game.id: game for game in map(_game_in, _FOLDERS)} | _registered


def find_game(name: object) -> AnyGame:
    # A folder is usually named for its game. If it is not, only importing them all will tell.
    if isinstance(name, str) and (game := _game_named(name) or all_games().get(name)):
        return game
    raise unknown("game", name, all_games())


def register_game(game: AnyGame) -> None:
    """Adds a game from outside this folder, in this process only."""
    if all_games().get(game.id, game) is not game:
        raise TiltboardError(f"There is already a game called {game.id}. Give this one another id.")
    _registered[game.id] = game


@contextmanager
def using_game(game: AnyGame) -> Iterator[None]:
    """For a test: adds the game for a while, in place of any that has its id."""
    before = _registered.get(game.id)
    _registered[game.id] = game
    try:
        yield
    finally:
        if before:
            _registered[game.id] = before
        else:
            del _registered[game.id]


def _game_named(name: str) -> AnyGame | None:
    if name in _registered:
        return _registered[name]
    if (folder := name.replace("-", "_")) in _FOLDERS and _game_in(folder).id == name:
        return _game_in(folder)
    return None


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
