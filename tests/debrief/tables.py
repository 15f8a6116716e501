"""Finished matches for debriefs, and a page made without worker processes."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from html.parser import HTMLParser

from tests.support.planting import plant
from tiltboard.authoring.analysis.played import Played
from tiltboard.bots import find_bot
from tiltboard.bots.answers import poll
from tiltboard.debrief.pages import debrief_page, draft_of
from tiltboard.debrief.results import table_from_answers
from tiltboard.debrief.service import Source
from tiltboard.debrief.simulation import simulated
from tiltboard.games.registry import find_game
from tiltboard.kernel import Chance
from tiltboard.kernel.chance import key_from
from tiltboard.kernel.position import Position
from tiltboard.kernel.table import Pause
from tiltboard.rooms.storage import Storage

PRIVILEGE, LIFE, DIVERSECITY = "privilege", "life-as-a-black-man", "diversecity"
NAMES = ("Ada", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal", "Ida")


def setup_of(game, players=None, **options):
    return find_game(game).setup(players, {"length": "short", **options})


def played(setup, seed=0, *, title="", stop=None, people=None, names=NAMES, bot="steady", by=None):
    """Bots make every choice, but those of `people` are recorded as their own, or as `by` says."""
    seats, key = range(setup.players), key_from(seed)
    people = seats if people is None else people
    bots = dict.fromkeys(seats, find_bot(bot, find_game(setup.rules.game)))
    luck = Chance(key_from(key, "bots"))

    def decide(table, now):
        if stop is not None and table.turns >= stop:
            raise Pause
        answer = poll(table, now, bots, luck)
        own = by(table, answer) if by else "player"
        return answer._replace(by=own if answer.seat in people else "bot")

    match = Position.new(setup, key).played_out(decide).stopped()
    return Played(title, names[: setup.players], people, match)


def page_of(tables, in_class=False, matches=4):
    setup = tables[0].match.setup
    wanted = matches if find_game(setup.rules.game).study.lesson.distribution else 0
    runs = [simulated(setup, number) for number in range(wanted)]
    draft = draft_of([table_from_answers(table, in_class) for table in tables], in_class)
    return debrief_page(setup, draft, runs)


def stored(tables, folder):
    """The same, as a server hands them to its `DebriefService`."""
    db = folder / "rooms.sqlite3"
    codes = [plant(db, table.match, len(table.people)) for table in tables]
    with closing(Storage(db)) as storage:
        rows = [storage.unparsed.rows(code) for code in codes]

    async def read():
        return tables[0].match.setup, rows

    return Source(tuple(codes), read)


def in_own_thread(work):
    """The browser tests may have left an event loop running in this one."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(work).result()


class Reader(HTMLParser):
    """A page's tags, and its words outside drawings."""

    def __init__(self, page):
        super().__init__()
        self.tags, self._words, self._inside = [], [], 0
        self.feed(page.html)
        self.words = " ".join("".join(self._words).split())

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))
        self._inside += tag in ("svg", "style")

    def handle_endtag(self, tag):
        self._inside -= tag in ("svg", "style")

    def handle_data(self, data):
        if not self._inside:
            self._words.append(data)

    def count(self, name):
        return sum(tag == name for tag, _attributes in self.tags)
