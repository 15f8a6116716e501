"""The real sketch, in simavr, against the real link."""

import asyncio
import queue
import random
import threading
import time
from contextlib import aclosing, suppress

import pytest

from tests.support.board import MARKER, MARKER_ON_NOTCH, NOTCH, TIMEOUT, Board
from tiltboard.console import protocol
from tiltboard.console.link import Link
from tiltboard.console.protocol import (
    Connected,
    Disconnected,
    Heartbeat,
    Pressed,
    Reset,
    Scored,
    ScoreSoFar,
)
from tiltboard.scene.console import REST, Count, Crack, Show, Tumbler

SAFE = Crack("Safe", (Tumbler(6, 4, 60), Tumbler(0, 3, 50), Tumbler(14, 2, 40)))


class Host:
    """Iterates a link on a loop of its own, as the server does."""

    def __init__(self, port):
        self.heartbeat = Heartbeat(every=0.05, silence=2 * TIMEOUT)
        self.link = Link(port, self.heartbeat)
        self.load = self.link.load
        self.reading = threading.Event()
        self.reading.set()
        self._events = queue.Queue()
        self._loop = asyncio.new_event_loop()
        self._task = self._loop.create_task(self._read())
        self._thread = threading.Thread(target=self._loop.run_until_complete, args=[self._task])
        self._thread.start()

    async def _read(self):
        with suppress(asyncio.CancelledError):
            async with aclosing(self.link.events()) as events:
                async for event in events:
                    reading = self.reading.is_set()
                    self._events.put(event)
                    if not reading:
                        await asyncio.to_thread(self.reading.wait)

    def expect(self, *events):
        assert [self._events.get(timeout=TIMEOUT) for _ in events] == list(events)

    def stop(self):
        if self._thread.is_alive():
            self.reading.set()
            self._loop.call_soon_threadsafe(self._task.cancel)
            self._thread.join()
            self._loop.close()


@pytest.fixture
def board(tmp_path):
    with Board(tmp_path) as board:
        yield board


@pytest.fixture
def host(board):
    host = Host(board.port)
    try:
        host.expect(Connected())
        yield host
    finally:
        host.stop()


def rows(top, bottom):
    return top.ljust(16), bottom.ljust(16)


def progress(last):
    return [ScoreSoFar(score) for score in range(1, last + 1)]


def nothing_else_came(board, host):
    host.load(Show("The end", ""))
    board.wait_for("The end")
    board.press()
    host.expect(Pressed())


def test_it_waits_for_tiltboard_until_it_is_heard_and_after(board):
    assert board.wait_for("Waiting") == rows("Waiting for", "Tiltboard")
    host = Host(board.port)
    try:
        host.expect(Connected())
        assert host.link.connected
        assert board.wait_for("Ready") == rows("Tiltboard", "Ready")
    finally:
        host.stop()
    assert not host.link.connected
    board.wait_for("Waiting for")
    assert not board.in_use


def test_show_fills_both_rows_and_reports_presses(board, host):
    host.load(Show("Order of play", "0123456789abcdef"))
    assert board.wait_for("abcdef") == rows("Order of play", "0123456789abcdef")
    board.press(2)
    host.expect(Pressed(), Pressed())


def test_reset_is_reported_and_the_program_starts_again(board, host):
    host.load(Count("Ana", 60_000, 75))
    board.wait_for("Press to start")
    board.press(2)
    host.expect(*progress(2))
    board.reset(bootloader_ms=2000)
    board.wait_for("Press to start")
    board.press()
    host.expect(Reset(), ScoreSoFar(1))


def test_count_starts_at_the_first_press_and_shows_the_time_left(board, host):
    host.load(Count("Ana", 2000, 75))
    board.wait_for("Press to start")
    with board.held():
        board.run(2500)
        assert board.lcd == rows("Ana", "Press to start")
        board.press(3, gap_ms=150)
        assert board.lcd == rows("Ana", "3           1.6s")
        board.run(1530)
        assert board.lcd == rows("Ana", "3           0.1s")
        board.run(40)
        assert board.lcd == rows("Ana", "Time! Score 3")
    host.expect(*progress(3), Scored(3))


@pytest.mark.parametrize(
    ("program", "presses", "score"),
    [
        pytest.param(Count("Ana", 5000, 99), {"times": 75}, 75, id="mashing"),
        pytest.param(Count("Ana", 1000, 99), {"times": 10, "bounces": 4}, 10, id="bounce"),
        pytest.param(Count("Ana", 1000, 7), {"times": 12}, 7, id="cap"),
        pytest.param(Count("Ana", 1000, 99), {"times": 14, "gap_ms": 101}, 10, id="late"),
        pytest.param(Count("Ana", 500, 99), {"gap_ms": 1200}, 1, id="held"),
    ],
)
def test_count_scores_honest_presses(board, host, program, presses, score):
    host.load(program)
    board.wait_for("Press to start")
    board.press(**presses)
    assert board.wait_for("Time!") == rows("Ana", f"Time! Score {score}")
    host.expect(*progress(score), Scored(score))
    nothing_else_came(board, host)


def test_the_marker_runs_to_and_fro_at_its_step(board, host):
    with board.held():
        host.load(Crack("Safe", (Tumbler(6, 4, 60),)))
        board.wait_for(MARKER)
        board.run(25)
        for column in [*range(16), *range(14, 0, -1), 0, 1, 2]:
            cells = list(f"      {NOTCH * 4}      ")
            cells[column] = MARKER_ON_NOTCH if 6 <= column < 10 else MARKER
            assert board.lcd == rows("Safe", "".join(cells))
            board.run(60)


