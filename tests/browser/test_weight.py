import pytest

from tests.support.pages import site
from tiltboard.games.registry import all_games

MOST_BYTES = 300_000
HEAVIEST = "city-escape"
OTHERS = sorted(set(all_games()) - {HEAVIEST, "auction"})


def first_table(page, origin, game):
    """From the home page with nothing cached: the addresses asked for, and the bytes received."""
    requests, sockets, frames = [], [], []
    page.on("request", lambda request: requests.append(request))
    page.on("websocket", lambda socket: sockets.append(socket.url.replace("ws", "http", 1)))
    page.on("websocket", lambda socket: socket.on("framereceived", lambda got: frames.append(got)))
    page.goto(origin)
    page.locator(f'[data-start="{game}"] [value=bots]').click()
    page.wait_for_selector("#table")
    page.wait_for_load_state("networkidle")
    sizes = [request.sizes() for request in requests]
    replies = sum(size["responseHeadersSize"] + size["responseBodySize"] for size in sizes)
    # A socket's messages are counted before compression.
    views = sum(len(frame.encode()) for frame in frames)
    assert replies > 0 < views
    return [request.url for request in requests] + sockets, replies + views


@pytest.mark.parametrize(
    "game", [HEAVIEST, *(pytest.param(game, marks=pytest.mark.soak) for game in OTHERS)]
)
def test_the_first_table_is_light_and_asks_for_nothing_from_outside(game, server, device):
    origin = site(server)
    addresses, weight = first_table(device(phone=True), origin, game)
    print(f"{game}: {weight / 1000:.0f} KB in {len(addresses)} requests")
    assert [one for one in addresses if not one.startswith(f"{origin}/")] == []
    assert weight < MOST_BYTES
