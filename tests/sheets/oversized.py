"""Small files that ask for a great deal. The tests and `benchmarks/sheets.py` share them."""

import json

from tests.sheets.making import (
    QUIZ,
    as_csv,
    as_ods,
    as_xlsx,
    ods_cell,
    ods_row,
    parts_of,
    patched,
    zipped,
)

SHEET, STRINGS = "xl/worksheets/sheet1.xml", "xl/sharedStrings.xml"
HEAD = as_csv(QUIZ[:1])


def in_sheet(xml):
    return patched(as_xlsx(QUIZ), SHEET, "</sheetData>", f"{xml}</sheetData>")


def one_string_many_times():
    workbook = in_sheet("<row>" + '<c t="s"><v>0</v></c>' * 5_000 + "</row>")
    return patched(workbook, STRINGS, "question", "x" * 1_000_000)


def lying_about_its_size():
    raw = zipped(parts_of(as_xlsx(QUIZ)) | {SHEET: b" " * 60_000_000})
    return raw.replace((60_000_000).to_bytes(4, "little"), (1_000).to_bytes(4, "little"))


def repeated(columns):
    return ods_cell("x", f'office:value-type="string" table:number-columns-repeated="{columns}"')


# Each with words from its refusal.
OVERSIZED = {
    "over 10 MB": (lambda: b"x" * 10_000_001, "over 10 MB"),
    "10,001 cards": (lambda: HEAD + "A?,b,c\n" * 10_001, "at most 10,000 cards"),
    "200,000 cards": (lambda: HEAD + "A?,b,c\n" * 200_000, "at most 10,000 cards"),
    "many copies": (lambda: "q,answer,wrong,copies\n" + "A?,b,c,9000\n" * 2, "at most 10,000"),
    "one endless row": (lambda: HEAD + "ab," * 3_000_000, "far more cells"),
    "one endless cell": (lambda: HEAD + "x" * 9_000_000, "far too long"),
    "a sea of markup": (lambda: HEAD + f"{'<i>a</i>' * 1000},b,c\n" * 1000, "far more markup"),
    "Aiken, many questions": (lambda: "Q?\nA. a\nB. b\nANSWER: A\n" * 200_000, "10,000 cards"),
    "JSON, many questions": (lambda: json.dumps([{}] * 100_000), "at most 10,000 cards"),
    "JSON, many lists": (lambda: '{"results":[' + "[]," * 3_000_000, "far more cells"),
    "JSON, deep": (lambda: '{"results":' + "[" * 100_000, "not whole JSON"),
    "zip bomb": (lambda: zipped({SHEET: b" " * 60_000_000}), "more than 50 MB"),
    "zip bomb that lies": (lying_about_its_size, "damaged"),
    "zip of many parts": (lambda: zipped(dict.fromkeys(map(str, range(3_000)), b"")), "damaged"),
    "XFD1048576": (lambda: in_sheet('<row><c r="XFD1048576"><v>1</v></c></row>'), "far outside"),
    "XLSX, many rows": (lambda: in_sheet("<row><c><v>1</v></c></row>" * 90_000), "10,000 cards"),
    "XLSX, many tags": (lambda: in_sheet("<a/>" * 3_000_000), "far more cells"),
    "XLSX, deep": (lambda: in_sheet("<a>" * 100_000), "damaged"),
    "XLSX, endless tag": (lambda: in_sheet(f'<a b="{"c" * 5_000_000}"/>'), "damaged"),
    "XLSX, entities": (
        lambda: patched(as_xlsx(QUIZ), STRINGS, "<sst", '<!DOCTYPE a [<!ENTITY b "c">]><sst'),
        "damaged",
    ),
    "XLSX, one string many times": (one_string_many_times, "10 MB of text"),
    "ODS, repeated rows": (lambda: as_ods([QUIZ[0], ods_row(QUIZ[1], 90_000)]), "10,000 cards"),
    "ODS, repeated both ways": (
        lambda: as_ods([ods_row([repeated(16_384)], 10**6)]),
        "far outside",
    ),
    "ODS, repeated columns": (lambda: as_ods([ods_row([repeated(10**6)])]), "far more cells"),
    "ODS, repeated spaces": (
        lambda: as_ods([[ods_cell('<text:s text:c="2000000000"/>')]]),
        "10 MB of text",
    ),
}
