"""The server's side of the talk, on a made-up clock."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tiltboard.console.protocol import (
    LARGEST,
    Connected,
    Disconnected,
    Exchange,
    Heard,
    Heartbeat,
    Reset,
    Scored,
    after,
    encode,
    fit,
)
from tiltboard.scene.console import Count, Crack, Show, Tumbler

ORDER = encode(7, Show("Top", "Bottom"))


@pytest.fixture
def exchange():
    """Last answered at 1 second, and sent a program."""
    exchange = Exchange(0, Heartbeat())
    assert exchange.say(ORDER, 1) == b"PING 1 1\n"
    assert exchange.hear(b"PONG 1 1 0\r\n", 1) == [Heard(Connected())]
    assert exchange.say(ORDER, 1) == ORDER.line
    return exchange


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Renée Ångström", "Renee Angstrom  "),
        ("a\\b~c\td🎲", "a?b?c?d?        "),
        ("Seventeen letters", "Seventeen letter"),
    ],
)
def test_text_is_cut_to_what_the_display_has(text, shown):
    assert fit(text) == shown


@given(st.text(st.characters()))
def test_any_text_makes_one_printable_line_of_one_length(text):
    line = encode(7, Show(text, text)).line
    assert len(line) == len(ORDER.line)
    assert line[:-1].decode("ascii").isprintable()


@pytest.mark.parametrize(
    "program",
    [
        Count("", 70_000, 5),
        Count("", 5000, -1),
        Crack("", ()),
        Crack("", (Tumbler(1, 1, 0),)),
        Crack("", (Tumbler(1, 1, 1),) * 9),
    ],
)
def test_a_program_that_the_board_would_ignore_is_refused(program):
    with pytest.raises(ValueError, match="The board takes"):
        encode(1, program)


def test_numbers_wrap_past_zero():
    assert [after(0), after(1), after(LARGEST)] == [1, 2, 1]


def test_what_was_said_before_the_port_opened_is_not_a_board():
    exchange = Exchange(0, Heartbeat())
    assert exchange.hear(b"BOOT 1\nPONG 1 40 7\nSCORE 7 3\n", 0) == []
    exchange.say(ORDER, 1)
    assert exchange.hear(b"\nBOOT 1\nPONG 1 1 0\n", 2) == [Heard(Connected())]


def test_a_two_second_bootloader_is_a_reset_and_no_loss(exchange):
    assert exchange.hear(b"", 3.3) == []
    assert exchange.hear(b"\r\nBOOT 1\r\n", 3.3) == [Heard(Reset())]
    assert exchange.say(ORDER, 3.3).startswith(ORDER.line)


def test_a_reset_button_held_past_the_heartbeat_is_still_a_reset(exchange):
    assert exchange.hear(b"", 4) == [Heard(Disconnected())]
    assert exchange.hear(b"BOOT 1\n", 5) == [Heard(Connected()), Heard(Reset())]


def test_silence_is_one_loss_and_then_a_reason_to_reopen(exchange):
    assert exchange.hear(b"noise\n", 3.6) == [Heard(Disconnected())]
    assert exchange.hear(b"SCORE 7 3\n", 4) == []
    assert not exchange.hopeless(4)
    assert exchange.hopeless(8)


def test_a_board_that_comes_back_with_another_version_is_lost(exchange):
    assert exchange.hear(b"BOOT 2\n", 2) == [Heard(Disconnected())]


def test_replies_are_found_among_garbage_and_across_reads(exchange):
    noise = b"\xff\0\nSCORE 7\nSCORE 7 -1\nSCORE 7 " + b"9" * 5000 + b"\n" + b"x" * 5000
    assert exchange.hear(noise, 1) == []
    assert exchange.hear(b"SCORE 7 1\nSCO", 1) == []
    assert exchange.hear(b"RE 7 12\r\n", 1) == [Heard(Scored(12), 7)]


def test_only_a_ping_that_followed_the_program_can_show_it_missing(exchange):
    newer = encode(8, Show("", ""))
    assert exchange.say(ORDER, 1.5) == b"PING 1 2\n"
    assert exchange.say(newer, 2) == newer.line + b"PING 1 3\n"
    exchange.hear(b"PONG 1 2 7\n", 2)
    assert exchange.say(newer, 2) == b""
    exchange.hear(b"PONG 1 3 7\n", 2)
    assert exchange.say(newer, 2) == newer.line
