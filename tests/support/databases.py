"""Looking into either kind of database, and making it fail."""

from contextlib import contextmanager

from tests.support.api import Api
from tiltboard.rooms.errors import Clash
from tiltboard.rooms.storage.connect import opened
from tiltboard.rooms.storage.schema import TABLES


def contents(where):
    with opened(str(where)) as db, db.reading():
        return {table: sorted(db.execute(f"SELECT * FROM {table}"), key=str) for table in TABLES}


def refuse_writes(api, refusing=True):
    setting = "SET default_transaction_read_only" if api.storage.shared else "PRAGMA query_only"
    statement = f"{setting} = {'on' if refusing else 'off'}"
    api.http.portal.call(api.rooms.stored, api.storage._db.execute, statement)


@contextmanager
def overtaken(api, act):
    """Another process acts between this one's reading and its next save."""
    other, save, clashes = Api(api.db).start(), api.storage.save, []

    def late(*saves):
        api.storage.save = save
        act(other)
        try:
            save(*saves)
        except Clash as clash:
            clashes.append(clash)
            raise

    api.storage.save = late
    try:
        yield
    finally:
        other.stop()
    assert clashes
