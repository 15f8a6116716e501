import pytest

from tiltboard.kernel.errors import TiltboardError
from tiltboard.rooms.names import bot_name, checked_name, distinct_name

INVISIBLE = ["\u3164", "\u2800\u2800", "\u115f\u1160", "\uffa0", "\u200d", "\ufe0f", "\u0301\u0302"]
HIDING = ["Ann\u3164", "A\u200bnn", "Ann\u2800", "\u202eAnn", "Ann\u00ad"]
PILED = [
    "A" + "\u0336" * 20,
    "Z\u0351\u036b\u0343\u036a\u0302o",
    "a" + "\u0301\u200d" * 6,
    "ก" + "้" * 9,
]


@pytest.mark.parametrize("name", [*INVISIBLE, *HIDING])
def test_a_name_that_cannot_all_be_seen_is_refused(name):
    with pytest.raises(TiltboardError, match="invisible"):
        checked_name(name)


@pytest.mark.parametrize("name", PILED)
def test_a_pile_of_marks_is_refused(name):
    with pytest.raises(TiltboardError, match="too many marks"):
        checked_name(name)


@pytest.mark.parametrize(
    "name",
    ["Nguyễn", "שָׁלוֹם", "ཀརྨ་བསྒྲུབས", "น้ำผึ้ง", "می\u200cنا", "👩\u200d🚀", "❤️", "1️⃣", "李", "민준"],
)
def test_names_in_any_script_are_taken_whole(name):
    assert len(checked_name(name)) >= len(name) - 1
    assert distinct_name(checked_name(name), ["Ann"]) == checked_name(name)


@pytest.mark.parametrize(
    ("taken", "typed"),
    [
        ("Ann", "\u0410nn"),
        ("Ann", "\u0430NN"),
        ("\u0410nn", "Ann"),
        ("Ann", "Ａｎｎ"),
        ("Ann", "𝐀𝐧𝐧"),
        ("Ann", "An\u200dn"),
        ("Zoë", "Zoe\u0308"),
        ("Zoë", "Z\u03bf\u0451"),
        ("Ian", "lan"),
        ("Ian", "ian"),
        ("BOB", "B0B"),
        ("Tom", "\u0422\u043em"),
    ],
)
def test_a_look_alike_is_numbered(taken, typed):
    assert distinct_name(checked_name(typed), [taken]) == f"{checked_name(typed)} 2"


@pytest.mark.parametrize(("taken", "typed"), [("Zoë", "Zoe"), ("Ann", "Anna"), ("Ali", "Eli")])
def test_names_that_can_be_told_apart_stay_as_they_are(taken, typed):
    assert distinct_name(typed, [taken]) == typed


def test_a_number_is_not_a_way_round():
    assert distinct_name("Ann", ["Ann", "\u0410nn 2"]) == "Ann 3"


def test_bots_never_run_out_of_names_or_take_one_like_a_player_s():
    names = ["\u0420ebble"]
    for _seat in range(40):
        names.append(bot_name(names))
    assert len(set(names)) == 41
    assert "Pebble" not in names
