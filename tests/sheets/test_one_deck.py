"""One deck's file, as people save it."""

import base64
import csv
import html
import json
import unicodedata
from datetime import date
from urllib.parse import quote, quote_plus

import pytest

from tests.sheets.making import (
    CARDS,
    CITY,
    CONTEST,
    LIFE,
    QUIZ,
    as_csv,
    as_ods,
    as_xlsx,
    cards,
    check_faults,
    faults,
    imported,
    ods_cell,
    ods_row,
    patched,
    quiz,
)
from tiltboard.games.registry import find_game
from tiltboard.sheets import BadSheet

HEAD, *ROWS = QUIZ
CLEAN = as_csv(QUIZ)
FILE = "mine.csv"


def numbered(*after):
    """For each card: its number, its question, four choices (the second right) and `after`."""
    return [
        [number, question, wrong[0], answer, wrong[1], "", *after]
        for number, (question, answer, wrong) in enumerate(CARDS, 1)
    ]


KAHOOT = [
    [],
    ["", "Unit 4"],
    ["", "Fill in one question a row."],
    ["", "Question - max 120 characters"]
    + [f"Answer {n} - max 75 characters" for n in (1, 2, 3, 4)]
    + ["Time limit (sec) – 5, 10, 20, 30, 60", "Correct answer(s) - choose at least one"],
    *numbered(20, 2),
    [4],
    [5, "", "", "", "", "", 20],
]
BLOOKET = [
    ["Blooket\nImport Template"],
    [
        *("Question #", "Question Text", "Answer 1", "Answer 2"),
        *("Answer 3\n(Optional)", "Answer 4\n(Optional)", "Time Limit (sec)\n(Max: 300 seconds)"),
        *("Correct Answer(s)\n(Only include Answer #)", "", ""),
    ],
    *numbered(20, 2),
    [4],
]
QUIZIZZ = [
    [
        *("Question Text", "Question Type", *(f"Option {n}" for n in range(1, 6))),
        *("Correct Answer", "Time in seconds", "Image Link", "Answer explanation"),
    ],
    ["Text of the question\n\n(required)\n\n", "Its type", *["A choice"] * 5, "Which is right"],
    *([row[1], "Multiple Choice", *row[2:]] for row in numbered("", 2, 30)),
]
GIMKIT = [
    ["Gimkit Spreadsheet Import Template"],
    ["Question", "Correct Answer", "Incorrect Answer 1", "Incorrect Answer 2 (Optional)"],
    *ROWS,
]
LETTERED = [["No.", "Prompt", "A", "B", "C", "D", "Answer"], *numbered("b")]

SAVED = {
    **{
        name: CLEAN.encode(name)
        for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "utf-32-le")
    },
    **{name: CLEAN.encode(name) for name in ("utf-16-le", "cp1252", "mac-roman")},
    "semicolons": as_csv(QUIZ, ";"),
    "tabs": as_csv(QUIZ, "\t"),
    "tabs with no quoting": "\n".join("\t".join(row) for row in QUIZ),
    "separator line": "sep=;\r\n" + as_csv(QUIZ, ";"),
    "old Mac lines": as_csv(QUIZ, lineterminator="\r"),
    "all quoted, and padded": as_csv(QUIZ, quoting=csv.QUOTE_ALL).replace('","', '" , "'),
    "padding": as_csv([f"\xa0{cell} " for cell in row] for row in QUIZ),
    "detached accents": unicodedata.normalize("NFD", CLEAN),
    "titles and gaps": as_csv([["Quiz; week 3"], ["Question"], [], HEAD, [""] * 4, *ROWS, [" "]]),
    "reversed": as_csv(row[::-1] for row in QUIZ),
    "other words": as_csv(
        [["QUESTION:", "correctAnswer", "Distractor A", "wrong_answer #2"], *ROWS]
    ),
    "one heading twice": as_csv([["Q", "Correct", "Wrong", "Wrong"], *ROWS]),
    "headings repeated": as_csv([HEAD, ROWS[0], HEAD, *ROWS[1:]]),
    "wrong answers in one cell": as_csv(
        [["Question", "Answer", "Wrong answers"], *([q, a, " | ".join(w)] for q, a, w in CARDS)]
    ),
    "a million bare rows": CLEAN + ",,,\n" * 1_048_000,
    "fenced": f"```csv\n{CLEAN}```\n",
    "Markdown": "\n".join(f"| {' | '.join(row)} |" for row in (HEAD, ["---"] * 4, *ROWS)),
    "Kahoot": as_xlsx(KAHOOT),
    "Kahoot as CSV": as_csv(KAHOOT, ";"),
    "Kahoot, reversed": as_csv([*row, *[""] * (8 - len(row))][::-1] for row in KAHOOT),
    "Kahoot, with no dashes": as_csv(KAHOOT).replace(" - ", " "),
    "a remark with no heading": as_csv([[*HEAD, ""], [*ROWS[0], "check"], *ROWS[1:]]),
    "a terminal's colours": CLEAN.replace("Brazil", "\x1b[32mBrazil\x1b[0m"),
    "Blooket": as_csv(BLOOKET),
    "Quizizz": as_xlsx(QUIZIZZ),
    "Gimkit": as_csv(GIMKIT),
    "lettered": as_csv(LETTERED),
    "XLSX with notes": as_xlsx({"Notes": [["To do"]], "Mine": [[], *([None, *r] for r in QUIZ)]}),
    "ODS to its last row": as_ods(
        [*QUIZ, ods_row(['<table:table-cell table:number-columns-repeated="16384"/>'], 1_048_572)]
    ),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_quiz_gives_the_same_cards_however_it_is_saved(way):
    assert cards(SAVED[way]) == cards(CLEAN)
    assert quiz(CLEAN) == CARDS


