import pytest

from tests.support.api import ClassClient, RoomClient, refused
from tests.support.databases import contents, overtaken
from tiltboard.rooms.classes.state import KEPT_FOR_DAYS
from tiltboard.rooms.runtime.timeline import DAY
from tiltboard.rooms.storage.connect import opened


def rows_in(api):
    return {table: len(rows) for table, rows in contents(api.db).items()}


def test_delete_leaves_nothing_of_a_class_in_the_file_and_leaves_other_rooms_alone(api):
    room = api.room("auction")
    before = rows_in(api)
    group = api.class_of(5)
    first = group.table(1)
    group.do("/finish", seconds=0)
    group.do("/rounds/2")
    second = group.table(1)
    assert group.call("DELETE", "", group.host).status_code == 204
    assert rows_in(api) == before
    if not api.storage.shared:
        stored = b"".join(path.read_bytes() for path in api.db.parent.glob(f"{api.db.name}*"))
        assert b"Guest 1" in stored
        assert not any(name.encode() in stored for name in group.tokens)
    refused(group.call("GET", "", group.host), 404, "No class has the code")
    assert [table.call("GET", "/view").status_code for table in (first, second)] == [404, 404]
    assert room.answer(room.waiting[0]).status_code == 200


def test_a_class_expires(api):
    group = api.class_of(2)
    group.do("/finish", seconds=0)
    for seconds, status in [(KEPT_FOR_DAYS * DAY - 1, 200), (1, 404)]:
        api.now += seconds
        api.sweep()
        assert group.call("GET", "", group.host).status_code == status
    assert set(rows_in(api).values()) == {0}


def test_no_token_or_return_code_is_stored(api):
    group = api.class_of(2)
    code = group.do(f"/students/{group.names_at(1)[0]}/return-code")["return_code"]
    dump = str(contents(api.db))
    assert group.code in dump
    assert not any(secret in dump for secret in [group.host, code, *group.tokens.values()])


def test_a_latecomer_who_loses_a_race_for_a_seat_gets_another(api):
    group = api.class_of(1)
    with overtaken(api, lambda other: ClassClient(other, group.code, None).join()):
        second = group.join()
    assert group.names_at(1) == group.view()["students"][:2]
    assert group.names_at(2)[0] == second


def test_a_pause_that_loses_a_race_with_an_answer_keeps_that_answer(api):
    group = api.class_of(4)
    table = group.table(2)
    (seat,) = table.waiting
    with overtaken(
        api, lambda other: RoomClient(other, table.code, None, table.tokens).answer(seat)
    ):
        group.do("/pause", paused=True)
    assert [group.table(number).view()["room"]["paused"] for number in (1, 2)] == [True, True]
    assert "moves from" in str(table.view()["log"])


def test_a_class_goes_on_without_a_table_that_cannot_be_read(api):
    group = api.class_of(4)
    broken = group.table(1).code
    with opened(str(api.db)) as db:
        db.execute("UPDATE turns SET body = '{}' WHERE room = ?", (broken,))
    api.restart()
    tables = group.do("/finish", seconds=0)["tables"]
    assert [(table["number"], table["ending"]) for table in tables] == [(2, "stopped")]
    assert len(group.do("/rounds/2")["tables"]) == 2


def test_a_class_that_is_deleted_during_a_backup_is_scrubbed_afterwards(api):
    if api.storage.shared:
        pytest.skip("PostgreSQL's files are its own to tidy.")
    group = api.class_of(2)

    def traces():
        files = api.db.parent.glob(f"{api.db.name}*")
        return any(name.encode() in path.read_bytes() for path in files for name in group.tokens)

    with opened(str(api.db)) as backup, backup.reading():
        backup.execute("SELECT * FROM classes")
        assert group.call("DELETE", "", group.host).status_code == 204
    assert traces()
    api.sweep()
    assert not traces()
