import gc
import signal

import pytest
from hypothesis import settings

pytest.register_assert_rewrite("tests.support")

from tests.support import auction  # noqa: E402
from tests.support.api import Api  # noqa: E402
from tests.support.postgres import Postgres  # noqa: E402
from tiltboard.games.registry import all_games  # noqa: E402
from tiltboard.rooms.timings import USUAL_TIMINGS  # noqa: E402

all_games()[auction.GAME.id] = auction.GAME

signal.signal(signal.SIGINT, signal.default_int_handler)  # A shell's background job ignores it.
gc.set_threshold(50_000)  # Matches keep every checkpoint, so frequent collections find nothing.

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--rewrite", action="store_true", help="write the playthroughs anew")


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture
def db(tmp_path):
    return tmp_path / "rooms.sqlite3"


@pytest.fixture
def timings():
    """A file names its own to give its `api` others."""
    return USUAL_TIMINGS


@pytest.fixture
def api(db, timings):
    api = Api(db, timings).start()
    yield api
    api.stop()