def test_it_replaces_one_deck_and_is_not_said_to_be_model_written():
    built_in, back = find_game(CITY).built_in_pack.data, imported(CLEAN, name="C:\\me\\Week 3.csv")
    assert back.data["board"] == built_in["board"]
    changed = [name for name, deck in back.data["decks"].items() if deck != built_in["decks"][name]]
    assert changed == back.decks == ["quiz-asian"]
    assert back.data["about"]["title"] == "Week 3"
    assert back.data["about"]["note"] == (
        "The deck “Asian quiz” comes from Week 3.csv. "
        "The map and any other decks are built in, and only those are model-written."
    )


@pytest.mark.parametrize(
    "encode",
    [html.escape, quote_plus, quote, lambda text: base64.b64encode(text.encode()).decode()],
)
def test_open_trivia_db_is_read_in_each_of_its_encodings(encode):
    asked = [*CARDS, ("Is 1+1 <3 & 50% &copy?", "True", ["False"])]
    results = [
        {"type": encode("multiple"), "difficulty": encode(level), "category": encode("Art & Life")}
        | {"question": encode(question), "correct_answer": encode(answer)}
        | {"incorrect_answers": [encode(one) for one in wrong]}
        for (question, answer, wrong), level in zip(asked, ["easy", "medium"] * 2, strict=True)
    ]
    reply = json.dumps({"response_code": 0, "results": results})
    assert quiz(reply) == asked
    first, second, *_ = cards(reply)
    assert (first["topic"], first["level"], second["level"]) == ("Art & Life", "easy", "")
    assert "CC BY-SA" in first["source"]


