"""Files past the limits, and files that are mangled at random."""

import json
import sys
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.sheets.making import (
    CITY,
    GAMES,
    QUIZ,
    as_csv,
    as_ods,
    as_trivia,
    as_xlsx,
    exported,
    faults,
    imported,
    parts_of,
    sheets_of,
    zipped,
)
from tests.sheets.oversized import OVERSIZED
from tiltboard.games.registry import find_game
from tiltboard.packs.validation import checked_pack
from tiltboard.sheets import BadSheet
from tiltboard.sheets.grid import Sheet, SheetCell
from tiltboard.sheets.read import importer, workbooks
from tiltboard.sheets.read.number_format import shown_number
from tiltboard.sheets.read.prescan import Prescan


@pytest.mark.parametrize("kind", OVERSIZED)
def test_a_file_past_a_limit_is_refused_in_little_memory(kind, monkeypatch):
    make, words = OVERSIZED[kind]
    raw = make()
    monkeypatch.delattr(workbooks, "_opened")  # Calamine must not see it.
    tracemalloc.start()
    try:
        (fault,) = faults(raw)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert words in fault.what
    assert peak < 150_000_000


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux is sure to cap the memory")
def test_calamine_running_out_of_memory_is_only_a_refusal(monkeypatch):
    monkeypatch.setattr(workbooks, "prescan_xlsx", lambda _walk: Prescan())
    (fault,) = faults(OVERSIZED["XFD1048576"][0]())
    assert "damaged" in fault.what


def check_outcome(raw, deck="quiz-asian", game=CITY):
    """A sound pack, or the clear error."""
    try:
        data = imported(raw, deck, game).data
    except BadSheet as error:
        said = [(fault.sheet, str(fault).encode()) for fault in error.faults]
    else:
        assert checked_pack(game, find_game(game).pack_shape, data).data == data
        return
    assert said
    assert all(
        sheet and len(words) < 2_000 and b"Input should" not in words for sheet, words in said
    )


SCRAPS = [
    *(b'"', b",", b";", b"\n", b"\r", b"\x00", b"\xff\xfe", b"\xe9", b"\\ud800", b"[", b"{", b"%"),
    *(b"<", b">", b"-1", b"1e999", b"nan", b"9" * 30, b"&#0;", b' t="e"', b' s="9"', b' t="d"'),
]
EDITS = st.lists(
    st.tuples(st.floats(0, 1), st.integers(0, 6), st.sampled_from(SCRAPS) | st.binary(max_size=3)),
    min_size=1,
    max_size=3,
)


def mangled(raw, edits):
    for where, cut, scrap in edits:
        at = int(where * len(raw))
        raw = raw[:at] + scrap + raw[at + cut :]
    return raw


KEYS = ("question", "correct_answer", "incorrect_answers")
FILES = {
    "csv": as_csv(QUIZ).encode(),
    "tsv": as_csv(QUIZ, "\t").encode("utf-16"),
    "json": as_trivia(QUIZ).encode(),
    "xlsx": as_xlsx([*QUIZ, ["Half?", (0.5, "0.0%"), ("=1+1", 2), (40_000, 14)]]),
    "ods": as_ods(QUIZ),
}


@pytest.mark.parametrize("kind", FILES)
@settings(max_examples=20)
@given(EDITS)
def test_mangled_bytes(kind, edits):
    check_outcome(mangled(FILES[kind], edits))


@pytest.mark.parametrize("kind", ["xlsx", "ods"])
@settings(max_examples=15)
@given(st.data(), st.sampled_from(SCRAPS[-10:]))
def test_a_mangled_value_inside_a_workbook(kind, data, scrap):
    parts = parts_of(FILES[kind])
    read = ("sheet1.xml", "workbook.xml", "Strings.xml", "styles.xml", "xml.rels", "content.xml")
    name = data.draw(st.sampled_from([name for name in parts if name.endswith(read)]))
    pieces = parts[name].replace(b"<v>", b"<v>\0").replace(b'="', b'="\0').split(b"\0")
    at = data.draw(st.integers(1, len(pieces) - 1))
    pieces[at] = scrap + pieces[at].lstrip(b"0123456789.ABCD")
    check_outcome(zipped(parts | {name: b"".join(pieces)}))


VALUES = st.sampled_from(
    [None, True, 1.5, 10**30, "", "A?", "%ff", "QQ==", "\ud800", [], ["b"], [[]], [None], {"a": 1}]
)


@settings(max_examples=25)
@given(st.lists(VALUES | st.dictionaries(st.sampled_from(KEYS), VALUES), max_size=3))
def test_any_json(results):
    check_outcome(json.dumps({"results": results}))


@given(st.floats(), st.text('#0?,.%"\\[]$-_*;/E a', max_size=12))
def test_any_number_in_any_format(number, code):
    assert shown_number(number, code).number is number


CELLS = (
    st.sampled_from(
        ["", "Id", "Value", "1,5", "2.000", "go-to", "pay", "1e99", "#", "a;b", "²"]
    ).map(SheetCell)
    | st.text(max_size=6).map(SheetCell)
    | st.floats().map(lambda number: SheetCell(str(number), number))
    | st.just(SheetCell("", trouble="Broken"))
)


@pytest.mark.parametrize("game", GAMES)
def test_any_cells_in_a_games_workbook(game, monkeypatch):
    whole = sheets_of(exported(game))
    del whole["Help"]

    @settings(max_examples=12)
    @given(st.lists(st.tuples(*[st.integers(0, 99)] * 3, CELLS), min_size=1, max_size=6))
    def check(edits):
        sheets = [Sheet(name) for name in whole]
        for sheet, rows in zip(sheets, whole.values(), strict=True):
            kept = rows if sheet.name.startswith("Board") or game == "privilege" else rows[:7]
            for y, row in enumerate(kept, 1):
                sheet.rows[y] = {
                    x: SheetCell(str(value)) for x, value in enumerate(row) if value != ""
                }
        for tab, y, x, cell in edits:
            rows = sheets[-tab % len(sheets)].rows
            row = rows[y % len(rows) + 1]
            row[x % (len(row) + 1)] = cell
        for row in (row for sheet in sheets for row in sheet.rows.values()):
            for x in [x for x, cell in row.items() if not (cell.text or cell.trouble)]:
                del row[x]
        monkeypatch.setattr(importer, "read_sheets", lambda *_: (sheets, []))
        check_outcome(b"", None, game)

    check()
