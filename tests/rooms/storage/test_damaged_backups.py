"""`restore` takes a whole backup or nothing."""

import sqlite3
from contextlib import closing

import pytest

from tests.cli.running import check_refusal, run
from tests.support.api import Api
from tests.support.databases import contents
from tiltboard.games.registry import all_games
from tiltboard.kernel.errors import TiltboardError
from tiltboard.rooms.errors import StorageFailed
from tiltboard.rooms.storage import backup
from tiltboard.rooms.storage.backup import back_up, restore
from tiltboard.rooms.storage.connect import opened


def edit(file, statement):
    with closing(sqlite3.connect(file)) as db:
        db.executescript(statement)


@pytest.fixture(scope="module")
def backups(tmp_path_factory):
    """Of a class of each game: with a checksum, and without, as the first release made them."""
    folder = tmp_path_factory.mktemp("backups")
    api = Api(folder / "rooms").start()
    for game in all_games():
        api.class_of(2, game)
    api.stop()
    for name in ("sealed", "plain"):
        back_up(str(api.db), folder / name)
    edit(folder / "plain", "DROP TABLE checksum; DROP TABLE times; PRAGMA user_version = 2; VACUUM")
    return {name: (folder / name).read_bytes() for name in ("sealed", "plain", "rooms")}


@pytest.mark.parametrize("kind", ["sealed", "plain", "rooms"])
def test_a_whole_backup_or_a_copy_of_a_database_is_restored(backups, kind, db, tmp_path):
    (file := tmp_path / "backup").write_bytes(backups[kind])
    restore(file, str(db))
    assert contents(db) == contents(file)
    assert file.read_bytes() == backups[kind]


@pytest.mark.parametrize("kind", ["sealed", "plain"])
def test_a_damaged_backup_is_refused_and_leaves_nothing(backups, kind, tmp_path):
    whole, file = backups[kind], tmp_path / "backup"
    damaged = [whole[:-cut] for cut in (1, 100, 4096, 40_960, len(whole) - 50, len(whole))]
    damaged += [whole[:-100] + bytes(100), whole[:8192] + bytes(4096) + whole[12_288:]]
    damaged += [whole.replace(b'"seats"', b'"seat\xff"'), whole.replace(b'"stage"', b'"stige"')]
    damaged += [whole.replace(b"traits and board", b"traits and beard")]
    if kind == "sealed":
        damaged += [whole.replace(b'"timer":60', b'"timer":61')]
    for content in [content for content in damaged if content != whole]:
        file.write_bytes(content)
        check_refusal(
            run("restore", file, "--db", tmp_path / "new" / "rooms"), "not a whole backup"
        )
        assert [*tmp_path.iterdir()] == [file]


def test_nor_does_it_touch_postgres(backups, postgres, tmp_path):
    (file := tmp_path / "backup").write_bytes(backups["sealed"][:-100])
    where = postgres.new_database()
    check_refusal(run("restore", file, "--db", where), "cut short")
    with opened(where) as db:
        assert db.version() == 0


def test_a_backup_from_which_its_owner_has_deleted_a_class_is_restored(backups, tmp_path):
    (file := tmp_path / "backup").write_bytes(backups["sealed"])
    edit(file, "PRAGMA foreign_keys = ON; DELETE FROM classes WHERE state LIKE '%\"privilege\"%'")
    assert restore(file, str(tmp_path / "rooms"))["classes"] == len(all_games()) - 1


def test_a_restore_that_fails_halfway_leaves_nothing(backups, tmp_path, monkeypatch):
    def full(*_arguments):
        raise StorageFailed("database or disk is full")

    (file := tmp_path / "backup").write_bytes(backups["sealed"])
    monkeypatch.setattr(backup, "_copy_table", full)
    with pytest.raises(TiltboardError, match="disk is full"):
        restore(file, str(tmp_path / "rooms"))
    assert [*tmp_path.iterdir()] == [file]
