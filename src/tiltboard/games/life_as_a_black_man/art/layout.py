"""Where each space lies on the drawing, in cells from the top left."""

from math import cos, sin, tau
from typing import NamedTuple

from tiltboard.games.life_as_a_black_man.schema.board import (
    CHURCH_DOOR,
    CORPORATE_DOOR_ROW,
    FREEDOM,
    LOGO,
    STARTS,
    City,
    Space,
)

WIDTH = 39.0
MIDDLE = WIDTH / 2
SKY = 3.9
BAY = 1.4
"""From one Downtown column to the next."""
BEND = 4
"""A district's column winds to and fro, this many spaces at a time."""
DISTRICT_WIDTH = 9.65
CORPORATE_X, CHURCH_X, PRISON_X = 27.0, 7.3, 34.0
COURT = "court"


class Point(NamedTuple):
    x: float
    y: float


class Layout:
    def __init__(self, board: City) -> None:
        self.board = board
        self.counts: dict[str, int] = {}
        for space in board.spaces.values():
            self.counts[space.area] = max(self.counts.get(space.area, 0), space.step)
        self.ground = SKY + board.rows - 0.2
        """The street on which Downtown, Church and Prison stand."""
        self.districts_top = self.ground + 1.5
        bends = -(-max(self.counts[area] for area in STARTS) // BEND)
        self.start_line = self.districts_top + 0.8 + bends + 0.25
        self.height = self.start_line + 2.5
        self.places = {name: self._place(name, space) for name, space in board.spaces.items()}
        self.places[COURT] = Point(PRISON_X, self.ground - 6.9)

    def centre_of(self, area: str) -> float:
        return MIDDLE + (STARTS.index(area) - 1.5) * DISTRICT_WIDTH

    def _floor(self, row: float) -> float:
        return self.ground - 0.8 - row

    def _place(self, name: str, space: Space) -> Point:
        side = 2 * space.column - 1
        if name == FREEDOM:
            return Point(MIDDLE, SKY - 1.9)
        if name == LOGO:
            return Point(MIDDLE, self.ground + 0.75)
        if space.area == "downtown":
            return Point(MIDDLE + (space.column - 3) * BAY, self._floor(space.step))
        if space.area == "corporate":
            across = side * 0.62 if space.step else 0
            return Point(CORPORATE_X + across, self._floor(CORPORATE_DOOR_ROW + space.step))
        if space.area == "church":
            return self._in_church(name, space.step)
        if space.area == "prison":
            turned = tau * space.step / (self.counts["prison"] + 1)
            return Point(PRISON_X - 2.2 * sin(turned), self.ground - 3.05 + 2.2 * cos(turned))
        if not space.step:
            return Point(self.centre_of(space.area), self.start_line)
        row, along = divmod(space.step - 1, BEND)
        outward = BEND - 1 - along if row % 2 else along
        x = self.centre_of(space.area) + side * (0.75 + 1.1 * outward)
        return Point(x, self.start_line - 1.25 - row)

    def _in_church(self, name: str, step: int) -> Point:
        """Up the aisle, once round, and down it again."""
        last = self.counts["church"]
        from_end = min(step, last - step)
        if from_end <= 2:
            side = 1 if name == CHURCH_DOOR or step > last / 2 else -1
            return Point(CHURCH_X + side * 0.6, self.ground - 0.7 - from_end)
        turned = tau * (step - 1.5) / (last - 3)
        return Point(CHURCH_X - 1.65 * sin(turned), self.ground - 4.5 + 1.5 * cos(turned))
