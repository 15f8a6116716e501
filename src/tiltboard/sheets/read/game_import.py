"""Importing a file for one of the installed games."""

from typing import Any

from tiltboard.games.registry import all_games, find_game
from tiltboard.sheets.read.deck_choice import KnownGame
from tiltboard.sheets.read.importer import Advice, Imported, import_pack


def imported_cards(
    base: Any, raw: bytes, name: str, deck: str | None, encoding: str | None, advice: Advice
) -> Imported:
    """A file's cards in place of those of `base`, which is a pack's data."""
    game = find_game(base["about"]["game"])
    games = {one.id: KnownGame(one.box.title, one.pack_shape) for one in all_games().values()}
    built_in = base == game.built_in_pack.data
    return import_pack(
        game.pack_shape,
        base,
        raw,
        name,
        deck,
        built_in,
        encoding=encoding,
        games=games,
        advice=advice,
    )
