"""What a file is, when it is nothing that holds cards, and what to do about it."""

import re
from collections.abc import Mapping

from tiltboard.sheets.faults import BadSheet, refusal

_FORMATS = "Use XLSX, ODS, CSV, TSV, Aiken text or Open Trivia DB JSON"
_COPY = "Copy the cards into a spreadsheet, or save a quiz as plain text in Aiken form"
_TYPE = "Type the cards into a spreadsheet"
_AS_XLSX = "Open it in a spreadsheet, and save it as XLSX"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"

_BY_MEDIA_TYPE = {
    "image/": ("a picture", _TYPE),
    "audio/": ("a sound recording", _TYPE),
    "video/": ("a video", _TYPE),
    "application/pdf": ("a PDF", _COPY),
}
_BY_START = {
    r"\{\\rtf": ("a Rich Text document", _COPY),
    r"(<\?xml[^>]*>\s*)?(<!doctype )?<?svg\b": ("a picture", _TYPE),
    r"<!doctype html|<html": ("a web page", "Download the sheet itself, as XLSX or CSV"),
    r"<\?xml": ("XML", _FORMATS),
}
_BY_PART = {
    "word/": ("a Word document", _COPY),
    "ppt/": ("a PowerPoint presentation", _COPY),
}
_BY_OPEN_DOCUMENT = {
    b"opendocument.text": ("a text document", _COPY),
    b"opendocument.presentation": ("a presentation", _COPY),
}


def _named(kind: str, cure: str) -> BadSheet:
    return refusal(f"This is {kind}, not a spreadsheet. {cure}")


def not_cards(raw: bytes, media_type: str | None) -> BadSheet:
    """For bytes that are neither text nor a zip."""
    if raw.startswith(_OLD_OFFICE):
        for stream, part in (("WordDocument", "word/"), ("PowerPoint Document", "ppt/")):
            if stream.encode("utf-16-le") in raw:
                return _named(*_BY_PART[part])
        return refusal("This is an old XLS file, or has a password. Save it as XLSX, with none")
    for start, kind in _BY_MEDIA_TYPE.items():
        if (media_type or "").startswith(start):
            return _named(*kind)
    return refusal(f"This is not a spreadsheet, nor text. {_FORMATS}")


def check_text(text: str) -> None:
    for start, kind in _BY_START.items():
        if re.match(rf"\s*(?=[<{{])(?:{start})", text[:500], re.IGNORECASE):
            raise _named(*kind)


def check_zip(raw: bytes, parts: Mapping[str, bytes]) -> None:
    """Office files of every kind are zips."""
    for mark, kind in _BY_OPEN_DOCUMENT.items():
        if mark in parts.get("mimetype", b""):
            raise _named(*kind)
    if "content.xml" in parts or "xl/workbook.xml" in parts:
        return
    for folder, kind in _BY_PART.items():
        if any(name.startswith(folder) for name in parts):
            raise _named(*kind)
    if b"Index/Document.iwa" in raw:
        raise refusal("This is a Numbers or Pages file. Export it as Excel or CSV")
    if b"xl/workbook.bin" in raw:
        raise refusal(f"This is a binary workbook (XLSB). {_AS_XLSX}")
    if not any(name.startswith("xl/") for name in parts):
        raise _named("a zip archive", "Unpack it, and use the file inside")
