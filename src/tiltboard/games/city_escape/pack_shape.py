"""The faults in a City Escape pack that no single card shows."""

from collections import Counter
from collections.abc import Iterator

from tiltboard.games.city_escape.parts import Character, Heist, Route, Track, Tracks, Word
from tiltboard.games.city_escape.state import COLOURS
from tiltboard.packs import Decks, Fault, PackShape

LONGEST_PLAN = 5


def check(decks: Decks, tracks: Tracks) -> Iterator[Fault]:
    characters: list[Character] = decks["characters"]
    if len(characters) < len(COLOURS):
        yield Fault("characters.toml", "", "Four players need four characters. Add more")
    for one in characters:
        if one.power == "plan" and not 1 <= one.strength <= LONGEST_PLAN:
            cure = f"A plan turns up 1 to {LONGEST_PLAN} cards. Make its strength one of those"
            yield Fault("characters.toml", f"card {one.id!r}", cure)
    yield from _in_track("full", tracks.full)
    yield from _in_track("short", tracks.short)


def _in_track(name: str, track: Track) -> Iterator[Fault]:
    for space, uses in Counter([track.safe_house, *track.duels, *track.firefights]).items():
        where = f"{name}, space {space}"
        if not 0 < space < track.spaces:
            yield Fault("board.toml", where, f"Choose a space from 1 to {track.spaces - 1}")
        elif uses > 1:
            yield Fault("board.toml", where, "This space is used twice. Give it one use")


def build(decks: Decks, tracks: Tracks) -> Heist:
    return Heist(
        {character.id: character for character in decks["characters"]},
        tuple(dict.fromkeys(word.text for word in decks["words"])),
        Route.of(tracks.full),
        Route.of(tracks.short),
    )


PACK_SHAPE = PackShape(
    decks={"characters": Character, "words": Word}, board=Tracks, check=check, build=build
)
