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


@cache
def all_games() -> dict[str, AnyGame]:
    folders = [
        module.name for module in pkgutil.iter_modules([Path(__file__).parent]) if module.ispkg
    ]
    games: list[AnyGame] = [import_module(f"{__package__}.{name}").GAME for name in folders]
    return {game.id: game for game in games}


def find_game(name: object) -> AnyGame:
    if not isinstance(name, str) or name not in all_games():
        raise unknown("game", name, all_games())
    return all_games()[name]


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
