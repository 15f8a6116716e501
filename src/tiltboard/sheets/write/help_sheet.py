"""The Help sheet. Its lists of choices also feed the drop-downs."""

from collections import defaultdict
from typing import Any

from tiltboard.sheets.columns import Column
from tiltboard.sheets.layout import ABOUT, BOARD, HELP, WorkbookLayout, list_sheet
from tiltboard.sheets.write.styles import SheetWriter

_STEPS = {
    "Change a card": "Each deck has a sheet, and each card a row. Type over whatever you like.",
    "Add a card": "Fill in an empty row. Dark headings are needed, and pale ones are optional. "
    "Leave the Id empty. To remove a card, delete its row.",
    "The rest": f"{BOARD} holds the board. {ABOUT} holds the pack’s title, and says who wrote it.",
    "Keep": "The names of the sheets, and their headings. A column headed Notes is yours to use.",
    "Play": "Save this as XLSX or ODS. Upload it in Tiltboard, or run:\n"
    "tiltboard pack import {game} THIS-FILE.xlsx -o my-cards",
    "If it is refused": "Every fault is listed by sheet, row and column, with its cure.",
}
_WIDTHS = (26, 100)


def explained(column: Column) -> str:
    schema, words = column.schema, [column.heading.help]
    if column.choices:
        listed = f"Choose from: {', '.join(column.choices)}."
        words.append(listed if _is_brief(column) else f"The {HELP} sheet lists the choices.")
    if "maximum" in schema and column.field != "count":
        words.append(f"From {schema.get('minimum', 0):,} to {schema['maximum']:,}.")
    if "maxLength" in schema and column.field != "id":
        words.append(f"Up to {schema['maxLength']:,} characters.")
    return " ".join(filter(None, words))


class Help:
    def __init__(self, page: SheetWriter, layout: WorkbookLayout, about: Any) -> None:
        self._page, self._row = page, 1
        self._ranges: dict[tuple[str, ...], str] = {}
        page.sheet.hide_gridlines(2)
        for at, width in enumerate(_WIDTHS):
            page.column(at, width)
        page.sheet.set_row(0, 32)
        page.write(0, 0, about["title"], "title")
        for step, words in _STEPS.items():
            self._line(step, words.format(game=about["game"]))
        for names, table, columns in _alike(layout):
            self._section(f"{len(names)} sheets alike" if names[1:] else names[0])
            if names[1:]:
                self._line("", ", ".join(names), "faint")
            self._line("", layout.guide.table(table).about, "faint")
            for column in columns:
                self._line(column.heading.title, explained(column))
        every = [column for _names, _table, columns in _alike(layout) for column in columns]
        for column in sorted(every, key=lambda column: not any(column.choices.values())):
            if not _is_brief(column) and (*column.choices,) not in self._ranges:
                self._list(column)

    def source_of(self, column: Column) -> str | list[str]:
        """For its drop-down."""
        return [*column.choices] if _is_brief(column) else self._ranges[*column.choices]

    def _section(self, title: str) -> None:
        self._page.sheet.set_row(self._row + 1, 20)
        self._page.write(self._row + 1, 0, title, "section")
        self._page.write(self._row + 1, 1, "", "section")
        self._row += 2

    def _line(self, name: str, words: str, style: str = "text") -> None:
        self._page.write(self._row, 0, name, "strong")
        self._page.write(self._row, 1, words, style)
        self._row += 1

    def _list(self, column: Column) -> None:
        self._section(f"Choices for “{column.heading.title}”")
        first = self._row + 1
        for choice, meaning in column.choices.items():
            self._line(choice, meaning)
        self._ranges[*column.choices] = f"={HELP}!$A${first}:$A${self._row}"


def _is_brief(column: Column) -> bool:
    """Whether its choices, if any, are few and need no explaining."""
    return len(column.choices) <= 10 and not any(column.choices.values())


def _alike(layout: WorkbookLayout) -> list[tuple[list[str], str, list[Column]]]:
    """Sheets with the same columns are explained once."""
    decks: dict[int, list[str]] = defaultdict(list)
    every = list(layout.decks.values())
    for name, columns in layout.decks.items():
        decks[every.index(columns)].append(name)
    return [
        *((names, names[0], every[first]) for first, names in decks.items()),
        *(([list_sheet(key)], key, columns) for key, columns in layout.lists.items()),
    ]
