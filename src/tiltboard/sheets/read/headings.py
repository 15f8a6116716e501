"""Finding the row of headings, and which field each one names."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import islice

from tiltboard.packs.choices import LETTERS
from tiltboard.sheets.columns import Column, squashed
from tiltboard.sheets.grid import Row, Sheet
from tiltboard.sheets.read import spanish
from tiltboard.sheets.read.true_false import TrueOrFalse

OPTIONS = "options"
"""Stands for a quiz's choices where they are numbered, and another column names the right one."""

_MOST_TITLE_ROWS = 50
_MOST_COLUMNS = 200
_OPTION_WORDS = ("answer", "option", "choice", "answer option", "answer choice", "alternative", "")
_REMARK = re.compile(r" [-–—] |\n| max \d| choose at least", re.IGNORECASE)
_KINDS = {"questiontype", "type", "kind", "format", "tipo", "tipodepregunta"}
# Of no use here, and plainly so. A column of row numbers is never taken for anything else.
_IDLE = {
    *("no", "nr", "row", "index", "questionno", "questionnumber", "cardno", "cardnumber", "qno"),
    *("time", "timelimit", "timeinseconds", "questiontype", "note", "notes", "comment", "comments"),
    *spanish.IDLE,
}


@dataclass
class Headings:
    row: int = 0
    fields: dict[str, list[int]] = field(default_factory=dict)
    """The columns that name each field."""
    places: dict[int, int] = field(default_factory=dict)
    """For a numbered column, its number."""
    unknown: list[int] = field(default_factory=list)
    kind: int = -1
    """In a quiz, the column that may say that a row is a poll."""
    from_zero: bool = False
    """Whether a quiz's first column of choices has the number 0. Its place is 1 all the same."""
    truths: TrueOrFalse | None = None
    """For a quiz in which some answers are true or false."""

    def missing(self, columns: list[Column]) -> list[Column]:
        found = {*self.fields, "wrong"} if OPTIONS in self.fields or self.truths else self.fields
        return [column for column in columns if column.required and column.field not in found]


class Matcher:
    """Knows all the ways to write the headings of one kind of table."""

    def __init__(self, columns: list[Column]) -> None:
        self.columns = columns
        self.is_quiz = {"answer", "wrong"} <= {column.field for column in columns}
        self._names: dict[str, tuple[str, int]] = {}
        self._own = {squashed(name) for one in columns for name in (one.field, one.heading.title)}
        self._lists = {OPTIONS, *(column.field for column in columns if column.most)}
        for word in (*_OPTION_WORDS, "opt", "options", "choices", *spanish.OPTION_WORDS):
            if self.is_quiz:
                self._number(OPTIONS, word)
        self.option_names = {name: place for name, (_field, place) in self._names.items()}
        for column in columns:
            english = (*column.heading.also, column.field, column.heading.title)
            translated = (one for name in english for one in spanish.SPANISH.get(name.lower(), ()))
            for name in (*translated, *english):
                self._names[squashed(name)] = column.field, 0
                if column.most:
                    self._number(column.field, name)

    def _number(self, field: str, name: str) -> None:
        stem = squashed(name)
        for place, letter in enumerate(LETTERS, 1):
            for ending in (letter, str(place), f"no{place}") if name else (letter,):
                self._names[stem + ending] = field, place
        if name:
            self._names[f"{stem}0"] = field, 0

    def headings(self, sheet: Sheet) -> Headings:
        """The first row that names the most fields."""
        rows = islice(sheet.rows.items(), _MOST_TITLE_ROWS)
        found = (self._in_row(number, row) for number, row in rows)
        headings = max(found, key=lambda headings: len(headings.fields), default=Headings())
        if self.is_quiz and "answer" in headings.fields:
            headings.truths = _truths(sheet, headings)
        return headings

    def _in_row(self, number: int, row: Row) -> Headings:
        headings, own = Headings(number), set()
        for at, cell in islice(row.items(), _MOST_COLUMNS):
            keys = [*_keys(cell.text)]
            key = next((key for key in keys if key in self._names or key in _IDLE), None)
            if key in self._names:
                field, headings.places[at] = self._names[key]
                headings.fields.setdefault(field, []).append(at)
                own |= {at} if key in self._own else set()
            elif self.is_quiz and not _KINDS.isdisjoint(keys):
                headings.kind = at
            elif key is None:
                headings.unknown.append(at)
        for field, ats in headings.fields.items():
            ats.sort(key=headings.places.__getitem__)
            if field not in self._lists and len(chosen := own.intersection(ats)) == 1:
                headings.unknown += [at for at in ats if at not in chosen]
                ats[:] = chosen  # As when Source stands beside Link.
        if self.is_quiz and headings.fields.keys() & {"answer", "wrong", OPTIONS} == {"answer"}:
            _take_bare_options(headings, row)
        options = headings.fields.get(OPTIONS, [])
        if options and headings.places[options[0]] == 0:
            headings.from_zero = True
            headings.places |= {at: headings.places[at] + 1 for at in options}
        return headings


def _take_bare_options(headings: Headings, row: Row) -> None:
    """Columns headed 1, 2, 3, or each just Option, are choices only where no others are."""
    keys = {at: squashed(row[at].text) for at in headings.unknown}
    ats = [at for at, key in keys.items() if re.fullmatch(r"[0-8]|option|choice|opcion", key)]
    if 1 < len(ats) <= len(LETTERS):
        headings.fields[OPTIONS] = ats
        headings.unknown = [at for at in headings.unknown if at not in ats]
        for place, at in enumerate(ats, 1):
            headings.places[at] = int(keys[at]) if keys[at].isdigit() else place
        ats.sort(key=headings.places.__getitem__)


def matchers_for(decks: Mapping[str, list[Column]]) -> dict[str, Matcher]:
    """Decks with the same columns share one."""
    matchers: dict[str, Matcher] = {}
    for deck, columns in decks.items():
        alike = (matcher for matcher in matchers.values() if matcher.columns == columns)
        matchers[deck] = next(alike, None) or Matcher(columns)
    return matchers


def _truths(sheet: Sheet, headings: Headings) -> TrueOrFalse | None:
    at, alone = headings.fields["answer"][0], not headings.fields.keys() & {OPTIONS, "wrong"}
    below = (row for number, row in sheet.rows.items() if number > headings.row)
    answers = Counter(row[at].text for row in below if at in row)
    truths = TrueOrFalse(sheet.rows[headings.row][at].text, answers, alone)
    known = sum(times for answer, times in answers.items() if truths.choices(answer))
    # A sheet of flashcards may have one answer that reads No.
    return truths if known and (not alone or 2 * known >= answers.total()) else None


def _keys(heading: str) -> Iterator[str]:
    """The whole heading, and then without its remarks, as in `Answer 3 (optional)`."""
    whole = heading[:150].replace("#", " no ")
    bare = re.sub(r"\([^()]*\)|\[[^][]*]", "", whole)
    for text in dict.fromkeys((whole, bare, _REMARK.split(bare)[0])):
        yield squashed(text)
