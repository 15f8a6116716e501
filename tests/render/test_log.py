from tiltboard.kernel import Event
from tiltboard.render.log import LOG_LINES, latest_lines
from tiltboard.scene import Dice, Line

ROLL = Dice([6], seconds=1)


def log(audiences, seat, backlog=1000):
    events = [Event("rolls", (), to) for to in audiences]
    return latest_lines(events, seat, lambda index: Line(str(index), cue=ROLL), backlog)


def test_a_seat_numbers_only_the_lines_that_it_hears():
    def heard(seat):
        lines = log([None, (0,), None], seat)
        return [(line["n"], line["text"], line.get("private")) for line in lines]

    assert heard(0) == [(1, "0", None), (2, "1", True), (3, "2", None)]
    assert heard(1) == heard(None) == [(1, "0", None), (2, "2", None)]


def test_only_the_latest_lines_are_sent_and_they_keep_their_numbers():
    assert [line["n"] for line in log([None] * (LOG_LINES + 5), 0)] == [*range(6, LOG_LINES + 6)]


def test_a_line_loses_its_cue_behind_a_backlog_of_public_lines_alone():
    lines = log([None, None, (0,), (0,), None], 0, backlog=1)
    assert [line["cue"] for line in lines] == [None, ROLL, ROLL, ROLL, ROLL]