@pytest.mark.parametrize(
    ("game", "text", "deck"),
    [
        (LIFE, "Job,Description,Pay\nVet,Heals.,900", "career"),
        (CONTEST, "Name,Joke,Effect\nOops,Ha.,draw", "events"),
        (CONTEST, "Name,Joke,Type,VP,Ability\nMe,Ha.,race,5,", "identities"),
        ("city-escape", "Word\nTulip", "words"),
        (CITY, "Text,Kind\nWho?,question", "diversecity"),
        (CITY, as_xlsx({"Quiz Latino": QUIZ}), "quiz-latino"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "xlsx",
)
def test_the_only_deck_that_fits_is_used(game, text, deck):
    assert imported(text, None, game).decks == [deck]


def test_the_decks_that_could_be_meant_are_named():
    with pytest.raises(BadSheet, match="Say which you mean: Identities, Buffs") as error:
        imported("Name,Joke,Type,VP\nMe,Ha.,race,5", None, CONTEST)
    assert error.value.decks == ["identities", "buffs"]


@pytest.mark.parametrize("heading", ["id", "ID", "#", "No.", "Number", "Card number", ""])
def test_an_id_is_never_a_number_of_copies(heading):
    (card,) = cards(f"{heading},question,answer,wrong\n1000000,A?,b,c")
    assert card["count"] == 1


@pytest.mark.parametrize(
    "typed",
    [
        *("2500", "$2,500", "2,500.00", "2.500", "2.500,00 €", "2\u202f500", "2'500", "USD 2500"),
        *("2.5k", "2.5E+03", "２５００", "+2500", "2500 dollars", "$ 2500.0"),
    ],
)
def test_money_is_read_as_people_type_it(typed):
    rows = [["title", "text", "salary"], ["Vet", "Heals.", typed]]
    assert cards(as_csv(rows), "career", LIFE)[0]["salary"] == 2500


def test_a_point_is_for_thousands_only_where_its_column_shows_that():
    rows = "title;text;salary\nVet;Heals.;12.000\n"
    check_faults(faults(rows, "career", LIFE), (FILE, 2, "C", "could be 12000 or 12"))
    assert cards(f"{rows}Chef;Cooks.;2.500", "career", LIFE)[0]["salary"] == 12_000


@pytest.mark.parametrize(
    ("typed", "effects"),
    [
        ("Pay $1 500.", ["pay 1500"]),
        ("pay 1,500, Miss 2 turns", ["pay 1,500", "miss 2"]),
        ("Go to Downtown; car Mid Size", ["go-to downtown", "car mid-size"]),
        ("Move forward 3 spaces and lose career", ["forward 3", "lose-career"]),
    ],
)
def test_effects_are_read_as_people_type_them(typed, effects):
    rows = [["title", "text", "effect"], ["Day", "So.", typed]]
    assert cards(as_csv(rows), "life", LIFE)[0]["effects"] == effects


def test_a_workbooks_cells_are_read_as_they_are_shown():
    shown = {
        "1446": 1446,
        "0.3": 0.1 + 0.2,
        "50%": (0.5, 9),
        "12.5%": (0.125, "0.0%"),
        "$1,200.00": (1200, '"$"#,##0.00'),
        "€5": (5, "[$€-407]0"),
        "-3 km": (-3, '0" km"'),
        "007": (7, "000"),
        "1969-07-20": (date(1969, 7, 20), "d mmmm yyyy"),
        "TRUE": True,
        "42": ("=6*7", 42),
        "ab": ('="a"&"b"', "ab"),
    }
    rows = [HEAD, *([f"Which is {text}?", cell, "no"] for text, cell in shown.items())]
    assert [card["answer"] for card in cards(as_xlsx(rows))] == list(shown)
    rows = [["title", "text", "salary"], ["Vet", "Heals.", (2500, '#,##0, "k"')]]
    assert cards(as_xlsx(rows), "career", LIFE)[0]["salary"] == 2500
    half = ods_cell("50%", 'office:value-type="percentage" office:value="0.5"')
    assert quiz(as_ods([HEAD, ["Half?", half, "All"]])) == [("Half?", "50%", ["All"])]


def test_an_ods_cell_keeps_its_tabs_and_needs_no_type():
    tabbed = ods_cell("a<text:tab/>b</text:p><text:p>c")
    note = "<office:annotation><text:p>Check</text:p></office:annotation><text:p>"
    untyped = ods_cell("Yes", "").replace("<text:p>", note)
    assert quiz(as_ods([HEAD, [tabbed, untyped, "No"]])) == [("a\tb\nc", "Yes", ["No"])]


def test_cells_that_cannot_be_trusted_are_faults():
    cells = [("=1/0", "#DIV/0!"), (date(2026, 1, 2), 16), (0.5, "# ?/?"), ("=1+1", 77)]
    workbook = as_xlsx([HEAD, *(["Which?", "Yes", "No", cell] for cell in cells)])
    check_faults(
        faults(patched(workbook, "xl/worksheets/sheet1.xml", "<v>77</v>", "")),
        ("Q&A", 2, "D", "gives #DIV/0!"),
        ("Q&A", 3, "D", "took this for a date"),
        ("Q&A", 4, "D", "Format the cell as Text"),
        ("Q&A", 5, "D", "no value yet"),
    )
    error = ods_cell("#N/A", 'table:formula="of:=NA()" office:value-type="string"')
    check_faults(faults(as_ods([HEAD, ["A?", "b", "c", error]])), ("Q&A", 2, "D", "gives #N/A"))


SUMS = "Question,Option 1,Option 2,Option 3,{}\n1+1?,2,3,4,{}\n"


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        (SUMS.format("Correct answer(s)", 2), "3"),
        (SUMS.format("Correct", 2) + "Sky?,red,blue,,2", "3"),
        (SUMS.format("Correct", 2) + "Sky?,red,blue,,Blue", "2"),
        (SUMS.format("Correct", "Choice 1"), "2"),
    ],
)
def test_the_heading_or_the_other_rows_say_whether_2_is_a_number_or_a_text(text, answer):
    assert cards(text)[0]["answer"] == answer


