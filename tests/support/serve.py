"""The command line with the test game registered, and a loopback address as the "network"."""

from tests.support import auction
from tiltboard.games.registry import register_game

PRETEND_LAN = "127.0.0.2"

register_game(auction.GAME)  # In side processes too, which import this.


def fake_the_network():
    from tiltboard.web.server import runner  # Here, as a side process would take a second over it.

    runner.lan_addresses = lambda: [PRETEND_LAN]


if __name__ == "__main__":
    from tiltboard.cli import main

    fake_the_network()
    main()