def test_crack_opens_every_tumbler(board, host):
    host.load(SAFE)
    for _ in SAFE.tumblers:
        board.press_on_notch()
    assert board.wait_for("Cracked") == rows("Safe", "Cracked!")
    board.press()
    host.expect(*progress(3), Scored(3))
    nothing_else_came(board, host)


def test_a_miss_ends_crack_with_those_opened(board, host):
    host.load(SAFE)
    board.press_on_notch()
    board.press_off_notch()
    assert board.wait_for("Missed") == rows("Safe", "Missed! 1 of 3")
    board.press()
    host.expect(ScoreSoFar(1), Scored(1))
    nothing_else_came(board, host)


@pytest.mark.parametrize(("steps", "score"), [(5, 0), (6, 1), (9, 1), (10, 0), (21, 1)])
def test_the_notch_is_exactly_its_columns(board, host, steps, score):
    with board.held():
        host.load(Crack("Safe", (Tumbler(6, 4, 60),)))
        board.wait_for(MARKER)
        board.run(steps * 60 + 25)
        board.press()
    host.expect(*progress(score), Scored(score))


def test_presses_in_the_rest_are_ignored_and_the_next_marker_starts_at_the_left(board, host):
    host.load(SAFE)
    with board.held():
        board.press_on_notch()
        board.press(7)
        board.run(REST - 8 * 66 - 15)
        assert board.lcd == rows("Safe", "Opened 1 of 3")
        board.run(35)
        assert board.lcd == rows("Safe", MARKER_ON_NOTCH + NOTCH * 2)
        board.press()
    host.expect(*progress(2))


def test_the_longest_program_fits_the_board(board, host):
    host.load(Crack("Longest", (Tumbler(15, 16, protocol.LARGEST),) * protocol.MOST_TUMBLERS))
    assert board.wait_for(MARKER) == rows("Longest", MARKER + " " * 14 + NOTCH)


def test_garbage_changes_nothing(board):
    text = b"|Garbage         |"
    show = b"SHOW 9 " + text + b" " + text
    board.wait_for("Waiting")
    with board.held():
        board.inject(b"SHOW 1 |Steady          | |as ever         |\n")
        board.wait_for("as ever")
        for line in [
            random.Random(1).randbytes(1000),
            *(b"x" * length + show for length in (143, 144, 256)),
            show + b"x" * 500,
            show + b" 1",
            show + b"\0",
            show[:-1],
            show.replace(b"G", b"\x01"),
            b"SHOW 65536 " + text + b" " + text,
            b"COUNT 9 " + text + b" 5000",
            b"COUNT 9 " + text + b" -1 5",
            b"CRACK 9 " + text,
            b"CRACK 9 " + text + b" 1 1 0",
            b"CRACK 9 " + text + b" 1 1 1" * 9,
        ]:
            board.inject(line + b"\n")
            board.run(20)
            assert board.lcd == rows("Steady", "as ever"), line
        board.inject(show + b"\n")
        board.wait_for("Garbage")


def test_a_program_that_noise_spoils_is_sent_again(board, host):
    with board.held():
        # No ping may come between the noise and the program, as it would take the blow.
        host.heartbeat.every = TIMEOUT
        host.load(Show("First", ""))
        board.wait_for("First")
        board.inject(b"\xff")
        host.load(Show("Second", ""))
        host.heartbeat.every = 0.5
    board.wait_for("Second")


@pytest.mark.parametrize(
    ("name", "shown"),
    [("\nPING 2 1\n", "?PING 2 1?"), ("| 1 1 |%s%n\0\x01", "| 1 1 |%s%n??"), ("Zoë 李", "Zoe ?")],
)
def test_a_hostile_name_is_only_text(board, host, name, shown):
    host.load(Count(name, 100, 5))
    assert board.wait_for("Press to start") == rows(shown, "Press to start")
    board.press()
    host.expect(ScoreSoFar(1), Scored(1))


def test_a_result_for_an_earlier_program_is_dropped(board, host):
    host.load(Count("Ana", 300, 75))
    board.wait_for("Press to start")
    host.reading.clear()
    board.press(3)
    host.expect(ScoreSoFar(1))
    board.wait_for("Time!")
    host.load(Count("Ana", 300, 75))
    host.reading.set()
    board.wait_for("Press to start")
    board.press()
    host.expect(ScoreSoFar(1), Scored(1))


def test_a_board_of_another_version_is_never_connected(board, monkeypatch, caplog):
    monkeypatch.setattr(protocol, "VERSION", 2)
    host = Host(board.port)
    try:
        host.load(Show("Never", "shown"))
        assert board.wait_for("Wrong") == rows("Wrong version", "Upload sketch")
        deadline = time.monotonic() + TIMEOUT
        while not caplog.messages and time.monotonic() < deadline:
            board.run(100)
        board.run(2000)
        assert not host.link.connected
        assert caplog.messages == ["The console speaks version 1, not 2. Upload the sketch again."]
    finally:
        host.stop()


def test_a_pulled_cable_is_lost_and_its_return_starts_the_program_again(board, host):
    host.load(Count("Ana", 60_000, 75))
    board.wait_for("Press to start")
    board.press(2)
    host.expect(*progress(2))
    board.unplug()
    host.expect(Disconnected())
    assert not host.link.connected
    board.plug()
    host.expect(Connected())
    assert board.wait_for("Press to start") == rows("Ana", "Press to start")
    board.press()
    host.expect(ScoreSoFar(1))


def test_a_silent_board_is_lost_until_it_answers(board, host):
    host.heartbeat.patience = TIMEOUT
    with board.held():
        host.heartbeat.silence = 0.3
        host.expect(Disconnected())
        assert not host.link.connected
        host.heartbeat.silence = TIMEOUT
        host.load(Show("Meanwhile", ""))
    host.expect(Connected())
    board.wait_for("Meanwhile")
