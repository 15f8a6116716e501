import pytest

from tests.support.api import RoomClient, refused
from tiltboard.games.registry import all_games
from tiltboard.rooms.classes.names import new_name
from tiltboard.rooms.classes.seating import table_sizes
from tiltboard.rooms.classes.state import MOST_STUDENTS
from tiltboard.rooms.commands import return_codes
from tiltboard.rooms.names import BOT_NAMES, LONGEST_NAME


def bots_at(group):
    return [[seat["bot"] for seat in table["seats"]] for table in group.view()["tables"]]


def test_tables_are_as_few_and_as_even_as_can_be():
    for largest in range(2, 10):
        for students in range(1, MOST_STUDENTS + 1):
            sizes = table_sizes(students, largest)
            assert sum(sizes) == students > (len(sizes) - 1) * largest
            assert max(sizes) <= min(largest, min(sizes) + 1)


@pytest.mark.parametrize("game", sorted(all_games()))
@pytest.mark.parametrize(
    "students", [5, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 11))]
)
def test_start_seats_everyone_at_a_legal_table_with_bots_only_where_needed(api, game, students):
    group, legal = api.class_of(students, game), all_games()[game].rules.players
    tables = bots_at(group)
    sizes = [len(table) for table in tables]
    assert max(sizes) - min(sizes) <= 1
    assert all(len(table) == max(legal[0], table.count(False)) for table in tables)
    for name, token in group.tokens.items():
        place = group.place(name)
        room = RoomClient(api, place["room"], None, [token]).view(0)["room"]
        assert (room["seat"], room["seats"][room["seat"]]["name"]) == (place["seat"], name)


def test_a_student_has_no_place_until_the_start_and_starting_twice_changes_nothing(api):
    group = api.class_of(0, start=False)
    refused(group.post("/start", group.host), 409, "Nobody has joined")
    name = group.join()
    assert group.place(name) == {"room": None, "seat": None}
    assert group.do("/start") == group.do("/start")


def test_privilege_is_tilted_unless_the_teacher_says_otherwise(api):
    assert api.class_of(2).table(1).view()["room"]["options"]["board"] == "tilted"
    assert api.class_of(2, board="even").table(1).view()["room"]["options"]["board"] == "even"


def test_names_are_distinct_and_short_and_no_bots():
    names = []
    for _student in range(MOST_STUDENTS):
        names.append(new_name(set(names)))
    assert len(set(names)) == MOST_STUDENTS
    assert max(map(len, names)) <= LONGEST_NAME
    assert len({word for name in names[:30] for word in name.split()} - set(BOT_NAMES)) == 60


@pytest.mark.slow
def test_a_class_that_is_full_or_closed_says_so(api):
    group = api.class_of(MOST_STUDENTS - 1, start=False)
    group.do("/settings", closed=True)
    refused(group.post("/students"), 409, "closed to newcomers")
    group.do("/settings", closed=False)
    group.join()
    refused(group.post("/students"), 409, f"full, at {MOST_STUDENTS}")


def test_joining_takes_no_personal_data_and_can_be_sent_twice(api):
    group = api.class_of(0, start=False)
    refused(group.post("/students", name="Ada"), 422, "no field 'name'")
    again = {"Idempotency-Key": "k" * 16}
    first, second = (group.call("POST", "/students", None, {}, **again).json() for _ in "12")
    assert first == second
    assert group.view()["students"] == [first["name"]]


def test_a_latecomer_takes_over_a_bot_and_the_next_gets_a_new_table(api):
    group = api.class_of(3)
    late = group.join()
    assert bots_at(group) == [[False, False], [False, False]]
    assert late in group.names_at(2)
    table = group.table(2)
    api.wait(30)
    assert table.view()["scene"]["turns"] <= 1, "the bot must not play on in that seat"
    assert table.answer(table.waiting[0]).status_code == 200
    later = group.join()
    assert group.place(later) == {"room": group.table(3).code, "seat": 0}
    assert bots_at(group)[2] == [False, True]


def test_someone_who_comes_after_the_round_waits_for_the_next(api):
    group = api.class_of(2)
    group.do("/finish", seconds=0)
    late = group.join()
    assert group.place(late)["room"] is None
    group.do("/rounds/2")
    assert group.place(late)["room"] is not None


def test_a_return_code_moves_a_seat_to_a_new_device_once(api):
    group = api.class_of(2)
    name, table = group.names_at(1)[0], group.table(1)
    place, old = group.place(name), group.tokens[name]
    code = group.do(f"/students/{name}/return-code")["return_code"]
    refused(group.post("/returns", return_code="CCCCCC"), 403, "wrong, used or out of date")
    back = group.post("/returns", return_code=f" {code.lower()} ").json()
    group.tokens[name] = back["token"]
    assert (back["name"], group.place(name)) == (name, place)
    assert group.table(1).view(0)["room"]["seat"] == 0
    assert group.call("GET", "/me", old).status_code == 401
    assert table.call("GET", "/view", old).status_code == 401
    refused(group.post("/returns", return_code=code), 403, "wrong, used or out of date")


def test_a_return_code_runs_out(api):
    group = api.class_of(1, start=False)
    code = group.do(f"/students/{group.view()['students'][0]}/return-code")["return_code"]
    api.wait(return_codes.GOOD_FOR)
    refused(group.post("/returns", return_code=code), 403, "out of date")


def test_moving_swaps_two_students_or_takes_a_bots_seat_or_opens_a_table(api):
    group = api.class_of(5)
    (a, b), (c, d), (e, _bot) = map(group.names_at, (1, 2, 3))
    for _twice in "12":
        group.do(f"/students/{a}/seat", table=2, seat=1)
    assert (group.names_at(1), group.names_at(2)) == ([d, b], [c, a])
    assert group.place(d) == {"room": group.table(1).code, "seat": 0}
    assert group.table(1).call("GET", "/view", group.tokens[a]).status_code == 401
    group.do(f"/students/{b}/seat", table=3, seat=1)
    assert (bots_at(group)[0], group.names_at(3)) == ([False, True], [e, b])
    for _twice in "12":
        group.do(f"/students/{e}/seat", table=None)
    assert (group.names_at(4)[0], len(group.view()["tables"])) == (e, 4)
    group.do(f"/students/{d}/seat", table=4, seat=1)
    assert group.view()["tables"][0]["ending"] == "stopped", "bots do not play on alone"


@pytest.mark.parametrize(
    ("body", "words"), [({"table": 9}, "no table 9"), ({"table": 2, "seat": 7}, "no seat 7")]
)
def test_a_move_to_nowhere_changes_nothing(api, body, words):
    group = api.class_of(4)
    before = group.view()
    refused(group.post(f"/students/{group.names_at(1)[0]}/seat", group.host, **body), 409, words)
    assert group.view() == before


def test_a_vote_at_a_table_resolves_when_the_student_that_it_waits_for_is_removed(api):
    group = api.class_of(3, "auction")
    table = group.table(1)
    table.answer(table.waiting[0], "bid")
    *quick, slow = table.waiting
    for seat in quick:
        table.answer(seat)
    name, before = group.names_at(1)[slow], table.view()["log"]
    assert group.call("DELETE", f"/students/{name}", group.host).status_code == 200
    api.wait(10)
    assert len(table.view()["log"]) > len(before)
    assert name not in [*group.view()["students"], *group.names_at(1)]
    assert group.call("GET", "/me", group.tokens[name]).status_code == 401
    assert table.call("GET", "/view", group.tokens[name]).status_code == 401
