"""axe-core on every kind of question and card, and on the rest of a room's page."""

import sys
from functools import partial
from itertools import islice

import pytest

from tests.support import axe
from tests.support.pages import make_room, sit, site
from tests.support.planting import open_seat, plant
from tests.support.suite import NAMES, bots_for, every_option, positions
from tiltboard.bots.answers import poll
from tiltboard.games.registry import all_games
from tiltboard.kernel import Chance, Question, Sight
from tiltboard.kernel.chance import key_from
from tiltboard.kernel.position import Position
from tiltboard.kernel.state import plain

pytestmark = [
    pytest.mark.soak,
    pytest.mark.parametrize("game", all_games().values(), ids=all_games()),
]


# Keeps the page's line to the room and its last view, so that a test can add a line to the log.
TAP_THE_LINE = """window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    if (!address.endsWith("/live")) return;
    this.addEventListener("message", ({ data }) => { window.last = [this, JSON.parse(data)]; });
  }
}"""
SHOW = """(line) => {
  const [socket, view] = last;
  view.room.time_scale = 1;
  const n = (view.log.at(-1)?.n ?? 0) + 1;
  view.log.push({ ...line, n, cue: { ...line.cue, seconds: 29 } });
  socket.onmessage({ data: JSON.stringify(view) });
}"""


def kinds_of(game):
    package = f"tiltboard.games.{game.folder.name}"
    modules = [module for name, module in sys.modules.items() if name.startswith(package)]
    return {one.kind for it in modules for one in vars(it).values() if isinstance(one, Question)}


def matches(game, watch=lambda _table, _now: None):
    """The ends of matches under changing options, by random and steady bots in turn."""

    def decide(bots, chance, table, now):
        watch(table, now)
        return poll(table, now, bots, chance)

    options = [one for one in every_option(game) if one["rules"] == "repaired"]
    for seed in range(300):
        setup = game.setup(min(4, game.rules.players[-1]), options[7 * seed % len(options)])
        bots = bots_for(game, setup, "steady" if seed % 2 else "random")
        yield Position.new(setup, key_from(seed)).played_out(
            partial(decide, bots, Chance(key_from(seed, "bots")))
        )


def questions(game):
    """A position for each kind of question, and for each arena that it is seen to be asked in."""
    found = {}

    def watch(table, now):
        for offer in table.offers:
            kind = offer.question.kind
            if offer.listed() and (kind not in found or game.staging.tempo):
                scene = game.staging.scene(
                    Sight.of(now(), offer.seat), NAMES[: table.setup.players]
                )
                arenas = [one.kind for one in scene.widgets if one.place == "arena"]
                found.setdefault(" ".join([kind, *arenas]), (now(), offer.seat))

    for _end in matches(game, watch):
        if not (missing := kinds_of(game) - {name.split()[0] for name in found}):
            return found
    raise AssertionError(f"No match asks {missing}.")


def cards(game):
    """A line for each look of card that is held up, and for each widget that is exhibited."""
    found = {}
    for end in islice(matches(game), 4):
        for event in end.events(None):
            line = plain(game.staging.tell(event, end.table.pack, NAMES[: end.setup.players]))
            cue = line["cue"] or {}
            if look := cue.get("card", {}).get("look") or cue.get("widget", {}).get("kind"):
                found.setdefault(look, (end, line))
    return found


def faults_of(page, name):
    return [f"{name}: {fault}" for fault in axe.faults(page)]


@pytest.fixture
def page(device):
    return device(phone=True, reduced_motion="reduce")


def test_every_question(server, page, game):
    found = []
    for name, (position, seat) in questions(game).items():
        open_seat(page, site(server), plant(server.db, position, position.setup.players), seat)
        page.wait_for_selector("#prompt:not([data-id='']) h2, #arena > *")
        page.evaluate("document.querySelector('#prompt details')?.setAttribute('open', '')")
        found += faults_of(page, name)
    assert not found, "\n".join(found)


def test_every_card(server, page, game):
    found = []
    page.add_init_script(TAP_THE_LINE)
    for name, (end, line) in cards(game).items():
        *_, position = islice(positions(game, end.setup, 0), 15)
        open_seat(page, site(server), plant(server.db, position, position.setup.players), 0)
        page.evaluate(SHOW, line)
        page.wait_for_selector(f"#held .card, .stage > [data-kind='{name}'] > *")
        found += faults_of(page, name)
    assert not found, "\n".join(found)


def test_the_lobby_the_dialogs_the_ending_the_replay_and_the_shared_screen(
    server, page, device, game
):
    origin, screen = site(server), device(reduced_motion="reduce")
    make_room(page, origin, game.id)
    sit(page, "Ann")
    found = faults_of(page, "lobby")

    end = next(matches(game))
    *_, position = islice(positions(game, end.setup, 0), 40)
    code = plant(server.db, position, end.setup.players)
    screen.goto(f"{origin}/watch/{code}")
    screen.wait_for_selector("#log li")
    found += faults_of(screen, "shared screen")
    screen.close()

    open_seat(page, origin, code, *range(end.setup.players))
    if page.evaluate("document.querySelector('#hand-over').open"):
        found += faults_of(page, "hand-over")
        page.click("#hand-over-button")
    found += faults_of(page, "shared device")
    page.locator(".bar [data-words]").dispatch_event("click")
    page.wait_for_selector("#words h2")
    found += faults_of(page, "in words")
    for opener in ["[data-opens=help]", "#menu-button", "#talk-button", ".panel >> nth=0"]:
        if not page.locator(opener).evaluate("it => it.hidden"):
            page.locator(opener).dispatch_event("click")
            page.evaluate("document.querySelector('dialog[open] details')?.toggleAttribute('open')")
            found += faults_of(page, opener)
            page.keyboard.press("Escape")
    page.locator(".bar [data-words]").dispatch_event("click")

    open_seat(page, origin, plant(server.db, end, 1), 0).wait_for_selector("#ending[open]")
    found += faults_of(page, "ending")
    page.get_by_role("button", name="Replay").click()
    page.get_by_role("slider").fill("5")
    found += faults_of(page, "replay")
    assert not found, "\n".join(found)
