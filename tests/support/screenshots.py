"""The manual's pictures, taken from seeded matches on a real server, into the folder given."""

import sys
from base64 import b64encode
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.support.chromium import FLAGS, find_chromium
from tests.support.pages import site
from tests.support.planting import open_seat, plant
from tests.support.server import Server
from tests.support.suite import positions
from tiltboard.games.registry import find_game

MOMENTS = {
    "privilege": (40, "move"),
    "diversecity": (90, "roll"),
    "life-as-a-black-man": (24, None),
    "city-escape": (12, "roll"),
    "check-your-privilege": (16, None),
}
"""For each game, the answers to let go by and the question to wait for then."""
ON_THE_BOX = "diversecity"
LARGE, PHONE = {"width": 1600, "height": 900}, {"width": 360, "height": 740}
SIDE_BY_SIDE = """<style>
body {{ margin: 0; padding: 16px; display: flex; gap: 16px; width: max-content }}
img {{ border: 6px solid #222; border-radius: 24px }}
</style>{}"""


def moment_of(name):
    game, (answers, kind) = find_game(name), MOMENTS[name]
    for position in islice(positions(game, game.setup(), 1, "steady"), answers, None):
        if position.waiting == (0,) and kind in (None, position.table.offer_to(0).question.kind):
            return position
    raise LookupError(f"That moment no longer comes in {name}. Choose another in MOMENTS.")


def picture(browser, server, name, size):
    page = browser.new_page(viewport=size, has_touch=size is PHONE, reduced_motion="reduce")
    open_seat(page, site(server), plant(server.db, moment_of(name), 1, "calm"), 0)
    page.wait_for_selector("#prompt.asking")
    page.get_by_role("button", name="Skip").click()
    page.wait_for_load_state("networkidle")
    return page.screenshot()


def main(folder):
    with (
        TemporaryDirectory() as scratch,
        Server(Path(scratch, "rooms.sqlite3")) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)
        (folder / "table.png").write_bytes(picture(browser, server, ON_THE_BOX, LARGE))
        phones = [b64encode(picture(browser, server, name, PHONE)).decode() for name in MOMENTS]
        page = browser.new_page()
        images = "".join(f'<img src="data:image/png;base64,{phone}">' for phone in phones)
        page.set_content(SIDE_BY_SIDE.format(images))
        page.locator("body").screenshot(path=folder / "phones.png", omit_background=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
