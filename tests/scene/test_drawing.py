from xml.etree import ElementTree

import pytest

from tiltboard.scene import svg
from tiltboard.scene.text import in_quotes, initials


def test_words_stay_words_in_a_drawing():
    words = '"><script>&'
    drawn = ElementTree.fromstring(svg.at(0, 0, svg.text(words, 9), data_note=words))
    assert (drawn.get("data-note"), drawn[0].text, len(drawn[0])) == (words, words, 0)


def test_a_mistyped_icon_is_an_error_and_not_a_blank():
    with pytest.raises(LookupError):
        svg.icon("no-such-icon")


def test_no_two_players_share_initials():
    assert initials(["Ann", "anna", "Ben", "Player 1", "Player 2", "A"]) == [
        *["An", "Aa", "B", "P1", "P2", "A6"]
    ]


def test_quotation_marks_are_never_doubled():
    cards = ["Six", "“Jingle Bells”", "Who sang “Respect”?", "“Yes” or “No”"]
    assert [*map(in_quotes, cards)] == [
        *["“Six”", "“Jingle Bells”", "“Who sang ‘Respect’?”", "“‘Yes’ or ‘No’”"]
    ]
