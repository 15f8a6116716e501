"""Files that LibreOffice 7.4 saved. Their cards are model-written."""

from pathlib import Path

import pytest

from tests.sheets.making import cards, faults, imported, quiz

SAVED = Path(__file__).parent / "libreoffice"


def saved(name):
    return (SAVED / name).read_bytes()


@pytest.mark.parametrize(
    "name", ["quiz.xlsx", "quiz.ods", "quiz-utf-8.csv", "quiz-utf-16.csv", "quiz-windows-1252.csv"]
)
def test_a_quiz_gives_the_same_cards_in_each_format(name):
    assert quiz(saved(name)) == [
        ("Where is São Paulo?", "Brazil", ["Chile", "Perú"]),
        (
            "Who wrote “Beloved”, in 1987?",
            "Toni Morrison",
            ["Zadie Smith; Alice Walker", '"Nobody"'],
        ),
        ("Which share is half?", "50%", ["25%", "0.75", "None of the above"]),
        ("Lima is in Peru.", "TRUE", ["FALSE"]),
        ("What does a café\ncharge?", "€3", ["$2.50", "1200"]),
    ]
    assert [card.get("answer_at") for card in cards(saved(name))] == [None, None, "b", None, None]


@pytest.mark.parametrize("name", ["workbook.xlsx", "workbook.ods"])
def test_our_workbook_keeps_its_text_and_its_order(name):
    data = imported(saved(name), None).data
    (card,) = data["decks"]["quiz-asian"]
    assert (card["text"], card["answer"], card["wrong"], card["answer_at"]) == (
        "Is <i>this</i> &amp; that markup?",
        "B) Yes",
        ["A) No", "C) All of the above"],
        "b",
    )
    assert [len(deck) for deck in data["decks"].values()] == [2, 2, 1, 2, 2, 2]


def test_aiken_text_from_the_word_processor():
    assert quiz(saved("aiken.txt")) == [("Where is São Paulo?", "Brazil", ["Chile"])]


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("aiken.docx", "This is a Word document"),
        ("aiken.doc", "This is a Word document"),
        ("aiken.odt", "This is a text document"),
        ("quiz.xls", "This is an old XLS file"),
    ],
)
def test_a_file_of_another_kind_is_called_what_it_is(name, words):
    (fault,) = faults(saved(name))
    assert fault.what.startswith(words)
