import pytest
from starlette.websockets import WebSocketDisconnect


def test_views_are_pushed_and_answers_taken(api):
    room = api.room("auction")
    with room.socket() as player, room.socket() as spectator:
        player.send_json({"token": room.tokens[0]})
        spectator.send_json({"token": None})
        answer = {"prompt": player.receive_json()["prompt"]["id"], "choice": "steal"}
        spectator.receive_json()

        player.send_json(answer)
        assert player.receive_json() == room.view(0)
        assert spectator.receive_json() == room.view()
        version = room.view()["version"]
        player.send_json(answer)
        assert player.receive_json()["version"] == version

        spectator.send_json(room.first_choice(1))
        assert spectator.receive_json()["status"] == 403


@pytest.mark.parametrize(
    ("message", "status"),
    [("{", 422), ("[]", 422), ("[" * 9999, 422), ('{"prompt": "9-9", "choice": "bid"}', 409)],
    ids=lambda value: str(value)[:9],
)
def test_a_bad_message_is_answered_and_play_goes_on(api, message, status):
    room, second = api.room("auction"), api.room("auction")
    with room.socket() as socket:
        socket.send_json({"token": room.tokens[0]})
        view = socket.receive_json()
        socket.send_text(message)
        assert socket.receive_json()["status"] == status
        socket.send_bytes(b"\xff")
        assert socket.receive_json()["status"] == 422
        assert second.answer(0).status_code == 200
        socket.send_json(room.first_choice(0))
        assert socket.receive_json()["version"] == view["version"] + 1


@pytest.mark.parametrize(
    ("code", "hello", "status"),
    [(None, {"token": "wrong"}, 401), (None, {"token": 5}, 422), ("AAAAA", {}, 404)],
)
def test_a_bad_greeting_gets_the_cause_and_no_view(api, code, hello, status):
    room = api.room()
    room.code = code or room.code
    with room.socket() as socket:
        socket.send_json(hello)
        assert socket.receive_json()["status"] == status
        with pytest.raises(WebSocketDisconnect):
            socket.receive_json()
