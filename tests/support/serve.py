"""The command line with the test game on the shelf, and a loopback address as the "network"."""

import os
from functools import partial

from tests.support import auction
from tiltboard.cli import main
from tiltboard.games.registry import all_games
from tiltboard.web.server import app, runner

PRETEND_LAN = "127.0.0.2"

all_games()[auction.GAME.id] = auction.GAME  # In side processes too, which import this.

if __name__ == "__main__":
    runner.lan_addresses = lambda: [PRETEND_LAN]
    if simulated := os.environ.get("SIMULATED_MATCHES"):  # A debrief's thousand take seconds.
        app.DebriefService = partial(app.DebriefService, int(simulated))
    main()
