"""Views on a real connection, read by a client that is not ours."""

import json
import socket
from contextlib import ExitStack

from websockets.extensions.permessage_deflate import ClientPerMessageDeflateFactory
from websockets.frames import Frame, Opcode
from websockets.sync.client import connect

from tests.support.api import RoomClient
from tests.support.planting import plant, token_of
from tests.support.suite import positions
from tests.support.wire import UPGRADE, client_of, until
from tiltboard.games.registry import find_game

COMPRESSIONS = [
    {},
    {"compression": None},
    {"extensions": [ClientPerMessageDeflateFactory(server_max_window_bits=9)]},
    {},
]


def greeted(stack, port, room, token, **manner):
    address = f"ws://127.0.0.1:{port}/api/rooms/{room.code.lower()}/live"
    line = stack.enter_context(connect(address, proxy=None, **manner))
    line.send(json.dumps({"token": token}))
    line.recv(20)
    return line


def near_a_private_line():
    game = find_game("diversecity")
    for seed in range(20):
        match = []
        for position in positions(game, game.setup(4), seed, "steady"):
            match.append(position)
            if len(match) > 10 and any(event.to for event in position.events_from(0)):
                return match[-8], position.answers[len(match[-8].answers) :]
    raise AssertionError("Nobody kept a card.")


def test_each_seat_is_pushed_its_own_whole_view_however_it_is_compressed(db, port):
    start, answers = near_a_private_line()
    room = RoomClient(client_of(port), plant(db, start, 4), "host", map(token_of, range(4)))
    with ExitStack() as stack:
        seats = zip(room.tokens, COMPRESSIONS, strict=True)
        lines = [greeted(stack, port, room, None)]
        lines += [greeted(stack, port, room, token, **manner) for token, manner in seats]
        for answer in answers:
            given = room.first_choice(answer.seat) | {"choice": answer.choice}
            lines[answer.seat + 1].send(json.dumps(given))
            views = [json.loads(line.recv(20)) for line in lines]
            assert views == room.views()
    assert sum("Only you know" in json.dumps(view) for view in views) == 1


def test_an_answer_counts_although_its_sender_hangs_up_at_once(port):
    room = client_of(port).room("privilege")
    seat, version = room.waiting[0], room.view()["version"]
    with socket.create_connection(("127.0.0.1", port), timeout=20) as raw:

        def send(message):
            raw.sendall(Frame(Opcode.TEXT, json.dumps(message).encode()).serialize(mask=True))

        raw.sendall(UPGRADE.format(room.code).encode())
        assert b" 101 " in raw.recv(1024)
        send({"token": room.tokens[seat]})
        assert raw.recv(1) == b"\x81"
        send(room.first_choice(seat))
        raw.shutdown(socket.SHUT_WR)
        until(lambda: room.view()["version"] > version)


def test_messages_that_come_faster_than_they_are_taken_all_get_their_reply(port):
    room = client_of(port).room("privilege")
    with ExitStack() as stack:
        line = greeted(stack, port, room, room.tokens[0])
        for _burst in range(3):
            for _message in range(20):
                line.send(json.dumps({"prompt": "stale", "choice": "x"}))
            assert [json.loads(line.recv(20))["status"] for _message in range(20)] == [409] * 20
