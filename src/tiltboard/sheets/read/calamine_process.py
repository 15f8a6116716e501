"""Run as a script: a workbook on standard input, and its filled cells as JSON on standard output.

Calamine ends its whole process when memory runs out, so it gets a process of its own. This imports
nothing of Tiltboard, so that it starts at once.
"""

import io
import json
import sys
from contextlib import suppress
from typing import Any

MOST_MEMORY = 600_000_000


def cap_memory() -> None:
    """Where the system can. Elsewhere the prescan's limits stand alone."""
    if sys.platform != "win32":
        import resource

        for limit, most in ((resource.RLIMIT_CORE, 0), (resource.RLIMIT_AS, MOST_MEMORY)):
            with suppress(ValueError, OSError):  # It is lower already.
                resource.setrlimit(limit, (most, most))


def sheets_in(raw: bytes) -> list[Any]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book, sheets = CalamineWorkbook.from_filelike(io.BytesIO(raw)), []
    for about in book.sheets_metadata:
        if about.typ == SheetTypeEnum.WorkSheet:
            rows = book.get_sheet_by_name(about.name).to_python(skip_empty_area=False)
            cells = [
                (number, column, value)
                for number, row in enumerate(rows, 1)
                for column, value in enumerate(row)
                if value != ""
            ]
            sheets.append((about.name, about.visible != SheetVisibleEnum.Visible, cells))
    return sheets


if __name__ == "__main__":
    cap_memory()
    found = sheets_in(sys.stdin.buffer.read())
    text = json.dumps(found, ensure_ascii=False, default=lambda when: {"date": str(when)})
    sys.stdout.buffer.write(text.encode())
