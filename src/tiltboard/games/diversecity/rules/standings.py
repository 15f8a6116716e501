"""Who is ahead, should the match end with no winner."""

from tiltboard.games.diversecity.rules.state import Setup, State


def score(setup: Setup, state: State, seat: int) -> tuple[int, int]:
    player = state.players[seat]
    return player.groups, -len(setup.pack.contents.way_home(player.at))
