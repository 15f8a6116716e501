"""Each character's win rate among four steady bots, and again with its power turned off."""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace

from tiltboard.bots import find_bot
from tiltboard.bots.answers import play_out
from tiltboard.games.city_escape import GAME
from tiltboard.kernel import Chance
from tiltboard.kernel.chance import key_from
from tiltboard.kernel.position import Position
from tiltboard.lab.intervals import wilson

MATCHES = 4000
HEIST = GAME.built_in_pack.contents


def win_rates(powerless: str | None, matches: int = MATCHES) -> dict[str, tuple[int, int]]:
    """Each character's wins, and the matches that it was in."""
    characters = {
        name: one.model_copy(update={"power": "none"}) if name == powerless else one
        for name, one in HEIST.characters.items()
    }
    pack = replace(GAME.built_in_pack, contents=replace(HEIST, characters=characters))
    setup = replace(GAME.setup(4), pack=pack)
    bots = dict.fromkeys(range(4), find_bot("steady", GAME))
    played: Counter[str] = Counter()
    wins: Counter[str] = Counter()
    for seed in range(matches):
        end = play_out(Position.new(setup, key_from(seed)), bots, Chance(key_from(seed, "bots")))
        for seat, player in enumerate(end.table.state.players):
            played[player.character] += 1
            wins[player.character] += bool(end.result and seat in end.result.winners)
    return {name: (wins[name], played[name]) for name in characters}


def _shown(wins: int, played: int) -> str:
    low, high = wilson(wins, played)
    return f"{wins / played:.1%} ({low:.1%} to {high:.1%})"


def main() -> None:
    with ProcessPoolExecutor() as pool:
        usual, *without = pool.map(win_rates, [None, *HEIST.characters])
    for name, rates in zip(HEIST.characters, without, strict=True):
        print(f"{name:<12}{_shown(*usual[name])}, and with no power {_shown(*rates[name])}")


if __name__ == "__main__":
    main()
