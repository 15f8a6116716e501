"""Where things stand: two maps of the city, and the road along which spaces are spread."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from math import cos, dist, pi, sin
from typing import NamedTuple, TypeAlias

Point: TypeAlias = tuple[float, float]

HORIZON = 205
AVENUE = 250
"""The top street, which crosses the bridge and ends at the bank."""
BEND = 68
POINT = 10
"""How far a tile's tip reaches into the next."""
MOST_IN_TOWN = 56
"""A longer route needs the larger map, or its spaces would be too small to tap."""


@dataclass(frozen=True, slots=True)
class CityMap:
    width: int
    height: int
    river: int
    corners: tuple[Point, ...]
    """The road, from the start to the safe. It turns only at right angles."""
    terraces: tuple[tuple[int, int, int, int], ...]
    """Rows of houses: left, right, the line that they stand on and their greatest height."""
    sights: tuple[tuple[str, int, int], ...]
    """Each with the middle of its foot, farthest first."""

    @property
    def ground(self) -> int:
        """Below this line the city is cut away to show the subway."""
        return self.height - 205


# fmt: off
CITY = CityMap(
    1240, 1080, river=625,
    corners=(
        (775, 450), (1175, 450), (1175, 635), (775, 635), (775, 820), (1175, 820), (1175, 1022),
        (65, 1022), (65, AVENUE), (272, AVENUE), (272, 820), (480, 820), (480, AVENUE),
        (1070, AVENUE),
    ),
    terraces=(
        (14, 500, 208, 104), (790, 950, 208, 120), (1180, 1236, 208, 130), (1040, 1230, 408, 96),
        (722, 850, 593, 92), (1000, 1126, 593, 92), (110, 228, 420, 104), (110, 228, 700, 108),
        (110, 228, 858, 130), (318, 436, 350, 130), (1110, 1230, 778, 92),
    ),
    sights=(
        ("bank", 1070, 208), ("jail", 850, 408), ("van", 984, 408), ("axe-bar", 925, 593),
        ("park", 962, 778), ("hotel", 376, 565), ("diner", 169, 566), ("fairground", 376, 752),
        ("tug", 628, 500), ("sailboat", 600, 640), ("duck", 650, 770),
        ("casino", 945, 977), ("train", 315, 977),
    ),
)
TOWN = CityMap(
    1020, 895, river=510,
    corners=(
        (955, 450), (665, 450), (665, 635), (955, 635), (955, 837), (65, 837), (65, 635),
        (355, 635), (355, 450), (65, 450), (65, AVENUE), (850, AVENUE),
    ),
    terraces=(
        (14, 392, 208, 104), (668, 730, 208, 120), (960, 1016, 208, 130), (622, 728, 408, 96),
        (112, 262, 408, 96), (14, 160, 593, 92),
    ),
    sights=(
        ("bank", 850, 208), ("jail", 822, 408), ("van", 962, 408), ("diner", 334, 408),
        ("axe-bar", 234, 593), ("park", 860, 593), ("tug", 510, 470), ("duck", 520, 610),
        ("casino", 766, 792), ("train", 264, 792),
    ),
)
# fmt: on


def map_for(last: int) -> CityMap:
    return TOWN if last <= MOST_IN_TOWN else CITY


class Pose(NamedTuple):
    """A point on the road, and the unit vector of travel there."""

    x: float
    y: float
    east: float
    south: float

    def moved(self, ahead: float, right: float = 0) -> Point:
        return (
            self.x + ahead * self.east - right * self.south,
            self.y + ahead * self.south + right * self.east,
        )


class Road:
    """A map's corners, rounded off and measured."""

    def __init__(self, corners: tuple[Point, ...]) -> None:
        self.points = [corners[0]]
        for before, corner, after in zip(corners, corners[1:], corners[2:], strict=False):
            self.points += _bend(before, corner, after)
        self.points.append(corners[-1])
        self.length = sum(dist(*leg) for leg in pairwise(self.points))

    def pose(self, along: float) -> Pose:
        # A heading taken over a stretch turns smoothly, though a bend is made of straight legs.
        return Pose(*self._point(along), *_heading(self._point(along - 5), self._point(along + 5)))

    def arrow(self, along: float, behind: float, ahead: float, width: float) -> str:
        """The outline of a tile that points along the road and bends with it, about its centre."""
        centre = self.pose(along)
        tail = along - behind - POINT / 2
        poses = [self.pose(tail + (behind + ahead) * step / 5) for step in range(6)]
        if dist(poses[0][2:], poses[-1][2:]) < 0.01:
            poses = [poses[0], poses[-1]]
        points = [
            *(pose.moved(0, -width / 2) for pose in poses),
            poses[-1].moved(POINT),
            *(pose.moved(0, width / 2) for pose in reversed(poses)),
            poses[0].moved(POINT),
        ]
        return through((x - centre.x, y - centre.y) for x, y in points) + "z"

    def _point(self, along: float) -> Point:
        for start, end in pairwise(self.points):
            if along <= dist(start, end) or end == self.points[-1]:
                break
            along -= dist(start, end)
        east, south = _heading(start, end)
        return start[0] + along * east, start[1] + along * south


def through(points: Iterable[Point], digits: int = 0) -> str:
    """A path of straight lines."""
    return "M" + " ".join(f"{round(x, digits):g} {round(y, digits):g}" for x, y in points)


def _heading(start: Point, end: Point) -> Point:
    length = dist(start, end)
    return (end[0] - start[0]) / length, (end[1] - start[1]) / length


def _bend(before: Point, corner: Point, after: Point, steps: int = 12) -> list[Point]:
    """A quarter circle in place of a corner."""
    into, out = _heading(before, corner), _heading(corner, after)
    turns = [pi / 2 * step / steps for step in range(steps + 1)]
    return [
        (
            corner[0] + BEND * (into[0] * (sin(turn) - 1) + out[0] * (1 - cos(turn))),
            corner[1] + BEND * (into[1] * (sin(turn) - 1) + out[1] * (1 - cos(turn))),
        )
        for turn in turns
    ]
