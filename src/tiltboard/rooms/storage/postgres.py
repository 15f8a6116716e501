"""A PostgreSQL database, which any number of server processes may share."""

import logging
import socket
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from threading import Event
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg.errors import DeadlockDetected, IntegrityError, LockNotAvailable, SerializationFailure

from tiltboard.rooms.errors import Busy, Clash, StorageFailed
from tiltboard.rooms.storage.database import Database, Row

CHANNEL = "tiltboard"
MIGRATION_LOCK = int.from_bytes(b"Tilt")
RECONNECT_AFTER = 0.5
"""Seconds. Until then every call fails at once, and none queues behind a dead server."""

USUAL: dict[str, Any] = {
    "application_name": "tiltboard",
    "client_encoding": "utf8",
    "connect_timeout": 3,
    # A server that vanishes without closing its connections is noticed within ten seconds.
    "keepalives_idle": 4,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 10_000,
}
SESSION = (
    # A process that hangs must not keep a room locked.
    "SET idle_in_transaction_session_timeout = '10s'",
    "SET lock_timeout = '1s'",
    "SELECT set_config('synchronous_commit', 'on', false)"
    " WHERE current_setting('synchronous_commit') = 'off'",
)

# It warns of each batch that a clash cuts short, which is no fault here.
logging.getLogger("psycopg").setLevel(logging.ERROR)


class Postgres(Database):
    shared = True

    def __init__(self, url: str, name: str) -> None:
        self.name = name
        try:
            self._settings: dict[str, Any] = USUAL | conninfo_to_dict(url)
        except psycopg.Error:  # Its message may quote the password.
            raise StorageFailed("its address is malformed") from None
        self._connection: psycopg.Connection[Row] | None = None
        self._in_transaction = False
        self._failure, self._retry_at = "", 0.0

    def _connect(self) -> psycopg.Connection[Row]:
        connection: psycopg.Connection[Row] = psycopg.connect(**self._settings, autocommit=True)
        for statement in SESSION:
            connection.execute(statement)
        return connection

    def _connected(self) -> psycopg.Connection[Row]:
        lost = self._connection is None or self._connection.closed
        if lost and not self._in_transaction:
            if time.monotonic() < self._retry_at:
                raise StorageFailed(self._failure)
            try:
                self._connection = self._connect()
            except psycopg.Error as error:
                self._failure, self._retry_at = _cause(error), time.monotonic() + RECONNECT_AFTER
                raise
        assert self._connection is not None
        return self._connection

    def execute(self, statement: str, values: Row = ()) -> list[Row]:
        with _translating():
            cursor = self._connected().execute(statement.replace("?", "%s"), values or None)
            return cursor.fetchall() if cursor.description else []

    def execute_many(self, statement: str, rows: Iterable[Row]) -> None:
        with _translating():
            self._connected().cursor().executemany(statement.replace("?", "%s"), rows)

    def writing(self) -> AbstractContextManager[None]:
        return self._transaction("BEGIN")

    def reading(self) -> AbstractContextManager[None]:
        return self._transaction("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")

    def hang_up(self) -> None:
        if self._connection is not None:
            with suppress(OSError, psycopg.Error):
                line = self._connection.fileno()
                with socket.fromfd(line, socket.AF_INET, socket.SOCK_STREAM) as twin:
                    twin.shutdown(socket.SHUT_RDWR)

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[None]:
        self.execute(begin)
        self._in_transaction = True
        try:
            yield
            self.execute("COMMIT")
        except BaseException:
            with suppress(StorageFailed):
                self.execute("ROLLBACK")
            raise
        finally:
            self._in_transaction = False

    def version(self) -> int | None:
        query = "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"
        tables = {name for (name,) in self.execute(query)}
        if "tiltboard_schema" not in tables:
            return None if tables else 0
        return int(self.execute("SELECT version FROM tiltboard_schema")[0][0])

    def migrate(self, statements: Callable[[], Iterable[str]], version: int) -> None:
        with self.writing():
            self.execute("SET LOCAL lock_timeout = 0")
            self.execute("SELECT pg_advisory_xact_lock(?)", (MIGRATION_LOCK,))
            for statement in statements():
                self.execute(statement.replace("WITHOUT ROWID", ""))
            self.execute("CREATE TABLE IF NOT EXISTS tiltboard_schema (version INTEGER NOT NULL)")
            self.execute("DELETE FROM tiltboard_schema")
            self.execute("INSERT INTO tiltboard_schema VALUES (?)", (version,))

    def tell(self, news: str) -> None:
        self.execute("SELECT pg_notify(?, ?)", (CHANNEL, news))

    def listen(self, hear: Callable[[str | None], None], stop: Event) -> None:
        while not stop.is_set():
            with suppress(psycopg.Error), self._connect() as connection:
                connection.execute(f"LISTEN {CHANNEL}")
                hear(None)
                while not stop.is_set():
                    for notice in connection.notifies(timeout=0.2):
                        hear(notice.payload)
            stop.wait(RECONNECT_AFTER)

    def close(self) -> None:
        if self._connection is not None:
            self._connection.close()


@contextmanager
def _translating() -> Iterator[None]:
    try:
        yield
    except (IntegrityError, DeadlockDetected, SerializationFailure) as error:
        raise Clash from error
    except LockNotAvailable as error:
        raise Busy(_cause(error)) from error
    except psycopg.Error as error:
        raise StorageFailed(_cause(error)) from error


def _cause(error: psycopg.Error) -> str:
    return str(error).partition("\n")[0]