@pytest.mark.parametrize(
    ("raw", "row", "column", "words"),
    [
        (SUMS.format("Correct", 2), 2, "E", "choice 2, or the text of choice 1"),
        (SUMS.format("Correct", '"1,3"'), 2, "", "more than one right answer"),
        (SUMS.format("Correct answer(s)", 0), 2, "E", "its number from 1"),
        (SUMS.format("Correct", ""), 2, "E", "No choice is marked"),
        (SUMS.format("Remark", 1), 1, "", "No column is headed “Right answer”"),
        (CLEAN + '"Two\nlines?",a,b\nWho?,,x,y', 6, "B", "This is empty"),
        (CLEAN + "Who?,x,y,X", 5, "C", "choices are the same"),
        (CLEAN + "Who, then?,w,x,y", 5, "E", "put that text in quotation marks"),
        (CLEAN + '"Who?,w,x,y\nAnd?,a,b,c', 5, "", "unmatched quotation mark"),
        (CLEAN + "Who?,w,x,#REF!", 5, "D", "gives #REF!"),
        (CLEAN + "Who?,w,x," + "y" * 401, 5, "D", "Cut it to 400"),
        ('question,answer,wrong answers\nA?,b,"c, d"', 2, "C", "End each part with a semicolon"),
        ("question,answer,answer,wrong\nA?,b,c,d", 1, "C", "Another column also gives"),
        ("question,answer,wrong,qty\nA?,b,c,1000000", 2, "D", "10,000 or less"),
        ("question,answer,wrong,qty\nA?,b,c,1.5", 2, "D", "not a whole number"),
        (as_csv(ROWS), None, "", "no row of headings"),
        (as_csv([HEAD]), None, "", "There are no cards"),
        ("", None, "", "This is empty"),
        (CLEAN.encode("utf-16")[:-1], None, "", "cut short"),
        (b"\xd0\xcf\x11\xe0", None, "", "Save it as XLSX"),
        (b"%PDF-1.7", None, "", "not a spreadsheet"),
        (as_xlsx(QUIZ)[:-30], None, "", "damaged"),
        (as_xlsx({"A": QUIZ, "B": QUIZ}), None, "", "A, B could each hold"),
        ('{"response_code": 5, "results": []}', None, "", "response_code '5'"),
        ('{"results": [', None, "", "not whole JSON"),
        ('{"results": [{"question": "A?", "incorrect_answers": ["b"]}]}', 1, "", "This is empty"),
    ],
    ids=lambda value: value[-24:] if isinstance(value, str) else "",
)
def test_a_fault_names_its_cell_and_its_cure(raw, row, column, words):
    check_faults(faults(raw), (FILE, row, column, words))


def test_an_id_that_a_built_in_card_has_is_a_fault_in_the_file():
    text = "id,title,text,type,vp\ncoffee,Mug,Ha.,race,1"
    check_faults(faults(text, "buffs", CONTEST), (FILE, 2, "A", "Buffs and Events has this id"))


def test_whatever_is_left_out_or_uncertain_gets_a_warning():
    rows = [["", *ROWS[0]], ["", *HEAD, "Wrnog 3", "Notes"], ["new", *ROWS[1], "Me", "hm"]]
    check_faults(
        imported(as_csv(rows).encode("cp1252")).warnings,
        (FILE, None, "", "Windows-1252, which gives 'São'"),
        (FILE, None, "", "only 1 card"),
        (FILE, 1, "", "above the headings"),
        (FILE, 2, "F", "was left out"),
        (FILE, 3, "A", "no heading"),
    )
