"""Students who were away, were removed or have changed device, and the teacher's key."""

import re

from tests.support.api import refused


def seated(view):
    return {seat["name"] for one in view["tables"] for seat in one["seats"] if not seat["bot"]}


def finished(api, students):
    group = api.class_of(students)
    group.do("/finish", seconds=0)
    return group


def test_the_next_round_seats_those_who_are_here_and_the_rest_as_they_show_up(api):
    group = finished(api, 5)
    polling, at_a_table, on_a_socket, late, gone = group.tokens
    old_table = group.place(at_a_table)["room"]
    with group.socket() as socket:
        socket.send_json({"token": group.tokens[on_a_socket]})
        socket.receive_json()
        api.wait(api.timings.here_after_request)
        group.place(polling)
        headers = {"Authorization": f"Bearer {group.tokens[at_a_table]}"}
        api.http.get(f"/api/rooms/{old_table}/view", headers=headers)
        assert group.view()["absent"] == [late, gone]
        assert seated(group.do("/rounds/2")) == {polling, at_a_table, on_a_socket}
    assert group.place(late)["room"] is not None
    view = group.view()
    assert (len(view["tables"]), set(view["students"]) - seated(view)) == (2, {gone})


def test_the_first_round_seats_everyone_and_a_later_one_needs_somebody(api):
    group = api.class_of(3, start=False)
    api.wait(3600)
    assert len(seated(group.do("/start"))) == 3
    group.do("/finish", seconds=0)
    refused(group.post("/rounds/2", group.host), 409, "No student has the class open")


def test_a_removed_student_waits_for_the_teacher(api):
    group, key = api.class_of(2), {"Idempotency-Key": "k" * 20}
    name, token = group.call("POST", "/students", None, {}, **key).json().values()
    group.call("DELETE", f"/students/{name}", group.host)
    refused(group.call("POST", "/students", None, {}, **key), 409, "removed you")
    refused(group.call("GET", "/me", token), 401, "Ask the teacher")
    assert group.do(f"/students/{name}/admission", let_in=True)["students"] == [*group.tokens]

    for let_in in (False, True):
        assert group.post("/me/request", token).status_code == 204
        assert (group.view()["asking"], name in group.view()["students"]) == ([name], False)
        view = group.do(f"/students/{name}/admission", let_in=let_in)
        assert (view["asking"], name in seated(view)) == ([], let_in)
    assert group.call("GET", "/me", token).json()["room"]


def test_a_student_who_is_removed_from_a_finished_table_is_listed_nowhere(api):
    group = finished(api, 2)
    gone, _other = group.tokens
    assert gone not in group.call("DELETE", f"/students/{gone}", group.host).text
    with group.socket() as projector:
        projector.send_json({})
        assert gone not in projector.receive_text()


def test_a_return_code_on_a_device_that_has_joined_again_leaves_one_student(api):
    group = api.class_of(2)
    name, other = group.tokens
    place, spare = group.place(name), group.join()
    code = group.do(f"/students/{name}/return-code")["return_code"]
    refused(group.post("/me/return", group.tokens[spare], return_code="CCCCCC"), 403, "wrong")
    assert group.post("/me/return", group.tokens[spare], return_code=code).json()["name"] == name
    assert group.place(spare) == place
    assert group.view()["students"] == [name, other]
    assert [one["ending"] for one in group.view()["tables"]] == [None, "stopped"]
    refused(group.call("GET", "/me", group.tokens[name]), 401, "Ask the teacher")


def test_a_table_s_own_return_routes_move_the_student_too(api):
    group = api.class_of(4)
    table, name = group.table(1), group.names_at(1)[1]
    code = table.post("/seats/1/return-code", table.tokens[1]).json()["code"]
    refused(group.table(2).post("/returns", code=code), 403, "wrong")
    back = table.post("/returns", code=code).json()
    refused(group.call("GET", "/me", group.tokens[name]), 401, "Ask the teacher")
    group.tokens[name] = back["token"]
    assert group.place(name) == {"room": table.code, "seat": back["seat"]}
    refused(table.call("DELETE", "/seats/1", back["token"]), 409, "the teacher moves")


def test_the_teacher_s_key_can_be_written_down(api):
    assert re.fullmatch(r"(\w{5}-){4}\w{5}", api.class_of(0, start=False).host)


def test_votes_outlast_a_second_ballot_and_can_be_projected_until_the_next_round(api):
    group = finished(api, 2)

    def votes(view):
        return [rule["votes"] for rule in view["house_rules"]]

    assert group.view()["screens"] == ["code", "class", "debrief"]
    group.do("/ballot")
    for token in group.tokens.values():
        group.post("/vote", token, rule="free_tolls")
    group.do("/house-rule", rule="equal_banks")
    group.do("/projector", screen="table", table=1)
    assert votes(group.do("/projector", screen="vote")) == [0, 2, 0]
    assert votes(group.do("/ballot")) == [0, 2, 0]
    assert votes(group.do("/ballot", afresh=True)) == [0, 0, 0]
    group.post("/vote", token, rule="free_tolls")
    assert votes(group.do("/rounds/2")) == [0, 0, 0]
    assert group.do("/projector", screen="code")["screens"] == ["code", "class"]


def test_with_no_student_left_there_is_no_debrief_to_project(api):
    group = api.class_of(1)
    group.call("DELETE", f"/students/{next(iter(group.tokens))}", group.host)
    refused(group.post("/projector", group.host, screen="debrief"), 409, "nothing to debrief")
