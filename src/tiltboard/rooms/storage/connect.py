"""From what `--db` names to an open database."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from platformdirs import user_data_path

from tiltboard.kernel.errors import TiltboardError, needing
from tiltboard.rooms.errors import StorageFailed
from tiltboard.rooms.storage.database import Database
from tiltboard.rooms.storage.privacy import make_private
from tiltboard.rooms.storage.served_sqlite import ServedSqlite

POSTGRES = ("postgresql://", "postgres://")


def usual_database() -> str:
    return str(user_data_path("tiltboard", appauthor=False) / "rooms.sqlite3")


def is_address(where: str) -> bool:
    return "://" in where


def described(where: str) -> str:
    """An address may hold a password in any part, if it is malformed, so none of it is shown."""
    return "postgresql://…" if is_address(where) else where


def connect(where: str) -> Database:
    if not is_address(where):
        if where == usual_database():
            make_private(Path(where))  # Earlier releases left it open to the machine's other users.
        return ServedSqlite(Path(where))
    if not where.startswith(POSTGRES):
        raise TiltboardError("--db takes the path of a SQLite file, or a postgresql:// address.")
    with needing("postgres", "PostgreSQL"):
        from tiltboard.rooms.storage.postgres import Postgres
    return Postgres(where, described(where))


@contextmanager
def explaining(where: str) -> Iterator[None]:
    """Turns a database's failure into an error for the command line."""
    try:
        yield
    except StorageFailed as error:
        cure = (
            "Check that it is running, and --db" if is_address(where) else "Give another with --db"
        )
        cause = str(error).rstrip(".")
        raise TiltboardError(
            f"The database {described(where)} cannot be used: {cause}. {cure}."
        ) from None


@contextmanager
def opened(where: str) -> Iterator[Database]:
    with explaining(where):
        db = connect(where)
    with closing(db):
        yield db
