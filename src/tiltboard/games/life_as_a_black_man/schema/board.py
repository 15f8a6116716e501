"""The board as the rules use it: spaces, the ways between them, and how far Freedom is."""

from itertools import pairwise
from typing import NamedTuple, TypeAlias

from tiltboard.games.life_as_a_black_man.schema.models import DOWNTOWN_WIDTH, BoardSpec, LetterMap

Path: TypeAlias = tuple[str, ...]

STARTS = ("hollywood", "university", "military", "neighborhood")
KINDS = {"C": "career", "P": "payday", "L": "life", "R": "racism", "O": "police", "X": "crime"}
LOGO, FREEDOM, CHURCH_DOOR = "logo", "freedom", "church-door"
CORPORATE_DOOR_ROW = 2


class Space(NamedTuple):
    area: str
    kind: str
    """The deck that it draws from, `payday`, or nothing."""
    column: int = 0
    step: int = 0


def downtown(column: int, row: int) -> str:
    return f"downtown-{'abcdefg'[column]}{row + 1}"


def deck_of(district: str) -> str:
    """The rulebook calls Neighborhood's cards Hood."""
    return "hood" if district == "neighborhood" else district


class City:
    """A district's first space has the district's name. Columns are `a` and `b`."""

    def __init__(self, spec: BoardSpec, letters: LetterMap) -> None:
        self.rows = len(letters.downtown)
        self.spaces = {LOGO: Space("logo", ""), FREEDOM: Space("freedom", "")}
        self.ahead: dict[str, list[str]] = {LOGO: [], FREEDOM: []}
        self.behind: dict[str, str] = {}
        self._lay_downtown(letters.downtown)
        for place, area in enumerate(STARTS):
            self._lay_district(area, getattr(letters, area), downtown(2 * place, 0))
        top = CORPORATE_DOOR_ROW + max(map(len, letters.corporate)) + 1
        self.corporate_door = downtown(DOWNTOWN_WIDTH - 1, CORPORATE_DOOR_ROW)
        self.corporate_exit = downtown(DOWNTOWN_WIDTH - 1, top)
        self._lay_district("corporate", letters.corporate, self.corporate_exit)
        self.ahead[self.corporate_door].append("corporate")
        self._lay_track("church", spec.church, CHURCH_DOOR)
        self._lay_track("prison", spec.prison, "prison")
        self.spaces[CHURCH_DOOR] = Space("church", "", step=len(spec.church) + 1)
        self.ahead[CHURCH_DOOR] = []
        self.to_freedom = self._distances()
        self._routes: dict[tuple[str, int], dict[str, Path]] = {}

    def area(self, space: str) -> str:
        return self.spaces[space].area

    def foot_of(self, place: str) -> str:
        return downtown(DOWNTOWN_WIDTH // 2, 0) if place == "downtown" else place

    def routes(self, origin: str, pips: int) -> dict[str, Path]:
        """Each space where this move can end, with one way to it."""
        if (origin, pips) not in self._routes:
            overshoots = self.area(origin) == "downtown" and pips > self.to_freedom[origin]
            walks: dict[tuple[str, str], Path] = {("", origin): ()}
            ends: dict[str, Path] = {}
            for _pip in range(pips):
                walks = {
                    (here, step): (*path, step)
                    for (behind, here), path in walks.items()
                    for step in self._steps(behind, here, overshoots)
                }
                for (behind, here), path in list(walks.items()):
                    # Spare pips stop at a district's exit.
                    if self.area(behind) != self.area(here) == "downtown" or here == CHURCH_DOOR:
                        ends[here] = path
                        del walks[behind, here]
            ends |= {path[-1]: path for path in walks.values()}
            self._routes[origin, pips] = dict(sorted(ends.items()))
        return self._routes[origin, pips]

    def shifted(self, origin: str, spaces: int) -> Path:
        """A move by card: straight on or straight back, and never out of its area's end."""
        path, here = [], origin
        for _space in range(abs(spaces)):
            step = self.behind.get(here) if spaces < 0 else next(iter(self.ahead[here]), None)
            if step is None or step == FREEDOM or self._sideways(here, step):
                break
            path.append(here := step)
            if self.area(here) != self.area(origin):
                break
        return tuple(path)

    def _steps(self, behind: str, here: str, sideways_only: bool) -> list[str]:
        space = self.spaces[here]
        at_wall = space.area == "downtown" and space.column in (0, DOWNTOWN_WIDTH - 1)
        return [
            step
            for step in self.ahead[here]
            if (step != behind or at_wall) and (self._sideways(here, step) or not sideways_only)
        ]

    def _sideways(self, here: str, step: str) -> bool:
        one, other = self.spaces[here], self.spaces[step]
        return one.area == other.area == "downtown" and one.step == other.step

    def _lay_downtown(self, rows: list[str]) -> None:
        for row, letters in enumerate(reversed(rows)):
            for column, letter in enumerate(letters):
                name = downtown(column, row)
                self.spaces[name] = Space("downtown", KINDS.get(letter, ""), column, row)
                near = [(column, row + 1), (column - 1, row), (column + 1, row)]
                self.ahead[name] = [
                    downtown(x, y) for x, y in near if 0 <= x < DOWNTOWN_WIDTH and y < len(rows)
                ]
                if row:
                    self.behind[name] = downtown(column, row - 1)
        self.ahead[downtown(DOWNTOWN_WIDTH // 2, len(rows) - 1)].insert(0, FREEDOM)

    def _lay_district(self, area: str, columns: list[str], way_out: str) -> None:
        for column, letters in enumerate(columns):
            self._lay_track(area, letters, way_out, column)

    def _lay_track(self, area: str, letters: str, end: str, column: int = 0) -> None:
        names = [f"{area}-{'ab'[column]}{step}" for step in range(1, len(letters) + 1)]
        self.spaces[area] = Space(area, "")
        for step, (name, letter) in enumerate(zip(names, letters, strict=True), 1):
            kind = deck_of(area) if letter == "D" else KINDS.get(letter, "")
            self.spaces[name] = Space(area, kind, column, step)
        for one, other in pairwise([area, *names, end]):
            self.ahead.setdefault(one, []).append(other)
            if other != end:
                self.behind[other] = one

    def _distances(self) -> dict[str, int]:
        leads_to: dict[str, list[str]] = {}
        for name, steps in self.ahead.items():
            for step in steps:
                leads_to.setdefault(step, []).append(name)
        distances, queue = {FREEDOM: 0}, [FREEDOM]
        for here in queue:
            for before in leads_to.get(here, ()):
                if before not in distances:
                    distances[before] = distances[here] + 1
                    queue.append(before)
        return distances
